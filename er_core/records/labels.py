"""Label files: read, checked against the tables, and split."""

import hashlib
import logging
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.errors import UserError
from er_core.job import Job, LabelFiles
from er_core.records.dataset import SPLITS
from er_core.records.files import read_numbered
from er_core.records.frames import MissingColumnError
from er_core.records.pairs import name_columns, read_pairs
from er_core.records.tables import Tables

log = logging.getLogger(__name__)

_SIDES = ("left", "right")
Deleted = Mapping[str, Collection[str]]
"""The ids of deleted records, under `left` and `right`."""


def read_labels(job: Job, tables: Tables, deleted: Deleted) -> dict[str, pd.DataFrame]:
    """The labels of each split: `left_id, right_id, label`, or `source, id, entity`."""
    if job.labels is None:
        raise UserError("the job file has no `labels`, and training needs some")
    files = job.labels if isinstance(job.labels, LabelFiles) else LabelFiles(train=job.labels)
    splits = {
        split: _read(path, job, tables, deleted)
        for split in SPLITS
        if (path := getattr(files, split))
    }
    if len({tuple(frame.columns) for frame in splits.values()}) > 1:
        raise UserError("the label files mix pairs and entities; use one kind")
    train = splits["train"]
    if "valid" not in splits:
        keys = train["entity"] if "entity" in train else _entity_keys(train, tables.dedupe)
        draw = stable_draw(keys)
        held_for_test = (draw >= 0.8) & isinstance(job.labels, Path)
        splits["valid"] = train[draw < 0.2]
        splits["train"] = train[(draw >= 0.2) & ~held_for_test]
        splits.setdefault("test", train[held_for_test])
    splits.setdefault("test", train[:0])
    return {split: splits[split].reset_index(drop=True) for split in SPLITS}


def pair_keys(pairs: pd.DataFrame, dedupe: bool) -> pd.Series:
    """Text that identifies each pair. In one table, (a, b) and (b, a) are the same pair."""
    first, second = pairs["left_id"].astype("str"), pairs["right_id"].astype("str")
    if dedupe:
        ordered = first <= second
        first, second = first.where(ordered, second), second.where(ordered, first)
    return first + "\0" + second


def _entity_keys(pairs: pd.DataFrame, dedupe: bool) -> pd.Series:
    """`pair_keys`, except that matches joined by a record share the key of the first listed.

    So an entity's matches fall in one split, and added labels move none unless they join entities.
    """
    import networkx as nx  # only a single file of pairs needs it

    keys, matches = pair_keys(pairs, dedupe), pairs[pairs["label"] == 1]
    left, right = "l" + matches["left_id"], ("l" if dedupe else "r") + matches["right_id"]
    entities: nx.utils.UnionFind[str] = nx.utils.UnionFind()
    for a, b in zip(left, right, strict=True):
        entities.union(a, b)
    keys[matches.index] = (
        keys[matches.index].groupby(left.map(entities.__getitem__)).transform("first")
    )
    return keys


def stable_draw(keys: Iterable[str]) -> NDArray[np.float64]:
    """A uniform number in [0, 1) that depends on the key alone, so more labels move none."""
    digests = b"".join(hashlib.blake2b(key.encode(), digest_size=4).digest() for key in keys)
    return np.frombuffer(digests, ">u4").astype(np.float64) / 2**32


def keep_apart(splits: Mapping[str, pd.DataFrame], dedupe: bool) -> dict[str, pd.DataFrame]:
    """Drop from training and validation the pairs that a later split holds."""
    apart = {}
    held: set[str] = set()
    for split in reversed(SPLITS):
        keys = pair_keys(splits[split], dedupe)
        if (leaked := keys.isin(held)).any():
            log.info("%s: left out %d pairs that are held out too", split, leaked.sum())
        apart[split] = splits[split][~leaked].reset_index(drop=True)
        held.update(keys)
    return apart


def require_both_classes(pairs: pd.DataFrame, where: str) -> None:
    """Refuse labels from which no threshold can be learned."""
    for label, name in ((1, "match"), (0, "non-match")):
        if not (pairs["label"] == label).any():
            raise UserError(
                f"{where}: none of the {len(pairs):,} labelled pairs is a {name}; "
                "training needs both matches and non-matches"
            )


def _read(path: Path, job: Job, tables: Tables, deleted: Deleted) -> pd.DataFrame:
    try:
        pairs = read_pairs(path, encoding=job.encoding)
    except MissingColumnError as no_pairs:
        required = [("id", job.id), ("entity", "entity_id")]
        try:
            entities = read_numbered(path, required=required, encoding=job.encoding)
        except MissingColumnError:
            raise UserError(f"{no_pairs}. Labels are left_id,right_id,label or id,entity") from None
        return _check_entities(name_columns(entities, "source"), tables, deleted, path)
    return _check_pairs(pairs, tables, deleted, path)


def _without(labels: pd.DataFrame, gone: pd.Series, path: Path) -> pd.DataFrame:
    if gone.any():
        log.info("%s: dropped %d labels on deleted records", path, gone.sum())
    return labels[~gone]


def _check_pairs(pairs: pd.DataFrame, tables: Tables, deleted: Deleted, path: Path) -> pd.DataFrame:
    if "label" not in pairs:
        raise UserError(f"{path}: no column 'label'")
    gone = pairs["left_id"].isin(deleted.get("left", ())) | pairs["right_id"].isin(
        deleted.get("left" if tables.dedupe else "right", ())
    )
    pairs = _without(pairs[["left_id", "right_id", "label"]], gone, path)
    tables.positions(pairs, str(path))
    keys = pair_keys(pairs, tables.dedupe)
    if (disputed := pairs["label"].groupby(keys).transform("nunique") > 1).any():
        # Published label sets have a few such pairs; neither answer can be trusted.
        log.warning(
            "%s: left out %d rows that label a pair both ways, the first on line %d",
            path,
            disputed.sum(),
            disputed.idxmax(),
        )
    return pairs[~disputed & ~keys.duplicated()]


def _check_entities(
    labels: pd.DataFrame, tables: Tables, deleted: Deleted, path: Path
) -> pd.DataFrame:
    def refuse(rows: pd.Series, problem: str) -> None:
        if rows.any():
            line = rows.idxmax()
            raise UserError(f"{path}, line {line}: the id {labels['id'][line]!r} {problem}")

    def known(side: str) -> pd.Series:
        ids = labels["id"]
        return ids.isin(getattr(tables, side).index) | ids.isin(deleted.get(side, ()))

    in_left, in_right = known("left"), known("right")
    if tables.dedupe:
        source = pd.Series("left", labels.index)
    elif "source" in labels:
        source = labels["source"].str.lower()
        refuse(~source.isin(["left", "right"]), "needs `source` to be left or right")
    else:
        refuse(in_left & in_right, "is in both tables; add a `source` column of left or right")
        source = in_left.map({True: "left", False: "right"})
    refuse(~in_left.where(source == "left", in_right), "names no record")
    refuse(labels["entity"] == "", "has no entity")
    labels = labels.assign(source=source)[["source", "id", "entity"]].drop_duplicates()
    refuse(labels.duplicated(["source", "id"]), "is in two entities")
    gone = [
        (labels["source"] == side) & labels["id"].isin(deleted.get(side, ())) for side in _SIDES
    ]
    return _without(labels, gone[0] | gone[1], path)
