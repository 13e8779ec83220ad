"""How fast `er serve` answers, as a client on the same machine sees it.

    python benchmarks/lookup_speed.py [STORED...] [--matcher weighted|cascade] [--keep DIR]

It resolves generated people into Postgres, and looks up other records: most are a stored person's
second record. One small job trains the model. To save time the stored pairs come from
--stored-candidates for each record, while lookups use the job's default.

--keep leaves the database in DIR, and a later run with the same DIR only measures.
"""

import argparse
import json
import os
import signal
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil
from entities_scale import SETTINGS
from markdown_tables import print_table
from stream_rig import Rig, train

from er_core import settings
from er_core.job import load_job
from er_core.local.lookup import LookupServer
from er_core.local.people import write_demo_job
from er_core.local.postgres import Postgres
from er_core.local.state import remember
from er_core.records import read_table
from er_core.server.tokens import read_token
from er_core.store import connect, jobs
from er_core.workflows.debias.steps import model_url, run_loop
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.linking import Linker

ASKED, BATCH, CLIENTS = 6000, 1000, 16


def model_folder(folder, matcher):
    small = write_demo_job(folder / "small", entities=2500, seed=1, dedupe=True, settings=SETTINGS)
    if matcher == "cascade":
        return train(load_job(small), folder / "model")
    job = load_job(
        write_demo_job(small.parent, entities=2500, seed=1, dedupe=True, settings={"labels": None})
    )
    return Path(model_url(run_loop(job, str(folder / "artifacts"))))


def store_people(postgres, folder, stored, options):
    """Fill a database of its own, and write the records to ask for."""
    path = write_demo_job(
        folder, entities=(stored + ASKED) // 2, dedupe=True, settings={"labels": None}
    )
    job = load_job(path, [f"resolve.candidates={options.stored_candidates}"])
    people = read_table(folder / "people.csv")  # Ids are random, and so its last rows are.
    people[:stored].to_csv(folder / "people.csv", index=False)
    asked = people[stored:].drop(columns="id").to_dict("records")
    del people
    engine, artifacts = connect(postgres.create_database(folder.name)), str(folder / "artifacts")
    Rig(folder, postgres, engine, None, None).serve(job, model_folder(folder, options.matcher))
    resolve_to_database(engine, job, artifacts)
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql("VACUUM ANALYZE")
        state = jobs.read_state(connection, job)
    bound = ModelCache(engine, job).serving(job, state.serving, state.layout)
    Linker(engine, bound, state.serving).save(artifacts)  # As a drain would.
    engine.dispose()
    (folder / "asked.json").write_text(json.dumps(asked))


def processor_seconds(*daemons):
    times = [process.cpu_times() for daemon in daemons for process in daemon.processes()]
    return sum(sum(own[:4]) for own in times)


def measure(postgres, folder, singles):
    asked, server = json.loads((folder / "asked.json").read_text()), LookupServer(folder)
    remember(settings.jobs_file(folder), {"people": str(folder / "job.yaml")})
    headers = {"Authorization": f"Bearer {read_token(folder)}"}

    def ask(bodies):
        """The seconds that each took, and how many records had a match."""
        seconds, matched = [], 0
        with closing(HTTPConnection(urlsplit(server.url).netloc)) as client:
            for body in [json.dumps(body).encode() for body in bodies]:
                began = time.perf_counter()
                client.request("POST", "/jobs/people/match", body, headers)
                content = (response := client.getresponse()).read()
                seconds.append(time.perf_counter() - began)
                assert response.status == 200, content
                matched += content.count(b'{"entity_id":"') - content.count(b'"score":')
        return seconds, matched

    def timed(work):
        before, began = processor_seconds(server.daemon, postgres.daemon), time.perf_counter()
        result, seconds = work(), time.perf_counter() - began
        return result, seconds, processor_seconds(server.daemon, postgres.daemon) - before

    def many_clients():
        with ThreadPoolExecutor(CLIENTS) as pool:
            shares = pool.map(ask, (alone[n::CLIENTS] for n in range(CLIENTS)))
            return [each for seconds, _ in shares for each in seconds]

    alone = [{"record": record} for record in asked[:singles]]
    batches = [{"records": asked[at : at + BATCH]} for at in range(BATCH, ASKED, BATCH)]
    began, count = time.perf_counter(), ASKED - BATCH
    try:
        server.start({"ER_DATABASE_URL": postgres.url(folder.name)})
        server.wait()
        ask([{"record": asked[-1]}])
        starting = time.perf_counter() - began
        ask({"record": record} for record in asked[-20:])
        (seconds, _), _, single_work = timed(lambda: ask(alone))
        crowded, crowd_seconds, _ = timed(many_clients)
        (_, matched), batch_seconds, batch_work = timed(lambda: ask(batches))
        memory = sum(process.memory_info().rss for process in server.daemon.processes())
    finally:
        server.stop()
    return {
        "One record: median": f"{1000 * statistics.median(seconds):.1f} ms",
        "One record: 99th percentile": f"{1000 * statistics.quantiles(seconds, n=100)[-1]:.1f} ms",
        "One record: mean processor time": f"{1000 * single_work / singles:.1f} ms",
        f"{CLIENTS} such clients: records a second": f"{singles / crowd_seconds:,.0f}",
        f"{CLIENTS} such clients: median": f"{1000 * statistics.median(crowded):.0f} ms",
        f"Batches of {BATCH:,}: records a second": f"{count / batch_seconds:,.0f}",
        f"Batches of {BATCH:,}: records a processor second": f"{count / batch_work:,.0f}",
        "Records that had a match": f"{matched / count:.0%}",
        "From the start to the first answer": f"{starting:.1f} s",
        "The server's memory": f"{memory / 1e9:.2f} GB",
        "Load average": f"{psutil.getloadavg()[0]:.1f}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stored", type=int, nargs="*", default=[100_000, 1_000_000])
    parser.add_argument("--matcher", choices=["weighted", "cascade"], default="weighted")
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--stored-candidates", type=int, default=2)
    parser.add_argument(
        "--singles", type=int, default=500, choices=range(100, BATCH + 1), metavar="N"
    )
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    os.environ.pop("ER_LOOKUP_TOKEN", None)
    columns = []
    with ExitStack() as stack:
        root = (options.keep or Path(stack.enter_context(TemporaryDirectory()))).absolute()
        postgres = Postgres(root / "postgres")
        stack.callback(postgres.stop if options.keep else postgres.destroy)
        postgres.start()
        for stored in options.stored:
            if not ((folder := root / f"{options.matcher}_{stored}") / "asked.json").exists():
                store_people(postgres, folder, stored, options)
            columns.append(measure(postgres, folder, options.singles))
    print_table(
        (f"Stored records, {options.matcher}", *(f"{stored:,}" for stored in options.stored)),
        [(name, *(column[name] for column in columns)) for name in columns[0]],
    )


if __name__ == "__main__":
    main()
