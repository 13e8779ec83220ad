"""Publishing pairs of a job's records to its topic."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job, Side
from er_core.limits import MAX_MESSAGE_BYTES
from er_core.records import Tables
from er_core.streaming import Broker
from er_core.streaming.messages import encode
from er_core.streaming.sender import send

_CHUNK_PAIRS = 10_000


def send_pairs(
    broker: Broker,
    job: Job,
    tables: Tables,
    pairs: pd.DataFrame,
    *,
    batch_size: int | None = None,
    interval: float = 0.0,
    where: str = "pairs",
) -> int:
    """Publish `left_id, right_id` pairs with their records, and return how many.

    With an `interval`, batches (by default of the job's size) go that many seconds apart.
    """
    if interval and not batch_size:
        batch_size = job.stream.batch_size
    messages = pair_messages(job, tables, pairs, where)
    return send(broker, job.topic, messages, batch_size=batch_size, interval=interval)


def pair_messages(
    job: Job, tables: Tables, pairs: pd.DataFrame, where: str = "pairs"
) -> Iterator[tuple[bytes, bytes]]:
    """The key and value of each pair's message. Unknown ids are refused before any is made."""
    pairs = tables.with_own_ids(pairs, where)
    left_rows, right_rows = tables.positions(pairs)

    def messages() -> Iterator[tuple[bytes, bytes]]:
        for start in range(0, len(pairs), _CHUNK_PAIRS):
            chunk = slice(start, start + _CHUNK_PAIRS)
            for line, left_id, right_id, left, right in zip(
                pairs.index[chunk],
                pairs["left_id"].iloc[chunk].tolist(),
                pairs["right_id"].iloc[chunk].tolist(),
                _records(job, "left", tables.left, left_rows[chunk]),
                _records(job, "right", tables.right, right_rows[chunk]),
                strict=True,
            ):
                if len(value := encode(left, right)) > MAX_MESSAGE_BYTES:
                    raise UserError(f"{where}, line {line}: over the limit of 1 MiB a message")
                # The key is the whole pair, so that compaction drops no other pair.
                yield f"{len(left_id)}:{left_id}:{right_id}".encode(), value

    return messages()


def _records(
    job: Job, side: Side, table: pd.DataFrame, rows: NDArray[np.intp]
) -> Iterator[dict[str, str]]:
    """Rows as their source would send them: the stream applies `rename`, so it is undone here."""
    renames = job.rename.left if side == "left" or job.dedupe else job.rename.right
    original = {column_key(new): old for old, new in renames.items()}
    names = [original.get(column_key(name), name) for name in (job.id, *table.columns)]
    if "id" not in map(column_key, (*names, *table.columns)):
        names[0] = "id"
    taken = table.take(rows)
    columns = [taken.index.tolist(), *(column.tolist() for _, column in taken.items())]
    return (dict(zip(names, values, strict=True)) for values in zip(*columns, strict=True))
