"""The log of micro-batches, and of the other changes to a ranking."""

import time
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy import Connection

from er_core.store import rankings, ranks
from er_core.store.database import as_json, run
from er_core.store.jobs import ScoreSet
from er_core.store.offsets import Spans

_SUMMED = (
    *("messages", "pairs", "rescored", "dead_letters", "outdated", "outdated_deletes"),
    *("score_seconds", "write_seconds"),
)
_ADD_TO_TOTALS = f"""
    INSERT INTO er_store.batch_totals AS old
        (job_id, kind, batches, {", ".join(_SUMMED)}, last_outdated_delete_at)
    SELECT job_id, kind, 1, {", ".join(_SUMMED)},
           CASE WHEN outdated_deletes > 0 THEN committed_at END
    FROM er_store.batches WHERE (job_id, batch_id) = (:job, :batch)
    ON CONFLICT (job_id, kind) DO UPDATE SET batches = old.batches + 1,
        {", ".join(f"{name} = old.{name} + excluded.{name}" for name in _SUMMED)},
        last_outdated_delete_at
            = greatest(old.last_outdated_delete_at, excluded.last_outdated_delete_at)
"""


@dataclass
class Entry:
    """A row of `er.batches`, filled in as the work goes."""

    kind: Literal["stream", "replay", "settings", "promotion", "resolve", "answer"]
    messages: int = 0
    pairs: int = 0
    rescored: int = 0
    dead_letters: int = 0
    outdated: int = 0
    outdated_deletes: int = 0
    offsets: Spans = field(default_factory=dict)
    score_seconds: float = 0.0
    started: float = field(default_factory=time.perf_counter)
    batch_id: int = 0
    """Its number, once it is logged."""


def last(connection: Connection, job_id: int) -> int:
    """The number of the job's latest batch, or 0."""
    statement = "SELECT batch_id FROM er_store.rankings WHERE job_id = :job"
    return int(run(connection, statement, job=job_id).scalar() or 0)


def rank_and_log(connection: Connection, serving: ScoreSet, entry: Entry) -> None:
    """Rank again, and log the batch."""
    ranking = ranks.refresh(connection, serving)
    entry.batch_id = run(
        connection,
        """
        INSERT INTO er_store.batches (
            job_id, kind, version, messages, pairs, rescored, dead_letters, offsets,
            score_seconds, write_seconds, ranked, bias, group_counts, short_groups,
            outdated, outdated_deletes
        ) VALUES (
            :job, :kind, :version, :messages, :pairs, :rescored, :dead_letters, :offsets,
            :score_seconds, :write_seconds, :ranked, :bias, :counts, :short_groups,
            :outdated, :outdated_deletes
        ) RETURNING batch_id
        """,
        **vars(entry) | {"offsets": as_json(entry.offsets)},
        job=serving.job_id,
        version=serving.version,
        write_seconds=time.perf_counter() - entry.started,
        ranked=len(ranking.matches),
        bias=ranking.bias,
        counts=as_json(ranking.counts),
        short_groups=ranking.short_groups,
    ).scalar_one()
    rankings.copy_from_batch(connection, serving.job_id, entry.batch_id, ranking.counts)
    run(connection, _ADD_TO_TOTALS, job=serving.job_id, batch=entry.batch_id)
