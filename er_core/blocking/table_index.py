"""The blocking index of whole tables, in memory or in a folder that many tasks search.

    TableIndex.build(tables, folder)                    # once
    part = TableIndex.open(folder).search(k, i, n)      # for each i in range(n), in any process
    pairs = TableIndex.open(folder).merge(parts)        # equal to candidate_rows(tables, k)

The folder is flat: `index.json` and npy files, which `open` maps, so a search needs no tables. It
has the records' folded text, and must be removed with the run's other copies of the records.

A part is a frame like `candidate_rows`': the row numbers `left` and `right` of `tables.records`,
`rank` and `similarity`. It has the pairs that about `len(index) / n` records ask for. If both of a
pair's records ask for it, in one part or in two, it comes twice, with the same `left` and `right`.
So parts must go through `merge`, or be rid of repeats in another way. `merge` takes any of their
rows: to bound its memory, give it one range of `left` at a time.
"""

import json
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.blocking.keys import Keys, chunks_of, keys_of_chunk
from er_core.blocking.pairs import Found
from er_core.blocking.postings import Postings
from er_core.blocking.search import nearest, trim
from er_core.blocking.shelf import Shelf
from er_core.blocking.sources import SourceText, read_sources
from er_core.keys import RecordKey
from er_core.parallel import in_threads
from er_core.records import Tables
from er_core.records.ids import are_among
from er_core.text.buffers import bytes_of, text_of

# With more of the records asking, they have most of the keys between them.
_SHARE_WORTH_A_FILTER = 0.1


class TableIndex:
    """Each source's postings, and the records that ask.

    Inside, records are numbered by source and id, so that nothing depends on the order of the rows.
    """

    def __init__(self, shelf: Shelf, within: list[bool]) -> None:
        """`within` says for each source whether its records may pair with each other."""
        self._shelf, self._within = shelf, within
        self._rows: NDArray[np.int32] = shelf["rows"]

    @classmethod
    def build(
        cls,
        tables: Tables,
        folder: Path | None = None,
        *,
        around: Collection[RecordKey] | None = None,
    ) -> Self:
        """Index the tables, in memory or into a new or empty folder.

        With `around`, only these records ask, and little is listed but their keys.
        """
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        shelf, names = Shelf(folder), sorted(tables.sources.names)
        asks = np.ones(len(tables), bool) if around is None else are_among(tables.keys, around)
        shelf["rows"], sources = read_sources(tables, names)
        asks = asks[shelf["rows"]]
        for n, source in enumerate(sources):
            _Queries.shelve(source, asks, shelf, f"{n}-")
            shelf[f"{n}-listed"] = source.listed
        queries = [_Queries(shelf, f"{n}-") for n in range(len(sources))]
        few = asks.sum() < _SHARE_WORTH_A_FILTER * len(asks)
        for n, source in enumerate(sources):
            keys = (own.keys(chunk) for own in queries for chunk in own.chunks())
            # Within one source, a key that only one record has brings no two together.
            lone_keys = len(names) > 1
            Postings.of(
                source.text, shelf, f"{n}-", lone_keys=lone_keys, queries=keys if few else None
            )
        within = [name in tables.sources.within for name in names]
        if folder:
            (folder / "index.json").write_text(json.dumps({"within": within}), encoding="utf-8")
        return cls(shelf, within)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Map what `build` wrote. Pages that a search has read are let go with this object."""
        about = json.loads((folder / "index.json").read_text(encoding="utf-8"))
        return cls(Shelf(folder), about["within"])

    def __len__(self) -> int:
        """How many records it has."""
        return len(self._rows)

    def search(
        self, k: int, part: int = 0, parts: int = 1, *, trimmed: bool = False
    ) -> pd.DataFrame:
        """The candidates that one of `parts` equal shares of the records asks for.

        With `trimmed`, a record's candidates end where the next is far behind.
        """
        found, sources = [], range(len(self._within))
        for source in sources:
            if others := [other for other in sources if other != source]:
                found += self._search(source, others, k, (part, parts), trimmed)
            if self._within[source]:
                found += self._search(source, [source], k, (part, parts), trimmed)
        return self._frame(Found.joined(found))

    def merge(self, parts: Iterable[pd.DataFrame]) -> pd.DataFrame:
        """These pairs once each, in `candidate_rows`' order, with the best rank and similarity."""
        found = [
            Found(
                self._numbers[part["left"].to_numpy()],
                self._numbers[part["right"].to_numpy()],
                part["rank"].to_numpy(np.int16),
                part["similarity"].to_numpy(np.float32),
            )
            for part in parts
        ]
        return self._frame(Found.joined(found).distinct(len(self)))

    @cached_property
    def _numbers(self) -> NDArray[np.int32]:
        numbers = np.empty(len(self), np.int32)
        numbers[self._rows] = np.arange(len(self), dtype=np.int32)
        return numbers

    @cached_property
    def _postings(self) -> list[Postings]:
        count = len(self._within)
        return [Postings.on(self._shelf, f"{n}-", lone_keys=count > 1) for n in range(count)]

    def _frame(self, found: Found) -> pd.DataFrame:
        first, second, rank, similarity = found
        sides = {"left": self._rows[first], "right": self._rows[second]}
        return pd.DataFrame({**sides, "rank": rank, "similarity": similarity}, copy=False)

    def _search(
        self, source: int, among: list[int], k: int, share: tuple[int, int], trimmed: bool
    ) -> list[Found]:
        queries = _Queries(self._shelf, f"{source}-")
        postings = [self._postings[other] for other in among]
        listed = [self._shelf[f"{other}-listed"] for other in among]
        numbers = np.concatenate([*listed, [-1]], dtype=np.int32)

        def search(chunk: slice) -> Found:
            # One more, since in its own source a record finds itself.
            rows, similarities = nearest(postings, queries.keys(chunk), k + (source in among))
            own, query = queries.askers(chunk)
            nearby, similarities = numbers[rows][query], similarities[query]
            real = (nearby >= 0) & (nearby != own[:, None])
            rank = real.cumsum(axis=1, dtype=np.int16)
            real = trim(similarities, real, k) if trimmed else real & (rank <= k)
            pair = np.repeat(own, real.sum(axis=1)), nearby[real]
            return Found(np.minimum(*pair), np.maximum(*pair), rank[real], similarities[real])

        return in_threads(search, queries.chunks(*share))


class _Queries:
    """A source's records that ask, and their texts. Copies lie side by side and share one."""

    def __init__(self, shelf: Shelf, name: str) -> None:
        self._characters, self._starts = shelf[f"{name}characters"], shelf[f"{name}starts"]
        self._askers, self._texts = shelf[f"{name}askers"], shelf[f"{name}texts"]

    @staticmethod
    def shelve(source: SourceText, asks: NDArray[np.bool_], shelf: Shelf, name: str) -> None:
        asking, asked = asks[source.numbers], np.zeros(len(source.text), bool)
        asked[rows := source.text_rows[asking]] = True
        text = source.text if asked.all() else source.text.filter(asked)
        shelf[f"{name}characters"], shelf[f"{name}starts"] = bytes_of(text)
        shelf[f"{name}askers"] = source.numbers[asking]
        shelf[f"{name}texts"] = asked.cumsum(dtype=np.int32)[rows] - 1

    def chunks(self, part: int = 0, parts: int = 1) -> list[slice]:
        """One share of the records that ask."""
        first, end = (len(self._askers) * share // parts for share in (part, part + 1))
        texts = self._texts[first:end]
        chunks = chunks_of(self._starts[np.append(texts[:1], texts + 1)]) if len(texts) else []
        return [slice(first + chunk.start, first + chunk.stop) for chunk in chunks]

    def keys(self, chunk: slice) -> Keys:
        """Those of each distinct text."""
        starts = self._starts[self._texts[chunk.start] : self._texts[chunk.stop - 1] + 2]
        return keys_of_chunk(text_of(self._characters[starts[0] : starts[-1]], starts - starts[0]))

    def askers(self, chunk: slice) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The records' numbers, and the row of each in `keys`."""
        return self._askers[chunk], self._texts[chunk] - self._texts[chunk.start]
