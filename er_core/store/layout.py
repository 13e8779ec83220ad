"""Which columns a job's stored records have, and what they are called.

The job file can change at any time, but the stored records change only when a run reads the tables
and publishes. Until then, messages and models must use the names that the stored records have.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from pydantic import Field

from er_core.column_names import column_key
from er_core.job import Job, Section

FieldsBySource = Mapping[str, Sequence[str]]


class Derivation(Section):
    """A source's `rename` and `combine`."""

    rename: dict[str, str]
    combine: dict[str, tuple[str, ...]]


def _derivations(job: Job) -> dict[str, Derivation]:
    return {n: Derivation(rename=s.rename, combine=s.combine) for n, s in job.sources.items()}


class Layout(Section):
    """The columns of a job's stored records."""

    fields: tuple[str, ...] = ()
    """Those that the serving model reads."""
    columns: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Each source's columns, or in a job that was never resolved those that it uses."""
    derivations: dict[str, Derivation] | None = None
    """Those under which the records were read. None stands for the job file's."""
    spellings: dict[str, Any] = Field(default_factory=dict)
    """How the tables wrote dates and numbers, as `Model.spellings` has it."""
    whole_tables: bool = False
    """Whether every row of the tables was stored, and not only what the stream sent."""

    @classmethod
    def of(cls, job: Job, fields: Sequence[str], by_source: FieldsBySource) -> Self:
        """The layout of records that only the stream has sent, for a model with these fields."""
        sensitive = job.sensitive.columns if job.sensitive else ()
        columns = {
            name: tuple(dict.fromkeys((*by_source.get(name, fields), *sensitive)))
            for name in job.sources
        }
        return cls(fields=tuple(fields), columns=columns, derivations=_derivations(job))

    def for_model(self, job: Job, fields: Sequence[str], by_source: FieldsBySource) -> "Layout":
        """The layout once another model serves the same records."""
        if not self.whole_tables:
            return Layout.of(job, fields, by_source)
        return self.model_copy(update={"fields": tuple(fields), "derivations": _derivations(job)})

    def original_names(self) -> list[str]:
        """The serving model's fields, and what the tables called them before `rename`."""
        renames = (pair for d in (self.derivations or {}).values() for pair in d.rename.items())
        return [*self.fields, *(old for old, new in renames if new in self.fields)]

    def serves(self, job: Job, by_source: FieldsBySource) -> bool:
        """Whether a model that was trained under `job` finds its fields in the stored records."""
        return self.derivations in (None, _derivations(job)) and all(
            set(map(column_key, fields)) <= set(map(column_key, self.columns.get(name, ())))
            for name, fields in by_source.items()
        )

    def for_messages(self, job: Job) -> Job:
        """The job with sources that give a message's columns their stored names."""
        sources = dict(job.sources)
        for name, then in (self.derivations or {}).items():
            if name in sources:
                rename = self._rename_to_stored(name, then.rename, sources[name].rename)
                update = {"rename": rename, "combine": then.combine}
                sources[name] = sources[name].model_copy(update=update)
        return job.model_copy(update={"sources": sources})

    def renamed(self, job: Job, source: str, columns: Collection[str]) -> dict[str, str]:
        """`stored name: new name` for each of a table's `columns` that the job file has renamed."""
        now, then = job.sources[source].rename, (self.derivations or {}).get(source)
        before = then.rename if then else now
        original = {column_key(new): old for old, new in before.items()}
        spelling = {column_key(name): name for name in columns}
        names = {}
        for name in (*self.columns.get(source, ()), *before.values(), *now):
            key = column_key(_apply(now, original.get(column_key(name), name)))
            if key in spelling and key != column_key(name):
                names[name] = spelling[key]
        return names

    def _rename_to_stored(
        self, source: str, before: Mapping[str, str], now: Mapping[str, str]
    ) -> dict[str, str]:
        stored = set(map(column_key, self.columns[source]))
        names = dict(before)
        for old, new in now.items():
            if column_key(name := _apply(before, old)) not in stored:
                names[old] = new
            elif column_key(new) not in stored:
                names[new] = name
        return names


def _apply(rename: Mapping[str, str], name: str) -> str:
    return next((new for old, new in rename.items() if column_key(old) == column_key(name)), name)
