"""What the loop and the labelling queue do for the worst served group of skewed-people.

python benchmarks/debiasing.py DATA [--only loop entities blocking methods queue] [--seeds 5]
"""

import argparse
import time
from dataclasses import replace
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from loop_runs import Audit, held_out, job_of, mean, parser, report_of
from markdown_tables import header, row
from numpy.typing import NDArray

from er_core.blocking.candidates import candidate_rows
from er_core.debiasing.answers import with_answers
from er_core.debiasing.completion import without
from er_core.job import Job
from er_core.matching import load_model
from er_core.records import PAIR, Dataset, read_pairs, read_table
from er_core.resolving.clustering import cluster_rows
from er_core.resolving.components import connected
from er_core.workflows.artifacts import local_folder
from er_core.workflows.debias.runs import round_model_url
from er_core.workflows.debias.steps import model_url, read_report, run_loop
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.resolve.candidates import score_candidates
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.steward.queue import labelling_queue

NAME = "skewed-people"
FIGURES = ("norm_bias", "min_subauc", "f1")
COLUMNS = ("NormBias", "Worst group's subAUC", "F1")
ANSWERS = 300


def figures(audits: list[Audit]) -> list[str]:
    return [mean(audits, name) for name in FIGURES]


def loop(options: argparse.Namespace, data: Dataset) -> None:
    header("Round 0 → the best round, on test pairs", "Seed", "Rounds", "Best", *COLUMNS)
    pairs = []
    for seed in range(options.seeds):
        report = report_of(job_of(options, NAME, f"seed={seed}"), data)
        pairs.append((held_out(report, 0), held_out(report)))
        changes = map(" → ".join, zip(*(figures([audit]) for audit in pairs[-1]), strict=True))
        row([seed, len(report.rounds) - 1, report.best_round, *changes])
    before, after = (figures(list(audits)) for audits in zip(*pairs, strict=True))
    row(["mean", "", "", *map(" → ".join, zip(before, after, strict=True))])


def truth_of(options: argparse.Namespace, data: Dataset) -> NDArray[np.intp]:
    """Each record's person. The records are those of historical-people, under the same ids."""
    files = (options.data / "historical-people" / f"{s}.csv" for s in ("train", "valid", "test"))
    truth = pd.concat(map(read_table, files)).set_index("id")["entity"]
    return pd.factorize(truth[data.tables.ids])[0]


def pairs_within(*numbers: NDArray[np.intp]) -> pd.Series:
    """For each record, how many others have the same numbers."""
    return pd.Series(numbers[0]).groupby(list(numbers)).transform("size") - 1


def entities(options: argparse.Namespace, data: Dataset) -> None:
    """The whole table is resolved, and judged on the people that the test pairs name."""
    truth, community = truth_of(options, data), data.tables.records["community"].to_numpy()
    tested = np.isin(truth, truth[np.concatenate(data.tables.positions(data.test))])

    def by_group(job: Job, url: str) -> pd.DataFrame:
        bound = BoundModel.to_tables(load_model(url), job, data.tables)
        scored = score_candidates(bound)
        found = cluster_rows(
            bound.tuned_job, bound.tables, scored, threshold=bound.threshold, answers=None
        )
        counts = pd.concat(map(pairs_within, (found, truth)), axis=1, keys=["precision", "recall"])
        right = pairs_within(found, truth)[tested].groupby(community[tested]).sum()
        return counts[tested].groupby(community[tested]).sum().rdiv(right, axis=0)

    ends: list[list[pd.DataFrame]] = []
    for seed in range(options.seeds):
        job = job_of(options, NAME, f"seed={seed}")
        with TemporaryDirectory() as folder:
            run = run_loop(job, folder, dataset=data)
            ends.append([by_group(job, url) for url in (round_model_url(run, 0), model_url(run))])
    header("Entities of the test people, round 0 → the best", "Community", "Precision", "Recall")
    before, after = (
        100 * pd.concat(end).groupby(level=0).mean() for end in zip(*ends, strict=True)
    )
    for name in before.index:
        row([name, *(f"{before.at[name, c]:.1f} → {after.at[name, c]:.1f}" for c in before)])
    row(["gap", *(f"{np.ptp(before[c]):.1f} → {np.ptp(after[c]):.1f}" for c in before)])


def blocking(options: argparse.Namespace, data: Dataset) -> None:
    truth, community = truth_of(options, data), data.tables.records["community"].to_numpy()
    pairs, matches = candidate_rows(data.tables, 80), pairs_within(truth).groupby(community).sum()
    header("True pairs that true candidates connect", "Candidates", "Pairs", *matches.index)
    for k in (20, 40, 60, 80):
        left, right = pairs.loc[pairs["rank"] <= k, ["left", "right"]].to_numpy().T
        true = truth[left] == truth[right]
        joined = pairs_within(connected(left[true], right[true], len(truth)))
        shares = joined.groupby(community).sum() / matches
        row([k, f"{len(left):,}", *(f"{share:.1%}" for share in shares)])


def methods(options: argparse.Namespace, data: Dataset) -> None:
    title = "One round for the two worst groups, on validation pairs"
    header(title, "`debias.augment`", *COLUMNS, "CPU seconds, both rounds")
    for number, method in enumerate(options.methods):
        settings = ("debias.beta=0", "debias.max_rounds=1", "debias.groups_per_round=2")
        began = time.process_time()
        reports = [
            report_of(
                job_of(options, NAME, f"seed={s}", f"debias.augment=[{method}]", *settings), data
            )
            for s in range(options.seeds)
        ]
        seconds = (time.process_time() - began) / options.seeds
        if number == 0:
            row(["round 0", *figures([held_out(r, 0, "valid") for r in reports]), ""])
        row([method, *figures([held_out(r, 1, "valid") for r in reports]), f"{seconds:.0f}"])


def queue(options: argparse.Namespace, data: Dataset) -> None:
    """The balanced labels stand in for a person: they are the pool, and give the answers."""
    truth = read_pairs(options.data / NAME / "train_balanced.csv", data.tables)[[*PAIR, "label"]]
    pool = without(truth, [data.train, data.valid, data.test])
    results: dict[str, list[Audit]] = {}
    for seed in range(options.seeds):
        job = job_of(options, NAME, f"seed={seed}", "debias.max_rounds=0")
        with TemporaryDirectory() as folder:
            run = run_loop(job, folder, dataset=data)
            report = read_report(run)
            with local_folder(model_url(run)) as saved:
                model = load_model(saved)
                queued = labelling_queue(
                    job, data, model, report, pool[:0], count=ANSWERS, pool=pool
                )
        answers: dict[str, pd.DataFrame] = {
            f"{ANSWERS} random": pool.sample(ANSWERS, random_state=seed).assign(split="train"),
            f"{ANSWERS} queued": queued.merge(pool, on=PAIR),
        }
        results.setdefault("none", []).append(held_out(report))
        for name, given in answers.items():
            results.setdefault(name, []).append(held_out(report_of(job, with_answers(data, given))))
    balanced = replace(data, train=without(truth, [data.valid, data.test]))
    results["(trained on the balanced labels; one seed)"] = [held_out(report_of(job, balanced))]
    header("New labels and no augmentation, on test pairs", "Labels added", *COLUMNS)
    for name, audits in results.items():
        row([name, *figures(audits)])
    paired = zip(results[f"{ANSWERS} queued"], results[f"{ANSWERS} random"], strict=True)
    wins = sum(ours["norm_bias"] < theirs["norm_bias"] for ours, theirs in paired)
    print(f"\nQueued labels gave the lower NormBias with {wins} of {options.seeds} seeds.")


def main() -> None:
    experiments = {one.__name__: one for one in (loop, entities, blocking, methods, queue)}
    arguments = parser(__doc__, seeds=5)
    arguments.add_argument("--only", nargs="+", choices=experiments, default=list(experiments))
    arguments.add_argument(
        "--methods",
        nargs="+",
        default=["operators", "learned", "self_training", "self_training, learned, operators"],
    )
    options = arguments.parse_args()
    data = load_dataset(job_of(options, NAME))
    for name in options.only:
        experiments[name](options, data)


if __name__ == "__main__":
    main()
