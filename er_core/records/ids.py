"""Ids for records that have none, and ids that another program respelled."""

import hashlib
from collections.abc import Collection, Iterable, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.arrow import arrow_of
from er_core.column_names import column_key
from er_core.parallel import as_they_come
from er_core.records.values import each_text
from er_core.text.hashing import hash_text

_ODD = np.uint64(0x9E3779B97F4A7C15)
# Three zeros could be thousands.
_ZERO_FRACTION = r"^([^:]*:-?\d+)[.,](?:00?|0{4,})$"


def are_distinct(ids: pd.Series) -> bool:
    """Whether no text is there twice. Ids that come in order need no table of hashes."""
    text = arrow_of(ids)
    sizes = np.diff(pc.binary_length(text))
    rising = (sizes > 0) | ((sizes == 0) & np.asarray(pc.less(text[:-1], text[1:]), bool))
    return bool(rising.all() or len(pc.unique(text)) == len(text))


def hash_rows(columns: Sequence[pd.Series | pd.Index]) -> NDArray[np.uint64]:
    """A number for each row of these columns of text, which only equal rows are likely to share."""
    rows = np.zeros(len(columns[0]), np.uint64)
    for hashes in as_they_come(lambda column: hash_text(arrow_of(column)), columns):
        rows *= _ODD
        rows += hashes
    return rows


def content_ids(records: pd.DataFrame, fields: Sequence[str]) -> pd.Index:
    """An id for each row: a hash of its fields, whatever the order of the rows and columns.

    Rows that agree on every field get `-2`, `-3` and so on, in the order of their other values.
    """
    content = pd.Series("", records.index, dtype="str")
    for name in sorted(fields, key=column_key):
        content += (f"{column_key(name)}\0" + records[name] + "\0").where(records[name] != "", "")
    # The letter keeps a spreadsheet from taking an id for a number.
    hashes = (
        f"r{hashlib.blake2b(c.encode(), digest_size=8).hexdigest()}" for c in each_text(content)
    )
    ids = pd.Series(pa.array(hashes, pa.large_string(), size=len(content)), records.index, "str")
    alike = records[ids.duplicated(keep=False)].sort_values(list(records.columns)).index
    place = ids[alike].groupby(ids[alike]).cumcount() + 1
    later = place[place > 1]
    ids[later.index] += "-" + later.astype("str")
    return pd.Index(ids)


def rows_among(keys: pd.Index, wanted: Iterable[str]) -> NDArray[np.intp]:
    """The place of each of `wanted` among the distinct `keys`, or -1.

    pandas would make a Python string of every key, and keep them all.
    """
    have, sought = (pa.array(pd.array(own, dtype="str")) for own in (keys, wanted))
    if isinstance(sought, type(have)) and sought.equals(have):
        return np.arange(len(have))
    if len(sought) >= len(have) / 2:
        return np.asarray(pc.index_in(sought, have).fill_null(-1), np.intp)
    if not len(sought):
        return np.zeros(0, np.intp)
    rows = np.flatnonzero(pc.is_in(have, sought))
    return np.asarray(np.append(rows, -1)[pc.index_in(sought, have.take(rows)).fill_null(-1)])


def are_among(values: pd.Index | pd.Series, wanted: Collection[str]) -> NDArray[np.bool_]:
    """`isin` for text. pandas would make a scalar of Arrow's of each of `wanted`.

    >>> are_among(pd.Index(["a", None, "b"], dtype="str"), {"b", "c"}).tolist()
    [False, False, True]
    """
    if not len(wanted):
        return np.zeros(len(values), bool)
    listed = wanted if isinstance(wanted, pd.Index | pd.Series) else list(wanted)
    have, sought = (pa.array(pd.array(own, dtype="str")) for own in (values, listed))
    return np.array(pc.is_in(have, sought, skip_nulls=True), bool)


def as_known(keys: pd.Series, known: pd.Index, deleted: Collection[str] = ()) -> pd.Series:
    """The keys, with the id `101.0` as `101` unless it is itself an id.

    >>> as_known(pd.Series(["a:1.0", "a:2.0"]), pd.Index(["a:1", "a:2", "a:2.0"])).tolist()
    ['a:1', 'a:2.0']
    """

    def is_id(texts: pd.Series) -> pd.Series:
        return texts.isin(deleted) | (rows_among(known, texts) >= 0)

    if (found := is_id(keys)).all():
        return keys
    whole = keys.str.replace(_ZERO_FRACTION, r"\1", regex=True)
    return keys.where(found | ~is_id(whole), whole)
