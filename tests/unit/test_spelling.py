"""Values that differ only in spelling are one value to blocking, guessing and matching."""

import json
import random
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from er_core.blocking.candidates import candidate_rows
from er_core.errors import UserError
from er_core.job import Job
from er_core.matching.lexicon import Lexicon
from er_core.resolving.excerpt import Excerpt
from er_core.resolving.study import Study
from er_core.text import numbers
from er_core.text.characters import plain_text
from er_core.text.folding import fold, plain_characters, plain_numbers
from er_core.text.spelling import Column, Spelling, normalise, spellings_of
from tests.made_up import NO_ANSWERS
from tests.tables import tables_of

DATE_FORMATS = [
    *("%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %m %Y", "%m/%d/%y", "%d.%m.%y", "%y-%m-%d"),
    *("%d %b %Y", "%d-%b-%y", "%d%b%Y", "%d%b%y", "%B %d, %Y", "%b %d '%y", "%Y-%b-%d"),
    *("%A, %d %B %Y", "%dth of %B %Y", "%Y. %m. %d.", "%Y年%m月%d日", "%d%b%Y:00:00:00"),
    *("%m/%d/%Y 12:00:00 AM", "%Y-%m-%dT00:00:00+00:00"),
]


def read(*columns):
    columns = [pd.Series(list(values), dtype="str") for values in columns]
    spellings = spellings_of([Column(values) for values in columns])
    return [normalise(*both).to_pylist() for both in zip(columns, spellings, strict=True)]


def days(first_year, last_year, count=300):
    span = pd.date_range(f"{first_year}-01-01", f"{last_year}-12-31")
    return span[np.random.default_rng(0).integers(len(span), size=count)]


def iso(dates):
    return list(dates.strftime("%Y-%m-%d"))


def one_field(*columns):
    frames = [pd.DataFrame({"v": list(values)}, dtype="str") for values in columns]
    return tables_of(*frames)


@pytest.mark.parametrize("spelling", DATE_FORMATS)
def test_a_column_of_dates_is_read_in_any_spelling(spelling):
    born = days(1935, 2005)
    assert read(born.strftime(spelling)) == [iso(born)]


def test_dates_are_read_in_other_languages_and_digits():
    written = [
        "1. März 1984",
        "1er mars 1984",
        "1 de marzo de 1984",
        "\u0661٩٨٤/٣/\u0661",
        "19840301",
    ]
    assert read([*written, "30742", "unknown"]) == [["1984-03-01"] * 6 + ["unknown"]]


@pytest.mark.parametrize("years", [(1945, 1945), (1915, 2005), (1940, 2024), (2015, 2040)])
def test_the_column_settles_the_century(years):
    dates = days(*years)
    assert read(dates.strftime("%d %b %y")) == [iso(dates)]


@pytest.mark.parametrize("years", [(1820, 1890), (1905, 1925), (2035, 2060)])
def test_the_other_table_s_full_years_settle_the_century(years):
    dates = days(*years)
    assert read(iso(dates), dates.strftime("%d %b %y")) == [iso(dates)] * 2


@pytest.mark.parametrize("year", ["2024", "24"])
def test_dates_that_could_be_either_way_round_are_refused(year):
    with pytest.raises(UserError, match=f"column 'v': cannot tell whether 01/02/{year} has"):
        Lexicon.fit(one_field([f"01/02/{year}", f"03/04/{year}"]))


@pytest.mark.parametrize("form", ["{:02}-{:02}-{:02}", "{:02} {:02} 55{:02}", "{:02}{:02}1"])
def test_codes_that_resemble_dates_stay(form):
    rng = random.Random(0)
    codes = [form.format(*rng.sample(range(100), 3)) for _ in range(200)]
    assert read(codes) == [codes]


@pytest.mark.parametrize(
    ("thousands", "decimal"), [("", "."), (",", "."), ("", ","), (".", ","), ("\u00a0", ",")]
)
def test_a_column_of_numbers_is_read_in_any_spelling(thousands, decimal):
    rng = random.Random(0)
    amounts = [round(10 ** rng.uniform(-1, 8), rng.randrange(4)) for _ in range(500)]
    plain = [f"{amount:.3f}".rstrip("0").rstrip(".") for amount in amounts]
    grouped = [f"{amount:,.3f}".rstrip("0").rstrip(".") for amount in amounts]
    written = [text.translate({ord(","): thousands, ord("."): decimal}) for text in grouped]
    assert read(written) == [plain]


def test_each_table_settles_its_own_decimal_mark():
    found = read(["1,234", "12,5 kg"], ["1,234", "12.5 kg"], ["1,234", "1,5", "a title", "another"])
    assert [column[0] for column in found] == ["1.234", "1234", "1234"]


@pytest.mark.parametrize(
    "code",
    ["415.555.1000", "(415) 555.1000", "10.0.0.100", "1.2.0", "1,2,3", "05.2010", "10.1000/182"],
)
def test_digits_that_are_no_number_stay(code):
    assert fold(pd.Series([code, f"see {code}."])).to_pylist() == [code, f"see {code}."]


@pytest.mark.parametrize(
    "spellings",
    [
        ("Weiß", "WEIẞ", "weiss"),
        ("Łódź", "LODZ"),
        ("Søren Æbelø", "Soren Aebelo"),
        ("Đorđe Þór", "dorde thor"),
        ("I\u015f\u0131k", "İŞIK", "isik"),
        ("O\u2019Brien", "O\u02bcBrien", "O\u00b4Brien", "O'Brien"),
        ("Ann\u2013Ma\u00adrie\u200f", "ann-marie"),
        ("ΟΔΟΣ", "οδός"),
        ("أسامة", "اسامه", "أُسَامَة", "اسـامة"),
        ("إيمان", "ايمان", "ایمان"),
        ("مصطفى", "مصطفي"),
        ("שָׁלוֹם", "שלום"),
        ("٣١٤", "۳۱۴", "३१४", "\uff13\uff11\uff14", "314"),
        ("٣٢\u066b٤\u0660", "32.4"),
    ],
)
def test_spellings_of_one_text_fold_alike(spellings):
    assert len(set(fold(pd.Series(spellings)).to_pylist())) == 1


def test_marks_that_make_another_letter_stay():
    words = ["か", "が", "कल", "काल", "कुल", "하", "한"]
    assert len(set(fold(pd.Series(words)).to_pylist())) == len(words)


def test_every_character_s_plain_form_is_final():
    characters = filter(str.isprintable, map(chr, range(0x20000)))
    once = plain_text(" ".join(characters))
    assert plain_text(once) == once


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.text("0019.,' e+-/mar٣", max_size=12), max_size=20), st.booleans())
def test_the_quick_filters_miss_no_number_and_no_text_fails(values, decimal_comma):
    column = pd.Series(values, dtype="str")
    text = plain_characters(column)
    expected = [numbers.respell(v, decimal_comma=decimal_comma) for v in text.to_pylist()]
    assert plain_numbers(text, decimal_comma=decimal_comma).to_pylist() == expected
    (spelling,) = spellings_of([Column(column)], is_date=True)
    assert Spelling(**json.loads(json.dumps(asdict(spelling)))) == spelling
    assert len(normalise(column, spelling)) == len(values)


@pytest.mark.parametrize("spelling", ["%d/%m/%Y", "%m/%d/%y", "%d%b%Y", "%Y%m%d"])
def test_respelled_tables_give_the_same_candidates_guesses_and_lexicon(spelling):
    rng, born = random.Random(0), days(1935, 2005, 120)
    names = [f"{rng.choice(['Weiss', 'Lodz', 'Soren'])} {rng.choice('abcdefgh')}" for _ in born]
    weights = [str(round(rng.uniform(1, 9), rng.randint(1, 3))) for _ in born]
    clean = pd.DataFrame({"name": names, "born": iso(born), "weight": weights}, dtype="str")
    clean.index = clean.index.astype("str")
    other = clean.assign(
        name=clean["name"].str.replace("ss", "ß").str.replace("L", "Ł").str.replace("So", "Sø"),
        born=list(born.strftime(spelling)),
        weight=clean["weight"].str.replace(".", ","),
    )

    keys = {"name": "j", "id": "id", "left": "l.csv", "right": "r.csv", "types": {"name": "text"}}
    job = Job.model_validate(keys)

    def outcome(right):
        tables = tables_of(clean, right)
        pairs, lexicon = candidate_rows(tables, 5), Lexicon.fit(tables)
        logits = (
            Study(job, Excerpt.of(job, tables, NO_ANSWERS), NO_ANSWERS).learn(NO_ANSWERS).logits
        )
        folded = lexicon.folded(tables.for_matcher(tables.fields))
        return pairs.to_dict("list"), logits.tolist(), lexicon.types, folded

    assert outcome(other) == outcome(clean)
