"""Queries that users write."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain
from typing import TYPE_CHECKING, Any, TextIO

import sqlalchemy as sa
from psycopg2 import extensions
from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.output import write_rows

if TYPE_CHECKING:
    import pandas as pd


def query(engine: Engine, sql: str, params: Mapping[str, Any] | None = None) -> pd.DataFrame:
    """The rows of a query, whose `:name` parameters are in `params`."""
    import pandas as pd  # The sensor imports this package, and has no use for pandas.

    with engine.connect() as connection:
        result = connection.execute(sa.text(sql), params or {})
        return pd.DataFrame(result.all(), columns=list(result.keys()))


def write_csv(engine: Engine, sql: str, file: TextIO, *, may_write: bool = False) -> None:
    """Run `sql` and write its rows to `file`, each value as Postgres itself spells it."""
    if not sql.strip():
        raise UserError("the query is empty")
    unparsed = extensions.new_type(tuple(extensions.string_types), "TEXT", lambda value, _: value)
    options = {"no_parameters": True, "postgresql_readonly": not may_write}
    with engine.connect() as connection:
        connection.execution_options(**options)

        @sa.event.listens_for(connection, "before_cursor_execute")
        def keep_text(_connection: object, cursor: Any, *_: object) -> None:
            extensions.register_type(unparsed, cursor)

        try:
            result = connection.exec_driver_sql(sql)
        except sa.exc.DBAPIError as error:
            raise UserError(f"the query failed: {error.orig}".strip()) from None
        connection.commit()
        if result.returns_rows:
            write_rows(file, chain([result.keys()], result))
