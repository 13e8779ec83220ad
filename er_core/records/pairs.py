"""Files of pairs: ids, with labels or scores."""

from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.records.files import read_numbered

LEFT_ID = ("left_id", "ltable_id", "ltable.id")
RIGHT_ID = ("right_id", "rtable_id", "rtable.id")
_YES = ("yes", "y", "true", "t", "match")
_NO = ("no", "n", "false", "f", "non-match", "no match")
_LABELS = dict.fromkeys(_YES, 1) | dict.fromkeys(_NO, 0)


def parse_labels(column: pd.Series, where: str) -> NDArray[np.int64]:
    """1 or 0 for each spelling of a label. The error names the row by the column's index.

    >>> parse_labels(pd.Series(["Yes", "0", "1,0", "1.000e+00"]), "labels.csv").tolist()
    [1, 0, 1, 1]
    """
    labels = column.map({text: _label(text) for text in column.unique()})
    if (bad := ~labels.isin([0, 1])).any():
        raise UserError(
            f"{where}, line {bad.idxmax()}: {column.name} is {column[bad].iloc[0]!r}; "
            "write 1 or 0, yes or no, true or false"
        )
    return np.asarray(labels, dtype=np.int64)


def _label(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return _LABELS.get(text.strip().lower(), np.nan)


def name_columns(frame: pd.DataFrame, *names: str) -> pd.DataFrame:
    """Respell those of `names` that the frame has in another case."""
    spelling = {column_key(name): name for name in names}
    return frame.rename(columns=lambda name: spelling.get(column_key(name), name))


def read_pairs(path: Path, *, encoding: str = "utf-8") -> pd.DataFrame:
    """`left_id`, `right_id`, `label` as 0 or 1 if the file has it, and the rest as text.

    The index is each row's line in the file.
    """
    frame = read_numbered(path, required=[LEFT_ID, RIGHT_ID], encoding=encoding)
    return with_flags(frame, path, "label")


def read_scores(path: Path) -> pd.DataFrame:
    """A score file from any matcher: `score` as float64, `match` and `label` as 0 or 1 if present.

    Absent group columns come back empty; ids are returned only if the file has them.
    """
    frame = name_columns(
        read_numbered(path, required=["score"]), *LEFT_ID, *RIGHT_ID, "left_group", "right_group"
    )
    for name, *others in (LEFT_ID, RIGHT_ID):
        if name not in frame:
            frame = frame.rename(columns=dict.fromkeys(others, name))
    frame = with_flags(frame, path, "label", "match")
    frame["score"] = _parse_scores(frame["score"], path)
    for name in ("left_group", "right_group"):
        if name not in frame:
            frame[name] = ""
    return frame.reset_index(drop=True)


def with_flags(frame: pd.DataFrame, where: object, *names: str) -> pd.DataFrame:
    """The frame with those of `names` that it has as 0 or 1."""
    frame = name_columns(frame, *names)
    return frame.assign(**{n: parse_labels(frame[n], str(where)) for n in names if n in frame})


def _parse_scores(column: pd.Series, path: Path) -> NDArray[np.float64]:
    text = column.str.replace(",", ".", regex=False)
    if (bad := ~np.isfinite(pd.to_numeric(text, errors="coerce").astype(float))).any():
        raise UserError(f"{path}, line {bad.idxmax()}: {column[bad].iloc[0]!r} is not a score")
    # to_numeric can be one bit off, which would reorder near-ties; astype rounds correctly.
    return np.asarray(text.astype("float64"))
