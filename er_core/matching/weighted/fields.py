"""How each field is read: its type, its spelling in each source, and its placeholders."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.matching.interface import Spellings
from er_core.text.folding import as_array
from er_core.text.hashing import hash_text
from er_core.text.spelling import Column, Spelling, normalise_all, spellings_of
from er_core.text.types import FieldType, canonical
from er_core.text.types.companies import legal_form_pattern
from er_core.text.types.headers import (
    header_words,
    is_called_name,
    says_birth,
    says_name,
    says_place,
)
from er_core.text.words import join

PEOPLE: tuple[FieldType, ...] = ("person_name", "given_name", "family_name")
_INTERCHANGEABLE: tuple[FieldType, ...] = ("person_name", "company", "address", "phone", "email")


class View(NamedTuple):
    """What is compared as one. A home and a work phone are: either may turn up as the other."""

    name: str
    type: FieldType
    columns: tuple[int, ...]
    """Places in `Values.compared`."""


class Values(NamedTuple):
    """Some records, as a column of text for each field."""

    worded: list[pa.Array]
    """The form that words and trigrams are taken from."""
    compared: list[pa.Array]
    """The type's own form. One more column has the whole name, where the fields have its parts."""

    def distinct(self) -> Self:
        """Each record once, however many copies it has."""
        frame = pd.DataFrame({n: pd.Series(c, dtype="str") for n, c in enumerate(self.compared)})
        return self.take(np.flatnonzero(~frame.duplicated()))

    def take(self, rows: NDArray[np.intp]) -> Self:
        return type(self)(*([column.take(rows) for column in columns] for columns in self))


@dataclass(frozen=True)
class Fields:
    """Placeholders are kept as hashes, so a saved model holds no record's text."""

    names: tuple[str, ...]
    types: tuple[FieldType, ...]
    spellings: Spellings
    placeholders: NDArray[np.uint64]

    @classmethod
    def of(
        cls,
        records: pd.DataFrame,
        types: Mapping[str, FieldType],
        placeholders: Mapping[str, Sequence[str]],
    ) -> Self:
        """For a frame that is indexed by the name of each record's source."""
        hashes = [_hashes(name, pa.array(placeholders[name], pa.string())) for name in types]
        fields = cls(tuple(types), tuple(types.values()), {}, np.unique(np.concatenate(hashes)))
        return fields.reading(records)

    def reading(self, records: pd.DataFrame) -> Self:
        """These fields, set for the way that each source writes its dates and numbers."""
        sources = {str(source): frame for source, frame in records.groupby(level=0)}
        spellings: Spellings = {source: {} for source in sources}
        for name, kind in zip(self.names, self.types, strict=True):
            if kind in ("date", "number") and sources:
                columns = [Column(frame[name]) for frame in sources.values()]
                found = spellings_of(columns, is_date=kind == "date")
                for source, spelling in zip(sources, found, strict=True):
                    spellings[source][name] = asdict(spelling)
        return self.with_spellings(spellings)

    def with_spellings(self, spellings: Spellings) -> Self:
        merged = {
            source: self.spellings.get(source, {}) | spellings.get(source, {})
            for source in sorted({*self.spellings, *spellings})
        }
        return replace(self, spellings=merged)

    def read(self, records: pd.DataFrame) -> Values:
        """The values of a frame that is indexed by source. A placeholder is read as empty."""
        values = Values([], [])
        for kind, (plain, places) in zip(self.types, self._distinct(records), strict=True):
            compared = canonical(plain, kind)
            worded = plain if kind == "text" else compared
            if kind == "company":
                worded = pc.replace_substring_regex(compared, legal_form_pattern(), "")
            values.compared.append(compared.take(places))
            values.worded.append(worded.take(places))
        if self._name_parts:
            values.compared.append(join([values.compared[n] for n in self._name_parts]))
        return values

    def _distinct(self, records: pd.DataFrame) -> list[tuple[pa.Array, NDArray[np.intp]]]:
        """Each field's distinct values in plain form, and each row's place among them."""
        source_numbers, sources = pd.factorize(records.index)
        written, spellings, counts, places = [], list[Spelling](), [], []
        for name, kind in zip(self.names, self.types, strict=True):
            column, usual = as_array(records[name]), Spelling(is_date=kind == "date")
            alike: dict[Spelling, list[int]] = {} if len(sources) else {usual: []}
            for number, source in enumerate(sources):
                known = self.spellings.get(source, {}).get(name)
                spelling = replace(Spelling(**known), is_date=usual.is_date) if known else usual
                alike.setdefault(spelling, []).append(number)
            places.append(own := np.zeros(len(column), np.intp))
            start = 0
            for numbers in alike.values():
                rows = np.isin(source_numbers, numbers) if len(alike) > 1 else slice(None)
                encoded = (column.filter(rows) if len(alike) > 1 else column).dictionary_encode()
                own[rows] = encoded.indices.to_numpy() + start
                start += len(distinct := encoded.dictionary)
                if len(self.placeholders):
                    unreal = np.isin(_hashes(name, distinct), self.placeholders)
                    distinct = pc.if_else(unreal, "", distinct)
                written.append(distinct)
            spellings += alike
            counts.append(len(alike))
        plain = iter(normalise_all(written, spellings, stray_dates=True))
        columns = [pa.concat_arrays(list(islice(plain, count))) for count in counts]
        return list(zip(columns, places, strict=True))

    @cached_property
    def _name_parts(self) -> list[int]:
        parts: tuple[FieldType, ...] = ("given_name", "family_name")
        if not all(part in self.types for part in parts):
            return []
        given = [n for n, kind in enumerate(self.types) if kind == "given_name"]
        first = min(given, key=lambda n: "middle" in header_words(self.names[n]))
        return [first, self.types.index("family_name")]

    @cached_property
    def views(self) -> list[View]:
        columns = list(zip(self.names, self.types, strict=True))
        if self._name_parts:
            columns.append(("whole name", "person_name"))
        views: dict[int | FieldType, View] = {}
        for number, (name, kind) in enumerate(columns):
            key = kind if kind in _INTERCHANGEABLE else number
            first = views.get(key, View(name, kind, ()))
            views[key] = first._replace(columns=(*first.columns, number))
        return list(views.values())

    def views_of(self, *types: FieldType) -> NDArray[np.bool_]:
        """Which views have one of these types."""
        return np.array([view.type in types for view in self.views], bool)

    @property
    def has_households(self) -> bool:
        """Whether the records are of people, with fields that those who live together share."""
        return bool(self.views_of(*PEOPLE).any() and self.contact.any())

    @cached_property
    def birthdays(self) -> NDArray[np.bool_]:
        """Which views say when a person was born."""
        return np.asarray(self.views_of("date") & [says_birth(v.name) for v in self.views])

    @cached_property
    def home(self) -> NDArray[np.bool_]:
        """Which views are an address, or a part of one."""
        return np.asarray(self.views_of("address") | [says_place(v.name) for v in self.views])

    @cached_property
    def contact(self) -> NDArray[np.bool_]:
        """Which views say how to reach someone, which may change."""
        return np.asarray(self.home | self.views_of("phone", "email"))

    @property
    def has_branches(self) -> bool:
        """Whether the records are of places, of which a chain has many under one name."""
        named = self.subject is not None and self.views[self.subject].type == "text"
        return named and bool(self.views_of("address").any())

    def sources_of(self, view: View) -> list[int]:
        """The fields that a view's columns are made of."""
        own = [column for column in view.columns if column < len(self.names)]
        return own + (self._name_parts if len(own) < len(view.columns) else [])

    @cached_property
    def subject(self) -> int | None:
        """The view with the name of the thing itself, if that isn't a person.

        Many people share a name. Two companies or products seldom do.
        """
        titled = any("title" in header_words(name) for name in self.names)
        for number, view in enumerate(self.views):
            if view.type == "text" and is_called_name(view.name) and not titled:
                return number
        for number, view in enumerate(self.views):
            if view.type == "company" and (number == 0 or says_name(view.name)) and not titled:
                return number
        return None

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        names, types = tuple(state["names"]), tuple(state["types"])
        return cls(names, types, state["spellings"], state["placeholders"])


def _hashes(field: str, values: pa.Array) -> NDArray[np.uint64]:
    return hash_text(pc.cast(values, pa.string())) ^ hash_text(pa.array([field]))
