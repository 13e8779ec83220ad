"""Bags of tokens against dense matrices."""

import numpy as np
import pytest

from er_core.matching.weighted.bags import MAX_BITS, Bags

TOKENS = np.array([0, 1, 5, 77, 4096, 2**MAX_BITS - 1], np.int32)


def dense(bags):
    table = np.zeros((len(bags.sizes), len(TOKENS)))
    rows = np.repeat(np.arange(len(table)), bags.sizes)
    np.add.at(table, (rows, np.searchsorted(TOKENS, bags.tokens)), bags.weights)
    return table


@pytest.mark.parametrize("seed", range(20))
def test_merging_and_multiplying(seed):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(0, 8, rng.integers(1, 9))
    drawn, starts = rng.choice(TOKENS, sizes.sum()), np.append(0, sizes.cumsum())
    bags = Bags.of(drawn, starts)
    assert (dense(bags) == [np.isin(TOKENS, own) for own in np.split(drawn, starts[1:-1])]).all()

    bags = bags.weighted(rng.uniform(0.1, 3, len(bags.tokens)))
    lines = rng.integers(len(sizes), size=(6, 3))
    merged = bags.merged(lines)
    assert (dense(merged) == dense(bags)[lines].max(axis=1)).all()
    assert merged.sums() == pytest.approx(dense(merged).sum(axis=1))

    left, right = rng.integers(len(sizes), size=seed), rng.integers(6, size=seed)
    products = dense(bags)[left] * dense(merged)[right]
    assert bags.dots(left, merged, right) == pytest.approx(products.sum(axis=1))
    capped = np.sqrt(products).clip(max=1.5).sum(axis=1)
    assert bags.dots(left, merged, right, cap=1.5) == pytest.approx(capped)
