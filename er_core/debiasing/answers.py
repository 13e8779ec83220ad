"""People's answers to the labelling queue, as labels."""

import logging
from dataclasses import replace

import pandas as pd

from er_core.debiasing.completion import without
from er_core.records import PAIR, Dataset, pair_names

log = logging.getLogger(__name__)

ANSWER_COLUMNS = [*PAIR, "label", "split", "answered_by", "one_in"]
"""A pair that was drawn to measure the entities had a chance of one in `one_in`."""


def with_answers(dataset: Dataset, answers: pd.DataFrame) -> Dataset:
    """Add answers (`left_key, right_key, label, split`) to the labels; a later one wins.

    An answer about a pair that is labelled already corrects it where it is, so that no pair
    changes its split. Answers without a label, or about records that are gone, are left out.
    """
    tables = dataset.tables
    answers = answers.reset_index(drop=True)
    keys = pair_names(answers)
    first_split = answers["split"].groupby(keys).transform("first")
    answers = answers.assign(split=first_split)[~keys.duplicated(keep="last")]
    answers = answers[answers["label"].notna()].astype({"label": "int64"})
    known = answers["left_key"].isin(tables.keys) & answers["right_key"].isin(tables.keys)
    if not known.all():
        log.info("Left out %d answers about records that no longer exist", (~known).sum())
    answers = answers[known]
    if answers.empty:
        return dataset
    said = dict(zip(pair_names(answers), answers["label"], strict=True))
    splits = {"train": dataset.train, "valid": dataset.valid, "test": dataset.test}
    new = without(answers, splits.values())
    for name, labels in splits.items():
        corrected = pair_names(labels).map(said).fillna(labels["label"])
        added = new.loc[new["split"] == name, [*PAIR, "label"]]
        merged = pd.concat([labels.assign(label=corrected), added], ignore_index=True)
        splits[name] = merged.astype({"left_key": "str", "right_key": "str", "label": "int64"})
    return replace(dataset, **splits)
