"""`er demo`: both DAGs on generated people."""

from __future__ import annotations

import logging

from rich.console import Console
from rich.table import Table
from rich.text import Text
from sqlalchemy import Engine

from er_core.fairness.terminal import print_report
from er_core.job import Job, load_job
from er_core.local import walkthrough
from er_core.local.people import FIELDS, write_demo_job
from er_core.local.stack import Stack
from er_core.records import read_pairs
from er_core.store import connect, query
from er_core.streaming import Broker
from er_core.workflows.debias.promotion import promote
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.stream.sending import send_pairs

log = logging.getLogger(__name__)

JOB_SETTINGS = {
    "name": "demo",  # Its own, so that it never takes the place of a user's job.
    # On these people validation finds no use for the transformer, after minutes of training it.
    "matcher": {"transformer": "never"},
    "debias": {"beta": 0.01, "max_rounds": 3},  # Round 0 misses it, so the loop has work.
    "schedule": None,
}
_TOP_K = """
    SELECT rank, group_name, score, left_record, right_record
    FROM er.top_matches WHERE job = :job ORDER BY rank
"""


def run_demo(stack: Stack) -> str:
    """Start the services, debias a matcher, stream the test pairs, resolve, and print the results.

    It returns a command that looks up one of the people.
    """
    stack.home.mkdir(parents=True, exist_ok=True)
    job_file = write_demo_job(stack.home / "demo", settings=JOB_SETTINGS)
    log.info("Generated people, and a job for them: %s", job_file)
    stack.up([job_file])
    job = load_job(job_file)
    decision = walkthrough.run_debias_dag(stack, job, {})

    engine = connect(stack.database_url)
    print_report(walkthrough.read_report(engine, job, decision["version"]))
    print(decision["message"])
    if decision["action"] != "promoted":
        print("To go on to the stream, the demo overrides the gate, as `er promote` would.")
        promote(engine, job, decision["version"], who="er demo", why="to show the stream")

    with Broker(stack.kafka.client_config) as broker:
        tables = load_tables(job)
        sent = send_pairs(broker, job, tables, read_pairs(job_file.parent / "test.csv", tables))
        log.info("Sent %d pairs to %s; waiting for er_stream_%s", sent, job.topic, job.name)
        walkthrough.wait_until_drained(engine, broker, job)
    log.info("Resolving the tables into entities")
    print(f"\n{resolve_to_database(engine, job, stack.artifact_url)}; see er.golden_records.")
    _print_top_k(engine, job)
    engine.dispose()
    person = tables.of_source("left").iloc[0][list(FIELDS)].drop("postcode")
    return stack.lookup.curl(job.name, person.str.upper().to_dict())


def _print_top_k(engine: Engine, job: Job) -> None:
    table = Table("rank", "group", "score", "left", "right", box=None, pad_edge=False)
    for row in query(engine, _TOP_K, {"job": job.name}).itertuples():
        people = (
            Text(" ".join(record.get(field, "") for field in ("given_name", "family_name", "born")))
            for record in (row.left_record, row.right_record)
        )
        table.add_row(str(row.rank), row.group_name, f"{row.score:.4f}", *people)
    print(f"\nThe fair top {job.stream.top_k}, from the view er.top_matches:")
    Console().print(table)
