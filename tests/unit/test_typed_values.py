"""How values of each type agree."""

from operator import contains

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from er_core.text.spelling import Spelling, normalise
from er_core.text.types import FIELD_TYPES, FieldType, Level, agreement, canonical
from er_core.text.types.letters import ANYWHERE, AT_END, AT_START
from er_core.text.types.pairs import Pairs

EXAMPLES = """
person_name  | Smith, Dr. John          | john smith                 | EXACT
person_name  | Smith Jr, John           | John Smith, Junior         | EXACT
person_name  | Smith John               | John Smith                 | EQUIVALENT
person_name  | J. Smith                 | John Smith                 | EQUIVALENT
person_name  | Bill Smith               | William H. Smith           | EQUIVALENT
person_name  | John Smith Jr            | John Smith                 | EQUIVALENT
person_name  | 张秀英                    | Xiuying Zhang              | EQUIVALENT
person_name  | Иван Петров              | Ivan Petrov                | EQUIVALENT
person_name  | فيصل صديقي               | Faisal Siddiqui            | TYPO
person_name  | Jhon Smith               | John Smith                 | TYPO
person_name  | Smith                    | John Smith                 | PARTLY_ALIKE
person_name  | J. Jones                 | Mary Jones                 | DIFFERENT
person_name  | Juan García López        | Pedro García López         | DIFFERENT
person_name  | 张伟                      | 章伟                        | DIFFERENT
person_name  | John Smith Jr            | John Smith Sr.             | CONTRADICTING
given_name   | أسامة                    | اسامه                      | EXACT
given_name   | Peggy                    | Margaret                   | EQUIVALENT
given_name   | Pepe                     | José                       | EQUIVALENT
given_name   | Mary Ann                 | Maryann                    | EQUIVALENT
given_name   | M                        | Mary                       | EQUIVALENT
given_name   | Uamr                     | Umar                       | TYPO
given_name   | Yusuf                    | Youssef                    | PARTLY_ALIKE
given_name   | Raj                      | Rajesh                     | PARTLY_ALIKE
given_name   | K                        | Mary                       | DIFFERENT
given_name   | Priya                    | Amara                      | CONTRADICTING
given_name   | Mr                       | John                       | MISSING
family_name  | O'Neill                  | ONeill                     | EXACT
family_name  | van der Berg             | Vanderberg                 | EQUIVALENT
family_name  | García                   | García López               | PARTLY_ALIKE
family_name  | Bill                     | William                    | DIFFERENT
family_name  | Li                       | Lu                         | DIFFERENT
family_name  | Brown Jr                 | Brown III                  | CONTRADICTING
name_suffix  | Jr.                      | junior                     | EXACT
name_suffix  | Jr                       | II                         | EQUIVALENT
name_suffix  | Jr                       | Sr                         | CONTRADICTING
company      | Acme Foods, L.L.C.       | ACME Foods LLC             | EXACT
company      | Acme & Sons Limited      | Acme and Sons Ltd.         | EXACT
company      | Acme Foods               | Acme Foods GmbH & Co. KG   | EQUIVALENT
company      | Acme Fodos Inc           | Acme Foods                 | TYPO
company      | Acme Foods Ltd           | Acme Foods GmbH            | PARTLY_ALIKE
company      | NRC                      | North River Cables Inc     | PARTLY_ALIKE
company      | Acme Foods Ltd           | Acme Motors Ltd            | DIFFERENT
address      | 12 North Elm Street      | 12 N. Elm St               | EXACT
address      | Hauptstraße 5            | Hauptstr. 5                | EXACT
address      | 12 Elm St                | 12 Elm Street, Springfield | EQUIVALENT
address      | 12 Alder Road            | 12 Adler Road              | TYPO
address      | 12 Alder Road            | 14 Alder Road              | PARTLY_ALIKE
address      | 12 Alder Road            | 98 Birch Road              | DIFFERENT
phone        | +44 (0)20 7946 0018      | 0044 20 7946 0018          | EXACT
phone        | +44 20 7946 0018         | 020 7946 0018              | EQUIVALENT
phone        | +7 495 123 45 67         | 8 (495) 123-45-67          | EQUIVALENT
phone        | 415-555-0132             | 415-555-0123               | TYPO
phone        | 415-555-0132             | 628-555-0132               | PARTLY_ALIKE
phone        | 415-555-0132             | 415-555-7781               | DIFFERENT
email        | Ann <Ann@example.org>    | mailto:ann@example.org     | EXACT
email        | a.lee+shop@example.org   | alee@example.org           | EQUIVALENT
email        | alee@exmaple.org         | alee@example.org           | TYPO
email        | alee1@example.org        | alee2@example.org          | PARTLY_ALIKE
email        | alee@example.org         | bkim@example.org           | DIFFERENT
date         | 19840224                 | 24 Feb 1984                | EXACT
date         | 1984-02-03               | 1984-03-02                 | EQUIVALENT
date         | 03/02/1984               | 1984-02-03                 | EQUIVALENT
date         | '84                      | 1984                       | EQUIVALENT
date         | 1984-02-24               | 1948-02-24                 | TYPO
date         | 1984                     | 1984-02-24                 | PARTLY_ALIKE
date         | 1984                     | 1989                       | DIFFERENT
identifier   | 078-05-1120              | 078 05 1120                | EXACT
identifier   | 078051120                | 78051120                   | EQUIVALENT
identifier   | 078-05-1120              | 1120                       | PARTLY_ALIKE
code         | EX4 4PW                  | ex44pw                     | EXACT
code         | 94105                    | 94105-1234                 | PARTLY_ALIKE
coordinates  | 33.8688 S, 151.2093 E    | (-33.8688, 151.2093)       | EXACT
coordinates  | 179.99999                | -179.99999                 | EQUIVALENT
coordinates  | 52.37, 4.89              | 52.37, 5.89                | DIFFERENT
number       | $1,200.00                | 01200                      | EXACT
number       | 99.99                    | 100                        | EQUIVALENT
number       | 100                      | 120                        | PARTLY_ALIKE
number       | 5                        | -5                         | DIFFERENT
category     | F                        | Female                     | EQUIVALENT
category     | male                     | female                     | DIFFERENT
text         | Lamp, desk               | desk lamp                  | EQUIVALENT
text         | desk lamp 40 W           | desk lmap 40 W             | TYPO
text         | desk lamp 40 W           | desk lamp 60 W             | PARTLY_ALIKE
"""


def compared(values: list[str], type: FieldType) -> pa.Array:
    spelling = Spelling(is_date=type == "date")
    return canonical(normalise(pd.Series(values, dtype="str"), spelling), type)


@pytest.mark.parametrize("example", EXAMPLES.strip().splitlines())
def test_examples(example):
    type, left, right, level = (cell.strip() for cell in example.split("|"))
    levels = agreement(type, compared([left, right], type), compared([right, left], type))
    assert [Level(found).name for found in levels] == [level, level]


PIECES = [*"aj 0 1 ,.-+@#'é张ب\n", "jr", "mr ", "ltd", "smith", "1984-02-03", "555", "bill "]
VALUES = st.lists(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), max_size=5)


@pytest.mark.parametrize("type", FIELD_TYPES)
@settings(max_examples=15, deadline=None, derandomize=True)
@given(values=VALUES)
def test_a_level_depends_on_its_two_values_alone(type, values):
    forms = compared(values, type)
    assert forms.to_pylist() == [compared([value], type)[0].as_py() for value in values]
    left, right = forms[1:], forms[:-1]
    alone = [agreement(type, right[n : n + 1], left[n : n + 1])[0] for n in range(len(left))]
    assert agreement(type, left, right).tolist() == alone


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.text("ab!á张 ", max_size=6) | st.text("ab", max_size=9), min_size=1, max_size=8))
def test_shortcuts_in_counting_edits_and_words_change_no_count(values):
    left, right = np.divmod(np.arange(len(values) ** 2), len(values))
    pairs = Pairs(pa.array(values), left, right)
    texts = [(values[a], values[b]) for a, b in zip(left, right, strict=True)]
    for most in (1, 2, 3):
        assert pairs.edits(most).tolist() == [min(OSA.distance(a, b), most + 1) for a, b in texts]
    for where, holds in ((AT_START, str.startswith), (AT_END, str.endswith), (ANYWHERE, contains)):
        assert pairs.inside(where).tolist() == [holds(a, b) or holds(b, a) for a, b in texts]
    shared = [len({*a.split(" ")} & {*b.split(" ")}) for a, b in texts]
    assert pairs.word_counts()[0].tolist() == shared
