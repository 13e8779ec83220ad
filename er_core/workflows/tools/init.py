"""`er init`: look at the user's tables, and write a job file that explains itself."""

import os
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from numpy.typing import NDArray

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import SqlTable, load_job
from er_core.records.frames import Usage
from er_core.records.labels import read_labels
from er_core.records.sources import read_source
from er_core.text import ngrams
from er_core.text.folding import fold, words_of
from er_core.workflows.inputs.loading import engine_for, load_tables

_ID_NAME = re.compile(r"(^|[\W_])(?i:id|key|uuid|guid|pk)$|[a-z](Id|ID)$")
_SENSITIVE_NAME = re.compile(r"gender|sex$|race$|ethnic|religion|nationality|language|disab")
_SAMPLE_RECORDS = 20_000
_ALIKE_VALUES = 0.5
_CLEAR_LEAD = 0.05

_SETTINGS = """
# threshold: auto              # the best F1 on validation; or a number; or {precision: 0.99}

# resolve:
#   never_conflict: [COLUMN]   # no entity holds two different values of these columns
"""
_NO_ID = """# With no id column, a record's id is made from its `fields`, and changes with them.
# id: COLUMN"""
_ONE_TO_ONE = "#   one_to_one: true           # if neither table has duplicates; or left, or right"


def write_job(
    out: Path,
    sources: Sequence[Path | SqlTable],
    *,
    name: str | None = None,
    id_column: str | None = None,
    labels: Path | None = None,
    sensitive: str | None = None,
    encoding: str = "utf-8",
) -> None:
    """Write a job file for one table or two. It appears only if the job then loads."""
    if out.exists():
        raise UserError(f"{out} exists; delete it, or name another file with --out")
    tables = [_read(source, encoding, id_column) for source in sources]
    if id_column and all(column_key(id_column) not in map(column_key, t) for t in tables):
        raise UserError(f"no table has the column {id_column!r}, which --id names")
    found = [_find_id(t, source, id_column) for t, source in zip(tables, sources, strict=True)]
    ids = [column for column in found if column] if all(found) else []
    if id_column and not ids:
        raise UserError(f"only one table has an id such as {id_column!r}; leave out --id")
    tables = [t.drop(columns=column or []) for t, column in zip(tables, found, strict=True)]
    renames = _pair_columns(*tables) if len(tables) == 2 else {}
    tables[-1] = tables[-1].rename(columns=renames)
    if ids and column_key(ids[-1]) != column_key(ids[0]):
        # The right table may have a column of the id's name that is no id, such as a foreign key.
        clash = [c for c in tables[-1] if column_key(c) == column_key(ids[0])]
        renames |= {ids[-1]: ids[0]} | {column: f"right {column}" for column in clash}

    first = sources[0]
    stem = Path(first.name.removesuffix(".gz")).stem if isinstance(first, Path) else first.table
    name = name or re.sub(r"[^A-Za-z0-9_-]+", "-", stem).strip("-_")[:100] or "job"
    lines = ["# Paths are relative to this file.", f"name: {_scalar(name)}"]
    lines += [
        f"{side}: {_source(s, out)}" for side, s in zip(("left", "right"), sources, strict=False)
    ]
    lines += [f"id: {_scalar(ids[0])}" if ids else _NO_ID]
    if encoding != "utf-8":
        lines += [f"encoding: {_scalar(encoding)}"]
    if renames:
        lines += [
            "",
            "# These columns seem to hold the same thing. Check them.",
            "rename:",
            "  right:",
        ]
        lines += [f"    {_scalar(old)}: {_scalar(new)}" for old, new in renames.items()]
    lines += ["", *_fields(tables, sensitive), ""]
    lines += [
        "# Pairs (left_id,right_id,label) or entities (id,entity). One file is split for you."
    ]
    if labels:
        lines += [f"labels: {_source(labels, out)}"]
    else:
        lines += [
            "# Without any, `er train` learns from the tables, and `er label` improves on it."
        ]
        lines += ["# labels: labels.csv"]
    lines += ["", *_sensitive(tables, sensitive), _SETTINGS.rstrip()]
    lines += [_ONE_TO_ONE] * (len(tables) - 1)

    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text("\n".join(lines) + "\n", encoding="utf-8")
    try:
        checked = load_tables(job := load_job(out))
        if labels:
            read_labels(job, checked, ())
    except BaseException:
        out.unlink()
        raise


def _read(source: Path | SqlTable, encoding: str, id_column: str | None) -> pd.DataFrame:
    engines = {} if isinstance(source, Path) else {source.connection: engine_for(source.connection)}
    usage = Usage(frozenset([column_key(id_column or "id")]), other_binary=False)
    table = read_source(source, engines, (), encoding, usage).reset_index(drop=True)
    if table.empty:
        raise UserError(f"{getattr(source, 'table', source)} has no records")
    return table


def _find_id(table: pd.DataFrame, source: object, wanted: str | None) -> str | None:
    """The column that names the records, if any. One of two tables may call it something else."""
    where = getattr(source, "table", source)
    named = [name for name in table if column_key(name) == column_key(wanted or "id")]
    if named and (wanted or table[named[0]].is_unique):
        return str(named[0])
    unique = [name for name in table if table[name].is_unique and (table[name] != "").all()]
    for name in unique:
        coded = name == table.columns[0] and table[name].str.fullmatch(r"[\w.:-]*\d[\w.:-]*").all()
        if coded or _ID_NAME.search(name):
            return str(name)
    if named:
        repeated = table[named[0]][table[named[0]].duplicated()].iloc[0]
        raise UserError(
            f"{where}: the column {named[0]!r} holds {repeated!r} more than once, so it is no id; "
            "correct it, rename it, or name another with --id"
        )
    return None


def _pair_columns(left: pd.DataFrame, right: pd.DataFrame) -> dict[str, str]:
    """For the right table's columns that the left lacks, one with clearly the most alike values."""
    shared = set(map(column_key, left)) & set(map(column_key, right))
    lefts, rights = ([c for c in table if column_key(c) not in shared] for table in (left, right))
    if not lefts or not rights:
        return {}
    alike = _profiles(right, rights) @ _profiles(left, lefts).T
    # Given names and surnames have alike letters, so the columns' names help to decide.
    names = [
        [SequenceMatcher(None, column_key(r), column_key(c)).ratio() for c in lefts] for r in rights
    ]
    score = np.where(alike >= _ALIKE_VALUES, alike + 0.2 * np.array(names), 0)
    renames = {}
    for row, column in enumerate(score.argmax(axis=1)):
        rivals = [0, *np.delete(score[row], column), *np.delete(score[:, column], row)]
        if score[row, column] >= max(rivals) + _CLEAR_LEAD:
            renames[rights[row]] = lefts[column]
    return renames


def _profiles(table: pd.DataFrame, columns: list[str]) -> NDArray[np.float32]:
    """How often each trigram occurs in each column, as rows of length 1."""
    sample = table.sample(min(len(table), _SAMPLE_RECORDS), random_state=0)
    counts = [
        ngrams.frequencies(ngrams.ngrams(words_of(fold(sample[c])), [3], 16)) for c in columns
    ]
    roots = np.sqrt(np.array(counts, np.float32))
    return np.asarray(roots / np.linalg.norm(roots, axis=1, keepdims=True).clip(min=1))


def _fields(tables: list[pd.DataFrame], sensitive: str | None) -> Iterator[str]:
    yield "# The columns to match on. Remove any that say nothing of who or what a record is."
    yield "fields:"
    by_key = [{column_key(name): name for name in table} for table in tables]
    usable = False
    for key in dict.fromkeys(key for names in by_key for key in names):
        having = [(t, names[key]) for t, names in zip(tables, by_key, strict=True) if key in names]
        columns, entry = [table[name] for table, name in having], f"- {_scalar(having[0][1])}"
        if len(having) < len(tables):
            why_not = "only one table has it; `rename` pairs it with another"
        elif key == column_key(sensitive or ""):
            why_not = "sensitive"
        elif any((column == "").all() for column in columns):
            why_not = "empty"
        elif all(map(_counts_rows, columns)):
            why_not = "only numbers the rows"
        else:
            values = pd.concat(columns)
            filled, usable = values[values != ""], True
            share = len(filled) / len(values)
            yield f"  {entry:<24} # {share:.0%} filled, {filled.nunique():,} values"
            continue
        yield f"  # {entry:<22} # {why_not}"
    if not usable:
        found = " and ".join(str(list(table)) for table in tables)
        raise UserError(f"found no column to match on among {found}; give alike columns one name")


def _counts_rows(column: pd.Series) -> bool:
    numbers = pd.to_numeric(column, errors="coerce")
    return len(column) > 2 and bool((numbers.diff()[1:] == 1).all())


def _sensitive(tables: list[pd.DataFrame], chosen: str | None) -> list[str]:
    if chosen:
        about = "# Accuracy is audited for each value of this column."
        return [about, f"sensitive: {{column: {_scalar(chosen)}}}"]
    likely = [
        name for table in tables for name in table if _SENSITIVE_NAME.search(column_key(name))
    ]
    return [
        "# To audit accuracy for each value of a column, name it here and take it out of `fields`.",
        f"# sensitive: {{column: {_scalar(likely[0]) if likely else 'COLUMN'}}}",
    ]


def _source(source: Path | SqlTable, job_file: Path) -> str:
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
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=10**9).strip()
