"""The compiled loops on text, against regular expressions, pandas and plain Python."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from hypothesis import given, settings
from hypothesis import strategies as st

from er_core.text import ngrams
from er_core.text.buffers import code_points_of
from er_core.text.hashing import hash_text
from er_core.text.words import DIGITS, join, only, words_of

quick = settings(derandomize=True, deadline=None, max_examples=150)
TRICKY = "ab12.. -+#\t\né\u0301東—\u00a0\U0001f600"
values = st.text(TRICKY, max_size=20) | st.text(st.characters(codec="utf-8", min_codepoint=2))
# Sliced, since a loop must begin where the slice does.
columns = st.builds(
    lambda texts, kind: pa.array(["first", *texts], kind)[1:],
    st.lists(values, max_size=6),
    st.sampled_from([pa.string(), pa.large_string()]),
)


def replaced(text, *steps):
    for pattern, replacement in steps:
        text = pc.replace_substring_regex(text, pattern, replacement)
    return text.to_pylist()


@quick
@given(columns)
def test_hashes_are_those_of_pandas(text):
    expected = pd.util.hash_array(np.array(text.to_pylist(), object), categorize=False)
    assert hash_text(text).tolist() == expected.tolist()


@quick
@given(columns)
def test_code_points_are_those_of_python(text):
    points, starts = code_points_of(text)
    found = ["".join(map(chr, part)) for part in np.split(points, starts[1:-1])]
    assert found == (text.to_pylist() or [""])


def test_a_missing_value_is_empty():
    text = pa.array(["a", None, "b-c", None])[1:]
    assert words_of(text).to_pylist() == ["", "b c", ""]


@quick
@given(columns)
def test_words_are_those_of_regular_expressions(text):
    letters, ends = r"\p{L}\p{M}\p{N}", ("^ | $", "")
    steps = (r"(\d)\.(\d)", "\\1\x01\\2"), (rf"[^{letters}+#\x01]+", " "), ("\x01", "."), ends
    assert words_of(text).to_pylist() == replaced(text, *steps)
    assert words_of(text, joined=True).to_pylist() == replaced(text, (rf"[^{letters}\s]", ""))
    assert only(text, DIGITS).to_pylist() == replaced(text, (r"\D", ""))
    assert only(text, DIGITS, in_runs=True).to_pylist() == replaced(text, (r"\D+", " "), ends)


@quick
@given(st.lists(st.text("a \té"), min_size=1, max_size=4))
def test_joined_values_have_single_spaces(parts):
    expected = " ".join(filter(None, " ".join(parts).split(" "))).strip()
    assert join([pa.array([part]) for part in parts]).to_pylist() == [expected]


@quick
@given(columns, st.sampled_from([(3,), (3, 4), (2, 5)]))
def test_ngrams_are_those_of_slices(text, sizes):
    def bucket(gram):
        hashed = 0
        for character in gram:
            hashed = (hashed ^ ord(character)) * int(ngrams.MIX) % 2**64
        return hashed >> 44

    matrix = ngrams.ngrams(text, sizes, 20)
    assert matrix.shape[0] == len(text)
    for row, value in enumerate(text.to_pylist()):
        padded = f" {value} " if value else ""
        grams = [padded[at : at + n] for n in sizes for at in range(len(padded) - n + 1)]
        found = matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]]
        assert found.tolist() == sorted(set(map(bucket, grams)))


def test_numba_is_imported_by_the_first_call():
    steps = (
        "import sys, pyarrow; from er_core.text.hashing import hash_text; "
        "assert 'numba' not in sys.modules; hash_text(pyarrow.array(['a'])); "
        "assert 'numba' in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", steps]).returncode == 0
