"""GoldenMatch with its defaults, in a process of its own, for whole_tables.py to compare.

    python benchmarks/goldenmatch_runs.py link|stack OUT TABLE...

It links two tables, or deduplicates any number as one. Where it would refuse a setup that it has
little confidence in, it is told to go on. The new file OUT gets `key,entity_id`.
"""

import os
import sys
from pathlib import Path

import goldenmatch
import pandas as pd
import polars as pl


def main():
    # With a key it would send the records to a language model.
    for name in [name for name in os.environ if name.endswith("API_KEY")]:
        del os.environ[name]
    out, *files = map(Path, sys.argv[2:])
    tables = {path.stem: pd.read_csv(path, dtype=str).set_index("id") for path in files}
    records = pd.concat(tables)
    frame, entities = pl.from_pandas(records), list(range(len(records)))
    anyway = {"confidence_required": False, "allow_red_config": True}
    if sys.argv[1] == "link":
        first = len(tables[files[0].stem])
        matched = goldenmatch.match_df(frame[:first], frame[first:], **anyway).matched
        for pair in [] if matched is None else matched.to_pylist():
            entities[pair["__target_row_id__"]] = pair["__ref_row_id__"]
    else:
        for cluster in goldenmatch.dedupe_df(frame, **anyway).clusters.values():
            for member in cluster["members"]:
                entities[member] = cluster["members"][0]
    found = pd.DataFrame({"key": records.index.map(":".join), "entity_id": entities})
    found.to_csv(out, index=False, mode="x")


if __name__ == "__main__":
    main()
