"""The entities of raw tables, with no labels and with a few answers."""

import random
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from er_core.matching import load_model, model_digest
from er_core.matching.weighted import sieve
from er_core.matching.weighted.comparison import compare
from er_core.matching.weighted.profiles import Profiles
from er_core.records import PAIR, Dataset
from er_core.resolving import study
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.steward.queue import Labelling
from tests.made_up import GIVEN, NO_ANSWERS, TOWNS, Case, people, retyped, shops, surname

PEOPLE = people(250)
WITH_DUPLICATES = PEOPLE + retyped(PEOPLE[:70])


def exactly_right(case):
    found, true = case.pairs()
    return found == true


@pytest.mark.parametrize(("size", "copies"), [(250, 0), (250, 5), (250, 200), (16, 4), (1, 0)])
def test_finds_the_duplicates_that_there_are_and_no_others(size, copies):
    assert exactly_right(Case(crm=PEOPLE[:size] + retyped(PEOPLE[:copies])))


def test_twins_and_a_father_and_son_stay_apart():
    twins = [
        row | {"entity": f"twin {n}", "email": "", "first_name": "Quentin"}
        for n, row in enumerate(PEOPLE[100:110])
    ]
    fathers = [row | {"suffix": "Sr"} for row in people(10, seed=1)]
    fathers = [row | {"entity": f"father {n}"} for n, row in enumerate(fathers)]
    sons = [row | {"entity": f"{row['entity']}'s", "suffix": "Jr", "born": ""} for row in fathers]
    rows = [{"suffix": ""} | row for row in WITH_DUPLICATES + twins + fathers + sons]
    assert exactly_right(Case(crm=rows))


def test_swapped_names_and_nicknames_are_found():
    base = [row | {"address": "", "phone": "", "email": ""} for row in PEOPLE]
    swapped = [r | {"first_name": r["last_name"], "last_name": r["first_name"]} for r in base[:20]]
    familiar = [r | {"first_name": "Sam"} for r in base[20:] if r["first_name"] == "Samuel"]
    found, true = Case(crm=base + swapped + familiar + base[20:60]).pairs()
    assert true <= found
    assert len(found - true) <= 1  # Two of them share a name and a birthday.


def test_placeholders_and_thin_records_join_nothing():
    empty = dict.fromkeys(PEOPLE[0], "")
    dummies = {"born": "1900-01-01", "phone": "000-000-0000", "address": "N/A", "email": ""}
    odd = [empty | {"first_name": "John"}] * 50 + [dict.fromkeys(empty, "unknown")] * 10
    odd += [row | dummies | {"last_name": f"{n}x{n}"} for n, row in enumerate(people(30, seed=2))]
    odd = [row | {"entity": f"odd {n}"} for n, row in enumerate(odd)]
    assert exactly_right(Case(crm=WITH_DUPLICATES + odd))


def test_an_empty_field_is_no_evidence_against_and_an_address_is_not_enough():
    model, one, other = Case(crm=WITH_DUPLICATES).train(), PEOPLE[200], PEOPLE[202]
    sparse = one | {"address": "", "born": "", "email": ""}
    lodger = other | {"address": one["address"], "town": one["town"], "born": "", "email": ""}
    same, different = model.score(pd.DataFrame([one, one]), pd.DataFrame([sparse, lodger]))
    assert same > 0.95
    assert different < 0.05


def test_one_column_of_companies():
    rng = random.Random(0)
    trades = ["Roofing", "Dental", "Motors", "Foods", "Logistics"]
    names = sorted({f"{surname(rng)} {rng.choice(trades)}" for _ in range(200)})
    rows = [{"entity": name, "company": f"{name} Ltd"} for name in names]
    rows += [{"entity": n, "company": n + rng.choice(["", " Limited"])} for n in names[::3]]
    assert Case(firms=rows).f1() > 0.95


def test_an_entity_may_have_hundreds_of_records():
    copies = [PEOPLE[0]] * 150 + retyped([PEOPLE[0]]) * 150 + retyped([PEOPLE[1]] * 120)
    assert exactly_right(Case(crm=WITH_DUPLICATES + copies))


def test_sources_without_duplicates_are_found_out_and_their_records_compete():
    first, second = shops()
    case = Case(a=first, b=second)
    assert (model := case.train()).unique == ("a", "b")
    assert case.f1(model) > 0.95

    told = case.job.sources | {"a": case.job.sources["a"].model_copy(update={"unique": False})}
    job = case.job.model_copy(update={"sources": told})
    assert BoundModel.to_tables(model, job, case.tables).sources.unique == {"b"}


@pytest.mark.parametrize("shared", [0, 30, 120])
def test_two_clean_sources_are_linked_however_many_they_share(shared):
    short = [row | {"address": "", "phone": "", "email": "", "town": ""} for row in PEOPLE]
    found, true = Case(a=short[:120], b=short[120 - shared : 240 - shared]).pairs()
    assert true <= found
    assert len(found - true) <= 1  # Two of them share a name and a birthday.


def test_one_word_links_unique_sources_if_no_third_record_has_it():
    first, second = shops()
    words = [{"entity": "rare", "title": "Eupoly"}, {"entity": "a's", "title": "kettle"}]
    case = Case(a=first + words, b=[*second, words[0], words[1] | {"entity": "b's"}])
    assert exactly_right(case)


def test_a_source_with_duplicates_is_not_taken_as_unique():
    case = Case(a=WITH_DUPLICATES[20:], b=retyped(PEOPLE[50:], seed=1))
    assert (model := case.train()).unique == ("b",)
    assert case.f1(model) > 0.98


def test_a_twin_is_not_taken_for_a_duplicate_that_makes_a_source_repeat():
    twins = [row | {"entity": f"{row['entity']}'s", "first_name": "Quentin"} for row in PEOPLE]
    case = Case(a=PEOPLE[:120] + twins[:120], b=retyped(PEOPLE[:120]))
    assert (model := case.train()).unique == ("a", "b")
    assert case.f1(model) > 0.98


def test_answers_overrule_what_was_inferred():
    first, second = shops()
    answer = pd.DataFrame({"left_key": ["a:0"], "right_key": ["a:1"], "label": [1]})
    assert Case(a=first, b=second).train(answer).unique == ("b",)


def test_the_questions_find_out_a_source_that_only_looked_unique(monkeypatch):
    monkeypatch.setattr(study.uniqueness, "looks_unique", lambda *_: True)
    case = Case(a=PEOPLE + retyped(PEOPLE), b=retyped(PEOPLE, seed=1))
    assert case.train().unique == ("a", "b")
    assert case.train(answered(case, 5)).unique == ("b",)


def suppliers():
    """The trader decides, though its records have little else in common."""
    rng = random.Random(0)
    traders = sorted({f"{surname(rng)} {surname(rng)}" for _ in range(60)})
    return [
        {
            "entity": trader,
            "trader": trader,
            "contacts": ", ".join(f"{rng.choice(GIVEN)} {surname(rng)}" for _ in range(3)),
            "goods": " ".join(f"g{rng.randint(10, 99)}" for _ in range(4)),
        }
        for trader in traders
        for _ in range(rng.randint(2, 8))
    ]


def answered(case, batches, wrong=()):
    dataset, answers = Dataset(case.tables, *[NO_ANSWERS[[*PAIR, "label"]]] * 3), NO_ANSWERS
    labelling = Labelling(case.job, dataset, None, answers)
    for _ in range(batches):
        batch = labelling.next_batch(answers, 20)
        assert set(batch["split"]) == {"train"}
        assert not pd.concat([batch[column] for column in PAIR]).duplicated().any()
        answers = pd.concat([answers, case.answer(batch)], ignore_index=True)
        answers.loc[answers.index[-20:].intersection(wrong), "label"] ^= 1
    return answers


@pytest.mark.parametrize("wrong", [(), (3, 27, 55)])
def test_a_few_answers_teach_which_field_decides(wrong):
    case = Case(orders=suppliers())
    assert case.f1() < 0.8
    assert case.f1(case.train(answered(case, 3, wrong))) > 0.95


def test_large_entities_teach_which_field_decides_without_any_answer(monkeypatch):
    rng, rows = random.Random(0), []
    for trader in sorted({f"{surname(rng)} {surname(rng)}" for _ in range(40)}):
        staff = [f"{rng.choice(GIVEN)} {surname(rng)}" for _ in range(25)]
        for _ in range(rng.randint(15, 40)):
            varying = {"contact": ", ".join(rng.sample(staff, 5)), "town": rng.choice(TOWNS)}
            rows.append({"entity": trader, "trader": trader} | varying)
    case = Case(orders=rows)
    assert case.f1() > 0.95
    monkeypatch.setattr(study, "learn_from_entities", lambda *_: None)
    assert case.f1() < 0.7


def test_a_value_is_found_in_any_field_of_the_other_record():
    rows = [("Zephyr kettle", "KX9100"), ("Zephyr kettle KX9100", ""), ("Zephyr kettle", "")]
    case = Case(a=[{"entity": "", "title": title, "model": model} for title, model in rows])
    matcher, records = case.train().matcher, case.tables.for_matcher(case.tables.fields)
    profiles = Profiles(matcher.fields, matcher.frequencies, matcher.fields.read(records))
    found = compare(profiles, np.array([0, 0, 1]), np.array([1, 2, 2])).most_found[:, 1]
    np.testing.assert_allclose(found, [1, 0, np.nan], atol=1e-6)


def test_a_model_is_the_same_in_any_row_order_and_holds_no_text(tmp_path):
    case = Case(crm=[*WITH_DUPLICATES, PEOPLE[0] | {"phone": "000-000-0000"}])
    answers = answered(case, 1)
    (model := case.train(answers)).save(tmp_path / "one")
    case.tables = case.tables.with_records(case.tables.records[::-1])
    case.train(answers[::-1]).save(tmp_path / "other")
    assert model_digest(tmp_path / "one") == model_digest(tmp_path / "other")

    saved = b"".join(path.read_bytes() for path in (tmp_path / "one").rglob("*.*")).lower()
    assert not [text for text in (b"000-000", b"ormsby", b"alice") if text in saved]
    together = model.score_pairs(case.tables, answers)
    opened, turned = load_model(tmp_path / "one"), answers[PAIR].set_axis(PAIR[::-1], axis=1)
    alone = [opened.score_pairs(case.tables, turned[n : n + 1])[0] for n in range(len(answers))]
    assert np.allclose(alone, together, atol=1e-4)


def test_passing_over_unlike_pairs_changes_no_entity(monkeypatch, tmp_path):
    case = Case(crm=WITH_DUPLICATES)
    in_full = case.pairs()
    monkeypatch.setattr(study, "RECORDS_WORTH_A_SIEVE", 10)
    monkeypatch.setattr(sieve, "_LEAST_TO_KEEP", 100)
    case.train().save(tmp_path)
    model = load_model(tmp_path)
    assert model.matcher.sieve
    assert case.pairs(model) == in_full
    strangers = pd.DataFrame({"left_key": ["crm:0"], "right_key": ["crm:1"]})
    assert model.score_pairs(case.tables, strangers)[0] < 1e-6

    left, right = np.triu_indices(len(case.tables), 1)
    bound = BoundModel.to_tables(model, case.job, case.tables)
    in_bulk = bound.score_rows(pd.DataFrame({"left": left, "right": right}))["score"]
    assert np.isnan(bound._first_pass((left, right))).mean() < 0.1
    np.testing.assert_allclose(in_bulk, model.score_rows(case.tables, right, left, None), atol=1e-6)

    # No record in training was this empty, so the sieve has nothing against it.
    whole = pd.DataFrame(PEOPLE[:20]).drop(columns="entity")
    unsieved = replace(model, matcher=replace(model.matcher, sieve=None))
    for kept in (["first_name", "last_name", "born"], ["last_name", "email"], ["phone"]):
        matches = unsieved.score(whole, whole[kept]) >= 0.5
        assert ((model.score(whole, whole[kept]) >= 0.5) == matches).all()


def test_the_questions_run_out_without_an_error():
    case = Case(crm=PEOPLE[:3])
    dataset = Dataset(case.tables, *[NO_ANSWERS[[*PAIR, "label"]]] * 3)
    labelling = Labelling(case.job, dataset, None, NO_ANSWERS)
    answers = case.answer(labelling.next_batch(NO_ANSWERS, 50))
    assert len(answers) == 3
    assert labelling.next_batch(answers, 50).empty
    assert case.pairs(case.train(answers)) == (set(), set())
