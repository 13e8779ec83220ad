"""Keeping the stored entities current as a few records, scores or answers change."""

from collections.abc import Collection, Iterator
from functools import partial

import pandas as pd
from sqlalchemy import Connection

from er_core.job import Job, Side
from er_core.records import Tables
from er_core.resolving.clustering import find_entities
from er_core.resolving.ranking import RecordKey
from er_core.store import entities as store
from er_core.store import records as stored_records
from er_core.store.jobs import ScoreSet
from er_core.workflows.answers import file_answers
from er_core.workflows.serving import as_frame


def update_entities(
    connection: Connection, job: Job, serving: ScoreSet, records: Collection[RecordKey]
) -> None:
    """Cluster again the entities of these new, changed or deleted records, and their neighbours.

    Call it under the job's lock, once the records and their scores are written.
    """
    if not records:
        return
    answers = all_answers(connection, job)
    affected = {*records, *_keys(store.members_with(connection, serving.job_id, records))}
    # A record that loses its partner may now take its second choice, so its matches come too.
    affected |= store.matched_with(connection, serving, affected)
    affected |= _vouched_for(answers, serving, affected)
    previous = store.members_with(connection, serving.job_id, affected)
    affected.update(_keys(previous))

    def table(side: Side) -> pd.DataFrame:
        ids = [record_id for source, record_id in affected if source == side]
        guarded = job.resolve.never_conflict
        found = stored_records.fetch(connection, serving.job_id, side, ids, values=bool(guarded))
        values = as_frame(list(found.values()), guarded)
        return pd.DataFrame(values.to_dict("list"), pd.Index(list(found), dtype="str"), dtype="str")

    left = table("left")
    tables = Tables(left, left if job.dedupe else table("right"), (), job.dedupe)
    pairs = store.scores_among(
        connection, serving, left.index.tolist(), tables.right.index.tolist()
    )
    # A run with a model that wasn't serving stores no records. Such members are left alone.
    known = {*records, *((s, key) for s, t in tables.sources.items() for key in t.index.tolist())}
    previous = previous.loc[[key in known for key in _keys(previous)]]
    entities = find_entities(
        job,
        tables,
        as_rows(tables, pairs),
        threshold=serving.threshold,
        answers=answers,
        previous=previous,
        in_use=partial(store.ids_in_use, connection, serving.job_id),
    )
    store.replace(connection, serving.job_id, serving.version, previous, entities)


def as_rows(tables: Tables, pairs: pd.DataFrame) -> pd.DataFrame:
    """Scored pairs of ids as row numbers, without those whose records the tables lack."""
    left = tables.left.index.get_indexer(pairs["left_id"])
    right = tables.right.index.get_indexer(pairs["right_id"])
    rows = pd.DataFrame({"left": left, "right": right, "score": pairs["score"].to_numpy()})
    return rows[(left >= 0) & (right >= 0)]


def all_answers(connection: Connection, job: Job) -> pd.DataFrame:
    """The answers in the database, and then those in the job's file, as training reads them."""
    stored = store.answers(connection, job.name)
    if not job.answers.exists():
        return stored
    return pd.concat([stored, file_answers(job)[stored.columns]], ignore_index=True)


def _keys(members: pd.DataFrame) -> list[RecordKey]:
    return list(zip(members["source"].tolist(), members["id"].tolist(), strict=True))


def _vouched_for(answers: pd.DataFrame, serving: ScoreSet, keys: set[RecordKey]) -> set[RecordKey]:
    """The records that a person has matched with any of these."""
    matches = answers[answers["label"].fillna(0) == 1]
    pairs: Iterator[tuple[RecordKey, RecordKey]] = (
        (("left", a), (serving.right_source, b))
        for a, b in zip(matches["left_id"].tolist(), matches["right_id"].tolist(), strict=True)
    )
    return {key for pair in pairs if not keys.isdisjoint(pair) for key in pair}
