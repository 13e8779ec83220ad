"""How the two records of each pair compare, view by view and as wholes."""

from dataclasses import dataclass, fields
from itertools import product
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.field_types import FieldType
from er_core.matching.weighted.fields import PEOPLE, View
from er_core.matching.weighted.profiles import Profiles, Singles
from er_core.text import ngrams
from er_core.text.types import Level, agreement_at

Rows = NDArray[np.intp]

WHOLE = (
    *(f"{kind}{how}" for kind in ("trigrams", "words") for how in ("", "_in_common", "_within")),
    *(f"{kind}_{how}" for kind in ("codes", "numbers") for how in ("shared", "at_odds", "extra")),
)
"""The measures of whole records: see `_cosines` and `_overlap`."""

_STEPS = (0.1, 0.25, 0.4, 0.55, 0.7)
PARTLY, TYPO, EQUIVALENT, EXACT, EMPTY = 3, 6, 7, 8, 9
"""Grades of agreement. Those up to 5 are steps of similarity, or for most types just 0 and 3."""
_GRADE_OF_LEVEL = np.array([0, 0, PARTLY, TYPO, EQUIVALENT, EXACT, EMPTY], np.int8)
_SIMILARITY_OF_LEVEL = np.array([0, 0, 0.45, 0.75, 0.9, 1, 0], np.float32)
_NAMING: tuple[FieldType, ...] = ("text", "person_name")
_SAME_NAME = 0.85
_OTHER_NAME = 4
"""The best grade of two names that are not one name."""
_LEAST_FOR_A_VARIANT = 0.3
_CHUNK_PAIRS = 8192


@dataclass(frozen=True)
class Comparison:
    """A row for each pair. The first six have a column for each view."""

    grades: NDArray[np.int8]
    similarities: Singles
    most_found: Singles
    """How much of one value is anywhere in the other record, whichever way round gives more."""
    least_found: Singles
    others_with: Singles
    """The share of the other records that have the commoner of the two values."""
    contradicts: NDArray[np.bool_]
    """Whether the two values are of the kind that tells relatives apart."""
    same_subject: NDArray[np.bool_]
    """Whether both are records of something other than a person, and give it the same name."""
    neighbours: NDArray[np.bool_]
    """Whether both are, and give it different names, in a table that says where each is."""
    variant: Singles
    """How alike two texts are that each have a number of their own, as sizes and sequels do."""
    only_theirs: NDArray[np.bool_]
    """Whether the two have a rare name or text that no third record has."""
    whole: Singles
    shared_information: Singles
    """How far the things that the two have in common narrow down the records, in nats."""
    least_information: Singles
    """The same for all that is in the emptier record."""

    def __len__(self) -> int:
        return len(self.grades)

    def take(self, rows: NDArray[Any]) -> Self:
        return type(self)(*(getattr(self, part.name)[rows] for part in fields(self)))

    def measure(self, name: str) -> Singles:
        return self.whole[:, WHOLE.index(name)]


def compare(profiles: Profiles, left: Rows, right: Rows) -> Comparison:
    """Compare pairs of row numbers. No pair's result depends on the others, or on its order."""
    views = profiles.fields.views
    levels = np.zeros((len(left), len(views)), np.int8, order="F")
    others_with = np.zeros(levels.shape, np.float32, order="F")
    for number, view in enumerate(views):
        levels[:, number], others_with[:, number] = _best_level(profiles, view, left, right)
    contradicts = _settle_names(views, levels)
    grades, similarities = _GRADE_OF_LEVEL[levels], _SIMILARITY_OF_LEVEL[levels]
    for number, vectors in profiles.trigrams.items():
        at = np.flatnonzero(grades[:, number] < EQUIVALENT)
        cosine = ngrams.cosines(vectors, left[at], vectors, right[at])
        similarities[at, number] = np.maximum(cosine, 0.75 * (grades[at, number] == TYPO))
        similarities[grades[:, number] == EQUIVALENT, number] = 1
        if views[number].type not in PEOPLE:
            steps = np.digitize(cosine, _STEPS)
            grades[at, number] = np.where(grades[at, number] == TYPO, TYPO, steps)

    trigrams, _ = _cosines(profiles, "trigrams", left, right)
    words, in_words = _cosines(profiles, "words", left, right)
    overlaps = [m for bag in profiles.rarities.values() for m in _overlap(bag, left, right)]
    information = profiles.information
    alike = (grades >= TYPO) & (grades != EMPTY)
    in_values = (np.minimum(information[left], information[right]) * alike).sum(axis=1)
    totals = information.sum(axis=1)
    is_person = information[:, profiles.fields.views_of(*PEOPLE)].sum(axis=1) > 0
    things = ~is_person[left] & ~is_person[right]
    renumbered = _renumbered(profiles, similarities * things[:, None], left, right)
    same_subject, neighbours = _subjects(profiles, grades, similarities - renumbered) & things
    rare = information[left] >= profiles.most_for_a_word
    most_found, least_found = _found(profiles, grades, left, right)
    return Comparison(
        grades,
        similarities,
        most_found,
        least_found,
        others_with,
        contradicts,
        same_subject,
        neighbours,
        renumbered.max(axis=1),
        (rare & (grades == EXACT) & (others_with == 0))[:, profiles.fields.views_of(*_NAMING)].any(
            axis=1
        ),
        np.stack([*trigrams, *words, *overlaps], axis=1, dtype=np.float32),
        np.maximum(in_values, in_words),
        np.minimum(totals[left], totals[right]),
    )


def likeness(profiles: Profiles, left: Rows, right: Rows) -> Singles:
    """The measure `trigrams_in_common` alone, at a tenth of the cost of `compare`."""
    return _cosines(profiles, "trigrams", left, right)[0][1]


def _best_level(
    profiles: Profiles, view: View, left: Rows, right: Rows
) -> tuple[NDArray[np.int8], Singles]:
    """The best agreement of any of one record's values in the view with any of the other's."""
    columns = [profiles.values.compared[column] for column in view.columns]
    values, size = pa.concat_arrays(columns), len(columns[0])
    filled = np.asarray(pc.not_equal(values, ""), bool)
    others = np.concatenate([profiles.others_with[column] for column in view.columns])
    best, chance = np.full(len(left), Level.MISSING, np.int8), np.zeros(len(left), np.float32)
    for one, other in product(range(0, len(values), max(size, 1)), repeat=2):
        at = np.flatnonzero(filled[left + one] & filled[right + other] & (best < Level.EXACT))
        if len(at):
            a, b = left[at] + one, right[at] + other
            levels = agreement_at(view.type, values, a, b)
            better = levels > best[at]
            best[at[better]] = levels[better]
            chance[at[better]] = np.maximum(others[a], others[b])[better]
    return best, chance


def _found(
    profiles: Profiles, grades: NDArray[np.int8], left: Rows, right: Rows
) -> tuple[Singles, Singles]:
    """`most_found` and `least_found`, which are NaN where neither record has free text or a code.

    A model number often stands in the other record's title, and an artist in its album.
    """
    found = np.full((2, *grades.shape), np.nan, np.float32)
    for number, shares in profiles.trigram_shares.items():
        equal, filled = grades[:, number] == EXACT, np.diff(shares.indptr) > 0
        found[:, equal, number] = 1
        for way, (own, other) in enumerate(((left, right), (right, left))):
            at = np.flatnonzero(filled[own] & ~equal)
            found[way, at, number] = ngrams.cosines(
                shares, own[at], profiles.has_trigram, other[at]
            )
    return np.fmax(*found), np.fmin(*found)


def _renumbered(profiles: Profiles, similarities: Singles, left: Rows, right: Rows) -> Singles:
    """The similarity in each view where both values have a number that the other lacks, else 0."""
    renumbered = np.zeros_like(similarities)
    for number, bag in profiles.numbers.items():
        sizes = np.diff(bag.indptr)
        fewer = np.minimum(sizes[left], sizes[right])
        at = np.flatnonzero((similarities[:, number] > _LEAST_FOR_A_VARIANT) & (fewer > 0))
        at = at[ngrams.cosines(bag, left[at], bag, right[at]) < fewer[at]]
        renumbered[at, number] = similarities[at, number]
    return renumbered


def _subjects(
    profiles: Profiles, grades: NDArray[np.int8], similarities: Singles
) -> NDArray[np.bool_]:
    """`same_subject` and `neighbours`, before people are left out."""
    if (subject := profiles.fields.subject) is None:
        return np.zeros((2, len(grades)), bool)
    other = (grades[:, subject] <= _OTHER_NAME) & profiles.fields.home.any()
    return np.array([similarities[:, subject] >= _SAME_NAME, other])


def _settle_names(views: list[View], levels: NDArray[np.int8]) -> NDArray[np.bool_]:
    """Drops what the parts of a name say against a whole that agrees, and finds contradictions."""
    types = np.array([view.type for view in views])
    for whole in np.flatnonzero(types == "person_name"):
        agrees = levels[:, whole] >= Level.TYPO
        for part in np.flatnonzero(np.isin(types, ("given_name", "family_name"))):
            levels[agrees & (levels[:, part] <= Level.DIFFERENT), part] = Level.MISSING
    by_difference = np.isin(types, ("date", "identifier"))
    if "given_name" not in types:
        by_difference |= types == "person_name"
    if not np.isin(types, PEOPLE).any():
        by_difference[:] = False
    return np.asarray(
        (levels == Level.CONTRADICTING) | ((levels == Level.DIFFERENT) & by_difference)
    )


def _cosines(
    profiles: Profiles, kind: str, left: Rows, right: Rows
) -> tuple[list[Singles], Singles]:
    """The cosine; the same over the fields that both have; and how much of one is in the other.

    It also returns the information in the tokens that the two share.
    """
    vectors = profiles.vectors[kind]
    dot, information = np.zeros((2, len(left)), np.float32)
    for start in range(0, len(left), _CHUNK_PAIRS):
        part = slice(start, start + _CHUNK_PAIRS)
        products = vectors.matrix[left[part]].multiply(vectors.matrix[right[part]])
        dot[part] = products.sum(axis=1)
        if kind == "words":
            products.data = np.minimum(np.sqrt(products.data), profiles.most_for_a_word)
            information[part] = products.sum(axis=1)
    a, b = vectors.squares[left], vectors.squares[right]
    own, other = vectors.shares[left], vectors.shares[right]
    in_common = (own * (other > 0)).sum(axis=1) * (other * (own > 0)).sum(axis=1)
    cosine = dot / np.sqrt(a * b)
    measures = [cosine, cosine / np.sqrt(np.maximum(in_common, 0.05)), dot / np.minimum(a, b)]
    return [np.minimum(measure, 1) for measure in measures], information


def _overlap(rarities: sp.csr_array, left: Rows, right: Rows) -> list[Singles]:
    """By rarity: the tokens that both have, that each has to itself, and that either has."""
    totals = np.asarray(rarities.multiply(rarities).sum(axis=1), np.float32)
    a, b = totals[left], totals[right]
    shared, both = np.zeros(len(left), np.float32), np.flatnonzero(a * b)
    shared[both] = ngrams.cosines(rarities, left[both], rarities, right[both])
    return [
        np.minimum(shared, 1),
        np.minimum(np.minimum(a, b) - shared, 1),
        np.minimum((np.maximum(a, b) - shared) / 2, 1),
    ]
