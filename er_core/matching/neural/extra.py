"""Whether the extra `neural` has a GPU to work with."""

import ctypes
from pathlib import Path

from er_core import extras


def has_gpu() -> bool:
    """Whether torch has a GPU. Without NVIDIA's driver or AMD's, this doesn't import torch."""
    has_driver = _loads("libcuda.so.1") or _loads("nvcuda.dll") or Path("/dev/kfd").exists()
    if not (has_driver and extras.installed("neural")):
        return False
    import torch

    return torch.cuda.is_available()


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
