"""The kinds of value that a field may hold, named as a job's `types:` names them."""

from typing import Literal, get_args

FieldType = Literal[
    "person_name",
    "given_name",
    "family_name",
    "name_suffix",
    "company",
    "address",
    "phone",
    "email",
    "date",
    "identifier",
    "coordinates",
    "code",
    "number",
    "category",
    "text",
]
FIELD_TYPES: tuple[FieldType, ...] = get_args(FieldType)
