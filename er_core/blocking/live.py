"""A blocking index for records that arrive, change and go, one batch at a time."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby, starmap
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa

from er_core.blocking.keys import Keys, keys_of, record_text
from er_core.blocking.search import nearest, trim
from er_core.blocking.segments import Segment, SegmentedPostings
from er_core.errors import UserError
from er_core.job import Pairing
from er_core.keys import KeyPair, RecordKey, in_order, source_of
from er_core.records.tables import split_keys
from er_core.records.values import select_fields
from er_core.text.folding import as_array
from er_core.text.spelling import Spelling

Exist = Callable[[list[RecordKey]], Collection[RecordKey]]
"""Of these records, those that still exist."""

FORMAT = 5
"""Raise it whenever the keys or files change: a saved index is then refused, to be built again."""

_FURTHEST_LOOK = 256
# Building a segment takes about 25 bytes for each.
_KEYS_IN_A_SEGMENT = 30_000_000


class LiveIndex:
    """Records' keys under hashed n-grams, and no text. It finds a record by its latest values."""

    def __init__(self, fields: Sequence[str], spellings: Mapping[str, Any]) -> None:
        """`spellings` are a model's: by source and field, how dates and numbers are written."""
        self.fields, self.spellings = tuple(fields), spellings
        self._postings: defaultdict[str, SegmentedPostings] = defaultdict(SegmentedPostings)

    def __len__(self) -> int:
        """How many versions of records it has keys of, with those that it no longer finds."""
        return sum(postings.row_count for postings in self._postings.values())

    def add(self, records: pd.DataFrame) -> None:
        """Index new or changed records, given as a frame indexed by key."""
        self.add_all([records])

    def add_all(self, frames: Iterable[pd.DataFrame]) -> None:
        """`add` for frames that share no record. They make few segments, for quick searches."""
        for source, parts in self._in_segments(frames):
            self._postings[source].add(parts)

    def _in_segments(
        self, frames: Iterable[pd.DataFrame]
    ) -> Iterator[tuple[str, list[tuple[pa.Array, Keys]]]]:
        waiting: defaultdict[str, list[tuple[pa.Array, Keys]]] = defaultdict(list)
        for source, own in chain.from_iterable(map(_by_source, frames)):
            keys = as_array(own.index).cast(pa.string())
            waiting[source].append((keys, self._keys(source, own)))
            if sum(keys.nnz for _, keys in waiting[source]) >= _KEYS_IN_A_SEGMENT:
                yield source, waiting.pop(source)
        yield from waiting.items()

    def remove(self, keys: Collection[RecordKey]) -> None:
        """Stop finding these records."""
        for source, own in groupby(sorted(keys), source_of):
            self._postings[source].remove(pa.array(list(own), pa.string()))

    def candidates(
        self, records: pd.DataFrame, sources: Pairing, exist: Exist, k: int
    ) -> set[KeyPair]:
        """Each of these records with its `k` nearest, as trimmed `blocking.candidates` has them."""
        return set(starmap(in_order, self.nearest(records, sources, exist, k)))

    def nearest(
        self, records: pd.DataFrame, sources: Pairing, exist: Exist, k: int, *, indexed: bool = True
    ) -> Iterator[KeyPair]:
        """`candidates`, with the asking record first.

        A record that no longer `exist`s is removed, and takes none of the `k` places. One that
        isn't `indexed` finds what it would if it alone were added.
        """
        for source, own in _by_source(records):
            asking, keys = own.index.tolist(), self._keys(source, own)
            if others := [name for name in sources.names if name != source]:
                yield from self._search(asking, keys, others, exist, k, counted=False)
            if source in sources.within:
                yield from self._search(asking, keys, [source], exist, k, counted=not indexed)

    def save(self, folder: Path, frames: Iterable[pd.DataFrame] = ()) -> None:
        """Write into a new or empty folder.

        Records in `frames`, which must be new, go only there, and memory holds a segment at a time.
        """
        folder.mkdir(parents=True, exist_ok=True)
        held = ((source, part) for source, own in self._postings.items() for part in own.segments)
        new = ((source, Segment.merged(parts)) for source, parts in self._in_segments(frames))
        counts: dict[str, int] = {}
        for source, segment in chain(held, new):
            number = counts.setdefault(source, 0)
            segment.save(folder / f"{list(counts).index(source)}-{number}")
            counts[source] += 1
            del segment
        about = {
            "format": FORMAT,
            "fields": self.fields,
            "spellings": self.spellings,
            "segments": counts,
        }
        (folder / "index.json").write_text(json.dumps(about), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Open what `save` wrote. The arrays are mapped, so this takes no time."""
        try:
            about = json.loads((folder / "index.json").read_text(encoding="utf-8"))
            if about["format"] != FORMAT:
                raise UserError(f"the blocking index in {folder} is from another release")
            index = cls(about["fields"], about["spellings"])
            for place, (source, count) in enumerate(about["segments"].items()):
                parts = (folder / f"{place}-{number}" for number in range(count))
                index._postings[source] = SegmentedPostings(list(map(Segment.load, parts)))
        except (OSError, ValueError, KeyError, EOFError) as error:
            raise UserError(f"the blocking index in {folder} is damaged: {error!r}") from None
        return index

    def _search(
        self,
        asking: Sequence[RecordKey],
        keys: Keys,
        among: Sequence[str],
        exist: Exist,
        k: int,
        *,
        counted: bool,
    ) -> Iterator[KeyPair]:
        postings, wanted = [self._postings[source] for source in among], k
        own = np.array(asking, object)
        while len(own):
            # One more, since in its own source a record finds itself.
            every = SegmentedPostings([part for p in postings for part in p.segments])
            rows, similarities = nearest(
                every.segments, keys, wanted + (not counted), count_query=counted
            )
            found = every.ids(rows.ravel()).reshape(rows.shape)
            others = (rows >= 0) & (found != own[:, None])
            seen = trim(similarities, others, wanted)
            named = list(dict.fromkeys(found[seen].tolist()))
            again = np.zeros(len(own), bool)
            if gone := set(named).difference(exist(named)):
                self.remove(gone)
                again[np.nonzero(seen)[0][[key in gone for key in found[seen]]]] = True
            kept = trim(similarities, others, k) & ~again[:, None]
            yield from zip(own[np.nonzero(kept)[0]].tolist(), found[kept].tolist(), strict=True)
            own, keys = own[again], keys[np.flatnonzero(again)]
            # Where one record has gone many may have, so each look goes further than the last.
            wanted = min(2 * wanted, max(k, _FURTHEST_LOOK))

    def _keys(self, source: str, records: pd.DataFrame) -> Keys:
        spellings = {f: Spelling(**how) for f, how in self.spellings.get(source, {}).items()}
        if tuple(records.columns) != self.fields:
            records = select_fields(records, self.fields)
        return keys_of(record_text(records, self.fields, spellings))


def _by_source(records: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    sources = split_keys(records.index)[0]
    for source in sorted(names := sources.array.unique()):
        yield source, records[sources == source] if len(names) > 1 else records
