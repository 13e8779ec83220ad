"""Joins columns where some rows or sources split what others keep in one."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.records.combining import with_combined_columns
from er_core.text.folding import fold
from er_core.text.types.headers import header_words
from er_core.text.words import words_of
from er_core.workflows.tools.init.fields import Column, Field

_RARELY = 0.2
_MAX_WORDS = 14
_MORE_OFTEN = 0.4
_NEW_NAMES = {"person_name": "full_name", "address": "full_address"}

_Parts = dict[str, list[Field]]
"""For each source, the fields whose columns it joins."""


def combine_columns(fields: Sequence[Field]) -> list[Field]:
    """The fields, with combined columns where those make the sources comparable."""
    fields = list(fields)
    for type in _NEW_NAMES:
        if wholes := [f for f in fields if not f.why_left_out and f.type == type]:
            whole = max(wholes, key=lambda field: (len(field.columns), -wholes.index(field)))
            others = [[field] for field in wholes if field is not whole]
            if type == "person_name" and (name := _parts_of_a_name(fields)):
                others.insert(0, name)
            _combine(fields, whole, _in_its_place(whole, others))
    for whole in list(fields):
        if not whole.why_left_out and whole.type in ("address", "text"):
            _combine(fields, whole, _pieces(whole, fields))
    return fields


def _parts_of_a_name(fields: Sequence[Field]) -> list[Field]:
    """Given, middle and family names and a suffix, in that order."""
    used = [field for field in fields if not field.why_left_out]
    given = [field for field in used if field.type == "given_name"]
    middle = [field for field in given if "middle" in field.name.casefold()]
    first = [field for field in given if field not in middle][:1]
    family = [field for field in used if field.type == "family_name"]
    if not first or not family:
        return []

    def unnumbered(field: Field) -> list[str]:
        return [word for word in header_words(field.name) if not word.isdigit()]

    family = [field for field in family if unnumbered(field) == unnumbered(family[0])]
    return [*first, *middle[:1], *family, *[f for f in used if f.type == "name_suffix"][:1]]


def _in_its_place(whole: Field, alternatives: Sequence[Sequence[Field]]) -> _Parts:
    """In each source, the alternatives that are filled where `whole` isn't, and rarely with it."""
    parts: _Parts = {source: [whole] for source in whole.columns}
    for alternative in alternatives:
        found = {}
        for source in dict.fromkeys(source for field in alternative for source in field.columns):
            own = [field for field in alternative if source in field.columns]
            filled, taken = _filled(own, source), _filled(parts.get(source, []), source)
            if np.any(filled) and np.sum(filled & taken) <= _RARELY * min(
                np.sum(filled), np.sum(taken)
            ):
                found[source] = [*parts.get(source, []), *own]
            elif len(alternative) == 1 and np.any(filled):
                break  # beside the whole in one source, so another thing in all
        else:
            parts |= found
    return parts


def _filled(fields: Sequence[Field], source: str) -> NDArray[np.bool_]:
    return np.asarray(np.any([field.columns[source].filled for field in fields], axis=0))


def _pieces(whole: Field, fields: Sequence[Field]) -> _Parts:
    """Columns whose words another source has inside `whole`, as a town's are in an address."""
    parts: _Parts = {source: [whole] for source in whole.columns}
    spare = [f for f in fields if not f.why_left_out and whole.columns.keys() - f.columns.keys()]
    if not spare:
        return parts
    words = cache(_words)
    length = {source: _mean_words(words(column)) for source, column in whole.columns.items()}
    joined_in = max(length, key=length.__getitem__)
    if length[joined_in] > _MAX_WORDS:
        return parts
    joined = whole.columns[joined_in]
    spare = [field for field in spare if joined_in not in field.columns]
    for source in dict.fromkeys(source for field in spare for source in field.columns):
        own = whole.columns.get(source)
        places = {whole: _place(words(joined), words(own))} if own else {}
        for field in spare:
            if column := field.columns.get(source):
                # Few postcodes are in both tables, but their pattern of digits is.
                piece, inside = (
                    words(column, field.type == "code"),
                    words(joined, field.type == "code"),
                )
                already = _share_with(words(own, field.type == "code"), piece) if own else 0
                if _share_with(inside, piece) - already >= _MORE_OFTEN:
                    places[field] = _place(inside, piece)
        together = sum(_mean_words(words(field.columns[source])) for field in places)
        if len(places) > 1 and 0.7 <= together / length[joined_in] <= 1.3:
            parts[source] = sorted(places, key=places.__getitem__)
    return parts


def _words(column: Column, as_patterns: bool = False) -> list[list[str]]:
    values = words_of(fold(column.sample)).to_pylist()
    return [(re.sub(r"\d", "9", value) if as_patterns else value).split() for value in values]


def _mean_words(values: Sequence[Sequence[str]]) -> float:
    return sum(map(len, values)) / max(len(values), 1)


def _share_with(values: Sequence[Sequence[str]], piece: Sequence[Sequence[str]]) -> float:
    """The share of `values` that have one of the piece's words."""
    known = {word for value in piece for word in value}
    return sum(not known.isdisjoint(value) for value in values) / max(len(values), 1)


def _place(values: Sequence[Sequence[str]], piece: Sequence[Sequence[str]]) -> float:
    """Where in `values` the piece's words usually stand, from 0 for the start to 1."""
    known = {word for value in piece for word in value}
    places = [n / len(value) for value in values for n, word in enumerate(value) if word in known]
    return float(np.median(places)) if places else 0


def _combine(fields: list[Field], whole: Field, parts: Mapping[str, Sequence[Field]]) -> None:
    """Put in `whole`'s place a field that each source joins from its parts."""
    changed = [source for source, own in parts.items() if list(own) != [whole]]
    if not changed:
        return
    name, place = whole.name, fields.index(whole)
    # A combined column needs a name that its table doesn't have.
    if renamed := any(source in whole.columns for source in changed):
        name = _NEW_NAMES.get(whole.type, f"full_{whole.name}")
        while any(field.is_called(name) for field in fields):
            name += "_2"
    combined = Field(name)
    for source, own in parts.items():
        if source in changed or renamed:
            combined.columns[source] = _joined(name, source, own)
        else:
            combined.columns[source] = whole.columns[source]
    for part in {part for own in parts.values() for part in own}:
        if part.type == whole.type:
            part.why_left_out = f"part of {name}"
    fields[place : place + 1] = [combined, whole] if renamed else [combined]
    if renamed:
        whole.columns = {source: c for source, c in whole.columns.items() if not c.parts}
        if not whole.columns:
            fields.remove(whole)


def _joined(name: str, source: str, fields: Sequence[Field]) -> Column:
    """`combine` takes plain columns only, so a part that is itself combined gives its own parts."""
    parts = tuple(dict.fromkeys(p for f in fields for p in f.columns[source].parts or [f]))
    frame = pd.DataFrame({part.name: part.columns[source].values for part in parts})
    return Column(name, with_combined_columns(frame, {name: list(frame)}, source)[name], parts)
