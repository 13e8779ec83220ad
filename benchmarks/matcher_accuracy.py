"""F1, calibration and the checks on context, on the benchmarks and on harder forms of them."""

import argparse
import json
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from markdown_tables import header, row

from er_core.fairness import audit
from er_core.job import Job, load_job
from er_core.matching import Model, load_model
from er_core.matching.cascade.matcher import Cascade
from er_core.matching.cascade.transformer.band import WIDEST
from er_core.records import PAIR, Dataset, Tables
from er_core.workflows.debias.reports import export
from er_core.workflows.debias.steps import run_loop
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.scoring import score_pairs

DITTO = {
    "amazon-google": 75.6,
    "walmart-amazon": 86.8,
    "abt-buy": 89.3,
    "dblp-acm": 99.0,
    "dblp-scholar": 95.6,
    "itunes-amazon": 97.1,
}


def _rewritten(dataset: Dataset, change: Callable[[pd.DataFrame], pd.DataFrame]) -> Dataset:
    tables = dataset.tables
    frames = {s: change(tables.of_source(s)[list(tables.fields)]) for s in tables.sources.names}
    fields = next(iter(frames.values())).columns
    return replace(dataset, tables=Tables.stack(frames, fields, tables.sources))


def _few_labels(dataset: Dataset, rng: np.random.Generator) -> Dataset:
    def some(pairs: pd.DataFrame, count: int) -> pd.DataFrame:
        return pairs.groupby("label").sample(frac=count / len(pairs), random_state=rng)

    return replace(dataset, train=some(dataset.train, 150), valid=some(dataset.valid, 50))


def _misplaced(dataset: Dataset, rng: np.random.Generator) -> Dataset:
    """As in Magellan's dirty datasets: half of the other values move to the first field."""

    def change(table: pd.DataFrame) -> pd.DataFrame:
        table, (first, *others) = table.copy(), table.columns
        for name in others:
            moved = rng.random(len(table)) < 0.5
            table.loc[moved, first] += " " + table.loc[moved, name]
            table.loc[moved, name] = ""
        return table

    return _rewritten(dataset, change)


def _one_field(dataset: Dataset, _: np.random.Generator) -> Dataset:
    return _rewritten(dataset, lambda table: table.agg(" ".join, axis=1).to_frame("text"))


def _other_script(first_letter: str, dataset: Dataset, _: np.random.Generator) -> Dataset:
    letters = {ord("a") + n: ord(first_letter) + n for n in range(26)}
    return _rewritten(dataset, lambda table: table.map(lambda v: v.lower().translate(letters)))


HARDER = {
    "as published": lambda dataset, _: dataset,
    "200 labels": _few_labels,
    "misplaced values": _misplaced,
    "one text field": _one_field,
    "Cyrillic letters": partial(_other_script, "\N{CYRILLIC SMALL LETTER A}"),
    "Devanagari letters": partial(_other_script, "\N{DEVANAGARI LETTER KA}"),
}


def trained(
    options: argparse.Namespace, name: str, seed: int, form: str = "as published"
) -> tuple[Job, Dataset, Path]:
    """The job, its data in this form, and the folder of its model."""
    plain = form == "as published"
    settings = [*options.set, f"seed={seed}", *([] if plain else ["sensitive=null"])]
    job = load_job(options.data / name / "job.yaml", settings)
    dataset = HARDER[form](load_dataset(job), np.random.default_rng(seed))
    folder = options.models / (name if plain and not seed else f"{name} {form} {seed}")
    if not (folder / "report.json").exists():
        with TemporaryDirectory() as scratch:
            export(run_loop(job, scratch, dataset=dataset), folder)
    return job, dataset, folder


def calibration_error(scored: pd.DataFrame) -> float:
    """Expected calibration error, in ten bins of equal width."""
    gaps = (scored["score"] - scored["label"]).groupby((scored["score"] * 10).astype(int)).sum()
    return gaps.abs().sum() / len(scored)


def _without_partners(dataset: Dataset, pairs: pd.DataFrame, seed: int) -> tuple:
    """The tables less half of the right records that have a match, and the pairs that remain."""
    labels = pd.concat([dataset.train, dataset.valid, dataset.test])
    gone = labels[labels["label"] == 1]["right_key"].drop_duplicates()
    gone = gone.sample(frac=0.5, random_state=seed)
    kept = ~pairs[PAIR].isin(set(gone)).any(axis=1)
    return dataset.tables.with_records(dataset.tables.records.drop(gone)), pairs[kept]


def _scored(
    job: Job, tables: Tables, model: Model, pairs: pd.DataFrame, *, context: bool
) -> pd.DataFrame:
    return score_pairs(BoundModel.to_tables(model, job, tables, context=context), pairs)


def _shortcut(
    job: Job, tables: Tables, model: Model, pairs: pd.DataFrame, scored: pd.DataFrame
) -> dict:
    """The share of pairs that the transformer reads, and the most recall that costs a group."""
    cascade = model.matcher
    if not (isinstance(cascade, Cascade) and cascade.pair_only.band.width):
        return {"read": 0.0, "recall_cost": 0.0}

    def with_width(width: float) -> pd.DataFrame:
        head = replace(cascade.pair_only, band=replace(cascade.pair_only.band, width=width))
        other = replace(model, matcher=replace(cascade, pair_only=head))
        return _scored(job, tables, other, pairs, context=False)

    matches = scored.assign(lost=with_width(10 * WIDEST)["match"] - scored["match"])
    matches = matches[matches["label"] == 1]
    names = {*matches["left_group"], *matches["right_group"]}
    groups = [(matches["left_group"] == n) | (matches["right_group"] == n) for n in names]
    read = ~np.isclose(with_width(0)["score"], scored["score"], rtol=1e-9, atol=0)
    return {"read": read.mean(), "recall_cost": max(matches["lost"][g].mean() for g in groups)}


def measure(options: argparse.Namespace, name: str, seed: int, form: str) -> dict:
    job, dataset, folder = trained(options, name, seed, form)
    model, pairs = load_model(folder), getattr(dataset, options.split)
    thinned, remaining = _without_partners(dataset, pairs, seed)
    report = json.loads((folder / "report.json").read_text())
    figures = {"name": name, "form": form, "rounds": len(report["rounds"]) - 1}
    for head, context in (("pair", False), ("context", True)):
        scored = _scored(job, dataset.tables, model, pairs, context=context)
        result = audit(scored)
        alone = _scored(job, thinned, model, remaining, context=context)
        figures |= {
            f"{head}_f1": 100 * result.f1,
            f"{head}_low": 100 * result.f1_ci[0],
            f"{head}_high": 100 * result.f1_ci[1],
            f"{head}_ece": calibration_error(scored),
            f"{head}_thinned": 100 * alone["label"][alone["match"] == 1].mean(),
        }
        if not context:
            figures |= _shortcut(job, dataset.tables, model, pairs, scored)
    return figures


def _measured(
    options: argparse.Namespace, pool: Executor, names: list, forms: list
) -> pd.DataFrame:
    runs = [(n, seed, form) for n in names for seed in range(options.seeds) for form in forms]
    return pd.DataFrame(pool.map(partial(measure, options), *zip(*runs, strict=True)))


def print_accuracy(options: argparse.Namespace, pool: Executor) -> None:
    runs = _measured(options, pool, options.datasets or list(DITTO), ["as published"])
    by_name = runs.drop(columns="form").groupby("name", sort=False)
    header(
        f"F1 on {options.split}, mean of {options.seeds} seeds, with the mean 95% interval",
        *("Dataset", "Ditto, published", "Pair-only", "With context"),
    )
    for name, m in by_name.mean().iterrows():
        heads = (
            f"{m[f'{h}_f1']:.2f} ({m[f'{h}_low']:.1f}–{m[f'{h}_high']:.1f})"
            for h in ("pair", "context")
        )
        row([name, DITTO.get(name, "–"), *heads])
    header(
        "Checks, as pair-only / with context",
        *("Dataset", "Calibration error", "Precision, half of the partners removed"),
        *("Pairs that the transformer reads, by seed", "Most recall that a group loses by it"),
    )
    for name, seeds in by_name:
        m = seeds.mean(numeric_only=True)
        row(
            [
                name,
                f"{m['pair_ece']:.3f} / {m['context_ece']:.3f}",
                f"{m['pair_thinned']:.1f} / {m['context_thinned']:.1f}",
                ", ".join(f"{share:.1%}" for share in seeds["read"]),
                f"{100 * max(seeds['recall_cost'].max(), 0):.1f}",
            ]
        )


def print_harder(options: argparse.Namespace, pool: Executor) -> None:
    names = options.datasets or ["walmart-amazon", "abt-buy", "dblp-acm"]
    means = _measured(options, pool, names, list(HARDER)).groupby(["form", "name"]).mean()
    header(f"F1 on {options.split} of harder forms, as pair-only / with context", "Form", *names)
    for form in HARDER:
        cells = (means.loc[form, name] for name in names)
        row([form, *(f"{m['pair_f1']:.1f} / {m['context_f1']:.1f}" for m in cells)])
