"""A table or view of a database, read into a frame of text."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd
import sqlalchemy as sa

from er_core.errors import UserError
from er_core.records import postgres_values
from er_core.records.frames import EVERY_COLUMN, Usage, as_text
from er_core.storage_errors import without_secrets

Columns = Sequence[sa.Column[Any]]

_CHUNK_ROWS = 20_000
_BINARY = (sa.LargeBinary, sa.BINARY, sa.VARBINARY)
_NUMBERS = (sa.Numeric, sa.Float)
_READ_ALIKE_BY_DRIVERS = (sa.String, sa.Integer, sa.Boolean, sa.Uuid, *_NUMBERS, *_BINARY)


def read_sql(engine: sa.Engine, name: str, usage: Usage = EVERY_COLUMN) -> pd.DataFrame:
    """The rows of `table` or `schema.table`, numbered from 1."""
    schema, _, table = name.rpartition(".")
    where = f"{name!r} at {database_of(engine)}"
    try:
        with engine.connect() as connection:
            source = _reflected(connection, schema, table)
            columns = [c for c in source.c if not usage.skips(c.name, _first_bytes(connection, c))]
            as_json = [
                c
                for c in columns
                if engine.name == "postgresql" and not isinstance(c.type, _READ_ALIKE_BY_DRIVERS)
            ]
            query = sa.select(*(_selected(c, c in set(as_json)) for c in columns))
            chunks = _chunks(connection, query) if columns else [[]]
            frames = [_as_text(rows, columns, as_json, usage) for rows in chunks]
    except sa.exc.NoSuchTableError:
        raise UserError(f"the database has no table {where}") from None
    except sa.exc.DBAPIError as error:
        raise UserError(f"cannot read the table {where}: {error.orig}".strip()) from None
    except (ValueError, TypeError) as error:  # SQLite lets a column hold values of another type.
        raise UserError(f"cannot read the table {where}: {error}") from None
    # One chunk may be the first to show that a column holds pictures.
    frame = pd.concat(frames, join="inner")
    return frame.set_axis(range(1, len(frame) + 1))


def database_of(engine: sa.Engine) -> str:
    """Its URL, for a message: with no login, and no query, which may hold a secret too."""
    url = engine.url
    place = sa.URL.create(url.get_backend_name(), None, None, url.host, url.port, url.database)
    return without_secrets(place)


def _reflected(connection: sa.Connection, schema: str, table: str) -> sa.Table:
    with warnings.catch_warnings():  # A type such as xml is read well enough without being known.
        warnings.filterwarnings("ignore", "Did not recognize type", sa.exc.SAWarning)
        return sa.Table(table, sa.MetaData(), schema=schema or None, autoload_with=connection)


def _chunks(connection: sa.Connection, query: sa.Select[Any]) -> Iterator[Sequence[Any]]:
    """The rows, from a cursor on the server if the driver has one. The last chunk is empty."""
    with connection.execute(query.execution_options(yield_per=_CHUNK_ROWS)) as result:
        yield from result.partitions()
    yield []


def _as_text(rows: Sequence[Any], columns: Columns, as_json: Columns, usage: Usage) -> pd.DataFrame:
    frame = pd.DataFrame(rows, columns=[column.name for column in columns], dtype=object)
    for column in as_json:
        values = postgres_values.from_json(frame[column.name].tolist(), column)
        frame[column.name] = pd.Series(values, dtype=object)
    return as_text(frame, usage)


def _first_bytes(connection: sa.Connection, column: sa.Column[Any]) -> Iterator[object]:
    """A few values of a binary column, so that unused pictures needn't all be fetched."""
    if isinstance(column.type, _BINARY):
        yield from connection.scalars(sa.select(column).where(column.is_not(None)).limit(20)).all()


def _selected(column: sa.Column[Any], as_json: bool) -> sa.ColumnElement[Any]:
    if as_json:
        return postgres_values.as_json(column)
    if isinstance(column.type, _NUMBERS):
        return sa.type_coerce(column, sa.types.NullType())  # Or SQLAlchemy rounds to ten places.
    return column
