"""The base of audits and reports: typed attributes for code, and the same content as JSON."""

from collections.abc import Mapping
from dataclasses import Field, dataclass
from functools import cache, partial
from typing import Any, ClassVar, NoReturn, Self, dataclass_transform

from pydantic import TypeAdapter, ValidationError

from er_core.errors import UserError

Interval = tuple[float, float]
"""The two ends of a 95% interval."""
_CONTAINERS = (tuple, dict)


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
class Result(dict[str, Any]):
    """A frozen dataclass that is also a read-only dict of its fields as plain JSON values.

    It is a dict, and not only a mapping, because `json.dumps` and pandas accept nothing less.
    A field whose default is None has a key only when it is set.

    >>> class Estimate(Result):
    ...     interval: Interval
    ...     note: str | None = None
    >>> estimate = Estimate(interval=(0.1, 0.3))
    >>> estimate.interval, estimate
    ((0.1, 0.3), {'interval': [0.1, 0.3]})
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True, eq=False, repr=False)(cls)

    def __post_init__(self) -> None:
        declared = self.__dataclass_fields__
        super().update(
            {
                name: _plain(value) if isinstance(value, _CONTAINERS) else value
                for name, value in vars(self).items()
                if value is not None or declared[name].default is not None
            }
        )

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> Self:
        """From parsed JSON. Keys that the class doesn't have are passed over."""
        try:
            result: Self = _reader(cls).validate_python(content)
        except ValidationError as error:
            first = error.errors()[0]
            key = ".".join(map(str, first["loc"]))
            problem = f"{key}: {first['msg']}" if key else first["msg"]
            raise UserError(f"the {cls.__name__.lower()} cannot be read: {problem}") from None
        return result

    def __reduce__(self) -> tuple[Any, ...]:
        # By default, copying or unpickling a dict sets its items one by one.
        return partial(type(self), **vars(self)), ()

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError(f"{type(self).__name__} is read-only; dict(...) gives a copy to change")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


@cache
def _reader(kind: type[Result]) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        # A tuple's items are all of one type, and most tuples hold numbers.
        return list(map(_plain, value) if value and isinstance(value[0], _CONTAINERS) else value)
    if isinstance(value, Result):
        return dict(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return value
