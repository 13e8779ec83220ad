import csv
import gzip
import io
import json
import random

import pandas as pd
import pytest
from openpyxl import Workbook

from er_core.errors import UserError
from er_core.output import replacing
from er_core.records import labels, read_pairs, read_scores, read_table
from er_core.records.ditto import holds_record_pairs
from er_core.records.files import read_numbered
from er_core.records.frames import Usage
from er_core.records.headers import Dialect
from tests.tables import tables_of

CLEAN = [{"id": "007", "name": "Ng, Åse", "note": "NA"}, {"id": "7", "name": "a\nb", "note": ""}]
FORMS = {
    "clean": 'id,name,note\n007,"Ng, Åse",NA\n7,"a\nb",\n',
    "semicolons": 'id;name;note\n007;Ng, Åse;NA\n7;"a\nb";\n',
    "tabs": 'id\tname\tnote\n007\tNg, Åse\tNA\n7\t"a\nb"\t\n',
    "bom and crlf": '\ufeffid,name,note\r\n007,"Ng, Åse",NA\r\n7,"a\nb",\r\n',
    "spaces": 'id, name, note\n007, "Ng, Åse", NA \n7, "a\nb", \n',
    "header case": 'ID,name,note\n007,"Ng, Åse",NA\n7,"a\nb",\n',
    "empty rows": '\nid,name,note\n,,\n007,"Ng, Åse",NA\n\n7,"a\nb",\n , ,\n',
    "title": 'People, by id,,\nas of May\n\nid,name,note\n007,"Ng, Åse",NA\n7,"a\nb",\n',
    "pandas index": ',id,name,note\n0,007,"Ng, Åse",NA\n1,7,"a\nb",\n',
    "title that spans": 'People,,May\nid,name,note\n007,"Ng, Åse",NA\n7,"a\nb",\n',
    "wide title": 'a, b, c, d, e\n"Who\nid;name;note\n007;Ng, Åse;NA\n7;"a\nb";\n',
    "trailing separators": 'id,name,note,,\n007,"Ng, Åse",NA,,\n7,"a\nb",,,\n',
}


@pytest.fixture
def write(tmp_path):
    def write(text, name="table.csv"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return write


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_table(write, form):
    assert read_table(write(FORMS[form]), required=["id"]).to_dict("records") == CLEAN
    assert read_table(write(FORMS[form])).rename(columns=str.lower).to_dict("records") == CLEAN


def test_other_formats_give_the_clean_table(tmp_path):
    frame = pd.DataFrame(CLEAN)
    frame.to_parquet(tmp_path / "t.parquet")
    frame.to_json(tmp_path / "t.jsonl", orient="records", lines=True)
    frame.to_excel(tmp_path / "t.xlsx", index=False, startrow=2)
    frame.to_json(tmp_path / "t.json", orient="records", indent=2)
    frame.to_json(tmp_path / "t.json.gz", orient="records")
    frame.to_csv(tmp_path / "t.csv.gz")
    for name in ("t.parquet", "t.jsonl", "t.xlsx", "t.json", "t.json.gz", "t.csv.gz"):
        assert read_table(tmp_path / name, required=["id"]).to_dict("records") == CLEAN


def test_large_whole_numbers_survive_beside_empty_values(tmp_path):
    pd.DataFrame({"id": [1, 2], "n": pd.array([2**60 + 1, None])}).to_parquet(tmp_path / "t.pq")
    assert read_table(tmp_path / "t.pq")["n"].tolist() == [str(2**60 + 1), ""]


@pytest.mark.parametrize("seed", range(20))
def test_what_the_csv_module_writes_comes_back(tmp_path, seed):
    rng = random.Random(seed)
    rows = [
        [str(n), *("".join(rng.choices('ab,;|\t"\n é', k=rng.randrange(6))) for _ in "xy")]
        for n in range(30)
    ]
    with (tmp_path / "t.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=rng.choice(",;\t|")).writerows([["id", "x", "y"], *rows])
    read = read_table(tmp_path / "t.csv", required=["id"]).to_numpy().tolist()
    assert read == [[cell.strip() for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id,notes\n1,a; b; c; d\n2,e\n", {"id": ["1", "2"], "notes": ["a; b; c; d", "e"]}),
        ("id,notes\n1,a;b;c\n2,d;e;f\n", {"id": ["1", "2"], "notes": ["a;b;c", "d;e;f"]}),
        ("id;price\n1;2,5\n2;3,5\n", {"id": ["1", "2"], "price": ["2,5", "3,5"]}),
        ("firm\nA, Inc\nB\nC, Ltd\nD\n", {"firm": ["A, Inc", "B", "C, Ltd", "D"]}),
        (",name\nr1,Al\nr2,Bo\n", {"name": ["Al", "Bo"]}),
        ("Sales\nid,2019,2020\na,1,2\n", {"id": ["a"], "2019": ["1"], "2020": ["2"]}),
    ],
)
def test_the_header_is_the_line_that_the_rows_agree_with(write, text, expected):
    assert read_table(write(text)).to_dict("list") == expected


@pytest.mark.parametrize("text", ["a,b\n1,x,y\n2,x,y\n", "a,b\n1\n2\n", "Title\na,b\n1,x\n2,x,y\n"])
def test_rows_that_disagree_with_the_header_dont_replace_it(write, text):
    with pytest.raises(UserError, match="where the header has 2"):
        read_table(write(text))


def random_file(rng):
    """A table, and a file of it with titles, an index, blank lines and separators in its text."""
    names = ["id", *rng.sample(["name", "town", "first; last", "a|b", "x,y"], rng.randint(1, 4))]
    words = ["oak", "7", "2,5", "a; b; c", "x|y", "p\tq", '5" nail', "two\nlines", "", ""]
    rows = [
        [str(n), *(" ".join(rng.sample(words, rng.randrange(3))).strip() for _ in names[1:])]
        for n in range(rng.choice([4, 10, 200]))
    ]
    written = [names, *rows]
    if rng.random() < 0.3:
        written = [[n - 1 if n else "", *row] for n, row in enumerate(written)]
    padding = [""] * (len(written[0]) - 1) * rng.randrange(2)
    titles = [
        [title, *padding] for title in rng.sample(["Export", "", "As of May"], rng.randrange(3))
    ]
    written.insert(rng.randint(1, len(written)), [])
    text = io.StringIO()
    ending = rng.choice(["\n", "\r\n"])
    csv.writer(text, delimiter=rng.choice(",;\t|"), lineterminator=ending).writerows(
        titles + written
    )
    return [names, *rows], text.getvalue()


@pytest.mark.parametrize("required", [[], ["id"]])
def test_random_files_are_read_as_they_were_written(write, required):
    for seed in range(150):
        table, text = random_file(random.Random(seed))
        read = read_table(write(text), required=required)
        assert [list(read.columns), *read.to_numpy().tolist()] == table, seed


@pytest.mark.parametrize("name", ["t.csv", "t.csv.gz", "t.json"])
def test_damaged_files_give_text_or_a_message_that_names_them(write, name):
    for seed in range(150):
        rng = random.Random(seed)
        table, text = random_file(rng)
        if name == "t.json":
            text = json.dumps([dict(zip(table[0], row, strict=True)) for row in table[1:4]])
        data = bytearray(text[:400].encode())
        if name == "t.csv.gz":
            data = bytearray(gzip.compress(data, mtime=0))
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 40])] = rng.choices(b'",;\t|\n\r \0\xff[{1', k=2)
        try:
            outcome = read_table(write(bytes(data), name), required=["id"] * (seed % 2))
        except UserError as error:
            outcome = str(error)
        assert name in outcome if isinstance(outcome, str) else outcome.notna().all(axis=None), seed


def table_of(ids):
    return tables_of(pd.DataFrame(index=list(ids)))


def test_an_array_of_id_pairs_is_not_taken_for_dittos_records(write):
    ids = write('[\n{"left_id": 1, "right_id": 2}, {"left_id": 1, "right_id": 3}]', "ids.json")
    assert not holds_record_pairs(ids)
    assert read_pairs(ids, table_of("123"))["right_key"].tolist() == ["left:2", "left:3"]
    assert holds_record_pairs(write('[{"name": "a"}, {"name": "b"}]\n', "records.json"))


def test_a_folder_of_parquet_parts_is_one_table(tmp_path):
    for folder, ids in (("zip=00123", [1, 2]), ("zip=__HIVE_DEFAULT_PARTITION__", [3])):
        (tmp_path / folder).mkdir()
        pd.DataFrame({"id": ids}).to_parquet(tmp_path / folder / "part-0.snappy.parquet")
        (tmp_path / folder / ".part-0.snappy.parquet.crc").write_text("checksum")
    (tmp_path / "_SUCCESS").touch()
    expected = {"id": ["1", "2", "3"], "zip": ["00123", "00123", ""]}
    assert read_table(tmp_path).to_dict("list") == expected
    (tmp_path / "_temporary").mkdir()
    with pytest.raises(UserError, match="still being written"):
        read_table(tmp_path)


def test_a_workbooks_cells_are_read_as_they_are_shown(tmp_path):
    sheet = (book := Workbook()).active
    sheet.append(["zip", "ssn", "price", "note", "empty"])
    sheet.append([123, 12345678, 1234, "a_x000D_\nb_x0020_", None])
    for cell, shown in zip(
        sheet[2], ["00000", r"000\-00\-0000", "#,##0.00", "@", "0"], strict=True
    ):
        cell.number_format = shown
    sheet["G2"].number_format = "0"
    book.save(path := tmp_path / "t.xlsx")
    expected = [["00123", "012-34-5678", "1234", "a\r\nb_x0020_", ""]]
    assert read_table(path).to_numpy().tolist() == expected
    sheet["E2"] = "=A2+1"
    book.save(path)
    with pytest.raises(UserError, match="cell E2: a formula has no saved value"):
        read_table(path)
    unused = Usage(frozenset(["zip"]), other_text=False)
    assert read_numbered(path, usage=unused).to_numpy().tolist() == expected


def test_the_named_encoding_is_used(write):
    path = write("id,name\n1,Åse\n".encode("cp1252"))
    assert read_table(path, encoding="cp1252")["name"][0] == "Åse"
    with pytest.raises(UserError, match="`encoding:`"):
        read_table(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("key,name\n1,a\n", "no column 'id'; its columns are 'key', 'name'"),
        ("id,name,Name\n1,a,b\n", "'Name' is repeated"),
        ("id,name\n1,a\n2,b,c\n", "line 3: 3 values where the header has 2"),
        ('id,name\n1,"a\n2,b\n', "line 2: a quote"),
        ("id,name\n1,a\0b\n", "line 2.*NUL"),
        ("id,name\n1," + "é" * 50_001, "line 2, column 'name'.*100 kB"),
        ("id,name\n1," + "x" * 500_000, "100 kB"),
        ("id," + ",".join(f"c{n}" for n in range(1000)), "1,001 columns"),
        ("id," + ",".join(f"c{n}" for n in range(50_000)), "50,001 columns"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_is_refused_with_the_cause(write, text, message):
    with pytest.raises(UserError, match=message):
        read_table(write(text), required=["id"])


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_row_may_hold_several_values_at_the_limit(write, separator):
    rows = [["id", "a", "b"], ["1", "x" * 100_000, "y" * 100_000]]
    path = write("\n".join(map(separator.join, rows)))
    assert read_table(path, required=["id"]).to_numpy().tolist() == rows[1:]


@pytest.mark.parametrize("name", ["table.csv", "table.jsonl"])
def test_an_endless_line_is_refused_without_being_read(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(10**11)
    with pytest.raises(UserError, match=r"line 1: .* 20 MB; a value may have 100 kB"):
        read_table(tmp_path / name, required=["id"])


@pytest.mark.parametrize(
    ("columns", "message"),
    [({"v": ["x" * 500_000]}, "'v'.*100 kB"), ({f"c{n}": [1] for n in range(1001)}, "1,001 col")],
    ids=["long", "wide"],
)
def test_parquet_is_refused_before_it_is_unpacked(tmp_path, monkeypatch, columns, message):
    pd.DataFrame(columns).to_parquet(tmp_path / "t.parquet")
    monkeypatch.delattr("pyarrow.parquet.ParquetFile.read")
    with pytest.raises(UserError, match=message):
        read_table(tmp_path / "t.parquet")


def test_a_workbook_keeps_its_size_whatever_far_cell_was_touched(tmp_path):
    sheet = (book := Workbook()).active
    for row in (["id", "name", "note"], ["1", "#N/A"], [], ["2", None, 2.0]):
        sheet.append(row)
    sheet["XFD200000"].number_format = "@"
    book.save(tmp_path / "t.xlsx")
    read = read_table(tmp_path / "t.xlsx", required=["id"])
    assert read.to_numpy().tolist() == [["1", "", ""], ["2", "", "2"]]


def test_labels_in_any_spelling(write):
    path = write("LTABLE_ID;rtable_id;Label\na;b;Yes\na;c;FALSE\na;d;1.0\na;e;0,0\n")
    assert read_pairs(path, table_of("abcde"))["label"].tolist() == [1, 0, 1, 0]
    with pytest.raises(UserError, match="line 3: label is 'maybe'"):
        read_pairs(write("left_id,right_id,label\na,b,1\na,c,maybe\n"), table_of("abc"))


def test_scores_keep_every_bit_and_take_decimal_commas(write):
    scores = [random.Random(n).random() for n in range(200)]
    text = "Score;label\n" + "".join(f"{score};1\n" for score in scores).replace(".", ",")
    assert read_scores(write(text))["score"].tolist() == scores
    with pytest.raises(UserError, match="line 2: 'nan' is not a score"):
        read_scores(write("score,label\nnan,1\n"))


def test_a_failed_write_leaves_the_old_file(write, tmp_path):
    path = write("old")

    def fail():
        with replacing(path) as file:
            file.write("half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail()
    assert [(p, p.read_text()) for p in tmp_path.iterdir()] == [(path, "old")]


def by_the_csv_module(text, width):
    """The rows under the first line with their line numbers, or the line of the first fault."""
    reader, rows, line = csv.reader(io.StringIO(text, newline=""), Dialect), [], 1
    try:
        for cells in reader:
            if "".join(cells[width if len(cells) >= width else 0 :]).strip():
                return line
            if line > 1 and len(cells) >= width:
                rows.append([line, *(cell.strip() for cell in cells[:width])])
            line = reader.line_num + 1
    except csv.Error:
        return line
    return rows


@pytest.mark.parametrize("block", [1, 30, 10**6])
def test_rows_and_faults_keep_their_lines_however_the_file_is_cut(write, monkeypatch, block):
    monkeypatch.setattr("er_core.records.delimited._BLOCK_CHARACTERS", block)
    monkeypatch.setattr("er_core.records.delimited.SAMPLE_LINES", 1)
    cells = ["a", "", " é ", '5"', '"x,y"', '""', '"q""r"', ' "s,t"', "\ufeffz", '\t"u"', "NA"]
    cells += ['"1\n2,3\r\n"', '"\r"', '"\na,b\n"']
    faults = 0
    for seed in range(60):
        rng, width = random.Random(seed), 1 + seed % 3
        rows = [["id", "b", "c"][:width], *(rng.choices(cells, k=width) for _ in range(12))]
        rows.insert(rng.randint(1, 12), rng.choice([[], [" "], ["a"] * width + ["", " "]]))
        if seed % 4 == 0:
            rows.insert(rng.randint(1, 12), rng.choice([['"a"b'], ['"a'], ["a"] * 4]))
        text = "".join(",".join(row) + rng.choice(["\n", "\r\n", "\r"]) for row in rows)
        path = write(text := text.rstrip("\r\n") if seed % 2 else text)
        if isinstance(expected := by_the_csv_module(text, width), int):
            faults += 1
            with pytest.raises(UserError, match=f"line {expected}:"):
                read_numbered(path, required=["id"])
        else:
            read = read_numbered(path, required=["id"], empty_rows=True)
            assert read.reset_index().to_numpy().tolist() == expected, seed
    assert faults > 10


@pytest.mark.parametrize("count", [0, 1, 3, 50])
def test_keys_are_found_as_pandas_finds_them(count):
    tables = table_of(map(str, range(10)))
    keys = [f"left:{n}" for n in random.Random(count).choices(range(14), k=count)]
    assert tables.rows_at(keys).tolist() == tables.keys.get_indexer(keys).tolist()


def test_keys_that_draw_alike_come_in_one_order(monkeypatch):
    monkeypatch.setattr(labels, "stable_draw", lambda keys: keys.str.len().to_numpy())
    for keys in (["bb", "c", "aa", "ddd", "a"], ["a", "ddd", "aa", "c", "bb"], ["b", "aa"], []):
        order = labels.in_drawn_order(pd.Index(keys, dtype="str"))
        assert [keys[n] for n in order] == sorted(keys, key=lambda key: (len(key), key))
