"""The fair top-k of a frame of scores."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from er_core.errors import UserError
from er_core.job import OTHERS
from er_core.limits import MAX_TOP_K
from er_core.resolving.ranking import Match, Queue, Ranking, Strategy, pair_group, rank

if TYPE_CHECKING:
    import pandas as pd

log = logging.getLogger(__name__)


def rank_scores(
    scores: pd.DataFrame,
    *,
    top_k: int,
    groups: Sequence[str] = (),
    threshold: float | None = None,
    ranking: Strategy = "fair",
    dedupe: bool = False,
) -> Ranking:
    """Rank a frame of `left_id, right_id, score`, and optionally `left_group, right_group`.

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
    matched = scores[scores["match"] == 1 if threshold is None else scores["score"] >= threshold]
    text = ["left_id", "right_id", "left_group", "right_group"]
    columns = matched.reindex(columns=text).astype("str").fillna("")

    listed = [name for name in dict.fromkeys(groups) if name != OTHERS]
    spelling = {name.casefold(): name for name in listed} | {name: name for name in listed}

    @cache
    def group_for(*pair: str) -> str:
        left, right = (spelling.get(name) or spelling.get(name.casefold(), name) for name in pair)
        return pair_group(left, right, listed)

    queues: defaultdict[str, list[Match]] = defaultdict(list)
    rows = zip(matched["score"].tolist(), *(columns[name].tolist() for name in text), strict=True)
    for score, left_id, right_id, left_group, right_group in rows:
        if not (left_id and right_id):
            raise UserError(f"the pair with the score {score} has an empty id")
        if not (dedupe and left_id == right_id):
            group = group_for(left_group, right_group)
            queues[group].append(Match(left_id, right_id, score, group))
    if absent := [name for name in listed if name not in queues]:
        log.warning("No match is in the group %s", " or ".join(map(repr, absent)))
    if not listed:
        scored = scores[scores["left_id"] != scores["right_id"]] if dedupe else scores
        named = scored.reindex(columns=text[2:]).drop_duplicates().astype("str").fillna("")
        for pair in named.itertuples(index=False):
            queues.setdefault(group_for(*pair), [])
    return rank(
        (Queue(group, sorted(matches, key=Match.priority)) for group, matches in queues.items()),
        top_k=top_k,
        listed=listed,
        ranking=ranking,
        dedupe=dedupe,
    )
