"""Fields that say the same thing, whose evidence must not be counted twice."""

import numpy as np
import pandas as pd

from er_core.matching.weighted.comparison import EMPTY, EXACT, PARTLY, Comparison
from er_core.matching.weighted.fields import Fields
from er_core.matching.weighted.profiles import Singles

_OTHER_PARTS_OF_AN_ADDRESS = 0.5


def overlap_of(fields: Fields, strangers: Comparison) -> Singles:
    """How far each two views repeat each other, as a postcode and its town do, from 0 to 1."""
    alike = np.where(strangers.grades == EMPTY, np.nan, strangers.grades >= PARTLY)
    overlap = pd.DataFrame(alike).corr(min_periods=30).fillna(0).to_numpy().clip(0) ** 2
    of_name = np.outer(fields.views_of("person_name"), fields.views_of("given_name", "family_name"))
    overlap = np.maximum(overlap, 0.5 * (of_name | of_name.T))
    np.fill_diagonal(overlap, 1)
    return np.asarray(overlap, np.float32)


def counted_once(fields: Fields, pairs: Comparison, evidence: Singles, overlap: Singles) -> Singles:
    """Each view's evidence, less what the pair's other views have said already."""
    once = np.asarray(evidence / np.maximum((pairs.grades != EMPTY) @ overlap, 1))
    # A name says no more than its parts do, or EM would come to take namesakes for matches.
    parts = fields.views_of("given_name", "family_name")
    in_parts = (pairs.grades[:, parts] == EXACT).sum(axis=1) > 1
    room = np.maximum(evidence[:, parts] - once[:, parts], 0).sum(axis=1)
    for whole in np.flatnonzero(fields.views_of("person_name")):
        once[in_parts, whole] = np.minimum(once[:, whole], room)[in_parts]
    if fields.home.sum() > 1:
        once[:, fields.home] = _as_one_address(once[:, fields.home])
    return once


def _as_one_address(evidence: Singles) -> Singles:
    """Who moves changes every part at once, and a street implies much of its town and postcode.

    So the strongest part against counts alone, and the strongest for counts most.
    """
    against, support = np.minimum(evidence, 0), np.maximum(evidence, 0)
    against *= (against.min(axis=1) / np.minimum(against.sum(axis=1), -1e-9))[:, None]
    strongest = support.max(axis=1) / np.maximum(support.sum(axis=1), 1e-9)
    support *= (strongest + _OTHER_PARTS_OF_AN_ADDRESS * (1 - strongest))[:, None]
    return np.asarray(against + support)
