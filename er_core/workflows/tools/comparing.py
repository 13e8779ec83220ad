"""Several matchers on one job, side by side."""

import logging
import time
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from er_core.job import Job
from er_core.matching import load_model
from er_core.scratch import scratch_folder
from er_core.workflows import artifacts
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)
_WARM_UP_PAIRS = 16


def compare(jobs: Sequence[Job]) -> pd.DataFrame:
    """Train each variant of one job; a row for each head, with its figures on validation.

    Test F1 is given too where there are test labels, but is not the figure to choose on.
    """
    dataset = load_dataset(jobs[0])
    tables, pairs, rows = dataset.tables, dataset.valid, []
    for job in jobs:
        log.info("Training %s", job.matcher.kind)
        with scratch_folder() as scratch:
            began = time.perf_counter()
            run = debias_steps.run_loop(job, scratch, dataset=dataset)
            seconds = time.perf_counter() - began
            report = debias_steps.read_report(run)
            with artifacts.local_folder(debias_steps.model_url(run)) as folder:
                model = load_model(Path(folder))
        best = report.best
        model.score_pairs(tables, pairs[:_WARM_UP_PAIRS])
        for head, audit in best.valid.items():
            bound = BoundModel.to_tables(model, job, tables, context=head == "context")
            _ = bound.context  # Prepared before the clock starts.
            began = time.perf_counter()
            bound.score(pairs)
            rows.append(
                {
                    "matcher": job.matcher.kind,
                    "head": head,
                    "f1": audit.f1,
                    "test_f1": best.test[head].f1 if head in best.test else None,
                    "norm_bias": audit.norm_bias,
                    "pairs_per_second": len(pairs) / (time.perf_counter() - began),
                    "training_seconds": seconds,
                }
            )
    return pd.DataFrame(rows)
