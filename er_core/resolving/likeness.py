"""Values that are unlike, as a typo or another spelling is not, and what follows from them."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from rapidfuzz import fuzz, process, utils

from er_core.field_types import FieldType
from er_core.records.tables import split_keys
from er_core.records.values import select_fields
from er_core.resolving.golden import Column
from er_core.text.characters import plain_text
from er_core.text.spelling import Spelling, normalise
from er_core.text.types import Level, agreement, agreement_at, canonical
from er_core.text.types.headers import header_words, says_name
from er_core.text.types.pairs import Levels, Mask

_NAMES = ("person_name", "company")
_PARTS_OF_NAMES = ("given_name", "family_name")
_LASTING = ("date", "identifier")
_LEAST_ALIKE_NAMES = 60
"""Out of 100. Names that reach it share about half of their letters, in whatever field."""


def conflicts(
    records: pd.DataFrame, entity_ids: pd.Series, columns: Mapping[str, Column]
) -> dict[str, list[str]]:
    """For each entity that has any, the fields in which a record is unlike the first with a value.

    >>> towns = pd.DataFrame({"town": ["Leeds", "LEEDS", "York", "Bath"]}, list("abcd"))
    >>> conflicts(towns, pd.Series(["e1", "e1", "e2", "e2"]), {"town": Column("text")})
    {'e2': ['town']}
    """
    entity, names = pd.factorize(entity_ids)
    shared = np.flatnonzero(np.bincount(entity)[entity] > 1)
    shared = shared[records.index.take(shared).argsort()]
    shared = shared[np.argsort(entity[shared], kind="stable")]
    records, entity = select_fields(records.take(shared), list(columns)), entity[shared]
    found: dict[str, list[str]] = {}
    for name, column in columns.items():
        values = records[name]
        rows = np.flatnonzero(values.array != "")
        written = pd.factorize(values)[0][rows]
        differing = entity[rows][written != written[_first_of(entity[rows])]]
        if not len(rows := rows[np.isin(entity[rows], differing)]):
            continue
        forms = _compared_forms(values.take(rows), column)
        real = np.flatnonzero(pc.not_equal(forms, ""))
        own = entity[rows[real]]
        levels = agreement_at(column.type, forms, real[_first_of(own)], real)
        for entity_id in names.take(np.unique(own[_are_unlike(levels)])):
            found.setdefault(entity_id, []).append(name)
    return found


def became_other_things(
    then: pd.DataFrame, now: pd.DataFrame, columns: Mapping[str, Column]
) -> Mask:
    """Which records, indexed by key, no longer describe what they did.

    That is so if a record has another name, or if most of its values are others. Someone who moves
    changes most values too, so a record that keeps its name, dates and identifiers is spared.
    """
    types = {name: column.type for name, column in columns.items()}
    levels = pd.DataFrame(
        {
            name: agreement(types[name], *(_compared_forms(v[name], column) for v in (then, now)))
            for name, column in columns.items()
        },
        index=range(len(now)),
    )
    compared, unlike = levels != Level.MISSING, levels.apply(_are_unlike)
    naming = _name_fields(types)
    lasting = [name for name in columns if types[name] in _LASTING]
    names = ([plain_text(" ".join(row)) for row in v[naming].to_numpy()] for v in (then, now))
    alike = process.cpdist(*names, scorer=fuzz.token_set_ratio, processor=utils.default_process)
    # The words may merely have changed fields.
    changed = unlike[naming].any(axis=1) & (alike < 100)
    renamed = changed & (
        (levels[naming] == Level.CONTRADICTING).any(axis=1)
        | ((unlike == compared)[naming].all(axis=1) & (alike < _LEAST_ALIKE_NAMES))
    )
    spared = compared[naming].any(axis=1) & ~changed & ~unlike[lasting].any(axis=1)
    mostly_others = 2 * unlike.sum(axis=1) > compared.sum(axis=1)
    return np.asarray(renamed | (mostly_others & ~spared), bool)


def _name_fields(types: Mapping[str, FieldType]) -> list[str]:
    """The field with the record's own name, and not an employer's, or those with its parts.

    It is the first that is called a name or a title, or else the first that holds names.
    """
    names = [field for field, kind in types.items() if kind in (*_NAMES, *_PARTS_OF_NAMES)]
    called = [
        field
        for field, kind in types.items()
        if (says_name(field) or "title" in header_words(field))
        and (field in names or kind == "text")
    ]
    parts = [field for field in names if types[field] in _PARTS_OF_NAMES]
    first = (called or names)[:1]
    return parts if set(first) & set(parts) else first


def _are_unlike(levels: Levels) -> Mask:
    return np.isin(levels, [Level.CONTRADICTING, Level.DIFFERENT])


def _first_of(groups: np.ndarray) -> np.ndarray:
    """For each place in a sorted array, the first that has its value."""
    return np.searchsorted(groups, groups)


def _compared_forms(values: pd.Series, column: Column) -> pa.Array:
    """Values, indexed by key, as their type compares them. Placeholders become empty."""
    usual = Spelling(is_date=column.type == "date")
    codes, distinct = pd.factorize(values)
    text = normalise(pd.Series(distinct), usual).take(codes)
    for source, spelling in column.spellings.items():
        own = np.asarray(split_keys(values.index)[0] == source)
        text = pc.replace_with_mask(text, own, normalise(values[own], spelling))
    real = column.are_values(pa.array(distinct))[codes]
    return pc.if_else(real, canonical(text, column.type), "")
