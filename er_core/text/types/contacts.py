"""Phone numbers and e-mail addresses."""

import pyarrow as pa
import pyarrow.compute as pc

from er_core.text.folding import changed_where, replace
from er_core.text.types.letters import AT_END
from er_core.text.types.pairs import Level, Levels, Pairs, digits_of, first_that_holds, fits

EMAIL = r"[^\s<>(),;:@\"]+@[^\s<>(),;:@\"]+"

_LOCAL_DIGITS = 7
_NATIONAL_DIGITS = 10


def phone_form(text: pa.Array) -> pa.Array:
    """Digits, after a plus if the number names its country, and without an extension.

    >>> phone_form(pa.array(["0044 (0)20 7946 0018", "(415) 555-0132 ext. 4"])).to_pylist()
    ['+442079460018', '4155550132']
    """
    text = replace(text, r"(\d)[ ,;]*(?:x|ext\w*\.?|#)[ :=]*\d{1,6}\s*$", r"\1")
    text = replace(replace(text, r"^[^\d+]*(?:\+|00([1-9]))", r"+\1"), r"(.)\+", r"\1")
    text = replace(text, r"[^\d+]+|^\+\D*$", "")
    # Parsing is slow, and changes only numbers that have a zero after the country's code.
    return changed_where(text, fits(text, r"^\+[2-689]\d\d?0"), _without_trunk_prefix)


def compare_phones(pairs: Pairs) -> Levels:
    """A number is equivalent to itself without the country's code, or the area's."""
    bare = pairs.over(pc.utf8_ltrim(pairs.values, "+0"))
    not_both_abroad = ~pairs.both(fits(pairs.values, r"^\+"))
    same_end = pairs.same(pc.utf8_slice_codeunits(bare.values, -_LOCAL_DIGITS))
    same_national = pairs.same(pc.utf8_slice_codeunits(bare.values, -_NATIONAL_DIGITS))
    return first_that_holds(
        (Level.EQUIVALENT, not_both_abroad & (same_national | (same_end & bare.inside(AT_END)))),
        (Level.TYPO, (bare.edits(1) == 1) & (bare.longer >= _LOCAL_DIGITS)),
        (Level.PARTLY_ALIKE, same_end),
    )


def email_form(text: pa.Array) -> pa.Array:
    """The address itself, without a display name or `mailto:`."""
    return pc.utf8_trim(replace(text, rf"(?s)^.*?({EMAIL}).*$", r"\1"), " \t\r\n.'")


def compare_emails(pairs: Pairs) -> Levels:
    """Another first letter or number is no typo: jsmith1, jsmith2 and asmith1 are three people."""
    mailbox = replace(replace(pairs.values, r"\+[^@]*@|@", "@"), r"[._-]", "")
    user = replace(mailbox, "@.*", "")
    one_edit = pairs.edits(1) == 1
    same_start = pairs.same(pc.utf8_slice_codeunits(user, 0, 1))
    return first_that_holds(
        (Level.EQUIVALENT, pairs.same(mailbox)),
        (Level.TYPO, one_edit & same_start & pairs.same(digits_of(user))),
        (Level.PARTLY_ALIKE, one_edit | pairs.same(user)),
    )


def _without_trunk_prefix(number: str) -> str:
    """Most countries drop the zero after their code. Some, such as Italy, keep it."""
    import phonenumbers

    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return number
    return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
