"""A blocking index for records that arrive, change and go, one batch at a time."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa

from er_core.blocking.keys import Keys, keys_of, record_text
from er_core.blocking.postings import nearest
from er_core.blocking.segments import Segment, SegmentedPostings
from er_core.errors import UserError
from er_core.job import Side
from er_core.records.values import select_fields

Fetch = Callable[[Side, list[str]], pd.DataFrame]
"""Of these ids, the records that still exist, indexed by id. Only the index is read."""

FORMAT = 2
"""Raise it whenever the keys or files change: a saved index is then refused, to be built again."""

_FURTHEST_LOOK = 256
_SIDES: tuple[Side, ...] = ("left", "right")


class LiveIndex:
    """Ids under hashed keys, and no text. It finds a record by its latest values alone."""

    def __init__(self, fields: Sequence[str], dedupe: bool) -> None:
        self.fields, self.dedupe = tuple(fields), dedupe
        self._postings = {side: SegmentedPostings() for side in _SIDES}

    def __len__(self) -> int:
        """How many versions of records it has keys of, with those that it no longer finds."""
        return sum(len(part.ids) for side in self._postings.values() for part in side.segments)

    def add(self, side: Side, records: pd.DataFrame) -> None:
        """Index new or changed records, given as a frame indexed by id."""
        if len(records):
            ids = pa.array(records.index.tolist(), pa.string())
            self._postings["left" if self.dedupe else side].add(ids, self._keys(records))

    def remove(self, side: Side, ids: Sequence[str]) -> None:
        """Stop finding these records."""
        self._postings["left" if self.dedupe else side].remove(pa.array(ids, pa.string()))

    def candidates(self, side: Side, records: pd.DataFrame, fetch: Fetch, k: int) -> pd.DataFrame:
        """`left_id, right_id, similarity` for each of these records and its `k` nearest.

        A record that `fetch` no longer has is removed, and takes none of the `k` places.
        """
        across: Side = "left" if self.dedupe or side == "right" else "right"
        keys, wanted = self._keys(records), k
        while True:
            pairs = self._nearest(across, records.index, keys, wanted)
            found = pd.Index(pairs["right_id"].unique())
            gone = found.difference(fetch(across, found.tolist()).index)
            if gone.empty:
                break
            self.remove(across, gone.tolist())
            # Where one record has gone many may have, so each look goes further than the last.
            wanted = min(2 * wanted, max(k, _FURTHEST_LOOK))
        pairs = pairs.groupby("left_id", sort=False).head(k)
        first, second = pairs["left_id"], pairs["right_id"]
        ordered = first < second if self.dedupe else np.full(len(pairs), side == "left")
        pairs = pairs.assign(
            left_id=first.where(ordered, second), right_id=second.where(ordered, first)
        )
        return pairs.drop_duplicates(["left_id", "right_id"], ignore_index=True)

    def save(self, folder: Path) -> None:
        """Write into a new or empty folder."""
        folder.mkdir(parents=True, exist_ok=True)
        for side, postings in self._postings.items():
            for number, segment in enumerate(postings.segments):
                segment.save(folder / f"{side}-{number}")
        counts = {str(side): len(postings.segments) for side, postings in self._postings.items()}
        about = {"format": FORMAT, "fields": self.fields, "dedupe": self.dedupe, **counts}
        (folder / "index.json").write_text(json.dumps(about), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Open what `save` wrote. The arrays are mapped, so this takes no time."""
        try:
            about = json.loads((folder / "index.json").read_text(encoding="utf-8"))
            if about["format"] != FORMAT:
                raise UserError(f"the blocking index in {folder} is from another release")
            index = cls(about["fields"], about["dedupe"])
            for side in _SIDES:
                parts = (folder / f"{side}-{number}" for number in range(about[side]))
                index._postings[side] = SegmentedPostings(list(map(Segment.load, parts)))
        except (OSError, ValueError, KeyError, EOFError) as error:
            raise UserError(f"the blocking index in {folder} is damaged: {error!r}") from None
        return index

    def _nearest(self, side: Side, ids: pd.Index, keys: Keys, k: int) -> pd.DataFrame:
        """Each of `ids` as `left_id`, with at least its `k` nearest on that side, best first."""
        postings = self._postings[side]
        # In one table, a record finds itself too.
        rows, similarities = nearest([postings], keys, k + self.dedupe)
        found = rows >= 0
        named = {"left_id": ids.take(np.nonzero(found)[0]), "right_id": postings.ids(rows[found])}
        pairs = pd.DataFrame(named, dtype="str").assign(similarity=similarities[found])
        return pairs[pairs["left_id"] != pairs["right_id"]] if self.dedupe else pairs

    def _keys(self, records: pd.DataFrame) -> Keys:
        return keys_of(record_text(select_fields(records, self.fields), self.fields))
