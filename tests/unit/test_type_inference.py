"""What a column is taken to hold, and which of its values are placeholders."""

import numpy as np
import pandas as pd
import pytest
from faker import Faker

from er_core.text.types import FIELD_TYPES, Counted, find_placeholders, infer_type


def generated(template: str, locale: str = "en_US", rows: int = 300) -> pd.Series:
    """Faker's `{{provider}}`, with # for a digit and ? for a letter."""
    faker = Faker(locale)
    faker.seed_instance(0)
    return pd.Series([faker.parse(faker.bothify(template)) for _ in range(rows)], dtype="str")


@pytest.mark.parametrize(
    ("template", "locale", "type"),
    [
        *(("{{name}}", at, "person_name") for at in ("en_US", "es_ES", "ru_RU", "zh_CN", "ko_KR")),
        *(("{{name}}", at, "person_name") for at in ("ar_AA", "ja_JP", "vi_VN", "hu_HU")),
        ("{{last_name}}, {{first_name}}", "en_US", "person_name"),
        ("{{first_name}}", "tr_TR", "given_name"),
        ("{{last_name}}", "de_DE", "family_name"),
        *(("{{company}}", at, "company") for at in ("de_DE", "fr_FR", "ja_JP", "zh_CN")),
        *(("{{street_address}}", at, "address") for at in ("de_DE", "fr_FR", "it_IT")),
        ("%## {{last_name}} Street", "en_US", "address"),
        *(("{{phone_number}}", at, "phone") for at in ("en_US", "en_GB", "de_DE", "fr_FR")),
        ("{{email}}", "en_US", "email"),
        ("1#/0%/19##", "en_US", "date"),
        ("19##0%1#", "en_US", "date"),
        ("{{ssn}}", "en_US", "identifier"),
        ("{{uuid4}}", "en_US", "identifier"),
        ("{{iban}}", "de_DE", "identifier"),
        ("5#.####, -%.####", "en_US", "coordinates"),
        *(("{{postcode}}", at, "code") for at in ("en_US", "en_GB")),
        ("$%#.##", "en_US", "number"),
        ("{{day_of_week}}", "en_US", "category"),
        ("{{catch_phrase}}", "en_US", "text"),
        ("{{job}}", "en_US", "text"),
    ],
)
def test_values_alone_tell_the_type(template, locale, type):
    assert infer_type("column_3", Counted(generated(template, locale))) == type


@pytest.mark.parametrize(
    ("name", "template", "type"),
    [
        ("Telefon", "%#########", "phone"),
        ("passportNo", "%#########", "identifier"),
        ("amount", "%#########", "number"),
        ("lat", "5#.##", "coordinates"),
        ("Prénom", "??????", "given_name"),
        ("apellido_1", "??????", "family_name"),
        ("email_address", "{{email}}", "email"),
        ("phone", "{{email}}", "email"),
        ("phone_type", "{{day_of_week}}", "category"),
        ("name", "{{catch_phrase}}", "text"),
    ],
)
def test_the_name_settles_only_what_values_leave_open(name, template, type):
    assert infer_type(name, Counted(generated(template))) == type


def test_the_order_of_rows_changes_no_type():
    mixed = pd.concat([generated("?????@example.org", rows=2100), generated("?????", rows=900)])
    assert (
        len({infer_type("a", Counted(mixed.sample(frac=1, random_state=n))) for n in range(8)}) == 1
    )


@pytest.mark.parametrize(
    "values", [[], [None], ["", " "], ["n/a"], [1.5, np.nan], ["\0", "😀" * 9000]]
)
def test_odd_columns_have_a_type_and_placeholders_of_their_own(values):
    column = pd.Series(values, dtype="str")
    assert infer_type("", Counted(column)) in FIELD_TYPES
    assert all({*find_placeholders(Counted(column), type)} <= {*column} for type in FIELD_TYPES)


@pytest.mark.parametrize(
    ("type", "template", "placeholders"),
    [
        ("person_name", "{{name}}", ["Unknown", "N/A", "John Doe", "-"]),
        ("phone", "%##-555-####", ["000-000-0000", "(999) 999-9999", "1234567890", "none"]),
        ("email", "{{email}}", ["noemail@example.org", "test@example.org", "NULL"]),
        ("date", "19%#-0%-1#", ["1900-01-01", "01/01/1900", "9999-12-31", "0000-00-00"]),
        ("identifier", "{{ssn}}", ["123-45-6789", "000000000", "XXXXX"]),
        ("coordinates", "5#.###", ["0.0", "0"]),
    ],
)
def test_placeholders_are_found_and_nothing_else(type, template, placeholders):
    values = pd.concat([generated(template), pd.Series(placeholders)])
    assert sorted(find_placeholders(Counted(values), type)) == sorted(placeholders)


@pytest.mark.parametrize(
    ("type", "values"),
    [
        ("family_name", ["Na", "Kim", "Lee", "Park"]),
        ("given_name", ["Nan", "Nat", "Nil", "Wei"]),
        ("category", ["NA", "ZA", "BW", "DE"]),
        ("number", ["0", "0.0", "99999"]),
        ("date", [f"{year}-01-01" for year in range(1890, 1980)] * 9),
        ("date", ["1970-01-01", "1984-02-24"]),
        ("company", ["Acme"] * 900 + [f"Firm {number}" for number in range(100)]),
    ],
)
def test_real_values_are_no_placeholders(type, values):
    assert find_placeholders(Counted(pd.Series(values)), type) == []


def test_a_phone_that_many_share_is_a_placeholder_unless_they_are_one_entity():
    phones = pd.concat([generated("%##-555-####"), pd.Series(["415-555-0100"] * 60)])
    strangers = generated("{{name}}", rows=360)
    one_company = strangers.where(strangers.index < 300, "Acme")
    assert find_placeholders(Counted(phones), "phone", names=strangers) == ["415-555-0100"]
    assert find_placeholders(Counted(phones), "phone", names=one_company) == []
