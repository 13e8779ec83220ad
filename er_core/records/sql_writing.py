"""Frames of text in place of the rows of a database's table."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import pandas as pd
import sqlalchemy as sa

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.records.sql import database_of


@dataclass(frozen=True)
class Replacement:
    """A table whose rows are being replaced. Until that ends well, readers see the old ones."""

    connection: sa.Connection
    table: sa.TableClause
    existing: list[str] | None
    """The columns that it has. None if it is yet to be created."""

    def write(self, columns: Sequence[str], parts: Iterable[pd.DataFrame]) -> int:
        """Add any columns that it lacks, put these rows in place, and return their number.

        The table itself stays, with its grants, indexes and views. An empty value is null.
        """
        spelled = {column_key(name): name for name in self.existing or ()}
        names = [spelled.get(column_key(name), name) for name in columns]
        self._check_lengths(names)
        # Keys stand for the names in the statements' parameters, where not every name could.
        own = [sa.Column(name, sa.Text, key=f"c{n}") for n, name in enumerate(names)]
        table = sa.Table(self.table.name, sa.MetaData(), *own, schema=self.table.schema)
        if self.existing is None:
            table.create(self.connection)
        else:
            quoted = self.connection.dialect.identifier_preparer.format_table(table)
            for column in (c for c in own if c.name not in self.existing):
                added = sa.schema.CreateColumn(column).compile(self.connection)
                self.connection.exec_driver_sql(f"ALTER TABLE {quoted} ADD {added}")
        self.connection.execute(table.delete())
        count, keys = 0, table.c.keys()
        for part in parts:
            values = part.astype(object).mask(part == "", None).to_numpy().tolist()
            self.connection.execute(
                table.insert(), [dict(zip(keys, v, strict=True)) for v in values]
            )
            count += len(part)
        return count

    def _check_lengths(self, names: Sequence[str]) -> None:
        limit = self.connection.dialect.max_identifier_length
        if long := [name for name in names if len(name.encode()) > limit]:
            raise UserError(
                f"the column name {long[0]!r} is over that database's limit of {limit} bytes; "
                "shorten it with `rename` in the job file"
            )


@contextmanager
def replacing_rows(engine: sa.Engine, name: str) -> Iterator[Replacement]:
    """One transaction on `table` or `schema.table`. In Postgres, others like it wait their turn."""
    schema, _, table = name.rpartition(".")
    target = sa.table(table, schema=schema or None)
    try:
        with engine.begin() as connection:
            if engine.name == "postgresql":
                # Two deletes and inserts side by side would leave the rows of both.
                turn = sa.func.pg_advisory_xact_lock(sa.func.hashtext(f"er export {table}"))
                connection.execute(sa.select(turn))
            inspector, existing = sa.inspect(connection), None
            if inspector.has_table(table, target.schema):
                if table in inspector.get_view_names(target.schema):
                    raise UserError(f"{name} is a view; name a table")
                existing = [c["name"] for c in inspector.get_columns(table, target.schema)]
            yield Replacement(connection, target, existing)
    except sa.exc.DBAPIError as error:
        # Its later lines may quote a record.
        cause = str(error.orig).strip().partition("\n")[0]
        where = f"{name!r} at {database_of(engine)}"
        raise UserError(f"cannot write the table {where}: {cause}") from None
