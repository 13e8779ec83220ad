"""The text of the job file that `er init` writes."""

import os
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pandas as pd
import yaml

from er_core.column_names import column_key
from er_core.job import SqlTable, Table
from er_core.keys import SIDES
from er_core.parallel import in_threads
from er_core.text.types import FIELD_TYPES, find_placeholders
from er_core.workflows.tools.init.fields import Field
from er_core.workflows.tools.init.reading import ReadSource

_SENSITIVE_NAME = re.compile(r"gender|sex$|race$|ethnic|religion|nationality|language|disab")
_NAMES = ("person_name", "company", "family_name")
_MAX_PLACEHOLDERS = 6

_SETTINGS = """\
# threshold: auto              # the best F1 on validation; or a number; or {precision: 0.99}

# resolve:
#   never_conflict: [COLUMN]   # no entity holds two different values of these columns"""
_NO_ID = "With no id column, a record's id is made from its `fields`, and changes with them."
_ONE_TO_ONE = "#   one_to_one: true           # if neither table has duplicates; or left, or right"
_CHECK = "These columns seem to hold the same thing. Check them."


@dataclass(frozen=True)
class Draft:
    """What `er init` has decided."""

    path: Path
    name: str
    sources: Sequence[ReadSource]
    fields: Sequence[Field]
    links_only: bool
    """Whether the two sources pair only with each other."""
    labels: Path | None
    sensitive: str | None
    encoding: str

    def renames(self, source: ReadSource) -> dict[str, str]:
        columns = ((f.columns[source.name], f) for f in self.fields if source.name in f.columns)
        return {c.name: f.name for c, f in columns if column_key(c.name) != column_key(f.name)}

    def combined(self, source: ReadSource) -> dict[str, list[str]]:
        columns = (f.columns[source.name] for f in self.fields if source.name in f.columns)
        return {c.name: [part.name for part in c.parts] for c in columns if c.parts}

    @property
    def is_short(self) -> bool:
        """Whether `left` and `right` can say it all."""
        return (
            tuple(source.name for source in self.sources) == SIDES[: len(self.sources)]
            and not any(map(self.combined, self.sources))
            and len({source.id is None for source in self.sources}) == 1
        )


def job_text(draft: Draft) -> str:
    head = ["# Paths are relative to this file.", f"name: {_scalar(draft.name)}"]
    if draft.encoding != "utf-8":
        head += [f"encoding: {_scalar(draft.encoding)}"]
    blocks = [
        [*head, *(_short_form(draft) if draft.is_short else _sources(draft))],
        _fields(draft.fields),
        _types(draft.fields),
        _labels(draft),
        _sensitive(draft),
        [_SETTINGS, *([_ONE_TO_ONE] if draft.is_short and draft.links_only else [])],
    ]
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _short_form(draft: Draft) -> Iterator[str]:
    left, right = draft.sources[0], draft.sources[-1]
    yield from (f"{source.name}: {_table(source.table, draft.path)}" for source in draft.sources)
    yield _id(left.id)
    renames = {source.name: draft.renames(source) for source in draft.sources}
    if left.id and right.id and column_key(right.id) != column_key(left.id):
        # The right table may have a column of the id's name that is no id, such as a foreign key.
        clash = [name for name in right.column_names if column_key(name) == column_key(left.id)]
        renames["right"] = {c: f"right {c}" for c in clash} | renames["right"] | {right.id: left.id}
    if any(renames.values()):
        yield from ("", f"# {_CHECK}", "rename:")
    for side, names in renames.items():
        if names:
            yield f"  {side}:"
            yield from (f"    {_scalar(old)}: {_scalar(new)}" for old, new in names.items())


def _sources(draft: Draft) -> Iterator[str]:
    ((usual_id, _),) = Counter(source.id for source in draft.sources).most_common(1)
    yield _id(usual_id)
    yield ""
    if len(draft.sources) > 1:
        yield "# Give a source `unique: true` if it has no duplicates, or `false` if it has some."
    yield "sources:"
    for source in draft.sources:
        table, keys = _table(source.table, draft.path), []
        if source.id is None and usual_id:
            keys += [f"id: null  # {_NO_ID}"]
        elif source.id and column_key(source.id) != column_key(usual_id or ""):
            keys += [f"id: {_scalar(source.id)}"]
        if draft.links_only:
            keys += ["deduplicate: false"]
        if renames := draft.renames(source):
            keys += [f"rename:  # {_CHECK}"]
            keys += [f"  {_scalar(old)}: {_scalar(new)}" for old, new in renames.items()]
        if combined := draft.combined(source):
            keys += ["combine:  # Joined with spaces, to compare with what others keep in one."]
            for name, parts in combined.items():
                keys += [f"  {_scalar(name)}: [{', '.join(map(_scalar, parts))}]"]
        if keys:
            yield f"  {_scalar(source.name)}:"
            yield from (f"    {key}" for key in (f"table: {table}", *keys))
        else:
            yield f"  {_scalar(source.name)}: {table}"


def _id(column: str | None) -> str:
    return f"id: {_scalar(column)}" if column else f"# {_NO_ID}\n# id: COLUMN"


def _fields(fields: Sequence[Field]) -> Iterator[str]:
    yield "# The columns to match on. Remove any that say nothing of who or what a record is."
    yield "fields:"
    for lines in in_threads(partial(_field, fields=fields), fields):
        yield from lines


def _field(field: Field, fields: Sequence[Field]) -> list[str]:
    entry = f"- {_scalar(field.name)}"
    if field.why_left_out:
        return [f"  # {entry:<22} # {_on_one_line(field.why_left_out)}"]
    placeholders = find_placeholders(field.counted, field.type, names=_names(field, fields))
    distinct = pd.Series(field.counted.distinct, dtype="str")
    filled = field.counted.counts[~distinct.isin(placeholders)]
    share = filled.sum() / len(field.values)
    lines = [f"  {entry:<24} # {field.type}: {share:.0%} filled, {len(filled):,} values"]
    if shown := [value for value in placeholders if value.strip()]:
        listed = ", ".join(map(_quoted, shown[:_MAX_PLACEHOLDERS]))
        more = f" and {rest:,} more" if (rest := len(shown) - _MAX_PLACEHOLDERS) > 0 else ""
        lines.append(f"  {'':<24} #   placeholders, which count as empty: {listed}{more}")
    return lines


def _names(field: Field, fields: Sequence[Field]) -> pd.Series | None:
    """The name in each of a field's rows, if its sources share a field of names."""
    for other in fields:
        is_shared = not other.why_left_out and field.columns.keys() <= other.columns.keys()
        if is_shared and other.type in _NAMES:
            return pd.concat([other.columns[s].values for s in field.columns], ignore_index=True)
    return None


def _types(fields: Sequence[Field]) -> Iterator[str]:
    about = f"The types above are inferred. To set one, choose from {', '.join(FIELD_TYPES)}."
    yield from textwrap.wrap(about, 100, initial_indent="# ", subsequent_indent="# ")
    first = next(field for field in fields if not field.why_left_out)
    yield f"# types: {{{_scalar(first.name)}: {first.type}}}"


def _labels(draft: Draft) -> Iterator[str]:
    if draft.links_only or len(draft.sources) == 1:
        yield "# Pairs (left_id,right_id,label) or entities (id,entity). One file is split for you."
    else:
        yield "# Pairs (left_source,left_id,right_source,right_id,label) or entities"
        yield "# (source,id,entity). One file is split for you."
    if draft.labels:
        yield f"labels: {_table(draft.labels, draft.path)}"
    else:
        yield "# Without any, `er train` learns from the tables, and `er label` improves on it."
        yield "# labels: labels.csv"


def _sensitive(draft: Draft) -> list[str]:
    if draft.sensitive:
        about = "# Accuracy is audited for each value of this column."
        return [about, f"sensitive: {{column: {_scalar(draft.sensitive)}}}"]
    likely = [f.name for f in draft.fields if _SENSITIVE_NAME.search(column_key(f.name))]
    return [
        "# To audit accuracy for each value of a column, name it here and take it out of `fields`.",
        f"# sensitive: {{column: {_scalar(likely[0]) if likely else 'COLUMN'}}}",
    ]


def _table(source: Table, job_file: Path) -> str:
    if isinstance(source, SqlTable):
        return f"{{connection: {_scalar(source.connection)}, table: {_scalar(source.table)}}}"
    if source.is_absolute() and not source.is_relative_to(job_file.absolute().parent):
        return _scalar(str(source))
    path = source.absolute().parent.resolve() / source.name
    return _scalar(os.path.relpath(path, job_file.absolute().parent.resolve()))


def _scalar(text: str) -> str:
    """Text that stays text, and on one line, in YAML."""
    if re.fullmatch(r"[A-Za-z_/.][A-Za-z0-9_/.-]*", text) and text != "null":
        return text
    return _quoted(text)


def _on_one_line(comment: str) -> str:
    return _quoted(comment)[1:-1]


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=10**9).strip()
