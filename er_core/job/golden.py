"""The job file's `golden:` section: whose value each field of a golden record takes."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    model_validator,
)

from er_core.column_names import column_key
from er_core.job.base import Section, Text, Texts, by_shape


class Preference(Section):
    """Which records to prefer: those of these sources in order, and then the latest by a column."""

    sources: Texts = ()
    latest: Text | None = None

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.sources and not self.latest:
            raise ValueError("give `latest` or `sources`")
        return self


def _rule_name(name: object) -> object:
    if name not in ("most_common", "longest"):
        raise ValueError(
            "expected most_common, longest, {latest: COLUMN} or {sources: [NAME, ...]}, "
            f"got {name!r:.80}"
        )
    return name


Rule = Annotated[
    Annotated[Literal["most_common", "longest"], BeforeValidator(_rule_name), Tag("<value>")]
    | Annotated[Preference, Tag("<mapping>")],
    Discriminator(by_shape),
]


def _as_groups(value: object) -> object:
    one_group = isinstance(value, list | tuple) and value and all(isinstance(v, str) for v in value)
    return [value] if one_group else value


class Golden(BaseModel):
    """The rules for golden records. Any key but `default` and `together` names a field."""

    model_config = ConfigDict(**Section.model_config | ConfigDict(extra="allow"))
    __pydantic_extra__: dict[str, Rule] = Field(init=False)

    default: Rule = "most_common"
    together: Annotated[
        tuple[Annotated[Texts, Field(min_length=2)], ...], BeforeValidator(_as_groups)
    ] = ()
    """Groups of fields that are taken from one record, such as the parts of an address."""

    @property
    def by_field(self) -> Mapping[str, Rule]:
        return self.__pydantic_extra__

    @property
    def columns(self) -> list[str]:
        """Every column that the rules name."""
        times = (rule.latest for rule in self._preferences if rule.latest)
        return [*self.by_field, *(name for group in self.together for name in group), *times]

    @property
    def sources(self) -> list[str]:
        """Every source that the rules name."""
        return [name for rule in self._preferences for name in rule.sources]

    def rule_for(self, *fields: str) -> Rule:
        """The rule of a field, or of fields that are taken together."""
        return next(iter(self._own_rules(fields)), self.default)

    @property
    def _preferences(self) -> list[Preference]:
        return [r for r in (self.default, *self.by_field.values()) if isinstance(r, Preference)]

    def _own_rules(self, fields: tuple[str, ...]) -> set[Rule]:
        keys = set(map(column_key, fields))
        return {rule for name, rule in self.by_field.items() if column_key(name) in keys}

    @model_validator(mode="after")
    def _one_rule_for_each_field(self) -> Self:
        for names in (list(self.by_field), [name for group in self.together for name in group]):
            keys = list(map(column_key, names))
            if twice := [n for n, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
                raise ValueError(f"the field {twice[0]!r} is named twice")
        for group in self.together:
            if len(self._own_rules(group)) > 1:
                raise ValueError(f"{', '.join(group)} are taken together, so they need one rule")
        return self
