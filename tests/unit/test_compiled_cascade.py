"""The cascade's compiled loops give what RapidFuzz and LightGBM do."""

import random

import lightgbm
import numpy as np
import pyarrow as pa
import pytest
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA, JaroWinkler, Postfix

from er_core.matching.cascade.features.edits import Edit, edits
from er_core.matching.cascade.features.letters import Letters
from er_core.matching.cascade.trees import Trees


@pytest.mark.parametrize("alphabet", ["ab", "abcdefgh ", "aé東😀"])
def test_edits_equal_rapidfuzz(alphabet):
    rng, texts = random.Random(0), []
    for _ in range(400):
        size = rng.choice([0, 1, 2, 3, 5, 9, 30, 63, 64, 65, 128, 129, 700])
        changed = (text := rng.choices(alphabet, k=size)).copy()
        for _ in range(rng.choice([0, 1, 3, 40])):
            at = rng.randrange(len(changed) + 1)
            changed[at : at + 2] = rng.choice([changed[at : at + 2][::-1], [], alphabet[:3]])
        texts += ["".join(text), "".join(changed)]
    letters = Letters.of(pa.array(texts))
    assert letters.text().to_pylist() == texts
    first = np.arange(len(texts)).repeat(2).reshape(-1, 2)
    second = np.column_stack([first[:, 0] ^ 1, np.roll(first[:, 0], 7)])
    scorers = fuzz.ratio, JaroWinkler.similarity, OSA.distance, Postfix.similarity
    expected = [
        [scorer(texts[a], texts[b]) if texts[a] and texts[b] else np.nan for scorer in scorers]
        for a, b in zip(first.ravel(), second.ravel(), strict=True)
    ]
    found = edits(letters, first, second, np.ones((2, len(Edit)), bool))
    np.testing.assert_allclose(found.reshape(-1, len(Edit)), expected, rtol=1e-7)


@pytest.mark.parametrize(("leaves", "rows"), [(2, 300), (64, 3000), (8, 4)])
def test_trees_give_lightgbms_sums(leaves, rows):
    rng = np.random.default_rng(leaves)
    features = rng.normal(size=(rows, 6)).astype(np.float32)
    features[:, 2] = features[:, 2].round()
    features[:, :3][rng.random((rows, 3)) < 0.3] = np.nan
    labels = np.nansum(features, axis=1) + np.isnan(features[:, 0]) > rng.normal(size=rows)
    trees = Trees.fit(features, labels, np.ones(rows), rounds=12, num_leaves=leaves)
    size = np.abs(trees.threshold)  # LightGBM reads what is within 1e-35 of 0 as 0.
    edges = np.append(trees.threshold[(size > 1e-30) & (size < 9)], [0, np.nan]).astype("f")
    edges = np.append(edges, np.nextafter(edges, np.float32(9)))
    unseen = np.vstack([features, rng.choice(edges, (1001, 6))])
    expected = lightgbm.Booster(model_str=trees.text).predict(unseen, raw_score=True)
    assert trees(unseen).tolist() == expected.tolist()
    assert trees(unseen[:0]).tolist() == []
    with pytest.raises(ValueError, match="read 6 features"):
        trees(unseen[:, :5])


@pytest.mark.parametrize(
    "damage",
    [
        ("end of trees", ""),
        ("split_feature=", "split_feature=9"),
        ("threshold=", "threshold=1 "),
        ("left_child=", "left_child=0 "),
        ("leaf_value=", "leaf_values="),
    ],
)
def test_damaged_trees_are_refused(tmp_path, damage):
    features = np.arange(100, dtype=np.float32)[:, None]
    trees = Trees.fit(features, features[:, 0] > 40, np.ones(100), rounds=2)
    (tmp_path / "trees.txt").write_text(trees.text.replace(*damage))
    with pytest.raises(ValueError, match=r"trees\.txt"):
        Trees.load(tmp_path / "trees.txt")
