"""From pandas to Arrow."""

from typing import Any

import pandas as pd
import pyarrow as pa


def arrow_of(values: Any, type: pa.DataType | None = None) -> pa.Array | pa.ChunkedArray:
    """`pa.array`, for values that may be a Series.

    Arrow tries attributes on what it is given, and pandas seeks each among a Series' labels. For
    that it makes a Python string of every label, and keeps a hash table of them.
    """
    if isinstance(values, pd.Series):
        values = values.reset_index(drop=True)
    return pa.array(values, type)
