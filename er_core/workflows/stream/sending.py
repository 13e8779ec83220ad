"""Publishing pairs of a job's records to its topic."""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import split_key
from er_core.limits import MAX_MESSAGE_BYTES
from er_core.records import PAIR, Tables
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
    """Publish pairs with their records, and return how many.

    With an `interval`, batches (by default of the job's size) go that many seconds apart.
    """
    if interval and not batch_size:
        batch_size = job.stream.usual_batch_size
    messages = pair_messages(job, tables, pairs, where)
    return send(broker, job.topic, messages, batch_size=batch_size, interval=interval)


def pair_messages(
    job: Job, tables: Tables, pairs: pd.DataFrame, where: str = "pairs"
) -> Iterator[tuple[bytes, bytes]]:
    """The key and value of each pair's message. Unknown ids are refused before any is made."""
    left_rows, right_rows = tables.positions(pairs, where)
    named = job.pairing.named

    def messages() -> Iterator[tuple[bytes, bytes]]:
        for start in range(0, len(pairs), _CHUNK_PAIRS):
            chunk = slice(start, start + _CHUNK_PAIRS)
            for line, left_key, right_key, left, right in zip(
                pairs.index[chunk],
                *(pairs[column].iloc[chunk].tolist() for column in PAIR),
                _records(job, tables, left_rows[chunk]),
                _records(job, tables, right_rows[chunk]),
                strict=True,
            ):
                if len(value := encode(left, right)) > MAX_MESSAGE_BYTES:
                    raise UserError(f"{where}, line {line}: over the limit of 1 MiB a message")
                # The key is the whole pair, so that compaction drops no other pair.
                first, second = (
                    key if named else split_key(key)[1] for key in (left_key, right_key)
                )
                yield f"{len(first)}:{first}:{second}".encode(), value

    return messages()


def _records(job: Job, tables: Tables, rows: NDArray[np.intp]) -> list[Mapping[str, object]]:
    """Rows as their sources would send them: the stream applies `rename`, so it is undone here."""
    records: dict[int, Mapping[str, object]] = {}
    for name, source in job.sources.items():
        own = np.unique(rows[tables.source.take(rows) == name])
        columns = [column for column in tables.columns[name] if column not in source.combine]
        original = {column_key(new): old for old, new in source.rename.items()}
        names = [original.get(column_key(column), column) for column in (source.id, *columns)]
        if "id" not in map(column_key, (*names, *columns)):
            names[0] = "id"
        taken = tables.records[columns].take(own)
        values = [tables.ids.take(own).tolist(), *(column.tolist() for _, column in taken.items())]
        found = (dict(zip(names, row, strict=True)) for row in zip(*values, strict=True))
        sides = ({"source": name, "record": r} for r in found) if job.pairing.named else found
        records.update(zip(own.tolist(), sides, strict=True))
    return [records[row] for row in rows.tolist()]
