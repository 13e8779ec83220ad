"""The hash of a job's settings: a training run is reused only if it is unchanged."""

import hashlib
from pathlib import Path
from typing import Any

from er_core.errors import UserError
from er_core.job import Job
from er_core.workflows.debias.runs import digest_of

# Every other key counts, so a key that is added to the job file retrains until it is listed here.
_LEFT_OUT: dict[str, Any] = {
    # These say what to read, and what was read has a digest of its own.
    **dict.fromkeys(("encoding", "fields", "labels", "answers"), True),
    "sources": {"__all__": {"table"}},
    # These bear only on what happens to a model once it is trained.
    **dict.fromkeys(("golden", "promotion", "on_drift", "retention", "schedule"), True),
    "resolve": {"max_shrink", "max_churn", "shards", "schedule", "after_training"},
    "stream": {
        "topic",
        "topics",
        "changes_topic",
        "decoder",
        "top_k",
        "batch_size",
        "max_wait_seconds",
        "ranking",
        "drains",
        "max_silence_seconds",
    },
}
_PRETRAINED = (("matcher", "backbone"), ("debias", "invda_model"))


def job_digest(job: Job) -> str:
    """A hash of the settings that bear on the model or its report.

    A folder with a pretrained model counts by what it holds, and not by where it is.
    """
    settings = job.model_dump(mode="json", exclude=_LEFT_OUT)
    for section, key in _PRETRAINED:
        if (name := settings[section][key]) and Path(name).is_dir():
            settings[section][key] = _file_digests(Path(name), f"{section}.{key}")
    return digest_of([settings, job.labels is None])


def _file_digests(folder: Path, key: str) -> dict[str, str]:
    """A hash of each file that loading the model may read: none is hidden or in a subfolder."""
    digests = {}
    try:
        for path in sorted(folder.iterdir()):
            if path.is_file() and not path.name.startswith("."):
                with path.open("rb") as file:
                    digests[path.name] = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise UserError(f"{key}: cannot read {error.filename}: {error.strerror}") from None
    return digests
