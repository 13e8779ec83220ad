"""What the tables teach without labels: each field's type, and how rare words and n-grams are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from er_core.errors import UserError
from er_core.matching.hash_index import HashIndex
from er_core.matching.interface import Spellings
from er_core.parallel import in_threads, slices
from er_core.records import Tables
from er_core.text import ngrams
from er_core.text.folding import fold
from er_core.text.hashing import hash_text
from er_core.text.spelling import Column, Spelling, holds_dates, normalise_all, spellings_of
from er_core.text.words import join, words_of

FieldType = Literal["number", "date", "short", "long"]
GRAM_SIZES = (3,)
GRAM_BITS = 18
_SAMPLE_RECORDS = 100_000
_RECORDS_FOR_A_THREAD = 1500
_SHORT_CHARACTERS = 30
_SPELLED_TYPES = ("number", "date")
_NUMBER = r"^[^\d-]{0,4}(?P<number>-?\d{1,15}(?:\.\d+)?)\D{0,4}$"
_CLOCK = r"^(?P<large>\d{1,4}):(?P<small>\d\d)$"


def group_as_number(matches: pa.Array, group: int) -> NDArray[np.float64]:
    """A group of each regular expression match; NaN where there was no match."""
    numbers = pc.struct_field(matches, group).cast(pa.float64())
    return np.asarray(numbers.to_numpy(zero_copy_only=False), np.float64)


def numbers_in(folded: pa.Array) -> NDArray[np.float64]:
    """Each value that is a lone number, with or without a unit; 3:20 is 200. Others are NaN."""
    clock = pc.extract_regex(folded, _CLOCK)
    number = group_as_number(pc.extract_regex(folded, _NUMBER), 0)
    return np.fmax(number, 60 * group_as_number(clock, 0) + group_as_number(clock, 1))


def split_words(text: pa.Array) -> tuple[NDArray[np.int64], pa.Array]:
    """Every word of every value, with the row that it is in."""
    lists = pc.utf8_split_whitespace(text)
    words = lists.flatten()
    real = pc.not_equal(words, "")
    return pc.list_parent_indices(lists).filter(real).to_numpy(), words.filter(real)


@dataclass(frozen=True)
class Lexicon:
    """Words are kept as hashes, so a saved model holds no record's text."""

    fields: tuple[str, ...]
    types: tuple[FieldType, ...]
    spellings: Spellings
    records: int
    hashes: NDArray[np.uint64]
    counts: NDArray[np.int64]
    gram_idf: NDArray[np.float32]

    @classmethod
    def fit(cls, tables: Tables) -> Self:
        frames = [_sample(frame) for frame in _by_source(tables, tables.fields).values()]
        types = tuple(_type([frame[name] for frame in frames]) for name in tables.fields)
        empty = np.zeros(0)
        blank = cls(tables.fields, types, {}, 0, *(empty.astype(t) for t in "Qqf")).reading(tables)
        columns = [words_of(column) for column in blank.folded(pd.concat(frames))]
        whole = join(columns)
        row, words = split_words(whole)
        distinct = pa.table({"row": row, "word": words}).group_by(["row", "word"]).aggregate([])
        seen = distinct["word"].combine_chunks().value_counts()
        seen = seen.filter(pc.greater(seen.field("counts"), 1))
        hashes = hash_text(seen.field("values"))
        order = np.argsort(hashes)
        grams = ngrams.frequencies(ngrams.ngrams(whole, GRAM_SIZES, GRAM_BITS))
        return replace(
            blank,
            records=len(whole),
            hashes=hashes[order],
            counts=seen.field("counts").to_numpy()[order],
            gram_idf=ngrams.inverse(grams, len(whole)),
        )

    def reading(self, tables: Tables) -> Self:
        """This lexicon, set for the way that these tables write their dates and numbers."""
        frames = _by_source(tables, list(self._spelled_fields))
        spellings: Spellings = {source: {} for source in frames}
        for name, kind in self._spelled_fields.items():
            columns = [Column(frame[name]) for frame in frames.values()]
            found = spellings_of(columns, is_date=kind == "date")
            for source, column, spelling in zip(frames, columns, found, strict=True):
                _require_clear_dates(column, spelling, f"{source} table, column {name!r}")
                spellings[source][name] = asdict(spelling)
        return replace(self, spellings=spellings)

    def with_spellings(self, spellings: Spellings) -> Self:
        """This lexicon, with those of the given entries that are for its own fields."""
        chosen: Spellings = {}
        for source in self.spellings | spellings:
            known = self.spellings.get(source, {}) | spellings.get(source, {})
            chosen[source] = {n: asdict(s) for n, s in self._spellings_from(known).items()}
        return replace(self, spellings=chosen)

    def _spellings_from(self, entries: dict[str, Any]) -> dict[str, Spelling]:
        return {
            name: replace(Spelling(**entries.get(name, {})), is_date=kind == "date")
            for name, kind in self._spelled_fields.items()
        }

    @property
    def _spelled_fields(self) -> dict[str, FieldType]:
        typed = zip(self.fields, self.types, strict=True)
        return {name: kind for name, kind in typed if kind in _SPELLED_TYPES}

    def folded(self, records: pd.DataFrame) -> list[pa.Array]:
        """Each field of these records, which are indexed by source, in its compared form."""
        parts = [records.iloc[part] for part in slices(len(records), _RECORDS_FOR_A_THREAD)]
        columns = zip(*in_threads(self._folded, parts), strict=True)
        return [pa.concat_arrays(column) for column in columns]

    def _folded(self, records: pd.DataFrame) -> list[pa.Array]:
        codes, sources = pd.factorize(records.index)
        alike: defaultdict[tuple[Spelling, ...], list[int]] = defaultdict(list)
        for code, source in enumerate(sources if len(sources) else [""]):
            own = self._spellings_from(self.spellings.get(source, {}))
            alike[tuple(own.get(name, Spelling()) for name in self.fields)].append(code)
        if len(alike) == 1:
            return normalise_all([records[name] for name in self.fields], next(iter(alike)))
        rows = [np.flatnonzero(np.isin(codes, chosen)) for chosen in alike.values()]
        parts = [
            normalise_all([records[name].iloc[own] for name in self.fields], spellings)
            for own, spellings in zip(rows, alike, strict=True)
        ]
        back = np.argsort(np.concatenate(rows))
        return [pa.concat_arrays(column).take(back) for column in zip(*parts, strict=True)]

    def record_text(self, records: pd.DataFrame) -> pa.Array:
        """All of each record's words."""
        return join([words_of(column) for column in self.folded(records)])

    @cached_property
    def _words(self) -> HashIndex:
        return HashIndex.of(self.hashes)

    @cached_property
    def _counts(self) -> NDArray[np.int64]:
        """`counts`, and last that of any other word."""
        return np.append(self.counts, 1)

    def rarity(self, hashes: NDArray[np.uint64], least_count: int = 1) -> NDArray[np.float32]:
        """Near 0 for a word in every record, and 1 for a word seen at most once."""
        counts = self._counts.take(self._words.find(hashes)).clip(min=least_count)
        return np.asarray(1 - np.log(counts) / np.log(self.records + 2), np.float32)

    def vectors(self, text: pa.Array) -> sp.csr_array:
        """TF-IDF vectors of character trigrams."""
        return ngrams.weigh(ngrams.ngrams(text, GRAM_SIZES, GRAM_BITS), self.gram_idf)

    def state(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        if "day_first" in state:  # model format 1
            state["spellings"] = {
                side: {name: {"day_first": order} for name, order in orders.items()}
                for side, orders in state.pop("day_first").items()
            }
        lexicon = cls(**state)
        lexicon = replace(lexicon, fields=tuple(lexicon.fields), types=tuple(lexicon.types))
        return lexicon.with_spellings({})  # fills in what an earlier release didn't save


def _require_clear_dates(column: Column, spelling: Spelling, where: str) -> None:
    unsettled = spelling.is_date and spelling.day_first is None and not spelling.year_first
    if unsettled and (date := column.unclear_date()):
        raise UserError(
            f"{where}: cannot tell whether {date} has its day or its month first; "
            "write the column's dates as YYYY-MM-DD"
        )


def _by_source(tables: Tables, fields: Sequence[str]) -> dict[str, pd.DataFrame]:
    return {name: tables.for_matcher(fields, tables.rows_of(name)) for name in tables.sources.names}


def _sample(table: pd.DataFrame) -> pd.DataFrame:
    """A bounded share of a large table, chosen by content so that row order doesn't matter."""
    if len(table) <= _SAMPLE_RECORDS:
        return table
    order = pd.util.hash_pandas_object(table, index=False).to_numpy().argsort()
    return table.iloc[order[:_SAMPLE_RECORDS]]


def _type(columns: list[pd.Series]) -> FieldType:
    if holds_dates([Column(values) for values in columns]):
        return "date"
    values = pd.concat(columns)
    values = values[values != ""]
    if values.empty:
        return "short"
    counts = values.value_counts()
    short = counts[counts.index.str.len() <= _SHORT_CHARACTERS]
    if short[np.isfinite(numbers_in(fold(short.index.to_series())))].sum() > len(values) / 2:
        return "number"
    return "short" if short.sum() > 0.8 * len(values) else "long"
