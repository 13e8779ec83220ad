"""Training the cascade. Each later stage learns from the screen's out-of-fold scores."""

import logging
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core import extras
from er_core.matching.cascade.context.head import (
    HOPELESS_LOGIT,
    PairsWithRivals,
    context_logits,
    fit_context_trees,
    safe_threshold,
)
from er_core.matching.cascade.context.rivals import RivalIndex, rival_index
from er_core.matching.cascade.features.evidence import Evidence
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.features.selection import informative_fields
from er_core.matching.cascade.screen import Screen
from er_core.matching.cascade.stages import Head, Stages
from er_core.matching.cascade.transformer.band import Band, could_show_gain
from er_core.matching.cascade.transformer.stage import Transformer
from er_core.matching.cascade.trees import Trees
from er_core.matching.interface import Floats, Task
from er_core.matching.lexicon import Lexicon
from er_core.matching.neural.trained import Runner
from er_core.matching.thresholds import Calibration, best_f1_threshold, probability
from er_core.records import PAIR, Examples, assign_groups, pair_names, stable_draw
from er_core.records.tables import split_keys

log = logging.getLogger(__name__)
_FOLDS = 4
_LEAST_PAIRS_FOR_CONTEXT = 20
_LEAST_PAIRS_FOR_TRANSFORMER = 1000
# A gain too small to show on this many pairs is not worth a transformer's time.
_PAIRS_TO_CHOOSE_ON = 6000


@dataclass(frozen=True)
class _Split:
    """Examples with what is computed from them once."""

    examples: Examples
    pairs: Pairs
    evidence: Evidence
    lexicon: Lexicon

    @classmethod
    def of(cls, examples: Examples, lexicon: Lexicon) -> "_Split":
        pairs = Pairs.of_examples(examples, lexicon)
        return cls(examples, pairs, Evidence.of_many(pairs, lexicon), lexicon)

    def with_rivals(
        self, rows: NDArray[np.intp], logits: Floats, index: RivalIndex, screen: Screen
    ) -> PairsWithRivals:
        left, right = (split_keys(self.examples.pairs[column].iloc[rows])[0] for column in PAIR)
        return PairsWithRivals.of(self.pairs.take(rows), (left, right), logits, index, screen)

    def screen(self, seed: int, rows: NDArray[np.bool_] | None = None) -> Screen:
        rows = np.ones(len(self.examples), bool) if rows is None else rows
        labels, weights = self.examples.labels[rows], self.examples.weights[rows]
        return Screen.fit(self.evidence.take(rows), labels, weights, seed)


def fit_stages(task: Task, start: Stages | None) -> tuple[Stages, Floats]:
    """Every stage but the sieve, and the pair-only head's logits for the validation pairs."""
    settings, labels = task.job.matcher, task.valid.labels
    if settings.transformer == "always":
        extras.require("`matcher.transformer: always`", "neural")
    if start:
        lexicon = start.lexicon
    else:
        fields = informative_fields(task.train, task.tables.fields)
        lexicon = Lexicon.fit(replace(task.tables, fields=fields))
    log.info("Fitting trees on %s pairs", f"{len(task.train):,}")
    train, valid = _Split.of(task.train.with_reflexive(), lexicon), _Split.of(task.valid, lexicon)
    screen = train.screen(task.job.seed)
    screened = screen.logits(valid.evidence)

    reads = _tries_transformer(task, screened, start)
    index = rival_index(task.tables, lexicon) if settings.context else None
    unseen, trees = _out_of_fold(task, train, screen, index) if reads or index else (None, None)
    rows = np.flatnonzero(screened > HOPELESS_LOGIT)
    with_rivals = None
    if index and trees:
        with_rivals = valid.with_rivals(rows, screened[rows], index, screen)

    def in_context(with_rivals: PairsWithRivals | None) -> Floats:
        logits = screened.copy()
        if with_rivals and trees:
            logits[rows] = context_logits(trees, with_rivals)
        return logits

    heads = [screened, in_context(with_rivals)]
    transformer, opinions, bands = None, np.zeros(len(labels)), [Band(), Band()]
    if reads and unseen is not None:
        transformer = _fit_transformer(task, train, unseen, start)
        transformer, opinions, bands = _choose_bands(task, valid, transformer, heads)

    blended = [band.blend(logits, opinions) for band, logits in zip(bands, heads, strict=True)]
    pair_only, with_context = (
        Head(band, Calibration.fit(logits, labels))
        for band, logits in zip(bands, blended, strict=True)
    )
    validated = pair_only.calibration(blended[0])
    stages = Stages(lexicon, screen, pair_only, transformer)
    if with_rivals is None:
        return stages, validated

    def context_scores(with_rivals: PairsWithRivals) -> Floats:
        logits = bands[1].blend(in_context(with_rivals), opinions)
        return probability(with_context.calibration(logits))

    scores = probability(validated)
    precision = labels[scores >= best_f1_threshold(scores, labels)].mean()
    floor = safe_threshold(with_rivals, context_scores, labels, precision, task.job.seed)
    return replace(stages, context_trees=trees, with_context=with_context, floor=floor), validated


def _tries_transformer(task: Task, screened: Floats, start: Stages | None) -> bool:
    """Whether to train a transformer. `screened` has the screen's logits on validation."""
    asked = task.job.matcher.transformer
    if asked == "never" or (start and not start.transformer):  # round 0 found no use for one
        return False
    if start:
        extras.require("training this model's transformer further", "neural")
    if asked == "always" or start:
        return True
    enough = len(task.train) >= _LEAST_PAIRS_FOR_TRANSFORMER
    hopeful = enough and could_show_gain(screened, task.valid.labels)
    if hopeful and not extras.installed("neural"):
        needed = extras.named("neural")
        log.warning("Training without a transformer, which might help but needs %s", needed)
        return False
    return hopeful


def _folds(task: Task, examples: Examples) -> NDArray[np.int64]:
    """Each example's fold. Classes are spread evenly, and an augmented pair joins its source."""
    keys = pair_names(examples.pairs)
    draws = pd.Series(stable_draw(f"{task.job.seed}:" + keys))
    return np.asarray(draws.groupby(examples.labels).rank(method="dense"), np.int64) % _FOLDS


def _out_of_fold(
    task: Task, train: _Split, screen: Screen, index: RivalIndex | None
) -> tuple[Floats, Trees | None]:
    """Each example's logit from a screen that never saw it, and a context head fitted on those."""
    examples = train.examples
    folds, unseen = _folds(task, examples), np.zeros(len(examples))
    parts, part_rows = [], []
    for fold in np.unique(folds):
        held = folds == fold
        both_classes = len(set(examples.labels[~held])) == 2
        partial = train.screen(task.job.seed, ~held) if both_classes else screen
        unseen[held] = partial.logits(train.evidence.take(held))
        if index:
            # An augmented record isn't in the tables, where its original would pose as a rival.
            rows = np.flatnonzero(held & ~examples.augmented & (unseen > HOPELESS_LOGIT))
            parts.append(train.with_rivals(rows, unseen[rows], index, partial))
            part_rows.append(rows)
    if not index or len(rows := np.concatenate(part_rows)) < _LEAST_PAIRS_FOR_CONTEXT:
        return unseen, None
    labels, weights = examples.labels[rows], examples.weights[rows]
    return unseen, fit_context_trees(PairsWithRivals.concat(parts), labels, weights, task.job.seed)


def _fit_transformer(
    task: Task, train: _Split, unseen: Floats, start: Stages | None
) -> Transformer:
    # Imported late, so that torch is loaded only where it is needed.
    from er_core.matching.cascade.transformer.fitting import fit_transformer

    job, sources = task.job, None
    if job.matcher.mixda or job.debias.mixda or job.debias.rotom:
        before = Examples.of(task.tables, train.examples.pairs).only(task.tables.fields)
        sources = Pairs.of_examples(before, train.lexicon)
    previous = start.transformer if start else None
    return fit_transformer(job, train.examples, train.pairs, sources, unseen, previous)


def _choose_bands(
    task: Task, valid: _Split, transformer: Transformer, heads: list[Floats]
) -> tuple[Transformer | None, Floats, list[Band]]:
    """The transformer if it earns its cost, its logits on validation, and each head's band."""
    labels = task.valid.labels
    bands = [Band.widest(logits, labels) for logits in heads]
    opinions = np.zeros(len(labels))

    everything = np.ones(len(labels), bool)

    def read(runner: Runner, among: NDArray[np.bool_] = everything) -> Floats:
        rows = np.flatnonzero(among & (bands[0].holds(heads[0]) | bands[1].holds(heads[1])))
        opinions[rows] = transformer.logits(valid.pairs.take(rows), runner)
        return bands[0].blend(heads[0], opinions)

    some = np.random.default_rng(task.job.seed).permutation(len(labels)) < _PAIRS_TO_CHOOSE_ON
    read(transformer.trained.runner, some)
    if task.job.matcher.transformer == "auto":
        groups = [group[some] for group in _matches_by_group(task) if group[some].any()]
        bands = [Band.choose(z[some], opinions[some], labels[some], groups) for z in heads]
    if not any(band.width for band in bands):
        log.info("The transformer adds nothing on validation, so the model goes without it")
        return None, opinions, bands
    read(transformer.trained.runner, ~some)
    log.info("The transformer reads %.1f%% of the pairs", 100 * bands[0].holds(heads[0]).mean())
    trained = transformer.trained.tried_in_int8(read, labels)
    return replace(transformer, trained=trained), opinions, bands


def _matches_by_group(task: Task) -> list[NDArray[np.bool_]]:
    """The validation matches of each group, and of all."""
    matches = task.valid.labels == 1
    sides = task.tables.take(task.valid.pairs)
    left, right = (assign_groups(task.job.sensitive, side, estimates=True) for side in sides)
    names = sorted({*left[matches], *right[matches]})
    return [matches, *(matches & ((left == name) | (right == name)) for name in names)]
