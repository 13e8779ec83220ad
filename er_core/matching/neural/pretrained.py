"""Pretrained models, by a Hugging Face name or from a folder. A name is downloaded only once.

The functions import torch and the hub's client themselves, since both are an extra.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

from er_core.errors import UserError
from er_core.job import SMALL_BACKBONE, MatcherSettings
from er_core.output import draft_of

_LARGE_BACKBONE = "FacebookAI/roberta-base"
# So that the same job trains the same model after the publisher has changed its files.
_REVISIONS = {SMALL_BACKBONE: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"}


def backbone_of(settings: MatcherSettings) -> str:
    """The name or folder of the encoder that a matcher starts from."""
    return settings.backbone or (SMALL_BACKBONE if settings.kind == "cascade" else _LARGE_BACKBONE)


def load_pretrained(
    name: str, *, key: str, auto_class: str = "AutoModel", layers: int | None = None
) -> tuple[Any, Any]:
    """A model with its first `layers`, and its tokenizer. Errors name the job file's `key`."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    is_folder = Path(name).is_dir()
    try:
        if not is_folder:
            # Otherwise transformers asks the hub first, and without one retries for minutes.
            with suppress(OSError, ValueError):
                return _load(name, auto_class, layers, download=False)
        return _load(name, auto_class, layers, download=not is_folder)
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        remedy = (
            f" If this machine has no internet, run `er download {name} --out DIR` on one that "
            f"has, copy DIR here, and set `{key}` to it."
        )
        if Path(name).is_absolute() and not is_folder:
            reason, remedy = "this machine has no such folder", ""
        raise UserError(
            f"{key}: cannot load {name!r}: {reason}.{'' if is_folder else remedy}"
        ) from None


def _load(name: str, auto_class: str, layers: int | None, *, download: bool) -> tuple[Any, Any]:
    import torch
    import transformers

    source: dict[str, Any] = {
        "revision": _revision(name),
        "trust_remote_code": False,
        "local_files_only": not download,
    }
    config = transformers.AutoConfig.from_pretrained(name, **source)
    if layers:
        config.num_hidden_layers = min(config.num_hidden_layers, layers)
    # The weights come last, so a download that was cut short doesn't pass for a whole one.
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, **source)
    # Without its files transformers makes a tokenizer to which every word is unknown.
    if not tokenizer.get_vocab().keys() - set(tokenizer.all_special_tokens):
        raise ValueError("its tokenizer's files are missing")
    model = getattr(transformers, auto_class).from_pretrained(
        name, config=config, dtype=torch.float32, use_safetensors=True, **source
    )
    return model, tokenizer


def cached_folder(name: str) -> Path | None:
    """The folder in Hugging Face's cache that has the model's files. Its name is their commit."""
    from huggingface_hub import try_to_load_from_cache

    with suppress(ValueError):  # A path, or a name that the hub would refuse.
        config = try_to_load_from_cache(name, "config.json", revision=_revision(name))
        if isinstance(config, str) and any(Path(config).parent.glob("*.safetensors")):
            return Path(config).parent
    return None


def place_in_cache(name: str, commit: str) -> Path:
    """The folder in Hugging Face's cache in which files count as downloaded from that commit."""
    from huggingface_hub import constants
    from huggingface_hub.file_download import repo_folder_name

    repository = Path(constants.HF_HUB_CACHE, repo_folder_name(repo_id=name, repo_type="model"))
    if _revision(name) != commit:
        with draft_of(repository / "refs" / _revision(name)) as draft:
            draft.write_text(commit)
    return repository / "snapshots" / commit


def _revision(name: str) -> str:
    return _REVISIONS.get(name, "main")
