"""From scored pairs to entities, under the job's rules and people's answers."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from scipy.special import expit

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job
from er_core.matching.competition import Competition
from er_core.matching.thresholds import EVEN, logit
from er_core.parallel import in_threads
from er_core.records import PAIR, Tables
from er_core.resolving.components import Batch, Scored, connected, in_batches
from er_core.resolving.conflicts import exclusive_values
from er_core.resolving.identity import Entities, InUse, identify, no_entities, sorting
from er_core.resolving.large_entities import LARGE, held_together
from er_core.resolving.linkage import Floats, Links, Rows, agglomerate, first_rows
from er_core.text.hashing import hash_text

log = logging.getLogger(__name__)

Mask = NDArray[np.bool_]

_EDGE = 1e-12
_CERTAIN = 60.0
_BREAKS_A_TIE = 0.3
"""Of two equal rivals, one is taken. Of three, each is likelier wrong than right."""
_STRONGEST_VOTE = 0.95
_SURE_NON_MATCH = -3.0
_LEAST_SHARPNESS = 0.5


def check_rules(job: Job, tables: Tables) -> None:
    """Refuse a `never_conflict` column that no table has."""
    columns = set(map(column_key, tables.records.columns))
    for name in job.resolve.never_conflict:
        if column_key(name) not in columns:
            raise UserError(f"no table has the column {name!r}, which `never_conflict` names")


def find_entities(
    job: Job,
    tables: Tables,
    scored: pd.DataFrame | Scored,
    *,
    threshold: float,
    answers: pd.DataFrame | None = None,
    previous: pd.DataFrame | None = None,
    in_use: InUse | None = None,
) -> Entities:
    """Put every record into an entity, keeping the ids of the `previous` members where possible.

    `scored` has distinct pairs as the row numbers `left` and `right`, with their `score`: in
    one frame, or in shards. `answers` has `left_key, right_key, label`, oldest first.
    """
    shards = [scored] if isinstance(scored, pd.DataFrame) else scored
    clusters = _clusters(job, tables, shards, threshold, answers, _hashes(tables.ids))
    records = pd.DataFrame({"source": tables.source, "id": tables.ids}, copy=False)
    if (order := sorting(records)) is not None:
        records, clusters = records.take(order).reset_index(drop=True), clusters[order]
    previous = no_entities() if previous is None else previous
    return identify(records, first_rows(clusters), previous, in_use)


def cluster_rows(
    job: Job,
    tables: Tables,
    scored: pd.DataFrame,
    *,
    threshold: float,
    answers: pd.DataFrame | None,
    ids: NDArray[np.object_] | None = None,
) -> Rows:
    """`find_entities` without the ids: a number for each row, which the rows of an entity share.

    `ids` are the records' own, where the tables hold copies of them under others.
    """
    hashes = _hashes(tables.ids if ids is None else ids)
    number = np.argsort(np.lexsort((pd.factorize(tables.source, sort=True)[0], hashes)))
    return number[_clusters(job, tables, [scored], threshold, answers, hashes)]


def _hashes(ids: pd.Index | NDArray[np.object_]) -> NDArray[np.uint64]:
    """Ties go by their order, so it must not follow the rows, nor the ids.

    Else a run of tied neighbours would merge one pair to a round.
    """
    return hash_text(pa.array(ids, pa.large_string()))


def _clusters(
    job: Job,
    tables: Tables,
    scored: Scored,
    threshold: float,
    answers: pd.DataFrame | None,
    hashes: NDArray[np.uint64],
) -> Rows:
    """For each row, the one with the lowest hash in its entity."""
    sources, names = pd.factorize(tables.source, sort=True)
    unique, within = names.isin(tables.sources.unique), names.isin(tables.sources.within)
    exclusive = exclusive_values(job, tables)
    asked, labels = _asked(tables, answers)
    batches = in_batches(scored, threshold, len(tables), asked.ravel())
    clusters = np.arange(len(tables))

    def cluster_batch(batch: Batch) -> None:
        by_hash = np.lexsort((sources[batch.rows], hashes[batch.rows]))
        rows, number = batch.rows[by_hash], np.argsort(by_hash)
        own = asked if batch is batches[0] else asked[:0]
        start, answered, same = _answered(number[batch.rows.searchsorted(own)], labels, len(rows))

        a, b = number[batch.left], number[batch.right]
        order = np.argsort(a << 32 | b)  # So that no sum depends on how the shards were cut.
        a, b, scores = a[order], b[order], batch.score[order]
        logits = logit(scores) - logit(np.array(threshold))
        logits = np.where(scores >= threshold, logits.clip(0), logits.clip(max=-_EDGE))
        cluster = partial(
            agglomerate,
            threshold=job.resolve.linkage or EVEN,
            unpaired=sources[rows, None] == np.flatnonzero(~within),
            exclusive=exclusive[rows],
            candidates=job.candidates,
        )
        barred = answered[~same]
        said = _said(a, b, start, barred)
        if len(near := _in_large_groups(a, b, logits, answered, len(rows))):
            alone = np.arange(len(rows))
            links = _links(a[near], b[near], logits[near], alone, barred[:0])
            start = held_together(cluster(links, start=alone), start, answered, same)
        logits = _among_rivals(logits, Competition.of(a, b, sources[rows], unique), *said)
        clusters[rows] = rows[cluster(_links(a, b, logits, start, barred), start=start)]

    in_threads(cluster_batch, batches)
    return clusters


def _in_large_groups(a: Rows, b: Rows, logits: Floats, answered: Rows, size: int) -> Rows:
    """The pairs that could make a large entity around an answered record."""
    if not len(answered):
        return np.zeros(0, np.intp)
    group = connected(a[logits >= 0], b[logits >= 0], size)
    asked = group[answered.ravel()]
    return np.flatnonzero(np.isin(group, asked[np.bincount(group)[asked] >= LARGE])[a])


def _said(a: Rows, b: Rows, start: Rows, barred: Rows) -> tuple[Mask, Mask]:
    """Which pairs the answers put together, and which they keep apart."""
    apart = np.concatenate([barred[:, 0] << 32 | barred[:, 1], barred[:, 1] << 32 | barred[:, 0]])
    return start[a] == start[b], np.isin(a << 32 | b, apart)


def _among_rivals(logits: Floats, competition: Competition, yes: Mask, no: Mask) -> Floats:
    """The log-odds once the matches have competed for partners in the unique sources.

    Non-matches take no part, so that the stream, which follows only matches, sees every rival.
    """
    logits = np.where(yes, _CERTAIN, np.where(no, -_CERTAIN, logits))
    at = np.flatnonzero((logits >= 0) & competition.contested)
    logits[at] = np.minimum(competition.take(at)(logits[at]) + _BREAKS_A_TIE, logits[at])
    return logits


def _links(a: Rows, b: Rows, logits: Floats, start: Rows, barred: Rows) -> Links:
    """The scores that can matter, which are those among records that some matches connect."""
    match = logits >= 0
    component = connected(start[a[match]], start[b[match]], len(start))[start]
    inside = component[a] == component[b]
    total = np.concatenate([_votes(logits[inside]), np.full(len(barred), -np.inf)])
    ends = (np.concatenate([end[inside], barred[:, n]]) for n, end in enumerate((a, b)))
    return Links(next(ends), next(ends), total, np.ones(len(total)))


def _votes(logits: Floats) -> Floats:
    """Scores with their odds scaled so that the threshold is even, whether it is 0.1 or 0.99.

    Matchers are too sure, so log-odds count half, and in full only for a sure non-match.
    A sure match counts for a little less than a sure non-match. Else a record that fits both of
    two twins could tip them into one entity.
    """
    vote = expit(logits * np.clip(logits / _SURE_NON_MATCH, _LEAST_SHARPNESS, 1))
    return np.asarray(np.minimum(vote, EVEN + (vote - EVEN) * (2 * _STRONGEST_VOTE - 1)))


def _asked(tables: Tables, answers: pd.DataFrame | None) -> tuple[Rows, list[float]]:
    """The two rows and the label of each answer whose records are both here, the latest first."""
    if answers is None or answers.empty:
        return np.zeros((0, 2), np.intp), []
    ends = tables.rows_at(pd.concat([answers[column] for column in PAIR])).reshape(2, -1).T
    known = (ends >= 0).all(axis=1)
    return ends[known][::-1], answers["label"][known].tolist()[::-1]


def _answered(asked: Rows, labels: Iterable[float], size: int) -> tuple[Rows, Rows, Mask]:
    """The clusters that the answers make, the pairs whose answers stand, and which are matches.

    Answers can contradict each other through a third record. The later ones then win.
    """
    start = np.arange(size)
    members: dict[int, set[int]] = {}
    foes: dict[int, set[int]] = defaultdict(set)
    seen, standing, overruled = set(), [], 0
    for (one, other), label in zip(asked.tolist(), labels, strict=False):
        if (pair := frozenset((one, other))) in seen:
            continue
        seen.add(pair)
        if pd.isna(label):
            continue
        small, large = sorted((members.setdefault(r, {r}) for r in (one, other)), key=len)
        if small is large:
            overruled += not label
            standing += [(one, other, 1)] * bool(label)
        elif not label:
            foes[one].add(other)
            foes[other].add(one)
            standing.append((one, other, 0))
        elif any(not foes[record].isdisjoint(large) for record in small):
            overruled += 1
        else:
            start[list(small)] = start[next(iter(large))]
            standing.append((one, other, 1))
            large |= small
            members |= dict.fromkeys(small, large)
    if overruled:
        log.warning("%d answers contradict later ones, and were set aside", overruled)
    rows = np.array(standing, np.intp).reshape(-1, 3)
    return start, rows[:, :2], rows[:, 2] == 1
