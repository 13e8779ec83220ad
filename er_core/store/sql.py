"""Pieces of SQL that turn keys into rows, and rows into keys.

Statements name their job and set as `(SELECT :job)` and `(SELECT :set)`. Given a bare number that
is newer than the statistics, the planner would expect one row, and think any index as good as
another. LIMIT and OFFSET in a subquery likewise keep it to one index lookup a row.
"""

RECORDS = "(SELECT record_generation FROM er_store.jobs WHERE job_id = :job)"
"""The `generation` of the job's rows in `records`."""

ENTITIES = "(SELECT entity_generation FROM er_store.jobs WHERE job_id = :job)"
"""The same in `entities`, `golden_records` and `conflicts`."""

RECORD_KEY = "source || ':' || record_id"

PAIR_KEYS = (
    "left_source || ':' || left_id AS left_key, right_source || ':' || right_id AS right_key"
)
"""The keys of a row of `er_store.scores`."""

PAIR_COLUMNS = "left_id, right_id, left_source, right_source"
"""The columns of `er_store.scores` that hold them, in the order of its indexes."""

ANSWERS_ABOUT_KEYS = """(
    SELECT DISTINCT a.* FROM jsonb_array_elements_text(:keys) wanted, LATERAL (
        (SELECT * FROM er_store.standing_answers
         WHERE job_id = (SELECT :job) AND left_key = wanted OFFSET 0)
        UNION ALL
        (SELECT * FROM er_store.standing_answers
         WHERE job_id = (SELECT :job) AND right_key = wanted OFFSET 0)
    ) a
) a"""
"""A FROM list for the job's standing answers `a` about any of the JSON list `:keys`."""

MERGES_OF_KEYS = """(
    SELECT DISTINCT number FROM jsonb_array_elements_text(:keys) wanted, LATERAL (
        SELECT correction_id AS number FROM er_store.merged_records
        WHERE job_id = (SELECT :job) AND record_key = wanted OFFSET 0
    ) bound
) merges, LATERAL (
    SELECT * FROM er_store.merge_links
    WHERE job_id = (SELECT :job) AND correction_id = number OFFSET 0
) m"""
"""A FROM list for all links `m` of the merges that bind any of them."""


def pair_values(left: str, right: str) -> str:
    """The values of `PAIR_COLUMNS` for two keys."""
    return ", ".join(
        f"er_store.{part}_of({key})" for part in ("id", "source") for key in (left, right)
    )


def record(key: str, table: str = "records") -> str:
    """A subquery for the job's row of a record, in `records` or `entities`, with its `place`."""
    generation = RECORDS if table == "records" else ENTITIES
    return f"""(
        SELECT ctid AS place, * FROM er_store.{table} WHERE (generation, source, record_id)
            = ({generation}, er_store.source_of({key}), er_store.id_of({key})) LIMIT 1
    )"""


def of_entities(table: str) -> str:
    """A FROM list for a table's rows `e` of the entities `:ids` (JSON), with their `place`."""
    own = "job_id = (SELECT :job)" if table == "pins" else f"generation = {ENTITIES}"
    return f"""jsonb_array_elements_text(:ids) AS ids (wanted), LATERAL (
        SELECT ctid AS place, * FROM er_store.{table}
        WHERE {own} AND entity_id = wanted OFFSET 0
    ) e"""


def score(left: str, right: str) -> str:
    """A subquery for the set's row of a pair, with its `place`."""
    return f"""(
        SELECT ctid AS place, * FROM er_store.scores
        WHERE (set_id, {PAIR_COLUMNS}) = ((SELECT :set), {pair_values(left, right)}) LIMIT 1
    )"""


def scores_on(side: str) -> str:
    """A FROM list for the set's rows `s` that have one of the JSON list `:keys` on this side."""
    return f"""jsonb_array_elements_text(:keys) wanted, LATERAL (
        SELECT ctid AS place, * FROM er_store.scores WHERE (set_id, {side}_id, {side}_source)
            = ((SELECT :set), er_store.id_of(wanted), er_store.source_of(wanted)) OFFSET 0
    ) s"""


def with_records(pairs: str) -> str:
    """The query `pairs`, which has both keys, followed by `left_fields` and `right_fields`."""
    return f"""
        SELECT p.*, (SELECT fields FROM {record("p.left_key")} r) AS left_fields,
                    (SELECT fields FROM {record("p.right_key")} r) AS right_fields
        FROM ({pairs}) p
    """
