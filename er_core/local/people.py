"""Generated people for the demo and the tests: nobody real, and unequally hard to match.

Each person has two records. Clerks in the north copy them carefully, those in the south less so.
Those on the islands also spell by ear and mix up the order of names and dates, and few of their
records have been labelled, so a matcher learns least about the group that needs it most.
Non-matches are hard too: twins, a parent and child of one name, and namesakes.
"""

from __future__ import annotations

import csv
import random
import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from pathlib import Path
from typing import Any

import yaml
from faker.providers.address.en_GB import Provider as Addresses
from faker.providers.person.en_US import Provider as Names

Record = dict[str, str]

FIELDS = ("given_name", "family_name", "born", "street", "town", "postcode")


@dataclass(frozen=True)
class _Region:
    """The chance of each kind of damage to a record, and of a family's being trained on."""

    typo: float
    blank: float
    moved: float
    local_habits: float
    trained_on: float


_REGIONS = {
    "north": _Region(typo=0.10, blank=0.03, moved=0.10, local_habits=0.0, trained_on=0.6),
    "south": _Region(typo=0.20, blank=0.05, moved=0.15, local_habits=0.0, trained_on=0.6),
    "islands": _Region(typo=0.20, blank=0.05, moved=0.15, local_habits=0.7, trained_on=0.04),
}
_GIVEN, _FAMILY = sorted(Names.first_names), sorted(Names.last_names)
_BY_EAR = str.maketrans({"a": "ah", "c": "k", "e": "i", "i": "y", "o": "ou", "s": "z", "u": "oo"})


def write_demo_job(
    folder: Path | str,
    *,
    entities: int = 3000,
    seed: int = 0,
    dedupe: bool = False,
    settings: Mapping[str, Any] | None = None,
) -> Path:
    """Write tables, labels and `job.yaml` into `folder`, and return the job file's path.

    The tables are `left.csv` and `right.csv`, with a record of each person in each, or with
    `dedupe` one `people.csv` with both. `train.csv`, `valid.csv` and `test.csv` label pairs and
    share no family; `entities.csv` is the whole truth. `settings` replace the job's top-level keys.
    """
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    rng = random.Random(seed)
    ids = [f"{n:07d}" for n in rng.sample(range(2 * entities), 2 * entities)]
    left: list[Record] = []
    right: list[Record] = []
    labels: dict[str, list[tuple[str, str, int]]] = {"train": [], "valid": [], "test": []}
    while len(left) < entities:
        name = rng.choice(list(_REGIONS))
        region, first = _REGIONS[name], len(left)
        for person in list(_family(rng))[: entities - first]:
            left.append({"id": ids.pop(), **person, "region": name})
            right.append({"id": ids.pop(), **_copied(person, region, rng), "region": name})
        members = range(first, len(left))
        split = "train" if rng.random() < region.trained_on else rng.choice(["valid", "test"])
        strangers = combinations(members, 2) if dedupe else permutations(members, 2)
        for i, j in [*zip(members, members, strict=True), *strangers]:
            labels[split].append((left[i]["id"], right[j]["id"], int(i == j)))

    tables = {"people": left + right} if dedupe else {"left": left, "right": right}
    columns = ("id", *FIELDS, "region")
    for table, records in tables.items():
        _write(folder / f"{table}.csv", columns, sorted([r[c] for c in columns] for r in records))
    for split, pairs in labels.items():
        _write(folder / f"{split}.csv", ("left_id", "right_id", "label"), sorted(pairs))
    truth = sorted((r["id"], n) for side in (left, right) for n, r in enumerate(side))
    _write(folder / "entities.csv", ("id", "entity"), truth)

    job = {
        "name": "people",
        **({"left": "people.csv"} if dedupe else {"left": "left.csv", "right": "right.csv"}),
        "id": "id",
        "labels": {split: f"{split}.csv" for split in labels},
        "sensitive": {"column": "region"},
        **(settings or {}),
    }
    path = folder / "job.yaml"
    path.write_text(yaml.safe_dump(job, sort_keys=False))
    return path


def _family(rng: random.Random) -> Iterator[Record]:
    """A person, and one or two others who are easily taken for them."""
    person = {
        "given_name": rng.choice(_GIVEN),
        "family_name": rng.choice(_FAMILY),
        "born": _birthday(rng),
        **_address(rng),
    }
    yield person
    lookalikes = [
        {"given_name": rng.choice([n for n in rng.sample(_GIVEN, 2) if n != person["given_name"]])},
        {"born": _birthday(rng)},
        {"given_name": rng.choice(_GIVEN), "born": _birthday(rng)},
        {"born": _birthday(rng), **_address(rng)},
    ]
    for difference in rng.sample(lookalikes, rng.randint(1, 2)):
        yield {**person, **difference}


def _birthday(rng: random.Random) -> str:
    return f"{rng.randint(1935, 2008)}-{rng.randint(1, 12):02d}-{rng.randint(1, 28):02d}"


def _address(rng: random.Random) -> Record:
    street = f"{rng.choice(_FAMILY)} {rng.choice(Addresses.street_suffixes).title()}"
    return {
        "street": f"{rng.randint(1, 199)} {street}",
        "town": rng.choice(_FAMILY[::5]) + rng.choice(Addresses.city_suffixes),
        "postcode": f"{rng.randrange(100_000):05d}",
    }


def _copied(person: Record, region: _Region, rng: random.Random) -> Record:
    """The person's second record, as a clerk of the region would write it."""
    record = dict(person)
    if rng.random() < region.moved:
        record.update(_address(rng))
    if rng.random() < region.local_habits:
        record["given_name"] = record["given_name"].lower().translate(_BY_EAR).title()
    if rng.random() < region.local_habits / 2:
        record["given_name"], record["family_name"] = record["family_name"], record["given_name"]
    if rng.random() < region.local_habits:
        year, month, day = record["born"].split("-")
        record["born"] = f"{day}.{month}.{year[2:]}"
    for field in FIELDS:
        if rng.random() < region.blank:
            record[field] = ""
        elif rng.random() < region.typo:
            record[field] = mistyped(record[field], rng)
    return record


def mistyped(value: str, rng: random.Random) -> str:
    """The value with one character changed, dropped or doubled."""
    at = rng.randrange(len(value))
    wrong = rng.choice(string.digits if value[at].isdigit() else string.ascii_lowercase)
    return value[:at] + rng.choice([wrong, "", value[at] * 2]) + value[at + 1 :]


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)
