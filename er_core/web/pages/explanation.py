"""Why a pair has its score. This is the only page that loads a model."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from fastapi import APIRouter, HTTPException, Response

from er_core.errors import UserError
from er_core.job import Pairing
from er_core.store import overview, replays
from er_core.store.database import AnyRow
from er_core.web.visit import Text, Viewing, Visit

if TYPE_CHECKING:
    from er_core.matching import Model

router = APIRouter()

# The API server has other work, so it explains one pair at a time.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class _Scored:
    pair: AnyRow
    model: AnyRow
    version: int
    threshold: float
    context: bool
    spellings: dict[str, Any]


@router.get("/pair")
def pair(visit: Viewing, left: Text, right: Text, replay: bool = False) -> Response:
    """Both records in full. It needs no model, so it is there at once."""
    scored = _find(visit, left, right, replay)
    later = visit.url("pair/effects", left=left, right=right, replay=replay or None)
    return visit.page("pair.html", **vars(scored), effects=None, later=later, problem=None)


@router.get("/pair/effects")
def effects(visit: Viewing, left: Text, right: Text, replay: bool = False) -> Response:
    """The same, with how far each field pushed the score."""
    scored = _find(visit, left, right, replay)
    try:
        with _one_at_a_time:
            found, problem = _effects(scored), None
    except UserError as error:
        found, problem = None, str(error)
    return visit.page("pair.html", **vars(scored), effects=found, later=None, problem=problem)


def _find(visit: Visit, left: str, right: str, of_replay: bool) -> _Scored:
    with overview.one_moment(visit.engine) as connection:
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
        model = overview.model(connection, job.job_id, version)
    return _Scored(found, model, version, threshold, bool(job.context), job.spellings or {})


def _effects(scored: _Scored) -> dict[str, Any]:
    from er_core.matching.explaining import explain  # The matchers are slow to import.
    from er_core.matching.thresholds import logit
    from er_core.records import Tables

    model, pair = _model(scored.model.url).with_spellings(scored.spellings), scored.pair
    records = {pair.left_key: pair.left_fields, pair.right_key: pair.right_fields}
    tables = Tables.of_records(records, model.fields, Pairing(tuple(model.source_fields)))
    effects = explain(model, tables.for_matcher(model.fields))
    by_field = effects.set_index("field")["effect"].to_dict()
    rivals = None
    if scored.context or model.reads_sets:
        # The stored score had the rivals, so no table needs to be read.
        alone = model.score_rows(tables, np.array([0]), np.array([1]), None)
        rivals = float(logit(np.array([pair.score]))[0] - logit(alone)[0])
    widest = max(*map(abs, by_field.values()), abs(rivals or 0), 1e-9)
    return {"by_field": by_field, "rivals": rivals, "widest": widest}


@lru_cache(maxsize=2)
def _model(url: str) -> "Model":
    from er_core.workflows.serving.registered import open_model

    return open_model(url)
