"""The experiments of Nilforoushan's thesis (2022, chapter 6), beside its Tables 6.2 and 6.4.

python benchmarks/thesis.py DATA [--only missing completion rounds] [--seeds 1]
"""

import argparse
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
from loop_runs import Audit, held_out, job_of, mean, parser, report_of
from markdown_tables import header, row

from er_core.fairness.wording import interval
from er_core.job import Job
from er_core.records import PAIR, Dataset, Tables
from er_core.workflows.inputs.loading import load_dataset

SENSITIVE = {
    "amazon-google": "sensitive={column: manufacturer}",
    "dblp-scholar": "sensitive={column: authors, estimate: ethnicity}",
    "febrl4": "sensitive={column: surname, estimate: ethnicity}",
}
# F1 and Bias on DBLP-Scholar, by the share of missing values.
TABLE_6_2 = {10: "95.5, 0.0011", 20: "94.6, 0.0050", 30: "94.5, 0.0075", 40: "93.5, 0.0700"}
# Precision, recall and F1, without and with transitive closure.
TABLE_6_4 = {
    "amazon-google": ("66.6, 81.2, 73.2", "65.1, 82.9, 72.9"),
    "dblp-scholar": ("95.0, 95.9, 95.4", "85.2, 99.4, 91.8"),
    "febrl4": ("99.5, 99.2, 99.5", "99.3, 99.4, 99.7"),
}


@cache
def loaded(job: str) -> Dataset:
    return load_dataset(Job.model_validate_json(job))


def prepared(options: argparse.Namespace, name: str, *settings: str) -> tuple[Job, Dataset]:
    """The job, and its data with only the labelled records, which are all that pairs alone need."""
    data = loaded(job_of(options, name, SENSITIVE[name]).model_dump_json())
    labels, tables = pd.concat([data.train, data.valid, data.test]), data.tables
    labelled = tables.records[tables.keys.isin(labels[PAIR].stack())]
    job = job_of(options, name, SENSITIVE[name], *settings)
    return job, replace(data, tables=tables.with_records(labelled))


def blanked(job: Job, data: Dataset, percent: int) -> Dataset:
    """Blank values at random until that share is missing. Groups stay as they were."""
    generator = np.random.default_rng(job.seed)
    tables, fields = data.tables, list(data.tables.fields)
    missing = tables.records[fields].eq("").to_numpy().mean()
    chance = max(0.0, (percent / 100 - missing) / (1 - missing))
    assert job.sensitive is not None
    frames = {}
    for source in tables.sources.names:
        table = tables.of_source(source)
        gone = generator.random((len(table), len(fields))) < chance
        original = table[job.sensitive.columns[0]]
        frames[source] = table[fields].mask(gone, "").assign(original=original)
    return replace(data, tables=Tables.stack(frames, fields, tables.sources))


def first_rounds(
    options: argparse.Namespace, name: str, setting: str, percent: int = 0
) -> list[Audit]:
    audits = []
    for seed in range(options.seeds):
        job, data = prepared(options, name, f"seed={seed}", "debias.max_rounds=0", setting)
        report = report_of(*with_missing(job, data, percent))
        audits.append(held_out(report) | {"implied": report.completion["train"].implied})
    return audits


def with_missing(job: Job, data: Dataset, percent: int) -> tuple[Job, Dataset]:
    if not percent or job.sensitive is None:
        return job, data
    sensitive = job.sensitive.model_copy(update={"column": ("original",)})
    return job.model_copy(update={"sensitive": sensitive}), blanked(job, data, percent)


def cell(audits: list[Audit], name: str) -> str:
    """The mean over seeds; for F1 and bias, with the first seed's 95% bootstrap interval."""
    ends = interval(audits[0], name) if name in ("f1", "bias", "norm_bias") else ""
    return mean(audits, name) + (f" ({ends})" if ends else "")


def missing(options: argparse.Namespace) -> None:
    names = {"f1": "F1", "auc": "AUC", "bias": "Bias", "chance_norm_bias": "By chance"}
    header("Missing values, on test pairs", "Data", "Missing", *names.values(), "Thesis: F1, Bias")
    for name in SENSITIVE:
        for percent, theirs in TABLE_6_2.items():
            audits = first_rounds(options, name, "debias.completion=true", percent)
            beside = theirs if name == "dblp-scholar" else ""
            row([name, f"{percent}%", *(cell(audits, key) for key in names), beside])


def completion(options: argparse.Namespace) -> None:
    names = {"precision": "Precision", "recall": "Recall", "f1": "F1", "norm_bias": "NormBias"}
    header("Completion, on test pairs", "Data", "Pairs added", *names.values(), "Thesis: P, R, F1")
    for name in SENSITIVE:
        for flag, theirs in zip(("false", "true"), TABLE_6_4[name], strict=True):
            audits = first_rounds(options, name, f"debias.completion={flag}")
            added = audits[0]["implied"] if flag == "true" else "off"
            row([name, added, *(cell(audits, key) for key in names), theirs])


def rounds(options: argparse.Namespace) -> None:
    """As in the thesis, K varies on Amazon-Google, and the others have 40% of values missing."""
    title = "Test NormBias / AUC by round, with β = 0; seed 0; the round returned is in bold"
    header(title, "Data", "K", *(f"Round {n}" for n in range(4)), "Round 0's interval")
    cases = [("amazon-google", k, 0) for k in (1, 2, 3)]
    for name, k, percent in [*cases, ("dblp-scholar", 1, 40), ("febrl4", 1, 40)]:
        settings = ("debias.beta=0", "debias.max_rounds=3", f"debias.groups_per_round={k}")
        report = report_of(*with_missing(*prepared(options, name, *settings), percent))
        audits = [held_out(report, entry.round) for entry in report.rounds]
        cells = [f"{mean([a], 'norm_bias')} / {mean([a], 'auc')}" for a in audits]
        cells[report.best_round] = f"**{cells[report.best_round]}**"
        row([name, k, *cells, *[""] * (4 - len(cells)), interval(audits[0], "norm_bias")])


def main() -> None:
    experiments = {"missing": missing, "completion": completion, "rounds": rounds}
    arguments = parser(__doc__, seeds=1)
    arguments.add_argument("--only", nargs="+", choices=experiments, default=list(experiments))
    options = arguments.parse_args()
    for name in options.only:
        experiments[name](options)


if __name__ == "__main__":
    main()
