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

from er_core.records.ids import hash_rows
from er_core.records.tables import PAIR, Tables, split_keys
from er_core.records.values import select_fields

_MATCHES_PER_REFLEXIVE = 33
SPLITS = ("train", "valid", "test")
_FRAMES = (*SPLITS, "entities", "answers")


@dataclass(frozen=True)
class Dataset:
    """Tables, and three frames of `left_key, right_key, label` that share no pair.

    Labels given as entities are also kept whole, as `key, entity, split`.
    `answers` lists the labels that people gave, oldest first, with their `split` and `one_in`.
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
    answers: pd.DataFrame | None = None

    def _labels(self) -> dict[str, pd.DataFrame]:
        frames = {name: getattr(self, name) for name in _FRAMES}
        return {name: frame for name, frame in frames.items() if frame is not None}

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "records.parquet").write_bytes(self.tables.to_parquet())
        for name, frame in self._labels().items():
            frame.to_parquet(folder / f"{name}.parquet")
        left_out = {"dropped_labels": self.dropped_labels, "new_columns": self.new_columns}
        (folder / "dataset.json").write_text(json.dumps(left_out), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        left_out = json.loads((folder / "dataset.json").read_text(encoding="utf-8"))
        paths = {name: folder / f"{name}.parquet" for name in _FRAMES}
        return cls(
            Tables.from_parquet((folder / "records.parquet").read_bytes()),
            **{name: pd.read_parquet(path) for name, path in paths.items() if path.exists()},
            dropped_labels=left_out["dropped_labels"],
            new_columns=tuple(left_out["new_columns"]),
        )

    def digest(self) -> str:
        """A hash of the content, whatever the order of the rows."""
        digest = hashlib.sha256(json.dumps([self.tables.fields, self.tables.columns]).encode())
        for name, frame in ({"records": self.tables.records} | self._labels()).items():
            if name == "records":
                rows = hash_rows([self.tables.keys, *(frame[column] for column in frame)])
            else:
                rows = pd.util.hash_pandas_object(frame, index=False).to_numpy()
            digest.update(json.dumps([name, len(frame), *frame.columns]).encode())
            digest.update(np.sort(rows).tobytes())
        return digest.hexdigest()


@dataclass(frozen=True)
class Examples:
    """Row-aligned records and `pairs` (`left_key, right_key, label, weight, augmented`).

    An augmented example keeps the keys of the labelled pair that it was made from, so that the two
    fall in one fold and share their rivals. A pair whose label is a guess counts as augmented too.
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

    def for_matcher(self) -> tuple[pd.DataFrame, tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """All the left records and then all the right, indexed by source; and each pair's rows."""
        sources = split_keys(pd.concat([self.pairs[column] for column in PAIR]))[0]
        rows = np.arange(len(self))
        return pd.concat([self.left, self.right]).set_axis(sources), (rows, rows + len(self))

    def distinct_records(self) -> tuple[pd.DataFrame, tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """`for_matcher` with each key's record only once."""
        rows = pd.factorize(pd.concat([self.pairs[column] for column in PAIR]))[0]
        first = np.unique(rows, return_index=True)[1]
        return self.for_matcher()[0].iloc[first], (rows[: len(self)], rows[len(self) :])

    def take(self, rows: ArrayLike) -> Self:
        """The examples at these positions, or where this mask is true."""
        frames = (self.left, self.right, self.pairs)
        return type(self)(
            *(frame.iloc[np.asarray(rows)].reset_index(drop=True) for frame in frames)
        )
