"""Each type's compared form, and how two values in that form agree."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from er_core.field_types import FieldType
from er_core.text.types import addresses, companies, contacts, people, plain, quantities
from er_core.text.types.pairs import Integers, Levels, Pairs, levels_of
from er_core.text.words import words_of


class _Rules(NamedTuple):
    form: Callable[[pa.Array], pa.Array]
    compare: Callable[[Pairs], Levels]


_RULES: dict[FieldType, _Rules] = {
    "person_name": _Rules(people.whole_name_form, people.compare_whole_names),
    "given_name": _Rules(people.given_name_form, people.compare_given_names),
    "family_name": _Rules(people.family_name_form, people.compare_family_names),
    "name_suffix": _Rules(people.suffix_form, people.compare_suffixes),
    "company": _Rules(companies.company_form, companies.compare_companies),
    "address": _Rules(addresses.address_form, addresses.compare_addresses),
    "phone": _Rules(contacts.phone_form, contacts.compare_phones),
    "email": _Rules(contacts.email_form, contacts.compare_emails),
    "date": _Rules(quantities.date_form, quantities.compare_dates),
    "identifier": _Rules(plain.code_form, plain.compare_identifiers),
    "coordinates": _Rules(quantities.coordinates_form, quantities.compare_coordinates),
    "code": _Rules(plain.code_form, plain.compare_codes),
    "number": _Rules(quantities.number_form, quantities.compare_numbers),
    "category": _Rules(words_of, plain.compare_categories),
    "text": _Rules(words_of, plain.compare_texts),
}


def canonical(values: pa.Array, type: FieldType) -> pa.Array:
    """The compared form of values that `spelling.normalise` has read. It may be empty.

    >>> canonical(pa.array(["smith, dr. john, junior", "mr"]), "person_name").to_pylist()
    ['john smith jr', '']
    """
    encoded = _as_text(values).dictionary_encode()
    return _RULES[type].form(encoded.dictionary).take(encoded.indices)


def agreement(type: FieldType, left: pa.Array, right: pa.Array) -> Levels:
    """The `Level` of each row's two canonical values. It depends on those two alone.

    >>> left, right = pa.array(["bill", "ann", ""]), pa.array(["william", "zoe", "zoe"])
    >>> agreement("given_name", left, right).tolist()
    [4, 0, -1]
    """
    encoded = pa.concat_arrays([_as_text(left), _as_text(right)]).dictionary_encode()
    return agreement_at(type, encoded.dictionary, *np.split(encoded.indices.to_numpy(), 2))


def agreement_at(type: FieldType, values: pa.Array, left: Integers, right: Integers) -> Levels:
    """`agreement` for pairs of places in an array of distinct values."""
    return levels_of(Pairs(_as_text(values), left, right), _RULES[type].compare)


def _as_text(values: pa.Array) -> pa.Array:
    if isinstance(values, pa.ChunkedArray):
        values = values.combine_chunks()
    return values.cast(pa.string()).fill_null("")
