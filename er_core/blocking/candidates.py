"""The pairs worth scoring."""

from collections.abc import Collection, Mapping
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.blocking.keys import Keys, keys_of, record_text
from er_core.blocking.parallel import in_threads
from er_core.blocking.postings import Postings, nearest
from er_core.job import Sensitive
from er_core.records import Tables, assign_groups, stable_draw
from er_core.text.folding import hash_text
from er_core.text.spelling import Spelling, field_spellings

Around = Mapping[str, Collection[str]]
"""Ids, under `left` and `right`."""

_MAX_PAIRS_OF_SPLIT = 100_000


def candidates(tables: Tables, k: int = 10, *, around: Around | None = None) -> pd.DataFrame:
    """`left_id, right_id, similarity` for each record and its `k` nearest, from both sides.

    `around` limits the search to the records with these ids.
    """
    pairs = candidate_rows(tables, k, around=around)
    return pd.DataFrame(
        {
            "left_id": tables.left.index.take(pairs["left"]),
            "right_id": tables.right.index.take(pairs["right"]),
            "similarity": pairs["similarity"].to_numpy(),
        }
    )


def some_records(tables: Tables, count: int, sensitive: Sensitive | None = None) -> Around | None:
    """About `count` records to search around, or None if the tables have no more.

    With `sensitive`, each group gives equally many, as far as it has them.
    """
    if (total := sum(map(len, tables.sources.values()))) <= count:
        return None
    around: dict[str, Collection[str]] = {}
    for side, table in tables.sources.items():
        draws = pd.Series(stable_draw(table.index))
        turn = draws.groupby(assign_groups(sensitive, table, estimates=True)).rank()
        around[side] = table.index[np.lexsort((draws, turn))[: count * len(table) // total + 1]]
    return around


def candidate_rows(tables: Tables, k: int, *, around: Around | None = None) -> pd.DataFrame:
    """`candidates` as the row numbers `left` and `right`, with the better `rank` of the two sides.

    The pairs and their order depend on the records, never on the order of the rows.
    """
    frames = list(tables.sources.values())
    found_in = in_threads(partial(field_spellings, frames), tables.fields)
    spellings = dict(zip(tables.fields, found_in, strict=True))
    sides = [_Side(t, {f: s[n] for f, s in spellings.items()}) for n, t in enumerate(frames)]
    left, right = sides[0], sides[-1]
    searches = [("left", left, right), ("right", right, left)][: 1 if tables.dedupe else 2]
    found = []
    for side, own, other in searches:
        asked = np.arange(len(own.ids), dtype=np.int32)
        if around is not None:
            asked = asked[own.ids.isin(around[side])]
        queries = own.keys if around is None else own.keys[asked]
        rows, similarities = nearest([Postings.of(other.keys)], queries, k + tables.dedupe)
        real = (rows >= 0) & ~((rows == asked[:, None]) & tables.dedupe)
        rank = real.cumsum(axis=1, dtype=np.int16)
        real &= rank <= k
        ends = [own.by_id[np.repeat(asked, real.sum(axis=1))], other.by_id[rows[real]]]
        if tables.dedupe:
            ends = [np.minimum(*ends), np.maximum(*ends)]
        found.append((*(ends if side == "left" else ends[::-1]), rank[real], similarities[real]))
    first, second, rank, similarity = map(np.concatenate, zip(*found, strict=True))
    pair = first.astype(np.int64) << 32 | second
    order = np.argsort(pair)
    starts = np.flatnonzero(np.diff(pair[order], prepend=-1))
    return pd.DataFrame(
        {
            "left": left.rows_by_id[first[order[starts]]],
            "right": right.rows_by_id[second[order[starts]]],
            "rank": np.minimum.reduceat(rank[order], starts),
            "similarity": np.maximum.reduceat(similarity[order], starts),
        }
    )


class _Side:
    """A table's keys, in an order that its content decides, since that order breaks ties."""

    def __init__(self, table: pd.DataFrame, spellings: Mapping[str, Spelling]) -> None:
        text = record_text(table, list(spellings), spellings)
        self.rows_by_id: NDArray[np.int32] = table.index.argsort().astype(np.int32)
        self.by_id = np.argsort(hash_text(text)[self.rows_by_id], kind="stable").astype(np.int32)
        rows = self.rows_by_id[self.by_id]
        self.ids: pd.Index = table.index.take(rows)
        self.keys: Keys = keys_of(text.take(rows))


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
    sources = {"left": "left", "right": "left" if tables.dedupe else "right"}
    by_side = {side: labelled[labelled["source"] == source] for side, source in sources.items()}
    pairs = candidates(tables, k, around={side: frame["id"] for side, frame in by_side.items()})
    left, right = (
        frame.drop_duplicates("id", keep="last").set_index("id").reindex(pairs[f"{side}_id"])
        for side, frame in by_side.items()
    )
    a, b = left["split"].to_numpy(), right["split"].to_numpy()
    keys = (pairs["left_id"] + "\0" + pairs["right_id"]).to_numpy(object)
    draw = pd.util.hash_array(keys, categorize=False)
    split = np.where(draw & 1, np.fmax(a, b), np.fmin(a, b))
    same = left["entity"].to_numpy() == right["entity"].to_numpy()
    pairs = pairs[["left_id", "right_id"]].assign(label=same.astype(np.int64))
    rows = (np.flatnonzero(split == number) for number in range(len(splits)))
    kept = (np.sort(part[np.argsort(draw[part])[:_MAX_PAIRS_OF_SPLIT]]) for part in rows)
    return {
        name: pairs.take(part).reset_index(drop=True)
        for name, part in zip(splits, kept, strict=True)
    }
