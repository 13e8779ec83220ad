"""Numbers in one spelling: no thousands separators, a decimal point, and no zeros at the end."""

import re
from decimal import Decimal

LONE_NUMBER = r"^[^\d]{0,4}\d+(?:[., ']\d+)*[^\d]{0,4}$"
"""A value that is one number, with or without a sign, a currency or a unit."""
SHOWS_DECIMAL_COMMA = r",(?:\d\d?|\d{4,})\D*$|(?:^|\D)(?:0|\d{4,}|\d+[. ']\d{3}),\d+\D*$"
SHOWS_DECIMAL_POINT = (
    r"\.(?:\d\d?|\d{4,})\D*$|(?:^|\D)(?:0|\d{4,}|\d+[, ']\d{3})\.\d+\D*$|,\d+,\d{3}"
)
ONLY_THE_COMMA_CHANGES = r"^(?:0|[1-9]\d*),\d\d?$"
"""With the next two, it lets Arrow spare `respell` most of a column's values."""
MAY_CHANGE = r"\d,\d|\d\.\d*0\b|\d[ ']\d{3}\.\d|\de[+-]\d"
MAY_CHANGE_WITH_DECIMAL_COMMA = rf"{MAY_CHANGE}|\d[. ']\d{{3}}"

_LONE_NUMBER = re.compile(LONE_NUMBER, re.ASCII)
# As spreadsheets and Python write it, with a sign and two digits, so that the part "1e5" stays.
_EXPONENT_FORM = re.compile(r"-?\d([.,]\d+)?e[+-]\d\d", re.ASCII)
_SPACED = re.compile(r"\D{0,4}\d{1,3}(?:[ ']\d{3})+(?P<decimals>[.,]\d+)?\D{0,4}", re.ASCII)
_SPACE_IN_NUMBER = re.compile(r"(?<=\d)[ '](?=\d)", re.ASCII)
_DIGITS_AND_SEPARATORS = re.compile(r"(?<!\d)(\d+(?:[.,]\d+)+)(?=(\w)?)", re.ASCII)

# Each has the whole part and the decimals. The first that fits a run of digits reads it.
_COMMAS_FOR_THOUSANDS = r"([1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+)(?:\.(\d+))?"  # also 12,34,567
_POINT = r"(0|[1-9]\d*)\.(\d+)"
_USUAL_FORMS = (
    _POINT,
    _COMMAS_FOR_THOUSANDS,
    r"([1-9]\d{0,2}(?:\.\d{3})+),(\d+)",
    r"(\d+),(\d{1,3})",
)
_DECIMAL_COMMA_FORMS = (r"(\d+),(\d+)", r"([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?", *_USUAL_FORMS[:2])
_FORMS = {
    decimal_comma: [re.compile(form) for form in forms]
    for decimal_comma, forms in ((False, _USUAL_FORMS), (True, _DECIMAL_COMMA_FORMS))
}
_MAX_DECIMALS_IN_TEXT = 3


def respell(value: str, *, decimal_comma: bool = False) -> str:
    """A lower-case value with its numbers in one spelling. Digits that are no number stay.

    >>> respell("1,234.50 or 1.234,50, call 415.555.1000")
    '1234.5 or 1234.5, call 415.555.1000'
    >>> respell("1,234"), respell("1,234", decimal_comma=True)
    ('1234', '1.234')
    """
    if _EXPONENT_FORM.fullmatch(value):
        value, decimal_comma = f"{Decimal(value.replace(',', '.')):f}", False
    elif (spaced := _SPACED.fullmatch(value)) and (spaced["decimals"] or decimal_comma):
        value = _SPACE_IN_NUMBER.sub("", value)

    def number(run: re.Match[str]) -> str:
        for form in _FORMS[decimal_comma]:
            if found := form.fullmatch(run[1]):
                whole, decimals = found[1].replace(",", "").replace(".", ""), found[2] or ""
                # The zeros belong to a code in 2.0ghz, (415) 555.1000 and doi:10.1000/182.
                short = len(decimals) <= _MAX_DECIMALS_IN_TEXT
                if not run[2] and (short or _LONE_NUMBER.match(value)):
                    decimals = decimals.rstrip("0")
                return f"{whole}.{decimals}" if decimals else whole
        return run[1]

    return _DIGITS_AND_SEPARATORS.sub(number, value)
