"""Self-training: examples for a weak group from its unlabelled records.

The teacher is a set of pair-only trees, whatever the job's matcher. It needs no GPU, and each fold
can have its own, which has not seen the labels that the fold is measured on.
"""

import logging
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit

from er_core.blocking.candidates import candidate_rows
from er_core.debiasing.grouping import rows_in_groups
from er_core.debiasing.guessed_labels import Neighbourhood, guess_labels
from er_core.fairness.membership import UNRECORDED
from er_core.job import Job, MatcherSettings
from er_core.matching import train_model
from er_core.matching.interface import Floats
from er_core.matching.thresholds import EVEN, logit
from er_core.records import PAIR, Examples, Tables, stable_draw
from er_core.resolving.clustering import cluster_rows
from er_core.resolving.linkage import Rows
from er_core.workflows.serving.bound_model import BoundModel

log = logging.getLogger(__name__)

_SHARE_GUESSED = 0.75
_PASSES = 2
_MOST_SEEDS = 3000
_CANDIDATES = 10
_MOST_OF_A_LABEL = 10_000
_LENIENCE = 1.0
"""How far under the threshold, in log-odds, the clusters that teach are cut."""
_LENIENCE_AMONG_RIVALS = 3.0
"""Between unique sources, where a pair must also beat its rivals."""
_DOUBT = 2.0
"""How much lower still a pair must stay apart, to be taken as a non-match."""


@dataclass(frozen=True)
class SelfTraining:
    """Guesses labels for pairs that have none in any split. `tables` know their unique sources."""

    job: Job
    tables: Tables
    centres: pd.Index
    """The keys of the records whose nearest are all in `tables`."""
    valid: pd.DataFrame
    test: pd.DataFrame
    labelled: pd.DataFrame

    def mixed_with(
        self, changed: Examples, labelled: Examples, groups: list[str], *, count: int, seed: int
    ) -> Examples:
        """Up to `count` examples for `groups`: guessed ones, and `changed` copies for the rest."""
        # The changed copies give the teacher its first hold on the group's conventions.
        known = Examples.concat([labelled, changed])
        share = _SHARE_GUESSED if len(changed) else 1
        guessed = self._guessed(known, groups, count=round(share * count), seed=seed)
        kept = np.random.default_rng(seed).permutation(len(changed))[: count - len(guessed)]
        return Examples.concat([changed.take(np.sort(kept)), guessed])

    def _guessed(self, known: Examples, groups: list[str], *, count: int, seed: int) -> Examples:
        """Up to `count` pairs around the records of `groups`, by a teacher trained on `known`."""
        tables = self.tables
        inside = np.intersect1d(
            rows_in_groups(self.job, tables, groups), tables.rows_at(self.centres)
        )
        seeds = inside[np.argsort(stable_draw(f"{seed}:" + tables.keys[inside]))[:_MOST_SEEDS]]
        # A record without a group may be anyone's match.
        pool = rows_in_groups(self.job, tables, [*groups, UNRECORDED])
        answers = known.pairs.loc[~known.augmented, [*PAIR, "label"]]
        guessed, pairs = known.take(np.zeros(0, np.intp)), None
        for _ in range(_PASSES):
            teacher = self._teacher(Examples.concat([known, guessed]), seed)
            if pairs is None:
                pairs, margins = self._explore(teacher, seeds, pool)
            else:
                margins = self._margins(teacher, pairs)
            likely, possible = (
                self._clusters(pairs, margins + doubt, answers) for doubt in (0, _DOUBT)
            )
            labels = guess_labels(
                tables,
                Neighbourhood(seeds, pairs, likely, possible),
                labelled=self.labelled,
                held_out=pd.concat([self.valid, self.test]),
                count=count,
                seed=seed,
            )
            guessed = Examples.of(tables, labels.assign(augmented=True)).only(tables.fields)
            if not len(guessed):
                break
        matches = int(guessed.labels.sum())
        log.info("Guessed %d matches and %d non-matches", matches, len(guessed) - matches)
        return guessed

    def _teacher(self, examples: Examples, seed: int) -> BoundModel:
        trees = MatcherSettings(transformer="never", sieve="never", context=False)
        job = self.job.model_copy(update={"matcher": trees, "threshold": "auto"})
        valid = Examples.of(self.tables, self.valid)
        model = train_model(job, self.tables, _some(examples, seed), _some(valid, seed))
        return BoundModel.to_tables(model, job, self.tables, context=False)

    def _explore(self, teacher: BoundModel, seeds: Rows, pool: Rows) -> tuple[pd.DataFrame, Floats]:
        """The candidates in `pool` of the seeds and of what these may match, with their margins."""
        among = self.tables.with_records(self.tables.records.take(pool))

        def candidates(rows: Rows) -> pd.DataFrame:
            found = candidate_rows(among, _CANDIDATES, around=self.tables.keys[rows])
            return pd.DataFrame({side: pool[found[side]] for side in ("left", "right")})

        near = candidates(seeds)
        margins = self._margins(teacher, near)
        reached = np.setdiff1d(near[margins >= 0], seeds)
        pairs = pd.concat([near, candidates(reached)]).drop_duplicates(ignore_index=True)
        return pairs, np.concatenate([margins, self._margins(teacher, pairs[len(near) :])])

    def _margins(self, teacher: BoundModel, pairs: pd.DataFrame) -> Floats:
        """By how much each pair's log-odds pass the lenient cut."""
        unique = self.tables.source.isin(self.tables.sources.unique)
        contested = unique[pairs["left"]] & unique[pairs["right"]]
        cut = logit(np.array(teacher.threshold))
        cuts = cut - np.where(contested, _LENIENCE_AMONG_RIVALS, _LENIENCE)
        return np.asarray(logit(teacher.score_rows(pairs)["score"].to_numpy()) - cuts)

    def _clusters(self, pairs: pd.DataFrame, margins: Floats, answers: pd.DataFrame) -> Rows:
        resolve = self.job.resolve.model_copy(update={"candidates": _CANDIDATES})
        job, scored = (
            self.job.model_copy(update={"resolve": resolve}),
            pairs.assign(score=expit(margins)),
        )
        return cluster_rows(job, self.tables, scored, threshold=EVEN, answers=answers)


def _some(examples: Examples, seed: int) -> Examples:
    """A bounded number of the matches and of the non-matches, in about their proportion."""
    share = min(1, _MOST_OF_A_LABEL / np.bincount(examples.labels).max())
    if share == 1:
        return examples
    labels = pd.Series(examples.labels).sample(frac=1, random_state=seed)
    by_label = labels.groupby(labels)
    return examples.take(
        np.sort(labels.index[by_label.cumcount() < share * by_label.transform("size")])
    )
