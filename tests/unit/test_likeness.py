"""When a record has become another thing, and when an entity's records disagree."""

import pandas as pd
import pytest

from er_core.resolving.golden import Column
from er_core.resolving.likeness import became_other_things, conflicts
from er_core.text.spelling import Spelling

SITE = {"site_name": "text", "address": "address", "zip": "code", "phone": "phone"}
SCHOOL = ("Lincoln Elementary School", "12 Oak Street", "60601", "312-555-0101")
PERSON = {"first": "given_name", "last": "family_name", "born": "date", "street": "address"}
PERSON |= {"city": "text", "zip": "code", "phone": "phone"}
MARY = ("Mary", "Smith", "1980-03-04", "12 Oak Street", "Leeds", "60601", "312-555-0101")
MOVED = ("9 Mill Road", "Bath", "94110", "415-555-0177")


@pytest.mark.parametrize(
    ("types", "then", "now", "other_thing"),
    [
        (SITE, SCHOOL, ("Acme Tyre Company", *SCHOOL[1:]), True),
        (SITE, SCHOOL, ("Lincoln Tyre Company", *SCHOOL[1:]), True),
        (SITE, SCHOOL, ("LINCON ELEMENTRY SCHOOL", "12 Oak St.", "60601-1234", ""), False),
        (SITE, SCHOOL, ("Lincoln Elem. Sch.", *SCHOOL[1:]), False),
        (SITE, SCHOOL, ("N/A", "", "", "000-000-0000"), False),
        (SITE, SCHOOL, (SCHOOL[0], MOVED[0], *MOVED[2:]), False),
        (PERSON, MARY, ("Mary", "Jones", *MARY[2:]), False),
        (PERSON, MARY, ("Smith", "Mary", "4 March 1980", *MARY[3:]), False),
        (PERSON, MARY, (*MARY[:3], *MOVED), False),
        (PERSON, MARY, (*MARY[:2], "1955-11-30", *MOVED), True),
        (PERSON, MARY, ("George", *MARY[1:]), True),
        (
            {"name": "text", "head": "person_name"},
            (SCHOOL[0], "Al Li"),
            ("Acme Tyres", "Al Li"),
            True,
        ),
        ({"name": "person_name", "firm": "company"}, ("Al Li", "Acme"), ("Al Li", "Vega"), False),
        ({"a": "text", "b": "text"}, ("red kettle", "steel"), ("red kettle", "iron"), False),
        ({"a": "text", "b": "text"}, ("red kettle", "steel"), ("garden hose", "rubber"), True),
    ],
)
def test_another_thing_is_told_from_a_correction_or_a_move(types, then, now, other_thing):
    frames = (pd.DataFrame([row], ["left:1"], list(types), dtype="str") for row in (then, now))
    columns = {name: Column(kind) for name, kind in types.items()}
    assert became_other_things(*frames, columns).tolist() == [other_thing]


def test_typos_placeholders_and_a_sources_way_with_dates_are_no_conflicts():
    records = pd.DataFrame(
        [
            ("N/A", "03/04/1980"),
            ("Kyle Oconnor", "1980-04-03"),
            ("Ann Lee", "03/04/1980"),
            ("O'Connor, Kyel", ""),
            ("Zoe Park", "1955-11-30"),
        ],
        ["uk:1", "iso:2", "uk:3", "iso:4", "iso:5"],
        ["name", "born"],
        dtype="str",
    )
    born = Column("date", spellings={"uk": Spelling(is_date=True, day_first=True)})
    columns = {"name": Column("person_name"), "born": born}
    assert conflicts(records, pd.Series(list("aabab")), columns) == {"b": ["name", "born"]}
    assert conflicts(records[:0], pd.Series([], dtype="str"), columns) == {}
