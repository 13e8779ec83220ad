"""The loop's last round, which keeps the best matcher and changes how the tables are resolved."""

import logging
import time
from dataclasses import replace

from er_core.debiasing.rounds import best_round
from er_core.fairness import Round
from er_core.workflows import artifacts
from er_core.workflows.debias.entity_estimates import Resolved
from er_core.workflows.debias.runs import round_url, save_model
from er_core.workflows.debias.tuning import lagging_groups, tuned

log = logging.getLogger(__name__)


def with_tuning_round(
    run: str, rounds: list[Round], resolved: Resolved
) -> tuple[list[Round], Resolved]:
    """The rounds and the best one's entities, after one more if blocking or clustering needs it."""
    began, job, best = time.perf_counter(), resolved.bound.job, best_round(rounds)
    # Answers are about pairs that blocking has brought near, so they can't show what it loses.
    if job.labels is None or best.resolve or len(rounds) > job.debias.max_rounds:
        return rounds, resolved
    if not (groups := lagging_groups(resolved.figures())):
        return rounds, resolved
    log.info("The entities of %s lag; trying other settings", ", ".join(map(repr, groups)))
    if (better := tuned(resolved, groups)) is resolved:
        log.info("Neither more candidates nor a looser linkage helps without harm")
        return rounds, resolved

    folder, model = round_url(run, len(rounds)), better.bound.model
    entry = replace(
        best,
        round=len(rounds),
        augmented=(),
        resolve=model.resolve,
        model_digest=save_model(folder, model),
        seconds=round(time.perf_counter() - began, 1),
    )
    artifacts.write_json(f"{folder}/trained.json", {"model_digest": entry.model_digest})
    artifacts.write_json(f"{folder}/audit.json", entry)
    return [*rounds, entry], better
