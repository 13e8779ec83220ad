"""Works out a field's type from its values, with its name to settle what they leave open."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from er_core.field_types import FieldType
from er_core.text import dates
from er_core.text.folding import plain_characters
from er_core.text.hashing import hash_text
from er_core.text.types import companies, people
from er_core.text.types.addresses import STREET
from er_core.text.types.contacts import EMAIL
from er_core.text.types.counted import Counted
from er_core.text.types.headers import is_called_name, says_birth, says_name, suggested_type
from er_core.text.types.known_names import common_names
from er_core.text.types.pairs import Mask, fits
from er_core.text.types.placeholders import says_no_value
from er_core.text.words import words_of

_SAMPLE_SIZE = 1000
_MAX_WEIGHT = 10
_MAX_CATEGORIES = 60
_MOST = 0.7

_NUMBER = r"^[\p{Sc}+-]? ?\d+(?:[.,]\d+)* ?[\p{Sc}%]?$|^-?\d(?:\.\d+)?e[+-]\d+$"
_YEAR = r"^(?:1[5-9]|20)\d\d(?:\.0)?$"
_COMPACT_DATE = r"^(?:1[89]|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d$"
_TIMESTAMP = r"^\d{4}-\d\d-\d\d[t ]\d\d:\d\d"
_PHONE = r"^[+(]*\d(?:[ ()./-]*\d){6,14}(?: ?(?:x|ext)\.? ?\d+)?$"
_SURELY_PHONE = r"^\+\d|^\(\d+\)|^(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}(?:$| ?[xe])|^0\d{1,4}[ /]\d"
_DEGREES = r"-?(?:1[0-7]\d|\d\d?)"
_POINT = rf"^(?:point ?)?[(\[]?{_DEGREES}\.\d{{3,}}[,; ]+{_DEGREES}\.\d{{3,}}[)\]]?$"
_CODE = r"^[a-z\d][a-z\d./_#-]*(?: [a-z\d./-]{1,4}){0,3}$"
_NAME = r"^[\pL\pM][\pL\pM.,' -]*$"


class _Sample:
    """Some of a column's values, chosen by their content so that the order of rows is no matter."""

    def __init__(self, column: Counted) -> None:
        distinct, counts = column.distinct, column.counts
        self.distinct, self.filled = len(distinct), int(counts.sum())
        if len(distinct) > _SAMPLE_SIZE:
            chosen = np.argpartition(hash_text(distinct), _SAMPLE_SIZE)[:_SAMPLE_SIZE]
            distinct, counts = distinct.take(chosen), counts[chosen]
        text = pc.utf8_trim_whitespace(plain_characters(pd.Series(distinct, dtype="str")))
        real = ~says_no_value(text)
        self.text = text.filter(real)
        # A common value says more than a typo, but one value mustn't decide alone.
        self._weights = np.minimum(counts[real], _MAX_WEIGHT)

    def share(self, holds: str | Mask) -> float:
        """The share of the values that fit a regular expression, or of which something holds."""
        mask = fits(self.text, holds) if isinstance(holds, str) else holds
        return float(np.average(mask, weights=self._weights))

    def mostly(self, holds: str | Mask) -> bool:
        return self.share(holds) >= _MOST

    @property
    def is_varied(self) -> bool:
        """Whether values repeat no more than an entity's own would, over its records."""
        return float(self._weights.mean()) < _MAX_WEIGHT / 2

    @property
    def has_few_values(self) -> bool:
        return self.distinct <= min(_MAX_CATEGORIES, self.filled / 4)


def infer_type(name: str, column: Counted, beside: Iterable[str] = ()) -> FieldType:
    """The type of a column that lies `beside` columns of other names.

    >>> infer_type("contact", Counted(pd.Series(["ann@example.org", "n/a", "bo@example.org"])))
    'email'
    """
    sample, hint = _Sample(column), suggested_type(name)
    if hint is None and is_called_name(name) and any(map(says_birth, beside)):
        hint = "person_name"  # Whether or not the lists of names know its language.
    if not len(sample.text):
        return hint or "text"
    return (
        _by_unmistakable_form(sample, hint)
        or _by_digits(sample, hint)
        or _by_words(sample, hint, says_name(name))
    )


def _by_unmistakable_form(sample: _Sample, hint: FieldType | None) -> FieldType | None:
    if sample.mostly(EMAIL) and not sample.mostly(r"(?:\S+\s+){5}"):
        return "email"
    if sample.mostly(_POINT):
        return "coordinates"
    if sample.mostly(fits(people.suffix_form(sample.text), f"^{people.GENERATION}$")):
        return "name_suffix" if hint == "name_suffix" or sample.share("^[js]") else "category"
    written = [not text.isdigit() and dates.parse(text) for text in sample.text.to_pylist()]
    is_date = np.array([bool(date and date.is_plausible) for date in written])
    is_date |= fits(sample.text, f"{_TIMESTAMP}|{_COMPACT_DATE}")
    if hint == "date":
        is_date |= fits(sample.text, rf"{_YEAR}|{dates.DIGITS_ONLY}|^\d{{4}}-\d\d$|^'?\d\d$")
    elif hint is None and sample.share(_YEAR) > 0.95:
        return "date"
    return "date" if sample.share(is_date) > (0.5 if hint == "date" else _MOST) else None


def _by_digits(sample: _Sample, hint: FieldType | None) -> FieldType | None:
    if sample.share(r"\d") < 0.5:
        return None
    if hint == "phone" and sample.share(r"(?:\d\D*){6}") >= 0.5:
        return "phone"
    if hint == "coordinates" and sample.mostly(rf"^{_DEGREES}(?:[.,]\d+)?[° ]*[nsew]?$"):
        return "coordinates"
    if hint in ("identifier", "code") and sample.share(r"(?:\S+\s+){5}") < 0.5:
        return hint if sample.is_varied else "code"
    if hint != "number" and sample.mostly(_PHONE) and sample.share(_SURELY_PHONE) >= 0.5:
        return "phone"
    if sample.mostly(_NUMBER):
        lengths = pc.utf8_length(sample.text).to_numpy()
        width = int(np.median(lengths))
        # Quantities vary in their number of digits, and labels don't.
        if (
            hint == "number"
            or width < 4
            or sample.share(fits(sample.text, r"^\d+$") & (lengths == width)) < 0.9
        ):
            return "number"
        return "identifier" if width >= 7 and sample.is_varied else "code"
    if hint in (None, "category") and sample.mostly(fits(sample.text, _CODE)):
        if sample.has_few_values:
            return "category"
        if not sample.mostly(r"[a-z]{4} | [a-z]{4}|^\d+ ?[a-z]+ \d+ ?[a-z]+$"):
            long = sample.mostly(r"(?:\d\D*){7}")
            return "identifier" if long and sample.is_varied else "code"
    return None


def _by_words(sample: _Sample, hint: FieldType | None, called_name: bool) -> FieldType:
    if sample.share(r"(?:\S+\s+){14}") >= 0.5:
        return "text"
    like_names = sample.mostly(_NAME)
    if hint in ("given_name", "family_name", "person_name") and like_names:
        return hint
    if hint in ("company", "address", "category", "name_suffix"):
        return hint
    if hint is None:
        if sample.share(_has_legal_form(sample.text)) >= (0.15 if called_name else 0.3):
            return "company"
        if sample.share(fits(words_of(sample.text), STREET) & fits(sample.text, r"\d")) >= 0.5:
            return "address"
        if like_names and (type := _kind_of_personal_name(sample, called_name)):
            return type
    return "category" if sample.has_few_values and not called_name else "text"


def _has_legal_form(text: pa.Array) -> Mask:
    return fits(companies.company_form(text), companies.legal_form_pattern())


def _kind_of_personal_name(sample: _Sample, called_name: bool) -> FieldType | None:
    if sample.has_few_values and not called_name:
        return None
    given, family = common_names("first"), common_names("last")
    names = people.whole_name_form(sample.text).to_pylist()

    def is_whole_name(name: str) -> bool:
        words = name.split()
        if len(words) == 1 and not name.isascii():  # written without spaces, family name first
            return len(name) <= 5 and (name[:1] in family or name[:2] in family)
        if not 2 <= len(words) <= 5:
            return False
        # The given name may follow a family name or a title.
        return words[0] in given or not (
            given.isdisjoint(words) or family.isdisjoint([words[0], words[-1]])
        )

    shares: dict[FieldType, float] = {
        "person_name": sample.share(np.array([is_whole_name(name) for name in names])),
        "given_name": sample.share(np.array([name in given for name in names])),
        "family_name": sample.share(np.array([name in family for name in names])),
    }
    likeliest = max(shares, key=shares.__getitem__)
    return likeliest if shares[likeliest] >= (0.4 if called_name else 0.6) else None
