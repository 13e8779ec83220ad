"""TREATS's evaluation: test pairs streamed in increments, ranked fairly and by score.

    python benchmarks/treats.py DATA [--models MODELS] [--increments] [--set KEY=VALUE]

DATA has a folder with a job.yaml for each dataset. MODELS/<dataset>/ is a model as `er train --out`
writes it; one that is missing is trained. --increments also prints a row for every increment.
An increment's time runs from its first message being sent to its ranking being read with SQL.
"""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

from markdown_tables import print_table
from stream_rig import services

from er_core.job import OTHERS, load_job
from er_core.records import read_pairs
from er_core.records.pairs import with_ids
from er_core.store import query
from er_core.workflows.inputs.loading import load_tables
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.sending import send_pairs

# Precision and Bias with Ditto, as the paper reports them.
PUBLISHED = {
    "amazon-google": (0.95, 0),
    "walmart-amazon": (0.85, 0),
    "dblp-acm": (1, 0),
    "dblp-scholar": (1, 0.25),
    "itunes-amazon": (1, 0),
}
INCREMENT, TOP_K, CUTS = 200, 20, (5, 10, 15, 20)


def lowest_bias(matches, groups, length):
    """A bound that no ranking of this length can beat, even if it may use a record twice."""
    counts = dict.fromkeys(groups, 0)
    for _ in range(length):
        counts[min((g for g in groups if counts[g] < matches.get(g, 0)), key=counts.get)] += 1
    return (max(counts.values()) - min(counts.values())) / length if length else None


def increments(rig, job, tables, pairs, cache):
    """Stream the pairs, and give the figures after each increment."""
    labelled = with_ids(pairs, job.pairing)[["left_id", "right_id", "label"]]
    true = {(a, b) for a, b, label in labelled.to_numpy() if label}

    def read(sql):
        return query(rig.engine, sql, {"job": job.name})

    rig.broker.create(job.topic)
    for at in range(0, len(pairs), INCREMENT):
        started = time.perf_counter()
        send_pairs(rig.broker, job, tables, pairs[at : at + INCREMENT])
        drain(rig.engine, rig.broker, job, idle_seconds=0, cache=cache)
        top = read("SELECT left_id, right_id FROM er.top_matches WHERE job = :job ORDER BY rank")
        seconds = time.perf_counter() - started
        right = [pair in true for pair in top.itertuples(index=False, name=None)]
        batch = read("SELECT * FROM er.batches WHERE job = :job ORDER BY batch_id DESC").iloc[0]
        matches = read("SELECT group_name, count(*) FROM er.matches WHERE job = :job GROUP BY 1")
        groups = [*job.sensitive.listed, OTHERS]
        floor = lowest_bias(dict(matches.to_numpy()), groups, len(top))
        figures = [statistics.mean(right[:cut]) if right else None for cut in CUTS]
        shown = ["–" if x is None else f"{x:.2f}" for x in (*figures, batch["bias"], floor)]
        yield [len(top), *shown, ", ".join(batch["short_groups"]) or "–"], seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--models", type=Path)
    parser.add_argument("--datasets", nargs="+", choices=PUBLISHED, default=PUBLISHED)
    parser.add_argument("--increments", action="store_true")
    parser.add_argument("--set", action="append", default=[])
    options = parser.parse_args()
    stream = {"top_k": TOP_K, "batch_size": INCREMENT, "max_wait_seconds": 0.1}
    settings = [*options.set, *(f"stream.{key}={value}" for key, value in stream.items())]
    final, each = [], []
    with services() as rig:
        for name in options.datasets:
            path = options.data / name / "job.yaml"
            model = ((options.models or rig.folder) / name).absolute()
            if not model.exists():
                command = [sys.executable, "-m", "er_core", "train", path, "--out", model]
                command += [f"--set={setting}" for setting in options.set]
                subprocess.run(command, stdout=sys.stderr, check=True)
            job = load_job(path, settings)
            tables = load_tables(job)
            pairs = read_pairs(job.labels.test, tables)
            cache = ModelCache(rig.engine, job)
            cache.model(str(model))
            for ranking in ("fair", "score"):
                own = [f"name={name}-{ranking}", f"stream.ranking={ranking}"]
                job = load_job(path, [*settings, *own])
                rig.serve(job, model)
                steps = list(increments(rig, job, tables, pairs, cache))
                each += [
                    (name, ranking, n, *row, f"{s:.2f}") for n, (row, s) in enumerate(steps, 1)
                ]
                times = [seconds for _, seconds in steps]
                timing = f"{statistics.median(times):.2f} ({max(times):.2f})"
                paper = "{:.2f}, {:.2f}".format(*PUBLISHED[name]) if ranking == "fair" else ""
                final.append((name, ranking, *steps[-1][0], timing, paper))
    figures = ("Ranked", *(f"P@{cut}" for cut in CUTS), "Bias", "Lowest possible", "Short groups")
    if options.increments:
        print_table(("Dataset", "Ranking", "Increment", *figures, "Seconds"), each)
    timing = "Seconds an increment: median (worst)"
    print_table(("Dataset", "Ranking", *figures, timing, "TREATS: precision, Bias"), final)


if __name__ == "__main__":
    main()
