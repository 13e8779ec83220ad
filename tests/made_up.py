"""Made-up tables whose true entities are known, and the steps from them to entities."""

import random
from itertools import combinations

import pandas as pd

from er_core.job import Job
from er_core.records import PAIR, Tables
from er_core.workflows.debias.without_labels import train_without_labels
from er_core.workflows.resolve.in_memory import resolve

GIVEN = ["Alice", "Bruno", "Clara", "Dmitri", "Elena", "Farid", "Grace", "Hugo", "Imani", "John"]
GIVEN += ["Keiko", "Liam", "Maria", "Nadia", "Otis", "Priya", "Rosa", "Samuel", "Tobias", "Ursula"]
STARTS = ["Ash", "Black", "Cald", "Dun", "Fair", "Gold", "Hart", "King", "Lang", "Mar", "Oak"]
STARTS += ["Pem", "Red", "Stan", "Thorn", "Whit"]
ENDS = ["bridge", "croft", "field", "ford", "hurst", "more", "shaw", "stead", "thorpe", "wood"]
TOWNS = ["Brightwater", "Caldmoor", "Dunhollow", "Eastmere", "Loxfield", "Norvale", "Ormsby"]
NO_ANSWERS = pd.DataFrame(columns=[*PAIR, "split"], dtype="str").assign(label=0)


def surname(rng):
    return rng.choice(STARTS) + rng.choice(ENDS)


def people(count, seed=0):
    """Different people, each as a dict with its `entity`. An e-mail holds the surname."""
    rng, rows = random.Random(seed), []
    for number in range(count):
        given, family = rng.choice(GIVEN), surname(rng)
        rows.append(
            {
                "entity": f"p{number}",
                "first_name": given,
                "last_name": family,
                "born": f"{rng.randint(1940, 2002)}-{rng.randint(1, 12):02}-{rng.randint(10, 28)}",
                "address": f"{rng.randint(1, 400)} {surname(rng)} {rng.choice(['Road', 'Lane'])}",
                "town": rng.choice(TOWNS),
                "phone": f"{rng.randint(200, 999)}-555-{rng.randint(1000, 9999)}",
                "email": f"{given[0]}{family}{rng.randint(1, 99)}@example.org".lower(),
            }
        )
    return rows


def retyped(rows, seed=0):
    """A second record for each, with a letter dropped from one field and another left empty."""
    rng, copies = random.Random(seed), []
    for row in rows:
        name = rng.choice(["last_name", "address"])
        at = rng.randrange(4, len(row[name]))
        blank = rng.choice(["born", "phone", "email"])
        copies.append(row | {name: row[name][:at] + row[name][at + 1 :], blank: ""})
    return copies


def shops(families=60, seed=0):
    """Two shops' offers. A shop's variants of a product are more alike than two shops' offers."""
    rng, first, second = random.Random(seed), [], []
    for family in range(families):
        brand, line, kind = rng.choice(STARTS), surname(rng), rng.choice(["kettle", "lamp", "fan"])
        for variant in range(3):
            code = f"{line[:2]}{rng.randint(1000, 9999)}".upper()
            colour, entity = ["red", "white", "black"][variant], f"{family}-{variant}"
            first.append({"entity": entity, "title": f"{brand} {line} {kind} {colour} - {code}"})
            if rng.random() < 0.7:
                words = f"{code} {brand} {kind} ({line}), {rng.choice(['boxed', 'new in'])}"
                second.append({"entity": entity, "title": words})
    return first, second


class Case:
    """A job on lists of rows, with one list for each source."""

    def __init__(self, settings=None, **rows):
        frames = {name: pd.DataFrame(own).fillna("").astype("str") for name, own in rows.items()}
        sources = {name: f"{name}.csv" for name in rows}
        keys = {"name": "made-up", "id": "id", "sources": sources} | (settings or {})
        self.job = Job.model_validate(keys)
        fields = [name for name in next(iter(frames.values())) if name != "entity"]
        self.tables = Tables.stack(frames, fields, self.job.pairing)
        self.truth = self.tables.records["entity"]

    def train(self, answers=NO_ANSWERS):
        return train_without_labels(self.job, self.tables, answers)

    def answer(self, pairs):
        left, right = (self.truth[pairs[column]].to_numpy() for column in PAIR)
        return pairs[PAIR].assign(label=(left == right).astype(int), split="train")

    def pairs(self, model=None):
        """The pairs of keys that `er resolve` puts together, and those that belong together."""
        members = resolve(self.job, self.tables, model or self.train()).members
        found = members.set_axis(members["source"] + ":" + members["id"])["entity_id"]
        return _pairs_within(found), _pairs_within(self.truth)

    def f1(self, model=None):
        found, true = self.pairs(model)
        return 2 * len(found & true) / (len(found) + len(true))


def _pairs_within(entities):
    groups = entities.groupby(entities).groups.values()
    return {pair for keys in groups for pair in combinations(sorted(keys), 2)}


def true_rates(found, truth):
    """Pairwise precision and recall, from each record's found and true entity."""
    found, true = _pairs_within(found), _pairs_within(truth)
    return {"precision": len(found & true) / len(found), "recall": len(found & true) / len(true)}
