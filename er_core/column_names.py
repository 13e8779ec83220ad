"""When two spellings name one column. The sensor needs this, so it is apart from pandas."""

import re
from functools import lru_cache


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """A column's name without case, spaces, hyphens and underscores.

    >>> column_key(" First Name") == column_key("first_name")
    True
    """
    return re.sub(r"[\s_-]+", "", name).casefold()
