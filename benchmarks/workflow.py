"""A job through both DAGs, on services of its own, as a user would run it.

    python benchmarks/workflow.py JOB [JOB...] [--param transformer=never] [--trials 5]

Triggers the debias DAG through Airflow's REST API, promotes by hand if the gate rejects, sends the
job's test pairs with `er send`, and reads er.top_matches. Then it sends single pairs to the idle
stream and times their way to the table. Without a JOB it uses generated people.
"""

import argparse
import logging
import statistics
import subprocess
import sys
import time
from pathlib import Path

import yaml
from markdown_tables import print_table
from sklearn.metrics import f1_score
from stream_rig import own_stack

from er_core.job import load_job
from er_core.local import walkthrough
from er_core.local.people import write_demo_job
from er_core.records import pair_names, read_pairs
from er_core.store import connect, query
from er_core.streaming import Broker
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.stream.sending import send_pairs

COLUMNS = (
    "Job",
    "Verdict",
    "Validation NormBias by round (best in bold)",
    "Test F1, streamed",
    "Precision@20",
    "Bias",
    "Debias DAG",
    "`er send` to table",
    "Idle to table, median (worst)",
)
KEYS = "left_source || ':' || left_id AS left_key, right_source || ':' || right_id AS right_key"


def er(*arguments):
    command = [sys.executable, "-m", "er_core", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=sys.stderr)


def wait_until_idle(stack, job):
    """Return once the sensor has been deferred for a while."""
    with stack.airflow.api() as api:
        path = f"dags/er_stream_{job.name}/dagRuns/~/taskInstances"
        while not api.get(path, state="deferred")["task_instances"]:
            time.sleep(0.5)
    time.sleep(3)


def idle_latencies(stack, engine, broker, job, pairs, trials):
    tables = load_tables(job)
    for trial in range(trials):
        wait_until_idle(stack, job)
        began = time.monotonic()
        send_pairs(broker, job, tables, pairs.iloc[[trial]])
        walkthrough.wait_until_drained(engine, broker, job)
        yield time.monotonic() - began


def measure(stack, engine, broker, job_file, params, trials):
    job = load_job(job_file)
    er("up", job_file)
    began = time.monotonic()
    decision = walkthrough.run_debias_dag(stack, job, params)
    training_seconds = time.monotonic() - began
    if decision["action"] != "promoted":
        er("promote", job_file, decision["version"])
    report = walkthrough.read_report(engine, job, decision["version"])

    wait_until_idle(stack, job)
    began = time.monotonic()
    er("send", job_file, job.labels.test)
    walkthrough.wait_until_drained(engine, broker, job)
    streaming_seconds = time.monotonic() - began

    labels = read_pairs(job.labels.test, load_tables(job))
    label_of_pair = labels.assign(pair=pair_names(labels))[["pair", "label"]]

    def labelled(view):
        sql = f"SELECT *, {KEYS} FROM er.{view} WHERE job = :job"
        rows = query(engine, sql, {"job": job.name})
        return rows.assign(pair=pair_names(rows)).merge(label_of_pair)

    scores = labelled("scores")
    assert len(scores) == len(labels), "a pair did not reach er.scores"
    top = labelled("top_matches").drop_duplicates("rank").query("rank <= 20")
    last = "SELECT bias FROM er.batches WHERE job = :job ORDER BY batch_id DESC LIMIT 1"
    bias = query(engine, last, {"job": job.name})["bias"][0]
    waits = list(idle_latencies(stack, engine, broker, job, labels, trials))
    by_round = ["none" if r.norm_bias is None else f"{r.norm_bias:.4f}" for r in report.rounds]
    by_round[report.best_round] = f"**{by_round[report.best_round]}**"
    return (
        job.name,
        report.verdict + ("" if decision["action"] == "promoted" else ", promoted by hand"),
        ", ".join(by_round),
        f"{100 * f1_score(scores['label'], scores['match']):.1f}",
        f"{top['label'].mean():.2f}",
        f"{bias:.2f}",
        f"{training_seconds:.0f} s",
        f"{streaming_seconds:.0f} s for {len(labels):,} pairs",
        f"{statistics.median(waits):.1f} s ({max(waits):.1f} s)" if waits else "",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("jobs", nargs="*", type=Path, metavar="JOB")
    parser.add_argument("--param", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--trials", type=int, default=3, help="messages sent to the idle stream")
    arguments = parser.parse_args()
    given = dict(param.split("=", 1) for param in arguments.param)
    params = {"seed": 0} | {name: yaml.safe_load(value) for name, value in given.items()}
    logging.basicConfig(format="%(message)s")
    logging.getLogger("er_core").setLevel(logging.INFO)

    with own_stack() as (stack, folder):
        jobs = arguments.jobs or [write_demo_job(Path(folder, "people"))]
        er("up")
        engine = connect(stack.database_url)
        with Broker(stack.kafka.client_config) as broker:
            rows = [measure(stack, engine, broker, job, params, arguments.trials) for job in jobs]
    print_table(COLUMNS, rows)


if __name__ == "__main__":
    main()
