"""Which columns not to match on, and why."""

import re
from collections.abc import Sequence

import pandas as pd

from er_core.text.types.headers import header_words
from er_core.workflows.tools.init.fields import Column, Field

# Each is looked for in a column's name, written as words with spaces between them.
_ORIGIN = re.compile(
    r"^(data |record |row )?(source|src|quelle|fuente)( (system|name|id|file|table|db|code))?$"
    r"|^(datasource|dataset|feed|system|file|filename|file name|batch)$"
)
_LOADING = re.compile(
    r"\b(load|upload|ingest|ingestion|import|export|extract|sync|insert|creat|creation|updat"
    r"|modif|modification|chang|edit|refresh|process|scrap|crawl|fetch|retriev|snapshot|entered"
    r"|erstellt|geandert|last seen|as of|valid from|valid to)(e|e?d|ied)?\b"
)
_BOOKKEEPING = re.compile(
    r"^(etl|dbt|dw|dwh|airbyte|fivetran|sdc) |^unnamed \d+$"
    r"|^(row|record|line) ?(id|no|num|number|index|hash|version|status|uuid|guid)$"
    r"|^(load|import|export|run) (id|no|number|file|batch)$|^batch id$"
    r"|^(is )?(deleted|active|current)$|^(checksum|etag|revision)$"
)
_TIME = re.compile(r"\b(at|on|ts|time|timestamp|date|count)\b")
_TIME_OF_DAY = r"^\d{4}-\d\d-\d\d[T ]\d\d:\d\d"
_MIDNIGHT = r"[T ]00:00(?::00)?(?:$|[^:])"
_CONSTANT = "the same in every row of a table"
_MAX_ORIGINS = 30
_ENOUGH_ROWS = 10
_ROWS_TO_SHOW_A_REPEAT = 5000
_ROWS_IN_A_LOAD = 20
# Even within one source, these can tell its duplicates.
_IDENTIFYING = frozenset(
    [
        "person_name",
        "given_name",
        "family_name",
        "company",
        "address",
        "phone",
        "email",
        "identifier",
    ]
)


def leave_out_row_details(fields: Sequence[Field]) -> None:
    """Mark the fields that are empty, or say how a row came to be and not what it describes."""
    for field in fields:
        field.why_left_out = _row_detail(field)
    if all(field.why_left_out for field in fields):  # the rows may all be one entity
        for field in fields:
            if field.why_left_out == _CONSTANT:
                field.why_left_out = None


def leave_out_unshared(
    fields: Sequence[Field], sources: Sequence[str], *, links_only: bool
) -> None:
    """Mark the fields that too few sources fill to be worth comparing."""
    parts = {p: f.name for f in fields for column in f.columns.values() for p in column.parts}
    for field in fields:
        having = [source for source, column in field.columns.items() if column.filled.any()]
        if field.why_left_out or len(having) > 1 or len(sources) == 1:
            continue
        if field in parts:
            field.why_left_out = f"part of {parts[field]}"
        elif links_only or field.type not in _IDENTIFYING:
            field.why_left_out = f"only {having[0]} has it; `rename` pairs it with another"


def _row_detail(field: Field) -> str | None:
    columns = [column for column in field.columns.values() if column.filled.any()]
    if not columns:
        return "empty"
    name = " ".join(header_words(field.name))
    if all(_numbers_rows(column.values) for column in columns):
        return "only numbers the rows"
    # A paper's `source` is its journal, of which there are many.
    if _ORIGIN.search(name) and field.values.nunique() <= _MAX_ORIGINS:
        return "says where the row came from"
    if _BOOKKEEPING.search(name):
        return "describes the row, not the thing"
    is_a_time = field.type == "date" or (
        field.type in ("number", "identifier") and _TIME.search(name)
    )
    if (_LOADING.search(name) and is_a_time) or all(map(_is_time_of_loading, columns)):
        return "says when the row was written"
    if all(_is_constant(column.values) for column in columns):
        return _CONSTANT
    return None


def _numbers_rows(values: pd.Series) -> bool:
    """Whether these are consecutive numbers. Once there are many, their order is no matter."""
    if len(values) < 3 or not values.iloc[:_ENOUGH_ROWS].str.fullmatch(r"\d{1,15}").all():
        return False
    if not values.iloc[:_ROWS_TO_SHOW_A_REPEAT].is_unique:
        return False
    numbers = pd.to_numeric(values, errors="coerce")
    if len(numbers) >= _ENOUGH_ROWS:
        numbers = numbers.sort_values()
    return bool((numbers.diff().iloc[1:] == 1).all())


def _is_time_of_loading(column: Column) -> bool:
    """Things happen at times of their own, but rows are loaded many at once."""
    if not re.match(_TIME_OF_DAY, column.values[column.filled.idxmax()]):
        return False
    times = column.sample
    if not times.str.contains(_TIME_OF_DAY).all() or times.str.contains(_MIDNIGHT).any():
        return False
    return bool(times.str[:16].nunique() * _ROWS_IN_A_LOAD <= len(times))


def _is_constant(values: pd.Series) -> bool:
    return len(values) >= _ENOUGH_ROWS and bool((values == values.iloc[0]).all())
