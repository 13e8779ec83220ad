"""The kinds of value that a job file holds, and the block that all its sections are."""

import difflib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)


def _beside_job_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path.cwd())
    return (folder / path.expanduser()).absolute()


def _folder_or_hub_name(name: str, info: ValidationInfo) -> str:
    folder = _beside_job_file(Path(name), info)
    # Unlike `Path.is_dir`, this bears a worker's folder that another service's user may not enter.
    return str(folder) if os.path.isdir(folder) else name


def as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def by_shape(value: object) -> str:
    return "<mapping>" if isinstance(value, Mapping | BaseModel) else "<value>"


def expecting(choices: str) -> WrapValidator:
    """One message for a value of a union, where pydantic would give one for each member."""

    def check(value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError(f"expected {choices}, got {value!r:.80}") from None

    return WrapValidator(check)


NIGHTLY = "0 2 * * *"


def _cron(schedule: str) -> str:
    if schedule == NIGHTLY:
        return schedule
    from croniter import croniter  # 40 ms that a job with the default schedule needn't pay

    if not croniter.is_valid(schedule):
        raise ValueError(f"{schedule!r} is not a cron expression; null turns it off")
    return schedule


Cron = Annotated[str, AfterValidator(_cron)]
JobFile = Annotated[Path, AfterValidator(_beside_job_file)]
Text = Annotated[str, Field(min_length=1)]
Pretrained = Annotated[Text, AfterValidator(_folder_or_hub_name)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(as_list)]
Topic = Annotated[str, Field(pattern=r"^[A-Za-z0-9._-]{1,249}$")]
Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    """A block of the job file: immutable, and strict about its keys."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True
    )

    other_keys: ClassVar[tuple[str, ...]] = ()
    """Keys that a file may have, and that are rewritten before they get here."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        for key in data:
            if key not in cls.model_fields:
                known = [*cls.model_fields, *cls.other_keys]
                close = difflib.get_close_matches(str(key).lower(), known, n=1)
                hint = f"did you mean {close[0]!r}?" if close else ", ".join(known)
                raise ValueError(f"unknown key {key!r} ({hint})")
        return data
