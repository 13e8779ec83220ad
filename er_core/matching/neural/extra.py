"""Whether the extra `neural`, which is torch and transformers, is installed."""

import ctypes
from importlib.util import find_spec

from er_core.errors import UserError

INSTALL = "the extra `neural`: pip install '.[neural]'"


def has_neural() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def require_neural(what: str) -> None:
    if not has_neural():
        raise UserError(f"{what} needs {INSTALL}")


def has_gpu() -> bool:
    """Whether torch has a GPU. Without NVIDIA's driver, this doesn't wait for torch to load."""
    if not (has_neural() and any(map(_loads, ("libcuda.so.1", "nvcuda.dll", "libamdhip64.so")))):
        return False
    import torch

    return torch.cuda.is_available()


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
