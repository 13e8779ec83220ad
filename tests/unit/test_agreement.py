import random

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from rapidfuzz.distance import OSA

from er_core.matching.cascade.features.agreement import Presence, agreement
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.cascade.features.similarities import features
from er_core.matching.cascade.features.words import Shape
from er_core.matching.lexicon import Lexicon
from er_core.text.ngrams import ngrams
from er_core.text.words import words_of
from tests.tables import tables_of


def pairs_of(left, right):
    left, right = (pd.DataFrame(side, columns=["a", "b"], dtype="str") for side in (left, right))
    lexicon, rows = Lexicon.fit(tables := tables_of(left, right)), np.arange(len(left))
    folded = lexicon.folded(tables.for_matcher(tables.fields))
    return Pairs.of_rows(folded, (rows, rows + len(left)), lexicon), lexicon


def found_in(left, right):
    pairs, _ = pairs_of([left], [right])
    words = agreement(pairs)
    text = pairs.profiles.words.vocabulary.text.take(words.word).to_pylist()
    return dict(zip(text, words.found, strict=True))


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


def _words_in(values):
    """Each word of a record's folded values, with its field and whether it is a code."""
    plain = [text.split() for text in words_of(pa.array(values)).to_pylist()]
    tokens = [words_of(pa.array(text.split(), "string"), joined=True) for text in values]
    codes = [[t for t in part.to_pylist() if len(t) > 3 and _has_digit(t)] for part in tokens]
    return [
        (word[:48], field, is_code)
        for is_code, fields in enumerate([plain, codes])
        for field, words in enumerate(fields)
        for word in words[:96]
    ]


def _has_digit(word):
    return any(character.isdigit() for character in word)


def _presence(word, field, own, other, other_values):
    text = words_of(pa.array(other_values)).to_pylist()
    if fields := [f for w, f, _ in other if w == word]:
        return Presence.SAME_FIELD if field in fields else Presence.OTHER_FIELD
    squashed = "".join(text).replace(" ", "").replace(".", "")
    if len(word) >= 4 - _has_digit(word) and word in squashed:
        return Presence.INSIDE
    unmatched = {w for w, *_ in other} - {w for w, *_ in own}
    for short, long in (sorted([word, w], key=len) for w in unmatched):
        if long.startswith(short) and (len(short) >= 4 or not _has_digit(long)):
            return Presence.PREFIX
    tried = [w for w in unmatched if w[0] == word[0] or w[-1] == word[-1]]
    if any(OSA.normalized_similarity(word, w) >= 0.7 for w in tried):
        return Presence.NEARLY
    return Presence.ABSENT if text[field] else Presence.UNKNOWN


@pytest.mark.parametrize("seed", range(10))
def test_agreement_equals_a_search_word_by_word(seed):
    rng = random.Random(seed)
    pieces = [
        "ab",
        "abc",
        "abcd",
        "abdc",
        "cd",
        "k-d32",
        "kd32",
        "d32",
        "2.5",
        "мир",
        "мирный",
        "𐐨𐐩1𐐪",
        "東京",
        "...",
        "a1\x1cb222",
    ]
    pieces += ["x" * 60, "x" * 47 + "1y"]

    def record():
        return [" ".join(rng.choices(pieces, k=rng.randrange(4))) for _ in "ab"]

    pairs, _ = pairs_of([record() for _ in range(30)], [record() for _ in range(30)])
    words, profiles = agreement(pairs), pairs.profiles
    text = profiles.words.vocabulary.text.take(words.word).to_pylist()
    values = [[column[record].as_py() for column in profiles.folded] for record in words.records]
    for half in range(2 * len(pairs)):
        own, other = _words_in(values[half]), _words_in(values[half ^ 1])
        entries = np.flatnonzero(words.half == half)
        assert [(text[n], words.field[n], words.shape[n] == Shape.CODE) for n in entries] == own
        expected = [_presence(word, field, own, other, values[half ^ 1]) for word, field, _ in own]
        assert words.found[entries].tolist() == expected


def test_no_pairs_blank_records_and_huge_ones_have_features():
    huge = " ".join(f"w{n}" for n in range(5000))
    pairs, lexicon = pairs_of([["", ""], [huge, "é" * 9000]], [["", ""], [huge, huge]])
    assert (pairs.blank.tolist(), pairs.word_counts[0].tolist()) == ([True, False], [0, 193])
    both = features(pairs, agreement(pairs), lexicon)
    for rows in ([], [0], [1]):
        ends = pairs.left[rows], pairs.right[rows]
        some = Pairs.of_rows(pairs.profiles.folded, ends, lexicon)
        np.testing.assert_array_equal(features(some, agreement(some), lexicon), both[rows])


def test_ngram_rows_share_what_the_texts_share():
    texts = ["abcd", "", "bcde", "a", "日本語", "abab"]
    grams = ngrams(pa.array(texts), (3,), 20)
    sets = [{f" {t} "[n : n + 3] for n in range(len(t))} for t in texts]
    assert (grams @ grams.T).toarray().tolist() == [[len(a & b) for b in sets] for a in sets]


def test_two_empty_values_do_not_agree():
    pairs, lexicon = pairs_of([["x", ""], ["x", "y"]], [["x", ""], ["x", "y"]])
    empty, equal = features(pairs, agreement(pairs), lexicon)
    assert np.isnan(empty).sum() > np.isnan(equal).sum() + 10
