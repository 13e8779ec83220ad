"""A run's copy of its inputs, from which a task on any machine reads what it needs."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from er_core.job import Job
from er_core.keys import SIDES
from er_core.records.mapped import map_tables, read_rows, write_tables
from er_core.store.records import Record
from er_core.workflows import artifacts
from er_core.workflows.inputs.current import Inputs
from er_core.workflows.serving.bound_model import BoundModel


def freeze(run: str, inputs: Inputs, bound: BoundModel) -> None:
    """Write the user's rows, the tables with the stream's changes, and their context."""
    with artifacts.writing_folder(f"{run}/tables") as folder:
        write_tables(inputs.rows, folder / "rows.arrow")
        if inputs.tables is not inputs.rows:
            write_tables(inputs.tables, folder / "changed.arrow")
    if bound.uses_context:
        with artifacts.writing_folder(f"{run}/tables/context") as folder:
            bound.write_context(folder)
    artifacts.write_json(f"{run}/tables/streamed.json", inputs.streamed)


def is_frozen(run: str) -> bool:
    """Whether the run has its copy, which goes when it ends."""
    return artifacts.exists(f"{run}/tables/streamed.json")


def frozen_inputs(run: str, job: Job, read_at: str) -> Inputs:
    """The inputs that `freeze` was given."""
    with artifacts.local_file(f"{run}/tables/rows.arrow") as path:
        rows = map_tables(path)
    saved = artifacts.read_json(f"{run}/tables/streamed.json")
    streamed = {key: Record(*record) for key, record in saved.items()}
    return Inputs(job, read_at, rows, streamed, {k: r.fields for k, r in streamed.items()})


@contextmanager
def shard_scorer(run: str, bound: BoundModel) -> Iterator[Callable[[pd.DataFrame], pd.DataFrame]]:
    """`score_rows` on the run's tables. It loads only the records of the pairs that it gets."""
    changed, context = f"{run}/tables/changed.arrow", f"{run}/tables/context"
    url = changed if artifacts.exists(changed) else f"{run}/tables/rows.arrow"
    with ExitStack() as stack:
        path = stack.enter_context(artifacts.local_file(url))
        if bound.uses_context and artifacts.files_in(context):
            folder = stack.enter_context(artifacts.local_folder(context))
            bound = replace(bound, context_folder=folder)
        if bound.uses_context and not bound.context_folder:  # It has to be prepared here.
            yield bound.with_tables(map_tables(path)).score_rows
        else:
            yield partial(_score_alone, bound, path)


def _score_alone(bound: BoundModel, path: Path, pairs: pd.DataFrame) -> pd.DataFrame:
    named = np.zeros(pairs.to_numpy().max(initial=0) + 1, bool)
    for side in SIDES:
        named[pairs[side]] = True
    place = named.cumsum(dtype=np.int32) - 1
    own = pd.DataFrame({side: place[pairs[side]] for side in SIDES})
    scored = bound.with_tables(read_rows(path, np.flatnonzero(named))).score_rows(own)
    return pairs.assign(score=scored["score"])
