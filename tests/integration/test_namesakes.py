"""People who share common names, with only a birthday in three columns to tell them apart."""

import numpy as np
import pandas as pd

import er_core as er


def words(rng, count):
    return ["".join(rng.choice(list("abdefghiklmnoprstuw"), 7)) for _ in range(count)]


def test_namesakes_with_other_birthdays_stay_apart():
    rng, size = np.random.default_rng(0), 3000
    common = 1 / np.arange(3, 103)
    people = pd.DataFrame(
        {
            "first_name": rng.choice(words(rng, 100), size, p=common / common.sum()),
            "last_name": rng.choice(words(rng, 100), size, p=common / common.sum()),
            "birth_year": rng.integers(1930, 2010, size),
            "birth_month": rng.integers(1, 13, size),
            "birth_day": rng.integers(1, 29, size),
        }
    )
    copies = people[:300].assign(last_name=lambda rows: rows["last_name"].str[:-1])
    table = pd.concat([people, copies]).rename_axis("person").reset_index().astype(str)
    records = er.Records.from_frames(table.drop(columns="person").reset_index(names="id"), id="id")

    found = er.resolve(records, model=er.train(records).model).astype({"id": int}).set_index("id")
    both = table[["person"]].join(found["entity_id"])
    right, true, claimed = ((n * (n - 1)).sum() for n in map(both.value_counts, (None, *both)))
    assert 2 * right / (true + claimed) > 0.9
