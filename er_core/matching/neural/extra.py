"""Whether the extra `neural`, which is torch and transformers, is installed."""

import ctypes
from importlib.util import find_spec
from pathlib import Path

from er_core.errors import UserError

INSTALL = "the extra `neural`: pip install '.[neural]'"


def has_neural() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def require_neural(what: str) -> None:
    if not has_neural():
        raise UserError(f"{what} needs {INSTALL}")


def has_gpu() -> bool:
    """Whether torch has a GPU. Without NVIDIA's driver or AMD's, this doesn't import torch."""
    has_driver = _loads("libcuda.so.1") or _loads("nvcuda.dll") or Path("/dev/kfd").exists()
    if not (has_driver and has_neural()):
        return False
    import torch

    return torch.cuda.is_available()


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
