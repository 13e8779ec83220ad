"""`er init`, `er train` and `er resolve` with no labels and no setting touched, beside Splink.

    python benchmarks/beside_splink.py [RECORDS...] [--kinds people firms] [--splink PYTHON]
        [--tables FOLDER] [--seed N]

The tables come from generated_tables.py, and are kept in FOLDER if one is given. Each time is that
of a whole process, imports included. A small run comes first, so that the loops are compiled.
Splink gets its best threshold.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from entity_runs import er, pairwise, read_truth
from generated_tables import TABLES, WRITERS
from markdown_tables import header, row

WARM_UP_RECORDS = 12_000


def ours(kind, folder, work):
    job, model, out = work / "job.yaml", work / "model", work / "entities.csv"
    costs = [
        er("init", *(folder / name for name in TABLES[kind]), "--out", job),
        er("train", job, "--out", model),
        er("resolve", job, "--model", model, "--out", out),
    ]
    return costs, out


def splink(python, kind, folder, work):
    (out := work / "splink").mkdir()
    script = Path(__file__).with_name("splink_runs.py")
    subprocess.run([python, script, folder, out, "--setup", kind], check=True, capture_output=True)
    return json.loads((out / "seconds.json").read_text())[0], list(out.glob("*.csv"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=int, nargs="*", default=[50_000, 500_000, 2_000_000])
    parser.add_argument("--kinds", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--splink", default=sys.executable, help="an interpreter that has it")
    parser.add_argument("--tables", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    steps = ("`er init`", "`er train`", "`er resolve`")
    ratios = ("Resolve ÷ Splink", "All ÷ Splink")
    header("", "Tables", "Records", *steps, "Splink", *ratios, "F1", "Splink's F1", "Memory")
    for kind in options.kinds:
        with TemporaryDirectory() as scratch:
            WRITERS[kind](Path(scratch, "tables"), WARM_UP_RECORDS, options.seed)
            ours(kind, Path(scratch, "tables"), Path(scratch))
        for records in options.records:
            with TemporaryDirectory() as scratch:
                work = Path(scratch)
                folder = (options.tables or work).absolute() / f"{kind}-{records}"
                if not folder.exists():
                    WRITERS[kind](folder, records, options.seed)
                costs, out = ours(kind, folder, work)
                theirs, files = splink(options.splink, kind, folder, work)
                seconds, truth = [c.wall for c in costs], read_truth(folder / "entities.csv")
                f1 = pairwise(out, truth)[0], max(pairwise(file, truth)[0] for file in files)
                cells = [f"{time:.1f} s" for time in (*seconds, theirs)]
                cells += [f"{time / theirs:.2f}" for time in (seconds[-1], sum(seconds))]
                memory = f"{max(cost.gigabytes for cost in costs):.1f} GB"
                row([kind, f"{records:,}", *cells, *(f"{figure:.1f}" for figure in f1), memory])


if __name__ == "__main__":
    main()
