"""Pairs that agree in much and are no match: namesakes, relatives, and firms in one building.

They often outnumber the duplicates. Left alone, EM then takes them for the matches, and concludes
that a match's birthday, given name or company name always changes.
"""

import numpy as np

from er_core.field_types import FieldType
from er_core.matching.interface import Floats
from er_core.matching.weighted.comparison import EMPTY, EQUIVALENT, PARTLY, Comparison
from er_core.matching.weighted.fields import Fields
from er_core.matching.weighted.profiles import Singles

_NAMING: tuple[FieldType, ...] = ("given_name", "person_name")
_PERSONAL: tuple[FieldType, ...] = (*_NAMING, "date", "identifier")
_SAME_HOUSEHOLD = 1.5
_OTHER_GENERATION = -3.0
_MOST_ODD = 0.25
"""For each other match, how many may have another name, or nothing but the name alike."""
_RELATIVES = 0.03
"""The least share of the likely matches that are taken to be twins, or a parent and child."""


def discounted(fields: Fields, pairs: Comparison, belief: Floats) -> Floats:
    """The belief in each pair, scaled down where too many of the matches would be look-alikes."""
    grades = np.where(pairs.grades == EMPTY, -1, pairs.grades)
    details = grades[:, fields.birthdays | fields.views_of("address", "phone", "email")]
    others = grades[:, fields.views_of("identifier", "date", "code")]
    borne_out = (details >= PARTLY).any(axis=1) | (others >= EQUIVALENT).any(axis=1)
    namesakes = (details >= 0).any(axis=1) & ~borne_out
    renamed = pairs.contradicts[:, fields.views_of(*_NAMING)].any(axis=1) | pairs.neighbours
    for odd, usual in ((namesakes, borne_out), (renamed, ~renamed)):
        allowed = _MOST_ODD * belief[usual].sum() / max(belief[odd].sum(), 1e-9)
        belief = np.where(odd, belief * min(allowed, 1), belief)
    return belief


def ceilings(fields: Fields, pairs: Comparison, belief: Floats, matches: Floats) -> Floats:
    """By view, the most log-odds for a pair that contradicts in it, given the matches' grades.

    Twins agree on all but a given name. Where other fields are often wholly wrong, so may this one
    be. Where they never are, it means two people. A view that matches mostly differ in, such as the
    date of a visit, means nothing.
    """
    filled = matches.sum(axis=1)
    wrong = matches[:, 0] / np.maximum(filled, 1e-9)
    contradicting = belief @ pairs.contradicts / np.maximum(filled, 1)
    most = np.full(len(wrong), np.inf)
    lasting = fields.views_of(*_NAMING) | fields.birthdays
    # People move, and relatives differ in several views at once. Neither shows an error.
    witness = (filled > 0.2 * filled.max()) & ~fields.contact
    if fields.has_households:
        witness &= ~fields.views_of(*_PERSONAL)
    for number in np.flatnonzero((contradicting < 0.5) | (lasting & fields.has_households)):
        others = witness & (np.arange(len(wrong)) != number)
        usual = float(np.median(wrong[others])) if others.any() else not fields.has_households
        if (odds := 4 * usual / max(contradicting[number], _RELATIVES)) < 1:
            most[number] = np.log(max(odds, 0.05))
    most[fields.views_of("name_suffix", "family_name")] = _OTHER_GENERATION
    return most


def limits(fields: Fields, pairs: Comparison, evidence: Singles, ceilings: Floats) -> Floats:
    """The most log-odds that each pair can have."""
    most = np.where(pairs.contradicts, ceilings, np.inf).min(axis=1)
    if pairs.neighbours.any():
        # An address finds the building. The rest must find who, among all that are in it.
        own = evidence[:, ~fields.home].sum(axis=1) - np.log1p(pairs.fellow_tenants)
        most = np.where(pairs.neighbours, np.minimum(most, own), most)
    if fields.has_households:
        # An address, a phone and a family name find the household. The rest must find who.
        own = evidence[:, fields.views_of(*_PERSONAL)].sum(axis=1)
        doubted = (own < 0) & pairs.contradicts.any(axis=1)
        most = np.where(doubted, np.minimum(most, _SAME_HOUSEHOLD + own), most)
    return np.asarray(most)
