"""A copy of the backbone beside a run, for pods, each of which starts with an empty disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from er_core import extras
from er_core.job import Job
from er_core.matching.neural.pretrained import backbone_of, cached_folder, place_in_cache
from er_core.workflows import artifacts


@contextmanager
def shared_backbone(run: str, job: Job) -> Iterator[None]:
    """Give the block the backbone that an earlier round fetched, or keep the one it fetches."""
    name, listing = backbone_of(job.matcher), f"{run}/backbone.json"
    if not extras.installed("neural") or cached_folder(name):
        yield
    elif artifacts.exists(listing):
        kept = artifacts.read_json(listing)
        folder = place_in_cache(name, kept["commit"])
        for file in kept["files"]:
            artifacts.copy_file(f"{run}/backbone/{file}", str(folder / file))
        yield
    else:
        yield
        if downloaded := cached_folder(name):
            files = copy_model_files(downloaded, f"{run}/backbone")
            artifacts.write_json(listing, {"commit": downloaded.name, "files": files})


def copy_model_files(folder: Path, target: str) -> list[str]:
    """Copy a pretrained model, and list its files. The weights come last, and show it whole."""
    names = sorted(
        (file.name for file in folder.iterdir() if file.is_file()),
        key=lambda name: (name.endswith(".safetensors"), name),
    )
    for name in names:
        artifacts.copy_file(str(folder / name), f"{target}/{name}")
    return names
