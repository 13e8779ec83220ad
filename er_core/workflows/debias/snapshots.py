"""The loop's first step, which alone reads the tables. It keeps only an excerpt of large ones."""

import logging
import time
from collections.abc import Mapping
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from er_core.debiasing.answers import with_answers
from er_core.errors import UserError
from er_core.job import Job
from er_core.records import Dataset
from er_core.scratch import scratch_folder
from er_core.workflows import artifacts
from er_core.workflows.debias.digests import job_digest
from er_core.workflows.debias.runs import (
    digest_of,
)
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.loading import load_dataset

if TYPE_CHECKING:
    from sqlalchemy import Engine

log = logging.getLogger(__name__)


def snapshot(
    job: Job,
    artifact_url: str,
    *,
    dataset: Dataset | None = None,
    engines: Mapping[str, "Engine"] | None = None,
) -> str:
    """Freeze the job and what it trains on under the artifact URL, and return the run's URL."""
    _check_stream_context(job)
    root = artifacts.job_url(artifact_url, job.name, "runs")
    dataset = dataset or load_dataset(job, engines=engines)
    if dataset.answers is None:  # One that was read with the database has the file's too.
        dataset = with_answers(dataset, all_answers(job))
    digests = {"data_digest": dataset.digest(), "job_digest": job_digest(job)}
    run = f"{root}/{digest_of([digests, version('er-core')])[:20]}"
    if not (
        artifacts.exists(f"{run}/snapshot.json") and artifacts.exists(f"{run}/completion.json")
    ):
        _write_excerpt(run, job, dataset)
    else:
        log.info("The data and the settings are unchanged, so finished steps will be skipped")
    # No digest covers these, so they can change while the run stays the same.
    left_out = {"dropped_labels": dataset.dropped_labels, "new_columns": dataset.new_columns}
    frozen = {"job": job.model_dump(mode="json"), **digests, **left_out, "used_at": time.time()}
    artifacts.write_json(f"{run}/snapshot.json", frozen)
    return run


def _write_excerpt(run: str, job: Job, dataset: Dataset) -> None:
    from er_core.resolving.excerpt import Excerpt  # The other steps shouldn't wait for its imports.

    labels = [dataset.train, dataset.valid, dataset.test]
    held_out = dataset.valid
    if (members := dataset.entities) is not None:  # Not each of them is in a labelled pair.
        alone = members.assign(left_key=members["key"], right_key=members["key"], label=1)
        labels.append(alone)
        held_out = alone[alone["split"] == "valid"]
    excerpt = Excerpt.of(job, dataset.tables, pd.concat(labels), held_out)
    if not excerpt.is_whole:
        kept, whole = len(excerpt.tables), excerpt.records
        log.info("Training reads %s of the %s records", f"{kept:,}", f"{whole:,}")
    for name, part in (("dataset", replace(dataset, tables=excerpt.tables)), ("excerpt", excerpt)):
        with scratch_folder() as folder:
            part.save(Path(folder))
            artifacts.copy_folder(folder, f"{run}/{name}")


def _check_stream_context(job: Job) -> None:
    """Refuse a job whose stream asks for a head that its matcher will not train."""
    if not job.stream.context:
        return
    if not job.matcher.context:
        raise UserError("`stream.context` is on, but `matcher.context` is off; set both alike")
    # Only jobs with `stream.context` wait for the matcher's imports in this step.
    from er_core.matching import Matcher
    from er_core.matching.model import matcher_class

    if matcher_class(job.matcher.kind).has_context is Matcher.has_context:
        raise UserError(
            f"`stream.context` is on, but the matcher {job.matcher.kind!r} scores pairs alone; "
            "turn it off, or choose another `matcher.kind`"
        )
