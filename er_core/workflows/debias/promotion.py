"""The gate between a trained model and service, and a person's power to overrule it."""

import logging
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Engine

from er_core.column_names import column_key
from er_core.debiasing.answers import validation_weights
from er_core.errors import UserError
from er_core.fairness import Comparison, compare_f1
from er_core.fairness.entities import Fall, clear_fall
from er_core.fairness.figures import PASSING
from er_core.fairness.rates import entity_of_pairs
from er_core.job import Job
from er_core.matching import Model
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.resolving.guards import HeldBackError
from er_core.store import jobs, models, records
from er_core.store.jobs import JobState
from er_core.store.models import DagRun, Decision, Registered
from er_core.workflows.debias import runs
from er_core.workflows.debias.entity_estimates import Resolved
from er_core.workflows.inputs.current import Engines, read_inputs, under_stored_names
from er_core.workflows.resolve.candidates import score_candidates
from er_core.workflows.resolve.publishing import publish
from er_core.workflows.resolve.runs import Run
from er_core.workflows.resolve.streamed_only import fill_in_and_promote
from er_core.workflows.serving import drift
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import ModelCache, open_model
from er_core.workflows.serving.rescoring import apply_settings, rescore_and_serve

__all__ = ["DagRun", "Decision", "in_plain_words", "promote", "promote_or_reject", "register"]

log = logging.getLogger(__name__)

_VERDICTS = {
    "met": "the audit is met",
    "not_requested": "no audit was requested",
    "not_met": "the audit is not met",
    "not_measurable": "its bias is not measurable",
}


def register(engine: Engine, job: Job, url: str, report: Mapping[str, Any]) -> Registered:
    """Give the model at `url` a version, without promoting it."""
    with engine.begin() as connection:
        return models.register(connection, job, url, report)


def promote_or_reject(
    engine: Engine, job: Job, run: str, *, engines: Engines = None, dag_run: DagRun | None = None
) -> Decision:
    """Register a finished run's model, and promote it if it passes. Safe to repeat.

    It passes if its verdict does, and if on the run's validation pairs it is not clearly worse
    than the serving model or the best one promoted before, nor its entities than the serving one's.
    """
    report = runs.read_report(run)
    model = register(engine, job, runs.model_url(run), report)
    with engine.begin() as connection:
        state = jobs.read_state(connection, job)
        models.note_training(connection, state.job_id, model.version, dag_run)
        serving = state.serving.version if state.serving else None
        withdrawn_by = models.withdrawn_by(connection, state.job_id, model.model_digest)
        rivals = [
            models.find(connection, job.name, version)
            for version in dict.fromkeys((serving, state.best_version))
            if version is not None and version != model.version
        ]
    if state.serving:  # Now, since the new model has learned from whatever went wrong tonight.
        drift.check_training_tables(engine, job, state, runs.load_excerpt(run))
    if serving == model.version and model.verdict != "not_met":
        return Decision(model.version, "promoted", "it serves already")

    by_hand = f"To serve it all the same: er promote JOB {model.version}"
    if serving == model.version:
        by_hand = "It goes on serving, since a person promoted it."
    comparisons: dict[int, Comparison] = {}
    if model.verdict not in PASSING:
        reasons = " ".join([f"{_VERDICTS[model.verdict]}.", *report.get("reasons", ()), by_hand])
        decision = Decision(model.version, "rejected", reasons)
    elif withdrawn_by:
        reason = f"{withdrawn_by} took this same model out of service. {by_hand}"
        decision = Decision(model.version, "held", reason)
    else:
        try:
            comparisons, fall = _compare(job, run, state, model, rivals)
            decision = _judge(job, model, comparisons, fall, by_hand)
        except _NotComparedError as error:
            decision = Decision(model.version, "held", f"{error}. {by_hand}")

    if decision.promoted:
        try:
            _serve(engine, job, model, decision, engines, force=False)
        except HeldBackError as error:
            reason = (
                f"it reads other columns, so the tables were resolved again, which was "
                f"{error.reason}. {by_hand} --force"
            )
            decision = Decision(model.version, "held", reason)
    best = _best(model.version if decision.promoted else None, comparisons)
    with engine.begin() as connection:
        if not decision.promoted:
            models.log_decision(connection, state.job_id, decision, serving)
        if best is not None:
            models.set_best(connection, state.job_id, best)
    return decision


def in_plain_words(engine: Engine, job: Job, decision: Decision) -> str:
    """What serves after the gate's decision."""
    with engine.begin() as connection:
        serving = jobs.read_state(connection, job).serving
        verdict = models.find(connection, job.name, decision.version).verdict
    if serving and serving.version == decision.version:
        return f"Version {serving.version} of the model serves."
    if serving:
        return (
            f"Version {serving.version} of the model goes on serving. What follows is about "
            f"version {decision.version}, which was {decision.action}; the reason is at the end."
        )
    if verdict == "not_measurable":
        return (
            "No model serves yet. This one has no verdict, so it takes a person's word: "
            f"`er promote JOB {decision.version}` lets it serve."
        )
    return f"No model serves yet. This one was {decision.action}; the reason is at the end."


def promote(
    engine: Engine,
    job: Job,
    version: int | None = None,
    *,
    who: str,
    why: str = "",
    force: bool = False,
    engines: Engines = None,
) -> Decision:
    """Make a version (by default the newest) serve, whatever the gate said of it."""
    with engine.begin() as connection:
        model = models.find(connection, job.name, version)
        state = jobs.read_state(connection, job)
        models.reserve(connection, state.job_id, model.version)
        back = models.is_rollback(connection, state.job_id, model.version)
    if state.serving and state.serving.version == model.version:
        reason = "it serves already"
    else:
        how = "rolled back" if back else "chosen"
        reason = why.strip() or f"{how} by {who} (verdict: {model.verdict})"
    decision = Decision(model.version, "promoted", reason, who, by_hand=True)
    _serve(engine, job, model, decision, engines, force)
    if state.best_version is None:
        with engine.begin() as connection:
            models.set_best(connection, state.job_id, model.version)
    return decision


class _NotComparedError(Exception):
    """The serving model could not be scored, so nothing shows that the new one is as good."""


def _compare(
    job: Job, run: str, state: JobState, model: Registered, rivals: list[Registered]
) -> tuple[dict[int, Comparison], Fall | None]:
    """The model's pairs against each rival's, and its entities against the serving one's."""
    if not rivals:
        return {}, None
    dataset, pairs = runs.load_snapshot(run)[1], runs.validation_pairs(run)
    candidate = _bind(job, open_model(model.url), dataset.tables)
    as_stored = under_stored_names(job, state.layout, dataset.tables)
    decided, weights = candidate.matches(pairs), validation_weights(dataset, pairs)
    comparisons, fall = {}, None
    for rival in rivals:
        serves = state.serving is not None and rival.version == state.serving.version
        try:
            incumbent = _bind(job, open_model(rival.url), as_stored)
            before = incumbent.matches(pairs)
        except UserError as error:
            if serves:
                raise _NotComparedError(
                    f"it can't be compared with version {rival.version}, which serves: {error}"
                ) from None
            # An earlier model's lost folder would otherwise hold back every later one.
            log.warning("Version %d is not compared: %s", rival.version, error)
            continue
        comparisons[rival.version] = compare_f1(
            labels=pairs["label"],
            candidate=decided,
            incumbent=before,
            seed=job.seed,
            weights=weights,
            entities=entity_of_pairs(pairs),
        )
        if serves and rival.model_digest != model.model_digest:
            new, old = (Resolved(bound, dataset).sample() for bound in (candidate, incumbent))
            fall = clear_fall(new, old, min_support=job.debias.min_support, seed=job.seed)
    return comparisons, fall


def _bind(job: Job, model: Model, tables: Tables) -> BoundModel:
    """With the stream's head and threshold. A field that the tables no longer have is empty."""
    columns = dict.fromkeys(tables.columns, model.fields)
    records = select_fields(tables.records, model.fields)
    # Its other columns stay, for the job's rules on entities.
    others = tables.records.loc[
        :, ~tables.records.columns.map(column_key).isin(records.columns.map(column_key))
    ]
    tables = Tables(records.join(others), model.fields, tables.sources, columns)
    return BoundModel.to_tables(model, job, tables, context=job.stream.context)


def _serve(
    engine: Engine,
    job: Job,
    registered: Registered,
    decision: Decision,
    engines: Engines,
    force: bool,
) -> None:
    """Put a model into service, so that the stored scores are those that a resolve would give."""
    cache = ModelCache(engine, job, engines)
    model = cache.model(registered.url)
    with engine.begin() as connection:
        state = jobs.read_state(connection, job)
        stored = records.exist(connection, state.job_id)
    serving = state.serving
    if (
        not (serving and stored)
        or serving.version == registered.version
        or state.layout.serves(job, model.source_fields)
    ):
        rescore_and_serve(engine, job, cache, registered, decision)
    else:
        # The records have to change together with the model, so this is a whole resolve. A job
        # that was never resolved only has its streamed records filled in from the tables.
        log.info("The stored records were read for other fields, so the tables are read again")
        inputs, _ = read_inputs(engine, job, engines=engines)
        bound = BoundModel.to_tables(model, job, inputs.tables)
        run = Run(inputs, bound, serving.set_id, promotion=decision, force=force)
        if state.layout.whole_tables:
            publish(engine, run, lambda: [score_candidates(bound)])
        else:
            fill_in_and_promote(engine, run)
    apply_settings(engine, job, cache)


def _judge(
    job: Job,
    model: Registered,
    comparisons: Mapping[int, Comparison],
    fall: Fall | None,
    by_hand: str,
) -> Decision:
    for version, comparison in comparisons.items():
        if comparison.clearly_worse:
            worse = f"it is clearly worse than version {version} on today's validation pairs"
            return Decision(model.version, "rejected", f"{worse}: {comparison}. {by_hand}")
    if fall:
        whose = "" if fall.group is None else f" for the group {fall.group!r}"
        worse = f"its entities are clearly worse than the serving version's{whose}"
        return Decision(model.version, "rejected", f"{worse}: {fall.f1}. {by_hand}")
    passed = _VERDICTS[model.verdict]
    if comparisons:
        passed += f", and it is not clearly worse than version {' or '.join(map(str, comparisons))}"
    if job.promotion == "manual":
        reason = f"{passed}, but `promotion` is manual. To serve it: er promote JOB {model.version}"
        return Decision(model.version, "held", reason)
    return Decision(model.version, "promoted", passed)


def _best(promoted: int | None, comparisons: Mapping[int, Comparison]) -> int | None:
    """Of the promoted versions compared today, the one with the highest F1."""
    f1 = {version: comparison.incumbent for version, comparison in comparisons.items()}
    if promoted is not None:
        f1[promoted] = next((c.candidate for c in comparisons.values()), 0.0)
    return max(f1, key=lambda version: (f1[version], version), default=None)
