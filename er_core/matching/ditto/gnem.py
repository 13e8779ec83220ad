"""GNEM: a record's candidates are scored together."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from er_core.blocking.index import Index
from er_core.keys import SIDES
from er_core.matching.arrays import renumbered
from er_core.matching.ditto.graph import Graph, fit_graph, sets_of
from er_core.matching.ditto.matcher import Ditto
from er_core.matching.ditto.serialization import DittoNetwork
from er_core.matching.interface import Floats, Rows, Task
from er_core.matching.lexicon import Lexicon
from er_core.matching.neural.encoder import Encoder, Network, default_device
from er_core.matching.neural.trained import Design
from er_core.matching.neural.training import seeded
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Calibration, Labels, log_loss
from er_core.records import Tables
from er_core.text.hashing import hash_text

_NEAREST = 4
_NODES_AT_ONCE = 8192
_PAIRS_AT_ONCE = 50_000
_COMBINATIONS = ("mean", "min", "max")


class GraphNetwork(DittoNetwork):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder)
        self.graph = Graph(encoder.width)


class Candidates:
    """One source's records, among which others find their nearest."""

    def __init__(self, records: pd.DataFrame, lexicon: Lexicon) -> None:
        self.records = records
        text = lexicon.record_text(records)
        self.index, self.hash = Index.of(text), hash_text(text)


@dataclass(frozen=True)
class Gnem(Ditto):
    """A pair gets a score from each of its records' sets, and a head joins the two.

    Pair-only, a set is the record's pairs in the call. Context adds its nearest in the tables.
    """

    heads: dict[str, dict[str, Any]] = field(default_factory=dict)
    design: ClassVar[Design] = replace(Ditto.design, network=f"{__name__}:GraphNetwork")
    reads_sets: ClassVar[bool] = True

    @classmethod
    def fit(cls, task: Task, start: Self | None) -> Self:
        matcher = super().fit(task, start)
        # An augmented pair would meet its own source among the rivals.
        train = task.train.take(~task.train.augmented)
        records, rows = train.distinct_records()
        network, encoded = matcher.trained.in_torch(), matcher._encodings(records, rows)
        ends, rng = np.column_stack(rows), np.random.default_rng(task.job.seed)
        with seeded(task.job.seed):
            fit_graph(_graph(network), network.head, encoded, ends, train.labels, rng)
        matcher = replace(matcher, trained=replace(matcher.trained, stored=network.stored()))

        around = {"context": matcher.context(task.tables)} if task.job.matcher.context else {}
        valid = task.valid.distinct_records()
        heads = {
            head: _fit_head(matcher._from_both(*valid, context), task.valid.labels)
            for head, context in ({"pair_only": None} | around).items()
        }
        return replace(matcher, heads=heads)

    def _encodings(self, records: pd.DataFrame, rows: Rows) -> Tensor:
        encoded = self.trained.runner.encodings(self._sequences(records, rows))
        return torch.from_numpy(encoded).to(default_device())

    @property
    def has_context(self) -> bool:
        return "context" in self.heads

    def context(self, tables: Tables) -> dict[str, Candidates]:
        lexicon = self.serializer.lexicon.reading(tables)
        return {
            name: Candidates(tables.for_matcher(lexicon.fields, tables.rows_of(name)), lexicon)
            for name in tables.sources.names
        }

    def table_logits(self, records: pd.DataFrame, rows: Rows, context: Any) -> Floats:
        head = self.heads["context" if context else "pair_only"]
        joined = getattr(self._from_both(records, rows, context), head["combination"])(axis=1)
        return Calibration(**head["calibration"])(joined)

    @torch.no_grad()
    def _from_both(
        self, records: pd.DataFrame, rows: Rows, context: dict[str, Candidates] | None
    ) -> Floats:
        # A pair that is listed twice is no rival of itself.
        numbers = np.column_stack(rows)
        _, kept, copies = np.unique(
            np.sort(numbers), axis=0, return_index=True, return_inverse=True
        )
        rows = rows[0][kept], rows[1][kept]
        nodes, ends = [self._nodes(records, rows)], [numbers[kept]]
        for source, table in reversed((context or {}).items()):
            row, rival = self._unlisted(records, rows, source, table)
            both = pd.concat([records, table.records.iloc[rival]])
            pairs = row, len(records) + np.arange(len(row))
            is_left = not self.symmetric and source == SIDES[0]
            nodes.append(self._nodes(both, pairs[::-1] if is_left else pairs))
            # Each such pair is in the one set that it was found for.
            strangers = max(part.max(initial=0) for part in ends) + 1 + np.arange(len(row))
            ends.append(np.column_stack([row, strangers]))
        every = torch.cat(nodes)
        members = sets_of(np.concatenate(ends), every[:, 0].cpu().numpy())[: 2 * len(kept)]
        parts = np.array_split(members, len(members) // _NODES_AT_ONCE + 1)
        logits = torch.cat([_graph(self.trained.network)(every[:, 1:], part) for part in parts])
        return np.asarray(logits.view(-1, 2).cpu().numpy()[copies], np.float64)

    def _nodes(self, records: pd.DataFrame, rows: Rows) -> Tensor:
        """For each pair, its logit by itself and then its node."""
        network, nodes = self.trained.network, []
        for part in np.array_split(np.arange(len(rows[0])), len(rows[0]) // _PAIRS_AT_ONCE + 1):
            named, among = renumbered((rows[0][part], rows[1][part]))
            encoded = self._encodings(records.iloc[named], among)
            both = network.classify(encoded)[:, None], _graph(network).nodes(encoded)
            nodes.append(torch.cat(both, dim=1))
        return torch.cat(nodes)

    def _unlisted(self, records: pd.DataFrame, rows: Rows, source: str, table: Candidates) -> Rows:
        """The records that have a partner in a source, with their other nearest there."""
        text = self.serializer.lexicon.record_text(records)
        hashes, in_source = hash_text(text), np.asarray(records.index == source)
        own, partner = np.concatenate(rows), np.concatenate(rows[::-1])
        own, partner = own[in_source[partner]], partner[in_source[partner]]
        asking = np.unique(own)
        itself = asking[in_source[asking]]
        listed = [np.append(own, itself), hashes[np.append(partner, itself)]]
        nearest = table.index.search(text.take(asking), _NEAREST + self.symmetric)[0]
        row, rival = asking[np.nonzero(nearest >= 0)[0]], nearest[nearest >= 0]
        found = pd.MultiIndex.from_arrays([row, table.hash[rival]])
        new = ~found.isin(pd.MultiIndex.from_arrays(listed))
        return row[new], rival[new]

    def save(self, folder: Path) -> None:
        super().save(folder)
        write_state(folder, "gnem", {"heads": self.heads})

    @classmethod
    def load(cls, folder: Path) -> Self:
        return replace(super().load(folder), **read_state(folder, "gnem"))


def _fit_head(both: Floats, labels: Labels) -> dict[str, Any]:
    """The way of joining a pair's two logits that is best once calibrated."""
    joined = {name: getattr(both, name)(axis=1) for name in _COMBINATIONS}
    fitted = {name: Calibration.fit(logits, labels) for name, logits in joined.items()}
    best = min(joined, key=lambda name: log_loss(fitted[name](joined[name]), labels).sum())
    return {"combination": best, "calibration": vars(fitted[best])}


def _graph(network: Network) -> Graph:
    assert isinstance(network, GraphNetwork)
    return network.graph
