"""Files of pairs: ids, with labels or scores. Inside, a pair is two keys."""

from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Pairing
from er_core.keys import SIDES
from er_core.records.files import read_numbered
from er_core.records.ids import as_known
from er_core.records.tables import PAIR, Tables, split_keys

LEFT_ID = ("left_id", "ltable_id", "ltable.id")
RIGHT_ID = ("right_id", "rtable_id", "rtable.id")
SOURCE_COLUMNS = ("left_source", "right_source")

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


def with_keys(frame: pd.DataFrame, sources: Pairing, where: object) -> pd.DataFrame:
    """A user's pairs with `left_key` and `right_key` in place of their ids and sources."""
    frame, keys = name_columns(frame, *SOURCE_COLUMNS), {}
    for side, column in zip(SIDES, SOURCE_COLUMNS, strict=True):
        if (empty := frame[f"{side}_id"] == "").any():
            raise UserError(f"{where}, line {empty.idxmax()}: {side}_id is empty")
        source: pd.Series | str | None = sources.implied_source(side)
        if sources.named and column in frame:
            source = source_names(frame[column], sources, where)
        elif source is None:
            raise UserError(f"{where}: no column {column!r}, which a job with `sources` needs")
        keys[f"{side}_key"] = source + ":" + frame[f"{side}_id"]
    rest = frame.drop(columns=["left_id", "right_id", *SOURCE_COLUMNS, *PAIR], errors="ignore")
    return pd.concat([pd.DataFrame(keys, dtype="str"), rest], axis=1)


def source_names(column: pd.Series, sources: Pairing, where: object) -> pd.Series:
    """A column that names sources in any case, as the job spells them."""
    spelling = {name.casefold(): name for name in sources.names}
    names = {n: n if n in sources.names else spelling.get(n.casefold()) for n in column.unique()}
    if (unknown := (named := column.map(names)).isna()).any():
        raise UserError(
            f"{where}, line {unknown.idxmax()}: `{column.name}` must be "
            f"{' or '.join(sources.names)}, not {column[unknown].iloc[0][:80]!r}"
        )
    return named.astype("str")


def with_ids(pairs: pd.DataFrame, sources: Pairing) -> pd.DataFrame:
    """Pairs as users see them: by id, and by source too if the job has named its sources."""
    shown: dict[str, pd.Index] = {}
    for side, column in zip(SIDES, PAIR, strict=True):
        source, record_id = split_keys(pairs[column])
        shown |= ({f"{side}_source": source} if sources.named else {}) | {f"{side}_id": record_id}
    return pd.concat([pd.DataFrame(shown, pairs.index), pairs.drop(columns=PAIR)], axis=1)


def pairs_in(tables: Tables, frame: pd.DataFrame, where: object = "pairs") -> pd.DataFrame:
    """A user's pairs by key, with any `label` as 0 or 1. Unknown records are refused."""
    pairs = with_keys(with_flags(frame, where, "label"), tables.sources, where)
    pairs = pairs.assign(**{column: as_known(pairs[column], tables.keys) for column in PAIR})
    tables.positions(pairs, str(where))
    return pairs


def sources_in(scores: pd.DataFrame, *, dedupe: bool) -> Pairing:
    """The sources of a score file that comes with no job: those it names, or one table or two."""
    if set(SOURCE_COLUMNS) <= set(scores):
        names = tuple(pd.concat([scores[column] for column in SOURCE_COLUMNS]).unique())
        return Pairing(names, frozenset(names)) if names != SIDES[:1] else Pairing(names)
    return Pairing(SIDES[:1] if dedupe else SIDES)


def read_pairs(path: Path, tables: Tables, *, encoding: str = "utf-8") -> pd.DataFrame:
    """`left_key`, `right_key`, `label` as 0 or 1 if the file has it, and the rest as text.

    The index is each row's line in the file.
    """
    frame = read_numbered(path, required=[LEFT_ID, RIGHT_ID], encoding=encoding)
    return pairs_in(tables, frame, path)


def read_scores(path: Path) -> pd.DataFrame:
    """A score file from any matcher: `score` as float64, `match` and `label` as 0 or 1 if present.

    Absent group columns come back empty; ids are returned only if the file has them.
    """
    frame = name_columns(
        read_numbered(path, required=["score"]),
        *LEFT_ID,
        *RIGHT_ID,
        *SOURCE_COLUMNS,
        "left_group",
        "right_group",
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
