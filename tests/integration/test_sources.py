"""One value gives one text from every source, and unused columns get no table refused."""

import datetime as dt
import random
from decimal import Decimal
from uuid import UUID
from zoneinfo import ZoneInfo

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import sqlalchemy as sa

from er_core.errors import UserError
from er_core.job import make_job
from er_core.records import read_table
from er_core.records.frames import as_text
from er_core.records.sql import read_sql
from er_core.records.values import to_text
from er_core.workflows.inputs.loading import load_tables

NOON_IN_TOKYO = dt.datetime(2024, 2, 24, 12, tzinfo=ZoneInfo("Asia/Tokyo"))
# The text, and the value in Postgres, in Arrow and in JSON.
VALUES = [
    ("19.9", "19.90::numeric(6,2)", pa.array([Decimal("19.90")]), "19.90"),
    ("19.99", "19.99::real", pa.array([19.99], pa.float32()), "19.99"),
    ("0.0000001", "1e-7::float8", pa.array([1e-7]), "1e-7"),
    ("1" + "0" * 23, "1e23::float8", pa.array([1e23]), "1E+23"),
    ("9007199254740993", "9007199254740993.0", pa.array([2**53 + 1]), "9007199254740993.0"),
    ("1e999", "'1e999'::text", pa.array(["1e999"]), "1e999"),
    ("", "'NaN'::numeric", pa.array([float("nan")]), "NaN"),
    ("true", "true", pa.array([True]), "true"),
    ("Ann", "'Ann'::bytea", pa.array([b"Ann"]), '"Ann"'),
    (r"\xff00", r"'\xff00'::bytea", pa.array([b"\xff\0"]), None),
    ('["a", "é"]', "array['a', 'é']", pa.array([["a", "é"]]), '["a","é"]'),
    ("", "'{}'::text[]", pa.array([[]], pa.list_(pa.string())), "[]"),
    (
        "[19.99, 2, null]",
        "array[19.99, 2, null]::real[]",
        pa.array([[19.99, 2, None]], pa.list_(pa.float32())),
        "[19.990, 2.0, null]",
    ),
    (
        '{"aa": 1.5, "b": "x"}',
        """'{"b": "x", "aa": 1.50}'::jsonb""",
        pa.array([{"b": "x", "aa": 1.5}]),
        '{"b": "x", "aa": 1.50}',
    ),
    ("9999-12-31", "'9999-12-31'::timestamp", pa.array([dt.datetime(9999, 12, 31)]), None),
    ('["2024-02-24"]', "array['2024-02-24'::timestamp]", pa.array([[dt.date(2024, 2, 24)]]), None),
    (
        "2024-02-24 03:00:00+00:00",
        "'2024-02-24 12:00+09'::timestamptz",
        pa.array([NOON_IN_TOKYO]),
        None,
    ),
    ("10:30:00.500000", "'10:30:00.5'::time", pa.array([dt.time(10, 30, 0, 500_000)]), None),
    ("infinity", "'infinity'::timestamptz", pa.array([2**63 - 1], pa.timestamp("us", "UTC")), None),
    ("-infinity", "'-infinity'::date", pa.array([1 - 2**31], pa.date32()), None),
    ("1234.5", "1234.5::money", pa.array([Decimal("1234.50")]), "1234.50"),
    ("true", "'1'::bit", pa.array([True]), "true"),
    ("1 day, 2:00:00", "'26 hours'::interval", pa.array([dt.timedelta(hours=26)]), None),
    ('["Ann"]', "array['Ann'::bytea]", pa.array([[b"Ann"]]), None),
    ("[null, inf]", "'{NaN,Infinity}'::real[]", pa.array([[float("nan"), float("inf")]]), None),
    (str(UUID(int=5)), f"'{UUID(int=5)}'::uuid", pa.array([UUID(int=5).bytes], pa.uuid()), None),
]
TEXTS = [text for text, *_ in VALUES]


@pytest.fixture(params=["psycopg2", "psycopg"])
def source(request, database_url):
    url = sa.make_url(database_url).set(drivername=f"postgresql+{request.param}")
    options = {"options": "-c timezone=America/Lima"}
    return sa.create_engine(url, poolclass=sa.NullPool, connect_args=options)


def test_postgres_gives_each_values_text_with_either_driver(source):
    columns = ", ".join(f"{sql} AS c{n}" for n, (_, sql, *_) in enumerate(VALUES))
    with source.begin() as connection:
        connection.exec_driver_sql(f"CREATE TABLE typed AS SELECT {columns}")
        connection.exec_driver_sql("INSERT INTO typed DEFAULT VALUES")
    assert read_sql(source, "typed").to_numpy().tolist() == [TEXTS, [""] * len(TEXTS)]


def test_a_domain_reads_as_its_type_and_far_years_as_any_other(source):
    with source.begin() as connection:
        connection.exec_driver_sql("""
            CREATE DOMAIN moment AS timestamptz;
            CREATE TABLE far (at moment, cost money[], page xml);
            INSERT INTO far VALUES ('infinity', '{1.50}', '<p/>');
            INSERT INTO far (at)
            VALUES ('0044-03-15 12:00Z BC'), ('12000-01-01 00:00Z'), ('2024-02-24 12:00+09')
        """)
    table = read_sql(source, "far")
    assert table.iloc[0].tolist() == ["infinity", "[1.5]", "<p/>"]
    moments = ["0044-03-15 12:00:00+00:00 BC", "12000-01-01", "2024-02-24 03:00:00+00:00"]
    assert table["at"].tolist()[1:] == moments


def test_a_table_is_fetched_in_chunks_from_a_cursor_on_the_server(source, monkeypatch):
    monkeypatch.setattr("er_core.records.sql._CHUNK_ROWS", 3)
    cursors = "(SELECT count(*) FROM pg_cursors WHERE name <> '') AS cursors"
    with source.begin() as connection:
        rows = f"SELECT n, ' a' || n AS name, {cursors} FROM generate_series(1, 7) AS n"
        connection.exec_driver_sql(f"CREATE VIEW seven AS {rows}")
        connection.exec_driver_sql(f"CREATE VIEW nothing AS {rows} WHERE false")
    expected = [[n, str(n), f"a{n}", "1"] for n in range(1, 8)]
    assert read_sql(source, "seven").reset_index().to_numpy().tolist() == expected
    assert read_sql(source, "nothing").shape == (0, 3)


def test_files_give_each_values_text(tmp_path):
    table = pa.table({f"c{n}": array for n, (_, _, array, _) in enumerate(VALUES)})
    pq.write_table(table, tmp_path / "t.parquet")
    assert read_table(tmp_path / "t.parquet").iloc[0].tolist() == TEXTS
    spelled = [(text, json) for text, *_, json in VALUES if json]
    members = ", ".join(f'"c{n}": {json}' for n, (_, json) in enumerate(spelled))
    (tmp_path / "t.jsonl").write_text(f"{{{members}}}", encoding="utf-8")
    assert read_table(tmp_path / "t.jsonl").iloc[0].tolist() == [text for text, _ in spelled]


def test_sparks_timestamps_reach_the_year_9999(tmp_path):
    table = pa.table({"until": [dt.datetime(9999, 12, 31)]})
    pq.write_table(
        table, tmp_path / "t.pq", use_deprecated_int96_timestamps=True, store_schema=False
    )
    assert read_table(tmp_path / "t.pq")["until"].tolist() == ["9999-12-31"]


@pytest.mark.parametrize("dtype", ["float32", "Float32", "float32[pyarrow]", "float64"])
def test_a_dataframes_floats_gain_no_digits(dtype):
    frame = pd.DataFrame({"price": pd.Series([19.99, None, 2], dtype=dtype)})
    assert as_text(frame)["price"].tolist() == ["19.99", "", "2"]


def test_a_numbers_text_is_short_and_keeps_its_value():
    rng = random.Random(0)
    for _ in range(2000):
        exponent = rng.choice([rng.randint(-60, 60), rng.randint(-(10**9), 10**9)])
        digits = rng.randint(-(10 ** rng.randrange(35)), 10 ** rng.randrange(35))
        number = Decimal(f"{digits}e{exponent}")
        assert Decimal(text := to_text(number)) == number
        assert len(text) < 120
        assert to_text(Decimal(f"{digits}00e{exponent - 2}")) == text


@pytest.mark.parametrize("kind", ["sql", "parquet"])
def test_an_unused_column_gets_no_table_refused(source, tmp_path, kind):
    photo = random.Random(0).randbytes(300_000)
    frame = pd.DataFrame({"id": [b"\xff", b"\xfe"], "name": "Al", "note": "kept", "photo": photo})
    job = {"name": "people", "id": "id", "left": tmp_path / "t.parquet"}
    if kind == "sql":
        job["left"] = {"connection": "crm", "table": "people"}

    def load(**keys):
        frame.to_parquet(tmp_path / "t.parquet")
        binary = {"id": sa.LargeBinary, "photo": sa.LargeBinary}
        frame.to_sql("people", source, index=False, if_exists="replace", dtype=binary)
        return load_tables(make_job(job | keys), engines={"crm": source})

    assert load().fields == ("name", "note")
    with pytest.raises(UserError, match=r"'photo'.*100 kB"):
        load(fields=["name", "photo"])
    frame["letter"] = ["x" * 150_000, "short"]
    assert load(fields=["name"]).of_source("left").to_dict("index") == {
        r"\xff": {"name": "Al", "note": "kept", "letter": ""},
        r"\xfe": {"name": "Al", "note": "kept", "letter": "short"},
    }
