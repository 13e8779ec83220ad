"""How records become marked text and spreadsheet cells."""

import io
import random
from types import SimpleNamespace

import openpyxl
import pytest

from er_core.web.records import differences
from er_core.web.spreadsheet import workbook


def marks(left, right, limit=1000):
    return [[text for text, marked in side if marked] for side in differences(left, right, limit)]


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        ("Ann Lee", "ANN  lee", [[], []]),
        ("Mary Ann Lee", "Lee", [["Mary Ann"], []]),
        ("-5", "5", [["-"], []]),
        ("", "Lee", [[], ["Lee"]]),
        ("Jose\u0301 Ruiz", "Jose Ruiz", [["Jose\u0301"], ["Jose"]]),
    ],
)
def test_only_what_differs_is_marked(left, right, expected):
    assert marks(left, right) == expected


def test_swapped_parts_are_a_difference():
    assert all(marks("1990-03-04", "1990-04-03"))


def test_a_difference_past_the_cut_is_still_marked():
    assert all(marks("same words then a", "same words then b", limit=12))


def test_no_text_is_lost_and_what_is_unmarked_is_shared():
    rng = random.Random(0)
    for _ in range(300):
        values = ["".join(rng.choices("abA é中 -,\t", k=rng.randrange(15))).strip() for _ in "ab"]
        sides = differences(*values)
        assert ["".join(text for text, _ in side) for side in sides] == values
        left, right = ("".join(t for t, marked in side if not marked) for side in sides)
        assert "".join(left.casefold().split()) == "".join(right.casefold().split())


@pytest.mark.parametrize("with_sources", [False, True])
def test_every_value_is_a_text_cell(with_sources):
    values = [
        "=1+1",
        "+2",
        "-3",
        "@SUM(A1)",
        "00123",
        "1e5",
        "#N/A",
        "TRUE",
        "a\x07b",
        "x" * 40_000,
    ]
    pairs = [
        SimpleNamespace(
            rank=rank,
            score=0.5,
            group_name=value,
            **dict.fromkeys(("left_key", "right_key"), f"-1:{value}"),
            left_fields={"=name": value},
            right_fields={"=name": value},
        )
        for rank, value in enumerate(values, 1)
    ]
    content = workbook(pairs, [], with_sources=with_sources)
    header, *rows = openpyxl.load_workbook(io.BytesIO(content)).active.rows
    assert [(cell.value, cell.data_type) for cell in header[-1:]] == [("=name (right)", "s")]
    expected = [*values[:-2], "a\ufffdb", "x" * 32_766 + "…"]
    for rank, (row, value) in enumerate(zip(rows, expected, strict=True), 1):
        assert [cell.value for cell in row[:2]] == [rank, 0.5]
        record = ["-1", value] if with_sources else [value]
        assert [cell.value for cell in row[2:]] == [value, *record, *record, value, value]
        assert {cell.data_type for cell in row[2:]} == {"s"}
