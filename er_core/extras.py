"""The package's optional parts: whether one is installed, and how to ask for one that isn't."""

import shlex
import sys
from importlib.util import find_spec
from typing import Literal

from er_core.errors import UserError

Extra = Literal["airflow", "kubernetes", "local", "names", "neural", "s3"]

_MODULES: dict[Extra, tuple[str, ...]] = {
    "airflow": ("airflow", "cachetools"),
    "kubernetes": ("airflow",),
    "local": ("httpx", "psutil", "rattler"),
    "names": ("ethnicolr", "gender_guesser"),
    "neural": ("torch", "transformers"),
    "s3": ("s3fs",),
}
_AIRFLOW_PROVIDERS: dict[Extra, tuple[str, ...]] = {
    "airflow": ("apache-kafka", "postgres"),
    "kubernetes": ("cncf-kubernetes",),
}


def installed(extra: Extra) -> bool:
    """Whether all of an extra is there. None of it is imported."""
    providers = _AIRFLOW_PROVIDERS.get(extra, ())
    return all(map(find_spec, _MODULES[extra])) and all(map(_has_provider, providers))


def require(what: str, *extras: Extra) -> None:
    """Raise an error that names whichever of the `extras` are missing, since `what` needs them."""
    if missing := [extra for extra in extras if not installed(extra)]:
        raise UserError(f"{what} needs {named(*missing)}")


def named(*extras: Extra) -> str:
    """The extras' names, and the command that adds them to this installation."""
    names = " and ".join(f"`{extra}`" for extra in extras)
    # This Python's pip finds er-core installed, wherever it came from, and only adds to it.
    command = [sys.executable, "-m", "pip", "install", f"er-core[{','.join(extras)}]"]
    return f"the extra{'s' * (len(extras) > 1)} {names}: {shlex.join(command)}"


def _has_provider(name: str) -> bool:
    from importlib.metadata import distributions  # slow to import

    # Looking for its module would import Airflow, which writes files into its home.
    return bool(list(distributions(name=f"apache-airflow-providers-{name}")))
