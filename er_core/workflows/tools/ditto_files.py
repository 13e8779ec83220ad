"""Moving from Ditto: its datasets as jobs, and its pairs and predictions."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import SIDES
from er_core.matching import Model
from er_core.output import replacing, write_frame
from er_core.records import PAIR, Tables, ditto
from er_core.records.combining import with_combined_values
from er_core.records.dataset import SPLITS
from er_core.records.overlay import rows_of
from er_core.records.values import column_namer


def import_ditto(source: Path, out: Path) -> Path:
    """Write tables, pair labels and a job file for Ditto's train.txt, valid.txt and test.txt."""
    splits = {
        split: ditto.read_training_file(source / f"{split}.txt")
        for split in SPLITS
        if split == "train" or (source / f"{split}.txt").exists()
    }
    pairs = pd.concat(splits, names=["split", "line"])
    files = {}
    for side in SIDES:
        pairs[f"{side}_id"] = pd.factorize(pairs[side])[0]
        distinct = pairs[side].drop_duplicates()
        attributes = ditto.attributes_of(distinct.tolist())
        parts = [
            ditto.records_frame(texts.droplevel(0).to_dict(), attributes, f"{source}/{split}.txt")
            for split, texts in distinct.groupby("split", sort=False)
        ]
        files[f"{side}.csv"] = pd.concat(parts, ignore_index=True)
    id_column = "id"
    while any(column_key(id_column) in map(column_key, table) for table in files.values()):
        id_column = f"row_{id_column}"
    files = {name: table.reset_index(names=id_column) for name, table in files.items()}
    for split, labelled in pairs.groupby("split"):
        files[f"{split}.csv"] = labelled[["left_id", "right_id", "label"]]

    if taken := [name for name in (*files, "job.yaml") if (out / name).exists()]:
        raise UserError(f"{out / taken[0]} exists already; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    for name, frame in files.items():
        with replacing(out / name) as file:
            write_frame(file, frame)
    name = re.sub(r"[^a-z0-9]+", "-", source.resolve().name.lower()).strip("-")[:100] or "imported"
    job = {"name": name, "left": "left.csv", "right": "right.csv", "id": id_column}
    labels = {"labels": {split: f"{split}.csv" for split in splits}}
    (out / "job.yaml").write_text(yaml.safe_dump(job | labels, sort_keys=False), encoding="utf-8")
    return out / "job.yaml"


def tables_of_pairs(job: Job, model: Model, path: Path) -> tuple[Tables, pd.DataFrame]:
    """The records of Ditto's `[left, right]` lines, and the pairs with each record as given.

    Equal records are one record, and its id is the first line that it is on.
    """
    lines = dict(ditto.read_record_pairs(path))
    pairs, frames = pd.DataFrame(index=list(lines)), []
    sources = job.pairing.names[0], job.pairing.names[-1]
    for position, (side, source) in enumerate(zip(SIDES, sources, strict=True)):
        records = {line: pair[position] for line, pair in lines.items()}
        names = {column_key(name): name for name in model.fields} | dict(column_namer(job, source))
        texts = [record for record in records.values() if isinstance(record, str)]
        own = job.sources[source]
        attributes = [
            *model.fields,
            *own.rename,
            *chain(*own.combine.values()),
            *ditto.attributes_of(texts),
        ]
        frame = ditto.records_frame(records, list(dict.fromkeys(attributes)), str(path))
        frame = frame.rename(columns={name: names.get(column_key(name), name) for name in frame})
        if own.combine:
            rows = [
                row | with_combined_values({k: v for k, v in row.items() if v}, own.combine)
                for row in frame.to_dict("records")
            ]
            frame = pd.DataFrame(rows, frame.index, dtype="str")
        if frame.columns.intersection(model.fields).empty:
            raise UserError(f"{path}: no {side} record has any of {', '.join(model.fields)}")
        frames.append(frame.reindex(columns=frame.columns.union(model.fields), fill_value=""))
        pairs[side] = pd.Series(records, dtype=object)
    both = pd.concat(frames, keys=sources).fillna("")
    codes = both.groupby([both.index.get_level_values(0), *both.columns], sort=False).ngroup()
    first = np.unique(codes, return_index=True)[1]
    keys = [
        f"{both.index[row][0]}:{SIDES[row // len(pairs)]}-{both.index[row][1]}" for row in first
    ]
    pairs["left_key"], pairs["right_key"] = np.split(np.array(keys, dtype=object)[codes], 2)
    columns = dict.fromkeys(job.sources, tuple(both.columns))
    return Tables(both.iloc[first].set_axis(keys), model.fields, job.pairing, columns), pairs


def predictions(
    scored: Iterable[pd.DataFrame], tables: Tables, pairs: pd.DataFrame, given: bool
) -> Iterator[str]:
    """Ditto's output lines. The confidence is that of the predicted class.

    With `given`, `pairs` holds each record as the input had it.
    """
    done = 0
    for part in scored:
        if given:
            records = [pairs[side].iloc[done : done + len(part)].tolist() for side in SIDES]
        else:
            rows = rows_of(tables, part[PAIR].to_numpy().ravel().tolist())
            records = [[rows[key] for key in part[column]] for column in PAIR]
        done += len(part)
        for left, right, score, match in zip(*records, part["score"], part["match"], strict=True):
            confidence = score if match else 1 - score
            line = {"left": left, "right": right, "match": match, "match_confidence": confidence}
            yield json.dumps(line, ensure_ascii=False, default=float) + "\n"
