"""Scoring with torch: on a GPU, in bfloat16, and for any encoder that transformers has."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import numpy as np
import torch
from torch import Tensor

from er_core.matching.arrays import Matrix
from er_core.matching.interface import Floats
from er_core.matching.neural.encoder import Network
from er_core.matching.neural.sequences import Sequences

_TOKENS_PER_BATCH = {"cpu": 1536, "cuda": 65_536}


def _cpu_has_bfloat16() -> bool:
    return bool(torch.cpu._is_amx_tile_supported() or torch.cpu._is_avx512_bf16_supported())


def mixed_precision(device: torch.device) -> AbstractContextManager[object]:
    """For training: bfloat16 where the hardware computes in it."""
    fast = torch.cuda.is_bf16_supported(False) if device.type == "cuda" else _cpu_has_bfloat16()
    return torch.autocast(device.type, torch.bfloat16, enabled=fast)


def fastest_in_torch() -> str:
    if torch.cuda.is_available():
        return "float16"
    return "bfloat16" if _cpu_has_bfloat16() else "float32"


class TorchRunner:
    """A network prepared for scoring in float32, float16 or bfloat16."""

    def __init__(self, network: Network, precision: str) -> None:
        self.precision, self._network = precision, network.eval()

    def encodings(self, sequences: Sequences) -> Matrix:
        return self._run(sequences, lambda encoded: encoded, self._network.encoder.width)

    def logits(self, sequences: Sequences) -> Floats:
        logits = self._run(sequences, lambda encoded: self._network.classify(encoded)[:, None], 1)
        return logits[:, 0].astype(np.float64)

    def _run(self, sequences: Sequences, finish: Callable[[Tensor], Tensor], size: int) -> Matrix:
        device = self._network.device
        half = self.precision in ("float16", "bfloat16")
        dtype = getattr(torch, self.precision) if half else None
        results = torch.zeros(len(sequences), size, device=device)
        with torch.no_grad(), torch.autocast(device.type, dtype, enabled=half):
            for chosen, width in sequences.by_length(_TOKENS_PER_BATCH[device.type]):
                results[chosen] = finish(self._network.read(sequences, chosen, width).float())
        return np.asarray(results.cpu().numpy())
