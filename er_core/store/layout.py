"""Which columns a job's stored records have, and what they are called.

The job file can change at any time, but the stored records change only when a run reads the tables
and publishes. Until then, messages and models must use the names that the stored records have.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from pydantic import Field

from er_core.column_names import column_key
from er_core.job import Job, Rename, Section, Side


class Layout(Section):
    """The columns of a job's stored records."""

    fields: tuple[str, ...] = ()
    """Those that the serving model reads."""
    columns: dict[Side, tuple[str, ...]] = Field(default_factory=dict)
    """The tables' columns, or in a job that was never resolved those that it uses."""
    rename: Rename | None = None
    """The `rename` under which the records were read. None stands for the job file's."""
    spellings: dict[str, Any] = Field(default_factory=dict)
    """How the tables wrote dates and numbers, as `Model.spellings` has it."""
    whole_tables: bool = False
    """Whether every row of the tables was stored, and not only what the stream sent."""

    @classmethod
    def of(cls, job: Job, fields: Sequence[str], *, spellings: dict[str, Any]) -> Self:
        """The layout of records that only the stream has sent, for a model that reads `fields`."""
        used = tuple(dict.fromkeys((*fields, *(job.sensitive.columns if job.sensitive else ()))))
        sides: tuple[Side, ...] = ("left",) if job.dedupe else ("left", "right")
        columns = dict.fromkeys(sides, used)
        return cls(fields=tuple(fields), columns=columns, rename=job.rename, spellings=spellings)

    def for_model(self, job: Job, fields: Sequence[str]) -> "Layout":
        """The layout once a model that reads `fields` serves the same records."""
        if not self.whole_tables:
            return Layout.of(job, fields, spellings={})
        return self.model_copy(update={"fields": tuple(fields), "rename": job.rename})

    def original_names(self) -> list[str]:
        """The serving model's fields, and what the tables called them before `rename`."""
        renames = (self.rename.left | self.rename.right) if self.rename else {}
        return [*self.fields, *(old for old, new in renames.items() if new in self.fields)]

    def serves(self, job: Job, fields: Collection[str]) -> bool:
        """Whether a model that was trained under `job` finds its fields in the stored records."""
        wanted = set(map(column_key, fields))
        return self.rename in (None, job.rename) and all(
            wanted <= set(map(column_key, columns)) for columns in self.columns.values()
        )

    def for_messages(self, job: Job) -> Job:
        """The job with a `rename` that gives a message's columns their stored names."""
        if self.rename in (None, job.rename):
            return job
        sides = {side: self._rename_to_stored(job, side) for side in self.columns}
        return job.model_copy(update={"rename": Rename(**sides)})

    def renamed(self, job: Job, side: Side, columns: Collection[str]) -> dict[str, str]:
        """`stored name: new name` for each of a table's `columns` that the job file has renamed."""
        before, now = getattr(self.rename or job.rename, side), getattr(job.rename, side)
        original = {column_key(new): old for old, new in before.items()}
        spelling = {column_key(name): name for name in columns}
        names = {}
        for name in (*self.columns.get(side, ()), *before.values(), *now):
            key = column_key(_apply(now, original.get(column_key(name), name)))
            if key in spelling and key != column_key(name):
                names[name] = spelling[key]
        return names

    def _rename_to_stored(self, job: Job, side: Side) -> dict[str, str]:
        stored = set(map(column_key, self.columns[side]))
        before: dict[str, str] = getattr(self.rename, side)
        names = dict(before)
        for old, new in getattr(job.rename, side).items():
            if column_key(name := _apply(before, old)) not in stored:
                names[old] = new
            elif column_key(new) not in stored:
                names[new] = name
        return names


def _apply(rename: Mapping[str, str], name: str) -> str:
    return next((new for old, new in rename.items() if column_key(old) == column_key(name)), name)
