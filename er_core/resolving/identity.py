"""Entity ids that survive a rerun, and the merges and splits that change them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.keys import RecordKey, split_key

KEY = ["source", "id"]
ENTITY_COLUMNS = [*KEY, "entity_id"]
CHANGE_COLUMNS = ["kind", "old_entity_id", "new_entity_id", "records"]

InUse = Callable[[list[str]], Collection[str]]
"""Of some new ids, those that another entity has or once had."""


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
    before = records[KEY].merge(previous[ENTITY_COLUMNS], how="left", on=KEY)["entity_id"]
    old, old_ids = pd.factorize(before, sort=True)
    overlaps = pd.DataFrame({"old": old, "cluster": clusters})[old >= 0]
    overlaps = overlaps.groupby(["old", "cluster"]).size().reset_index(name="records")
    heirs = _heirs(overlaps)

    names = np.full(len(records), "", object)
    names[heirs["cluster"]] = old_ids.take(heirs["old"])
    founders = np.flatnonzero((clusters == np.arange(len(records))) & (names == ""))
    seeds = records["source"] + "\0" + records["id"] + "\0" + before.fillna("").to_numpy()
    names[founders] = _new_ids(seeds.take(founders).tolist(), previous["entity_id"], in_use)

    moved = overlaps.drop(heirs.index)
    changes = pd.DataFrame(
        {
            "kind": np.where(moved["old"].isin(heirs["old"]), "split", "merge"),
            "old_entity_id": old_ids.take(moved["old"]),
            "new_entity_id": names[moved["cluster"]],
        },
        dtype="str",
    ).assign(records=moved["records"].to_numpy())
    members = records[KEY].assign(entity_id=pd.array(names[clusters], dtype="str"))
    return Entities(members, changes, moved["records"].sum() / max(overlaps["records"].sum(), 1))


def _heirs(overlaps: pd.DataFrame) -> pd.DataFrame:
    """The overlaps that hand an id on: the largest first, one for each id and each cluster."""
    contested = overlaps.duplicated("old", keep=False) | overlaps.duplicated("cluster", keep=False)
    ranked = overlaps[contested].sort_values("records", ascending=False, kind="stable")
    given: set[int] = set()
    named: set[int] = set()
    lost = []
    for row, old, cluster in ranked[["old", "cluster"]].itertuples():
        if old in given or cluster in named:
            lost.append(row)
        else:
            given.add(old)
            named.add(cluster)
    return overlaps.drop(lost)


def _new_ids(seeds: list[str], previous: pd.Series, in_use: InUse | None) -> NDArray[np.object_]:
    """A hash of each entity's first record, so that two first runs agree; again if it is taken."""
    ids = np.array(seeds, object)
    todo = np.arange(len(ids))
    while len(todo):
        drawn = ["e" + blake2b(seed.encode(), digest_size=8).hexdigest() for seed in ids[todo]]
        ids[todo] = drawn
        taken = {*previous[previous.isin(drawn)], *(in_use(drawn) if in_use else ())}
        todo = todo[[name in taken for name in drawn]]
    return ids
