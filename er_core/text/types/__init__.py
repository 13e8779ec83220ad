"""Typed values: what a field holds, which of its values mean "none", and how two values agree.

`infer_type` and `find_placeholders` take a `Counted` column. `canonical` takes what
`spelling.normalise` makes of it, and `agreement` takes what `canonical` returns.
"""

from er_core.field_types import FIELD_TYPES, FieldType
from er_core.text.types.comparing import agreement, agreement_at, canonical
from er_core.text.types.counted import Counted
from er_core.text.types.inference import infer_type
from er_core.text.types.pairs import Level
from er_core.text.types.placeholders import find_placeholders

__all__ = [
    "FIELD_TYPES",
    "Counted",
    "FieldType",
    "Level",
    "agreement",
    "agreement_at",
    "canonical",
    "find_placeholders",
    "infer_type",
]
