"""A user's view of the local services: the `er` command, Airflow's REST API, and SQL."""

import csv
import io
import json
import os
import subprocess
import sys
from datetime import UTC, datetime

from sqlalchemy import NullPool, create_engine, inspect, text

from er_core.local.people import write_demo_job
from er_core.local.stack import Stack
from er_core.store import connect, query
from tests.processes import wait_for


def eventually(condition, *, seconds=240):
    """`wait_for`, for a condition that is costly to check."""
    return wait_for(condition, seconds=seconds, every=0.5)


def self_signed(folder):
    """A certificate for 127.0.0.1 and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
    return certificate, key


class Deployment:
    def __init__(self, folder, python=sys.executable):
        self.folder = folder
        self.python = python
        self.stack = Stack(folder / "home")
        own = {k: v for k, v in os.environ.items() if not k.startswith("ER_") or k == "ER_CACHE"}
        self.environment = {**own, "ER_HOME": str(self.stack.home)}

    def start(self, *arguments, **variables):
        return subprocess.Popen(
            [self.python, "-m", "er_core", *map(str, arguments)],
            env={**self.environment, **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def er(self, *arguments, **variables):
        process = self.start(*arguments, **variables)
        output, errors = process.communicate()
        assert process.returncode == 0, errors
        return output

    def write_job(self, name, *, entities=400, **settings):
        quick = {"name": name, "schedule": None, "matcher": {"transformer": "never"}}
        quick["debias"] = {"resamples": 100, "cross_validate_below": 0, "max_rounds": 0}
        quick["debias"]["stage_recall"] = False
        for key, value in settings.items():
            quick[key] = {**quick[key], **value} if isinstance(quick.get(key), dict) else value
        return write_demo_job(self.folder / name, entities=entities, settings=quick)

    def add_dag_file(self, job_file, *, variables=None, **connections):
        """Add a job as users do in an Airflow of their own: with one short DAG file."""
        name, began = job_file.parent.name, datetime.now(UTC)
        (self.stack.airflow.dags / f"{name}.py").write_text(
            "# An Airflow DAG file.\n"
            "import os\n"
            "from er_core.orchestration import job_dags\n"
            f"os.environ.update({variables or {}!r})\n"
            f"job_dags({str(job_file)!r}, **{connections!r})\n"
        )
        with self.stack.airflow.api() as api:
            eventually(lambda: api.parsed_since(f"er_debias_{name}", began))

    def sql(self, sql, **params):
        engine = connect(self.stack.database_url)
        try:
            return query(engine, sql, params)
        finally:
            engine.dispose()

    def airflow_database_text(self):
        """Every row of Airflow's own database: XComs, triggers, serialized DAGs and the rest."""
        engine = create_engine(self.stack.postgres.url("airflow"), poolclass=NullPool)
        with engine.connect() as connection:
            return "\n".join(
                row
                for table in inspect(connection).get_table_names()
                for row in connection.scalars(text(f'SELECT t::text FROM "{table}" t'))
            )

    def logs(self, dag_id, task_id="*"):
        """All that Airflow has logged for a DAG's tasks and their triggers."""
        folder = self.stack.airflow.folder / "logs" / f"dag_id={dag_id}"
        files = sorted(folder.glob(f"*/task_id={task_id}/**/*.log"))
        return "\n".join(file.read_text() for file in files)

    def assert_stream_complete(self, job_file, pairs_file):
        """Wait for every pair, then check that each counted once and that the top-k is exact."""
        job = job_file.parent.name
        with pairs_file.open() as file:
            sent = sorted((row["left_id"], row["right_id"]) for row in csv.DictReader(file))
        total = "SELECT coalesce(sum(messages), 0) AS n FROM er.batches WHERE job = :job"
        eventually(lambda: self.sql(total, job=job)["n"][0] >= len(sent))
        assert self.sql(total, job=job)["n"][0] == len(sent)
        stored = self.sql("SELECT left_id, right_id FROM er.scores WHERE job = :job", job=job)
        assert sorted(stored.itertuples(index=False, name=None)) == sent

        model = self.sql("SELECT url FROM er.models WHERE job = :job AND serving", job=job)["url"][
            0
        ]
        scores = job_file.parent / "scores.csv"
        self.er("score", job_file, pairs_file, "--model", model, "--out", scores, "--no-context")
        expected = list(csv.DictReader(io.StringIO(self.er("rank", scores, "--top-k", 20))))
        top = self.sql("SELECT * FROM er.top_matches WHERE job = :job ORDER BY rank", job=job)
        assert len(expected) == 20
        assert list(zip(top["left_id"], top["right_id"], top["group_name"], strict=True)) == [
            (row["left_id"], row["right_id"], row["group"]) for row in expected
        ]


def add_connection(api, conn_id, conn_type, extra):
    body = {"connection_id": conn_id, "conn_type": conn_type, "extra": json.dumps(extra)}
    api.request("POST", "connections", json=body).raise_for_status()


def states(api, run, task_id):
    """The states of a task's instances in a run, one for each round or mapped copy."""
    return sorted(str(task["state"]) for task in api.tasks(run) if task["task_id"] == task_id)
