"""Competition for partners, against counting every matching."""

from itertools import combinations

import numpy as np
import pytest
from scipy.special import expit

from er_core.matching.competition import Competition


def by_enumeration(left, right, logits, exclusive):
    """Each pair's chance, over all sets of pairs that use no `exclusive` end twice."""
    chances, total = np.zeros(len(logits)), 0.0
    for size in range(len(logits) + 1):
        for chosen in map(list, combinations(range(len(logits)), size)):
            if all(len(set((left, right)[end][chosen])) == size for end in exclusive):
                total += (weight := np.exp(logits[chosen].sum()))
                chances[chosen] += weight
    return chances / total


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("unique", [(True, True), (False, True), (True, False), (False, False)])
def test_is_exact_where_the_pairs_make_no_loop(seed, unique):
    left, right = np.array([0, 0, 1, 1, 2, 3]), np.array([4, 5, 5, 6, 6, 6])
    logits = np.random.default_rng(seed).normal(1, 3, len(left))
    competition = Competition.of(left, right, np.repeat([0, 1], [4, 3]), np.array(unique))
    # If the right source is unique, a left record has one partner at most.
    exclusive = [end for end in (0, 1) if unique[1 - end]]
    assert np.allclose(expit(competition(logits)), by_enumeration(left, right, logits, exclusive))
