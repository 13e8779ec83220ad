"""Why a pair has its score. This is the only page that loads a model."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from fastapi import APIRouter, HTTPException, Response

from er_core.errors import UserError
from er_core.job import Pairing
from er_core.store import answers, overview, replays
from er_core.store.database import AnyRow
from er_core.web.visit import CurrentVisit, Text, Visit

if TYPE_CHECKING:
    from er_core.matching import Model

router = APIRouter()

# The API server has other work, so it explains one pair at a time.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class _ScoredPair:
    """A stored pair, with the model and the settings that gave its score."""

    pair: AnyRow
    model: AnyRow
    version: int
    threshold: float
    context: bool
    spellings: dict[str, Any]
    job_id: int
    answer: AnyRow | None
    """A person's, if it decides."""
    unscored: bool
    """Whether the pair is stored only because a person matched it."""


@router.get("/pair")
def pair(visit: CurrentVisit, left: Text, right: Text, replay: bool = False) -> Response:
    """Both records in full. It loads no model, so the page shows it while the effects are found."""
    scored = _find(visit, left, right, replay)
    effects_url = visit.url("pair/effects", left=left, right=right, replay=replay or None)
    return visit.page(
        "pair.html", **vars(scored), effects=None, effects_url=effects_url, problem=None
    )


@router.get("/pair/effects")
def effects(visit: CurrentVisit, left: Text, right: Text, replay: bool = False) -> Response:
    """Both records, with how far each field moved the score."""
    scored = _find(visit, left, right, replay)
    try:
        with _one_at_a_time:
            found, problem = _effects(visit, scored), None
    except UserError as error:
        found, problem = None, str(error)
    return visit.page("pair.html", **vars(scored), effects=found, effects_url=None, problem=problem)


def _find(visit: Visit, left: str, right: str, of_replay: bool) -> _ScoredPair:
    with overview.consistent_reads(visit.engine) as connection:
        found = None
        if job := overview.job_row(connection, visit.job.name):
            if not of_replay:
                found = overview.scored_pair(connection, job, left, right)
                version, threshold = job.serving_version, job.threshold
            elif replay := replays.latest(connection, job.job_id):
                found = replays.ranked_pair(connection, replay.replay_id, left, right)
                version, threshold = replay.version, replay.threshold
        if job is None or found is None:
            raise HTTPException(404, "This pair is no longer there.")
        model = overview.model_row(connection, job.job_id, version)
        said = answers.standing(connection, job.job_id, left, right)
    return _ScoredPair(
        found,
        model,
        version,
        threshold,
        bool(job.context),
        job.spellings or {},
        job.job_id,
        answer=said if said and said.label is not None else None,
        unscored=not of_replay and found.unscored,
    )


def _effects(visit: Visit, scored: _ScoredPair) -> dict[str, Any]:
    """The effect and its meaning for each field and for the context, and the largest's size."""
    from er_core.matching.explaining import STRANGERS, explain, in_words  # slow to import
    from er_core.matching.thresholds import logit
    from er_core.records import Tables

    model, pair = _model(scored.model.url).with_spellings(scored.spellings), scored.pair
    records = {pair.left_key: pair.left_fields, pair.right_key: pair.right_fields}
    with visit.engine.connect() as connection:
        others = overview.some_records(connection, scored.job_id, pair.right_key, STRANGERS)
    tables, strangers = (
        Tables.of_records(part, model.fields, Pairing(tuple(model.source_fields)))
        for part in (records, others)
    )
    found = explain(model, *(part.for_matcher(model.fields) for part in (tables, strangers)))
    by_field = {row["field"]: (row["effect"], row["meaning"]) for row in found.to_dict("records")}
    of_context = None
    if (scored.context or model.reads_sets) and not scored.unscored:
        # The stored score includes the context, so its effect is what the pair alone lacks.
        alone = model.score_rows(tables, np.array([0]), np.array([1]), None)
        effect = float(logit(np.array([pair.score]))[0] - logit(alone)[0])
        of_context = effect, in_words(effect)
    largest = max(found["effect"].abs().max(), abs(of_context[0]) if of_context else 0, 1e-9)
    return {"by_field": by_field, "context": of_context, "largest": largest}


@lru_cache(maxsize=2)
def _model(url: str) -> "Model":
    from er_core.workflows.serving.registered import open_model

    return open_model(url)
