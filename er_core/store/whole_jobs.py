"""Listing, renaming and erasing whole jobs.

The tables are found in Postgres's catalog, so a new one needs no code here. A row belongs to a job
by its `job_id`, `set_id` or `generation`, and a column named `url` points into the job's artifacts.
"""

from collections.abc import Sequence

from sqlalchemy import Connection

from er_core.store import health
from er_core.store.database import AnyRow, run

# A replay's scratch job is `JOB.replay.N`. No job file can have a dot in its name.
_WITH_SCRATCH = "split_part(name, '.', 1) = :name"
_WRITTEN_BY_SENSOR = ("jobs", "offsets", "lag_measurements", "stream_failures")


def summaries(connection: Connection) -> Sequence[AnyRow]:
    """A row of facts for each job, by name."""
    return run(
        connection,
        f"""
        SELECT j.*, e.records, e.entities,
               (SELECT count(*) FROM er.models WHERE job = j.job) AS models,
               (SELECT count(*) FROM er.answers WHERE job = j.job) AS answers
        FROM ({health.FIGURES}) j, LATERAL (
            SELECT count(*) AS records, count(DISTINCT entity_id) AS entities
            FROM er.entities WHERE job = j.job
        ) e
        ORDER BY j.job
        """,
    ).all()


def hold(connection: Connection, name: str) -> list[int]:
    """Lock the job and its scratch jobs against every writer, and return their numbers."""
    found = f"SELECT job_id FROM er_store.jobs WHERE {_WITH_SCRATCH} OR name = :name"
    return list(run(connection, f"{found} ORDER BY job_id FOR UPDATE", name=name).scalars())


def urls(connection: Connection, job_ids: list[int]) -> set[str]:
    """The artifacts that the jobs' rows point to."""
    return {
        url
        for table in _tables_with(connection, "job_id", "url")
        for url in run(
            connection, f"SELECT url FROM {table} WHERE job_id = ANY (:jobs)", jobs=job_ids
        ).scalars()
        if url
    }


def only_waits(connection: Connection, job_ids: list[int]) -> bool:
    """Whether all that is stored of the jobs is where their topics begin."""
    tables = set(_tables_with(connection, "job_id")) - {f"er_store.{t}" for t in _WRITTEN_BY_SENSOR}
    rows = " UNION ALL ".join(f"SELECT FROM {t} WHERE job_id = ANY (:jobs)" for t in sorted(tables))
    return not run(connection, f"SELECT EXISTS ({rows})", jobs=job_ids).scalar_one()


def rename(connection: Connection, old: str, new: str, moved: dict[str, str]) -> None:
    """Give a job another name. `moved` has the new place of each folder of its artifacts."""
    job_ids = hold(connection, old)
    run(
        connection,
        f"""
        UPDATE er_store.jobs SET name = :new || substr(name, length(:name) + 1)
        WHERE {_WITH_SCRATCH};
        UPDATE er_store.models SET report = report || jsonb_build_object('job', :new)
        WHERE job_id = ANY (:jobs)
        """,
        name=old,
        new=new,
        jobs=job_ids,
    )
    for table in _tables_with(connection, "job_id", "url"):
        statement = f"""
            UPDATE {table} SET url = :after || substr(url, length(:before) + 1)
            WHERE job_id = ANY (:jobs) AND starts_with(url, :before || '/')
        """
        for before, after in moved.items():
            run(connection, statement, jobs=job_ids, before=before, after=after)


def delete(connection: Connection, name: str) -> None:
    """Remove a job and all that is stored for it."""
    job_ids = hold(connection, name)
    # Rescoring holds its set, and not the job, while it writes.
    sets = "SELECT set_id FROM er_store.score_sets WHERE job_id = ANY (:jobs) FOR UPDATE"
    set_ids = list(run(connection, sets, jobs=job_ids).scalars())
    # A resolve likewise holds the generation that it fills, whose scores have no set yet.
    listed = "SELECT generation FROM er_store.generations WHERE job_id = ANY (:jobs) FOR UPDATE"
    generations = list(run(connection, listed, jobs=job_ids).scalars())
    taken = run(connection, "SELECT set_id FROM er_store.score_sets").scalars()
    set_ids += set(generations).difference(taken)
    in_use = """
        SELECT unnest(ARRAY[record_generation, entity_generation]) FROM er_store.jobs
        WHERE job_id = ANY (:jobs)
    """
    generations += run(connection, in_use, jobs=job_ids).scalars()
    owned = dict.fromkeys(_tables_with(connection, "set_id"), "set_id = ANY (:sets)")
    owned |= dict.fromkeys(_tables_with(connection, "generation"), "generation = ANY (:own)")
    owned |= dict.fromkeys(_tables_with(connection, "job_id"), "job_id = ANY (:jobs)")
    # In one statement, so that no foreign key depends on the order.
    deletes = (f"t{n} AS (DELETE FROM {t} WHERE {owned[t]})" for n, t in enumerate(owned))
    run(
        connection, f"WITH {', '.join(deletes)} SELECT", jobs=job_ids, sets=set_ids, own=generations
    )


def _tables_with(connection: Connection, *columns: str) -> list[str]:
    statement = """
        SELECT format('er_store.%I', relname) FROM pg_class JOIN pg_attribute ON attrelid = oid
        WHERE relnamespace = 'er_store'::regnamespace AND relkind = 'r' AND attname = ANY (:columns)
        GROUP BY relname HAVING count(*) = cardinality(:columns) ORDER BY relname
    """
    return list(run(connection, statement, columns=list(columns)).scalars())
