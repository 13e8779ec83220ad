"""What the entity benchmarks share: timed processes, and pairwise F1."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from er_core.records import read_table


class Cost(NamedTuple):
    wall: float
    cpu: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s CPU)"


def python(*arguments: object) -> Cost:
    """Run Python in a new process, and measure all of it, imports included."""
    # A process starts with its parent's peak memory as its own, so a small one starts it.
    starter = Path(__file__).with_name("measured.py")
    command = [sys.executable, "-S", starter, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return Cost(*map(float, done.stdout.split()))


def er(*arguments: object) -> Cost:
    return python("-m", "er_core", *arguments)


def read_truth(*files: Path) -> pd.Series:
    return pd.concat(map(read_table, files)).set_index("id")["entity"]


def pairwise(entities: Path, truth: pd.Series) -> tuple[float, float, float]:
    """F1, precision and recall in percent, over all pairs with at least one record in `truth`."""

    def pairs(values: pd.Series | pd.DataFrame) -> float:
        sizes = values.value_counts()
        return float((sizes * (sizes - 1)).sum() / 2)

    found = read_table(entities).set_index("id")["entity_id"]
    right = pairs(pd.DataFrame({"found": found[truth.index], "true": truth}))
    claimed, true = pairs(found) - pairs(found.drop(truth.index)), pairs(truth)
    return 200 * right / (claimed + true), 100 * right / max(claimed, 1), 100 * right / true
