"""What `er init` makes of tables."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from faker import Faker
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.job import Job, load_job
from er_core.local.people import write_demo_job
from er_core.records import read_table
from er_core.workflows.inputs.loading import load_dataset, load_tables


def er(*arguments):
    result = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def init(*options: str, **tables: pd.DataFrame) -> Job:
    """The job that `er init` writes for these tables, which must then load."""
    for name, table in tables.items():
        table.to_csv(f"{name}.csv", index=False)
    er("init", *(f"{name}.csv" for name in tables), *options)
    load_tables(job := load_job("job.yaml"))
    return job


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def people(tmp_path):
    write_demo_job(tmp_path, entities=400).unlink()
    return tmp_path


@pytest.fixture(scope="module")
def customers():
    faker = Faker("en_US")
    faker.seed_instance(0)
    templates = {
        "first_name": "{{first_name}}",
        "last_name": "{{last_name}}",
        "born": "19%#-0%-1#",
        "joined": "19%#-0%-1#",
        "phone": "%##-555-####",
        "email": "{{user_name}}##{{safe_email}}",
        "house": "%#",
        "street": "{{last_name}} Road",
        "city": "{{last_name}}ville",
        "zip": "%####",
    }
    rows = [{c: faker.parse(faker.numerify(t)) for c, t in templates.items()} for _ in range(300)]
    return pd.DataFrame(rows).rename_axis("id").reset_index().astype("str")


def test_two_sides_get_one_id_and_columns_paired_by_their_values(people):
    names = {"id": "Cust No", "given_name": "first", "family_name": "last: #", "town": "CITY"}
    right = read_table("right.csv").rename(columns=names)
    right.assign(note="", gender="f", row=range(len(right))).to_csv("right.csv", index=False)
    left = read_table("left.csv")
    left.assign(note="", row=range(len(left))).to_csv("left.csv", index=False)
    er("init", "left.csv", "right.csv", "--out", "jobs/a.yaml", "--labels", "entities.csv")
    job = load_job("jobs/a.yaml")
    assert job.sources["right"].rename == {new: old for old, new in names.items()}
    assert load_dataset(job).tables.fields == tuple(left.columns[1:])
    assert "# sensitive: {column: gender}" in (people / "jobs/a.yaml").read_text()


def test_each_source_has_its_own_name_id_and_renames(customers):
    base = customers[["id", "last_name", "born", "phone", "email"]]
    billing = {"id": "account_id", "last_name": "Nachname", "phone": "tel", "born": "dob"}
    shop = {"last_name": "c1", "phone": "c2", "email": "c3", "born": "c4"}
    day_first = base.assign(born=pd.to_datetime(base["born"]).dt.strftime("%d/%m/%Y"))
    job = init(
        crm=base[:200],
        billing=day_first[100:].rename(columns=billing),
        shop=base[50:250].drop(columns="id").rename(columns=shop),
    )
    assert [(name, s.has_id_column and s.id) for name, s in job.sources.items()] == [
        ("crm", "id"),
        ("billing", "account_id"),
        ("shop", False),
    ]
    assert job.sources["billing"].rename == {
        new: old for old, new in billing.items() if old != "id"
    }
    assert job.sources["shop"].rename == {new: old for old, new in shop.items()}
    assert job.fields == tuple(base.columns[1:])


def test_columns_that_only_look_alike_are_not_paired(customers):
    job = init(a=customers[["id", "email", "born"]], b=customers[["id", "email", "joined"]])
    assert job.fields == ("email",)


def test_namesakes_that_disagree_leave_columns_of_one_meaning_paired(customers):
    table = customers[["id", "street", "born"]]
    strangers = table.assign(born=customers["joined"]).rename(columns={"born": "DOB"})
    assert init(a=table, b=strangers).sources["b"].rename == {"DOB": "born"}


def test_a_table_that_shares_no_field_is_refused(customers):
    with pytest.raises(UserError, match=r"c\.csv: found no column to match on among \['phone'\]"):
        init(a=customers[["email"]], b=customers[["email"]], c=customers[["id", "phone"]])


def test_shared_records_tell_two_columns_of_dates_apart(customers):
    table = customers[["id", "email", "born", "joined"]]
    job = init(a=table, b=table.rename(columns={"born": "d2", "joined": "d1"}))
    assert job.sources["b"].rename == {"d2": "born", "d1": "joined"}


@pytest.mark.parametrize("names", [("split", "whole"), ("whole", "split")])
@pytest.mark.parametrize("files", [("a", "b"), ("left", "right")])
def test_what_one_source_splits_is_joined_as_the_other_has_it(customers, names, files):
    split = customers.drop(columns=["born", "joined", "phone"])
    whole = split[["id", "email"]].assign(
        name=split["first_name"] + " " + split["last_name"],
        address=split[["house", "street", "city", "zip"]].agg(" ".join, axis=1),
    )
    tables = {"split": split.iloc[:, ::-1], "whole": whole}
    job = init(**{file: tables[name] for file, name in zip(files, names, strict=True)})
    loaded = load_tables(job)
    one, other = (loaded.of_source(file)[list(job.fields)] for file in files)
    pd.testing.assert_frame_equal(one, other)
    assert len(job.fields) == 3
    assert job.pairing.has_sides == (files[0] == "left")


def test_a_name_that_some_rows_split_is_joined_but_a_spouses_is_not(customers):
    table = customers[["id", "first_name", "last_name"]].copy()
    names = table["first_name"] + " " + table["last_name"]
    table["name"], table["spouse_name"] = names[:100], names[::-1].to_numpy()
    table.loc[:99, ["first_name", "last_name"]] = ""
    job = init(people=table)
    assert load_tables(job).records["full_name"].tolist() == names.tolist()
    assert "spouse_name" in job.fields
    assert not job.pairing.named


def test_columns_about_the_row_are_left_out_with_a_reason(customers):
    random = np.random.default_rng(0)
    about_rows = {
        "source_system": random.choice(["erp", "web"], 300),
        "lastModified": customers["joined"],
        "t": random.choice(["2024-05-01 02:10:00", "2024-05-02 02:11:00"], 300),
        "n": random.permutation(300),
        "_etl_hash": customers["zip"],
        "tenant": "acme",
    }
    kept = customers[["id", "last_name", "born"]].assign(source=customers["street"])
    assert init(t=kept.assign(**about_rows)).fields == ("last_name", "born", "source")
    assert all(f"# - {name} " in Path("job.yaml").read_text() for name in about_rows)


def test_types_and_placeholders_are_shown_and_types_can_be_set(customers):
    table = customers[["id", "phone", "born"]].copy()
    table.loc[:2, "phone"] = "000-000-0000"
    init(t=table)
    text = Path("job.yaml").read_text()
    assert "# phone: 99% filled, 297 values" in text
    assert 'count as empty: "000-000-0000"' in text
    assert load_job("job.yaml", ["types.BORN=code"]).type_of("born") == "code"
    for setting, message in [
        ("born=day", "types.born: .*'date'"),
        ("bron=date", "not in `fields`"),
    ]:
        with pytest.raises(UserError, match=message):
            load_job("job.yaml", [f"types.{setting}"])


@pytest.mark.parametrize(
    ("labels", "sources"),
    [
        ("left_id,right_id,label\n1,1,1\n", ("left", "right")),
        ("source,id,entity\nleft,1,e\nright,1,e\n", ("left", "right")),
        ("source,id,entity\ncrm,1,e\nshop,1,e\n", ("crm", "shop")),
        ("left_source,left_id,right_source,right_id,label\nshop,1,crm,1,1\n", ("crm", "shop")),
    ],
)
def test_two_tables_are_called_what_their_labels_call_them(customers, labels, sources):
    Path("labels.csv").write_text(labels)
    assert tuple(init("--labels", "labels.csv", crm=customers, shop=customers).sources) == sources


def test_files_of_one_name_are_told_apart_and_one_file_twice_is_refused(customers):
    for folder in ("eu", "us"):
        Path(folder).mkdir()
        customers.to_csv(f"{folder}/all: 2024.csv", index=False)
    with pytest.raises(UserError, match="given twice"):
        er("init", "eu/all: 2024.csv", "us/../eu/all: 2024.csv")
    er("init", "eu/all: 2024.csv", "us/all: 2024.csv")
    assert list(load_job("job.yaml").sources) == ["eu_all_2024", "us_all_2024"]


@pytest.mark.parametrize("column", ["null", "no", "010", "a\nb: c", "名前", "x, {y}", "\u2028z"])
def test_any_column_name_stays_text(people, column):
    pd.DataFrame({"id": ["1", "2"], column: "v", "g": "a"}).to_parquet("t.parquet")
    er("init", "t.parquet", "--sensitive", "g")
    assert load_tables(load_job("job.yaml")).fields == (column.strip(),)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("id,town\n1,X\n1,Y\n", [], "holds '1' more than once"),
        ("id,town\n1,X\n1,Y\n", ["--id", "id"], "on line 2 and again on line 3"),
        ("id,town\n1,X\n", ["--id", "key"], "no table has the column 'key'"),
        ("id,town\n1,\n", [], "no column to match on"),
        ("id,town\n", [], "no records"),
        ("id,town\n1,X\n", ["--labels", "train.csv"], "names no record"),
    ],
)
def test_init_refuses_and_leaves_no_file(people, text, options, message):
    (people / "t.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        er("init", "t.csv", *options)
    assert not (people / "job.yaml").exists()
