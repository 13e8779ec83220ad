"""The job file, validated. DAG parsing imports this, so it stays free of pandas and torch."""

import difflib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from er_core import yaml_text
from er_core.errors import UserError
from er_core.limits import MAX_ROUNDS, MAX_TOP_K

Side = Literal["left", "right"]
Augmenter = Literal["learned", "operators", "invda"]
Operator = Literal["delete", "shuffle", "blank", "move", "swap", "typo", "abbreviate"]
MATCHERS = ("cascade", "ditto", "gnem")
SMALL_BACKBONE = "sentence-transformers/all-MiniLM-L6-v2"
OTHERS = "others"
CONTENT_ID = "(content)"
"""A job's `id` when its tables have no id column, and each record's id is made from its fields."""


def _beside_job_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path.cwd())
    return (folder / path.expanduser()).absolute()


def _folder_or_hub_name(name: str, info: ValidationInfo) -> str:
    folder = _beside_job_file(Path(name), info)
    return str(folder) if folder.is_dir() else name


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _content_if_none(value: object) -> object:
    return CONTENT_ID if value is None else value


def _by_shape(value: object) -> str:
    return "<mapping>" if isinstance(value, Mapping | BaseModel) else "<value>"


def _cron(schedule: str) -> str:
    from croniter import croniter  # 40 ms that a job with the default schedule needn't pay

    if not croniter.is_valid(schedule):
        raise ValueError(f"{schedule!r} is not a cron expression; null turns it off")
    return schedule


Cron = Annotated[str, AfterValidator(_cron)]
JobFile = Annotated[Path, AfterValidator(_beside_job_file)]
Text = Annotated[str, Field(min_length=1)]
Pretrained = Annotated[Text, AfterValidator(_folder_or_hub_name)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_as_list)]
Topic = Annotated[str, Field(pattern=r"^[A-Za-z0-9._-]{1,249}$")]
Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    """A block of the job file: immutable, and strict about its keys."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        for key in data:
            if key not in cls.model_fields:
                close = difflib.get_close_matches(str(key).lower(), cls.model_fields, n=1)
                hint = f"did you mean {close[0]!r}?" if close else ", ".join(cls.model_fields)
                raise ValueError(f"unknown key {key!r} ({hint})")
        return data


class SqlTable(Section):
    """A table or view behind a connection."""

    connection: Text
    table: Text


Source = Annotated[
    Annotated[JobFile, Tag("<value>")] | Annotated[SqlTable, Tag("<mapping>")],
    Discriminator(_by_shape),
]


class Rename(Section):
    """Column names to change on reading, as `old: new`."""

    left: dict[str, Text] = {}
    right: dict[str, Text] = {}


class LabelFiles(Section):
    """Labels that the user has split."""

    train: JobFile
    valid: JobFile | None = None
    test: JobFile | None = None


Labels = Annotated[
    Annotated[JobFile, Tag("<value>")] | Annotated[LabelFiles, Tag("<mapping>")],
    Discriminator(_by_shape),
]


class GroupRule(Section):
    """Which sensitive values belong to a group."""

    contains: Texts = ()
    equals: Texts = ()

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.contains and not self.equals:
            raise ValueError("give `contains` or `equals`")
        return self


class Sensitive(Section):
    """The columns that divide records into groups."""

    column: Annotated[Texts, Field(min_length=1)]
    groups: dict[Text, GroupRule] | None = None
    estimate: Literal["gender", "ethnicity"] | None = None

    @property
    def columns(self) -> tuple[str, ...]:
        return self.column

    @property
    def listed(self) -> tuple[str, ...]:
        """The named groups, in the file's order."""
        return tuple(self.groups or ())

    @field_validator("groups")
    @classmethod
    def _no_reserved_names(cls, groups: dict[str, GroupRule] | None) -> object:
        for name in (OTHERS, "unrecorded"):
            if name in (groups or ()):
                raise ValueError(f"the name {name!r} is reserved")
        return groups

    @model_validator(mode="after")
    def _estimates_name_their_own_groups(self) -> Self:
        if self.estimate and self.groups:
            raise ValueError("give `estimate` or `groups`, not both")
        return self


class Matcher(Section):
    """Which matcher to train, and how."""

    kind: Text = "cascade"
    backbone: Pretrained | None = None
    transformer: Literal["auto", "never", "always"] = "auto"
    sieve: Literal["auto", "never", "always"] = "auto"
    layers: Annotated[int, Field(ge=1)] | None = None
    epochs: Annotated[int, Field(ge=1, le=100)] | None = None
    learning_rate: Annotated[float, Field(gt=0, lt=1)] | None = None
    context: bool = True
    max_length: Annotated[int, Field(ge=16, le=4096)] = 256
    mixda: bool = False
    summarize: bool = False
    domain_knowledge: bool = False

    @field_validator("kind")
    @classmethod
    def _built_in_or_import_path(cls, kind: str) -> str:
        if kind not in MATCHERS and not re.fullmatch(r"[\w.]+:\w+", kind):
            raise ValueError(f"{kind!r} is none of {', '.join(MATCHERS)} or package.module:Class")
        return kind


class PrecisionTarget(Section):
    """Asks for the lowest threshold that reaches this precision on validation."""

    precision: Annotated[float, Field(gt=0, le=1)]


def _threshold_shape(value: object) -> str:
    return "<auto>" if value == "auto" else _by_shape(value)


Threshold = Annotated[
    Annotated[Literal["auto"], Tag("<auto>")]
    | Annotated[Share, Tag("<value>")]
    | Annotated[PrecisionTarget, Tag("<mapping>")],
    Discriminator(_threshold_shape),
]


class Debias(Section):
    """The debiasing loop and its gate."""

    beta: Share = 0.02
    groups_per_round: Annotated[int, Field(ge=1)] = 1
    max_rounds: Annotated[int, Field(ge=0, le=MAX_ROUNDS)] = 5
    min_support: Annotated[int, Field(ge=0)] = 10
    min_rate_ratio: Share = 0.8
    completion: bool = True
    augment: Annotated[tuple[Augmenter, ...], BeforeValidator(_as_list), Field(min_length=1)] = (
        "learned",
        "operators",
    )
    operators: Annotated[tuple[Operator, ...], BeforeValidator(_as_list), Field(min_length=1)] = (
        get_args(Operator)
    )
    examples_per_round: Annotated[int, Field(ge=1, le=1_000_000)] = 4000
    invda_model: Pretrained = "google-t5/t5-small"
    resamples: Annotated[int, Field(ge=100, le=100_000)] = 1000
    stage_recall: bool = True
    cross_validate_below: Annotated[int, Field(ge=0)] = 1000
    folds: Annotated[int, Field(ge=2, le=20)] = 5
    mixda: bool = False
    rotom: bool = False


class Stream(Section):
    """The Kafka topic and the ranking kept from it."""

    topic: Topic | None = None
    topics: dict[Side, Topic] = {}
    decoder: Text | None = None
    top_k: Annotated[int, Field(ge=1, le=MAX_TOP_K)] = 20
    batch_size: Annotated[int, Field(ge=1, le=100_000)] = 1000
    max_wait_seconds: Annotated[float, Field(gt=0, le=600)] = 2
    ranking: Literal["fair", "score"] = "fair"
    context: bool = False
    drains: Annotated[int, Field(ge=1, le=64)] = 1


class Resolve(Section):
    """Blocking and clustering of whole tables, and the limits that hold a result back."""

    candidates: Annotated[int, Field(ge=1, le=1000)] | None = None
    one_to_one: bool | Side = False
    never_conflict: Texts = ()
    max_shrink: Share = 0.1
    max_churn: Share = 0.2
    shards: Annotated[int, Field(ge=1, le=256)] = 4
    schedule: Cron | None = None


class Retention(Section):
    """For how many days copies of records are kept. None keeps them for ever."""

    dead_letter_days: Annotated[float, Field(gt=0, le=36_500)] | None = 30
    unfinished_resolve_days: Annotated[float, Field(gt=0, le=36_500)] | None = 3


class Job(Section):
    """One matching job: its tables, labels, matcher, fairness gate and stream."""

    name: Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,99}$")]
    left: Source
    right: Source | None = None
    id: Annotated[Text, BeforeValidator(_content_if_none)] = CONTENT_ID
    encoding: str = "utf-8"
    rename: Rename = Rename()
    fields: Annotated[Texts, Field(min_length=1)] | None = None
    labels: Labels | None = None
    answers: JobFile = Field(default_factory=Path)
    sensitive: Sensitive | None = None
    matcher: Matcher = Matcher()
    threshold: Threshold = "auto"
    debias: Debias = Debias()
    promotion: Literal["auto", "manual"] = "auto"
    stream: Stream = Stream()
    resolve: Resolve = Resolve()
    retention: Retention = Retention()
    schedule: Cron | None = "0 2 * * *"
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0

    @property
    def dedupe(self) -> bool:
        return self.right is None

    @property
    def has_id_column(self) -> bool:
        return self.id != CONTENT_ID

    @property
    def topic(self) -> str:
        return self.stream.topic or f"er.{self.name}"

    @property
    def candidates(self) -> int:
        """How many nearest records each is paired with. Within one table, entities run larger."""
        return self.resolve.candidates or (20 if self.dedupe else 10)

    @model_validator(mode="after")
    def _one_to_one_needs_two_tables(self) -> Self:
        if self.dedupe and self.resolve.one_to_one:
            raise ValueError("resolve.one_to_one is for two tables, and the job has no `right`")
        return self

    @model_validator(mode="before")
    @classmethod
    def _answers_named_after_job(cls, data: object) -> object:
        if isinstance(data, Mapping) and not data.get("answers"):
            return {**data, "answers": f"{data.get('name')}.answers.csv"}
        return data

    @model_validator(mode="after")
    def _one_topic_for_each_source(self) -> Self:
        topics = [self.topic, *self.stream.topics.values()]
        if len(set(topics)) < len(topics):
            raise ValueError("stream.topics must differ from each other and from stream.topic")
        if self.dedupe and "right" in self.stream.topics:
            raise ValueError("stream.topics names `right`, but the job has no right table")
        return self


def _describe(error: ErrorDetails) -> str:
    key = ".".join(str(part) for part in error["loc"] if not str(part).startswith("<"))
    if error["type"] == "missing":
        return f"the key {key!r} is required"
    problem = error["msg"].removeprefix("Value error, ")
    if error["type"] == "model_type":
        problem = "expected keys and values"
    if error["type"] != "value_error":
        problem += f", got {error['input']!r:.80}"
    return f"{key}: {problem}" if key else problem


def load_job(path: str | Path, overrides: Sequence[str] = ()) -> Job:
    """Read and check a job file. `overrides` are `key.path=value`; paths come back absolute."""
    path = Path(path)
    try:
        data = yaml_text.parse(path.read_text(encoding="utf-8-sig"), str(path))
    except OSError as error:
        raise UserError(f"cannot read the job file {path}: {error.strerror}") from None
    except UnicodeError:
        raise UserError(f"{path} is not UTF-8 text; save the job file as UTF-8") from None
    if not isinstance(data, dict):
        raise UserError(f"{path}: a job file needs at least the keys name and left")
    for setting in overrides:
        yaml_text.override(data, setting)
    return make_job(data, path)


def make_job(keys: Mapping[str, Any], path: Path | None = None) -> Job:
    """Check a job's keys. Paths are relative to the file at `path`, or to the working directory."""
    try:
        return Job.model_validate(keys, context=path and {"folder": path.absolute().parent})
    except ValidationError as error:
        problems = "; ".join(map(_describe, error.errors()))
        raise UserError(f"{path}: {problems}" if path else problems) from None
