"""Works out which sources hold no duplicates."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.matching.weighted.comparison import EMPTY, TYPO, Comparison
from er_core.matching.weighted.fields import PEOPLE, Fields

_FEWEST_PARTNERS = 10
_NEARLY_AS_GOOD = 0.95
_GOOD_BY_ITSELF = 0.7
_MOST_WITH_TWO_PARTNERS = 0.2
_MOST_ANSWERED_WITH_TWO = 0.35
_MANY_MATCHES = 100
_MOST_REPEATS = 0.05
_MOST_WRONG = 7
_MOST_ANSWERED_WITHIN = 0.15
_MOST_EVIDENT_DUPLICATES = 0.01


def looks_unique(
    fields: Fields, pairs: pd.DataFrame, compared: Comparison, of_source: NDArray[np.bool_]
) -> bool:
    """Whether the candidates (`left`, `right`) show a source to have next to no duplicates.

    Alike records within a source prove little: a shop's variants of one product are more alike than
    two shops' offers of it. But a record of another source can tell variants apart, and can't
    choose between duplicates.
    """
    left, right = pairs["left"].to_numpy(), pairs["right"].to_numpy()
    evident = of_source[left] & of_source[right] & _evidently_one(fields, compared)
    duplicates = len(np.unique(right[evident])) / max(of_source.sum(), 1)

    # A twin is no second partner, however alike.
    across = (of_source[left] != of_source[right]) & ~compared.contradicts.any(axis=1)
    own, other = (
        np.where(of_source[left], *ends)[across] for ends in ((left, right), (right, left))
    )
    cosine = (compared.measure("trigrams") + compared.measure("words"))[across] / 2
    ranked = pd.DataFrame({"own": own, "other": other, "cosine": cosine})
    ranked = ranked.sort_values("cosine", ascending=False, kind="stable")
    place = ranked.groupby("other").cumcount()
    mutual = ranked[(place == 0) & ~ranked["own"].duplicated()]
    sure = mutual[: len(mutual) // 2].set_index("other")["cosine"]
    second = ranked[place == 1].set_index("other")["cosine"].reindex(sure.index, fill_value=0)
    torn = (second >= np.minimum(_NEARLY_AS_GOOD * sure, _GOOD_BY_ITSELF)).mean()
    return bool(
        len(sure) >= _FEWEST_PARTNERS
        and torn <= _MOST_WITH_TWO_PARTNERS
        and duplicates <= _MOST_EVIDENT_DUPLICATES
    )


def _evidently_one(fields: Fields, pairs: Comparison) -> NDArray[np.bool_]:
    """Pairs with one name, and one birthday, address or the like."""
    alike = (pairs.grades >= TYPO) & (pairs.grades != EMPTY)
    named = alike[:, fields.views_of("person_name")].any(axis=1) | pairs.same_subject
    details = fields.views_of("address", "phone", "email", "identifier")
    if fields.views_of(*PEOPLE).any():
        details |= fields.views_of("date")
    return np.asarray(named & alike[:, details].any(axis=1) & ~pairs.contradicts.any(axis=1))


def by_answers(answers: pd.DataFrame, of_source: NDArray[np.bool_]) -> bool | None:
    """What labelled pairs (`left`, `right`, `label`) say of a source being unique, if anything.

    A few may be wrong, so one stray answer among many decides nothing. Nor do non-matches alone:
    the questions are about doubtful pairs, and pass over the plain duplicates.
    """
    left, right = answers["left"].to_numpy(), answers["right"].to_numpy()
    match = answers["label"].to_numpy(bool)
    within = match[of_source[left] & of_source[right]]
    across = of_source[left] != of_source[right]
    asked = pd.Series(match[across]).groupby(np.where(of_source[left], right, left)[across])
    partners = asked.sum()[(asked.size() > 1) & asked.any()]
    repeats = within.sum() + (partners > 1).sum()
    # Among many labels nearly all are non-matches, so repeats are set against the matches.
    if (matches := within.sum() + len(partners)) >= _MANY_MATCHES:
        if repeats > _MOST_REPEATS * matches:
            return False
        return True if repeats <= _MOST_EVIDENT_DUPLICATES * matches else None
    several = (partners > 1).sum() >= max(3, _MOST_ANSWERED_WITH_TWO * len(partners))
    often = within.any() and within.sum() > min(_MOST_ANSWERED_WITHIN * len(within), _MOST_WRONG)
    return False if several or often else None
