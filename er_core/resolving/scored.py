"""The fair top-k of a frame of scores."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from er_core.errors import UserError
from er_core.job import OTHERS
from er_core.keys import split_key
from er_core.limits import MAX_TOP_K
from er_core.resolving.ranking import Match, Queue, Ranking, Strategy, pair_group, rank

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger(__name__)


class RankedPair(NamedTuple):
    """A place in the ranking."""

    left_id: str
    right_id: str
    score: float
    group: str


class RankedPairOfSources(NamedTuple):
    """A place in the ranking of scores that name their records' sources."""

    left_source: str
    left_id: str
    right_source: str
    right_id: str
    score: float
    group: str


def rank_scores(
    scores: pd.DataFrame,
    *,
    top_k: int,
    groups: Sequence[str] = (),
    threshold: float | None = None,
    ranking: Strategy = "fair",
    dedupe: bool = False,
) -> Ranking[RankedPair | RankedPairOfSources]:
    """Rank a frame of `left_id, right_id, score`, and optionally `left_group, right_group`.

    The ids are of two tables, of one with `dedupe`, or of those in `left_source, right_source`.
    Without a `threshold`, its `match` column says which pairs take part. `groups` take turns in
    the order given, with `others` last. Without them, every group that has a scored pair counts in
    the Bias, whether or not it has a match.
    """
    if not 1 <= top_k <= MAX_TOP_K:
        raise UserError(f"top-k must be between 1 and the limit of {MAX_TOP_K:,}, not {top_k:,}")
    for column in ("left_id", "right_id", "score"):
        if column not in scores:
            raise UserError(f"the scores have no column {column!r}")
    if threshold is None and "match" not in scores:
        raise UserError("the scores have no column 'match'; give a threshold")
    from er_core.records.pairs import SOURCE_COLUMNS, sources_in, with_keys  # These need pandas.

    given = [name for name in ("left_id", "right_id", *SOURCE_COLUMNS) if name in scores]
    scores = scores.assign(**scores[given].astype("str").fillna(""))
    is_match = scores["match"] == 1 if threshold is None else scores["score"] >= threshold
    if (nameless := is_match & (scores[["left_id", "right_id"]] == "").any(axis=1)).any():
        raise UserError(
            f"the pair with the score {scores['score'][nameless].iloc[0]} has an empty id"
        )
    sources = sources_in(scores, dedupe=dedupe)
    scores = scores.assign(match=is_match)[(scores[["left_id", "right_id"]] != "").all(axis=1)]
    scores = with_keys(scores, sources, "the scores")
    scores = scores[scores["left_key"] != scores["right_key"]]
    text = ["left_key", "right_key", "left_group", "right_group"]
    matched = scores[scores["match"]]
    columns = matched.reindex(columns=text).astype("str").fillna("")
    listed = [name for name in dict.fromkeys(groups) if name != OTHERS]
    spelling = {name.casefold(): name for name in listed} | {name: name for name in listed}

    @cache
    def group_for(*pair: str) -> str:
        left, right = (spelling.get(name) or spelling.get(name.casefold(), name) for name in pair)
        return pair_group(left, right, listed)

    queues: defaultdict[str, list[Match]] = defaultdict(list)
    rows = zip(matched["score"].tolist(), *(columns[name].tolist() for name in text), strict=True)
    for score, left, right, left_group, right_group in rows:
        group = group_for(left_group, right_group)
        queues[group].append(Match(left, right, score, group))
    if absent := [name for name in listed if name not in queues]:
        log.warning("No match is in the group %s", " or ".join(map(repr, absent)))
    if not listed:
        named = scores.reindex(columns=text[2:]).drop_duplicates().astype("str").fillna("")
        for pair in named.itertuples(index=False):
            queues.setdefault(group_for(*pair), [])
    ranked = rank(
        (Queue(group, sorted(matches, key=Match.priority)) for group, matches in queues.items()),
        top_k=top_k,
        listed=listed,
        ranking=ranking,
    )
    shown: list[RankedPair | RankedPairOfSources] = [
        RankedPairOfSources(*split_key(left), *split_key(right), score, group)
        if set(SOURCE_COLUMNS) <= set(given)
        else RankedPair(split_key(left)[1], split_key(right)[1], score, group)
        for left, right, score, group in ranked.matches
    ]
    return Ranking(shown, ranked.counts, ranked.short_groups)
