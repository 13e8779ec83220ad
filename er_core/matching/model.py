"""A trained matcher with its thresholds, and its folder on disk."""

import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import NDArray
from safetensors import SafetensorError

from er_core import extras
from er_core.arrow import arrow_of
from er_core.errors import UserError
from er_core.job import Job, Pairing, PrecisionTarget, Threshold
from er_core.keys import SIDES
from er_core.matching.arrays import renumbered
from er_core.matching.interface import Context, Floats, Matcher, Spellings, Task
from er_core.matching.storage import read_state, write_state
from er_core.matching.thresholds import EVEN, choose_threshold, probability
from er_core.parallel import in_threads, slices
from er_core.records import Examples, Tables
from er_core.records.labels import require_both_classes
from er_core.records.values import select_fields

FORMAT = 2
_KINDS = {
    "cascade": "er_core.matching.cascade.matcher:Cascade",
    "weighted": "er_core.matching.weighted.matcher:Weighted",
    "ditto": "er_core.matching.ditto.matcher:Ditto",
    "gnem": "er_core.matching.ditto.gnem:Gnem",
}
_ABOUT = ("kind", "fields", "source_fields", "thresholds", "unique", "resolve")
_CHUNK_PAIRS = 262_144
_PAIRS_FOR_A_THREAD = (2000, 30_000)
_CHUNK_CHARACTERS = 4_000_000
_CHARACTERS_FOR_A_FIELD = 8


@dataclass(frozen=True)
class Model:
    """Scores pairs of records. `validation` has the labels and each head's scores, without ids."""

    kind: str
    fields: tuple[str, ...]
    source_fields: dict[str, tuple[str, ...]]
    """Which of the fields each source had in training."""
    matcher: Matcher
    thresholds: dict[str, float] = field(default_factory=dict)
    validation: dict[str, Any] = field(default_factory=dict)
    unique: tuple[str, ...] = ()
    """The sources with `unique: auto` in which training found no duplicates."""
    resolve: dict[str, float] = field(default_factory=dict)
    """Keys of the job's `resolve` section that training chose, to help a group."""

    @classmethod
    def of(cls, job: Job, tables: Tables, matcher: Matcher) -> "Model":
        """A matcher that was trained on these tables, with no thresholds yet."""
        return cls(job.matcher.kind, tables.fields, tables.fields_by_source(tables.fields), matcher)

    @property
    def has_context(self) -> bool:
        return self.matcher.has_context

    @property
    def reads_sets(self) -> bool:
        """Whether a score depends on the other pairs of the call that share one of its records."""
        return self.matcher.reads_sets

    def context(self, tables: Tables) -> Context | None:
        """Prepare `tables` for scoring with context; None if the model has no such head."""
        return self.matcher.context(tables) if self.has_context else None

    def reading(self, tables: Tables) -> "Model":
        """This model, set for the way that these tables spell their dates and numbers."""
        return replace(self, matcher=self.matcher.reading(tables))

    @property
    def spellings(self) -> Spellings:
        """All that `reading` works out from tables, by side and field. It can be saved as JSON."""
        return self.matcher.spellings

    def with_spellings(self, spellings: Spellings) -> "Model":
        """This model, set to those spellings. A field without an entry keeps the model's own."""
        return replace(self, matcher=self.matcher.with_spellings(spellings))

    def logits(
        self,
        tables: Tables,
        left: NDArray[np.intp],
        right: NDArray[np.intp],
        context: Context | None,
    ) -> Floats:
        """The log-odds for pairs of row numbers. It is quickest with a record's pairs together."""
        if not len(left):
            return np.zeros(0)
        if self.reads_sets or len(left) <= _CHUNK_PAIRS:
            named, rows = renumbered((left, right))
            records = tables.for_matcher(self.fields, named)
            if self.reads_sets or len(left) == 1 or _characters(records) <= _CHUNK_CHARACTERS:
                return self.matcher.table_logits(records, rows, context)
            del records, rows
        halves = zip(np.array_split(left, 2), np.array_split(right, 2), strict=True)
        return np.concatenate([self.logits(tables, *half, context) for half in halves])

    def score_rows(
        self,
        tables: Tables,
        left: NDArray[np.intp],
        right: NDArray[np.intp],
        context: Context | None,
    ) -> Floats:
        """P(match) for pairs of row numbers."""
        return probability(self.logits(tables, left, right, context))

    def score_rest(
        self, tables: Tables, left: NDArray[np.intp], right: NDArray[np.intp], logits: Floats
    ) -> Floats:
        """P(match) without context, where the matcher's first pass has given these log-odds."""
        rest = np.flatnonzero(np.isnan(logits))
        model = replace(self, matcher=self.matcher.without_shortcuts())

        def score(part: slice) -> None:
            logits[rest[part]] = model.logits(tables, left[rest[part]], right[rest[part]], None)

        in_threads(score, slices(len(rest), *_PAIRS_FOR_A_THREAD))
        return probability(logits)

    def score_pairs(
        self, tables: Tables, pairs: pd.DataFrame, *, context: Context | None = None
    ) -> Floats:
        """P(match) for each `left_key, right_key` of these tables."""
        return self.score_rows(tables, *tables.positions(pairs), context)

    def score(
        self, left: pd.DataFrame, right: pd.DataFrame, *, context: Context | None = None
    ) -> Floats:
        """P(match) for each row of two row-aligned frames. A field that one lacks counts as empty.

        They are read as the model's first source and its last spell dates and numbers.
        """
        if len(left) != len(right):
            raise UserError(f"{len(left):,} left records but {len(right):,} right records")
        names, rows = tuple(self.source_fields), np.arange(len(left))
        sources = pd.Index(np.repeat([names[0], names[-1]], len(left)), dtype="str")
        records = pd.concat([select_fields(frame, self.fields) for frame in (left, right)])
        records = records.set_axis(sources + ":" + np.arange(len(sources)).astype(str))
        tables = Tables(records, self.fields, Pairing(names), self.source_fields)
        return self.score_rows(tables, rows, rows + len(left), context)

    def threshold(self, *, context: bool, rule: Threshold | None = None) -> float:
        """The head's threshold as trained, or as `rule` gives it on the same validation scores."""
        head = "context" if context and self.has_context else "pair_only"
        if rule is None:
            return self.thresholds[head]
        if self.validation.get("guessed"):
            if isinstance(rule, PrecisionTarget):
                raise UserError("threshold: a precision needs labels, and this model had none")
            if head not in self.validation:
                return EVEN if rule == "auto" else rule
        floor = self.matcher.threshold_floor() if head == "context" else 0.0
        return choose_threshold(rule, self.validation[head], self.validation["labels"], floor)

    def save(self, folder: str | Path) -> None:
        folder = Path(folder)
        if (folder / "matcher").exists():
            raise UserError(f"{folder} already holds a model")
        (folder / "matcher").mkdir(parents=True)
        self.matcher.save(folder / "matcher")
        about = {key: getattr(self, key) for key in _ABOUT}
        # Written last: a folder without it is not a model.
        write_state(folder, "model", {"format": FORMAT} | about | self.validation)


def _characters(records: pd.DataFrame) -> int:
    """A measure of the memory that scoring these records takes."""
    lengths = (pc.sum(pc.binary_length(arrow_of(values))) for _, values in records.items())
    return int(sum(length.as_py() for length in lengths) + _CHARACTERS_FOR_A_FIELD * records.size)


def matcher_class(kind: str) -> type[Matcher]:
    """A built-in matcher by name, or the user's by import path."""
    if kind in ("ditto", "gnem"):
        extras.require(f"the matcher `{kind}`", "neural")
    try:
        found = resolve_name(_KINDS.get(kind, kind))
    except (ImportError, AttributeError, ValueError) as error:
        raise UserError(f"matcher.kind: cannot import {kind!r}: {error}") from None
    if not (isinstance(found, type) and issubclass(found, Matcher)):
        raise UserError(f"matcher.kind: {kind!r} is not a subclass of er_core.Matcher")
    return found


def train_model(
    job: Job, tables: Tables, train: Examples, valid: Examples, *, start: Model | None = None
) -> Model:
    """Train the job's matcher, or fine-tune `start`, and choose its thresholds on `valid`."""
    require_both_classes(train.pairs, "training")
    require_both_classes(valid.pairs, "validation")
    task = Task(job, tables, train.only(tables.fields), valid.only(tables.fields))
    matcher = matcher_class(job.matcher.kind).fit(task, start.matcher if start else None)
    return validated(job, tables, matcher, valid)


def validated(job: Job, tables: Tables, matcher: Matcher, valid: Examples) -> Model:
    """The matcher as a model, with its scores and thresholds on `valid`."""
    model = Model.of(job, tables, matcher)
    heads = {"pair_only": None} | ({"context": model.context(tables)} if model.has_context else {})
    scores = {head: model.score_pairs(tables, valid.pairs, context=c) for head, c in heads.items()}
    model = replace(model, validation={"labels": valid.labels} | scores)
    thresholds = {h: model.threshold(context=h == "context", rule=job.threshold) for h in heads}
    return replace(model, thresholds=thresholds)


def load_model(folder: str | Path) -> Model:
    """Open a model folder."""
    folder = Path(folder)
    if not (folder / "model.json").is_file():
        raise UserError(f"{folder} is not a model folder: it has no model.json")
    try:
        state = read_state(folder, "model")
        if (version := state.pop("format")) > FORMAT:
            raise UserError(f"{folder} has model format {version}; upgrade er-core to open it")
        if version == 1:
            sides = SIDES[:1] if state.pop("dedupe") else SIDES
            state["source_fields"] = dict.fromkeys(sides, state["fields"])
        state = {"unique": (), "resolve": {}} | state
        kind, fields, by_source, thresholds, unique, resolve = map(state.pop, _ABOUT)
        matcher = matcher_class(kind).load(folder / "matcher")
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        raise UserError(f"the model in {folder} is damaged or incomplete: {error!r}") from None
    by_source = {source: tuple(own) for source, own in by_source.items()}
    return Model(kind, tuple(fields), by_source, matcher, thresholds, state, tuple(unique), resolve)


def model_digest(folder: str | Path) -> str:
    """A hash of the model's own files; reports beside them don't count."""
    folder = Path(folder)
    digest = hashlib.sha256()
    for path in sorted([*folder.glob("model.*"), *folder.glob("matcher/**/*")]):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + b"\0")
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
