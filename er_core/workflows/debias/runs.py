"""What a training run keeps under its URL, and how later steps read it.

```
<artifact URL>/<job>/runs/<hash of the data and the settings>/
    snapshot.json, dataset/              the job, its labels, and an excerpt of its tables
    excerpt/                             how that was chosen, and what the whole tables tell
    completion.json, train, valid        the completed labels
    round-N/plan.json, examples-F        the groups augmented, and the examples for each fold
    round-N/trained.json, scores, model  the model and its scores on held-out pairs
    round-N/audit.json                   the round's entry in the report
    report.json, report.html
<artifact URL>/<job>/models/<digest>/    the best round's model, which outlives the run
```
"""

import hashlib
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from er_core.fairness import Report, Round
from er_core.job import Job
from er_core.records import Dataset, Tables
from er_core.scratch import scratch_folder
from er_core.workflows.artifacts import copy_folder, local_folder, read_frame, read_json

if TYPE_CHECKING:
    from er_core.matching import Model
    from er_core.resolving.excerpt import Excerpt


def digest_of(content: Any) -> str:
    """A hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()


def round_url(run: str, index: int) -> str:
    """The folder of one round."""
    return f"{run}/round-{index}"


def load_run_job(run: str) -> Job:
    """The job as it was when the run began."""
    return Job.model_validate(read_json(f"{run}/snapshot.json")["job"])


def load_snapshot(run: str) -> tuple[Job, Dataset]:
    """The job and its data as they were when the run began."""
    job = load_run_job(run)
    with local_folder(f"{run}/dataset") as folder:
        return job, Dataset.load(folder)


def load_excerpt(run: str, tables: Tables | None = None) -> "Excerpt":
    """The snapshot's tables, which the caller may have read, with how they were chosen."""
    from er_core.resolving.excerpt import Excerpt  # Reading a run shouldn't wait for its imports.

    with local_folder(f"{run}/excerpt") as folder:
        return Excerpt.load(folder, load_snapshot(run)[1].tables if tables is None else tables)


def training_pairs(run: str) -> pd.DataFrame:
    """The completed training labels, with `implied`, `weight` and `fold`."""
    return read_frame(f"{run}/train.parquet")


def validation_pairs(run: str) -> pd.DataFrame:
    """The completed validation labels: `left_key, right_key, label`."""
    return read_frame(f"{run}/valid.parquet")


def read_round(run: str, index: int) -> Round:
    """The report's entry for one audited round."""
    return Round.from_json(read_json(f"{round_url(run, index)}/audit.json"))


def read_rounds(run: str, last: int) -> list[Round]:
    """The report's entries for rounds 0 to `last`."""
    return [read_round(run, index) for index in range(last + 1)]


def save_model(folder: str, model: "Model") -> str:
    """Put a model in a round's folder, and return its digest."""
    from er_core.matching import model_digest  # Reading a run shouldn't wait for its imports.

    with scratch_folder() as scratch:
        model.save(saved := Path(scratch, "model"))
        digest = model_digest(saved)
        # Named by content: a retry on a GPU need not repeat to the bit, and must not mix files.
        copy_folder(saved, f"{folder}/model-{digest}")
    return digest


def round_model_url(run: str, index: int) -> str:
    """The folder of one round's model."""
    folder = round_url(run, index)
    return f"{folder}/model-{read_json(f'{folder}/trained.json')['model_digest']}"


def read_report(run: str) -> Report:
    """The report of a finished run."""
    return Report.from_json(read_json(f"{run}/report.json"))


def kept_model_url(run: str, digest: str) -> str:
    """Where a model of the run's job is kept for serving."""
    return f"{run.rsplit('/', 2)[0]}/models/{digest}"


def model_url(run: str) -> str:
    """The folder of a finished run's model."""
    return kept_model_url(run, read_report(run).model_digest)
