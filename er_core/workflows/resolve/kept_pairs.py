"""Which of a run's scored pairs are stored, and in which groups."""

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from sqlalchemy import Connection

from er_core.keys import SIDES
from er_core.records import PAIR, Tables, assign_groups
from er_core.records.ids import rows_among
from er_core.resolving.components import Scored, connected
from er_core.resolving.ranking import by_precedence, pair_group
from er_core.store import scores
from er_core.store.copying import text
from er_core.store.jobs import ScoreSet, Settings
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.stream.hopeless import FEW_RECORDS, HOPELESS

_CHUNK_PAIRS = 20_000
_ENDS = list(SIDES)


def lowest_score(bound: BoundModel, threshold: float) -> float:
    """From this score on, a pair is stored whatever its records."""
    if bound.reads_sets or len(bound.tables) <= FEW_RECORDS:
        return 0.0
    return min(HOPELESS, threshold)


class PairGroups:
    """The group that a pair of the tables' rows is ranked in."""

    def __init__(self, settings: Settings, tables: Tables) -> None:
        codes, found = pd.factorize(assign_groups(settings.sensitive, tables.records))
        ordered = by_precedence(found, settings.listed)
        self._places = pd.Index(ordered).get_indexer(found).astype(np.int32)[codes]
        self.names = text([pair_group(name, name, settings.listed) for name in ordered])

    def places(self, pairs: pd.DataFrame) -> NDArray[np.int32]:
        """Each pair's place in `names`."""
        left, right = (self._places[pairs[side].to_numpy()] for side in SIDES)
        return np.asarray(np.minimum(left, right))

    def of(self, pairs: pd.DataFrame) -> pa.Array:
        """The name of each pair's."""
        return self.names.take(self.places(pairs))


def with_rows(tables: Tables, pairs: pd.DataFrame) -> pd.DataFrame:
    """`Tables.as_rows` for a few pairs of large tables."""
    if pairs.empty:
        return pairs.drop(columns=PAIR).assign(**dict.fromkeys(SIDES, np.zeros(0, np.intp)))
    left, right = rows_among(tables.keys, pd.concat([pairs[end] for end in PAIR])).reshape(2, -1)
    return pairs.drop(columns=PAIR).assign(left=left, right=right)[(left >= 0) & (right >= 0)]


def sent_apart(scored: Scored, sent: pd.DataFrame) -> NDArray[np.bool_]:
    """Which of the `sent` pairs are not among the scored ones."""
    own, apart = _numbers(sent), np.ones(len(sent), bool)
    for shard in scored if len(sent) else ():
        apart &= ~own.isin(_numbers(shard))
    return apart


def worth_keeping(
    scored: Scored,
    size: int,
    into: ScoreSet,
    groups: PairGroups,
    *,
    lowest: float,
    sent: pd.DataFrame,
    answered: pd.DataFrame,
) -> pd.DataFrame:
    """`left, right, score, sent` for the pairs to store.

    Under the `lowest` score, those are kept that a message named, and those that clustering reads:
    the ones among records that matches or answers connect. A group that would have no pair keeps
    all of its own, so that it still counts toward the Bias.
    """
    links, has_pair = [answered[_ENDS]], np.zeros(len(groups.names), bool)
    for shard in scored:
        links.append(shard.loc[shard["score"] >= into.threshold, _ENDS])
        has_pair[groups.places(shard[shard["score"] >= lowest])] = True
    edges = pd.concat(links)
    component = connected(edges["left"].to_numpy(), edges["right"].to_numpy(), size)
    parts, named = [], _numbers(sent)
    for shard in scored:
        left, right = (shard[side].to_numpy() for side in SIDES)
        is_sent = _numbers(shard).isin(named) if len(sent) else np.zeros(len(shard), bool)
        kept = (shard["score"].to_numpy() >= lowest) | is_sent
        kept |= component[left] == component[right]
        if into.settings.groups_from_values and not has_pair.all():
            kept |= ~has_pair[groups.places(shard)]
        parts.append(shard.loc[kept, [*SIDES, "score"]].assign(sent=is_sent[kept]))
    return pd.concat(parts, ignore_index=True)


def write_pairs(
    connection: Connection, into: ScoreSet, tables: Tables, pairs: pd.DataFrame
) -> None:
    """Store or replace pairs of the tables' rows, with `score` and `sent`. Needs the job's lock."""
    for start in range(0, len(pairs), _CHUNK_PAIRS):
        part = pairs[start : start + _CHUNK_PAIRS]
        rows = tables.as_keys(part)[[*PAIR, "score", "sent"]]
        groups = (
            assign_groups(into.settings.sensitive, tables.records.take(part[side]))
            for side in SIDES
        )
        columns = [*(column for _, column in rows.items()), *groups]
        scores.write_grouped(
            connection, into, list(zip(*(c.tolist() for c in columns), strict=True))
        )


def _numbers(pairs: pd.DataFrame) -> pd.Index:
    return pd.Index(pairs["left"].to_numpy(np.int64) << 32 | pairs["right"].to_numpy(np.int64))
