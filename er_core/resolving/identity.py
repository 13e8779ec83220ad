"""Entity ids that survive a rerun, and the merges and splits that change them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.keys import RecordKey, split_key
from er_core.records.ids import rows_among

KEY = ["source", "id"]
ENTITY_COLUMNS = [*KEY, "entity_id"]
CHANGE_COLUMNS = ["kind", "old_entity_id", "new_entity_id", "records"]

InUse = Callable[[list[str]], Collection[str]]
"""Of some new ids, those that another entity has or once had."""

_IDS_AT_A_TIME = 100_000


@dataclass(frozen=True)
class Entities:
    """`members` has `source, id, entity_id`. `changes` has the columns `CHANGE_COLUMNS`.

    In a `merge` the old id ends. In a `split` it lives on, without the records that left it.
    """

    members: pd.DataFrame
    changes: pd.DataFrame
    churn: float
    """Of the records that had an entity before, the share whose id changed."""

    @property
    def successors(self) -> dict[str, str]:
        """For each id that has ended, the entity that took most of its records."""
        merges = self.changes[self.changes["kind"] == "merge"].sort_values("records", kind="stable")
        return dict(zip(merges["old_entity_id"], merges["new_entity_id"], strict=True))


def member_keys(members: pd.DataFrame) -> pd.Series:
    """The key of each record in a frame that has `source` and `id`."""
    return members["source"] + ":" + members["id"]


def sorting(records: pd.DataFrame) -> NDArray[np.intp] | None:
    """The rows in the order of `source, id`, or None if each is after the one before."""
    source, ids = (_arrow(records[name]) for name in KEY)
    in_source = pc.and_(pc.equal(source[:-1], source[1:]), pc.less(ids[:-1], ids[1:]))
    if pc.all(pc.or_(pc.less(source[:-1], source[1:]), in_source), min_count=0).as_py():
        return None
    table = pa.table([source, ids], KEY).combine_chunks()
    return np.asarray(pc.sort_indices(table, [(name, "ascending") for name in KEY]), np.intp)


def _arrow(texts: pd.Index | pd.Series) -> pa.ChunkedArray:
    text = pa.array(texts.astype("str"), pa.large_string())
    return text if isinstance(text, pa.ChunkedArray) else pa.chunked_array([text])


def as_members(entity_of: Mapping[RecordKey, str]) -> pd.DataFrame:
    """`source, id, entity_id`, given the entity of each key."""
    rows = [(*split_key(key), entity_id) for key, entity_id in entity_of.items()]
    return pd.DataFrame(rows, columns=ENTITY_COLUMNS, dtype="str")


def beside(own: Iterable[str], columns: Iterable[str]) -> list[str]:
    """The names of a record's columns in a table that has some of its `own`.

    >>> beside(["entity_id"], ["name", "Entity ID"])
    ['name', 'record Entity ID']
    """
    taken = set(map(column_key, own))
    return [f"record {name}" if column_key(name) in taken else name for name in columns]


def no_entities() -> pd.DataFrame:
    """The members of a job that was never resolved."""
    return pd.DataFrame(columns=ENTITY_COLUMNS, dtype="str")


def no_changes() -> pd.DataFrame:
    """No merge and no split."""
    return pd.DataFrame(columns=CHANGE_COLUMNS, dtype="str")


def identify(
    records: pd.DataFrame,
    clusters: NDArray[np.intp],
    previous: pd.DataFrame,
    in_use: InUse | None = None,
) -> Entities:
    """Name each cluster after the `previous` entity that it shares the most records with.

    `records` has `source, id`, sorted, and `clusters` gives the first row of each one's cluster.
    """
    known, old_ids = pd.factorize(previous["entity_id"].astype("str"))
    old = np.full(len(records), -1)
    if len(previous):
        old = np.append(known, -1)[
            rows_among(pd.Index(member_keys(previous)), member_keys(records))
        ]
    both, counts = np.unique((old << 32 | clusters)[old >= 0], return_counts=True)
    overlaps = pd.DataFrame({"old": both >> 32, "cluster": both & 2**32 - 1, "records": counts})
    moved = _passed_over(overlaps, old_ids)
    heirs = overlaps.drop(moved.index)

    name = np.full(len(records), -1)
    name[heirs["cluster"]] = heirs["old"]
    founders = np.flatnonzero((clusters == np.arange(len(records))) & (name < 0))
    name[founders] = len(old_ids) + np.arange(len(founders))
    seeds = records.take(founders)
    before = old_ids.array.take(old[founders], allow_fill=True, fill_value="")
    names = old_ids.append(
        _new_ids(seeds["source"] + "\0" + seeds["id"] + "\0" + before, old_ids, in_use)
    )

    changes = pd.DataFrame(
        {
            "kind": np.where(moved["old"].isin(heirs["old"]), "split", "merge"),
            "old_entity_id": old_ids.take(moved["old"]),
            "new_entity_id": names.take(name[moved["cluster"]]),
        },
        dtype="str",
    ).assign(records=moved["records"].to_numpy())
    members = records[KEY].assign(entity_id=names.array.take(name[clusters]))
    return Entities(members, changes, moved["records"].sum() / max(overlaps["records"].sum(), 1))


def _passed_over(overlaps: pd.DataFrame, old_ids: pd.Index) -> pd.DataFrame:
    """The overlaps that hand no id on. The largest do, one for each id and each cluster."""
    old, cluster = (overlaps[end].to_numpy() for end in ("old", "cluster"))
    contested = overlaps[(np.bincount(old)[old] > 1) | (np.bincount(cluster)[cluster] > 1)]
    contested = contested.take(old_ids.take(contested["old"]).argsort(kind="stable"))
    ranked = contested.sort_values("records", ascending=False, kind="stable")
    given: set[int] = set()
    named: set[int] = set()
    lost = []
    for row, old, cluster in ranked[["old", "cluster"]].itertuples():
        if old in given or cluster in named:
            lost.append(row)
        else:
            given.add(old)
            named.add(cluster)
    return contested[contested.index.isin(lost)]


def _new_ids(seeds: pd.Series | pd.Index, old_ids: pd.Index, in_use: InUse | None) -> pd.Index:
    """A hash of each entity's first record, so that two first runs agree; again if it is taken."""
    parts = []
    taken: list[str] = []
    text = _arrow(seeds).cast(pa.large_binary())
    for start in range(0, len(text), _IDS_AT_A_TIME):
        own = text[start : start + _IDS_AT_A_TIME].to_numpy()
        drawn = ["e" + blake2b(seed, digest_size=8).hexdigest() for seed in own]
        parts.append(pa.array(drawn, pa.large_string()))
        taken += in_use(drawn) if in_use else ()
    ids = pd.Index(pa.chunked_array(parts, pa.large_string()), dtype="str")
    if not len(again := np.flatnonzero(ids.isin(taken) | (rows_among(old_ids, ids) >= 0))):
        return ids
    order = np.arange(len(ids))
    order[again] = len(ids) + np.arange(len(again))
    return ids.append(_new_ids(ids.take(again), old_ids, in_use)).take(order)
