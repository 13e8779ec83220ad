"""What InvDA, MixDA and Rotom do for skewed-people's weak groups, with a small Ditto.

python benchmarks/neural_methods.py DATA [--labels 3000] [--examples 1000] [--set matcher.layers=6]

Round 0 is trained once for each seed. Each method then fine-tunes it for one round, with new
examples for the communities b and c. The figures choose a default, so they are on validation pairs.
"""

import argparse
import time
from collections import defaultdict

import pandas as pd
from loop_runs import Audit, job_of, mean, parser, with_subaucs
from markdown_tables import header, row

from er_core.debiasing.augmentation import augment_groups, changeable_fields
from er_core.debiasing.grouping import with_groups
from er_core.debiasing.invda import InvDA
from er_core.fairness import audit
from er_core.fairness.membership import in_groups
from er_core.job import SMALL_BACKBONE, Job
from er_core.matching import Model, train_model
from er_core.records import Dataset, Examples
from er_core.workflows.debias.self_training import SelfTraining
from er_core.workflows.inputs.loading import load_dataset

NAME = "skewed-people"
WEAK = ["b", "c"]
SMALL = [
    "matcher.kind=ditto",
    f"matcher.backbone={SMALL_BACKBONE}",
    "matcher.layers=2",
    "matcher.epochs=3",
]
METHODS = {
    "no new examples": [],
    "operators": ["debias.augment=operators"],
    "operators, MixDA": ["debias.augment=operators", "debias.mixda=true"],
    "operators, Rotom": ["debias.augment=operators", "debias.rotom=true"],
    "InvDA": ["debias.augment=invda"],
    "the default": ["debias.augment=[self_training, learned, operators]"],
}
_PAIRS_TO_TUNE_ON = 200


def new_examples(job: Job, data: Dataset, labels: pd.DataFrame, count: int) -> Examples:
    """As a round makes them, except that T5 is fine-tuned on the weak groups' records alone."""
    tables, paraphrase = data.tables, None
    if "invda" in job.debias.augment:
        own = pd.concat(tables.take(labels[in_groups(labels, WEAK)]))[list(tables.fields)]
        records, fields = own.drop_duplicates().to_dict("records"), changeable_fields(job, tables)
        paraphrase = InvDA(job.debias.invda_model, records, fields, seed=job.seed)
    changed = augment_groups(
        job, tables, labels, WEAK, count=count, seed=job.seed, paraphrase=paraphrase
    )
    if "self_training" not in job.debias.augment:
        return changed
    teaching = SelfTraining(job, tables, data.valid, data.test, data.train)
    return teaching.mixed_with(
        changed, Examples.of(tables, labels), WEAK, count=count, seed=job.seed
    )


def measured(job: Job, data: Dataset, model: Model, examples: int, began: float) -> Audit:
    seconds = time.process_time() - began
    scores = model.score_pairs(data.tables, data.valid)
    pairs = data.valid.assign(score=scores, match=scores >= model.threshold(context=False))
    figures = with_subaucs(audit(with_groups(job, data.tables, pairs), resamples=1))
    return figures | {"examples": examples, "seconds": seconds}


def one_seed(options: argparse.Namespace, data: Dataset, seed: int) -> dict[str, Audit]:
    def job_with(*settings: str) -> Job:
        return job_of(options, NAME, *SMALL, *options.set, f"seed={seed}", *settings)

    job, tables = job_with(), data.tables
    labels = with_groups(job, tables, data.train.sample(frac=1, random_state=seed))
    labels = labels.assign(weight=1.0, weak=in_groups(labels, WEAK))
    labels = labels.sort_values("weak", ascending=False, kind="stable")[: options.labels]
    labelled = Examples.of(tables, labels)
    tuning = Examples.of(tables, data.valid.sample(_PAIRS_TO_TUNE_ON, random_state=seed))
    began = time.process_time()
    first = train_model(job, tables, labelled, tuning)
    results = {"round 0": measured(job, data, first, 0, began)}
    for name, settings in METHODS.items():
        job, began = job_with(*settings), time.process_time()
        added = (
            new_examples(job, data, labels, options.examples)
            if settings
            else labelled.take(labelled.augmented)
        )
        model = train_model(job, tables, Examples.concat([labelled, added]), tuning, start=first)
        results[name] = measured(job, data, model, len(added), began)
    return results


def main() -> None:
    arguments = parser(__doc__, seeds=1)
    arguments.add_argument("--labels", type=int, default=3000, help="with all of b's and c's")
    arguments.add_argument("--examples", type=int, default=1000, help="at most, for a method")
    options = arguments.parse_args()
    data = load_dataset(job_of(options, NAME))
    results: defaultdict[str, list[Audit]] = defaultdict(list)
    for seed in range(options.seeds):
        for name, figures in one_seed(options, data, seed).items():
            results[name].append(figures)
    columns = ("New examples", "NormBias", "Worst group's subAUC", "F1", "CPU seconds")
    header("One round on validation pairs", "Method", *columns)
    for name, audits in results.items():
        examples, seconds = (round(pd.DataFrame(audits)[c].mean()) for c in ("examples", "seconds"))
        row(
            [name, examples, *(mean(audits, f) for f in ("norm_bias", "min_subauc", "f1")), seconds]
        )


if __name__ == "__main__":
    main()
