"""How long the Review page takes to learn from a batch of answers and choose the next pairs.

    python benchmarks/review_learning.py FOLDER...

A folder is as for whole_tables.py, and its truth gives 100 answers. Times are processor time.
"""

import argparse
import logging
import statistics
import time
from pathlib import Path

from markdown_tables import header, row
from stream_rig import services
from whole_tables import er, read_folder

from er_core.job import load_job
from er_core.store import jobs, review, review_fills
from er_core.store.answers import Answer, Author
from er_core.workflows.steward.answering import record_answer
from er_core.workflows.steward.learning import learn_if_due
from er_core.workflows.steward.review import fill_queue

ANSWERS = 100


def seconds(function, *arguments, **options):
    began = time.process_time()
    function(*arguments, **options)
    return time.process_time() - began


def measure(rig, folder):
    files, truth = read_folder(folder)
    if len(files) == 1:
        truth = truth.rename(lambda key: "left:" + key.partition(":")[2])
    er("init", *files, "--out", path := rig.folder / folder.name / "job.yaml")
    engine, job, artifacts = rig.engine, load_job(path, [f"name={folder.name}"]), path.parent / "a"
    filling = seconds(fill_queue, engine, job, artifact_url=str(artifacts))
    size = sum(file.stat().st_size for file in artifacts.rglob("*"))
    opening, batches = seconds(learn_if_due, engine, job.name), []
    for number in range(1, ANSWERS + 1):
        with engine.begin() as connection:
            job_id = jobs.find_job(connection, job.name)
            pair = review.next_question(connection, job_id, review.Screen("a", ""), hold=True)
        label = int(truth[pair.left_key] == truth[pair.right_key])
        record_answer(engine, job, Answer(*pair[:2], label, pair.split), Author.named("truth"))
        if number % 10 == 0:
            batches.append(seconds(learn_if_due, engine, job.name))
            with engine.connect() as connection:
                fill = review_fills.last(connection, job_id)
            assert (fill.new_answers, fill.problem) == (0, None)
            if fill.outdated:  # The page would start the DAG.
                fill_queue(engine, job, artifact_url=str(artifacts))
                learn_if_due(engine, job.name)
    figures = (filling, opening, statistics.median(batches), max(batches))
    row([folder.name, f"{len(truth):,}", f"{size / 1e6:.0f}", *(f"{s:.1f}" for s in figures)])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    folders = parser.parse_args().folders
    logging.disable(logging.WARNING)
    times = ("The DAG's fill, s", "Opening, s", "A batch, median s", "Slowest, s")
    header("", "Set", "Records", "Study, MB", *times)
    with services(with_kafka=False) as rig:
        for folder in folders:
            (rig.folder / folder.name).mkdir()
            measure(rig, folder)


if __name__ == "__main__":
    main()
