"""Records with their labelled pairs, as training sees them."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from er_core.records.tables import Tables
from er_core.records.values import select_fields

_MATCHES_PER_REFLEXIVE = 33
SPLITS = ("train", "valid", "test")


@dataclass(frozen=True)
class Dataset:
    """Tables, and three frames of `left_id, right_id, label` that share no pair.

    Labels given as entities are also kept whole, as `source, id, entity, split`.
    `dropped_labels` counts those that were left out because their records are gone.
    `new_columns` are those that the serving model doesn't use and the job file doesn't name.
    """

    tables: Tables
    train: pd.DataFrame
    valid: pd.DataFrame
    test: pd.DataFrame
    entities: pd.DataFrame | None = None
    dropped_labels: int = 0
    new_columns: tuple[str, ...] = ()

    def _frames(self) -> dict[str, pd.DataFrame]:
        frames = {"left": self.tables.left} | {split: getattr(self, split) for split in SPLITS}
        if self.entities is not None:
            frames["entities"] = self.entities
        return frames if self.tables.dedupe else frames | {"right": self.tables.right}

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, frame in self._frames().items():
            frame.to_parquet(folder / f"{name}.parquet")
        layout = {
            "fields": self.tables.fields,
            "dedupe": self.tables.dedupe,
            "dropped_labels": self.dropped_labels,
            "new_columns": self.new_columns,
        }
        (folder / "dataset.json").write_text(json.dumps(layout), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        layout = json.loads((folder / "dataset.json").read_text(encoding="utf-8"))
        left = pd.read_parquet(folder / "left.parquet")
        right = left if layout["dedupe"] else pd.read_parquet(folder / "right.parquet")
        tables = Tables(left, right, tuple(layout["fields"]), layout["dedupe"])
        paths = {name: folder / f"{name}.parquet" for name in (*SPLITS, "entities")}
        labels = {name: pd.read_parquet(path) for name, path in paths.items() if path.exists()}
        return cls(
            tables,
            **labels,
            dropped_labels=layout.get("dropped_labels", 0),
            new_columns=tuple(layout.get("new_columns", ())),
        )

    def digest(self) -> str:
        """A hash of the content, whatever the order of the rows."""
        digest = hashlib.sha256(json.dumps(self.tables.fields).encode())
        for name, frame in self._frames().items():
            rows = pd.util.hash_pandas_object(frame, index=name in ("left", "right"))
            digest.update(json.dumps([name, len(frame), *frame.columns]).encode())
            digest.update(np.sort(rows.to_numpy()).tobytes())
        return digest.hexdigest()


@dataclass(frozen=True)
class Examples:
    """Row-aligned records and `pairs` (`left_id, right_id, label, weight, augmented`).

    An augmented example keeps the ids of the labelled pair that it was made from, so that the two
    fall in one fold and share their rivals.
    """

    left: pd.DataFrame
    right: pd.DataFrame
    pairs: pd.DataFrame

    def __len__(self) -> int:
        return len(self.pairs)

    @property
    def labels(self) -> NDArray[np.int64]:
        return np.asarray(self.pairs["label"], dtype=np.int64)

    @property
    def weights(self) -> NDArray[np.float64]:
        return np.asarray(self.pairs["weight"], dtype=np.float64)

    @property
    def augmented(self) -> NDArray[np.bool_]:
        return np.asarray(self.pairs["augmented"], dtype=bool)

    def only(self, fields: Sequence[str]) -> Self:
        """The same examples with just these columns."""
        left, right = select_fields(self.left, fields), select_fields(self.right, fields)
        return type(self)(left, right, self.pairs)

    @classmethod
    def of(cls, tables: Tables, pairs: pd.DataFrame) -> Self:
        """Labelled pairs with their records as the tables have them."""
        left, right = tables.take(pairs)
        defaults = {"weight": 1.0, "augmented": False}
        pairs = pairs.assign(**{name: v for name, v in defaults.items() if name not in pairs})
        return cls(left, right, pairs.reset_index(drop=True))

    @classmethod
    def concat(cls, parts: Sequence["Examples"]) -> Self:
        return cls(
            pd.concat([part.left for part in parts], ignore_index=True).fillna(""),
            pd.concat([part.right for part in parts], ignore_index=True).fillna(""),
            pd.concat([part.pairs for part in parts], ignore_index=True),
        )

    def with_reflexive(self) -> Self:
        """With a few records paired with themselves, which labels seldom include."""
        matches = np.flatnonzero((self.labels == 1) & ~self.augmented)
        some = self.take(matches[::_MATCHES_PER_REFLEXIVE])
        pairs = some.pairs.assign(augmented=True)
        return self.concat([self, *(Examples(r, r, pairs) for r in (some.left, some.right))])

    def distinct_records(
        self, dedupe: bool
    ) -> tuple[pd.DataFrame, pd.DataFrame, tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """The records, once for each id, and each pair's two row numbers among them."""
        ids = self.pairs["left_id"], self.pairs["right_id"]
        if dedupe:
            records, rows = _once(pd.concat([self.left, self.right]), pd.concat(ids))
            return records, records, (rows[: len(self)], rows[len(self) :])
        (left, first), (right, second) = _once(self.left, ids[0]), _once(self.right, ids[1])
        return left, right, (first, second)

    def take(self, rows: ArrayLike) -> Self:
        """The examples at these positions, or where this mask is true."""
        frames = (self.left, self.right, self.pairs)
        return type(self)(
            *(frame.iloc[np.asarray(rows)].reset_index(drop=True) for frame in frames)
        )


def _once(records: pd.DataFrame, ids: pd.Series) -> tuple[pd.DataFrame, NDArray[np.intp]]:
    rows = pd.factorize(ids)[0]
    return records.iloc[np.unique(rows, return_index=True)[1]], rows
