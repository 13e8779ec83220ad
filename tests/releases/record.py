"""Records what this release stores, for every later release to open.

    python -m tests.releases.record

Run it once for each release, and commit the folder it writes. Never record a release again once
it is out: tests/integration/test_releases.py must pass on the folder as it is.
"""

import json
import os
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from er_core.job import MATCHERS, load_job
from er_core.local.daemon import run
from er_core.local.kafka import Kafka
from er_core.local.people import write_demo_job
from er_core.local.postgres import Postgres
from er_core.matching import train_model
from er_core.records import Examples, read_pairs
from er_core.store import connect, query
from er_core.store.answers import save_answers
from er_core.streaming import Broker
from er_core.workflows import artifacts
from er_core.workflows.debias import promotion, runs
from er_core.workflows.debias import steps as debias_steps
from er_core.workflows.debias.without_labels import train_without_labels
from er_core.workflows.inputs.loading import load_dataset, load_tables
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.sending import send_pairs
from tests.backbones import tiny_backbone

# The database names a model by its URL, and this one means the same on every machine.
ARTIFACTS = "memory://release"
JOB = {
    "matcher": {"transformer": "never"},
    "debias": {"max_rounds": 0, "resamples": 100, "cross_validate_below": 0},
}
VIEWS = """
    SELECT table_name FROM information_schema.views WHERE table_schema = 'er' ORDER BY 1
"""


def read_views(engine):
    """Every row of every view, as JSON."""
    return {
        view: list(query(engine, f'SELECT to_jsonb(v) AS row FROM er."{view}" v')["row"])
        for view in query(engine, VIEWS)["table_name"]
    }


def use(engine, broker, folder):
    """Train, promote, stream, resolve and label, as a user of the release would."""
    job = load_job(write_demo_job(folder / "job", entities=100, settings=JOB))
    finished = debias_steps.run_loop(job, ARTIFACTS)
    promotion.promote_or_reject(engine, job, finished)
    promotion.promote(engine, job, who="release", why="recorded for later releases")
    artifacts.copy_folder(runs.model_url(finished), folder / "model")
    tables = load_tables(job)
    send_pairs(broker, job, tables, read_pairs(folder / "job" / "test.csv", tables))
    producer = broker.producer()
    producer.produce(job.topic, b"not JSON")
    producer.flush()
    drain(engine, broker, job)
    resolve_to_database(engine, job, ARTIFACTS)
    answers = read_pairs(folder / "job" / "train.csv", tables).head(3)
    save_answers(engine, job.name, answers.assign(split="train", answered_by="release"))


def scores_of(model, job):
    """Each head's scores for the first test pairs, and for strangers that a sieve settles."""
    tables = load_tables(job)
    pairs = read_pairs(job.labels.test, tables).head(20)
    pairs = pd.concat([pairs, pairs.assign(right_key=pairs["right_key"].to_numpy()[::-1])])
    contexts = (None, model.context(tables))
    return [model.score_pairs(tables, pairs, context=context).tolist() for context in contexts]


def record_matchers(folder, scratch):
    """A model of each kind, with a tiny transformer."""
    os.environ["ER_PRECISION"] = "float32"
    tiny = [f"matcher.backbone={tiny_backbone(scratch)}", "matcher.transformer=always"]
    tiny += ["matcher.sieve=always", "resolve.candidates=40"]
    models = {}
    for kind in MATCHERS:
        job = load_job(folder / "job" / "job.yaml", [*tiny, f"matcher.kind={kind}"])
        data = load_dataset(job)
        examples = (Examples.of(data.tables, pairs) for pairs in (data.train, data.valid))
        models[kind] = train_model(job, data.tables, *examples)
    models["weighted"] = train_without_labels(job, data.tables, data.train.head(40))
    for kind, model in models.items():
        model.save(folder / "matchers" / kind)
        (folder / "matchers" / kind / "scores.json").write_text(json.dumps(scores_of(model, job)))


def main():
    folder = Path(__file__).parent / version("er-core")
    shutil.rmtree(folder, ignore_errors=True)
    with TemporaryDirectory() as scratch:
        postgres = Postgres(Path(scratch, "postgres"), settings={"timezone": "UTC"})
        kafka = Kafka(Path(scratch, "kafka"))
        try:
            postgres.start()
            kafka.start()
            engine = connect(postgres.create_database("er"))
            with Broker(kafka.client_config) as broker:
                use(engine, broker, folder)
            (folder / "views.json").write_text(json.dumps(read_views(engine)) + "\n")
            url = engine.url
            dump = run(
                "Dumping the database",
                [postgres.binaries() / "pg_dump", "--no-owner", "--inserts", "--dbname=er"],
                env={
                    "PGHOST": url.host,
                    "PGPORT": str(url.port),
                    "PGUSER": url.username,
                    "PGPASSWORD": url.password,
                },
            )
        finally:
            kafka.stop(crash=True)
            postgres.destroy()
        record_matchers(folder, Path(scratch, "backbone"))
    # Without psql's own commands and a setting that older servers lack, any client can load it.
    # The stored job names its files, whose place on this machine is of no use on another.
    skipped = ("\\restrict", "\\unrestrict", "SET transaction_timeout")
    lines = [line for line in dump.splitlines(keepends=True) if not line.startswith(skipped)]
    (folder / "database.sql").write_text("".join(lines).replace(str(folder), "/release"))
    print(f"Recorded {folder}")


if __name__ == "__main__":
    main()
