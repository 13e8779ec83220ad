"""How the two records of each pair compare, view by view and as wholes."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import product
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from er_core.compiled import compiled
from er_core.field_types import FieldType
from er_core.matching.weighted.bags import Bags
from er_core.matching.weighted.fields import PEOPLE, View
from er_core.matching.weighted.profiles import Profiles, Singles, Vectors, ViewValues
from er_core.text.types import Level, agreement_at

Rows = NDArray[np.intp]

WHOLE = (
    *(f"{kind}{how}" for kind in ("trigrams", "words") for how in ("", "_in_common", "_within")),
    *(f"{kind}_{how}" for kind in ("codes", "numbers") for how in ("shared", "at_odds", "extra")),
)
"""The measures of whole records: see `_cosines` and `_overlap`."""

_STEPS = (0.1, 0.25, 0.4, 0.55, 0.7)
_ROUNDING = 1e-6
"""So that 2 trigrams of 5 reach the step 0.4."""
PARTLY, TYPO, EQUIVALENT, EXACT, EMPTY = 3, 6, 7, 8, 9
"""Grades of agreement. Those up to 5 are steps of similarity, or for most types just 0 and 3."""
_GRADE_OF_LEVEL = np.array([0, 0, PARTLY, TYPO, EQUIVALENT, EXACT, EMPTY], np.int8)
_SIMILARITY_OF_LEVEL = np.array([0, 0, 0.45, 0.75, 0.9, 1, 0], np.float32)
_NAMING: tuple[FieldType, ...] = ("text", "person_name")
_SAME_NAME = 0.85
_OTHER_NAME = 4
"""The best grade of two names that are not one name."""
_LEAST_FOR_A_VARIANT = 0.3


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
    fellow_tenants: Singles
    """How many other records have the address that the two share."""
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

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def take(self, rows: NDArray[Any] | slice) -> Self:
        return type(self)(*(getattr(self, part.name)[rows] for part in fields(self)))

    def measure(self, name: str) -> Singles:
        return self.whole[:, WHOLE.index(name)]


def compare(profiles: Profiles, left: Rows, right: Rows) -> Comparison:
    """Compare pairs of row numbers. No pair's result depends on the others, or on its order."""
    left, right = (np.array(side, np.intp) for side in (left, right))
    views = profiles.fields.views
    levels = np.zeros((len(left), len(views)), np.int8, order="F")
    others_with = np.zeros(levels.shape, np.float32, order="F")
    for number, (view, values) in enumerate(zip(views, profiles.values, strict=True)):
        levels[:, number], others_with[:, number] = _best_level(values, view.type, left, right)
    contradicts = _settle_names(views, levels)
    grades, similarities = _GRADE_OF_LEVEL[levels], _SIMILARITY_OF_LEVEL[levels]
    for number, vectors in profiles.trigrams.items():
        at = np.flatnonzero(grades[:, number] < EQUIVALENT)
        cosine = vectors.dots(left[at], vectors, right[at])
        similarities[at, number] = np.maximum(cosine, 0.75 * (grades[at, number] == TYPO))
        similarities[grades[:, number] == EQUIVALENT, number] = 1
        if views[number].type not in PEOPLE:
            steps = np.digitize(cosine + _ROUNDING, _STEPS)
            grades[at, number] = np.where(grades[at, number] == TYPO, TYPO, steps)

    cosines = [m for vectors in profiles.vectors.values() for m in _cosines(vectors, left, right)]
    words = profiles.vectors["words"].bags
    in_words = words.dots(left, words, right, cap=float(profiles.most_for_a_word))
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
        _fellow_tenants(profiles, others_with * alike),
        renumbered.max(axis=1),
        (rare & (grades == EXACT) & (others_with == 0))[:, profiles.fields.views_of(*_NAMING)].any(
            axis=1
        ),
        np.stack([*cosines, *overlaps], axis=1, dtype=np.float32),
        np.maximum(in_values, in_words),
        np.minimum(totals[left], totals[right]),
    )


def _best_level(
    values: ViewValues, kind: FieldType, left: Rows, right: Rows
) -> tuple[NDArray[np.int8], Singles]:
    """The best agreement of any of one record's values in the view with any of the other's."""
    best, chance = np.full(len(left), Level.MISSING, np.int8), np.zeros(len(left), np.float32)
    for a, b in product(values.places[:, left], values.places[:, right]):
        levels = agreement_at(kind, values.text, a, b)
        commoner = np.maximum(values.others_with[a], values.others_with[b])
        best, chance = np.maximum(best, levels), np.where(levels > best, commoner, chance)
    return best, chance


def _found(
    profiles: Profiles, grades: NDArray[np.int8], left: Rows, right: Rows
) -> tuple[Singles, Singles]:
    """`most_found` and `least_found`, which are NaN where neither record has free text or a code.

    A model number often stands in the other record's title, and an artist in its album.
    """
    found = np.full((2, *grades.shape), np.nan, np.float32)
    for number, shares in profiles.trigram_shares.items():
        equal, filled = grades[:, number] == EXACT, shares.sizes > 0
        found[:, equal, number] = 1
        at = np.flatnonzero(filled[left] & ~equal)
        found[0, at, number] = shares.dots(left[at], profiles.has_trigram, right[at])
        at = np.flatnonzero(filled[right] & ~equal)
        found[1, at, number] = profiles.has_trigram.dots(left[at], shares, right[at])
    return np.fmax(*found), np.fmin(*found)


def _renumbered(profiles: Profiles, similarities: Singles, left: Rows, right: Rows) -> Singles:
    """The similarity in each view where both values have a number that the other lacks, else 0."""
    renumbered = np.zeros_like(similarities)
    for number, bag in profiles.numbers.items():
        sizes = bag.sizes
        fewer = np.minimum(sizes[left], sizes[right])
        at = np.flatnonzero((similarities[:, number] > _LEAST_FOR_A_VARIANT) & (fewer > 0))
        at = at[bag.dots(left[at], bag, right[at]) < fewer[at]]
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


def _fellow_tenants(profiles: Profiles, others_with: Singles) -> Singles:
    address = profiles.fields.views_of("address")
    return np.asarray((others_with[:, address] * profiles.filled[address]).max(axis=1, initial=0))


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


def _cosines(vectors: Vectors, left: Rows, right: Rows) -> list[Singles]:
    """The cosine; the same over the fields that both have; and how much of one is in the other."""
    dot, in_common = vectors.bags.dots(left, vectors.bags, right), np.empty(len(left), np.float32)
    _shares_in_common(vectors.shares, left, right, in_common)
    a, b = vectors.squares[left], vectors.squares[right]
    cosine = dot / np.sqrt(a * b)
    measures = [cosine, cosine / np.sqrt(np.maximum(in_common, 0.05)), dot / np.minimum(a, b)]
    return [np.minimum(measure, 1) for measure in measures]


@compiled
def _shares_in_common(shares: Singles, left: Rows, right: Rows, found: Singles) -> None:
    """How much of each record's weight is in the fields that both have, multiplied."""
    for pair in range(len(found)):
        own = other = 0.0
        for field in range(shares.shape[1]):
            a, b = shares[left[pair], field], shares[right[pair], field]
            own, other = own + a * (b > 0), other + b * (a > 0)
        found[pair] = own * other


def _overlap(rarities: Bags, left: Rows, right: Rows) -> list[Singles]:
    """By rarity: the tokens that both have, that each has to itself, and that either has."""
    totals = rarities.squared().sums()
    a, b = totals[left], totals[right]
    shared, both = np.zeros(len(left), np.float32), np.flatnonzero(a * b)
    shared[both] = rarities.dots(left[both], rarities, right[both])
    return [
        np.minimum(shared, 1),
        np.minimum(np.minimum(a, b) - shared, 1),
        np.minimum((np.maximum(a, b) - shared) / 2, 1),
    ]
