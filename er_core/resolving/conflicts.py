"""The values that keep records out of one entity: `never_conflict` fields, and unique sources."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from er_core.job import Job
from er_core.records import Tables
from er_core.records.values import select_fields
from er_core.resolving.linkage import ExclusiveValues, Rows
from er_core.text.folding import changed_where
from er_core.text.spelling import Column, normalise, spellings_of


def conflicting_field(job: Job, tables: Tables, one: NDArray[np.bool_]) -> str | None:
    """A `never_conflict` field that keeps these rows from joining the others, if any does."""
    for name, codes in zip(
        job.resolve.never_conflict, exclusive_values(job, tables).T, strict=False
    ):
        sides = [set(codes[rows].tolist()) - {0} for rows in (one, ~one)]
        if all(sides) and len(set.union(*sides)) > 1:
            return name
    return None


def exclusive_values(job: Job, tables: Tables) -> ExclusiveValues:
    """A column for each `never_conflict` field, and then for each unique source."""
    columns = []
    if len(tables) and job.resolve.never_conflict:
        values = select_fields(tables.records, job.resolve.never_conflict)
        codes, _ = pd.factorize(tables.source, sort=True)
        back = np.argsort(np.argsort(codes, kind="stable"))
        columns = [_codes([own for _, own in values[n].groupby(codes)])[back] for n in values]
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
