"""The matcher's accuracy, its accuracy on harder data, and its speed against RoBERTa-base.

    python benchmarks/matcher.py DATA [--only accuracy harder speed cores start memory]
        [--models DIR]

DATA has a folder with a job.yaml for each dataset. Models are trained as `er train` trains them and
kept under --models, so a second run only measures.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import matcher_accuracy
import matcher_speed

TABLES = ("accuracy", "harder", "speed", "cores", "start", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--datasets", nargs="+", help="default: the published benchmarks")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--split", choices=("valid", "test"), default="test")
    parser.add_argument("--models", type=Path)
    parser.add_argument("--jobs", type=int, default=1, help="trainings to run at once")
    parser.add_argument("--baseline", default="FacebookAI/roberta-base")
    parser.add_argument("--set", action="append", default=[], help="key.path=value, for every job")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        options.models = options.models or Path(scratch)
        with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
            if "accuracy" in options.only:
                matcher_accuracy.print_accuracy(options, pool)
            if "harder" in options.only:
                matcher_accuracy.print_harder(options, pool)
        if "speed" in options.only:
            matcher_speed.print_speed(options)
        if "cores" in options.only:
            matcher_speed.print_cores(options)
        if "start" in options.only:
            matcher_speed.print_start(options)
        if "memory" in options.only:
            matcher_speed.print_memory(options)


if __name__ == "__main__":
    main()
