"""A network as its folder holds it. Reading one takes neither torch nor transformers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save
from tokenizers import Tokenizer

from er_core.matching.neural.sequences import Sequences
from er_core.matching.storage import read_state, write_state


@dataclass(frozen=True)
class Tokens:
    """A tokenizer, and the tokens that open a sequence and end a record."""

    tokenizer: Tokenizer
    opening: int
    separator: int

    def __post_init__(self) -> None:
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        # A value that spells "[SEP]" is still a value.
        self.tokenizer.encode_special_tokens = True

    def __deepcopy__(self, _: object) -> Self:
        """Nothing changes it, and a copy of the tokenizer would forget the setting above."""
        return self

    def of(self, words: Sequence[str]) -> Sequences:
        # The space makes byte-level tokenizers read each as the start of a word.
        spaced = [" " + word for word in words]
        ids = [e.ids for e in self.tokenizer.encode_batch_fast(spaced, add_special_tokens=False)]
        tokens = np.fromiter(chain.from_iterable(ids), np.int64)
        return Sequences(tokens[:, None], np.cumsum([0, *map(len, ids)]))


@dataclass(frozen=True)
class StoredNetwork:
    """`config` is the encoder's, as transformers writes it. `weights` go by torch's names."""

    config: dict[str, Any]
    tokens: Tokens
    weights: dict[str, NDArray[np.float16]]

    @property
    def width(self) -> int:
        return int(self.weights["head.weight"].shape[1])

    @property
    def max_length(self) -> int:
        # RoBERTa's positions start at 2.
        return int(self.config.get("max_position_embeddings", 512)) - 2

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        special = {"opening": self.tokens.opening, "separator": self.tokens.separator}
        write_state(folder, "encoder", {"config": self.config} | special)
        self.tokens.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
        (folder / "weights.safetensors").write_bytes(save(self.weights))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = read_state(folder, "encoder")
        tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
        tokens = Tokens(tokenizer, state["opening"], state["separator"])
        return cls(state["config"], tokens, load_file(folder / "weights.safetensors"))
