"""Blocking whole tables for a model, and scoring what that finds."""

import logging
from collections.abc import Collection

import numpy as np
import pandas as pd
import scipy.sparse as sp
from scipy.sparse.csgraph import reverse_cuthill_mckee

from er_core.blocking.candidates import candidate_rows
from er_core.keys import RecordKey
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

_MIN_SHARD_PAIRS = 1000
_NEAREST = 2


def candidate_shards(
    bound: BoundModel, *, around: Collection[RecordKey] | None = None
) -> list[pd.DataFrame]:
    """The candidate pairs as the row numbers `left` and `right`, in shards.

    Alike records come together, so that a matcher prepares each record about once.
    """
    job, size = bound.tuned_job, len(bound.tables)
    pairs = candidate_rows(bound.tables, job.candidates, around=around)
    log.info("Blocking found %s pairs", f"{len(pairs):,}")
    near = pairs[pairs["rank"] <= _NEAREST]
    graph = sp.csr_array((np.ones(len(near), bool), (near["left"], near["right"])), (size, size))
    place = np.argsort(reverse_cuthill_mckee(graph)).astype(np.int32)
    order = np.argsort(np.minimum(place[pairs["left"]], place[pairs["right"]]))
    # A matcher that reads a record's candidates together must get them all at once.
    count = 1 if bound.reads_sets else min(job.resolve.shards, len(pairs) // _MIN_SHARD_PAIRS + 1)
    rows = pairs[["left", "right"]]
    return [rows.take(part).reset_index(drop=True) for part in np.array_split(order, count)]


def score_candidates(
    bound: BoundModel, *, around: Collection[RecordKey] | None = None
) -> pd.DataFrame:
    """Block and score in this process."""
    shards = candidate_shards(bound, around=around)
    for number, pairs in enumerate(shards):
        log.info("Scoring shard %d of %d", number + 1, len(shards))
        shards[number] = bound.score_rows(pairs)
    return pd.concat(shards, ignore_index=True)
