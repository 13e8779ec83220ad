"""Processor time of blocking, on folders from generated_tables.py.

    python benchmarks/blocking_speed.py FOLDER... [--searched RECORDS]

The index is built into a folder and searched with trimming, as by `er resolve`. Of a larger table
than --searched, one part is searched. "Around 1%" is the whole of `candidate_rows` for one record
in a hundred.
"""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from markdown_tables import header, row

from er_core.blocking.candidates import candidate_rows
from er_core.blocking.table_index import TableIndex
from er_core.job import load_job
from er_core.workflows.inputs.loading import load_tables


def timed(work, *arguments, **options):
    began = time.process_time()
    return work(*arguments, **options), time.process_time() - began


def measure(folder, searched, work):
    files = sorted(path for path in folder.resolve().glob("*.csv") if path.name != "entities.csv")
    sources = ", ".join(f"{path.stem}: {path}" for path in files)
    (work / "job.yaml").write_text(f"name: timing\nid: id\nsources: {{{sources}}}\n")
    tables = load_tables(job := load_job(work / "job.yaml"))
    candidate_rows(
        tables.with_records(tables.records[:: len(tables) // 100]), 1
    )  # Loads the loops.
    index, building = timed(TableIndex.build, tables, work / "index")
    parts = -(-len(tables) // searched)
    searching = timed(index.search, job.candidates, 0, parts, trimmed=True)[1]
    del index
    around = timed(candidate_rows, tables, job.candidates, around=tables.keys[::100])[1]
    size = sum(path.stat().st_size for path in (work / "index").iterdir())
    times = (f"{1e6 * each / len(tables):.1f} µs" for each in (building, searching * parts, around))
    row([folder.name, *times, f"{size / len(tables):.0f} bytes"])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--searched", type=int, default=200_000)
    options = parser.parse_args()
    header("For each record of the tables", "Tables", "Build", "Search", "Around 1%", "Index")
    for folder in options.folders:
        with TemporaryDirectory() as work:
            measure(folder, options.searched, Path(work))


if __name__ == "__main__":
    main()
