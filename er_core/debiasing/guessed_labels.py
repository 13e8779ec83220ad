"""Labels guessed from a model's entities, for a group that has few labels of its own.

Two records that each match a third are a match, however unlike each other they are. Such pairs
are the ones that the model gets wrong, and blocking would not even have offered most of them.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from er_core.debiasing.completion import implied_pairs, listed, without
from er_core.records import PAIR, Tables

_SHARE_OF_MATCHES = 0.4
_MOST_NON_MATCHES_FOR_A_MATCH = 4
_LEAST_SHARE_NEW = 0.25


@dataclass(frozen=True)
class Neighbourhood:
    """Some of a group's records, with their candidates and two clusterings of the tables' rows."""

    seeds: NDArray[np.intp]
    """The records whose entities are guessed. The rest may have matches that were never scored."""
    candidates: pd.DataFrame
    likely: NDArray[np.intp]
    """Records in one of these clusters are taken to match."""
    possible: NDArray[np.intp]
    """Records in different ones, of both kinds, are taken not to."""


def guess_labels(
    tables: Tables,
    around: Neighbourhood,
    *,
    labelled: pd.DataFrame,
    held_out: pd.DataFrame,
    count: int,
    seed: int,
) -> pd.DataFrame:
    """Up to `count` pairs with a guessed `label`, none of them `labelled` or `held_out`.

    Pairs without a record of `held_out` go first, to keep the audit as strict as it can be.
    """
    taken = pd.concat([labelled[PAIR], held_out[PAIR]])
    audited = pd.concat([held_out[column] for column in PAIR])

    def draw(pairs: pd.DataFrame, count: int) -> pd.DataFrame:
        pairs = without(pairs, [taken]).sample(frac=1, random_state=seed)
        is_audited = pairs["left_key"].isin(audited) | pairs["right_key"].isin(audited)
        return pairs.take(np.argsort(is_audited.to_numpy(), kind="stable")[:count])

    matches = draw(_new_matches(tables, around, taken, seed), round(_SHARE_OF_MATCHES * count))
    # Non-matches alone would teach the model to refuse whatever looks like the group.
    room = min(count - len(matches), _MOST_NON_MATCHES_FOR_A_MATCH * len(matches))
    non_matches = draw(_non_matches(tables, around), room)
    return pd.concat([matches.assign(label=1), non_matches.assign(label=0)], ignore_index=True)


def _new_matches(
    tables: Tables, around: Neighbourhood, taken: pd.DataFrame, seed: int
) -> pd.DataFrame:
    """Pairs within the seeds' entities; none if labels have most of them already.

    The few that such labels leave over are likelier the model's mistakes than the labeller's.
    """
    is_member = np.isin(around.likely, around.likely[around.seeds])
    members = np.flatnonzero(is_member)
    entities = pd.Series(tables.keys[members]).groupby(around.likely[members]).agg(sorted)
    known = {pair for a, b in listed(taken) for pair in ((a, b), (b, a))}
    pairs = [
        pair
        for keys in sorted(entities)
        for pair in implied_pairs(keys, known, tables.sources, seed)
    ]
    a, b = tables.positions(taken)
    confirmed = (is_member[a] & (around.likely[a] == around.likely[b])).sum()
    worthwhile = len(pairs) >= _LEAST_SHARE_NEW * (len(pairs) + confirmed)
    return pd.DataFrame(pairs if worthwhile else [], columns=PAIR, dtype="str")


def _non_matches(tables: Tables, around: Neighbourhood) -> pd.DataFrame:
    ends = around.candidates[["left", "right"]]
    a, b = ends.to_numpy().T
    apart = (around.likely[a] != around.likely[b]) & (around.possible[a] != around.possible[b])
    return tables.as_keys(ends[apart & np.isin(ends, around.seeds).any(axis=1)])
