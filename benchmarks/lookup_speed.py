"""How fast `er serve` answers, as a client on the same machine sees it.

    python benchmarks/lookup_speed.py [STORED...] [--matcher cascade] [--tables DIR] [--keep DIR]

It resolves generated people into Postgres, and looks up other records: most are a stored person's
second record. With --keep, a later run or stream_records.py uses the same database.
"""

import argparse
import json
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
from markdown_tables import print_table
from stored_people import add_options, store_of
from stream_rig import services

from er_core import settings
from er_core.local.lookup import LookupServer
from er_core.local.state import remember
from er_core.server.tokens import read_token

ASKED, BATCH, CLIENTS = 6000, 1000, 16


def processor_seconds(*daemons):
    times = [process.cpu_times() for daemon in daemons for process in daemon.processes()]
    return sum(sum(own[:4]) for own in times)


def measure(postgres, store, singles):
    asked, folder = store.unstored[-ASKED:].drop(columns="id").to_dict("records"), store.folder
    server = LookupServer(folder)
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
    add_options(parser)
    parser.add_argument(
        "--singles", type=int, default=500, choices=range(100, BATCH + 1), metavar="N"
    )
    options = parser.parse_args()
    os.environ.pop("ER_LOOKUP_TOKEN", None)
    with services(with_kafka=False, keep=options.keep) as rig:
        stores = (store_of(rig, stored, options) for stored in options.stored)
        columns = [measure(rig.postgres, store, options.singles) for store in stores]
    print_table(
        (f"Stored records, {options.matcher}", *(f"{stored:,}" for stored in options.stored)),
        [(name, *(column[name] for column in columns)) for name in columns[0]],
    )


if __name__ == "__main__":
    main()
