"""Completion and folds against brute force."""

import random
from itertools import combinations, pairwise

import pandas as pd
import pytest

from er_core.debiasing.completion import complete_labels
from er_core.debiasing.folds import NO_FOLD, assign_folds
from er_core.keys import in_order, source_of, split_key
from er_core.records import PAIR
from tests.tables import ONE, THREE, TWO, as_set, by_key


def labels(*rows, right="left"):
    return by_key(rows, "label", right=right)


def implied(completion):
    added = as_set(completion.pairs[completion.pairs["implied"]])
    return {(split_key(a)[1], split_key(b)[1]) for a, b in added}


@pytest.mark.parametrize("seed", range(20))
def test_adds_only_true_unseen_pairs_and_keeps_the_balance(seed):
    generator = random.Random(seed)
    entity = {str(n): generator.randrange(8) for n in range(30)}
    pairs = [
        (*generator.sample(p, 2), int(entity[p[0]] == entity[p[1]]))
        for p in combinations(entity, 2)
    ]
    generator.shuffle(pairs)
    given, held_out = labels(*pairs[:220]), labels(*pairs[220:300])
    result = complete_labels(given, ONE, exclude=[held_out])
    assert implied(result)
    assert all(entity[a] == entity[b] for a, b in implied(result))
    assert not {frozenset(p) for p in implied(result)} & {frozenset(p[:2]) for p in pairs[:300]}
    weights = result.pairs.groupby("label")["weight"].sum()
    assert weights.to_dict() == pytest.approx(given["label"].value_counts().to_dict())


def test_between_two_tables_only_pairs_across_them_are_added():
    result = complete_labels(
        labels(("1", "1", 1), ("2", "1", 1), ("2", "2", 1), right="right"), TWO
    )
    assert implied(result) == {("1", "2")}


def test_a_non_match_is_never_overridden():
    given = labels(("a", "b", 1), ("b", "c", 1), ("c", "d", 1), ("c", "a", 0))
    result = complete_labels(given, ONE)
    assert result.conflicts == [("left:c", "left:a")]
    assert result.pairs["label"].tolist() == [1, 1, 1, 0]


def test_a_large_class_gives_as_many_pairs_as_it_has_records():
    chain = labels(*((str(n), str(n + 1), 1) for n in range(19_999)))
    assert len(implied(complete_labels(chain, ONE))) == 20_000


def test_an_entity_s_matches_share_a_fold():
    rows = [(f"{n}{a}", f"{n}{b}", 1) for n in range(10) for a, b in ("xy", "zy")]
    given = labels(*rows, *((f"{n}x", f"{n + 1}y", 0) for n in range(9)))
    folds = assign_folds(given, folds=5, seed=0)
    assert (folds[0:20:2] == folds[1:20:2]).all()
    assert sorted(folds[0:20:2]) == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
    assert set(assign_folds(given[18:], folds=5, seed=0)) == {NO_FOLD}


@pytest.mark.parametrize("seed", range(30))
def test_among_three_sources_it_adds_what_the_sources_allow(seed):
    rng = random.Random(seed)
    keys = rng.sample([f"{source}:{n}" for source in THREE.names for n in range(4)], 3 + seed % 5)
    chain = list(pairwise(keys))
    result = complete_labels(pd.DataFrame(chain, columns=PAIR).assign(label=1), THREE)
    unseen = {in_order(*pair) for pair in combinations(keys, 2)} - {in_order(*p) for p in chain}
    allowed = {pair for pair in unseen if set(map(source_of, pair)) != {"crm"}}
    added = {in_order(*pair) for pair in as_set(result.pairs[result.pairs["implied"]])}
    assert added <= allowed
    assert len(added) == result.pairs["implied"].sum() == min(len(allowed), len(keys))
