"""A job's sources, and the rule that says which of their records may pair.

`left` alone and `left` with `right` are short forms. They become sources here.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job.base import JobFile, Section, Text, Texts, by_shape, expecting
from er_core.keys import SIDES, RecordKey, make_key, split_key

CONTENT_ID = "(content)"
"""The `id` of a table that has no id column, whose records get ids made from their fields."""


def _source_name(name: str) -> str:
    if not (0 < len(name) <= 40 and all(c.isalnum() or c in "_-." for c in name)):
        raise ValueError("a source's name has up to 40 letters, digits, `_`, `-` and `.`")
    return name


IdColumn = Annotated[Text, BeforeValidator(lambda name: CONTENT_ID if name is None else name)]
SourceName = Annotated[str, AfterValidator(_source_name)]


class SqlTable(Section):
    """A table or view behind a connection."""

    connection: Text
    table: Text


Table = Annotated[
    Annotated[JobFile, Tag("<value>")] | Annotated[SqlTable, Tag("<mapping>")],
    Discriminator(by_shape),
]


class Source(Section):
    """One table, and how its columns become the job's."""

    table: Table
    id: IdColumn = CONTENT_ID
    rename: dict[str, Text] = Field(default_factory=dict)
    combine: dict[Text, Annotated[Texts, Field(min_length=1)]] = Field(default_factory=dict)
    """New columns, each the values of some others with spaces between them."""
    unique: Annotated[bool | Literal["auto"], expecting("true, false or auto")] = "auto"
    """Whether no two of its records are one entity."""
    deduplicate: bool = True
    """Whether its records are paired with each other, if it isn't unique."""

    @property
    def has_id_column(self) -> bool:
        return self.id != CONTENT_ID

    @model_validator(mode="after")
    def _combines_plain_columns(self) -> Self:
        made = {column_key(name) for name in (*self.combine, self.id)}
        for name, parts in self.combine.items():
            if column_key(name) == column_key(self.id):
                raise ValueError("combine can't make the id column")
            if taken := [part for part in parts if column_key(part) in made]:
                raise ValueError(f"combine.{name}: {taken[0]!r} is the id or is itself combined")
        return self


@dataclass(frozen=True)
class Pairing:
    """Records of different sources may always pair, and those of one source if it is `within`."""

    names: tuple[str, ...]
    within: frozenset[str] = frozenset()
    unique: frozenset[str] = frozenset()
    """The sources of which an entity has at most one record."""

    @classmethod
    def of(cls, sources: Mapping[str, Source]) -> Self:
        unique = frozenset(name for name, source in sources.items() if source.unique is True)
        within = frozenset(name for name, source in sources.items() if source.deduplicate)
        return cls(tuple(sources), within - unique, unique)

    def with_unique(self, names: Iterable[str]) -> Self:
        """The same sources, with these unique too."""
        unique = self.unique.union(names)
        return replace(self, within=self.within - unique, unique=unique)

    def allows(self, source: str, other: str) -> bool:
        """Whether a record of one source may be paired with a record of the other."""
        return source != other or source in self.within

    @property
    def named(self) -> bool:
        """Whether files and commands name a record's source, as the short forms need not."""
        return not (self.names == SIDES[:1] or (self.names == SIDES and not self.within))

    @property
    def has_sides(self) -> bool:
        """Whether a pair's left record is always of one source, and its right of the other."""
        return len(self.names) == 2 and not self.named

    def implied_source(self, side: str) -> str | None:
        """The source that one side of a pair is taken to be of, where nothing says."""
        return self.names[-SIDES.index(side)] if len(self.names) <= 2 else None

    def parse_key(self, text: str, side: str) -> RecordKey:
        """The key of a record that a user gave as `SOURCE:ID`, or by its id alone."""
        if self.named and ":" in text and split_key(text)[0] in self.names:
            return text
        if (source := self.implied_source(side)) is None:
            choices = ", ".join(self.names)
            raise UserError(f"write the record {text!r} as SOURCE:ID; the sources are {choices}")
        return make_key(source, text)


class _Renames(Section):
    left: dict[str, Text] = Field(default_factory=dict)
    right: dict[str, Text] = Field(default_factory=dict)


class _ShortForm(Section):
    left: Table
    right: Table | None = None
    rename: _Renames = _Renames()


@dataclass(frozen=True)
class _SourceKeys:
    """All that a file says of its sources, unchecked, so that its mistakes come with the others."""

    sources: object
    short_form: dict[str, Any]
    one_to_one: object


def with_sources(keys: Mapping[str, Any]) -> dict[str, Any]:
    """A job file's keys, with all those about its sources gathered under `sources`."""
    keys, one_to_one = dict(keys), None
    short = {name: keys.pop(name) for name in (*SIDES, "rename") if name in keys}
    if short and "sources" in keys:
        name = next(iter(short))
        raise ValueError(f"`{name}` is for a job without `sources`; each source has its own keys")
    if isinstance(resolve := keys.get("resolve"), Mapping):
        keys["resolve"] = dict(resolve)
        one_to_one = keys["resolve"].pop("one_to_one", None)
    if short or "sources" in keys:
        keys["sources"] = _SourceKeys(keys.get("sources"), short, one_to_one)
    return keys


def sources_in_full(given: _SourceKeys, id_column: str) -> object:
    """What `with_sources` gathered, as each source's own keys."""
    sources = _from_short_form(given.short_form) if given.short_form else given.sources
    if not isinstance(sources, Mapping):
        return sources
    in_full = {name: _in_full(source, id_column) for name, source in sources.items()}
    return _one_to_one(in_full, given.one_to_one)


def _in_full(source: object, id_column: object) -> dict[str, Any]:
    if isinstance(source, Source) or (isinstance(source, Mapping) and "connection" not in source):
        return {"id": id_column, **dict(source)}
    return {"id": id_column, "table": source}


def _from_short_form(keys: Mapping[str, Any]) -> dict[str, Any]:
    checked = _ShortForm.model_validate(keys)
    sides = SIDES if checked.right else SIDES[:1]
    return {
        side: {
            "table": keys[side],
            "rename": getattr(checked.rename, side),
            "deduplicate": len(sides) == 1,
        }
        for side in sides
    }


def _one_to_one(sources: dict[str, dict[str, Any]], which: object) -> dict[str, dict[str, Any]]:
    """`resolve.one_to_one` as each source's `unique`. `left` is the first of the two."""
    try:
        # In a job file, `true` is text until a type says otherwise.
        which = TypeAdapter(bool | Literal["left", "right"] | None).validate_python(which)
    except ValidationError:
        raise ValueError(
            f"resolve.one_to_one: expected true, false, left or right, got {which!r}"
        ) from None
    if len(sources) != len(SIDES) and which:
        raise ValueError(f"resolve.one_to_one is for two tables, and the job has {len(sources)}")
    if len(sources) != len(SIDES) or which is None:
        return sources
    return {
        name: source | {"unique": which in (True, side)}
        for side, (name, source) in zip(SIDES, sources.items(), strict=True)
    }
