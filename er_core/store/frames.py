"""Frames into statements and out of queries, a chunk at a time."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from sqlalchemy import Connection

from er_core.store.database import CHUNK_CHARACTERS, as_json, chunks

CHUNK_ROWS = 50_000
_CELL = 16  # What jsonb spends on a value besides its text, with room to spare.


def as_json_parts(frame: pd.DataFrame) -> Iterator[str]:
    """A frame as JSON parameters, a chunk of rows in each."""
    sizes = np.full(len(frame), max(CHUNK_CHARACTERS // CHUNK_ROWS, _CELL * frame.shape[1]))
    for _, column in frame.select_dtypes("str").items():
        sizes += column.str.len().to_numpy()
    for _, rows in frame.groupby(sizes.cumsum() // CHUNK_CHARACTERS):
        yield as_json(rows.to_numpy().tolist())


def read_frame(
    connection: Connection, statement: str, types: dict[str, str], **parameters: Any
) -> pd.DataFrame:
    """A query's rows, converted a chunk at a time, since tuples take ten times the room."""
    parts = [
        pd.DataFrame(
            {
                name: pd.array(values, types[name])
                for name, values in zip(types, zip(*rows, strict=True), strict=True)
            }
        )
        for rows in chunks(connection, statement, CHUNK_ROWS, **parameters)
    ]
    return pd.concat(parts or [pd.DataFrame(columns=list(types)).astype(types)], ignore_index=True)
