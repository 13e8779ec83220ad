"""Learning from answers, which is quick once a study has done the slow work on the tables."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.job import Job
from er_core.matching.interface import Floats
from er_core.matching.weighted import uniqueness
from er_core.matching.weighted.correction import Learner, Posterior
from er_core.matching.weighted.matcher import Weighted
from er_core.records import PAIR, Tables


@dataclass(frozen=True)
class Lesson:
    """What a study has learned from some answers."""

    tables: Tables
    """The records studied, with the sources that count as unique."""
    pairs: pd.DataFrame
    """The candidates as `left` and `right`, with the `label` of those that are answered."""
    logits: Floats
    learner: Learner
    posterior: Posterior

    def holds(self, pairs: pd.DataFrame) -> NDArray[np.bool_]:
        """Which of the candidates are among these pairs of keys."""
        return np.isin(pair_numbers(self.pairs), pair_numbers(self.tables.as_rows(pairs[PAIR])))


@dataclass(frozen=True)
class LessonWithMatcher(Lesson):
    """A lesson, with the matcher that applies it to any pair."""

    matcher: Weighted


@dataclass(frozen=True)
class PreparedStudy:
    """All that learning needs of a study, for one choice of unique sources. It can be saved."""

    tables: Tables
    pairs: pd.DataFrame
    learner: Learner

    def learn(self, answers: pd.DataFrame) -> Lesson:
        """Learn from distinct pairs of keys with a `label`. It takes well under a second."""
        rows = self.tables.as_rows(answers[[*PAIR, "label"]])
        given = pd.Series(rows["label"].to_numpy(np.float64), pair_numbers(rows))
        labels = given[~given.index.duplicated(keep="last")].reindex(pair_numbers(self.pairs))
        answered = np.flatnonzero(labels.notna())
        posterior = self.learner.fit(answered, labels.to_numpy()[answered] == 1)
        pairs = self.pairs.assign(label=labels.to_numpy())
        return Lesson(self.tables, pairs, self.learner.logits(posterior), self.learner, posterior)

    def is_overruled(self, job: Job, answers: pd.DataFrame) -> bool:
        """Whether the answers call for another choice of unique sources."""
        said, unique = said_unique(job, self.tables, answers), self.tables.sources.unique
        return any(said[name] != (name in unique) for name in said)


def said_unique(job: Job, tables: Tables, answers: pd.DataFrame) -> dict[str, bool]:
    """The sources with `unique: auto` that the answers decide."""
    rows = tables.as_rows(answers[[*PAIR, "label"]])
    return {
        name: said
        for name in job.sources_to_infer
        if (said := uniqueness.by_answers(rows, np.asarray(tables.source == name))) is not None
    }


def pair_numbers(pairs: pd.DataFrame) -> NDArray[np.int64]:
    """One number for each pair of row numbers, whichever way round it is."""
    left, right = (pairs[side].to_numpy(np.int64) for side in ("left", "right"))
    return np.asarray(np.minimum(left, right) << 32 | np.maximum(left, right))
