"""Help for one language's names must not come at the cost of another's."""

import numpy as np
import pandas as pd
import pytest
from faker import Faker

from er_core.text.folding import fold
from er_core.text.types import Level, agreement, agreement_at, canonical, name_words

LOCALES = """en_US es_MX pt_BR de_DE fr_FR pl_PL tr_TR ru_RU ar_AA he_IL hi_IN en_IN en_PK yo_NG sw
    id_ID zh_CN ja_JP ko_KR""".split()  # noqa: SIM905


def given_names(locale: str) -> list[str]:
    faker = Faker(locale)
    faker.seed_instance(0)
    drawn = pd.Series([faker.first_name() for _ in range(400)])
    return sorted(set(canonical(fold(drawn), "given_name").to_pylist()) - {""})


def levels_between(names: list[str]) -> np.ndarray:
    return agreement_at("given_name", fold_names(names), *np.triu_indices(len(names), 1))


def fold_names(names: list[str]):
    return canonical(fold(pd.Series(names)), "given_name")


@pytest.mark.parametrize("locale", LOCALES)
def test_nicknames_set_no_names_apart_and_join_few_strangers(locale, monkeypatch):
    names = given_names(locale)
    helped = levels_between(names)
    monkeypatch.setattr(name_words, "_are_nicknames", lambda pairs: np.zeros(len(pairs), bool))
    plain = levels_between(names)
    assert (helped >= plain).all()
    assert (helped > plain).mean() < 0.003


@pytest.mark.parametrize("locale", [name for name in LOCALES if name[:2] not in ("zh", "ja", "ko")])
def test_a_dropped_letter_is_a_typo_in_every_alphabet(locale):
    names = [name for name in given_names(locale) if len(name) >= 5 and " " not in name]
    mistyped = [name[:2] + name[3:] for name in names]
    levels = agreement("given_name", fold_names(names), fold_names(mistyped))
    assert (levels >= Level.TYPO).mean() > 0.97


@pytest.mark.parametrize("locale", LOCALES)
def test_siblings_names_contradict_in_every_language(locale):
    assert (levels_between(given_names(locale)) == Level.CONTRADICTING).mean() > 0.85
