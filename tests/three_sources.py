"""Generated people in three named sources, which differ in their columns and share their ids."""

import pandas as pd
import yaml

from er_core.local.people import FIELDS, write_demo_job
from er_core.records import read_table

SOURCES = {
    "crm": "crm.csv",
    "billing": {"table": "billing.csv", "id": "account", "rename": {"surname": "family_name"}},
    "shop": {"table": "shop.csv", "unique": False},
}


def write_job(folder, *, entities, settings):
    """Write the job, and return its file. `entities.csv`, the labels, is the whole truth.

    Everyone is in `crm` and `billing`. Half are also in `shop`, which has no postcodes.
    """
    path = write_demo_job(folder, entities=entities, settings=settings)
    truth = read_table(folder / "entities.csv")
    crm, billing = (read_table(folder / f"{side}.csv").merge(truth) for side in ("left", "right"))
    shop = crm.sample(frac=0.5, random_state=0).drop(columns="postcode")
    tables = {
        name: table.assign(id=[str(n) for n in range(len(table))])
        for name, table in zip(SOURCES, (crm, billing, shop), strict=True)
    }
    labels = (table[["id", "entity"]].assign(source=name) for name, table in tables.items())
    pd.concat(labels).to_csv(folder / "entities.csv", index=False)
    tables["billing"] = tables["billing"].rename(
        columns={"id": "account", "family_name": "surname"}
    )
    for name, table in tables.items():
        table.drop(columns="entity").to_csv(folder / f"{name}.csv", index=False)

    job = yaml.safe_load(path.read_text())
    del job["left"], job["right"]
    job |= {"sources": SOURCES, "labels": "entities.csv", "fields": list(FIELDS)}
    path.write_text(yaml.safe_dump(job, sort_keys=False))
    return path
