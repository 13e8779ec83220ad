"""A prepared study on disk: Parquet, safetensors and JSON. Nothing is pickled.

It saves time and is no model: only the release that wrote it reads it.
"""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.matching.competition import Competition
from er_core.matching.storage import read_state, write_state
from er_core.matching.weighted.correction import Learner
from er_core.records import Tables
from er_core.resolving.lessons import PreparedStudy

# The only classes that reading makes. They hold arrays and numbers, and no code of theirs is run.
_CLASSES: dict[str, type] = {kind.__name__: kind for kind in (Learner, Competition)}

_Arrays = dict[str, NDArray[Any]]


def save_study(study: PreparedStudy, folder: Path) -> None:
    """Write the study into an existing folder."""
    (folder / "studied.parquet").write_bytes(study.tables.to_parquet())
    study.pairs.to_parquet(folder / "pairs.parquet")
    arrays: _Arrays = {}
    learner = _as_json(study.learner, arrays)
    write_state(folder, "learner", {"learner": learner, **arrays})


def load_study(folder: Path) -> PreparedStudy:
    """Read what `save_study` wrote."""
    state = read_state(folder, "learner")
    return PreparedStudy(
        Tables.from_parquet((folder / "studied.parquet").read_bytes()),
        pd.read_parquet(folder / "pairs.parquet"),
        _from_json(state["learner"], state),
    )


def _as_json(value: Any, arrays: _Arrays) -> Any:
    """The value with each array moved to `arrays`, and named in its place."""
    if isinstance(value, np.ndarray):
        arrays[name := str(len(arrays))] = value
        return {"array": name}
    if isinstance(value, list | tuple):
        return [_as_json(item, arrays) for item in value]
    if type(value) in _CLASSES.values():
        parts = {name: _as_json(part, arrays) for name, part in vars(value).items()}
        return {"class": type(value).__name__, "parts": parts}
    return value.item() if isinstance(value, np.generic) else value


def _from_json(value: Any, arrays: _Arrays) -> Any:
    if isinstance(value, list):
        return [_from_json(item, arrays) for item in value]
    if not isinstance(value, dict):
        return value
    if "array" in value:
        return arrays[value["array"]]
    made: Any = object.__new__(_CLASSES[value["class"]])
    vars(made).update({name: _from_json(part, arrays) for name, part in value["parts"].items()})
    return made
