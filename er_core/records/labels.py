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
from er_core.records.frames import MissingColumnError, Required, as_text, tidy
from er_core.records.ids import as_known
from er_core.records.pairs import LEFT_ID, RIGHT_ID, name_columns, with_flags
from er_core.records.tables import Tables

log = logging.getLogger(__name__)

_SIDES = ("left", "right")
_MOST_LOST = 0.5
Deleted = Mapping[str, Collection[str]]
"""The ids of deleted records, under `left` and `right`."""


def read_labels(
    job: Job, tables: Tables, deleted: Deleted, frames: Mapping[str, pd.DataFrame] | None = None
) -> tuple[dict[str, pd.DataFrame], int]:
    """The labels of each split: `left_id, right_id, label`, or `source, id, entity`.

    Labels on records that are deleted or no longer in the tables are dropped, and counted.
    `frames`, by split, are read in place of the job's label files.
    """
    if job.labels is None:
        raise UserError("the job file has no `labels`, and training needs some")
    paths = vars(job.labels) if isinstance(job.labels, LabelFiles) else {"train": job.labels}
    splits = {
        split: _read(path, (frames or {}).get(split), job, tables, deleted)
        for split in SPLITS
        if (path := paths.get(split))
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
    # Dropped after the split, so that a lost record moves no other label to another split.
    kept = {
        split: splits[split][~splits[split]["gone"]].drop(columns="gone").reset_index(drop=True)
        for split in SPLITS
    }
    if dropped := sum(int(frame["gone"].sum()) for frame in splits.values()):
        log.warning("Dropped %d labels on records that are no longer in the tables", dropped)
    return kept, dropped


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


def _read(
    path: Path, frame: pd.DataFrame | None, job: Job, tables: Tables, deleted: Deleted
) -> pd.DataFrame:
    def with_columns(required: Required) -> pd.DataFrame:
        if frame is None:
            return read_numbered(path, required=required, encoding=job.encoding)
        return tidy(as_text(frame), required, str(path))

    try:
        pairs = with_flags(with_columns([LEFT_ID, RIGHT_ID]), path, "label")
    except MissingColumnError as no_pairs:
        try:
            entities = with_columns([("id", job.id), ("entity", "entity_id")])
        except MissingColumnError:
            raise UserError(f"{no_pairs}. Labels are left_id,right_id,label or id,entity") from None
        return _check_entities(name_columns(entities, "source"), tables, deleted, path)
    return _check_pairs(pairs, tables, deleted, path)


def _refuse_wrong_file(ids: pd.Series, unknown: pd.Series, what: str, path: Path) -> None:
    """Tables lose records, but hardly most of those that were labelled."""
    lost, named = ids[unknown].nunique(), ids.nunique()
    if lost > max(1, _MOST_LOST * named):
        raise UserError(
            f"{path}, line {unknown.idxmax()}: {what} {ids[unknown].iloc[0]!r} names no record, "
            f"like {lost:,} of the {named:,} there; are these the labels of other tables?"
        )


def _check_pairs(pairs: pd.DataFrame, tables: Tables, deleted: Deleted, path: Path) -> pd.DataFrame:
    if "label" not in pairs:
        raise UserError(f"{path}: no column 'label'")
    pairs = pairs[["left_id", "right_id", "label"]].assign(gone=False)
    for side in _SIDES:
        column, known = f"{side}_id", getattr(tables, side).index
        erased = deleted.get("left" if tables.dedupe else side, ())
        if (empty := pairs[column] == "").any():
            raise UserError(f"{path}, line {empty.idxmax()}: {column} is empty")
        ids = pairs[column] = as_known(pairs[column], known, erased)
        expected, unknown = ~ids.isin(erased), pd.Series(known.get_indexer(ids) < 0, ids.index)
        _refuse_wrong_file(ids[expected], unknown[expected], column, path)
        pairs["gone"] |= unknown | ~expected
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

    def spelled(side: str) -> pd.Series:
        return as_known(labels["id"], getattr(tables, side).index, deleted.get(side, ()))

    def among(ids: pd.Series, side: str) -> tuple[pd.Series, pd.Series]:
        """Which ids are in this side's table, and which were deleted from it."""
        present = getattr(tables, side).index.get_indexer(ids) >= 0
        return pd.Series(present, ids.index), ids.isin(deleted.get(side, ()))

    refuse(labels["id"] == "", "is empty")
    left_ids, right_ids = spelled("left"), spelled("right")
    (in_left, left_erased), (in_right, right_erased) = (
        among(left_ids, "left"),
        among(right_ids, "right"),
    )
    if tables.dedupe:
        is_left = pd.Series(True, labels.index)
    elif "source" in labels:
        refuse(~labels["source"].str.lower().isin(_SIDES), "needs `source` to be left or right")
        is_left = labels["source"].str.lower() == "left"
    else:
        is_left = in_left | left_erased
        both = is_left & (in_right | right_erased)
        refuse(both, "is in both tables; add a `source` column of left or right")
    ids, erased = left_ids.where(is_left, right_ids), left_erased.where(is_left, right_erased)
    unknown = ~in_left.where(is_left, in_right)
    # Without a `source`, nothing says which table an unknown id was in.
    for rows in (is_left & ~erased, ~is_left & ~erased) if "source" in labels else (~erased,):
        _refuse_wrong_file(ids[rows], unknown[rows], "the id", path)
    refuse(labels["entity"] == "", "has no entity")
    source = is_left.map({True: "left", False: "right"})
    labels = labels.assign(source=source, id=ids, gone=unknown | erased)
    labels = labels[["source", "id", "entity", "gone"]].drop_duplicates()
    refuse(labels.duplicated(["source", "id"]) & ~labels["gone"], "is in two entities")
    return labels
