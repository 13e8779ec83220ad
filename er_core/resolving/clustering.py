"""From scored pairs to entities, under the job's rules and people's answers."""

import logging
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import ArrayLike, NDArray
from scipy.sparse.csgraph import connected_components

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.resolving.identity import Entities, InUse, identify, no_entities
from er_core.resolving.linkage import Floats, Links, Marks, Rows, agglomerate, first_rows
from er_core.text.folding import changed_where
from er_core.text.spelling import Column, normalise, spellings_of

log = logging.getLogger(__name__)

_EVEN = 0.5
_EDGE = 1e-15
_STRONGEST_VOTE = 0.95


def check_rules(job: Job, tables: Tables) -> None:
    """Refuse a `never_conflict` column that no table has."""
    columns = {column_key(name) for table in tables.sources.values() for name in table.columns}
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
    `answers` has `left_id, right_id, label`, oldest first.
    """
    records = pd.concat(
        [
            pd.DataFrame({"source": s, "id": t.index}, dtype="str")
            for s, t in tables.sources.items()
        ],
        ignore_index=True,
    )
    # Ties go by this order, so it must not follow the rows, nor the ids: a run of tied neighbours
    # would merge one pair to a round.
    hashes = pd.util.hash_array(records["id"].to_numpy(object), categorize=False)
    by_hash = np.argsort(hashes, kind="stable")
    number = np.argsort(by_hash)
    left, right = number, number[0 if tables.dedupe else len(tables.left) :]
    start, barred = _answered(tables, answers, left, right)
    links = _links(left[scored["left"]], right[scored["right"]], scored, threshold, start, barred)
    in_right = (records["source"] == "right").to_numpy()
    clusters = agglomerate(
        links,
        _EVEN,
        start=start,
        right=None if tables.dedupe else in_right[by_hash],
        marks=_marks(job, tables, in_right)[by_hash],
        candidates=job.candidates,
    )[number]
    records = records.sort_values(["source", "id"])
    clusters = first_rows(clusters[records.index])
    previous = no_entities() if previous is None else previous
    return identify(records.reset_index(drop=True), clusters, previous, in_use)


def same_entity(
    tables: Tables, entities: Entities, left: ArrayLike, right: ArrayLike
) -> NDArray[np.bool_]:
    """Whether each pair of row numbers is within one entity."""
    members = entities.members.set_index("id")
    members["entity_id"] = pd.factorize(members["entity_id"])[0]
    of_rows = [
        members["entity_id"][members["source"] == source].reindex(table.index).to_numpy()
        for source, table in tables.sources.items()
    ]
    return np.asarray(of_rows[0][left] == of_rows[-1][right])


def _links(
    a: Rows, b: Rows, scored: pd.DataFrame, threshold: float, start: Rows, barred: Rows
) -> Links:
    """The scores that can matter, which are those among records that some matches connect."""
    score = scored["score"].to_numpy(np.float64)
    match = score >= threshold
    graph = sp.coo_array(
        (np.ones(match.sum(), bool), (start[a[match]], start[b[match]])), (len(start),) * 2
    )
    component = connected_components(graph, directed=False)[1][start]
    inside = component[a] == component[b]
    total = np.concatenate([_votes(score[inside], threshold), np.full(len(barred), -np.inf)])
    ends = (np.concatenate([end[inside], barred[:, n]]) for n, end in enumerate((a, b)))
    return Links(next(ends), next(ends), total, np.ones(len(total)))


def _votes(score: Floats, threshold: float) -> Floats:
    """Scores with their odds scaled so that the threshold is even, whether it is 0.1 or 0.99.

    A sure match counts for a little less than a sure non-match. Else a record that fits both of
    two twins could tip them into one entity.
    """
    score, at = score.clip(_EDGE, 1 - _EDGE), np.clip(threshold, _EDGE, 1 - _EDGE)
    vote = score * (1 - at) / (score * (1 - at) + at * (1 - score))
    return np.asarray(np.minimum(vote, _EVEN + (vote - _EVEN) * (2 * _STRONGEST_VOTE - 1)))


def _answered(
    tables: Tables, answers: pd.DataFrame | None, left: Rows, right: Rows
) -> tuple[Rows, Rows]:
    """The clusters that the answers make, and the pairs that they keep apart.

    Answers can contradict each other through a third record. The later ones then win.
    """
    start = np.arange(len(left))
    if answers is None:
        return start, np.zeros((0, 2), np.intp)
    a = tables.left.index.get_indexer(answers["left_id"])
    b = tables.right.index.get_indexer(answers["right_id"])
    known = (a >= 0) & (b >= 0)
    members: dict[int, set[int]] = {}
    foes: dict[int, set[int]] = defaultdict(set)
    seen, barred, overruled = set(), [], 0
    given = zip(
        left[a[known]].tolist(), right[b[known]].tolist(), answers["label"][known], strict=True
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
        elif not label:
            foes[one].add(other)
            foes[other].add(one)
            barred.append((one, other))
        elif any(not foes[record].isdisjoint(large) for record in small):
            overruled += 1
        else:
            start[list(small)] = start[next(iter(large))]
            large |= small
            members |= dict.fromkeys(small, large)
    if overruled:
        log.warning("%d answers contradict later ones, and were set aside", overruled)
    return start, np.array(barred, np.intp).reshape(-1, 2)


def _marks(job: Job, tables: Tables, in_right: NDArray[np.bool_]) -> Marks:
    names = job.resolve.never_conflict
    parts = [select_fields(table, names) for table in tables.sources.values()]
    columns = [_codes([part[name] for part in parts]) for name in parts[0]]
    # In a source without duplicates, every record conflicts with every other.
    for side, here in (("left", ~in_right), ("right", in_right)):
        if job.resolve.one_to_one in (True, side):
            columns.append(np.where(here, np.arange(len(here)) + 1, 0))
    return np.array(columns, np.int64).reshape(len(columns), len(in_right)).T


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
