"""GNEM: a record's candidates are scored together."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from er_core.blocking.index import Index
from er_core.job import Side
from er_core.matching.arrays import Ints, renumbered
from er_core.matching.ditto.graph import Graph, fit_graph, sets_of
from er_core.matching.ditto.matcher import Ditto
from er_core.matching.ditto.serialization import DittoNetwork
from er_core.matching.interface import Floats, Rows, Task
from er_core.matching.lexicon import Lexicon
from er_core.matching.neural.encoder import Encoder, Network
from er_core.matching.neural.training import seeded
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import Calibration, Labels, log_loss
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.text.folding import hash_text

_NEAREST = 4
_NODES_AT_ONCE = 8192
_PAIRS_AT_ONCE = 50_000
_COMBINATIONS = ("mean", "min", "max")


class GraphNetwork(DittoNetwork):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__(encoder)
        self.graph = Graph(encoder.width)


class Candidates:
    """One table, in which the other side's records find their nearest."""

    def __init__(self, records: pd.DataFrame, side: Side, lexicon: Lexicon) -> None:
        self.records = select_fields(records, lexicon.fields)
        text = lexicon.record_text(self.records, side)
        self.index, self.hash = Index(text), hash_text(text)


@dataclass(frozen=True)
class Gnem(Ditto):
    """A pair gets a score from each of its records' sets, and a head joins the two.

    Pair-only, a set is the record's pairs in the call. Context adds its nearest in the tables.
    """

    heads: dict[str, dict[str, Any]] = field(default_factory=dict)
    design: ClassVar[type[DittoNetwork]] = GraphNetwork
    reads_sets: ClassVar[bool] = True

    @classmethod
    def fit(cls, task: Task, start: Self | None) -> Self:
        matcher = super().fit(task, start)
        # An augmented pair would meet its own source among the rivals.
        train = task.train.take(~task.train.augmented)
        left, right, rows = train.distinct_records(matcher.dedupe)
        network = matcher.trained.network
        encoded = matcher.trained.runner.encodings(matcher._sequences(left, right, rows))
        records, rng = matcher._numbered(rows, len(left)), np.random.default_rng(task.job.seed)
        with seeded(task.job.seed):
            fit_graph(_graph(network), network.head, encoded, records, train.labels, rng)
        network.round_to_half()

        around = {"context": matcher.context(task.tables)} if task.job.matcher.context else {}
        valid = task.valid.distinct_records(matcher.dedupe)
        heads = {
            head: _fit_head(matcher._from_both(*valid, context), task.valid.labels)
            for head, context in ({"pair_only": None} | around).items()
        }
        return replace(matcher, heads=heads)

    @property
    def has_context(self) -> bool:
        return "context" in self.heads

    def context(self, tables: Tables) -> tuple[Candidates, Candidates]:
        lexicon = self.serializer.lexicon.reading(tables)
        left = Candidates(tables.left, "left", lexicon)
        return left, left if tables.dedupe else Candidates(tables.right, "right", lexicon)

    def logits(self, left: pd.DataFrame, right: pd.DataFrame, context: Any) -> Floats:
        """Without ids no two pairs share a record."""
        records, rows = pd.concat([left, right]), np.arange(len(left))
        if self.dedupe:
            return self.table_logits(records, records, (rows, rows + len(left)), context)
        return super().logits(left, right, context)

    def table_logits(
        self, left: pd.DataFrame, right: pd.DataFrame, rows: Rows, context: Any
    ) -> Floats:
        head = self.heads["context" if context else "pair_only"]
        joined = getattr(self._from_both(left, right, rows, context), head["combination"])(axis=1)
        return Calibration(**head["calibration"])(joined)

    def _numbered(self, rows: Rows, left_records: int) -> Ints:
        """Each pair's records in one numbering."""
        return np.column_stack([rows[0], rows[1] + (0 if self.dedupe else left_records)])

    @torch.no_grad()
    def _from_both(
        self,
        left: pd.DataFrame,
        right: pd.DataFrame,
        rows: Rows,
        context: tuple[Candidates, Candidates] | None,
    ) -> Floats:
        # A pair that is listed twice is no rival of itself.
        numbers = self._numbered(rows, len(left))
        _, kept, copies = np.unique(
            np.sort(numbers), axis=0, return_index=True, return_inverse=True
        )
        rows = rows[0][kept], rows[1][kept]
        nodes, records = [self._nodes(left, right, rows)], [numbers[kept]]
        for side, table in enumerate(context[::-1][: 1 if self.dedupe else 2] if context else ()):
            own = (left, right)[side]
            row, rival = self._unlisted(left, right, rows, side, table)
            if side == 0:
                nodes.append(self._nodes(own, table.records, (row, rival)))
            else:
                nodes.append(self._nodes(table.records, own, (rival, row)))
            # Each such pair is in the one set that it was found for.
            strangers = max(part.max(initial=0) for part in records) + 1 + np.arange(len(row))
            records.append(np.column_stack([row + side * len(left), strangers]))
        every = torch.cat(nodes)
        members = sets_of(np.concatenate(records), every[:, 0].cpu().numpy())[: 2 * len(kept)]
        parts = np.array_split(members, len(members) // _NODES_AT_ONCE + 1)
        logits = torch.cat([_graph(self.trained.network)(every[:, 1:], part) for part in parts])
        return np.asarray(logits.view(-1, 2).cpu().numpy()[copies], np.float64)

    def _nodes(self, left: pd.DataFrame, right: pd.DataFrame, rows: Rows) -> Tensor:
        """For each pair, its logit by itself and then its node."""
        network, runner = self.trained.network, self.trained.runner
        nodes = []
        for part in np.array_split(np.arange(len(rows[0])), len(rows[0]) // _PAIRS_AT_ONCE + 1):
            (a, b), named = renumbered((rows[0][part], rows[1][part]), one_table=False)
            encoded = runner.encodings(self._sequences(left.iloc[a], right.iloc[b], named))
            both = network.classify(encoded)[:, None], _graph(network).nodes(encoded)
            nodes.append(torch.cat(both, dim=1))
        return torch.cat(nodes)

    def _unlisted(
        self, left: pd.DataFrame, right: pd.DataFrame, rows: Rows, side: int, table: Candidates
    ) -> Rows:
        """One side's records with their nearest in the table, less the pairs that the call has."""
        lexicon = self.serializer.lexicon
        texts = [lexicon.record_text(left, "left"), lexicon.record_text(right, "right")]
        own, other = hash_text(texts[side]), hash_text(texts[1 - side])
        listed = [(rows[side], other[rows[1 - side]])]
        if self.dedupe:
            listed += [(rows[1], own[rows[0]]), (np.arange(len(own)), own)]
        nearest = table.index.search(texts[side], _NEAREST + self.dedupe)[0]
        row, rival = np.nonzero(nearest >= 0)[0], nearest[nearest >= 0]
        known = pd.MultiIndex.from_arrays([np.concatenate(c) for c in zip(*listed, strict=True)])
        new = ~pd.MultiIndex.from_arrays([row, table.hash[rival]]).isin(known)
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
