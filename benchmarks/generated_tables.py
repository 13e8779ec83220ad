"""Tables of any size for timing: people in one table, and firms in two. Nobody in them is real.

    python benchmarks/generated_tables.py people|firms RECORDS FOLDER [--seed N]

FOLDER gets the tables, and the truth as `entities.csv` (`id,entity`). No two tables share an id.
"""

import argparse
import csv
import random
from contextlib import ExitStack
from pathlib import Path

from faker.providers.address.en_US import Provider as Addresses
from faker.providers.lorem.en_US import Provider as Words
from faker.providers.person.en_US import Provider as Names

from er_core.local.people import mistyped, write_demo_job

TABLES = {"people": ["people.csv"], "firms": ["customers.csv", "suppliers.csv"]}

FAMILY, WORDS = sorted(Names.last_names), sorted(word.title() for word in Words.word_list)
TRADES = ["Bakery", "Builders", "Consulting", "Dental", "Electric", "Engineering", "Farms", "Foods"]
TRADES += ["Freight", "Insurance", "Motors", "Pharmacy", "Plumbing", "Printing", "Realty", "Steel"]
FORMS = [("Inc", "Incorporated"), ("LLC", "L.L.C."), ("Ltd", "Limited"), ("Corp", "Corporation")]
ROADS = [("Street", "St"), ("Avenue", "Ave"), ("Road", "Rd"), ("Drive", "Dr"), ("Lane", "Ln")]
FIRM_COLUMNS = ["id", "company", "street", "city", "zip", "phone", "website"]


def write_people(folder, records, seed):
    """Each person has two records, and one or two look-alikes, most of them at home."""
    write_demo_job(folder, entities=records // 2, seed=seed, dedupe=True)
    for name in ("job.yaml", "train.csv", "valid.csv", "test.csv"):
        (folder / name).unlink()


def write_firms(folder, records, seed):
    """Half of the firms are in both tables. Some share a building, and some are branches."""
    rng = random.Random(seed)
    ids = rng.sample(range(records), records)
    towns = [(rng.choice(FAMILY) + rng.choice(Addresses.city_suffixes), n) for n in range(999)]
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        *tables, truth = (
            csv.writer(stack.enter_context((folder / name).open("w", newline="")))
            for name in [*TABLES["firms"], "entities.csv"]
        )
        truth.writerow(["id", "entity"])
        for table in tables:
            table.writerow(FIRM_COLUMNS)
        firm, entity = None, 0
        while ids:
            firm, entity = next_firm(firm, towns, rng), entity + 1
            for side in rng.choice([(0, 1), (0, 1), (0,), (1,)])[: len(ids)]:
                record_id = f"{ids.pop():08d}"
                tables[side].writerow([record_id, *written_down(firm, side, rng)])
                truth.writerow([record_id, entity])


def next_firm(last, towns, rng):
    town, area = towns[int(len(towns) * rng.random() ** 3)]
    firm = {
        "name": " ".join(map(rng.choice, [FAMILY, rng.choice([FAMILY, WORDS]), TRADES])),
        "form": rng.choice(FORMS),
        "place": (
            f"{rng.randint(1, 9999)} {rng.choice(FAMILY)}",
            rng.choice(ROADS),
            town,
            f"{area + 1:03d}{rng.randrange(100):02d}",
        ),
        "phone": phone_number(rng),
    }
    shared = rng.choices([(), ("place",), ("name", "form")], [85, 10, 5])[0] if last else ()
    return firm | {part: last[part] for part in shared}


def phone_number(rng):
    return rng.randint(201, 989), rng.randint(200, 999), f"{rng.randrange(10_000):04d}"


def written_down(firm, side, rng):
    house, road, town, zip_code = firm["place"]
    phone = phone_number(rng) if rng.random() < 0.1 else firm["phone"]
    name = f"{firm['name']} {rng.choice([*firm['form'], ''])}".strip()
    values = [
        name.upper() if side else name,
        f"{house} {rng.choice(road)}",
        town,
        zip_code,
        ("{}-{}-{}" if side else "({}) {}-{}").format(*phone),
        "" if rng.random() < 0.5 else f"{firm['name'].replace(' ', '').lower()}.example",
    ]
    spoiled = (mistyped(v, rng) if v and rng.random() < 0.1 else v for v in values)
    return ["" if number and rng.random() < 0.08 else v for number, v in enumerate(spoiled)]


WRITERS = {"people": write_people, "firms": write_firms}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=WRITERS)
    parser.add_argument("records", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    WRITERS[options.kind](options.folder, options.records, options.seed)
