"""The pairs worth scoring."""

from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd

from er_core.blocking.table_index import TableIndex
from er_core.job import Sensitive
from er_core.keys import RecordKey
from er_core.records import PAIR, Tables, assign_groups, stable_draw
from er_core.records.tables import split_keys

_MAX_PAIRS_OF_SPLIT = 100_000


def candidates(
    tables: Tables,
    k: int = 10,
    *,
    around: Collection[RecordKey] | None = None,
    trimmed: bool = False,
) -> pd.DataFrame:
    """`left_key, right_key, similarity` for each record and its `k` nearest.

    A record has `k` in the other sources, and `k` more in its own if it may pair with those.
    `around` limits the search to these records. With `trimmed`, as in resolving, a record's
    candidates end where the next is far behind. Training needs the non-matches after that.
    """
    pairs = candidate_rows(tables, k, around=around, trimmed=trimmed)
    return tables.as_keys(pairs.drop(columns="rank"))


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
    tables: Tables, k: int, *, around: Collection[RecordKey] | None = None, trimmed: bool = False
) -> pd.DataFrame:
    """`candidates` as the row numbers `left` and `right`, with the better `rank` of the two sides.

    The pairs and their order depend on the records, never on the order of the rows.
    """
    index = TableIndex.build(tables, around=around)
    return index.merge([index.search(k, trimmed=trimmed)])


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
