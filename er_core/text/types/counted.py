"""Counting a large column's values takes longer than most that is then asked of them."""

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from er_core.arrow import arrow_of
from er_core.text.types.pairs import Integers


class Counted:
    """A column as the table has it, with its `distinct` filled values and their `counts`."""

    def __init__(self, values: pd.Series) -> None:
        text = arrow_of(values).cast(pa.large_string())
        counted = text.filter(pc.not_equal(text, "")).value_counts()
        self.values = values
        self.distinct: pa.Array = counted.field("values")
        self.counts: Integers = counted.field("counts").to_numpy()
