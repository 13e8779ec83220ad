"""The figures of a model's training tables, with which later records are compared for drift."""

import numpy as np

from er_core.drift.baseline import FILE, NEAREST_SCORED, Baseline, Sample
from er_core.job import Job
from er_core.matching import load_model
from er_core.resolving.excerpt import Excerpt
from er_core.workflows import artifacts
from er_core.workflows.serving.bound_model import BoundModel

_COUNTED_RECORDS = 20_000


def has_baseline(model_url: str) -> bool:
    """Whether the model's folder says what it was trained on."""
    return artifacts.exists(f"{model_url}/{FILE}")


def write_baseline(model_url: str, job: Job, excerpt: Excerpt) -> None:
    """Measure the tables that a model was trained on, and keep the figures in its folder."""
    with artifacts.local_folder(model_url) as folder:
        bound = BoundModel.to_tables(load_model(folder), job, excerpt.tables)
    tables, near, roles = bound.tables, excerpt.near, excerpt.roles
    measured = roles["measured"].to_numpy()
    sample = Sample.of(tables.with_records(tables.records[measured]), job.sensitive)
    near = near[measured[near["left"]] | measured[near["right"]]]
    best = sample.best_scores(tables, [bound.score_rows(near[near["rank"] <= NEAREST_SCORED])])
    # The last in the lot, since the first are those whose words are looked for.
    counted = roles["place"][roles["counted"]].nlargest(_COUNTED_RECORDS).index.to_numpy(np.intp)
    baseline = Baseline.of(
        tables, sample, near, best, counted, threshold=bound.threshold, sensitive=job.sensitive
    )
    artifacts.write_bytes(f"{model_url}/{FILE}", baseline.model_dump_json().encode())
