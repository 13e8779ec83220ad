"""The debiasing loop, step by step.

snapshot → complete → [train → compute_subauc → branch_on_beta → augment] → keep_best

The CLI, a DAG task and a pod all call these functions. They share nothing but the run's URL, which
is named after the data and the settings. A step that finds its result there does nothing, so
retries are safe and unchanged inputs are not trained on again.
"""

import logging
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pandas as pd

from er_core.debiasing.answers import drawn_weights
from er_core.debiasing.completion import complete_labels
from er_core.debiasing.folds import NO_FOLD, assign_folds, cross_validates
from er_core.debiasing.grouping import with_groups
from er_core.debiasing.rounds import members_of, next_groups
from er_core.errors import UserError
from er_core.fairness import Report
from er_core.fairness.membership import membership, pair_groups
from er_core.job import Job
from er_core.records import PAIR, Dataset, Examples
from er_core.workflows import artifacts
from er_core.workflows.debias import reports
from er_core.workflows.debias.examples import RunExamples
from er_core.workflows.debias.runs import (
    kept_model_url,
    load_excerpt,
    load_run_job,
    load_snapshot,
    model_url,
    read_report,
    read_round,
    read_rounds,
    round_model_url,
    round_url,
    save_model,
    validation_pairs,
)
from er_core.workflows.debias.snapshots import snapshot

if TYPE_CHECKING:
    from sqlalchemy import Engine

__all__ = [
    "augment",
    "branch_on_beta",
    "complete",
    "compute_subauc",
    "keep_best",
    "load_snapshot",
    "model_url",
    "read_report",
    "run_loop",
    "snapshot",
    "train",
    "validation_pairs",
]

log = logging.getLogger(__name__)

_CONFLICTS_SHOWN = 20


def complete(run: str) -> dict[str, Any]:
    """Complete each split's labels apart, and deal the folds if the labels are few."""
    if artifacts.exists(done := f"{run}/completion.json"):
        return dict(artifacts.read_json(done))
    job, dataset = load_snapshot(run)
    debias = job.debias
    if job.sensitive:  # Refuses too many groups now, and not after the training.
        labelled = pd.concat([dataset.train, dataset.valid, dataset.test])
        membership(with_groups(job, dataset.tables, labelled), min_support=debias.min_support)

    splits = {"valid": dataset.valid, "train": dataset.train}
    summary: dict[str, Any] = {}
    for name, other in (("valid", "train"), ("train", "valid")):
        result = complete_labels(
            splits[name], job.pairing, exclude=[splits[other], dataset.test], seed=job.seed
        )
        pairs = result.pairs
        # Drawn pairs stand for the tables as they are, and implied ones would count them twice.
        drawn = drawn_weights(dataset, splits[name]).notna().any() and job.labels is None
        splits[name] = (
            pairs
            if debias.completion and not drawn
            else pairs[~pairs["implied"]].assign(weight=1.0)
        )
        summary[name] = {
            "labelled": int((~pairs["implied"]).sum()),
            "implied": int(splits[name]["implied"].sum()),
            "conflicts": len(result.conflicts),
            "first_conflicts": [list(pair) for pair in result.conflicts[:_CONFLICTS_SHOWN]],
        }
        log.log(
            logging.INFO if job.labels or result.conflicts else logging.DEBUG,
            "%s: %d labelled pairs imply %d more matches, and contradict %d non-matches",
            *(name, summary[name]["labelled"], summary[name]["implied"], len(result.conflicts)),
        )

    folds: Any = NO_FOLD
    if cross_validates(job, dataset):
        folds = assign_folds(splits["train"], folds=debias.folds, seed=job.seed)
    training = splits["train"].assign(fold=folds)
    summary["cross_validated"] = bool((training["fold"] != NO_FOLD).any())
    artifacts.write_frame(f"{run}/train.parquet", training)
    artifacts.write_frame(f"{run}/valid.parquet", splits["valid"][[*PAIR, "label"]])
    artifacts.write_json(done, summary)
    return summary


def train(run: str, index: int) -> None:
    """Train round `index`, fine-tuning the round before, and score the held-out pairs.

    Scoring happens here because this is the step that has the GPU.
    """
    if artifacts.exists(f"{round_url(run, index)}/trained.json"):
        log.info("Round %d is trained already", index)
        return
    # The other steps run on workers that should not wait for the matchers' imports.
    from er_core.workflows.debias.backbones import shared_backbone

    with shared_backbone(run, load_run_job(run)):
        _train(run, index)


def _train(run: str, index: int) -> None:
    from er_core.matching import load_model, train_model
    from er_core.workflows.debias.evaluation import (
        fairness_before_speed,
        probe_constraints,
        score_heads,
    )
    from er_core.workflows.debias.without_labels import train_without_labels, unique_sources
    from er_core.workflows.serving.bound_model import BoundModel

    began, folder = time.perf_counter(), round_url(run, index)
    job, dataset = load_snapshot(run)
    tables, valid = dataset.tables, validation_pairs(run)
    source = RunExamples(run, job, tables)
    examples, tuning = source.through(index), Examples.of(tables, valid)
    if job.labels:
        log.info("Round %d: training on %d examples", index, len(examples))
    if job.labels is None:
        answers = source.labels[~source.labels["implied"]]
        model = train_without_labels(job, tables, answers, load_excerpt(run, tables))
    elif index == 0:
        model = train_model(job, tables, examples, tuning)
        model = replace(model, unique=unique_sources(job, load_excerpt(run, tables), source.labels))
    else:
        with artifacts.local_folder(round_model_url(run, index - 1)) as previous:
            start = load_model(previous)
            model = train_model(job, tables, examples, tuning, start=start)
        model = replace(model, unique=start.unique)
    if job.stream.context and not model.has_context:  # Only fitting shows whether labels suffice.
        raise UserError(
            "`stream.context` is on, but the matcher could not learn a head with context from "
            "these labels; turn it off, or label more pairs"
        )
    if job.labels is not None:
        model = replace(fairness_before_speed(job, tables, model, tuning), unique=model.unique)

    # A call for each split, as `er score` would make: GNEM's scores depend on the other pairs.
    bound = BoundModel.to_tables(model, job, tables, context=False)
    scores = [score_heads(bound, valid.assign(split="valid"))]
    scores.append(score_heads(bound, dataset.test.assign(split="test")))
    constraints = probe_constraints(bound, scores[0])
    for fold in source.folds:
        log.info("Round %d: cross-validating, fold %d of %d", index, fold + 1, len(source.folds))
        stand_in = train_model(
            model.matcher.job_with_choices(job), tables, source.through(index, fold), tuning
        )
        unseen = source.labels.loc[source.labels["fold"] == fold, [*PAIR, "label"]]
        bound = BoundModel.to_tables(stand_in, job, tables, context=False)
        scores.append(score_heads(bound, unseen.assign(split="valid")))

    digest = save_model(folder, model)
    artifacts.write_frame(f"{folder}/scores-{digest}.parquet", pd.concat(scores))
    trained = {
        "model_digest": digest,
        "examples": len(examples),
        "constraints": constraints,
        "seconds": round(time.perf_counter() - began, 1),
    }
    artifacts.write_json(f"{folder}/trained.json", trained)


def compute_subauc(run: str, index: int) -> dict[str, Any]:
    """Audit round `index`, decide whether it is the best so far, and return its summary."""
    if not artifacts.exists(done := f"{round_url(run, index)}/audit.json"):
        artifacts.write_json(done, reports.audit_round(run, index))
    entry = read_round(run, index)
    if load_run_job(run).labels:  # Any other job has one round, which its report describes.
        log.info("%s", reports.describe_round(entry))
    return {key: value for key, value in entry.items() if key not in ("valid", "test")}


def branch_on_beta(run: str, index: int) -> bool:
    """Whether the loop goes on after round `index`."""
    return bool(_groups_to_augment(run, index))


def _groups_to_augment(run: str, index: int) -> list[str]:
    job = load_run_job(run)
    if job.labels is None:  # Its few weights learn from answers, and nothing from copies of them.
        return []
    debias, rounds = job.debias, read_rounds(run, index)
    return next_groups(rounds, count=debias.groups_per_round, max_rounds=debias.max_rounds)


def augment(run: str, index: int) -> dict[str, Any]:
    """Prepare the round after `index`, with new examples for the worst served groups."""
    if not artifacts.exists(done := f"{round_url(run, index + 1)}/plan.json"):
        job, dataset = load_snapshot(run)
        groups, audit = _groups_to_augment(run, index), read_round(run, index).audit
        assert audit is not None  # The loop ends with a round that has none.
        log.info("Augmenting %s", ", ".join(map(repr, groups)))
        source = RunExamples(run, job, dataset.tables)
        first, second = pair_groups(with_groups(job, dataset.tables, source.labels))
        present = sorted({*first, *second})
        members = [name for group in groups for name in members_of(group, audit, present)]
        source.prepare(index + 1, members)
        artifacts.write_json(done, {"groups": groups, "members": members})
    return {"round": index + 1, "groups": artifacts.read_json(done)["groups"]}


def keep_best(run: str) -> Report:
    """Keep the best round's model where it outlives the run, and write the report."""
    from er_core.workflows.debias import baseline  # The other steps needn't wait for its imports.

    report = reports.write_report(run)
    source = round_model_url(run, report.best_round)
    target = kept_model_url(run, report.model_digest)
    if not baseline.has_baseline(source):
        baseline.write_baseline(source, load_run_job(run), load_excerpt(run))
    if artifacts.files_in(target) != artifacts.files_in(source):
        artifacts.copy_folder(source, target)
    return report


def run_loop(
    job: Job,
    artifact_url: str,
    *,
    dataset: Dataset | None = None,
    engines: Mapping[str, "Engine"] | None = None,
) -> str:
    """Run every step in this process, and return the finished run's URL."""
    run = snapshot(job, artifact_url, dataset=dataset, engines=engines)
    complete(run)
    for index in range(job.debias.max_rounds + 1):
        train(run, index)
        compute_subauc(run, index)
        if not branch_on_beta(run, index):
            break
        augment(run, index)
    keep_best(run)
    return run
