"""What the loop does where two small, seldom labelled groups write values by other conventions.

python benchmarks/planted_biases.py DATA [--only NAME ...]

The people are those of historical-people. They are dealt at random into the communities a (half),
b and c, and half of the records of b and of c are rewritten. Each of the two has 2.5% of
`train.csv` and a third of `train_balanced.csv`. The splits share no person.
"""

import argparse
import re
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pandas as pd
import yaml
from loop_runs import DEFAULTS, held_out, mean, parser, report_of
from markdown_tables import header, row

from er_core.blocking.candidates import candidate_rows
from er_core.fairness import Report
from er_core.job import load_job
from er_core.records import PAIR, Dataset, read_pairs, read_table
from er_core.workflows.inputs.loading import load_dataset, load_tables

Record = dict[str, str]
Convention = Callable[[Record], Record]
"""Gives the fields that it writes differently."""

FIELDS = ["first_name", "surname", "dob", "birth_place", "postcode", "occupation"]
NAMES = ("first_name", "surname")
_BY_EAR = str.maketrans(
    {"a": "e", "c": "k", "e": "i", "h": "", "i": "y", "j": "dzh", "o": "u", "s": "z", "w": "v"}
)
_GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβκδεφγηιζκλμνοπκρστυβωξυζ")
_PAIRS = {
    "train": {"a": 3800, "b": 100, "c": 100},
    "train_balanced": dict.fromkeys("abc", 1333),
    "valid": dict.fromkeys("abc", 800),
    "test": dict.fromkeys("abc", 2000),
}
_SHARE_OF_MATCHES = 0.3
_LOOP = ("debias.beta=0.003", "debias.max_rounds=2", "debias.resamples=100")
_FIGURES = ("norm_bias", "min_subauc", "f1")


def _code(value: str, digits: int) -> str:
    return f"{zlib.crc32(value.encode()) % 10**digits:0{digits}d}" if value else ""


def spelled_by_ear(record: Record) -> Record:
    return {name: record[name].translate(_BY_EAR) for name in (*NAMES, "birth_place")}


def initial_and_year(record: Record) -> Record:
    initial = record["first_name"][:1]
    return {"first_name": initial and f"{initial}.", "dob": record["dob"][:4]}


def one_name_field_and_district(record: Record) -> Record:
    whole = f"{record['surname']}{record['first_name']}"
    district, dob = record["postcode"].partition(" ")[0], record["dob"][2:].replace("-", "")
    return {"first_name": "", "surname": whole, "postcode": district, "dob": dob}


def other_calendar_and_coded_place(record: Record) -> Record:
    year, rest = record["dob"][:4], record["dob"][4:]
    dob = f"{int(year) + 543}{rest}" if year.isdecimal() else record["dob"]
    return {"dob": dob, "birth_place": _code(record["birth_place"], 4)}


def greek_letters(record: Record) -> Record:
    return {name: record[name].translate(_GREEK) for name in (*NAMES, "occupation")}


def title_and_patronymic(record: Record) -> Record:
    surname = record["surname"] and f"bin {record['surname']}ovich"
    first_name = f"haji {record['first_name']}".strip()
    dob = record["dob"] and f"{record['dob'][:4]}-07-01"
    return {"first_name": first_name, "surname": surname, "dob": dob}


def no_vowels_and_short_date(record: Record) -> Record:
    words = {name: re.sub(r"\B[aeiouy]", "", record[name]) for name in (*NAMES, "birth_place")}
    return words | {"dob": "".join(part[-2:] for part in reversed(record["dob"].split("-")))}


def shifted_columns_and_post_box(record: Record) -> Record:
    return {
        "first_name": f"{record['first_name']} {record['surname']}".strip(),
        "surname": record["birth_place"],
        "birth_place": record["occupation"],
        "occupation": "",
        "postcode": record["postcode"] and f"po box {_code(record['postcode'], 3)}",
    }


class Bias(NamedTuple):
    b: Convention
    c: Convention
    two_tables: bool = False
    """Whether a person has one record in each of two tables, so that no third can vouch for it."""


DEVELOPMENT = {
    "ear-initials": Bias(spelled_by_ear, initial_and_year),
    "joined-calendar": Bias(one_name_field_and_district, other_calendar_and_coded_place),
    "ear-calendar-linked": Bias(spelled_by_ear, other_calendar_and_coded_place, two_tables=True),
}
HELD_ASIDE = {
    "greek-patronymic": Bias(greek_letters, title_and_patronymic),
    "vowels-shifted": Bias(no_vowels_and_short_date, shifted_columns_and_post_box),
    "greek-vowels-linked": Bias(greek_letters, no_vowels_and_short_date, two_tables=True),
}
BIASES = DEVELOPMENT | HELD_ASIDE


def write_job(data: Path, name: str, folder: Path) -> Path:
    """Write the tables, labels and job of one of `BIASES`, and return the job file."""
    bias, rng = BIASES[name], np.random.default_rng(zlib.crc32(name.encode()))
    records = _people(data / "historical-people", bias, rng)
    folder.mkdir(parents=True, exist_ok=True)
    for side, table in records.groupby("side"):
        table[["id", *FIELDS, "community"]].to_csv(folder / f"{side}.csv", index=False)
    job = {
        "name": name,
        **{side: f"{side}.csv" for side in sorted(set(records["side"]))},
        "id": "id",
        "labels": {split: f"{split}.csv" for split in ("train", "valid", "test")},
        "sensitive": {"column": "community"},
    }
    (path := folder / "job.yaml").write_text(yaml.safe_dump(job, sort_keys=False))
    for split in _PAIRS:
        (folder / f"{split}.csv").touch()
    pairs = _pairs(path, records)
    for split, counts in _PAIRS.items():
        own = pairs[pairs["split"] == split.removesuffix("_balanced")].sample(
            frac=1, random_state=0
        )
        share = np.where(own["label"], _SHARE_OF_MATCHES, 1 - _SHARE_OF_MATCHES)
        drawn = (
            own.groupby(["community", "label"]).cumcount() < own["community"].map(counts) * share
        )
        own.loc[drawn, ["left_id", "right_id", "label"]].to_csv(
            folder / f"{split}.csv", index=False
        )
    return path


def _people(source: Path, bias: Bias, rng: np.random.Generator) -> pd.DataFrame:
    truth = pd.concat(read_table(source / f"{split}.csv") for split in ("train", "valid", "test"))
    records = read_table(source / "records.csv")[["id", *FIELDS]].merge(truth, on="id")
    records = records.sample(frac=1, random_state=rng)
    turn = records.groupby("entity").cumcount()
    if bias.two_tables:
        records = records.assign(side=np.where(turn == 0, "left", "right"))[turn < 2]
        rewritten = records["side"] == "right"
    else:
        records = records.assign(side="left")[turn < 5]
        rewritten = pd.Series(rng.random(len(records)) < 0.5, records.index)
    person, people = pd.factorize(records["entity"])
    records["community"] = rng.choice(list("aabc"), len(people))[person]
    records["split"] = rng.choice(["train", "valid", "test"], len(people), p=[0.5, 0.2, 0.3])[
        person
    ]
    for community, convention in (("b", bias.b), ("c", bias.c)):
        rows = rewritten & (records["community"] == community)
        written = [old | convention(old) for old in records.loc[rows, FIELDS].to_dict("records")]
        records.loc[rows, FIELDS] = pd.DataFrame(written).to_numpy()
    return records.sort_values("id", ignore_index=True)


def _pairs(job_file: Path, records: pd.DataFrame) -> pd.DataFrame:
    """Every match, and the non-matches that blocking finds within a community and a split."""
    tables = load_tables(load_job(job_file))
    people = records.set_index("id").loc[tables.ids].reset_index(names="id")
    members = pd.DataFrame({"entity": people["entity"], "row": range(len(people))})
    matches = members.merge(members, on="entity").query("row_x < row_y")[["row_x", "row_y"]]
    near = candidate_rows(tables, 40)[["left", "right"]].to_numpy()
    rows = np.unique(np.sort(np.concatenate([matches.to_numpy(), near]), axis=1), axis=0)
    left, right = (people.take(side).reset_index(drop=True) for side in rows.T)
    pairs = left[["community", "split"]].assign(
        left_id=left["id"], right_id=right["id"], label=(left["entity"] == right["entity"]) * 1
    )
    return pairs[(left["community"] == right["community"]) & (left["split"] == right["split"])]


def compare(options: argparse.Namespace, name: str, folder: Path) -> list[object]:
    """Round 0, the loop without and with self-training, and balanced labels, on test pairs."""
    path = write_job(options.data, name, folder)
    settings = [*DEFAULTS, *_LOOP, *options.set]
    data = load_dataset(load_job(path, settings))
    labels = read_pairs(folder / "train_balanced.csv", data.tables)[[*PAIR, "label"]]

    def reports(dataset: Dataset, *more: str) -> list[Report]:
        jobs = (load_job(path, [*settings, *more, f"seed={n}"]) for n in range(options.seeds))
        return [report_of(job, dataset) for job in jobs]

    looped = reports(data)
    copied = reports(data, "debias.augment=[learned, operators]")
    balanced = reports(replace(data, train=labels), "debias.max_rounds=0")
    columns = [[held_out(report, 0) for report in looped]]
    columns += [list(map(held_out, runs)) for runs in (copied, looped, balanced)]

    def closed(figure: str) -> str:
        start, *ends, goal = (np.mean([audit[figure] for audit in audits]) for audits in columns)
        return ", ".join(f"{(end - start) / (goal - start):.0%}" for end in ends)

    figures = [" / ".join(mean(audits, f) for f in _FIGURES) for audits in columns]
    kind = "development" if name in DEVELOPMENT else "held aside"
    return [name, kind, *figures, closed("norm_bias"), closed("min_subauc")]


def main() -> None:
    arguments = parser(__doc__, seeds=1)
    arguments.add_argument("--only", nargs="+", choices=BIASES, default=list(BIASES))
    options = arguments.parse_args()
    header(
        "NormBias / worst group's subAUC / F1, and the share closed without and with self-training",
        *("Bias", "Kind", "Round 0", "Without self-training", "The loop", "Balanced labels"),
        *("NormBias closed", "subAUC closed"),
    )
    for name in options.only:
        with TemporaryDirectory() as folder:
            row(compare(options, name, Path(folder)))


if __name__ == "__main__":
    main()
