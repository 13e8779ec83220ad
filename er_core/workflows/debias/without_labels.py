"""What the tables themselves teach: a model for a job without label files, and unique sources."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd

from er_core.errors import UserError
from er_core.job import Job, PrecisionTarget
from er_core.matching.model import Model
from er_core.matching.weighted.uniqueness import by_answers
from er_core.records import PAIR, Tables
from er_core.resolving.excerpt import Excerpt
from er_core.resolving.study import Study, learn_quickly

log = logging.getLogger(__name__)

_PLACEHOLDERS_SHOWN = 8


def train_without_labels(
    job: Job, tables: Tables, answers: pd.DataFrame, excerpt: Excerpt | None = None
) -> Model:
    """Learn from the tables, or a snapshot's excerpt, and from whatever pairs are answered."""
    if isinstance(job.threshold, PrecisionTarget):
        raise UserError("`threshold: {precision: ...}` needs `labels` to measure precision on")
    log.info(
        "There are no labels, so the model learns from the tables and %d answers", len(answers)
    )
    excerpt = excerpt or Excerpt.of(job, tables, answers)
    for name, values in excerpt.placeholders.items():
        if values:
            shown = ", ".join(map(repr, values[:_PLACEHOLDERS_SHOWN]))
            more = len(values) - _PLACEHOLDERS_SHOWN
            log.info(
                "In %r, these count as empty: %s", name, shown + f" and {more} more" * (more > 0)
            )
    matcher = learn_quickly(job, excerpt, answers).matcher
    model = replace(
        Model.of(job, tables, matcher),
        kind="weighted",
        validation={"guessed": True},
        unique=tuple(name for name in matcher.unique if name in job.sources_to_infer),
    )
    threshold = model.threshold(context=False, rule=job.threshold)
    return replace(model, thresholds={"pair_only": threshold})


def unique_sources(job: Job, excerpt: Excerpt, labels: pd.DataFrame) -> tuple[str, ...]:
    """The sources with `unique: auto` in which neither labels nor tables show duplicates."""
    tables = excerpt.tables
    rows = tables.as_rows(labels[[*PAIR, "label"]])
    said = {
        name: by_answers(rows, np.asarray(tables.source == name)) for name in job.sources_to_infer
    }
    if None in said.values():
        seen = Study(job, excerpt, labels[:0]).sources(labels[:0]).unique
        said = {name: name in seen if said[name] is None else said[name] for name in said}
    return tuple(sorted(name for name in said if said[name]))
