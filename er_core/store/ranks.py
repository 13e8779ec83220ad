"""The stored top-k, ranked afresh from the heads of the queues that an index keeps in order."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from sqlalchemy import Connection

from er_core.resolving import Match, Queue, Ranking, rank
from er_core.store import sql
from er_core.store.database import as_json, run
from er_core.store.jobs import ScoreSet

# A record that made the ranking pass over this many matches gets a queue of its own.
_HUB_MATCHES = 50

_PAGE = f"""
    SELECT {sql.PAIR_KEYS}, score FROM er_store.scores
    WHERE set_id = (SELECT :set) AND group_name = {{group}} AND hub = {{hub}}
    ORDER BY score DESC, {sql.PAIR_COLUMNS}
"""
_FIRST_QUEUE = """
    SELECT group_name, hub FROM er_store.scores
    WHERE set_id = (SELECT :set) AND group_name IS NOT NULL {after}
    ORDER BY group_name, hub LIMIT 1
"""
# Hops through the index from each queue to the next, and reads of each about twice its share.
_HEADS = f"""
    WITH RECURSIVE queues AS (
        ({_FIRST_QUEUE.format(after="")})
        UNION ALL
        SELECT next.* FROM queues q, LATERAL (
            {_FIRST_QUEUE.format(after="AND (group_name, hub) > (q.group_name, q.hub)")}
        ) next
    ), page AS (SELECT 2 + 2 * :top_k / greatest(count(*), 1) AS size FROM queues)
    SELECT q.group_name, q.hub, (SELECT size FROM page), head.* FROM queues q, LATERAL (
        {_PAGE.format(group="q.group_name", hub="q.hub")} LIMIT (SELECT size FROM page)
    ) head
"""


_FIRST_UNMATCHED = """
    SELECT unmatched_group AS name FROM er_store.scores
    WHERE set_id = (SELECT :set) AND unmatched_group {which} ORDER BY unmatched_group LIMIT 1
"""
_UNMATCHED_GROUPS = f"""
    WITH RECURSIVE groups AS (
        ({_FIRST_UNMATCHED.format(which="IS NOT NULL")})
        UNION ALL
        SELECT next.* FROM groups g, LATERAL ({_FIRST_UNMATCHED.format(which="> g.name")}) next
    )
    SELECT name FROM groups
"""


def work_out(connection: Connection, scores: ScoreSet) -> Ranking[Match]:
    """Rank every match of a set that nobody else is writing to.

    Only a set's first ranking reads all the matches of a much-matched record. So whoever fills a
    new set calls this before taking the job's lock.
    """
    settings = scores.settings
    # Only the queues' index gives these orders without a sort, so no estimate can lead elsewhere.
    run(connection, "SET LOCAL enable_sort = off")
    reader = _QueueReader(connection, scores)
    ranking = rank(
        reader.queues(),
        top_k=settings.top_k,
        listed=settings.listed,
        ranking=settings.ranking,
    )
    run(connection, "SET LOCAL enable_sort TO DEFAULT")
    _set_hubs_apart(connection, scores, reader.passed, ranking)
    return ranking


def refresh(connection: Connection, scores: ScoreSet) -> Ranking[Match]:
    """Rank the serving set, and save the result. Needs the job's lock."""
    ranking = work_out(connection, scores)
    run(
        connection,
        """
        DELETE FROM er_store.ranks WHERE job_id = :job AND rank > :length;
        INSERT INTO er_store.ranks AS old
        SELECT :job, place, r ->> 0, r ->> 1, (r ->> 2)::float8, r ->> 3
        FROM jsonb_array_elements(:rows) WITH ORDINALITY AS ranked (r, place)
        EXCEPT SELECT * FROM er_store.ranks WHERE job_id = :job
        ON CONFLICT (job_id, rank) DO UPDATE
        SET left_key = excluded.left_key, right_key = excluded.right_key,
            score = excluded.score, group_name = excluded.group_name
        """,
        job=scores.job_id,
        length=len(ranking.matches),
        rows=as_json(ranking.matches),
    )
    return ranking


class _QueueReader:
    """Reads each queue only as far as the ranking asks, in pages that double."""

    def __init__(self, connection: Connection, scores: ScoreSet) -> None:
        self._connection = connection
        self._scores = scores
        self.passed: list[Match] = []
        """The matches that the ranking went past, from the queues that have no hub."""

    def queues(self) -> Iterator[Queue]:
        top_k = self._scores.settings.top_k
        rows = run(self._connection, _HEADS, set=self._scores.set_id, top_k=top_k).all()
        for (group, hub, size), head in groupby(rows, key=lambda row: row[:3]):
            page = [
                Match(left_key, right_key, score, group) for *_, left_key, right_key, score in head
            ]
            yield Queue(group, self._read(group, hub, page, size), hub or None)
        if self._scores.settings.groups_from_values:
            # A group that the threshold shuts out still counts toward the Bias.
            for (group,) in run(self._connection, _UNMATCHED_GROUPS, set=self._scores.set_id):
                yield Queue(group, [])

    def _read(self, group: str, hub: str, page: list[Match], size: int) -> Iterator[Match]:
        read = 0
        while True:
            for match in page:
                yield match
                if not hub:
                    self.passed.append(match)
            if len(page) < size:
                return
            read += size
            size = max(read, 32)
            rows = run(
                self._connection,
                _PAGE.format(group=":group", hub=":hub") + "OFFSET :read LIMIT :size",
                set=self._scores.set_id,
                group=group,
                hub=hub,
                read=read,
                size=size,
            )
            page = [Match(left_key, right_key, score, group) for left_key, right_key, score in rows]


def _set_hubs_apart(
    connection: Connection, scores: ScoreSet, passed: list[Match], ranking: Ranking[Match]
) -> None:
    """Move the matches that a much-matched record blocked, so that no later batch reads them.

    A match moves at most once. Where it queues changes the cost of ranking, never the result.
    """
    used = {record for match in ranking.matches for record in match.records}
    blocked = Counter(record for match in passed for record in match.records)
    hubs = {record for record in used if blocked[record] >= _HUB_MATCHES}
    if not hubs:
        return
    moves = [
        (*match.records, match.score, max(held, key=blocked.__getitem__))
        for match in passed
        if (held := [record for record in match.records if record in hubs])
    ]
    # Every row is there, so this is an UPDATE whose plan can only be one lookup a row.
    run(
        connection,
        f"""
        INSERT INTO er_store.scores (set_id, {sql.PAIR_COLUMNS}, score, hub)
        SELECT :set, {sql.pair_values("r ->> 0", "r ->> 1")}, (r ->> 2)::float8, r ->> 3
        FROM jsonb_array_elements(:rows) r
        ON CONFLICT (set_id, {sql.PAIR_COLUMNS}) DO UPDATE SET hub = excluded.hub
        """,
        set=scores.set_id,
        rows=as_json(moves),
    )
