import random

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from er_core.matching.cascade.features.agreement import Presence, agreement
from er_core.matching.cascade.features.profiles import Pairs, Shape
from er_core.matching.cascade.features.similarities import features
from er_core.matching.lexicon import Lexicon
from er_core.text.ngrams import ngrams
from tests.tables import tables_of


def pairs_of(left, right):
    left, right = (pd.DataFrame(side, columns=["a", "b"], dtype="str") for side in (left, right))
    lexicon, rows = Lexicon.fit(tables := tables_of(left, right)), np.arange(len(left))
    folded = lexicon.folded(tables.for_matcher(tables.fields))
    return Pairs.of_rows(folded, (rows, rows + len(left)), lexicon), lexicon


def found_in(left, right):
    pairs, _ = pairs_of([left], [right])
    words = agreement(pairs)
    return dict(zip(pairs.profiles.vocabulary.text[words.word], words.found, strict=True))


def test_each_kind_of_agreement():
    found = found_in(["Acme KTC-D320 j smyth Ünit red", "x"], ["acme ktcd320 john smith", "unit"])
    expected = {
        "acme": Presence.SAME_FIELD,
        "ktcd320": Presence.SAME_FIELD,
        "unit": Presence.OTHER_FIELD,
        "d320": Presence.INSIDE,
        "j": Presence.PREFIX,
        "smyth": Presence.NEARLY,
        "red": Presence.ABSENT,
    }
    assert {word: found[word] for word in expected} == expected
    assert found_in(["acme", "red"], ["acme", ""])["red"] == Presence.UNKNOWN


@pytest.mark.parametrize("seed", range(10))
def test_exact_agreement_equals_a_search_word_by_word(seed):
    rng = random.Random(seed)

    def record():
        return [" ".join(rng.choices(["ab", "cd", "ef", "gh"], k=rng.randrange(4))) for _ in "ab"]

    pairs, _ = pairs_of([record() for _ in range(30)], [record() for _ in range(30)])
    words, profiles = agreement(pairs), pairs.profiles
    for n in np.flatnonzero(words.shape != Shape.CODE):
        other = (pairs.second, pairs.first)[words.half[n] % 2][words.half[n] // 2]
        word = profiles.vocabulary.text[words.word[n]]
        in_field, anywhere = (word in profiles.text[f][other].split() for f in (words.field[n], -1))
        assert (words.found[n] == Presence.SAME_FIELD) == in_field
        assert (words.found[n] <= Presence.OTHER_FIELD) == anywhere


def test_ngram_rows_share_what_the_texts_share():
    texts = ["abcd", "", "bcde", "a", "日本語", "abab"]
    grams = ngrams(pa.array(texts), (3,), 20)
    sets = [{f" {t} "[n : n + 3] for n in range(len(t))} for t in texts]
    assert (grams @ grams.T).toarray().tolist() == [[len(a & b) for b in sets] for a in sets]


def test_two_empty_values_do_not_agree():
    pairs, lexicon = pairs_of([["x", ""], ["x", "y"]], [["x", ""], ["x", "y"]])
    empty, equal = features(pairs, agreement(pairs), lexicon)
    assert np.isnan(empty).sum() > np.isnan(equal).sum() + 10
