"""New training examples for the groups that a model serves worst."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from er_core.debiasing.learned import LearnedChanges
from er_core.debiasing.operators import Record, apply_operator, label_survives
from er_core.fairness.membership import in_groups
from er_core.job import Job
from er_core.records import Examples, Tables

Paraphrase = Callable[[Sequence[Record]], Sequence[Record | None]]
"""Rewrites each record, giving None where it fails: InvDA's generator."""

_MAX_COPIES = 4
"""Of one labelled pair. More would teach the matcher that pair and not its group."""


class Draft(NamedTuple):
    """The records of a labelled pair, or of an example made from it."""

    row: int
    label: int
    left: Record
    right: Record


def changeable_fields(job: Job, tables: Tables) -> list[str]:
    """The fields that augmentation may change: a record must stay in its group."""
    sensitive = job.sensitive.columns if job.sensitive else ()
    return [field for field in tables.fields if field not in sensitive]


def augment_groups(
    job: Job,
    tables: Tables,
    labels: pd.DataFrame,
    groups: list[str],
    *,
    count: int,
    seed: int,
    paraphrase: Paraphrase | None = None,
) -> Examples:
    """Up to `count` changed copies of `labels`, which has the group columns, for `groups`."""
    generator = random.Random(seed)
    fields = changeable_fields(job, tables)
    labelled = _drafts(tables, labels)
    inside = in_groups(labels, groups)
    own = [pair for pair in labelled if inside[pair.row]]
    others = [pair for pair in labelled if not inside[pair.row]]
    budget = max(1, count // max(len(set(job.debias.augment) - {"self_training"}), 1))

    drafts: list[Draft] = []
    if "operators" in job.debias.augment:
        sources = _draw(own, budget, generator)
        drafts += _operated(sources, job.debias.operators, fields, generator)
    if paraphrase is not None:
        drafts += _paraphrased(_draw(own, budget, generator), paraphrase, generator)
    if "learned" in job.debias.augment:
        # A small group cannot use up the other methods' shares, and this one draws on all pairs.
        unused = max(0, count - len(drafts))
        drafts += _learned(own, others, fields, unused, generator)
    return _examples(tables, labels, labelled, drafts)


def operated_copies(job: Job, tables: Tables, labels: pd.DataFrame) -> Examples:
    """A copy of each labelled pair, changed by an operator, for Ditto's MixDA to blend with."""
    labelled, fields = _drafts(tables, labels), changeable_fields(job, tables)
    drafts = _operated(labelled, job.debias.operators, fields, random.Random(job.seed))
    return _examples(tables, labels, labelled, drafts)


def _drafts(tables: Tables, labels: pd.DataFrame) -> list[Draft]:
    left, right = (side[list(tables.fields)].to_dict("records") for side in tables.take(labels))
    return list(map(Draft, range(len(labels)), labels["label"].tolist(), left, right))


def _examples(
    tables: Tables, labels: pd.DataFrame, labelled: list[Draft], drafts: Iterable[Draft]
) -> Examples:
    """Keep the drafts that are new and still bear out their label."""
    kept = {
        (draft.row, *draft.left.values(), *draft.right.values()): draft
        for draft in drafts
        if draft != labelled[draft.row]
        and label_survives(draft.label, draft.left, draft.right, tables.fields)
    }.values()
    pairs = labels[["left_key", "right_key", "label", "weight"]].iloc[[d.row for d in kept]]
    return Examples(
        pd.DataFrame([draft.left for draft in kept], columns=tables.fields, dtype="str"),
        pd.DataFrame([draft.right for draft in kept], columns=tables.fields, dtype="str"),
        pairs.assign(augmented=True).reset_index(drop=True),
    )


def _draw(pairs: list[Draft], count: int, generator: random.Random) -> list[Draft]:
    """Draw evenly: no pair comes twice before each has come once."""
    return (generator.sample(pairs, len(pairs)) * _MAX_COPIES)[:count]


def _learned(
    own: list[Draft], others: list[Draft], fields: list[str], count: int, generator: random.Random
) -> Iterator[Draft]:
    """Give other pairs, matches and non-matches alike, the differences that mark the group."""
    changes = LearnedChanges(
        matches=[(pair.left, pair.right) for pair in own if pair.label],
        other_matches=[(pair.left, pair.right) for pair in others if pair.label],
        records=[record for pair in own + others for record in (pair.left, pair.right)],
        fields=fields,
        generator=generator,
    )
    for pair in _draw(own + others, count, generator):
        sides = generator.choice((("left",), ("right",), ("left", "right")))
        yield pair._replace(
            left=changes.change(pair.left) if "left" in sides else pair.left,
            right=changes.change(pair.right) if "right" in sides else pair.right,
        )


def _operated(
    pairs: list[Draft], operators: Sequence[str], fields: list[str], generator: random.Random
) -> Iterator[Draft]:
    for pair in pairs:
        name = generator.choice(operators)
        if name == "swap":
            yield pair._replace(left=pair.right, right=pair.left)
        elif generator.random() < 0.5:
            yield pair._replace(left=apply_operator(name, pair.left, fields, generator))
        else:
            yield pair._replace(right=apply_operator(name, pair.right, fields, generator))


def _paraphrased(
    pairs: list[Draft], paraphrase: Paraphrase, generator: random.Random
) -> Iterator[Draft]:
    on_left = [generator.random() < 0.5 for _ in pairs]
    chosen = [pair.left if left else pair.right for pair, left in zip(pairs, on_left, strict=True)]
    for pair, left, record in zip(pairs, on_left, paraphrase(chosen), strict=True):
        if record is not None:
            yield pair._replace(left=record) if left else pair._replace(right=record)
