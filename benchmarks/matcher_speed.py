"""Pairs a second from records to scores, against RoBERTa-base in the same run; how that grows with
cores; the time to start; and peak memory.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import psutil
import pyarrow as pa
import torch
import transformers
from markdown_tables import header, row
from matcher_accuracy import trained

from er_core.blocking import candidates
from er_core.matching import Model, load_model
from er_core.matching.neural.encoder import default_device
from er_core.matching.thresholds import f1_at
from er_core.parallel import thread_count
from er_core.records import Tables
from er_core.records.pairs import with_ids

DATASETS = ["walmart-amazon", "abt-buy", "dblp-scholar"]
GPU = torch.cuda.is_available()


def rate(count: int, work: Callable[[], object], repeats: int = 3) -> float:
    """Items a second in the best of a few runs."""
    seconds = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - began)
    return count / min(seconds)


class Baseline:
    """Plain transformers on Ditto's serialization, in sorted batches: fp32, or fp16 on a GPU.

    Its weights are random, which takes the same time.
    """

    def __init__(self, name: str) -> None:
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        config = transformers.AutoConfig.from_pretrained(name)
        network = transformers.AutoModelForSequenceClassification.from_config(config)
        self.network = network.to(default_device(), torch.half if GPU else torch.float32).eval()

    @torch.inference_mode()
    def score(self, tables: Tables, pairs: pd.DataFrame) -> None:
        texts = [
            [
                " ".join(f"COL {f} VAL {r[f]}" for f in tables.fields)
                for r in side.to_dict("records")
            ]
            for side in tables.take(pairs)
        ]
        ids = sorted(self.tokenizer(*texts, truncation=True, max_length=256)["input_ids"], key=len)
        size = 256 if GPU else 16
        for start in range(0, len(ids), size):
            batch = self.tokenizer.pad(
                {"input_ids": ids[start : start + size]}, return_tensors="pt"
            )
            self.network(**batch.to(self.network.device)).logits.cpu()

    def rate(self, tables: Tables, pairs: pd.DataFrame) -> float:
        self.score(tables, pairs[:8])
        count = 5000 if GPU else 160 if self.network.config.hidden_size > 384 else 800
        some = pairs.sample(min(count, len(pairs)), random_state=0)
        return rate(len(some), lambda: self.score(tables, some), repeats=2 if GPU else 1)


def all_new(pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs left when no record may be in two."""
    return pairs.drop_duplicates("left_key").drop_duplicates("right_key")


def _workloads(model: Model, tables: Tables, pairs: pd.DataFrame) -> dict[str, pd.DataFrame]:
    workloads = {"all new": all_new(pairs), "repeat": pairs}
    if model.kind == "cascade":
        workloads["repeat, from blocking"] = candidates(tables)[:50_000]
    return workloads


def _context_rate(model: Model, tables: Tables, pairs: pd.DataFrame) -> tuple[float, float]:
    """Pairs a second with no rival remembered, and the seconds that indexing the tables takes."""
    if transformer := getattr(model.matcher, "transformer", None):
        _ = transformer.trained.runner  # Loaded when first needed, which may be only by this head.
    began = time.perf_counter()
    context = model.context(replace(tables, records=tables.records.copy(deep=False)))
    indexing = time.perf_counter() - began
    return rate(len(pairs), lambda: model.score_pairs(tables, pairs, context=context), 1), indexing


def print_speed(options: argparse.Namespace) -> None:
    baseline, precisions = Baseline(options.baseline), []
    header(
        f"Pairs a second on {torch.cuda.get_device_name() if GPU else 'the processor'}, "
        f"{torch.get_num_threads()} threads, and times the baseline",
        *("Dataset", "Records", "Pairs", "Baseline", "Pair-only", "With context", "Indexing, s"),
    )
    for name in options.datasets or DATASETS:
        _, dataset, folder = trained(options, name, 0)
        tables, pairs, model = dataset.tables, getattr(dataset, options.split), load_model(folder)
        for label, some in _workloads(model, tables, pairs).items():
            base = baseline.rate(tables, some)
            ours = rate(len(some), partial(model.score_pairs, tables, some))
            cells = [f"{base:,.1f}", f"{ours:,.0f} ({ours / base:,.1f}×)", "–", "–"]
            if model.has_context:
                slower, indexing = _context_rate(model, tables, some)
                cells[2:] = f"{slower:,.0f} ({slower / base:,.1f}×)", f"{indexing:.1f}"
            row([name, label, f"{len(some):,}", *cells])
        precisions += _by_precision(name, folder, tables, pairs)
    if precisions:
        header(
            "Pair-only, by the transformer's precision",
            "Dataset",
            "Precision",
            "F1",
            "Pairs a second",
            "Most that batch-mates move a score",
        )
        for cells in precisions:
            row(cells)


def _by_precision(name: str, folder: Path, tables: Tables, pairs: pd.DataFrame) -> list[list]:
    rows = []
    for asked in ("float32", ""):
        model = load_model(folder)
        holder = getattr(model.matcher, "transformer", model.matcher)
        if holder is None:
            return []
        os.environ["ER_PRECISION"] = asked
        scores = model.score_pairs(tables, pairs)
        f1 = f1_at(scores, pairs["label"].to_numpy(), model.threshold(context=False))
        speed = rate(len(pairs), lambda: model.score_pairs(tables, pairs), 1)  # noqa: B023
        unsure = np.argsort(np.abs(scores - 0.5))[:50]
        moved = max(abs(model.score_pairs(tables, pairs.iloc[[n]])[0] - scores[n]) for n in unsure)
        precision = holder.trained.runner.precision
        rows.append([name, precision, f"{100 * f1:.2f}", f"{speed:,.0f}", f"{moved:.5f}"])
    return rows


def print_cores(options: argparse.Namespace) -> None:
    """The serial share is what Amdahl's law makes of the gain. The GIL's is sampled by py-spy."""
    cores = thread_count()
    header(
        "Pair-only pairs a second, by threads",
        *("Dataset", "Records", "One", f"All {cores}", "Gain", "Serial share", "Holding the GIL"),
    )
    for name in options.datasets or DATASETS:
        _, dataset, folder = trained(options, name, 0)
        tables, pairs, model = dataset.tables, getattr(dataset, options.split), load_model(folder)
        for label, some in _workloads(model, tables, pairs).items():
            work = partial(model.score_pairs, tables, some)
            every = rate(len(some), work)
            pa.set_cpu_count(1)
            one, held = rate(len(some), work), _share_with_the_gil(work)
            pa.set_cpu_count(cores)
            serial = f"{(cores * one / every - 1) / (cores - 1):.0%}" if cores > 1 else "–"
            row([name, label, f"{one:,.0f}", f"{every:,.0f}", f"{every / one:.2f}", serial, held])


def _share_with_the_gil(work: Callable[[], object], seconds: int = 4, samples: int = 100) -> str:
    """Of the time of `work` on one thread. py-spy needs the right to read this process."""
    if not shutil.which("py-spy"):
        return "–"
    with TemporaryDirectory() as scratch:
        stacks = Path(scratch, "stacks")
        command = ["py-spy", "record", "--gil", "--nonblocking", "-f", "raw", "-o", stacks]
        command += [f"--pid={os.getpid()}", f"--duration={seconds}", f"--rate={samples}"]
        spy = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        while spy.poll() is None:
            work()
        # A sample in which the stack changed is an error, and only the GIL's holder changes one.
        counts = re.search(r"Samples: (\d+) Errors: (\d+)", spy.communicate()[0])
    return f"{sum(map(int, counts.groups())) / (seconds * samples):.0%}" if counts else "–"


def print_start(options: argparse.Namespace) -> None:
    """`er score` as a process of its own, so nearly all of the time goes to loading."""
    header("`er score --no-context` on the labelled pairs", "Dataset", "Pairs", "Seconds")
    for name in options.datasets or DATASETS:
        _, dataset, folder = trained(options, name, 0)
        pairs = getattr(dataset, options.split)[:500]
        with TemporaryDirectory() as scratch:
            command = _score_command(options.data / name, folder, dataset.tables, pairs, scratch)
            run = partial(
                subprocess.run, [*command, "--no-context"], check=True, capture_output=True
            )
            row([name, len(pairs), f"{1 / rate(1, run):.2f}"])


def _score_command(data: Path, model: Path, tables: Tables, pairs: pd.DataFrame, at: str) -> list:
    """`er score` for these pairs, which it writes into the folder `at`."""
    with_ids(pairs, tables.sources).to_csv(f"{at}/pairs.csv", index=False)
    command = [sys.executable, "-m", "er_core", "score", data / "job.yaml", f"{at}/pairs.csv"]
    return [*command, "--model", model, "--out", f"{at}/out"]


def print_memory(options: argparse.Namespace, count: int = 1_000_000) -> None:
    """`er score` on labelled and random pairs, half and half, as a process of its own."""
    name = (options.datasets or DATASETS)[-1]
    _, dataset, folder = trained(options, name, 0)
    pairs = dataset.test.sample(count, replace=True, random_state=0, ignore_index=True)
    rng = np.random.default_rng(0)
    tables = dataset.tables
    right_keys = tables.keys.take(tables.rows_of(tables.sources.names[-1]))
    pairs.loc[::2, "right_key"] = rng.choice(right_keys, len(pairs[::2]))
    header(f"`er score` on {count:,} pairs of {name}", "Head", "Seconds", "Peak memory, GB")
    with TemporaryDirectory() as scratch:
        command = _score_command(options.data / name, folder, tables, pairs, scratch)
        for flag in ("--no-context", "--context"):
            began, peak = time.perf_counter(), 0
            process = psutil.Popen([*command, flag])
            while process.poll() is None:
                with suppress(psutil.Error):
                    peak = max(peak, process.memory_info().rss)
                time.sleep(0.02)
            if process.returncode:
                sys.exit("er score failed")
            row([flag, f"{time.perf_counter() - began:.0f}", f"{peak / 1e9:.2f}"])
