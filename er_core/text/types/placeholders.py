"""Values that were typed in because something had to be, and that stand for "no value"."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from er_core.field_types import FieldType
from er_core.text.folding import plain_characters, replace
from er_core.text.spelling import Spelling, normalise
from er_core.text.types.comparing import canonical
from er_core.text.types.counted import Counted
from er_core.text.types.pairs import Integers, Mask, fits

_MAX_CHARACTERS = 40
_NO_VALUE = (
    "unknown|unk|n/a|n\\.a|na|nan|nat|nil|null|none|missing|undefined|unspecified|blank|empty"
    "|not (?:available|applicable|known|given|provided|specified|stated|set)|no (?:data|value|name)"
    "|tbd|tba|test|dummy|asdf|x{3,}|unbekannt|keine angabe|k\\.a|inconnue?|non renseigne"
    "|desconocid[oa]|sin datos|desconhecido|sconosciuto|onbekend|неизвестно|нет данных"
    "|不 +明|未 +知|غير معروف"
)
_NOBODY = "(?:john|jane) doe|test (?:test|user)|unknown unknown|anonymous|fnu|lnu|nmn"
_NO_MAILBOX = "no|noemail|no[._-]?e?mail|no[._-]?reply|donotreply|nobody|noone|x+"
_FILLER_DIGITS = "|".join([*(f"{digit}{{7,}}" for digit in range(10)), "0?1234567(?:8|89|890)?"])
# Each fits the type's canonical form.
_DUMMIES: dict[FieldType, str] = {
    "person_name": f"^(?:{_NOBODY})$",
    "given_name": f"^(?:{_NOBODY})$",
    "family_name": f"^(?:{_NOBODY})$",
    "address": "^(?:no (?:fixed )?(?:address|abode)|homeless|same|same as above)$",
    "phone": rf"^(?:\+\d\d?|[01])?(?:{_FILLER_DIGITS}|9876543210)$|^0+$|^\d$",
    "email": f"^(?:{_NO_VALUE}|{_NO_MAILBOX})(?:@|$)",
    "identifier": f"^(?:{_FILLER_DIGITS}|0+)$",
    "code": "^(?:0{4,}|9{5,})$",
    "coordinates": r"^-?0(?:\.0+)?(?: -?0(?:\.0+)?)?$",
    "date": r"^(?:000[01]|9999|2999)\b|^0+(?:[/. -]0+){2}|^0$",
}
# Where calendars in software begin or end. Each is also a real day.
_EPOCHS = (
    "1753-01-01",
    "1800-01-01",
    "1899-12-30",
    "1899-12-31",
    "1900-01-01",
    "1901-01-01",
    "2099-12-31",
)
_RECENT_EPOCHS = ("1969-12-31", "1970-01-01")
_ALSO_REAL = "^(?:na|nan|nat|nil|blank)$"
_PEOPLE = ("person_name", "given_name", "family_name")
_ONE_ENTITYS_OWN = ("phone", "email", "identifier", "date")
_FAR_TOO_MANY = 20


def says_no_value(folded: pa.Array) -> Mask:
    """Which values are a word such as "unknown", or punctuation alone."""
    return fits(folded, rf"^[\s(\[<#\\]*(?:{_NO_VALUE})[\s)\]>.!?]*$|^[\s.?_*/-]*$|^\\n$")


def find_placeholders(
    column: Counted, type: FieldType, *, names: pd.Series | None = None, shared: bool = False
) -> list[str]:
    """A column's values that stand for "no value", as the table spells them, commonest first.

    A phone, e-mail, identifier or date that is far more frequent than the others is one, unless
    its records mostly have one name: `names`, if given, is the column that says who each is. Nor is
    it in a column whose values are meant to be `shared`.

    >>> phones = pd.Series(["415-555-0132", "000-000-0000", "N/A", "N/A"])
    >>> find_placeholders(Counted(phones), "phone")
    ['N/A', '000-000-0000']
    """
    short = np.asarray(pc.utf8_length(column.distinct)) <= _MAX_CHARACTERS
    distinct, counts = column.distinct.filter(short), column.counts[short]
    if not len(distinct):
        return []
    written = pd.Series(distinct, dtype="str")
    folded = plain_characters(written)
    found = says_no_value(folded) & ~_are_real_after_all(distinct, folded, type)
    if type == "date":
        folded = normalise(written, Spelling(is_date=True, day_first=True))
        found |= _are_epochs(canonical(folded, type), counts)
    if type in _DUMMIES:
        found |= fits(canonical(folded, type), _DUMMIES[type])
    if type in _ONE_ENTITYS_OWN and not shared:
        for place in np.flatnonzero(_far_too_frequent(counts, ~found)):
            found[place] = names is None or not _mostly_one(
                names[np.asarray(column.values.astype("str") == written[place], bool)]
            )
    return [value for _, value in sorted(zip(-counts[found], written[found], strict=True))]


def look_like_placeholders(values: pd.Series, type: FieldType) -> Mask:
    """Which values would be placeholders in most columns of this type, each judged by itself."""
    found = np.array(values.str.len() <= _MAX_CHARACTERS)
    written = values[found]
    folded = plain_characters(written)
    looks = says_no_value(folded)
    if type == "date":
        folded = normalise(written, Spelling(is_date=True, day_first=True))
        looks = looks | fits(folded, f"^(?:{'|'.join(_EPOCHS)})")
    if type in _DUMMIES:
        looks = looks | fits(canonical(folded, type), _DUMMIES[type])
    found[found] = looks
    return found


def _are_real_after_all(written: pa.Array, folded: pa.Array, type: FieldType) -> Mask:
    """Na and Nan are names, and NA is Namibia, where they are written like the column's others."""
    if type in _PEOPLE:
        cases = (pc.utf8_is_title, pc.utf8_is_upper, pc.utf8_is_lower)
        usual = max((np.asarray(case(written), bool) for case in cases), key=np.sum)
        return np.asarray(fits(folded, _ALSO_REAL) & usual)
    two_capitals = fits(written, "^[A-Z]{2}$")
    return two_capitals & bool(two_capitals.sum() > max(len(written) / 2, 2))


def _are_epochs(days: pa.Array, counts: Integers) -> Mask:
    """An epoch is a placeholder if it is much commoner than any day of the years around it."""
    found = np.zeros(len(days), bool)
    years = pc.utf8_slice_codeunits(days, 0, 4)
    is_epoch = fits(days, f"^(?:{'|'.join(_EPOCHS + _RECENT_EPOCHS)})")
    for epoch in {day[:10] for day in days.filter(is_epoch).to_pylist()}:
        nearby = pa.array([str(int(epoch[:4]) + step) for step in range(-5, 6)])
        around = counts[np.asarray(pc.is_in(years, nearby), bool) & ~is_epoch]
        spellings = fits(days, f"^{epoch}")
        usual = around.max(initial=1 if epoch in _RECENT_EPOCHS else 0)
        found |= spellings & (counts[spellings].sum() > 4 * usual)
    return found


def _far_too_frequent(counts: Integers, among: Mask) -> Mask:
    """Measured against the tenth commonest value, so that placeholders can't hide each other."""
    if among.sum() < 2 * _FAR_TOO_MANY:
        return np.zeros(len(counts), bool)
    tenth = int(np.sort(counts[among])[-10])
    return among & (counts >= max(_FAR_TOO_MANY, 12 * tenth))


def _mostly_one(names: pd.Series) -> bool:
    plain = pd.Series(replace(plain_characters(names), r"[\s.,]+", ""), dtype="str")
    return bool(Counted(plain).counts.max(initial=0) > len(names) / 3)
