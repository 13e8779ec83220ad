"""Keeping the stored entities current as a few records, scores or answers change."""

from collections.abc import Callable, Collection
from functools import partial

from sqlalchemy import Connection

from er_core.job import Job, Pairing
from er_core.keys import RecordKey
from er_core.records import Tables
from er_core.resolving.clustering import find_entities
from er_core.resolving.identity import as_members
from er_core.resolving.neighbourhoods import answered_matches, widen
from er_core.store import entities as store
from er_core.store import records as stored_records
from er_core.store.jobs import ScoreSet
from er_core.workflows.inputs.answers import Bonds

MAX_RIVALS = 5000


def update_entities(
    connection: Connection,
    job: Job,
    sources: Pairing,
    serving: ScoreSet,
    records: Collection[RecordKey],
    *,
    first: Callable[[Collection[RecordKey]], None] | None = None,
    has_job_file: bool = True,
) -> None:
    """Cluster again the entities of these new, changed or deleted records, and their neighbours.

    Call it under the job's lock, once the records and their scores are written. A record that has
    lost a match counts as changed. `first` is told which records are to be clustered, and may
    store more scores among them.
    """
    if not records:
        return
    job_id = serving.job_id
    bonds = Bonds(job, connection, has_job_file=has_job_file)
    affected = {*records, *store.entities_with(connection, job_id, records)}
    # A record that loses its partner may now take its second choice, so its matches come too.
    affected |= store.matched_with(connection, serving, affected)
    entity_of = widen(
        [affected],
        matches=partial(store.matches_of, connection, serving),
        entities=partial(store.entities_with, connection, job_id),
        answered=lambda keys: answered_matches(bonds.of(keys)),
        rivals=MAX_RIVALS if sources.unique else 0,
    )
    if first:
        first(affected)

    guarded = job.resolve.never_conflict
    found = stored_records.fetch(connection, job_id, affected, values=bool(guarded))
    tables = Tables.of_records(found, guarded, sources)
    # A run with a model that wasn't serving stores no records. Such members are left alone.
    known = {*records, *found}
    previous = as_members({key: entity for key, entity in entity_of.items() if key in known})
    entities = find_entities(
        job,
        tables,
        tables.as_rows(store.scores_among(connection, serving, found)),
        threshold=serving.threshold,
        answers=bonds.of(found),
        previous=previous,
        in_use=partial(store.ids_in_use, connection, job_id),
    )
    store.replace(connection, job_id, serving.version, previous, entities, changed=records)
