"""Ids for records that have none, and ids that another program respelled."""

import hashlib
from collections.abc import Collection, Sequence

import pandas as pd

from er_core.column_names import column_key

# Three zeros could be thousands.
_ZERO_FRACTION = r"^([^:]*:-?\d+)[.,](?:00?|0{4,})$"


def content_ids(records: pd.DataFrame, fields: Sequence[str]) -> pd.Index:
    """An id for each row: a hash of its fields, whatever the order of the rows and columns.

    Rows that agree on every field get `-2`, `-3` and so on, in the order of their other values.
    """
    content = pd.Series("", records.index, dtype="str")
    for name in sorted(fields, key=column_key):
        content += (f"{column_key(name)}\0" + records[name] + "\0").where(records[name] != "", "")
    # The letter keeps a spreadsheet from taking an id for a number.
    hashes = [
        f"r{hashlib.blake2b(c.encode(), digest_size=8).hexdigest()}" for c in content.tolist()
    ]
    ids = pd.Series(hashes, records.index, dtype="str")
    alike = records[ids.duplicated(keep=False)].sort_values(list(records.columns)).index
    place = ids[alike].groupby(ids[alike]).cumcount() + 1
    later = place[place > 1]
    ids[later.index] += "-" + later.astype("str")
    return pd.Index(ids)


def as_known(keys: pd.Series, known: pd.Index, deleted: Collection[str] = ()) -> pd.Series:
    """The keys, with the id `101.0` as `101` unless it is itself an id.

    >>> as_known(pd.Series(["a:1.0", "a:2.0"]), pd.Index(["a:1", "a:2", "a:2.0"])).tolist()
    ['a:1', 'a:2.0']
    """

    def is_id(texts: pd.Series) -> pd.Series:
        return texts.isin(deleted) | (known.get_indexer(texts) >= 0)

    if (found := is_id(keys)).all():
        return keys
    whole = keys.str.replace(_ZERO_FRACTION, r"\1", regex=True)
    return keys.where(found | ~is_id(whole), whole)
