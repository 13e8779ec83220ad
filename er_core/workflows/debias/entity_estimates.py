"""What a model's entities are like, as far as the held-out labels and answers show."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from er_core.debiasing.answers import drawn_weights, validation_weights
from er_core.debiasing.grouping import with_groups
from er_core.fairness.entities import estimate_entities
from er_core.fairness.figures import Basis, EntityFigures
from er_core.fairness.rates import entity_of_pairs
from er_core.job import Job
from er_core.records import PAIR, Dataset, Tables
from er_core.resolving.clustering import cluster_rows
from er_core.resolving.linkage import Rows
from er_core.workflows.resolve.candidates import candidate_shards
from er_core.workflows.serving.bound_model import BoundModel

_MAX_HOPS = 12
_PARTNERS = 25
"""In a larger entity, so many of a record's pairs stand for all of them."""
_NO_PAIRS = pd.DataFrame(columns=[*PAIR, "label", "together", "weight", "entity", "held_out"])


def basis_of(job: Job, dataset: Dataset, split: str = "valid") -> Basis:
    """What the figures about entities can rest on."""
    if dataset.entities is not None:
        return "entity_labels"
    if getattr(dataset, split).empty:
        return "nothing"
    drawn = job.labels is None and drawn_weights(dataset, dataset.valid).notna().any()
    return "drawn_answers" if drawn else "pair_labels"


@dataclass(frozen=True)
class Resolved:
    """A model's entities around the records of one split. It does the work when first asked."""

    bound: BoundModel
    dataset: Dataset
    split: str = "valid"
    scored_before: pd.DataFrame | None = None
    """Another's `scored`, if the two differ only in how they cluster."""

    @cached_property
    def scored(self) -> pd.DataFrame:
        """The candidates that bear on those entities: of their records, and whatever these match.

        Clustering joins nothing that matches don't connect, so the others need no score.
        """
        if self.scored_before is not None:
            return self.scored_before
        bound, dataset = self.bound, self.dataset
        named = [frame[c] for frame in (self._labels, self._answers) for c in PAIR]
        if dataset.entities is not None:
            named.append(self._members["key"])
        reached = bound.tables.keys.isin(pd.concat(named))
        waiting = pd.concat(candidate_shards(bound), ignore_index=True)
        scored: list[pd.DataFrame] = []
        for hop in range(_MAX_HOPS + 1):
            due = reached[waiting["left"]] | reached[waiting["right"]] | (hop == _MAX_HOPS)
            if scored and not due.any():
                break
            due |= due.mean() > 0.5 if len(due) else False  # One pass is quicker than several.
            scored.append(found := bound.score_rows(waiting[due]))
            waiting, matches = waiting[~due], found[found["score"] >= bound.threshold]
            reached[matches["left"]] = reached[matches["right"]] = True
        return pd.concat(scored, ignore_index=True)

    @cached_property
    def clusters(self) -> Rows:
        """A number for each record's entity. The answers that measure it are not imposed."""
        return self._clustered(self._answers[self._answers["split"] == "train"])

    def figures(self) -> EntityFigures:
        """Precision, recall and F1, overall and by group."""
        job = self.bound.job
        return estimate_entities(
            self.sample(),
            basis=basis_of(job, self.dataset, self.split),
            min_support=job.debias.min_support,
            min_rate_ratio=job.debias.min_rate_ratio,
        )

    def sample(self) -> pd.DataFrame:
        """The pairs that the figures rest on, as `fairness.entities` takes them."""
        job, tables, labels = self.bound.job, self.dataset.tables, self._labels
        basis = basis_of(job, self.dataset, self.split)
        if basis == "nothing":
            return _NO_PAIRS
        if basis == "entity_labels":
            sample = _pairs_of_members(tables, self._members, self.clusters, job.seed)
        else:
            left, right = tables.positions(labels)
            sample = labels[[*PAIR, "label"]].assign(
                together=self.clusters[left] == self.clusters[right],
                weight=validation_weights(self.dataset, labels),
                entity=entity_of_pairs(labels),
                held_out=True,
            )
        if basis == "drawn_answers":
            sample = self._with_answers_imposed(sample)
        return with_groups(job, tables, sample)

    def _with_answers_imposed(self, sample: pd.DataFrame) -> pd.DataFrame:
        """The sample, with what its own answers change in the entities that ship.

        On small tables that is a fair part of the errors. The matches that were learned from are
        added, since no draw could give them.
        """
        before, after = self.clusters, self._clustered(self._answers)
        wrong = sample["together"] != (sample["label"] == 1)
        erred = np.sort(before[np.array(self.dataset.tables.positions(sample[wrong]))], axis=0)
        a, b = np.unique(erred, axis=1)
        moves = sparse.csr_array((np.ones(len(before)), (before, after)))
        stay, sizes = moves[a].multiply(moves[b]).sum(axis=1), np.bincount(before)[a]
        parted, joined = ((sizes**2 - stay) / 2)[a == b].sum(), stay[a != b].sum()

        mended = pd.Series(0.0, sample.index)
        for rows, pairs in (
            (wrong & sample["together"], parted),
            (wrong & ~sample["together"], joined),
        ):
            mended[rows] = min(pairs / max(sample["weight"][rows].sum(), 1), 1)
        kept = _pairs_within(before << 32 | after)
        links = max(sample["weight"][sample["together"]].sum(), 1)
        sample = sample.assign(
            mended=mended,
            also_joined=(_pairs_within(after) - kept - joined) / links,
            also_parted=(_pairs_within(before) - kept - parted) / links,
        )
        taught = self.dataset.train.query("label == 1").assign(together=True, held_out=False)
        numbers = sample["entity"].max() + 1 + np.arange(len(taught))
        taught = taught.assign(weight=1.0, entity=numbers, mended=0, also_joined=0, also_parted=0)
        return pd.concat([sample, taught], ignore_index=True)

    def _clustered(self, answers: pd.DataFrame) -> Rows:
        job, tables, threshold = self.bound.tuned_job, self.bound.tables, self.bound.threshold
        found = cluster_rows(job, tables, self.scored, threshold=threshold, answers=answers)
        # An earlier model's tables are stacked anew, so their rows may be in another order.
        return np.asarray(found[tables.keys.get_indexer(self.dataset.tables.keys)], np.intp)

    @property
    def _labels(self) -> pd.DataFrame:
        labels: pd.DataFrame = getattr(self.dataset, self.split)
        return labels if self.dataset.entities is None else labels[:0]

    @property
    def _members(self) -> pd.DataFrame:
        assert self.dataset.entities is not None
        return self.dataset.entities[self.dataset.entities["split"] == self.split]

    @property
    def _answers(self) -> pd.DataFrame:
        answers = self.dataset.answers
        return self.dataset.valid[:0].assign(split="") if answers is None else answers


def _pairs_within(clusters: NDArray[np.integer]) -> int:
    sizes = np.unique(clusters, return_counts=True)[1]
    return int((sizes * (sizes - 1)).sum() // 2)


def _pairs_of_members(
    tables: Tables, members: pd.DataFrame, clusters: Rows, seed: int
) -> pd.DataFrame:
    """Each labelled record with those of its found entity, and with those that it was not given.

    A pair has two records, so each end counts a half.
    """
    members = members.sort_values("key")
    rows = tables.keys.get_indexer(members["key"])
    entity = len(rows) + np.arange(
        len(tables)
    )  # A record that isn't listed is of no listed entity.
    entity[rows] = pd.factorize(members["entity"])[0]
    order = np.argsort(pd.util.hash_array(tables.keys.to_numpy(object)) ^ np.uint64(seed))
    found, true = (_partners(rows, numbers, order) for numbers in (clusters, entity))
    pairs = pd.concat([found, true[clusters[true["left"]] != clusters[true["right"]]]])
    left, right = pairs["left"].to_numpy(), pairs["right"].to_numpy()
    pairs = pairs.assign(
        label=(entity[left] == entity[right]).astype(np.int64),
        together=clusters[left] == clusters[right],
        entity=entity[left],
        held_out=True,
    )
    source = tables.source
    allowed = (source[left] != source[right]) | source[left].isin(tables.sources.within)
    return tables.as_keys(pairs[allowed].reset_index(drop=True))


def _partners(rows: Rows, numbers: Rows, order: Rows) -> pd.DataFrame:
    """Each of `rows` with the records of the same number that follow it, going round in `order`."""
    members, sizes = order[np.argsort(numbers[order], kind="stable")], np.bincount(numbers)
    starts, others = (np.cumsum(sizes) - sizes)[numbers[rows]], sizes[numbers[rows]] - 1
    taken = np.minimum(others, _PARTNERS)
    at = np.repeat(np.arange(len(rows)), taken)
    step = 1 + np.arange(len(at)) - (np.cumsum(taken) - taken)[at]
    place = (np.argsort(members)[rows] - starts)[at] + step
    right = members[starts[at] + place % (others[at] + 1)]
    return pd.DataFrame({"left": rows[at], "right": right, "weight": others[at] / taken[at] / 2})
