"""People's answers to the labelling queue, as labels."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.debiasing.completion import without
from er_core.records import PAIR, Dataset, pair_names

log = logging.getLogger(__name__)

ANSWER_COLUMNS = [*PAIR, "label", "split", "answered_by", "one_in"]
"""A pair that was drawn to measure the entities had a chance of one in `one_in`."""
_KEPT = [*PAIR, "label", "split", "one_in"]


def with_answers(dataset: Dataset, answers: pd.DataFrame) -> Dataset:
    """Add answers (`left_key, right_key, label, split`) to the labels; a later one wins.

    An answer about a pair that is labelled already corrects it where it is, so that no pair
    changes its split. Answers without a label, or about records that are gone, are left out.
    """
    tables = dataset.tables
    answers = pd.concat([dataset.answers, answers], ignore_index=True).reindex(columns=_KEPT)
    if answers.empty:
        return dataset
    keys = pair_names(answers)
    first = answers[["split", "one_in"]].astype({"one_in": "Int64"}).groupby(keys)
    answers = answers.assign(**first.transform("first"))[~keys.duplicated(keep="last")]
    answers = answers[answers["label"].notna()].astype({"label": "int64"})
    known = (tables.rows_at(answers["left_key"]) >= 0) & (tables.rows_at(answers["right_key"]) >= 0)
    if not known.all():
        log.info("Left out %d answers about records that no longer exist", (~known).sum())
    answers = answers[known]
    said = dict(zip(pair_names(answers), answers["label"], strict=True))
    splits = {"train": dataset.train, "valid": dataset.valid, "test": dataset.test}
    new = without(answers, splits.values())
    for name, labels in splits.items():
        corrected = pair_names(labels).map(said).fillna(labels["label"])
        added = new.loc[new["split"] == name, [*PAIR, "label"]]
        merged = pd.concat([labels.assign(label=corrected), added], ignore_index=True)
        splits[name] = merged.astype({"left_key": "str", "right_key": "str", "label": "int64"})
    for name in ("valid", "test"):
        answers.loc[pair_names(answers).isin(pair_names(splits[name])), "split"] = name
    answers = answers.astype(dict.fromkeys([*PAIR, "split"], "str")).reset_index(drop=True)
    return replace(dataset, **splits, answers=answers)


def drawn_weights(dataset: Dataset, pairs: pd.DataFrame) -> pd.Series:
    """How many pairs of the tables each one stands for; NaN unless it was drawn to measure."""
    if (answers := dataset.answers) is None:
        return pd.Series(np.nan, pairs.index)
    drawn = answers[answers["one_in"].notna() & (answers["split"] == "valid")]
    weights = pd.Series(_weights_of(drawn["one_in"].to_numpy(np.float64)), pair_names(drawn))
    return pair_names(pairs).map(weights).astype(np.float64)


def validation_weights(dataset: Dataset, pairs: pd.DataFrame) -> NDArray[np.float64]:
    """`drawn_weights`, with every other label counting as much as a drawn match does on average."""
    weights = drawn_weights(dataset, pairs)
    typical = weights[pairs["label"] == 1].mean()
    return np.asarray(weights.fillna(typical).fillna(weights.min()).fillna(1.0))


def _weights_of(one_in: NDArray[np.float64]) -> NDArray[np.float64]:
    """How many pairs each answer stands for: one over its chance of coming up in all the draws.

    No pair is asked twice, so on small tables there were more draws than answers. Their number is
    the one at which the weighted answers' chances add up to one, as those of all the pairs do.

    >>> _weights_of(np.array([1e6, 3e6])).round(-3).tolist()
    [500000.0, 1500000.0]
    """
    chance = 1 / one_in

    def weights(draws: float) -> NDArray[np.float64]:
        return np.asarray(-1 / np.expm1(-draws * chance))

    if not len(chance) or chance.sum() > 1 - 1e-6:
        return np.ones(len(chance))
    from scipy.optimize import brentq  # slow to import, and only drawn answers need it

    most = 1e7 * len(chance)
    return weights(brentq(lambda draws: chance @ weights(draws) - 1, len(chance) / 2, most))
