"""When two spellings name one column. The sensor needs this, so it is apart from pandas."""

import re
from collections.abc import Mapping
from functools import lru_cache


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """A column's name without case, spaces, hyphens and underscores.

    >>> column_key(" First Name") == column_key("first_name")
    True
    """
    return re.sub(r"[\s_-]+", "", name).casefold()


def value_of(record: Mapping[str, str], column: str) -> str:
    """A record's value in a column, which its message may have spelled in another case."""
    if column in record:
        return record[column]
    key = column_key(column)
    return next((value for name, value in record.items() if column_key(name) == key), "")
