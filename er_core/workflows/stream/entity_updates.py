"""Keeping the stored entities current as a few records, scores or answers change."""

from collections.abc import Collection
from functools import partial

import pandas as pd
from sqlalchemy import Connection

from er_core.job import Job, Pairing
from er_core.keys import RecordKey
from er_core.records import PAIR, Tables
from er_core.resolving.clustering import find_entities
from er_core.resolving.identity import member_keys
from er_core.store import entities as store
from er_core.store import records as stored_records
from er_core.store.jobs import ScoreSet
from er_core.workflows.inputs.answers import all_answers

_MAX_RIVALS = 5000


def update_entities(
    connection: Connection,
    job: Job,
    sources: Pairing,
    serving: ScoreSet,
    records: Collection[RecordKey],
) -> None:
    """Cluster again the entities of these new, changed or deleted records, and their neighbours.

    Call it under the job's lock, once the records and their scores are written.
    """
    if not records:
        return
    job_id = serving.job_id
    answers = all_answers(job, connection)
    affected = {*records, *member_keys(store.members_with(connection, job_id, records)).tolist()}
    # A record that loses its partner may now take its second choice, so its matches come too.
    affected |= store.matched_with(connection, serving, affected)
    if sources.unique:
        affected = _with_rivals(connection, serving, affected)
    affected |= _answered_as_matches(answers, affected)
    previous = store.members_with(connection, job_id, affected)
    affected.update(member_keys(previous).tolist())

    guarded = job.resolve.never_conflict
    found = stored_records.fetch(connection, job_id, affected, values=bool(guarded))
    tables = Tables.of_records(found, guarded, sources)
    # A run with a model that wasn't serving stores no records. Such members are left alone.
    previous = previous[member_keys(previous).isin({*records, *found})]
    entities = find_entities(
        job,
        tables,
        tables.as_rows(store.scores_among(connection, serving, found)),
        threshold=serving.threshold,
        answers=answers,
        previous=previous,
        in_use=partial(store.ids_in_use, connection, job_id),
    )
    store.replace(connection, job_id, serving.version, previous, entities, changed=records)


def _with_rivals(connection: Connection, serving: ScoreSet, keys: set[RecordKey]) -> set[RecordKey]:
    """These records and all that matches connect them with, since a rival has rivals of its own.

    Far ones hardly matter, so a batch stops at some thousands.
    """
    found, latest = set(keys), keys
    while latest and len(found) - len(keys) < _MAX_RIVALS:
        latest = store.matched_with(connection, serving, latest) - found
        found |= latest
    return found


def _answered_as_matches(answers: pd.DataFrame, keys: set[RecordKey]) -> set[RecordKey]:
    """The records that a person has matched with any of these."""
    matches = answers.loc[answers["label"].fillna(0) == 1, PAIR].to_numpy().tolist()
    return {key for pair in matches if not keys.isdisjoint(pair) for key in pair}
