"""Rotom's InvDA: a sequence model learns to undo corruption, and is then run on clean records.

What it "restores" in a record that was never corrupted is a natural variation of that record.
"""

import logging
import random
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

import torch

from er_core.debiasing.operators import Record, apply_operator
from er_core.matching.neural.pretrained import load_pretrained

log = logging.getLogger(__name__)

_CORRUPTIONS = ("delete", "shuffle", "typo", "abbreviate", "blank")
_SEPARATOR = "|"
_BATCH = 16
_MAX_TOKENS = 128
_MAX_STEPS = 200
_EPOCHS = 2
_LEARNING_RATE = 5e-4
_TOP_K, _TOP_P = 120, 0.98


def draw_token(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
    """Top-k and top-p sampling, as logits in which the drawn token is the greatest.

    transformers' own sampling sorts the whole vocabulary at each step, which takes longer than T5.
    """
    best = logits.topk(min(_TOP_K, logits.shape[1]))
    chances = best.values.softmax(dim=1)
    chances[chances.cumsum(dim=1) - chances >= _TOP_P] = 0
    return torch.zeros_like(logits).scatter_(1, best.indices.gather(1, chances.multinomial(1)), 1)


class InvDA:
    """Fine-tunes on `records` when made. Calling it samples a variation of each record given."""

    def __init__(
        self, name: str, records: Sequence[Record], fields: Sequence[str], *, seed: int
    ) -> None:
        self._fields, self._seed = fields, seed
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._model, self._tokenizer = load_pretrained(
            name, key="debias.invda_model", auto_class="AutoModelForSeq2SeqLM"
        )
        self._model.to(self._device)
        with torch.random.fork_rng():
            torch.manual_seed(seed)
            self._fit([records[at] for at in self._readable(records)], random.Random(seed))

    def __call__(self, records: Sequence[Record]) -> list[Record | None]:
        """Give None for a copy, and for an output that does not parse as a record."""
        results: list[Record | None] = [None] * len(records)
        order = sorted(self._readable(records), key=lambda at: len(self._text(records[at])))
        with torch.random.fork_rng(), torch.inference_mode():
            torch.manual_seed(self._seed)
            for start in range(0, len(order), 2 * _BATCH):
                batch = order[start : start + 2 * _BATCH]
                inputs = self._encode([records[at] for at in batch])
                outputs = self._model.generate(
                    **inputs,
                    do_sample=False,
                    logits_processor=[draw_token],
                    max_new_tokens=inputs["input_ids"].shape[1] + 16,
                )
                texts = self._tokenizer.batch_decode(outputs, skip_special_tokens=True)
                for at, text in zip(batch, texts, strict=True):
                    results[at] = self._parse(text, records[at])
        log.info("InvDA varied %d of %d records", sum(map(bool, results)), len(records))
        return results

    def _fit(self, records: list[Record], generator: random.Random) -> None:
        steps = min(_MAX_STEPS, -(-_EPOCHS * len(records) // _BATCH))
        log.info("InvDA: fine-tuning for %d steps on %d records", steps, len(records))
        optimizer = torch.optim.AdamW(self._model.parameters(), lr=_LEARNING_RATE)
        endless = cycle(generator.sample(records, len(records)))
        self._model.train()
        for _ in range(steps):
            clean = corrupted = list(islice(endless, _BATCH))
            for _ in range(2):
                corrupted = [
                    apply_operator(generator.choice(_CORRUPTIONS), record, self._fields, generator)
                    for record in corrupted
                ]
            target = self._encode(clean)
            labels = target["input_ids"].masked_fill(target["attention_mask"] == 0, -100)
            self._model(**self._encode(corrupted), labels=labels).loss.backward()
            optimizer.step()
            optimizer.zero_grad()
        self._model.eval()

    def _readable(self, records: Sequence[Record]) -> list[int]:
        """The records that fit the model: it would cut a long one, and drop unknown characters."""
        if not records or not self._fields:
            return []
        texts = [self._text(record) for record in records]
        encoded = self._tokenizer(texts, truncation=True, max_length=_MAX_TOKENS)["input_ids"]
        unknown = self._tokenizer.unk_token_id
        return [
            at for at, ids in enumerate(encoded) if len(ids) < _MAX_TOKENS and unknown not in ids
        ]

    def _values(self, record: Record) -> list[str]:
        return [" ".join(record[field].replace(_SEPARATOR, " ").split()) for field in self._fields]

    def _text(self, record: Record) -> str:
        return f" {_SEPARATOR} ".join(self._values(record))

    def _encode(self, records: Sequence[Record]) -> Any:
        texts = [self._text(record) for record in records]
        return self._tokenizer(texts, padding=True, return_tensors="pt").to(self._device)

    def _parse(self, text: str, original: Record) -> Record | None:
        values = [" ".join(value.split()) for value in text.split(_SEPARATOR)]
        if len(values) != len(self._fields) or values == self._values(original):
            return None
        return original | dict(zip(self._fields, values, strict=True))
