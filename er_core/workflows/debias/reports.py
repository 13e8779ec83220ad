"""A run's report: the audit of each round, and the whole."""

import logging
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path

import pandas as pd

from er_core.debiasing.answers import validation_weights
from er_core.debiasing.grouping import group_coverage, is_estimated, with_groups
from er_core.debiasing.progress import group_names, progress_of
from er_core.debiasing.rounds import CONTEXT, best_round, summarize, why_not_kept
from er_core.fairness import Audit, Report, Round, audit, compare_f1
from er_core.fairness.figures import EntityFigures
from er_core.fairness.report import Completion, StageRecall, Training
from er_core.fairness.verdict import gaps_in_words
from er_core.fairness.wording import figure
from er_core.job import Job
from er_core.records import Dataset
from er_core.workflows import artifacts
from er_core.workflows.debias.runs import (
    load_excerpt,
    load_snapshot,
    model_url,
    read_report,
    read_rounds,
    round_model_url,
    round_url,
)

log = logging.getLogger(__name__)

FORMAT = 1


def _scores(run: str, index: int, digest: str) -> pd.DataFrame:
    return artifacts.read_frame(f"{round_url(run, index)}/scores-{digest}.parquet")


def _audit_heads(job: Job, dataset: Dataset, scores: pd.DataFrame) -> dict[str, Audit]:
    settings = job.debias.model_dump(include={"beta", "min_support", "min_rate_ratio", "resamples"})
    return {
        str(head): replace(
            audit(pairs, **settings, seed=job.seed, weights=validation_weights(dataset, pairs)),
            estimated=is_estimated(job),
        )
        for head, pairs in scores.groupby("head", sort=False)
        if pairs["label"].nunique() == 2
    }


def audit_round(run: str, index: int) -> Round:
    """Build a round's entry. Test figures are for the reader: no choice looks at them."""
    job, dataset = load_snapshot(run)
    folder = round_url(run, index)
    augmented = artifacts.read_json(f"{folder}/plan.json")["groups"] if index else []
    trained = Training.from_json(
        {"round": index, "augmented": augmented, **artifacts.read_json(f"{folder}/trained.json")}
    )
    scores = with_groups(job, dataset.tables, _scores(run, index, trained.model_digest))
    valid, test = (scores[scores["split"] == split] for split in ("valid", "test"))
    heads = _audit_heads(job, dataset, valid)
    summary, not_kept = summarize(heads, job), ""
    if index:
        earlier = read_rounds(run, index - 1)
        first = _scores(run, 0, earlier[0].model_digest)
        not_kept = why_not_kept(
            summary, best_round(earlier), f1_fell=_f1_fell(valid, first[first["split"] == "valid"])
        )
    return Round(
        **vars(trained),
        **vars(summary),
        not_kept=not_kept,
        kept=not not_kept,
        valid=heads,
        test=_audit_heads(job, dataset, test),
    )


def _f1_fell(now: pd.DataFrame, before: pd.DataFrame) -> bool:
    paired = now.merge(before, on=["head", "left_key", "right_key", "label"])
    return any(
        compare_f1(labels=p["label"], candidate=p["match_x"], incumbent=p["match_y"]).clearly_worse
        for _, p in paired.groupby("head")
    )


def describe_round(entry: Round) -> str:
    """One line of progress."""
    parts = [f"F1 of pairs {figure(entry.audit or {}, 'f1')}"]
    if entry.norm_bias is not None:
        parts += [f"NormBias {entry.norm_bias:.4f}", f"worst group {entry.worst_group!r}"]
    parts.append(entry.verdict.replace("_", " "))
    dropped = f" (not kept: {entry.not_kept})" if entry.not_kept else ""
    return f"Round {entry.round}: {', '.join(parts)}{dropped}"


def write_report(run: str) -> Report:
    """Write `report.html` and `report.json`, or bring them up to date with the latest snapshot."""
    frozen = artifacts.read_json(f"{run}/snapshot.json")
    written = read_report(run) if artifacts.exists(f"{run}/report.json") else None
    report = replace(
        written or _build_report(run),
        dropped_labels=frozen.get("dropped_labels", 0),
        new_columns=tuple(frozen.get("new_columns", ())),
    )
    if report != written:
        from er_core.fairness.page import render_page  # Only this step needs its imports.

        artifacts.write_bytes(f"{run}/report.html", render_page(report).encode())
        artifacts.write_json(f"{run}/report.json", report)
    return report


def _build_report(run: str) -> Report:
    """The report on the rounds that have been audited."""
    job, dataset = load_snapshot(run)
    audited = takewhile(lambda n: artifacts.exists(f"{round_url(run, n)}/audit.json"), count(1))
    rounds = read_rounds(run, max(audited, default=0))
    rounds, entities, stages = _measure_entities(run, job, dataset, rounds)
    best = best_round(rounds)
    frozen, completion = (
        artifacts.read_json(f"{run}/{n}.json") for n in ("snapshot", "completion")
    )
    reasons = list(best.reasons)
    if len(best.valid) > 1 and best.norm_bias is not None:
        how = "with context" if best.head == CONTEXT else "of pairs alone"
        reasons.append(f"These figures are for scores {how}, the worse of the model's two heads.")
    if is_estimated(job):
        reasons.append("The groups are estimated from names, and are wrong for many individuals.")
    model = round_model_url(run, best.round)
    gaps = gaps_in_words(entities.rate_gaps, job.debias.min_rate_ratio, "In the entities, the")
    about = artifacts.read_json(f"{model}/model.json")
    at_random = replace(dataset, tables=load_excerpt(run, dataset.tables).only("counted"))
    return Report(
        format=FORMAT,
        job=job.name,
        matcher=about["kind"],
        fields=dataset.tables.fields,
        verdict="not_met" if gaps and best.verdict == "met" else best.verdict,
        head=best.head,
        norm_bias=best.norm_bias,
        worst_group=best.worst_group,
        auc=best.auc,
        f1=best.f1,
        model_digest=best.model_digest,
        constraints=best.constraints,
        reasons=(*gaps, *reasons),
        beta=job.debias.beta,
        best_round=best.round,
        data_digest=frozen["data_digest"],
        job_digest=frozen["job_digest"],
        model_files=tuple(artifacts.files_in(model)),
        estimated=is_estimated(job),
        cross_validated=completion["cross_validated"],
        group_coverage=group_coverage(job, at_random.tables),
        completion={split: Completion.from_json(completion[split]) for split in ("valid", "train")},
        stage_recall=stages,
        rounds=tuple(rounds),
        inferred_unique={name: name in about["unique"] for name in job.sources_to_infer},
        entities=entities,
        progress=progress_of(job, dataset, group_names(job, at_random)),
    )


def _measure_entities(
    run: str, job: Job, dataset: Dataset, rounds: list[Round]
) -> tuple[list[Round], EntityFigures, StageRecall | None]:
    """How right the best round's entities are, and at which stage each group's matches are lost.

    That may call for one more round, which is added to the others.
    """
    from er_core.fairness.stages import recall_by_stage
    from er_core.matching import load_model
    from er_core.workflows.debias.entity_estimates import Resolved
    from er_core.workflows.debias.stage_recall import stage_recall
    from er_core.workflows.debias.tuning_round import with_tuning_round
    from er_core.workflows.serving.bound_model import BoundModel

    with artifacts.local_folder(round_model_url(run, best_round(rounds).round)) as folder:
        resolved = Resolved(BoundModel.to_tables(load_model(folder), job, dataset.tables), dataset)
        rounds, resolved = with_tuning_round(run, rounds, resolved)
        entities = resolved.figures()
    # Drawn answers are about pairs that blocking has brought near, so they can't show its recall.
    if not (job.debias.stage_recall and job.labels) or (matches := stage_recall(resolved)).empty:
        return rounds, entities, None
    return rounds, entities, recall_by_stage(with_groups(job, dataset.tables, matches))


def export(run: str, folder: Path) -> None:
    """Put a finished run's model and report in a folder, in place of an earlier model there."""
    if (earlier := folder / "report.json").exists():
        # Only what the earlier run wrote is removed: the folder may hold the user's files too.
        present = set(artifacts.files_in(str(folder)))
        for name in present.intersection(_model_files(earlier)):
            (folder / name).unlink()
    artifacts.copy_folder(model_url(run), folder)
    artifacts.write_bytes(str(folder / "report.html"), artifacts.read_bytes(f"{run}/report.html"))
    artifacts.write_json(str(earlier), read_report(run))


def _model_files(report: Path) -> list[str]:
    try:
        return list(artifacts.read_json(str(report))["model_files"])
    except (ValueError, KeyError, TypeError):
        return []
