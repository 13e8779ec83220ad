"""What InvDA, MixDA and Rotom do for skewed-people's weak groups, with the cascade's transformer.

python benchmarks/neural_methods.py DATA [--seeds 1]

Round 0 is trained once for each seed. Each method then fine-tunes it for one round, with new
examples for the communities b and c. The figures choose a default, so they are on validation pairs.
"""

import argparse
import time

import pandas as pd
from loop_runs import Audit, job_of, mean, parser, with_subaucs
from markdown_tables import header, row

from er_core.debiasing.augmentation import augment_groups, changeable_fields
from er_core.debiasing.grouping import with_groups
from er_core.debiasing.invda import InvDA
from er_core.fairness import audit
from er_core.fairness.membership import in_groups
from er_core.job import Job
from er_core.matching import Model, train_model
from er_core.matching.cascade.features.profiles import Pairs
from er_core.matching.interface import Floats
from er_core.matching.thresholds import best_f1_threshold, probability
from er_core.records import Dataset, Examples
from er_core.workflows.debias.self_training import SelfTraining
from er_core.workflows.inputs.loading import load_dataset

NAME = "skewed-people"
WEAK = ["b", "c"]
FIGURES = ("norm_bias", "min_subauc", "f1")
METHODS = {
    "the default": [],
    "the default, MixDA": ["debias.mixda=true"],
    "the default, Rotom": ["debias.rotom=true"],
    "operators": ["debias.augment=operators"],
    "InvDA": ["debias.augment=invda"],
}


def new_examples(job: Job, data: Dataset, labels: pd.DataFrame) -> Examples:
    """As a round makes them, except that T5 is fine-tuned on the weak groups' records alone."""
    tables, count, paraphrase = data.tables, job.debias.examples_per_round, None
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
    """The cascade's figures, with those of its transformer reading every pair under `alone_`."""
    seconds, pairs = time.process_time() - began, with_groups(job, data.tables, data.valid)
    cascade, labels = model.matcher, pairs["label"].to_numpy()
    profiles = Pairs.of_examples(Examples.of(data.tables, data.valid), cascade.lexicon)

    def figures(scores: Floats) -> Audit:
        matches = scores >= best_f1_threshold(scores, labels)
        return with_subaucs(audit(pairs.assign(score=scores, match=matches), resamples=1))

    alone = figures(probability(cascade.transformer.logits(profiles)))
    costs = {"examples": examples, "seconds": seconds}
    return (
        figures(model.validation["pair_only"]) | {f"alone_{n}": alone[n] for n in FIGURES} | costs
    )


def one_seed(options: argparse.Namespace, data: Dataset, seed: int) -> dict[str, Audit]:
    def job_with(*settings: str) -> Job:
        return job_of(options, NAME, "matcher.transformer=always", f"seed={seed}", *settings)

    job, tables, began = job_with(), data.tables, time.process_time()
    labels = with_groups(job, tables, data.train.assign(weight=1.0))
    labelled, valid = Examples.of(tables, labels), Examples.of(tables, data.valid)
    first = train_model(job, tables, labelled, valid)
    results = {"round 0": measured(job, data, first, 0, began)}
    made: dict[tuple[str, ...], Examples] = {}
    for name, settings in METHODS.items():
        job = job_with(*settings)
        if job.debias.augment not in made:
            made[job.debias.augment] = new_examples(job, data, labels)
        added, began = made[job.debias.augment], time.process_time()
        model = train_model(job, tables, Examples.concat([labelled, added]), valid, start=first)
        results[name] = measured(job, data, model, len(added), began)
    return results


def main() -> None:
    options = parser(__doc__, seeds=1).parse_args()
    data = load_dataset(job_of(options, NAME))
    seeds = [one_seed(options, data, seed) for seed in range(options.seeds)]
    columns = ("New examples", "The cascade", "Its transformer alone", "CPU seconds to train")
    header("NormBias / worst group's subAUC / F1, on validation pairs", "Method", *columns)
    for name in seeds[0]:
        audits = [results[name] for results in seeds]
        examples, seconds = (round(pd.DataFrame(audits)[c].mean()) for c in ("examples", "seconds"))
        figures = (" / ".join(mean(audits, part + n) for n in FIGURES) for part in ("", "alone_"))
        row([name, examples, *figures, seconds])


if __name__ == "__main__":
    main()
