"""Training the weighted matcher: slow work on the tables once, and quick learning from answers."""

import logging
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.blocking.candidates import candidate_rows
from er_core.job import Job, Pairing
from er_core.matching.competition import Competition
from er_core.matching.interface import Floats
from er_core.matching.weighted import uniqueness
from er_core.matching.weighted.comparison import EMPTY, TYPO, Comparison, compare
from er_core.matching.weighted.correction import Learner, feature_names, features
from er_core.matching.weighted.fields import Fields, Values
from er_core.matching.weighted.matcher import Weighted, ceiling_if_thin
from er_core.matching.weighted.prior import PAIRS_IN_A_BLOCK, Prior, Sample
from er_core.matching.weighted.profiles import Frequencies, Profiles, Singles
from er_core.matching.weighted.sieve import Sieve, outlines
from er_core.parallel import blocks, in_threads, slices
from er_core.records import PAIR, Tables
from er_core.resolving.components import connected
from er_core.resolving.excerpt import MOST_STUDIED_WHOLE, Excerpt
from er_core.resolving.lessons import LessonWithMatcher, PreparedStudy, pair_numbers, said_unique
from er_core.resolving.self_training import learn_from_entities

log = logging.getLogger(__name__)

_QUICK_RECORDS = 16_000
_ENOUGH_MATCHES = 1500
_MOST_MATCHES_OF_A_RECORD = 1
_STRANGERS = 40_000
RECORDS_WORTH_A_SIEVE = 20_000
_CROWD = 25
_VIEWS_OF_A_COPY = 4


@dataclass(frozen=True)
class _Start:
    """All that comes before answers, for one choice of unique sources."""

    pairs: pd.DataFrame
    prior: Prior
    learner: Learner


class Study:
    """A job's candidates, compared once. Of large tables it takes some records' neighbourhoods.

    Nothing in it depends on the order of the rows. `include` has pairs that may be answered though
    blocking doesn't find them; so may any of its own candidates. A `size` limits the records.
    """

    def __init__(
        self, job: Job, excerpt: Excerpt, include: pd.DataFrame, size: int | None = None
    ) -> None:
        self._job, self._all_records, tables = job, excerpt.records, excerpt.tables
        counted = tables.with_records(tables.records.take(excerpt.rows("counted")))
        records = counted.for_matcher(tables.fields)
        self.fields = Fields.of(records, excerpt.types, excerpt.placeholders)

        self._tables, blocked = _studied(job, excerpt, include, size)
        self._scale = (
            max(min(excerpt.records, MOST_STUDIED_WHOLE) / len(self._tables), 1) if size else 1
        )
        self._sources = pd.Index(tables.sources.names).get_indexer(self._tables.source)
        self._pairs = _as_pairs(
            _distinct(pd.concat([blocked, self._tables.as_rows(include[PAIR])]))
        )
        self._starts: dict[frozenset[str], _Start] = {}

        every, places = self.fields.read(records), counted.rows_at(self._tables.keys)
        if (places >= 0).all():
            values = every.take(places)
        else:
            values = self.fields.read(self._tables.for_matcher(tables.fields))
        self._values = values
        self._count_and_compare(every, values)
        # One entity's hundreds of records would make its values look common, and so say little.
        self._in_a_crowd = _near_copies(self._pairs, self._compared, len(self._tables))
        if self._in_a_crowd.any():
            apart = ~np.isin(np.arange(len(counted)), places[self._in_a_crowd])
            self._count_and_compare(every.take(np.flatnonzero(apart)), values)

    def _count_and_compare(self, counted: Values, studied: Values) -> None:
        self._frequencies = Frequencies.of(self.fields, counted.distinct())
        self._profiles = Profiles(self.fields, self._frequencies, studied)
        self._compared = self._compare(self._pairs)

    def sources(self, answers: pd.DataFrame) -> Pairing:
        """The job's sources, with each `unique: auto` decided by the answers or else the tables."""
        unique = self._look_unique | said_unique(self._job, self._tables, answers)
        return self._tables.sources.with_unique([name for name in unique if unique[name]])

    def prepared(self, answers: pd.DataFrame) -> PreparedStudy:
        """The study for the sources that these answers leave unique. A new choice is slow."""
        sources = self.sources(answers)
        if sources.unique not in self._starts:
            self._starts[sources.unique] = self._start(sources)
        start = self._starts[sources.unique]
        return PreparedStudy(replace(self._tables, sources=sources), start.pairs, start.learner)

    def learn(self, answers: pd.DataFrame) -> LessonWithMatcher:
        """Learn from distinct pairs of keys with a `label`."""
        lesson = self.prepared(answers).learn(answers)
        sources, logits, posterior = lesson.tables.sources, lesson.logits, lesson.posterior
        start = self._starts[sources.unique]
        weights = zip(feature_names(self.fields), start.learner.weights(posterior), strict=True)
        matcher = Weighted(
            self.fields,
            self._frequencies,
            start.prior,
            tuple(sorted(sources.unique)),
            {name: round(float(weight), 6) for name, weight in weights if weight},
            self._sieve(start.pairs, logits),
        )
        return LessonWithMatcher(**vars(lesson), matcher=matcher)

    def _sieve(self, pairs: pd.DataFrame, logits: Floats) -> Sieve | None:
        if self._all_records < RECORDS_WORTH_A_SIEVE:
            return None
        rows = pairs["left"].to_numpy(), pairs["right"].to_numpy()
        return Sieve.fit(outlines(self.fields, self._values), rows, logits, self._job.seed)

    @cached_property
    def _look_unique(self) -> dict[str, bool]:
        return {
            name: uniqueness.looks_unique(
                self.fields, self._pairs, self._compared, np.asarray(self._tables.source == name)
            )
            for name in self._job.sources_to_infer
        }

    def _start(self, sources: Pairing) -> _Start:
        within = np.array([name in sources.within for name in sources.names])
        unique = np.array([name in sources.unique for name in sources.names])

        def allowed(pairs: pd.DataFrame) -> NDArray[np.bool_]:
            left, right = (self._sources[pairs[side]] for side in ("left", "right"))
            return np.asarray((left != right) | within[left])

        kept = allowed(self._pairs)
        pairs, compared = self._pairs[kept].reset_index(drop=True), self._compared.take(kept)
        left, right = pairs["left"].to_numpy(), pairs["right"].to_numpy()
        competition = Competition.of(left, right, self._sources, unique)
        size, sizes = len(self._tables), np.bincount(self._sources, minlength=len(within))
        possible = (size * (size - 1) - (sizes * (sizes - 1))[~within].sum()) / 2
        sample = Sample(
            compared,
            competition,
            self._compare(self._strangers[allowed(self._strangers)]),
            float(possible * self._all_records / max(size, 1)),
            self._all_records,
            self._profiles.information,
        )
        prior = Prior.fit(self.fields, sample)
        one_to_one = competition.one_to_one

        def weighed(part: slice) -> tuple[Floats, Singles]:
            some = compared.take(part)
            logits, evidence = prior.logits(self.fields, some, one_to_one[part])
            return logits, features(some, logits, evidence)

        parts = in_threads(weighed, blocks(len(pairs), PAIRS_IN_A_BLOCK))
        logits, table = map(np.concatenate, zip(*parts, strict=True))
        del parts
        draws = np.random.default_rng(self._job.seed).random(len(pairs))
        ceiling = ceiling_if_thin(prior, compared, one_to_one)
        learner = Learner(table, logits, ceiling, competition, draws)
        if not competition.contested.any():
            tables = replace(self._tables, sources=sources)
            in_doubt = np.asarray(~compared.contradicts.any(axis=1))
            learn_from_entities(self._job, tables, pairs, learner, in_doubt, draws, self._scale)
        return _Start(pairs, prior, learner)

    @cached_property
    def _strangers(self) -> pd.DataFrame:
        """Random pairs that aren't candidates."""
        rows = np.flatnonzero(~self._in_a_crowd)
        ends = np.random.default_rng(self._job.seed).choice(rows, (2, _STRANGERS * bool(len(rows))))
        drawn = pd.DataFrame({"left": ends[0], "right": ends[1]})[ends[0] != ends[1]]
        return _as_pairs(
            np.setdiff1d(_distinct(drawn), pair_numbers(self._pairs), assume_unique=True)
        )

    def _compare(self, pairs: pd.DataFrame) -> Comparison:
        left, right = pairs["left"].to_numpy(), pairs["right"].to_numpy()
        parts = slices(len(pairs), PAIRS_IN_A_BLOCK)
        return Comparison.joined(
            in_threads(lambda part: compare(self._profiles, left[part], right[part]), parts)
        )


def learn_quickly(job: Job, excerpt: Excerpt, answers: pd.DataFrame) -> LessonWithMatcher:
    """Learn from a small study of large tables, if that will do.

    It won't if it shows few matches. Nor will it if entities are large, since it cuts them apart.
    """
    if not excerpt.roles["centre"].all():
        lesson = Study(job, excerpt, answers, _QUICK_RECORDS).learn(answers)
        matches = (lesson.learner.competition(lesson.logits) > 0).sum()
        if _ENOUGH_MATCHES <= matches <= _MOST_MATCHES_OF_A_RECORD * len(lesson.tables):
            return lesson
    return Study(job, excerpt, answers).learn(answers)


def _distinct(pairs: pd.DataFrame) -> NDArray[np.int64]:
    """Their `pair_numbers`, sorted and once each. `np.unique` would hash them first, slowly."""
    numbers = np.sort(pair_numbers(pairs))
    return np.asarray(numbers[np.diff(numbers, prepend=-1) != 0])


def _as_pairs(numbers: NDArray[np.int64]) -> pd.DataFrame:
    return pd.DataFrame({"left": numbers >> 32, "right": numbers & (2**32 - 1)})


def _near_copies(pairs: pd.DataFrame, compared: Comparison, size: int) -> NDArray[np.bool_]:
    """All but one record of each large group whose records differ only by slips and blanks."""
    grades = compared.grades
    near = pairs[(grades >= TYPO).all(axis=1) & ((grades != EMPTY).sum(axis=1) >= _VIEWS_OF_A_COPY)]
    group = connected(near["left"].to_numpy(), near["right"].to_numpy(), size)
    return np.asarray((np.bincount(group)[group] >= _CROWD) & pd.Series(group).duplicated())


def _studied(
    job: Job, excerpt: Excerpt, include: pd.DataFrame, size: int | None
) -> tuple[Tables, pd.DataFrame]:
    """The records to study in the order of their keys, and the candidates among them."""
    whole = excerpt.is_whole and excerpt.records <= (size or MOST_STUDIED_WHOLE)
    rows = np.flatnonzero(
        np.ones(excerpt.records) if whole else excerpt.neighbourhoods(include, size)
    )
    rows = rows[excerpt.tables.keys.take(rows).argsort()]
    tables = excerpt.tables.with_records(excerpt.tables.records.take(rows))
    if whole and excerpt.roles["centre"].all():
        number = np.argsort(rows)
        return tables, pd.DataFrame({end: number[excerpt.near[end]] for end in ("left", "right")})
    return tables, candidate_rows(tables, job.candidates)[["left", "right"]]
