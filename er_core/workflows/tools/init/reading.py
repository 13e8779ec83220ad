"""The tables that `er init` is given: their names, their records and their id columns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Table
from er_core.records.frames import Usage
from er_core.records.sources import read_source
from er_core.text.types.headers import suggested_type
from er_core.workflows.inputs.loading import engine_for

_ID_NAME = re.compile(r"(^|[\W_])(?i:id|key|uuid|guid|pk)$|[a-z](Id|ID)$")
_MAX_NAME = 36


@dataclass(frozen=True)
class ReadSource:
    """A table with its records, as text."""

    name: str
    table: Table
    frame: pd.DataFrame
    id: str | None

    @property
    def where(self) -> str:
        return _where(self.table)

    @property
    def column_names(self) -> list[str]:
        """All but the id."""
        return [name for name in self.frame if name != self.id]


def stem_of(table: Table) -> str:
    return Path(table.name.removesuffix(".gz")).stem if isinstance(table, Path) else table.table


def source_names(tables: Sequence[Table]) -> list[str]:
    """Each file's or table's own name, with its folder or schema where two share one.

    >>> source_names([Path("eu/Shop list.csv"), Path("us/shop list.csv"), Path("crm.csv.gz")])
    ['eu_Shop_list', 'us_shop_list', 'crm']
    """
    places = [t.resolve() if isinstance(t, Path) else t for t in tables]
    if twice := [table for n, table in enumerate(tables) if places[n] in places[:n]]:
        raise UserError(f"{_where(twice[0])} is given twice; give it once to deduplicate it")
    short = [stem_of(t) if isinstance(t, Path) else t.table.rpartition(".")[2] for t in tables]
    folded = [name.casefold() for name in short]
    names: list[str] = []
    for table, name in zip(tables, short, strict=True):
        if folded.count(name.casefold()) > 1:
            name = f"{table.parent.name}_{name}" if isinstance(table, Path) else table.table
        name = stem = re.sub(r"[^\w.-]+", "_", name).strip("_")[:_MAX_NAME] or "source"
        number = 1
        while name.casefold() in map(str.casefold, names):
            name = f"{stem}_{(number := number + 1)}"
        names.append(name)
    return names


def read_sources(
    tables: Mapping[str, Table], id_column: str | None, encoding: str
) -> list[ReadSource]:
    """`id_column` is the id of the tables that have it. The others' ids are looked for."""
    frames = {name: _read(table, encoding, id_column) for name, table in tables.items()}
    having = (column_key(column) for frame in frames.values() for column in frame)
    if id_column and column_key(id_column) not in having:
        raise UserError(f"no table has the column {id_column!r}, which --id names")
    return [
        ReadSource(name, table, frames[name], _find_id(frames[name], _where(table), id_column))
        for name, table in tables.items()
    ]


def _where(table: Table) -> str:
    return str(table) if isinstance(table, Path) else table.table


def _read(table: Table, encoding: str, id_column: str | None) -> pd.DataFrame:
    engines = {} if isinstance(table, Path) else {table.connection: engine_for(table.connection)}
    usage = Usage(frozenset([column_key(id_column or "id")]), other_binary=False)
    frame = read_source(table, engines, (), encoding, usage)
    if frame.empty:
        raise UserError(f"{_where(table)} has no records")
    return frame


def _find_id(frame: pd.DataFrame, where: str, wanted: str | None) -> str | None:
    """The column that names the records, if any."""
    named = [name for name in frame if column_key(name) == column_key(wanted or "id")]
    if named and (wanted or frame[named[0]].is_unique):
        return str(named[0])
    for name, values in frame.items():
        is_first = name == frame.columns[0] and suggested_type(name) not in ("phone", "date")
        coded = is_first and values.str.fullmatch(r"[\w.:-]*\d[\w.:-]*").all()
        if (coded or _ID_NAME.search(name)) and values.is_unique and (values != "").all():
            return str(name)
    if named:
        repeated = frame[named[0]][frame[named[0]].duplicated()].iloc[0]
        raise UserError(
            f"{where}: the column {named[0]!r} holds {repeated!r} more than once, so it is no id; "
            "correct it, rename it, or name another with --id"
        )
    return None
