"""Pairs a second from records to scores, against RoBERTa-base in the same run; and peak memory."""

import argparse
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import psutil
import torch
import transformers
from markdown_tables import header, row
from matcher_accuracy import trained

from er_core.blocking import candidates
from er_core.matching import Model, load_model
from er_core.matching.neural.encoder import default_device
from er_core.matching.thresholds import f1_at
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


def _context_rate(model: Model, tables: Tables, pairs: pd.DataFrame) -> tuple[float, float]:
    """Pairs a second with no rival remembered, and the seconds that indexing the tables takes."""
    began = time.perf_counter()
    context = model.context(replace(tables))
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
        workloads = {"all new": all_new(pairs), "repeat": pairs}
        if model.kind == "cascade":
            workloads["repeat, from blocking"] = candidates(tables)[:50_000]
        for label, some in workloads.items():
            base = baseline.rate(tables, some)
            ours = rate(len(some), lambda: model.score_pairs(tables, some))  # noqa: B023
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
        with_ids(pairs, tables.sources).to_csv(f"{scratch}/pairs.csv", index=False)
        for flag in ("--no-context", "--context"):
            command = [sys.executable, "-m", "er_core", "score", options.data / name / "job.yaml"]
            command += [f"{scratch}/pairs.csv", "--model", folder, "--out", f"{scratch}/out", flag]
            began, peak = time.perf_counter(), 0
            process = psutil.Popen(command)
            while process.poll() is None:
                with suppress(psutil.Error):
                    peak = max(peak, process.memory_info().rss)
                time.sleep(0.02)
            if process.returncode:
                sys.exit("er score failed")
            row([flag, f"{time.perf_counter() - began:.0f}", f"{peak / 1e9:.2f}"])
