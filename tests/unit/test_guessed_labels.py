"""Labels guessed from clusters, against every pair that the clusters allow."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from er_core.debiasing.guessed_labels import Neighbourhood, guess_labels
from er_core.job import Pairing
from er_core.records import PAIR, Tables, pair_names

SIZE = 60
EVERY_PAIR = pd.DataFrame(combinations(range(SIZE), 2), columns=["left", "right"])


def tables_of(sources):
    keys = [f"{sources[n * len(sources) // SIZE]}:{n:02d}" for n in range(SIZE)]
    pairing = Pairing(sources, within=frozenset(sources if len(sources) == 1 else ()))
    return Tables.of_records({key: {"name": key} for key in keys}, ["name"], pairing)


@pytest.mark.parametrize("sources", [("left",), ("left", "right")])
@pytest.mark.parametrize("seed", range(5))
def test_guesses_follow_the_clusters_and_avoid_what_is_labelled(sources, seed):
    rng, tables = np.random.default_rng(seed), tables_of(sources)
    source = tables.source
    allowed = EVERY_PAIR[
        [tables.sources.allows(source[a], source[b]) for a, b in EVERY_PAIR.to_numpy()]
    ]
    likely, seeds = rng.integers(0, 12, SIZE), rng.choice(SIZE, 15, replace=False)
    taken = tables.as_keys(allowed.sample(80, random_state=seed))
    around = Neighbourhood(seeds, allowed.sample(400, random_state=seed + 9), likely, likely // 2)
    guessed = guess_labels(
        tables, around, labelled=taken[:40], held_out=taken[40:], count=50, seed=seed
    )

    assert set(guessed["label"]) == {0, 1}
    assert len(guessed) <= 50
    assert pair_names(guessed).is_unique
    assert set(pair_names(guessed)) <= set(pair_names(tables.as_keys(allowed)))
    assert not set(pair_names(guessed)) & set(pair_names(taken))
    for a, b, label in zip(*tables.positions(guessed), guessed["label"], strict=True):
        if label:
            assert likely[a] == likely[b]
            assert likely[a] in likely[seeds]
        else:
            assert likely[a] // 2 != likely[b] // 2
            assert a in seeds or b in seeds


def _twos(labelled, held_out, count):
    """Guesses where records 0 and 1 are an entity, 2 and 3 the next, and so on."""
    tables, likely = tables_of(("left",)), np.arange(SIZE) // 2
    around = Neighbourhood(np.arange(SIZE), EVERY_PAIR, likely, likely)
    labelled, held_out = (
        tables.as_keys(pd.DataFrame(rows, columns=["left", "right"], dtype=int))
        for rows in (labelled, held_out)
    )
    return guess_labels(tables, around, labelled=labelled, held_out=held_out, count=count, seed=0)


def test_the_audited_records_are_used_last():
    guessed = _twos([], [(n, n + 15) for n in range(15)], count=20)
    assert len(guessed) == 20
    assert guessed[PAIR].min(axis=None) >= "left:30"


def test_nothing_is_guessed_where_the_labels_have_nearly_every_match():
    assert _twos([(n, n + 1) for n in range(0, SIZE - 4, 2)], [], count=20).empty
