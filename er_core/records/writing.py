"""Frames of text into a file, a chunk at a time."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from er_core.output import replacing, replacing_bytes, write_rows

_PARQUET = (".parquet", ".pq")


def is_writable_format(path: Path) -> bool:
    """Whether `write_table` knows the format. `-` is CSV on standard output."""
    return str(path) == "-" or path.suffix.lower() in (".csv", *_PARQUET)


def write_table(path: Path, columns: Sequence[str], parts: Iterable[pd.DataFrame]) -> int:
    """Replace `path` with these rows in one step, and return their number.

    An empty value is null in Parquet.
    """
    count = 0
    if path.suffix.lower() in _PARQUET:
        schema = pa.schema([(name, pa.string()) for name in columns])
        with replacing_bytes(path) as binary, pq.ParquetWriter(binary, schema) as writer:
            for part in parts:
                writer.write_table(pa.Table.from_pandas(part.mask(part == ""), schema, False))
                count += len(part)
        return count
    with replacing(path) as file:
        write_rows(file, [columns])
        for part in parts:
            write_rows(file, part.to_numpy().tolist())
            count += len(part)
    return count
