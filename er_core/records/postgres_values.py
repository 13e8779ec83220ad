"""Values from Postgres's own JSON, in which most types are text."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from er_core.records.moments import parse_interval, parse_moment, parse_time
from er_core.records.values import parse_json

_FROM_TEXT: dict[Any, Callable[[str], object]] = {
    sa.DateTime: parse_moment,
    sa.Time: parse_time,
    postgresql.INTERVAL: parse_interval,
    sa.LargeBinary: lambda text: bytes.fromhex(text[2:]) if text[:2] == r"\x" else text,
    # Only NaN and the infinities are text.
    sa.Numeric: Decimal,
    sa.Float: Decimal,
}


def as_json(column: sa.Column[Any]) -> sa.ColumnElement[str]:
    """Selects a column as JSON. The drivers differ on infinite dates, ranges and more."""
    value: sa.ColumnElement[Any] = column
    if isinstance(_item_type(column.type), postgresql.MONEY):
        # As text it is in the server's currency, and has its separators.
        is_array = isinstance(_without_domain(column.type), sa.ARRAY)
        value = sa.cast(column, sa.ARRAY(sa.Numeric()) if is_array else sa.Numeric())
    elif isinstance(bits := column.type, postgresql.BIT) and bits.length == 1 and not bits.varying:
        value = sa.cast(column, sa.Integer) == 1  # Change events have it as true or false.
    return sa.cast(sa.func.to_json(value), sa.Text).label(column.name)


def from_json(texts: Iterable[str | None], column: sa.Column[Any]) -> list[object]:
    """The values that `as_json` has selected."""
    kind = _item_type(column.type)
    values = [text and parse_json(text) for text in texts]
    parse = next((parse for sql, parse in _FROM_TEXT.items() if isinstance(kind, sql)), None)
    if parse is None:
        return values

    def typed(value: object) -> object:
        if isinstance(value, list):
            return list(map(typed, value))
        return parse(value) if isinstance(value, str) else value

    return list(map(typed, values))


def _item_type(kind: object) -> object:
    kind = _without_domain(kind)
    return _item_type(kind.item_type) if isinstance(kind, sa.ARRAY) else kind


def _without_domain(kind: object) -> object:
    return _without_domain(kind.data_type) if isinstance(kind, postgresql.DOMAIN) else kind
