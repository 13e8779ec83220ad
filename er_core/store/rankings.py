"""The figures of each job's present ranking, which outlast the log of batches."""

from collections import Counter
from collections.abc import Iterable, Mapping

from sqlalchemy import Connection

from er_core.store.database import AnyRow, as_json, run

COLOURS = 8
"""How many the pages have for groups."""


def colours_for(groups: Iterable[str], before: Mapping[str, int]) -> dict[str, int]:
    """Each group's colour: the one that it had, or else the one that the fewest have.

    >>> colours_for(["north", "east", "south"], {"north": 0, "south": 1})
    {'east': 2, 'north': 0, 'south': 1}
    """
    colours, used = {}, Counter(before.values())
    for name in sorted(groups):
        if (colour := before.get(name)) is None:
            used[colour := min(range(COLOURS), key=used.__getitem__)] += 1
        colours[name] = colour
    return colours


def read(connection: Connection, job_id: int) -> AnyRow | None:
    """The row of the job's ranking. It has one once a model has served."""
    statement = "SELECT * FROM er_store.rankings WHERE job_id = :job"
    return run(connection, statement, job=job_id).first()


def copy_from_batch(
    connection: Connection, job_id: int, batch_id: int, groups: Iterable[str]
) -> None:
    """Take the figures of the batch that has just been logged. Needs the job's lock."""
    before = read(connection, job_id)
    colours = colours_for(before.group_counts, before.colours) if before else {}
    run(
        connection,
        """
        DELETE FROM er_store.rankings WHERE job_id = :job;
        INSERT INTO er_store.rankings
        SELECT job_id, batch_id, ranked, bias, group_counts, short_groups, committed_at, :colours
        FROM er_store.batches WHERE (job_id, batch_id) = (:job, :batch)
        """,
        job=job_id,
        batch=batch_id,
        colours=as_json(colours_for(groups, colours)),
    )
