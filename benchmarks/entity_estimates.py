"""How often a report's intervals about entities hold the truth, and how wide they are.

    python benchmarks/entity_estimates.py FOLDER... [--seeds 20] [--answers 300] [--groups]

A folder is as for whole_tables.py. The truth answers the first 100 questions in batches of 20, and
the model that they teach scores the tables once. Each seed then draws the remaining questions
anew. Its estimates are set against the entities that `er resolve` gives with all of its answers.
`--groups` deals the true entities at random into groups of 60, 25 and 15 in a hundred.
"""

import argparse
import logging
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from markdown_tables import header, row
from whole_tables import BATCH, er, read_folder

from er_core.debiasing.answers import validation_weights, with_answers
from er_core.debiasing.grouping import with_groups
from er_core.debiasing.queue import FIRST_TO_LEARN
from er_core.fairness import audit
from er_core.job import Sensitive, load_job
from er_core.records import PAIR, stable_draw
from er_core.resolving.clustering import cluster_rows
from er_core.workflows.debias.entity_estimates import Resolved
from er_core.workflows.debias.without_labels import train_without_labels
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.resolve.candidates import score_candidates
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.steward.queue import Labelling

RATES = ("precision", "recall", "f1")
GROUP_SHARES = (0.6, 0.25, 0.15)


def true_rates(found, truth):
    both = pd.DataFrame({"found": found, "true": truth})
    right, claimed, true = ((n * (n - 1)).sum() for n in map(both.value_counts, (None, *both)))
    return right / claimed, right / true, 2 * right / (claimed + true)


class Rehearsal:
    """A set after its first answers."""

    def __init__(self, folder, groups):
        files, truth = read_folder(folder)
        with TemporaryDirectory() as work:
            er("init", *files, "--out", path := Path(work, "job.yaml"))
            self.job = job = load_job(path)
            self.dataset, self.answers = load_dataset(job), all_answers(job)
        tables = self.dataset.tables
        keys = tables.keys if len(files) > 1 else f"{files[0].stem}:" + tables.ids
        self.truth = truth[keys].set_axis(tables.keys)
        if groups:
            group = np.digitize(stable_draw(self.truth), np.cumsum(GROUP_SHARES)).astype(str)
            tables = tables.with_records(tables.records.assign(dealt=group))
            self.dataset = replace(self.dataset, tables=tables)
            self.job = job = job.model_copy(update={"sensitive": Sensitive(column="dealt")})
        self.labelling = Labelling(job, self.dataset, None, self.answers)
        while len(self.answers) < FIRST_TO_LEARN:
            self.answers = self.with_more(self.answers, BATCH)
        model = train_without_labels(job, tables, self.answers.astype({"label": int}))
        self.bound = BoundModel.to_tables(model, job, tables)
        self.scored = score_candidates(self.bound)

    def with_more(self, answers, count):
        batch = self.labelling.next_batch(answers, count)
        left, right = (self.truth[batch[column]].to_numpy() for column in PAIR)
        return pd.concat([answers, batch.assign(label=(left == right) * 1)], ignore_index=True)

    def trial(self, seed, count):
        """The report's figures, the true ones, and the verdict."""
        self.labelling._job = self.job.model_copy(update={"seed": seed})
        answers = self.with_more(self.answers, count - len(self.answers))
        dataset = with_answers(self.dataset, answers)
        resolved = Resolved(self.bound, dataset, scored_before=self.scored)
        tables, threshold = self.bound.tables, self.bound.threshold
        found = cluster_rows(self.job, tables, self.scored, threshold=threshold, answers=answers)
        figures = resolved.figures()
        return figures, true_rates(found, self.truth.to_numpy()), self.verdict(resolved, figures)

    def verdict(self, resolved, figures):
        """The verdict, and whether every group is judged."""
        if self.job.sensitive is None:
            return None
        pairs = with_groups(self.job, self.bound.tables, resolved.dataset.valid)
        scores = self.bound.score(pairs)
        pairs = pairs.assign(score=scores, match=scores >= self.bound.threshold)
        result = audit(pairs, weights=validation_weights(resolved.dataset, pairs))
        judged = all(group.judged for group in result.groups.values())
        return "not_met" if figures.rate_gaps else result.verdict, judged


def cells(trials):
    for number, rate in enumerate(RATES):
        truth = np.array([true[number] for _, true, _ in trials])
        value = np.array([figures[rate] for figures, *_ in trials])
        low, high = np.array([figures[f"{rate}_ci"] for figures, *_ in trials]).T
        yield f"{100 * truth.mean():.1f}"
        yield f"{100 * value.mean():.1f} ± {50 * (high - low).mean():.1f}"
        yield f"{((low <= truth) & (truth <= high)).sum()} of {len(trials)}"
    if verdicts := [verdict for *_, verdict in trials if verdict]:
        yield str(sum(judged for _, judged in verdicts))
        yield str(sum(verdict == "met" for verdict, _ in verdicts))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--answers", type=int, default=300, help="In all; at most 300.")
    parser.add_argument("--groups", action="store_true")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    titles = [title for rate in RATES for title in (f"True {rate}", "Estimate", "Held")]
    header("", "Set", *titles, *["All groups judged", "Met"] * options.groups)
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    for folder in options.folders:
        rehearsal = Rehearsal(folder, options.groups)
        row([folder.name, *cells([rehearsal.trial(seed, options.answers) for seed in seeds])])


if __name__ == "__main__":
    main()
