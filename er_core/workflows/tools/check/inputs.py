"""Checks of what a job needs installed, and of its tables, labels and answers."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import pandas as pd
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from er_core import extras, settings
from er_core.debiasing.answers import with_answers
from er_core.errors import UserError
from er_core.job import Job, LabelFiles, SqlTable
from er_core.matching.model import matcher_class
from er_core.matching.neural.pretrained import backbone_of, cached_folder
from er_core.records import Dataset, Tables
from er_core.records.files import read_table
from er_core.records.sources import make_tables, read_records
from er_core.records.sql import database_of
from er_core.streaming.messages import Decoder
from er_core.workflows.inputs.answers import all_answers
from er_core.workflows.inputs.current import current_dataset
from er_core.workflows.inputs.loading import load_dataset
from er_core.workflows.tools.check.findings import Finding, failure, tried


def package_findings(job: Job) -> Iterator[Finding]:
    """The extras and the user's own classes that the job file asks for."""
    matcher, trains_here = job.matcher, not settings.cluster()
    needs: dict[str, tuple[bool, extras.Extra]] = {
        "`matcher.transformer: always`": (
            matcher.kind == "cascade" and matcher.transformer == "always" and trains_here,
            "neural",
        ),
        "`invda` in `debias.augment`": ("invda" in job.debias.augment, "neural"),
        "`sensitive.estimate`": (bool(job.sensitive and job.sensitive.estimate), "names"),
    }
    for what, (needed, extra) in needs.items():
        if needed:
            yield tried("Extras", partial(extras.require, what, extra), f"{what} has `{extra}`")
    hopes = matcher.kind == "cascade" and matcher.transformer == "auto" and job.labels is not None
    if hopes and trains_here and not extras.installed("neural"):
        text = (
            f"`matcher.transformer: auto` will try no transformer without {extras.named('neural')}"
        )
        yield Finding("note", "Extras", text)
    yield tried("Matcher", lambda: matcher_class(matcher.kind), f"{matcher.kind} is installed")
    may_start_from_backbone = matcher.kind in ("ditto", "gnem") or (
        matcher.kind == "cascade" and matcher.transformer != "never" and job.labels is not None
    )
    if may_start_from_backbone and trains_here and extras.installed("neural"):
        yield _backbone(backbone_of(matcher))
    if decoder := job.stream.decoder:
        yield tried("Decoder", lambda: Decoder(job, ()), f"{decoder} is installed")


def _backbone(name: str) -> Finding:
    folder = Path(name) if Path(name).is_absolute() else cached_folder(name)
    if folder is None:
        text = f"{name} is yet to be downloaded; with no internet, see `er download --help`"
        return Finding("note", "Backbone", text)
    if not any(folder.glob("*.safetensors")):
        return Finding("PROBLEM", "Backbone", f"{folder} has no model; `er download` makes one")
    return Finding("ok", "Backbone", f"{name} is on this machine")


def connection_findings(name: str, engine: Engine) -> Iterator[Finding]:
    """Whether a database that holds sources answers."""
    try:
        engine.connect().close()
    except DBAPIError as error:
        raise UserError(f"cannot reach {database_of(engine)}: {error.orig}") from None
    yield Finding("ok", f"Connection {name}", f"{database_of(engine)} answers")


class InputsCheck:
    """Reads all that training would. `engines` has those of the connections that answer."""

    def __init__(self, job: Job, engines: Mapping[str, Engine], database: Engine | None) -> None:
        self._job, self._engines, self._database = job, engines, database
        self._frames: dict[str, pd.DataFrame] = {}
        self.tables: Tables | None = None

    def findings(self) -> Iterator[Finding]:
        """One reading if all is well. Otherwise each file is tried, so that all faults are told."""
        job, unreached = self._job, self._unreached_sources()
        whole = None
        if not unreached:
            try:
                yield from self._described(self._dataset())
                return
            except Exception as error:
                whole = failure("Tables and labels", error)
        parts = [
            tried(f"Table {name}", partial(self._count_records, name))
            for name in job.sources
            if name not in unreached
        ]
        if self._frames.keys() == job.sources.keys():
            with suppress(UserError):  # It is the fault of the whole, which is told below.
                self.tables = make_tables(job, self._frames)
        parts += [tried("Labels", partial(self._count_rows, path)) for path in self._label_files()]
        if job.answers.exists():
            parts.append(tried("Answers", lambda: f"{len(all_answers(job)):,} in {job.answers}"))
        yield from parts
        if whole and all(part.text != whole.text for part in parts):
            yield whole

    def _unreached_sources(self) -> list[str]:
        return [
            name
            for name, source in self._job.sources.items()
            if isinstance(source.table, SqlTable) and source.table.connection not in self._engines
        ]

    def _dataset(self) -> Dataset:
        if self._database:  # Labels may name records that only the stream has brought.
            return current_dataset(self._database, self._job, engines=self._engines)
        dataset = load_dataset(self._job, engines=self._engines)
        return with_answers(dataset, all_answers(self._job))

    def _described(self, dataset: Dataset) -> Iterator[Finding]:
        tables = self.tables = dataset.tables
        for name in self._job.sources:
            yield Finding("ok", f"Table {name}", f"{(tables.source == name).sum():,} records")
        yield Finding("ok", "Fields", ", ".join(tables.fields))
        pairs = len(dataset.train) + len(dataset.valid) + len(dataset.test)
        yield Finding("ok", "Labels", f"{pairs:,} pairs" if pairs else "none, and none are needed")
        if dataset.dropped_labels:
            text = f"{dataset.dropped_labels:,} are on records that the tables no longer have"
            yield Finding("note", "Labels", text)

    def _count_records(self, name: str) -> str:
        self._frames[name] = read_records(self._job, name, self._engines)
        return f"{len(self._frames[name]):,} records"

    def _count_rows(self, path: Path) -> str:
        return f"{len(read_table(path, encoding=self._job.encoding)):,} rows in {path}"

    def _label_files(self) -> list[Path]:
        labels = self._job.labels
        paths = vars(labels).values() if isinstance(labels, LabelFiles) else [labels]
        return [path for path in paths if path]
