"""Finds the columns that hold the same thing under different names in different sources."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations, product

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.text import ngrams
from er_core.text.types import FieldType, Level, agreement, canonical
from er_core.text.types.headers import header_words
from er_core.text.words import words_of
from er_core.workflows.tools.init.fields import Column, Field

_ALIKE_VALUES = 0.5
_CLEAR_LEAD = 0.05
_NAME_WEIGHT = 0.2
_MIN_LINKED_ROWS = 8
_MAX_LINKED_ROWS = 5000
_ROWS_COMPARED = 300
_AGREE_BEYOND_CHANCE = 0.25

# Any two columns of one of these types have much the same characters.
_LOOK_ALIKE = ("date", "number", "identifier", "code", "phone", "coordinates")
# Two rows that alone share such a value are likely one entity.
_LINKING = ("person_name", "company", "address", "phone", "email", "identifier", "text")
# Inference may give either of two types to the same thing, where one column's name hints at it.
_KINDRED = ({"number", "identifier", "code", "phone", "coordinates"}, {"code", "category", "text"})
_WORDS = ("person_name", "given_name", "family_name", "company", "address")
_VAGUE_WORDS = frozenset(["id", "no", "number", "num", "code", "date", "year", "of", "type"])
_SYNONYMS = (
    "birth born dob birthdate birthday dateofbirth geburtsdatum naissance nacimiento nascimento",
    "phone telephone tel telefon telefono telefone mobile cell",
    "zip zipcode postcode postal postalcode plz cep",
    "lat latitude",
    "lon lng long longitude",
)
_SAME_MEANING = {word: group.split()[0] for group in _SYNONYMS for word in group.split()}

_Link = tuple[Column, Column]
_Pair = tuple[Field, Field]
_Rows = tuple[NDArray[np.intp], NDArray[np.intp]]


def pair_fields(fields: Sequence[Field], ids: Mapping[str, str]) -> list[Field]:
    """The fields, with those merged that are clearly each other's likeliest partner.

    `ids` has the id column of each source, whose name no other column of that source can take.
    """
    fields = list(fields)
    evidence = _Evidence()
    while merges := _clear_partners(fields, evidence):
        for first, second in merges:
            columns = first.columns | second.columns
            is_an_id = any(column_key(ids.get(s, "")) == column_key(first.name) for s in columns)
            fields[fields.index(first)] = Field(second.name if is_an_id else first.name, columns)
            fields.remove(second)
    return fields


class _Evidence:
    """What is known of columns, kept from one round of pairing to the next."""

    def __init__(self) -> None:
        self.profile = cache(_profile)
        self.rows_that_share = cache(_rows_that_share)
        self.compared = cache(self._compared)

    def link(self, fields: Sequence[Field], one: str, other: str) -> _Link | None:
        """The field, as its columns in two sources, that links the most of their rows."""
        links = [
            (field.columns[one], field.columns[other])
            for field in fields
            if one in field.columns and other in field.columns and field.type in _LINKING
        ]
        return max(links, key=lambda link: len(self.rows_that_share(*link)[0]), default=None)

    def _compared(self, column: Column, type: FieldType, link: _Link, side: int) -> pa.Array:
        """A column's canonical values in the linked rows."""
        rows = self.rows_that_share(*link)[side]
        return canonical(column.normalise(column.values.take(rows)), type)


def _clear_partners(fields: Sequence[Field], evidence: _Evidence) -> list[_Pair]:
    used = [field for field in fields if not field.why_left_out]
    possible = [
        (a, b)
        for a, b in combinations(used, 2)
        if a.columns.keys().isdisjoint(b.columns) and _may_be_one_type(a.type, b.type)
    ]
    # Words go first: once paired, they link the rows by which numbers and dates are told apart.
    for look_alike in (False, True):
        chosen = [(a, b) for a, b in possible if _look_alike(a, b) == look_alike]
        rivals = _rivals(chosen)
        scores = {pair: _score(*pair, rivals[pair], used, evidence) for pair in chosen}
        merges: list[_Pair] = []
        for pair in sorted(scores, key=scores.__getitem__, reverse=True):
            best_rival = max((scores[rival] for rival in rivals[pair]), default=0)
            is_free = not any(field in merge for field in pair for merge in merges)
            if is_free and scores[pair] >= best_rival + _CLEAR_LEAD:
                merges.append(pair)
        if merges:
            return merges
    return []


def _rivals(pairs: Sequence[_Pair]) -> dict[_Pair, list[_Pair]]:
    """The pairs that each one rules out, since a field has one column in each source."""
    by_partner_source = defaultdict(list)
    for pair in pairs:
        for field, partner in (pair, pair[::-1]):
            for source in partner.columns:
                by_partner_source[field, source].append(pair)
    rivals: dict[_Pair, list[_Pair]] = {pair: [] for pair in pairs}
    for competing in by_partner_source.values():
        for pair in competing:
            rivals[pair] += [other for other in competing if other is not pair]
    return rivals


def _score(
    a: Field,
    b: Field,
    rivals: Sequence[_Pair],
    fields: Sequence[Field],
    evidence: _Evidence,
) -> float:
    """How much speaks for two fields being one, or 0 if too little does."""
    columns = list(product(a.columns.values(), b.columns.values()))
    values = max(float(evidence.profile(x) @ evidence.profile(y)) for x, y in columns)
    names = max(
        SequenceMatcher(None, column_key(x.name), column_key(y.name)).ratio() for x, y in columns
    )
    score = values + _NAME_WEIGHT * (names + (a.type == b.type))
    if a.type == "category" and _named_by_one_scheme(a, b, fields):
        return 0
    if not _look_alike(a, b):
        # Few names of people or streets recur in small tables, but their type says enough.
        by_type = a.type == b.type and a.type in (*_WORDS, "email")
        return score if values >= _ALIKE_VALUES or by_type else 0
    agreeing = _agreement_in_linked_rows(a, b, fields, evidence)
    if agreeing is not None and agreeing >= _AGREE_BEYOND_CHANCE:
        # Of two columns that agree alike, the fuller is worth more.
        return score + agreeing + min(float((field.values != "").mean()) for field in (a, b))
    # Rows may be linked by chance, so their disagreeing doesn't outweigh the columns' names.
    if _named_alike(a.name, b.name):
        return score
    alone = a.type == b.type and all(x.type != y.type for x, y in rivals)
    return (
        score
        if agreeing is None and values >= _ALIKE_VALUES and (alone or a.type in _LINKING)
        else 0
    )


def _named_alike(one: str, other: str) -> bool:
    """Whether one name has all the telling words of the other, or words that mean the same."""
    a, b = ({_SAME_MEANING.get(w, w) for w in header_words(n)} - _VAGUE_WORDS for n in (one, other))
    return bool(a and b) and (a <= b or b <= a)


def _named_by_one_scheme(a: Field, b: Field, fields: Sequence[Field]) -> bool:
    """Where both sources have a `home_country`, `birth_country` isn't `passport_country`."""
    endings = [header_words(field.name)[-1:] for field in (a, b)]
    sources = a.columns.keys() | b.columns.keys()
    return endings[0] == endings[1] and any(
        header_words(field.name)[-1:] == endings[0] and sources <= field.columns.keys()
        for field in fields
    )


def _agreement_in_linked_rows(
    a: Field, b: Field, fields: Sequence[Field], evidence: _Evidence
) -> float | None:
    """How much more often two fields agree for one entity than for two, if enough rows tell."""
    type: FieldType = a.type if a.type == b.type else "code"
    gains = []
    for (one, x), (other, y) in product(a.columns.items(), b.columns.items()):
        if (link := evidence.link(fields, one, other)) is None:
            continue
        left, right = evidence.compared(x, type, link, 0), evidence.compared(y, type, link, 1)
        filled = pc.and_(pc.not_equal(left, ""), pc.not_equal(right, ""))
        left, right = (values.filter(filled)[:_ROWS_COMPARED] for values in (left, right))
        if len(left) < _MIN_LINKED_ROWS:
            continue
        strangers = right.take(np.random.default_rng(0).permutation(len(right)))
        least = Level.PARTLY_ALIKE if type == "date" else Level.TYPO
        linked, chance = ((agreement(type, left, r) >= least).mean() for r in (right, strangers))
        gains.append(float(linked - chance))
    return max(gains, default=None)


def _look_alike(a: Field, b: Field) -> bool:
    return a.type in _LOOK_ALIKE or b.type in _LOOK_ALIKE


def _may_be_one_type(a: FieldType, b: FieldType) -> bool:
    words = (a in _WORDS and b in ("text", "category")) or (
        b in _WORDS and a in ("text", "category")
    )
    return a == b or words or any({a, b} <= kindred for kindred in _KINDRED)


def _profile(column: Column) -> NDArray[np.float32]:
    """How often each trigram occurs in a column, scaled to length 1."""
    counts = ngrams.frequencies(ngrams.ngrams(words_of(column.normalise(column.sample)), [3], 16))
    roots = np.sqrt(np.array(counts, np.float32))
    return np.asarray(roots / max(np.linalg.norm(roots), 1))


def _rows_that_share(one: Column, other: Column) -> _Rows:
    """The rows of the values that each column has exactly once."""

    def lone_values(column: Column) -> pd.Series:
        values = column.values[column.filled].str.lower()
        return values[~values.duplicated(keep=False)]

    left, right = lone_values(one), lone_values(other)
    places = np.asarray(pc.index_in(pa.array(left), pa.array(right)).fill_null(-1))
    found = np.flatnonzero(places >= 0)[:_MAX_LINKED_ROWS]
    return left.index.to_numpy()[found], right.index.to_numpy()[places[found]]
