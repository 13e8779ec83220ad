"""The pairs worth scoring."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.blocking.keys import Keys, keys_of, record_text
from er_core.blocking.postings import Postings, nearest
from er_core.job import Sensitive
from er_core.keys import RecordKey
from er_core.parallel import in_threads
from er_core.records import PAIR, Tables, assign_groups, stable_draw
from er_core.records.tables import split_keys
from er_core.text.folding import hash_text
from er_core.text.spelling import Spelling, field_spellings

_MAX_PAIRS_OF_SPLIT = 100_000
_COPIES_LISTED = 3


def candidates(
    tables: Tables, k: int = 10, *, around: Collection[RecordKey] | None = None
) -> pd.DataFrame:
    """`left_key, right_key, similarity` for each record and its `k` nearest.

    A record has `k` in the other sources, and `k` more in its own if it may pair with those.
    `around` limits the search to these records.
    """
    return tables.as_keys(candidate_rows(tables, k, around=around).drop(columns="rank"))


def some_records(tables: Tables, count: int, sensitive: Sensitive | None = None) -> pd.Index | None:
    """About `count` records to search around, or None if the tables have no more.

    With `sensitive`, each group gives equally many, as far as it has them.
    """
    if len(tables) <= count:
        return None
    draws = pd.Series(stable_draw(tables.keys))
    turn = draws.groupby(assign_groups(sensitive, tables.records, estimates=True)).rank()
    return tables.keys[np.lexsort((draws, turn))[:count]]


def candidate_rows(
    tables: Tables, k: int, *, around: Collection[RecordKey] | None = None
) -> pd.DataFrame:
    """`candidates` as the row numbers `left` and `right`, with the better `rank` of the two sides.

    The pairs and their order depend on the records, never on the order of the rows.
    """
    names = sorted(tables.sources.names)
    rows_by_key = [rows[tables.ids.take(rows).argsort()] for rows in map(tables.rows_of, names)]
    frames = [tables.records[list(tables.fields)].take(rows) for rows in rows_by_key]
    spellings = in_threads(partial(field_spellings, frames), tables.fields)
    sources, start = {}, 0
    for number, (name, frame) in enumerate(zip(names, frames, strict=True)):
        own_spellings = {f: s[number] for f, s in zip(tables.fields, spellings, strict=True)}
        sources[name] = _Source(frame, own_spellings, start)
        start += len(frame)

    found = []
    for name, own in sources.items():
        if others := [source for source in sources.values() if source is not own]:
            found.append(own.search(others, k, around))
        if name in tables.sources.within:
            found.append(own.search([own], k, around))
    asking, answering, rank, similarity = map(np.concatenate, zip(*found, strict=True))
    first, second = np.minimum(asking, answering), np.maximum(asking, answering)
    pair = first.astype(np.int64) << 32 | second
    order = np.argsort(pair)
    starts = np.flatnonzero(np.diff(pair[order], prepend=-1))
    rows = np.concatenate(rows_by_key).astype(np.int32)
    return pd.DataFrame(
        {
            "left": rows[first[order[starts]]],
            "right": rows[second[order[starts]]],
            "rank": np.minimum.reduceat(rank[order], starts),
            "similarity": np.maximum.reduceat(similarity[order], starts),
        }
    )


class _Source:
    """A source's blocking keys, in an order that its content decides, since that order breaks ties.

    Its records are numbered from `start`, in the order of the frame. Copies of a record are looked
    up once, and only a few of them can be found, or they would take all of each other's places.
    """

    def __init__(self, frame: pd.DataFrame, spellings: Mapping[str, Spelling], start: int) -> None:
        text = record_text(frame, list(spellings), spellings)
        content = pd.util.hash_pandas_object(frame, index=False).to_numpy()
        hashes = hash_text(text)
        order = np.lexsort((content, hashes)).astype(np.int32)
        self.numbers: NDArray[np.int32] = order + start
        self.record_keys: pd.Index = frame.index.take(order)
        is_new = np.ones(len(order), bool)
        is_new[1:] = (np.diff(content[order]) != 0) | (np.diff(hashes[order]) != 0)
        firsts = np.flatnonzero(is_new)
        self._distinct = np.cumsum(is_new) - 1
        self._keys: Keys = keys_of(text.take(order[firsts]))
        self._listed = np.arange(len(order)) - firsts[self._distinct] < _COPIES_LISTED

    @cached_property
    def postings(self) -> Postings:
        return Postings.of(self._keys_of(self._distinct[self._listed]))

    def _keys_of(self, distinct: NDArray[np.intp]) -> Keys:
        """Taking rows copies them, which most tables can be spared."""
        every = np.array_equal(distinct, np.arange(self._keys.shape[0]))
        return self._keys if every else self._keys[distinct]

    def search(
        self, among: Sequence["_Source"], k: int, around: Collection[RecordKey] | None
    ) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int16], NDArray[np.float32]]:
        """Its records' numbers beside those of their `k` nearest, with rank and similarity."""
        asked = np.arange(len(self.numbers), dtype=np.int32)
        if around is not None:
            asked = asked[self.record_keys.isin(around)]
        distinct, place = np.unique(self._distinct[asked], return_inverse=True)
        postings = [source.postings for source in among]
        rows, similarities = nearest(postings, self._keys_of(distinct), k + (among[0] is self))
        listed = [source.numbers[source._listed] for source in among]
        nearby, own = (
            np.concatenate([*listed, [-1]], dtype=np.int32)[rows][place],
            self.numbers[asked],
        )
        real = (nearby >= 0) & (nearby != own[:, None])
        rank = real.cumsum(axis=1, dtype=np.int16)
        real &= rank <= k
        return np.repeat(own, real.sum(axis=1)), nearby[real], rank[real], similarities[place][real]


def pairs_from_entities(
    tables: Tables, splits: Mapping[str, pd.DataFrame], k: int = 10
) -> dict[str, pd.DataFrame]:
    """Pair labels from entity labels: the candidates of each split's records.

    Random non-matches would be so easy that every group's subAUC is 1. A listed entity has all its
    records listed, so a labelled record and an unlabelled one are a known non-match. So is a pair
    across two splits, by either split's labels alone. It is dealt to one of the two: were it
    dropped, a small split would keep all its matches and few of its non-matches.
    """
    labelled = pd.concat([frame.assign(split=n) for n, frame in enumerate(splits.values())])
    labelled = labelled.drop_duplicates("key", keep="last").set_index("key")
    pairs = candidates(tables, k, around=labelled.index)[PAIR]
    left, right = (labelled.reindex(pairs[column]) for column in PAIR)
    a, b = left["split"].to_numpy(), right["split"].to_numpy()
    # By their ids alone, so that naming the sources moves no pair to another split.
    ids = split_keys(pairs["left_key"])[1] + "\0" + split_keys(pairs["right_key"])[1]
    draw = pd.util.hash_array(ids.to_numpy(object), categorize=False)
    split = np.where(draw & 1, np.fmax(a, b), np.fmin(a, b))
    same = left["entity"].to_numpy() == right["entity"].to_numpy()
    pairs = pairs.assign(label=same.astype(np.int64))
    rows = (np.flatnonzero(split == number) for number in range(len(splits)))
    kept = (np.sort(part[np.argsort(draw[part])[:_MAX_PAIRS_OF_SPLIT]]) for part in rows)
    return {
        name: pairs.take(part).reset_index(drop=True)
        for name, part in zip(splits, kept, strict=True)
    }
