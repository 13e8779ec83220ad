"""Connecting to the match database, and the few helpers that every statement goes through."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import lru_cache
from typing import Any

import psycopg2
import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy import Connection, CursorResult, Engine, Row
from sqlalchemy.engine import ExceptionContext

from er_core.errors import UserError
from er_core.store import rights, session
from er_core.store.schema import migrate

AnyRow = Row[*tuple[Any, ...]]
"""A row of any query, whose columns are read by name."""

_DRIVER = "postgresql+psycopg2"
_LIBPQ = {
    "application_name": "er",
    "connect_timeout": "10",
    "keepalives_idle": "30",
    "keepalives_interval": "10",
    "keepalives_count": "3",
}
_NO_PRIVILEGE = "42501"
# Classes of SQLSTATE that are the setup's fault: privileges, read-only, disk or memory, timeouts.
_REFUSALS = (_NO_PRIVILEGE, "25006", "53", "57", "55P03")


# Far below the 256 MiB that a jsonb value holds, and little enough to have in memory a few times.
CHUNK_CHARACTERS = 16_000_000
_FETCH_ROWS = 500
_PART_ROWS = 50_000
_COPY_BYTES = 2**20


class DatabaseUnavailableError(UserError):
    """The database can't be reached, or went away. An unfinished transaction left no trace."""


def connect(url: str | sa.URL) -> Engine:
    """An engine for the match database at `url`, with its schema brought up to date."""
    engine = engine_at(url)
    try:
        migrate(engine)
    except BaseException:
        engine.dispose()
        raise
    return engine


def engine_at(url: str | sa.URL) -> Engine:
    """An engine that has yet to connect, and that takes the schema as it is."""
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        address = None
    if address is None or address.get_backend_name() not in ("postgres", "postgresql"):
        # The text may hold a password, so it stays out of the message.
        raise UserError("the database URL should read postgresql://USER:PASSWORD@HOST:PORT/NAME")
    if "@" in (address.host or ""):
        raise UserError("in the database URL, write the password's @ as %40")
    engine = sa.create_engine(
        address.set(drivername=_DRIVER, query={**_LIBPQ, **address.query}),
        # Each statement must see what was committed while its transaction waited for a lock.
        isolation_level="READ COMMITTED",
        client_encoding="utf8",
        use_native_hstore=False,
        json_deserializer=from_json,
        pool_pre_ping=True,
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", session.configure)
    sa.event.listen(engine, "begin", session.begin)
    sa.event.listen(engine, "do_execute", _copy)
    sa.event.listen(engine, "handle_error", _explain)
    return engine


def address_of(engine: Engine) -> str:
    """Where the database is, with no secret."""
    url = engine.url
    return f"{url.host or 'localhost'}:{url.port or 5432}/{url.database or ''}"


def run(
    connection: Connection, statement: str, /, **parameters: Any
) -> CursorResult[*tuple[Any, ...]]:
    """Execute a statement with `:name` parameters."""
    return connection.execute(_parsed(statement), parameters)


def chunks(
    connection: Connection, statement: str, size: int, /, **parameters: Any
) -> Generator[Sequence[AnyRow]]:
    """A query's rows, `size` at a time. It doesn't see what the caller writes meanwhile."""
    with connection.execute(
        sa.text(statement).execution_options(yield_per=size), parameters
    ) as rows:
        yield from rows.partitions(size)


def sized_chunks(
    connection: Connection,
    statement: str,
    size: int,
    characters: Callable[[AnyRow], int],
    /,
    **parameters: Any,
) -> Generator[Sequence[AnyRow]]:
    """`chunks` of rows that may be large: a chunk also ends at about `CHUNK_CHARACTERS`."""
    chunk: list[AnyRow] = []
    held = 0
    with closing(chunks(connection, statement, min(size, _FETCH_ROWS), **parameters)) as parts:
        for rows in parts:
            chunk += rows
            held += sum(map(characters, rows))
            if len(chunk) >= size or held >= CHUNK_CHARACTERS:
                yield chunk
                chunk, held = [], 0
    if chunk:
        yield chunk


def json_parts(rows: Sequence[object]) -> Iterator[str]:
    """Rows as JSON parameters, in as many parts as their size calls for."""
    if len(rows) <= _PART_ROWS:
        text = as_json(rows)
        if len(text) <= CHUNK_CHARACTERS or len(rows) == 1:
            yield from [text] if rows else []
            return
        del text
    yield from json_parts(rows[: len(rows) // 2])
    yield from json_parts(rows[len(rows) // 2 :])


def as_json(value: object) -> str:
    """Rows as one parameter: Postgres parses JSON much faster than as many SQL literals."""
    return to_json(value).decode()


def from_json_texts(texts: Iterable[str]) -> list[Any]:
    """The values of a column of JSON that was read as text. One call is quicker than one a row."""
    values: list[Any] = from_json(f"[{','.join(texts)}]", cache_strings="keys")
    return values


@lru_cache(maxsize=1024)
def _parsed(statement: str) -> sa.TextClause:
    return sa.text(statement)


def _copy(cursor: Any, statement: str, parameters: Any, context: Any) -> bool:
    """Run a COPY with the file in its option `copy`, so that its errors are explained as any's."""
    if (file := context.execution_options.get("copy")) is not None:
        cursor.copy_expert(cursor.mogrify(statement, parameters), file, _COPY_BYTES)
    return file is not None


def _explain(context: ExceptionContext) -> None:
    if context.is_pre_ping or context.engine is None or context.sqlalchemy_exception is None:
        return
    error = context.original_exception
    where = address_of(context.engine)
    detail = str(error).strip().partition("\n")[0].rpartition("failed: ")[2]
    if context.connection is None:
        if "CONNECT" in str(error):  # Postgres names this right only on a later line.
            detail += "; the role lacks CONNECT on the database"
        raise DatabaseUnavailableError(f"cannot reach the database at {where}: {detail}") from None
    if context.is_disconnect:
        raise DatabaseUnavailableError(f"lost the database at {where}: {detail}") from None
    code = getattr(error, "pgcode", None) or ""
    if code.startswith(_REFUSALS):
        statement = context.statement or ""
        remedy = _remedy(context.engine, detail, statement) if code == _NO_PRIVILEGE else ""
        raise UserError(f"the database at {where} refused: {detail}{remedy}") from None


def _remedy(engine: Engine, refusal: str, statement: str) -> str:
    """Postgres says what it refused, but not which right is missing."""
    # On another connection, since the refused transaction can run nothing more.
    with suppress(psycopg2.Error, sa.exc.TimeoutError), closing(engine.raw_connection()) as other:
        if grants := rights.lacking(other).behind(refusal, statement).grants():
            return f". Its owner can give what the role lacks: {' '.join(grants)}"
    return ""
