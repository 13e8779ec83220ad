"""Tables in which records that only look alike outnumber the duplicates."""

import random

import pytest

from tests.made_up import GIVEN, TOWNS, Case, people, retyped, shops, surname

TRADES = ["Roofing", "Dental", "Motors", "Foods", "Logistics", "Bakery"]


def home(rng):
    town = rng.randrange(len(TOWNS))
    address = f"{rng.randint(1, 400)} {surname(rng)} {rng.choice(['Road', 'Lane'])}"
    place = {"town": TOWNS[town], "county": TOWNS[town - 1] + "shire"}
    return {"address": address, **place, "postcode": f"{town + 2}40{rng.randint(10, 29)}"}


def only(rows, columns):
    return [{name: row[name] for name in ("entity", *columns)} for row in rows]


@pytest.mark.parametrize("copies", [0, 60])
@pytest.mark.parametrize(
    "columns",
    [("first_name", "last_name", detail) for detail in ("born", "phone")] + [("name", "born")],
)
def test_namesakes_stay_apart_however_many_there_are(columns, copies):
    """Given and family names go together by origin, and no list of names knows these."""
    rows = []
    for number, row in enumerate(people(1200, seed=1)):
        given = row["first_name"] + ["", "ina", "osh", "ek"][number % 4]
        family = row["last_name"] + ["", "ez", "ski", "oglu"][number % 4]
        row |= {"first_name": given, "last_name": family, "name": f"{given} {family}"}
        rows.append({name: row[name] for name in ("entity", *columns)})
    assert len(rows) - len({tuple(row.values())[1:-1] for row in rows}) > 40
    found, true = Case(crm=rows + rows[:copies]).pairs()
    assert true <= found
    assert len(found - true) <= (5 if "phone" in columns else 0)  # A rare name outweighs a phone.


@pytest.mark.parametrize(
    "columns",
    [
        ("born", "address", "town", "county", "postcode", "phone"),
        ("address", "town", "postcode", "phone"),
        ("born", "postcode"),
    ],
)
def test_families_are_not_one_person_and_who_moves_still_is(columns):
    rng, members, rows = random.Random(0), iter(people(900)), []
    for _ in range(200):
        shared = home(rng) | {"last_name": surname(rng) + rng.choice(["", "son", "by", "ley"])}
        rows += [next(members) | shared | {"first_name": n} for n in rng.sample(GIVEN, 3)]
    moved = [row | home(rng) for row in rows[150:180]]
    rows = only(rows + retyped(rows[:150]) + moved, ("first_name", "last_name", *columns))
    assert Case(crm=rows).f1() > 0.95


@pytest.mark.parametrize("seed", [0, 5, 9, 11])
def test_firms_in_one_building_or_town_stay_apart(seed):
    rng = random.Random(seed)
    towers = [home(rng) for _ in range(8)]
    names = sorted({f"{surname(rng)} {rng.choice(TRADES)}" for _ in range(400)})
    rows = [
        {"entity": name, "company": f"{name} Ltd"} | rng.choice([home(rng), rng.choice(towers)])
        for name in rng.sample(names, 150)
    ]
    rows += [row | {"company": row["entity"]} for row in rows[:50]]
    assert Case(firms=rows).f1() > 0.9


def test_the_branches_of_a_chain_stay_apart():
    rng = random.Random(0)
    names = [f"{surname(rng)}'s {rng.choice(['Diner', 'Cafe', 'Grill'])}" for _ in range(200)]
    names += ["Burger Barn", "Coffee Cove"] * 30
    rows = [{"entity": str(n), "name": name} | home(rng) for n, name in enumerate(names)]
    rows += [row | {"address": row["address"][:-1]} for row in rows[::4]]
    assert Case(places=rows).f1() > 0.95


def test_the_sizes_of_a_product_stay_apart():
    rows = [
        {"entity": f"{row['entity']} {size}", "title": f"{row['title']} {size} inch"}
        for row in shops(40)[0][::3]
        for size in (12, 16, 24, 30)
    ]
    rows += [row | {"title": row["title"] + " new"} for row in rows[::5]]
    assert Case(catalogue=rows).f1() > 0.95
