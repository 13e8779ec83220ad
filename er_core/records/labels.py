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
from er_core.keys import SIDES, RecordKey, for_display
from er_core.records.dataset import SPLITS
from er_core.records.files import read_numbered
from er_core.records.frames import MissingColumnError, Required, as_text, tidy
from er_core.records.ids import as_known
from er_core.records.pairs import (
    LEFT_ID,
    RIGHT_ID,
    name_columns,
    source_names,
    with_flags,
    with_keys,
)
from er_core.records.tables import PAIR, Tables, split_keys
from er_core.records.values import each_text

log = logging.getLogger(__name__)

_MOST_LOST = 0.5


def read_labels(
    job: Job,
    tables: Tables,
    deleted: Collection[RecordKey],
    frames: Mapping[str, pd.DataFrame] | None = None,
) -> tuple[dict[str, pd.DataFrame], int]:
    """The labels of each split: `left_key, right_key, label`, or `key, entity`.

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
        keys = train["entity"] if "entity" in train else _split_names(train)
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


def pair_names(pairs: pd.DataFrame) -> pd.Series:
    """Text that identifies each pair, and is the same for (a, b) and (b, a)."""
    first, second = (pairs[column].astype("str") for column in PAIR)
    ordered = first <= second
    return first.where(ordered, second) + "\0" + second.where(ordered, first)


def _split_names(pairs: pd.DataFrame) -> pd.Series:
    """The text by which each pair is dealt to a split: its ids, whatever its sources are called.

    Matches that a record joins share the text of the first listed. So an entity's matches fall in
    one split, and added labels move none unless they join entities.
    """
    import networkx as nx  # only a single file of pairs needs it

    ordered = pairs["left_key"] <= pairs["right_key"]
    left, right = (pd.Series(split_keys(pairs[column])[1], pairs.index) for column in PAIR)
    names = left.where(ordered, right) + "\0" + right.where(ordered, left)
    matches = pairs[pairs["label"] == 1]
    entities: nx.utils.UnionFind[str] = nx.utils.UnionFind()
    for a, b in zip(matches["left_key"], matches["right_key"], strict=True):
        entities.union(a, b)
    entity = matches["left_key"].map(entities.__getitem__)
    names[matches.index] = names[matches.index].groupby(entity).transform("first")
    return names


def stable_draw(keys: Iterable[str]) -> NDArray[np.float64]:
    """A uniform number in [0, 1) that depends on the key alone, so more labels move none."""
    fresh, digests = hashlib.blake2b(digest_size=4), bytearray()
    for key in each_text(pd.Index(keys, dtype="str")):
        (digest := fresh.copy()).update(key.encode())
        digests += digest.digest()
    return np.frombuffer(digests, ">u4").astype(np.float64) / 2**32


def in_drawn_order(keys: pd.Index) -> NDArray[np.intp]:
    """The keys' places by `stable_draw`. Many keys have some draws in common, which go by key."""
    draws = stable_draw(keys)
    order = np.argsort(draws)
    same = np.diff(draws[order], prepend=-1, append=np.inf) == 0
    tied = np.flatnonzero(same[:-1] | same[1:])
    by_key = order[tied][keys.take(order[tied]).argsort()]
    order[tied] = by_key[np.argsort(draws[by_key], kind="stable")]
    return order


def keep_apart(splits: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """Drop from training and validation the pairs that a later split holds."""
    apart = {}
    held: set[str] = set()
    for split in reversed(SPLITS):
        keys = pair_names(splits[split])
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
    path: Path, frame: pd.DataFrame | None, job: Job, tables: Tables, deleted: Collection[RecordKey]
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


def _refuse_wrong_file(keys: pd.Series, unknown: pd.Series, what: str, path: Path) -> None:
    """Tables lose records, but hardly most of those that were labelled."""
    lost, named = keys[unknown].nunique(), keys.nunique()
    if lost > max(1, _MOST_LOST * named):
        raise UserError(
            f"{path}, line {unknown.idxmax()}: {what} {for_display(keys[unknown].iloc[0])!r} names "
            f"no record, like {lost:,} of the {named:,} there; "
            "are these the labels of other tables?"
        )


def _find(
    keys: pd.Series, tables: Tables, deleted: Collection[RecordKey]
) -> tuple[pd.Series, pd.Series, pd.Series]:
    """The keys as the tables spell them, which of them are absent, and which were deleted."""
    keys = as_known(keys, tables.keys, deleted)
    return keys, pd.Series(tables.rows_at(keys) < 0, keys.index), keys.isin(deleted)


def _check_pairs(
    pairs: pd.DataFrame, tables: Tables, deleted: Collection[RecordKey], path: Path
) -> pd.DataFrame:
    if "label" not in pairs:
        raise UserError(f"{path}: no column 'label'")
    pairs = with_keys(pairs, tables.sources, path)[[*PAIR, "label"]].assign(gone=False)
    for side, column in zip(SIDES, PAIR, strict=True):
        pairs[column], absent, erased = _find(pairs[column], tables, deleted)
        _refuse_wrong_file(pairs[column][~erased], absent[~erased], f"{side}_id", path)
        pairs["gone"] |= absent | erased
    names = pair_names(pairs)
    if (disputed := pairs["label"].groupby(names).transform("nunique") > 1).any():
        # Published label sets have a few such pairs; neither answer can be trusted.
        log.warning(
            "%s: left out %d rows that label a pair both ways, the first on line %d",
            path,
            disputed.sum(),
            disputed.idxmax(),
        )
    return pairs[~disputed & ~names.duplicated()]


def _check_entities(
    labels: pd.DataFrame, tables: Tables, deleted: Collection[RecordKey], path: Path
) -> pd.DataFrame:
    def refuse(rows: pd.Series, problem: str) -> None:
        if rows.any():
            line = rows.idxmax()
            raise UserError(f"{path}, line {line}: the id {labels['id'][line]!r} {problem}")

    refuse(labels["id"] == "", "is empty")
    names = tables.sources.names
    source = pd.Series(names[0], labels.index, dtype="str")
    if stated := "source" in labels and len(names) > 1:
        source = source_names(labels["source"], tables.sources, path)
    elif len(names) > 1:
        homes = pd.Series(0, labels.index)
        for name in names:
            _, absent, erased = _find(f"{name}:" + labels["id"], tables, deleted)
            source, homes = source.where(absent & ~erased, name), homes + (~absent | erased)
        refuse(homes > 1, f"is in several tables; add a `source` column of {' or '.join(names)}")

    keys, absent, erased = _find(source + ":" + labels["id"], tables, deleted)
    # Without a `source`, nothing says which table an unknown id was in.
    for rows in [(source == name) & ~erased for name in names] if stated else [~erased]:
        _refuse_wrong_file(keys[rows], absent[rows], "the id", path)
    refuse(labels["entity"] == "", "has no entity")
    found = pd.DataFrame({"key": keys, "entity": labels["entity"], "gone": absent | erased})
    found = found.drop_duplicates()
    refuse(found["key"].duplicated() & ~found["gone"], "is in two entities")
    return found
