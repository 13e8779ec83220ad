"""Drawing the pairs that measure the entities.

Candidates taken at random are nearly all plain non-matches. So most of the draws are within
entities, and the others are between near entities, the nearest most often. A group of fair size
gets as many as a large one. Each pair keeps its chance of being drawn, and is weighted by it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.fairness.measures import Floats, ratio
from er_core.fairness.report import Support
from er_core.records import Tables

Rows = NDArray[np.intp]

_WITHIN_ENTITIES = 0.6
_NEAREST = 0.15
"""For each pair within an entity, so many of the nearest other pairs are about equally likely."""
_DECAY = 1.2
"""Past those, a pair's chance falls with this power of its rank."""
_GROUPS_AT_ONCE = 4
_SHARED_EQUALLY = 0.75
_TRIES = (2_000, 200_000)


@dataclass(frozen=True)
class Frame:
    """The pairs that can be drawn, in blocks: all the pairs of one cluster, or of two near ones."""

    tables: Tables
    clusters: Rows
    blocks: pd.DataFrame
    """The clusters `a` and `b`, their `score`, whether they are `together`, and `size` in pairs."""

    @classmethod
    def of(cls, tables: Tables, clusters: Rows, scored: pd.DataFrame, known: pd.DataFrame) -> Self:
        """From pairs of rows with a `score`, and whether each is taken to be `together`.

        The `known` pairs of rows have been learned from, so they are no part of what is measured.
        """
        whole = np.flatnonzero(np.bincount(clusters) > 1)
        within = pd.DataFrame({"score": 1.0, "together": True}, whole << 32 | whole)
        near = scored[["score", "together"]].set_axis(_block_of(clusters, scored))
        blocks = pd.concat([within, near]).groupby(level=0).max()
        a, b = blocks.index.to_numpy() >> 32, blocks.index.to_numpy() & (2**32 - 1)
        barred = [tables.rows_of(s) for s in tables.sources.names if s not in tables.sources.within]
        size = _pairs_in(clusters, slice(None), a, b)
        size -= sum(_pairs_in(clusters, rows, a, b) for rows in barred)
        size -= pd.Series(_block_of(clusters, known)).value_counts().reindex(blocks.index).fillna(0)
        blocks = blocks.assign(a=a, b=b, size=size)[size > 0]
        return cls(tables, clusters, blocks.sort_values("score", ascending=False, kind="stable"))

    def draw(
        self,
        count: int,
        *,
        groups: NDArray[np.object_],
        progress: Sequence[Support],
        asked: pd.DataFrame,
        generator: np.random.Generator,
    ) -> pd.DataFrame:
        """Up to `count` pairs of rows that were not `asked`, with `one_in` and a `score`.

        `groups` has each record's. The draws are independent, so any first few are a sample too.
        """
        if self.blocks.empty:
            return pd.DataFrame(columns=["left", "right", "one_in", "score"], dtype=int)
        chance, clusters = self._chances(groups, progress), self.clusters
        a, b = self.blocks["a"].to_numpy(), self.blocks["b"].to_numpy()
        members, sizes = np.argsort(clusters, kind="stable"), np.bincount(clusters)
        starts = np.cumsum(sizes) - sizes
        # Each end is any record of its cluster, and pairs that may not be asked are thrown back.
        mass = chance * sizes[a] * sizes[b] / (1 + (a == b))
        source, within = self.tables.source, self.tables.source.isin(self.tables.sources.within)
        for tries in _TRIES:
            block = generator.choice(len(mass), tries + 4 * count, p=mass / mass.sum())
            left, right = (
                members[starts[end[block]] + generator.integers(sizes[end[block]])]
                for end in (a, b)
            )
            drawn = pd.DataFrame({"left": left, "right": right, "block": block})
            drawn = drawn[(left != right) & (within[left] | (source[left] != source[right]))]
            numbers = pd.Index(_block_of(rows := np.arange(len(clusters)), drawn))
            drawn = drawn[~numbers.duplicated() & ~numbers.isin(_block_of(rows, asked))].head(count)
            if len(drawn) == count:
                break
        block = drawn.pop("block").to_numpy()
        one_in = np.rint(1 / chance[block]).clip(1, 10**18).astype(np.int64)
        return drawn.assign(one_in=one_in, score=self.blocks["score"].to_numpy()[block])

    def _chances(self, groups: NDArray[np.object_], progress: Sequence[Support]) -> Floats:
        """For each block, the chance that a draw gives one particular pair of it."""
        size, together = self.blocks["size"].to_numpy(), self.blocks["together"].to_numpy(bool)
        first = self._in_turn(groups, progress)
        stratum = self._strata(groups, first)
        inside = np.bincount(stratum, size * together, len(first) + 1)
        sizes = np.bincount(stratum, size * together + 1e-3, len(first) + 1)
        share = sizes * (1 - _SHARED_EQUALLY) / float(sizes.sum())
        share[: len(first)] += _SHARED_EQUALLY / max(len(first), 1)

        cell = 2 * stratum + together
        ahead = pd.Series(size).groupby(cell).cumsum().to_numpy() - size
        ahead = ahead + _NEAREST * inside[stratum] + 1
        mass = np.where(together, size, ahead ** (1 - _DECAY) - (ahead + size) ** (1 - _DECAY))
        mass = ratio(mass, np.bincount(cell, mass)[cell]) * share[stratum]
        mass *= np.where(together, _WITHIN_ENTITIES, 1 - _WITHIN_ENTITIES)
        return np.asarray(mass / mass.sum() / size)

    def _in_turn(self, groups: NDArray[np.object_], progress: Sequence[Support]) -> list[str]:
        """The few groups that get the most draws: the largest, until they all can be judged."""
        names = [group.name for group in progress]
        weights = self.blocks["size"] * self.blocks["together"]
        links = np.bincount(self._strata(groups, names), weights, len(names) + 1)
        fair = [
            group
            for group, own in zip(progress, links, strict=False)
            if own >= max(group.needed - group.matches, 1)
        ]
        turns = [fair[at : at + _GROUPS_AT_ONCE] for at in range(0, len(fair), _GROUPS_AT_ONCE)]
        turn = next((turn for turn in turns if not all(group.enough for group in turn)), fair)
        return [group.name for group in turn]

    def _strata(self, groups: NDArray[np.object_], names: Sequence[str]) -> Rows:
        """For each block, the last of `names` that one of its records is in, or one past them."""
        of_cluster = np.full(self.clusters.max() + 1, -1)
        np.maximum.at(of_cluster, self.clusters, pd.Index(names, dtype=object).get_indexer(groups))
        last = np.maximum(of_cluster[self.blocks["a"]], of_cluster[self.blocks["b"]])
        return np.asarray(last % (len(names) + 1))


def _block_of(clusters: Rows, pairs: pd.DataFrame) -> NDArray[np.int64]:
    left, right = (clusters[pairs[side].to_numpy(np.intp)] for side in ("left", "right"))
    return np.asarray(np.minimum(left, right).astype(np.int64) << 32 | np.maximum(left, right))


def _pairs_in(clusters: Rows, rows: Rows | slice, a: Rows, b: Rows) -> Floats:
    """How many pairs these rows make in each block."""
    sizes = np.bincount(clusters[rows], minlength=clusters.max(initial=0) + 1).astype(np.float64)
    return np.where(a == b, sizes[a] * (sizes[a] - 1) / 2, sizes[a] * sizes[b])
