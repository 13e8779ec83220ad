"""The sections of a job file, other than its sources."""

import re
from typing import Annotated, Literal, Self, get_args

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    field_validator,
    model_validator,
)

from er_core.job.base import (
    Cron,
    JobFile,
    Pretrained,
    Section,
    Share,
    Text,
    Texts,
    Topic,
    as_list,
    by_shape,
)
from er_core.limits import MAX_ROUNDS, MAX_SHARDS, MAX_TOP_K

Days = Annotated[float, Field(gt=0, le=36_500)] | None
Augmenter = Literal["self_training", "learned", "operators", "invda"]
Operator = Literal["delete", "shuffle", "blank", "move", "swap", "typo", "abbreviate"]
MATCHERS = ("cascade", "ditto", "gnem")
SMALL_BACKBONE = "sentence-transformers/all-MiniLM-L6-v2"
OTHERS = "others"


class LabelFiles(Section):
    """Labels that the user has split."""

    train: JobFile
    valid: JobFile | None = None
    test: JobFile | None = None


Labels = Annotated[
    Annotated[JobFile, Tag("<value>")] | Annotated[LabelFiles, Tag("<mapping>")],
    Discriminator(by_shape),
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


class MatcherSettings(Section):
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
    return "<auto>" if value == "auto" else by_shape(value)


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
    augment: Annotated[tuple[Augmenter, ...], BeforeValidator(as_list), Field(min_length=1)] = (
        "self_training",
        "learned",
        "operators",
    )
    operators: Annotated[tuple[Operator, ...], BeforeValidator(as_list), Field(min_length=1)] = (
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
    topics: dict[Text, Topic] = Field(default_factory=dict)
    changes_topic: Topic | None = None
    decoder: Text | None = None
    top_k: Annotated[int, Field(ge=1, le=MAX_TOP_K)] = 20
    batch_size: Annotated[int, Field(ge=1, le=100_000)] | None = None
    max_wait_seconds: Annotated[float, Field(gt=0, le=600)] = 2
    ranking: Literal["fair", "score"] = "fair"
    context: bool = False
    drains: Annotated[int, Field(ge=1, le=64)] = 1
    max_silence_seconds: Annotated[float, Field(ge=15, le=10**9)] | None = 120

    @property
    def usual_batch_size(self) -> int:
        """How many messages make a batch full, unless it may grow in a backlog."""
        return self.batch_size or 1000


class Resolve(Section):
    """Blocking and clustering of whole tables, and the limits that hold a result back."""

    other_keys = ("one_to_one",)

    candidates: Annotated[int, Field(ge=1, le=1000)] | None = None
    linkage: Annotated[float, Field(ge=0.1, le=0.5)] | None = None
    never_conflict: Texts = ()
    max_shrink: Share = 0.1
    max_churn: Share = 0.2
    shards: Annotated[int, Field(ge=1, le=MAX_SHARDS)] | None = None
    schedule: Cron | None = None
    after_training: bool = True


class Retention(Section):
    """For how long, or how many, to keep of what grows by the day. None keeps all for ever."""

    dead_letter_days: Days = 30
    unfinished_resolve_days: Days = 3
    batch_days: Days = 90
    resolution_days: Days = 365
    model_days: Days = 90
    rollback_models: Annotated[int, Field(ge=1, le=100_000)] = 10
    training_runs: Annotated[int, Field(ge=1, le=100_000)] | None = 3
