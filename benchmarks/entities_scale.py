"""How `er resolve` grows with the table, on generated people.

    python benchmarks/entities_scale.py [RECORDS...] [--shared N] [--candidates K]

One small job trains the model. Every person has two records and one or two lookalikes at home.
--shared also makes N of the records copies of one placeholder, and leaves F1 out.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from entity_runs import er, pairwise, read_truth
from markdown_tables import header, row

from er_core.local.people import FIELDS, write_demo_job
from er_core.records import read_table

SETTINGS = {
    "labels": "entities.csv",
    "matcher": {"transformer": "never", "context": False},
    "debias": {"max_rounds": 0},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=int, nargs="*", default=[100_000])
    parser.add_argument("--shared", type=int, default=0)
    parser.add_argument("--candidates", default="null", help="for resolving; default: the job's")
    options = parser.parse_args()
    setting = f"--set=resolve.candidates={options.candidates}"
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        small = write_demo_job(
            work / "small", entities=2500, seed=1, dedupe=True, settings=SETTINGS
        )
        er("train", small, "--out", model := work / "model")
        header("Generated people", "Records", "Time", "Memory", "Entities", "Pairwise F1")
        for records in options.records:
            folder = work / str(records)
            job = write_demo_job(folder, entities=records // 2, dedupe=True, settings=SETTINGS)
            if options.shared:
                people = read_table(folder / "people.csv")
                people.loc[: options.shared - 1, list(FIELDS)] = people.loc[
                    0, list(FIELDS)
                ].tolist()
                people.to_csv(folder / "people.csv", index=False)
            cost = er("resolve", job, setting, "--model", model, "--out", out := folder / "out.csv")
            f1 = pairwise(out, read_truth(folder / "entities.csv"))[0]
            entities = read_table(out)["entity_id"].nunique()
            figures = [
                f"{cost.gigabytes:.1f} GB",
                f"{entities:,}",
                "" if options.shared else f"{f1:.2f}",
            ]
            row([f"{records:,}", cost, *figures])


if __name__ == "__main__":
    main()
