"""Parquet: one file, or a folder of parts as Spark and Hive write it."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from er_core.errors import UserError
from er_core.limits import MAX_VALUE_BYTES
from er_core.records.frames import Usage, check_width, in_one_piece, too_long
from er_core.records.values import to_text

_VALUES_AT_ONCE = 50_000
_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"
_NOT_ONE_TABLE = {
    "_temporary": "is still being written, as it holds _temporary",
    "_delta_log": "is a Delta table, whose files hold deleted rows too; export it as Parquet",
}


def read_parquet(path: Path, usage: Usage) -> pd.DataFrame:
    """A frame of text, numbered from 1."""
    parts, skipped = [], set()
    for file, partition in (_parts(path) if path.is_dir() else {path: {}}).items():
        frame, binary = _read_file(file, usage)
        parts.append(frame.assign(**partition))
        skipped |= binary
    frame = pd.concat(parts) if len(parts) > 1 else parts[0]
    frame = frame.loc[:, ~frame.columns.isin(skipped)].astype("str").fillna("")
    return frame.set_axis(range(1, len(frame) + 1))


def _parts(folder: Path) -> dict[Path, dict[str, str]]:
    """Each file of data, with the values that its folders' names give it, as in `zip=00123`.

    pyarrow's datasets would read that value as the number 123.
    """
    for name, problem in _NOT_ONE_TABLE.items():
        if (folder / name).exists():
            raise UserError(f"{folder} {problem}")
    parts = {}
    for file in sorted(folder.rglob("*")):
        steps = file.relative_to(folder).parts
        if file.is_file() and not any(s.startswith((".", "_")) and "=" not in s for s in steps):
            named = (step.split("=", 1) for step in steps[:-1] if "=" in step)
            parts[file] = {unquote(k): "" if v == _NULL_PARTITION else unquote(v) for k, v in named}
    if not parts:
        raise UserError(f"{folder} is a folder with no Parquet files")
    return parts


def _read_file(path: Path, usage: Usage) -> tuple[pd.DataFrame, set[str]]:
    """The file as text, and the columns that were left out for being binary."""
    with path.open("rb") as file:
        try:
            # In nanoseconds, Spark's timestamps wrap around outside the years 1677 to 2262.
            source = pq.ParquetFile(file, coerce_int96_timestamp_unit="us")
        except pa.ArrowInvalid as error:
            raise UserError(f"cannot read {path}: {error}") from None
        check_width(len(source.schema_arrow), path)
        skipped = {
            field.name
            for field in source.schema_arrow
            if _is_binary(field.type) and usage.skips(field.name, _first_values(source, field.name))
        }
        for name in _oversized(source) - skipped:
            if usage.uses(name):
                raise UserError(too_long(f"{path}, column {name!r}"))
            skipped.add(name)
        table = source.read([name for name in source.schema_arrow.names if name not in skipped])
    names, columns, rows = table.schema.names, table.columns, range(table.num_rows)
    del table  # Each column goes as its text is made.
    texts = [in_one_piece(_texts(columns.pop(0), f"{path}, column {name!r}")) for name in names]
    return pd.DataFrame(dict(enumerate(texts)), rows, copy=False).set_axis(names, axis=1), skipped


def _is_binary(kind: pa.DataType) -> bool:
    return "binary" in str(kind) and not pa.types.is_nested(kind)


def _first_values(source: pq.ParquetFile, name: str) -> Iterator[object]:
    for batch in source.iter_batches(batch_size=100, columns=[name]):
        if values := batch[0].drop_null().to_pylist():
            yield from values
            return


def _oversized(source: pq.ParquetFile) -> set[str]:
    """A few compressed bytes can hold gigabytes, which the file's own sizes give away."""
    names = set(source.schema_arrow.names)
    return {
        path if (path := column.path_in_schema) in names else path.split(".")[0]
        for group in map(source.metadata.row_group, range(source.num_row_groups))
        for column in map(group.column, range(group.num_columns))
        if column.total_uncompressed_size > 2 * MAX_VALUE_BYTES * (group.num_rows + 1)
    }


def _texts(column: pa.ChunkedArray, where: str) -> pd.Series:
    """`to_text` of each value."""
    if pa.types.is_dictionary(column.type):
        column = column.cast(column.type.value_type)
    if pa.types.is_integer(column.type) or column.type in (pa.string(), pa.large_string()):
        return pd.Series(column.cast(pa.large_string()).fill_null(""), dtype="str")
    if pa.types.is_date32(column.type) or pa.types.is_boolean(column.type):
        encoded = column.combine_chunks().dictionary_encode(null_encoding="encode")
        text = _spelled(pa.chunked_array([encoded.dictionary]), where).take(encoded.indices)
    else:
        starts = range(0, len(column), _VALUES_AT_ONCE)
        pieces = [_spelled(column.slice(start, _VALUES_AT_ONCE), where) for start in starts]
        text = pa.chunked_array(pieces, pa.large_string())
    return pd.Series(text, dtype="str")


def _spelled(column: pa.ChunkedArray, where: str) -> pa.Array:
    # By way of its digits, a 32-bit float widens without gaining any.
    if (wide := _retyped(column.type, pa.float64())) != column.type:
        column = column.cast(_retyped(column.type, pa.string())).cast(wide)
    try:
        values = column.to_pylist(maps_as_pydicts="lossy" if "map<" in str(column.type) else None)
    except OverflowError:
        values = [_beyond_the_calendar(value, where) for value in column]
    return pa.array(list(map(to_text, values)), pa.large_string())


def _retyped(kind: pa.DataType, for_float32: pa.DataType) -> pa.DataType:
    """The type with another in place of float32, at any depth."""
    if pa.types.is_struct(kind):
        return pa.struct([field.with_type(_retyped(field.type, for_float32)) for field in kind])
    if pa.types.is_map(kind):
        return pa.map_(kind.key_type, _retyped(kind.item_type, for_float32))
    if pa.types.is_list(kind) or pa.types.is_large_list(kind) or pa.types.is_fixed_size_list(kind):
        return pa.large_list(_retyped(kind.value_type, for_float32))
    return for_float32 if kind == pa.float32() else kind


def _beyond_the_calendar(value: pa.Scalar, where: str) -> object:
    """The value, or infinity, which databases export as about the largest number of its type."""
    try:
        return value.as_py()
    except OverflowError:
        if pa.types.is_temporal(value.type) and abs(value.value) > 2 ** (value.type.bit_width - 2):
            return "infinity" if value.value > 0 else "-infinity"
        raise UserError(f"{where}: a date lies outside the years 1 to 9999") from None
