"""Other settings for blocking and clustering, for a group whose matches are lost there.

They hold for all records: the group of a record is never needed to resolve it.
"""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd

from er_core.blocking.candidates import candidate_rows
from er_core.debiasing.grouping import rows_in_groups
from er_core.fairness.entities import clear_fall
from er_core.fairness.figures import EntityFigures
from er_core.fairness.membership import POOL, in_groups
from er_core.records import PAIR, pair_names
from er_core.resolving.excerpt import WIDER
from er_core.workflows.debias.entity_estimates import Resolved

log = logging.getLogger(__name__)

_LINKAGES = (0.4, 0.3, 0.2)
_LEAST_GAIN = 0.03
"""In a group's recall. Less is not worth scoring three times the pairs, or the risk."""
_LEAST_MENDED = 5
_MOST_LOSS = 0.02


def lagging_groups(figures: EntityFigures) -> list[str]:
    """The groups whose entities clearly have a lower recall than the best group's."""
    recalls = {
        name: (rates.recall, rates.recall_ci[1])
        for name, rates in figures.groups.items()
        if rates.judges("recall") and rates.recall is not None and rates.recall_ci
    }
    best = max((recall for recall, _ in recalls.values()), default=0)
    return [name for name, (_, most) in recalls.items() if most < best - _LEAST_GAIN]


def tuned(resolved: Resolved, groups: list[str]) -> Resolved:
    """`resolved` with those settings that help `groups` and harm none. The job's own ones stay."""
    job, best = resolved.bound.job, resolved
    if job.resolve.candidates is None and _worth_searching_wider(resolved, groups):
        wider = _with(resolved, candidates=WIDER * job.candidates)
        best = wider if _is_better(wider, best, groups) else best
    for linkage in _LINKAGES if job.resolve.linkage is None else ():
        looser = replace(_with(best, linkage=linkage), scored_before=best.scored)
        best = looser if _is_better(looser, best, groups) else best
    return best


def _with(resolved: Resolved, **settings: float) -> Resolved:
    model = resolved.bound.model
    model = replace(model, resolve=model.resolve | settings)
    return replace(resolved, bound=replace(resolved.bound, model=model), scored_before=None)


def _worth_searching_wider(resolved: Resolved, groups: list[str]) -> bool:
    """Whether more candidates would hold enough missed matches that the model would accept."""
    bound, sample = resolved.bound, resolved.sample()
    matches = sample[(sample["label"] == 1) & (in_groups(sample, groups) | (POOL in groups))]
    missed, k = matches[~matches["together"]], bound.job.candidates
    around = pd.concat([missed[column] for column in PAIR])
    further = candidate_rows(bound.tables, WIDER * k, around=around).query("rank > @k")
    found = missed[pair_names(missed).isin(pair_names(bound.tables.as_keys(further)))]
    mended = found["weight"][bound.matches(found)].sum()
    return bool(mended >= _LEAST_GAIN * matches["weight"].sum())


def _is_better(new: Resolved, old: Resolved, groups: list[str]) -> bool:
    now, before, job = new.figures(), old.figures(), old.bound.job

    def is_helped(name: str) -> bool:
        gain = (now.groups[name].recall or 0) - (before.groups[name].recall or 0)
        return gain >= _LEAST_GAIN and gain * before.groups[name].matches >= _LEAST_MENDED

    return (
        any(map(is_helped, groups))
        and not _adds_false_links(new, old)
        and not clear_fall(
            new.sample(), old.sample(), min_support=job.debias.min_support, seed=job.seed
        )
    )


def _adds_false_links(new: Resolved, old: Resolved) -> bool:
    """Whether precision times recall falls, overall or for a group.

    Labelled non-matches are too few to meet most false links. But the right links grow as recall
    does, so that product is in proportion to recall squared over all the links.
    """
    job, tables, sample = old.bound.job, old.dataset.tables, old.sample()
    named = np.unique(tables.positions(sample[sample["label"] == 1]))
    now, before = new.figures(), old.figures()
    parts = [(named, now, before)] + [
        (np.intersect1d(named, rows_in_groups(job, tables, [name])), now.groups[name], rates)
        for name, rates in before.groups.items()
        if rates.judges("recall")
    ]
    links_now, links_before = (np.bincount(r.clusters)[r.clusters] - 1 for r in (new, old))
    return any(
        (ours.recall or 0) ** 2 * links_before[rows].sum()
        < (1 - _MOST_LOSS) * (theirs.recall or 0) ** 2 * links_now[rows].sum()
        for rows, ours, theirs in parts
    )
