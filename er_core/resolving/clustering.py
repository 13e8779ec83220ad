"""From scored pairs to entities, under the job's rules and people's answers."""

import logging
from collections import defaultdict
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.special import expit

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job
from er_core.matching.competition import Competition
from er_core.matching.thresholds import EVEN, logit
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.resolving.identity import Entities, InUse, identify, no_entities
from er_core.resolving.large_entities import LARGE, held_together
from er_core.resolving.linkage import (
    ExclusiveValues,
    Floats,
    Links,
    Rows,
    agglomerate,
    connected,
    first_rows,
)
from er_core.text.folding import changed_where
from er_core.text.spelling import Column, normalise, spellings_of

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
    scored: pd.DataFrame,
    *,
    threshold: float,
    answers: pd.DataFrame | None = None,
    previous: pd.DataFrame | None = None,
    in_use: InUse | None = None,
) -> Entities:
    """Put every record into an entity, keeping the ids of the `previous` members where possible.

    `scored` has distinct pairs as the row numbers `left` and `right`, with their `score`.
    `answers` has `left_key, right_key, label`, oldest first.
    """
    clusters = cluster_rows(job, tables, scored, threshold=threshold, answers=answers)
    records = pd.DataFrame({"source": tables.source, "id": tables.ids})
    records = records.sort_values(["source", "id"])
    clusters = first_rows(clusters[records.index])
    previous = no_entities() if previous is None else previous
    return identify(records.reset_index(drop=True), clusters, previous, in_use)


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
    # Ties go by this order, so it must not follow the rows, nor the ids: a run of tied neighbours
    # would merge one pair to a round.
    hashes = pd.util.hash_array(
        tables.ids.to_numpy(object) if ids is None else ids, categorize=False
    )
    sources, names = pd.factorize(tables.source, sort=True)
    by_hash = np.lexsort((sources, hashes))
    number, sources = np.argsort(by_hash), sources[by_hash]

    start, answered, same = _answered(tables, answers, number)
    a, b = number[scored["left"]], number[scored["right"]]
    logits = logit(scored["score"].to_numpy(np.float64)) - logit(np.array(threshold))
    logits = np.where(scored["score"] >= threshold, logits.clip(0), logits.clip(max=-_EDGE))
    competition = Competition.of(a, b, sources, names.isin(tables.sources.unique))
    cluster = partial(
        agglomerate,
        threshold=job.resolve.linkage or EVEN,
        unpaired=sources[:, None] == np.flatnonzero(~names.isin(tables.sources.within)),
        exclusive=_exclusive_values(job, tables)[by_hash],
        candidates=job.candidates,
    )
    barred = answered[~same]
    said = _said(a, b, start, barred)
    if len(near := _in_large_groups(a, b, logits, answered, len(tables))):
        alone = np.arange(len(tables))
        links = _links(a[near], b[near], logits[near], alone, barred[:0])
        start = held_together(cluster(links, start=alone), start, answered, same)
    logits = _among_rivals(logits, competition, *said)
    return cluster(_links(a, b, logits, start, barred), start=start)[number]


def conflicting_field(job: Job, tables: Tables, one: Mask) -> str | None:
    """A `never_conflict` field that keeps these rows from joining the others, if any does."""
    for name, codes in zip(
        job.resolve.never_conflict, _exclusive_values(job, tables).T, strict=False
    ):
        sides = [set(codes[rows].tolist()) - {0} for rows in (one, ~one)]
        if all(sides) and len(set.union(*sides)) > 1:
            return name
    return None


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


def _answered(
    tables: Tables, answers: pd.DataFrame | None, number: Rows
) -> tuple[Rows, Rows, Mask]:
    """The clusters that the answers make, the pairs whose answers stand, and which are matches.

    Answers can contradict each other through a third record. The later ones then win.
    """
    start = np.arange(len(number))
    if answers is None:
        return start, np.zeros((0, 2), np.intp), np.zeros(0, bool)
    a = tables.keys.get_indexer(answers["left_key"])
    b = tables.keys.get_indexer(answers["right_key"])
    known = (a >= 0) & (b >= 0)
    members: dict[int, set[int]] = {}
    foes: dict[int, set[int]] = defaultdict(set)
    seen, standing, overruled = set(), [], 0
    given = zip(
        number[a[known]].tolist(), number[b[known]].tolist(), answers["label"][known], strict=True
    )
    for one, other, label in reversed(list(given)):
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


def _exclusive_values(job: Job, tables: Tables) -> ExclusiveValues:
    values = select_fields(tables.records, job.resolve.never_conflict if len(tables) else ())
    codes, _ = pd.factorize(tables.source, sort=True)
    back = np.argsort(np.argsort(codes, kind="stable"))
    columns = [_codes([own for _, own in values[name].groupby(codes)])[back] for name in values]
    # In a source without duplicates, every record conflicts with every other.
    for name in sorted(tables.sources.unique):
        columns.append(np.where(tables.source == name, np.arange(len(tables)) + 1, 0))
    return np.array(columns, np.int64).reshape(len(columns), len(tables)).T


def _codes(columns: list[pd.Series]) -> Rows:
    """A number for each value of a field's columns, however it is spelled; 0 for an empty one.

    The stream clusters a few records at a time, too few to settle the order of day and month or a
    century. So 03/04 conflicts with neither day, and 45 with neither 1945 nor 2045.
    """
    spellings = spellings_of([Column(values) for values in columns])

    def read(last_year: int) -> pa.Array:
        parts = [
            normalise(values, replace(s, day_first=True, last_year=last_year), stray_dates=True)
            for values, s in zip(columns, spellings, strict=True)
        ]
        return pa.concat_arrays(parts)

    text = read(1999)
    iso = pc.match_substring_regex(text, r"^\d{4}-\d\d-\d\d$")
    lacks_centuries = pc.any(iso).as_py() and not text.equals(read(2099))
    year = slice(2 if lacks_centuries else 0, 4)
    text = changed_where(text, iso, lambda date: date[year] + "".join(sorted(date.split("-")[1:])))
    plain = pc.replace_substring_regex(text, r"[^\p{L}\p{M}\p{N}]+", "")
    codes = plain.dictionary_encode().indices.to_numpy() + 1
    return np.where(pc.equal(plain, "").to_numpy(zero_copy_only=False), 0, codes)
