"""The log of micro-batches, and of the other changes to a ranking."""

import time
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy import Connection

from er_core.store import ranks
from er_core.store.database import as_json, run
from er_core.store.jobs import ScoreSet
from er_core.store.offsets import Spans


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
    statement = "SELECT max(batch_id) FROM er_store.batches WHERE job_id = (SELECT :job)"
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
