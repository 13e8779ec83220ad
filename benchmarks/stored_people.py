"""A database of resolved people, and more records of them, for timing the stream and the lookup."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from generated_tables import write_people
from stream_rig import Rig, train

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.records import read_table
from er_core.store import connect
from er_core.workflows.debias.steps import model_url, run_loop
from er_core.workflows.resolve.steps import resolve_to_database

_MOST_UNSTORED = 100_000
SETTINGS = {
    "labels": "entities.csv",
    "matcher": {"transformer": "never", "context": False},
    "debias": {"max_rounds": 0},
}


@dataclass(frozen=True)
class Store:
    """A job in `folder`, whose database has the folder's name."""

    folder: Path

    @property
    def job(self):
        return load_job(self.folder / "job.yaml")

    @property
    def artifacts(self):
        return str(self.folder / "artifacts")

    @property
    def unstored(self):
        """Most of these are a stored person's second record."""
        return pd.read_parquet(self.folder / "unstored.parquet")


def add_options(parser):
    parser.add_argument("--matcher", choices=["weighted", "cascade"], default="weighted")
    parser.add_argument("--tables", type=Path, help="people from generated_tables.py to take from")
    parser.add_argument("--keep", type=Path, help="a folder in which the services' data stays")


def store_of(rig, stored, options):
    """`stored` people in a database of their own. One that was kept is used again."""
    store = Store(rig.folder / f"{options.matcher}_{stored}")
    if (store.folder / "unstored.parquet").exists():
        return store
    people = _people(store.folder, stored + min(stored // 2, _MOST_UNSTORED), options.tables)
    people[:stored].to_csv(store.folder / "people.csv", index=False)  # Their order is random.
    (store.folder / "job.yaml").write_text(
        f"{{name: people, left: people.csv, id: id, stream: {{topic: {store.folder.name}}}}}"
    )
    unstored, engine = (
        people[stored:].copy(),
        connect(rig.postgres.create_database(store.folder.name)),
    )
    del people
    Rig(rig.folder, rig.postgres, engine, None, None).serve(
        store.job, _model(store, options.matcher)
    )
    resolve_to_database(engine, store.job, store.artifacts)
    engine.dispose()
    unstored.to_parquet(store.folder / "unstored.parquet")
    return store


def _people(folder, count, tables):
    """Both records of each of some people."""
    folder.mkdir(exist_ok=True)
    if tables is None:
        write_people(tables := folder / "generated", count, seed=0)
    people, truth = (read_table(tables / name) for name in ("people.csv", "entities.csv"))
    assert len(people) >= count, f"{tables} has under {count:,} records"
    return people[truth["entity"].astype(int) < count // 2]


def _model(store, matcher):
    """The one without labels learns from the store's table, and the cascade from a small job."""
    if matcher == "weighted":
        return Path(model_url(run_loop(store.job, store.artifacts)))
    small = write_demo_job(
        store.folder / "small", entities=2500, seed=1, dedupe=True, settings=SETTINGS
    )
    return train(load_job(small), store.folder / "model")
