"""What the debiasing benchmarks share: running the loop, and printing means over seeds."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from er_core import fairness
from er_core.fairness.report import Report, Split
from er_core.job import Job, load_job
from er_core.records import Dataset
from er_core.workflows.debias.steps import read_report, run_loop

Audit = dict[str, Any]

DEFAULTS = ["matcher.transformer=never", "matcher.context=false", "debias.stage_recall=false"]


def parser(description: str | None, seeds: int) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("data", type=Path, help="the folder that holds the benchmarks' folders")
    options.add_argument("--seeds", type=int, default=seeds)
    options.add_argument("--set", action="append", default=[], help="key.path=value, for every job")
    return options


def job_of(options: argparse.Namespace, name: str, *settings: str) -> Job:
    """A benchmark's job, with pair-only trees unless --set says otherwise."""
    return load_job(options.data / name / "job.yaml", [*DEFAULTS, *options.set, *settings])


def report_of(job: Job, dataset: Dataset) -> Report:
    with TemporaryDirectory() as folder:
        return read_report(run_loop(job, folder, dataset=dataset))


def held_out(report: Report, index: int | None = None, split: Split = "test") -> Audit:
    """The pair-only audit of a round, by default the best."""
    entry = report.best if index is None else report.rounds[index]
    return with_subaucs(entry.audits(split)["pair_only"])


def with_subaucs(audit: fairness.Audit) -> Audit:
    """The audit's figures, with the lowest and highest subAUC of its judged groups."""
    judged = [group.subauc for group in audit.groups.values() if group.judged]
    return {
        **audit,
        "min_subauc": min(judged, default=None),
        "max_subauc": max(judged, default=None),
    }


def mean(audits: Iterable[Audit], name: str) -> str:
    """A figure's mean and standard deviation over seeds."""
    values = np.array([audit[name] for audit in audits], dtype=float)
    if np.isnan(values).any():
        return "–"
    scale, digits = (100, 1) if name.endswith(("f1", "recall", "precision")) else (1, 4)
    spread = f" ± {scale * values.std(ddof=1):.{digits}f}" if len(values) > 1 else ""
    return f"{scale * values.mean():.{digits}f}{spread}"
