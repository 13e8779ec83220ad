"""A whole job file: reading it, and saying what is wrong with it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from er_core import yaml_text
from er_core.column_names import column_key
from er_core.errors import UserError
from er_core.field_types import FieldType
from er_core.job.base import NIGHTLY, Cron, JobFile, Section, Text, Texts
from er_core.job.golden import Golden
from er_core.job.sections import (
    Debias,
    Labels,
    MatcherSettings,
    Resolve,
    Retention,
    Sensitive,
    Stream,
    Threshold,
)
from er_core.job.sources import (
    CONTENT_ID,
    IdColumn,
    Pairing,
    Source,
    SourceName,
    sources_in_full,
    with_sources,
)
from er_core.limits import MAX_SOURCES

NAME_PATTERN = "[A-Za-z0-9][A-Za-z0-9_-]{0,99}"


class Job(Section):
    """One matching job: its tables, labels, matcher, fairness gate and stream."""

    other_keys = ("left", "right", "rename")

    name: Annotated[str, Field(pattern=f"^{NAME_PATTERN}$")]
    id: IdColumn = CONTENT_ID
    """The id column of the sources that name none."""
    sources: Annotated[dict[SourceName, Source], Field(min_length=1, max_length=MAX_SOURCES)]
    encoding: str = "utf-8"
    fields: Annotated[Texts, Field(min_length=1)] | None = None
    types: dict[Text, FieldType] = Field(default_factory=dict)
    """What fields hold. The types of the others are inferred."""
    labels: Labels | None = None
    answers: JobFile = Field(default_factory=Path)
    sensitive: Sensitive | None = None
    matcher: MatcherSettings = MatcherSettings()
    threshold: Threshold = "auto"
    debias: Debias = Debias()
    promotion: Literal["auto", "manual"] = "auto"
    on_drift: Literal["warn", "fail"] = "warn"
    stream: Stream = Stream()
    resolve: Resolve = Resolve()
    golden: Golden = Golden()
    retention: Retention = Retention()
    schedule: Cron | None = NIGHTLY
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0

    @property
    def pairing(self) -> Pairing:
        """Which of the job's records may be paired."""
        return Pairing.of(self.sources)

    @property
    def sources_to_infer(self) -> list[str]:
        """Those with `unique: auto`. A source alone is there to have its duplicates found."""
        auto = [name for name, source in self.sources.items() if source.unique == "auto"]
        return auto if len(self.sources) > 1 else []

    @property
    def topic(self) -> str:
        return self.stream.topic or f"er.{self.name}"

    @property
    def candidates(self) -> int:
        """How many nearest records each is paired with. Entities of two tables run smallest."""
        return self.resolve.candidates or (10 if len(self.sources) == 2 else 20)

    def with_resolve_defaults(self, settings: Mapping[str, float]) -> Self:
        """This job, with these keys of `resolve` where its file leaves them open."""
        resolve = Resolve.model_validate({**settings, **self.resolve.model_dump(exclude_none=True)})
        return self.model_copy(update={"resolve": resolve}) if settings else self

    def type_of(self, field: str) -> FieldType | None:
        """The type that `types` gives a field, under any spelling of its name."""
        return {column_key(name): type for name, type in self.types.items()}.get(column_key(field))

    @model_validator(mode="after")
    def _types_name_fields(self) -> Self:
        keys = [column_key(name) for name in self.types]
        for name, key in zip(self.types, keys, strict=True):
            if keys.count(key) > 1:
                raise ValueError(f"types names the field {name!r} twice")
            if self.fields and key not in map(column_key, self.fields):
                raise ValueError(f"types names {name!r}, which is not in `fields`")
        return self

    @model_validator(mode="before")
    @classmethod
    def _short_forms_become_sources(cls, data: object) -> object:
        return with_sources(data) if isinstance(data, Mapping) else data

    @field_validator("sources", mode="before")
    @classmethod
    def _sources_in_full(cls, sources: Any, info: ValidationInfo) -> object:
        return sources_in_full(sources, info.data.get("id", CONTENT_ID))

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
        if self.stream.changes_topic in topics:
            raise ValueError("stream.changes_topic must not be a topic that the job reads")
        return self

    @model_validator(mode="after")
    def _named_sources_exist(self) -> Self:
        for key, named in (("stream.topics", self.stream.topics), ("golden", self.golden.sources)):
            if unknown := set(named) - self.sources.keys():
                names = ", ".join(self.sources)
                raise ValueError(f"{key} names `{min(unknown)}`, but the job's tables are {names}")
        return self


def _describe(error: ErrorDetails, written: Mapping[str, Any]) -> str:
    place = error["loc"]
    if place[:1] == ("sources",) and "sources" not in written:
        place = place[1:]  # The keys of a short form are at the top of the file.
    key = ".".join(str(part) for part in place if str(part)[:1] not in "<[")
    if error["type"] == "missing":
        return f"the key {key!r} is required" if key else "the key 'sources' or 'left' is required"
    problem = error["msg"].removeprefix("Value error, ")
    if error["type"] in ("model_type", "dict_type"):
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
        raise UserError(
            f"{path}: a job file needs at least the keys name and sources, or name and left"
        )
    for setting in overrides:
        yaml_text.override(data, setting)
    return make_job(data, path)


def make_job(keys: Mapping[str, Any], path: Path | None = None) -> Job:
    """Check a job's keys. Paths are relative to the file at `path`, or to the working directory."""
    try:
        return Job.model_validate(keys, context=path and {"folder": path.absolute().parent})
    except ValidationError as error:
        problems = "; ".join(_describe(problem, keys) for problem in error.errors())
        raise UserError(f"{path}: {problems}" if path else problems) from None
