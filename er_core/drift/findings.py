"""Whether a figure has clearly moved from training's, and how to say so."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Measure = Literal["empty", "unseen", "misplaced", "match_rate", "score", "doubtful"]
Status = Literal["steady", "shifted", "differs", "too_few"]

OF_SCORES: tuple[Measure, ...] = ("match_rate", "score", "doubtful")
_FEWEST_RECORDS = 30
_RECORDS_AT_FIRST = 100
_LEAST_SHIFT = 0.1
# Hundreds of figures are compared, many times a day, and chance alone must move none this far.
_STANDARD_ERRORS = 3.0
_WORDING: dict[Measure, str] = {
    "empty": "{field} is empty in {now} of the records",
    "unseen": "{now} of the values of {field} are unlike those in training",
    "misplaced": "{now} of the values of {field} look like another field's",
    "match_rate": "{now} of the records have a match",
    "score": "a record's best score averages {now}",
    "doubtful": "{now} of the records have their best score near the threshold",
}


class Subject(NamedTuple):
    """What a figure is about. The group is empty for a whole source, and the field for scores."""

    source: str
    group: str
    field: str
    measure: Measure


class Figure(NamedTuple):
    """A mean, and how many records it rests on."""

    mean: float
    records: int


@dataclass(frozen=True)
class Finding:
    """A figure beside training's."""

    source: str
    group_name: str
    field: str
    measure: Measure
    status: Status
    expected: float
    observed: float
    records: int
    at_first: tuple[float, int] | None = None
    """For a stream's scores, the `Figure` when it was first measured under this model."""

    @property
    def subject(self) -> Subject:
        return Subject(self.source, self.group_name, self.field, self.measure)

    def __str__(self) -> str:
        form = ".2f" if self.measure == "score" else ".0%"
        where = self.source + f", group {self.group_name!r}" * bool(self.group_name)
        now = _WORDING[self.measure].format(field=repr(self.field), now=f"{self.observed:{form}}")
        return f"In {where}, {now} (expected {self.expected:{form}}; {self.records:,} measured)."


def compare(
    expected: Mapping[Subject, Figure],
    observed: Mapping[Subject, Figure],
    earlier: Mapping[Subject, Finding] | None = None,
) -> list[Finding]:
    """A finding for each figure that training has too. `earlier` are a stream's last findings.

    A stream is seldom a fair sample of the tables: it may bring only new people, or chosen pairs.
    So its scores have shifted only if they are also beyond where it began. Else they `differ`.
    """
    findings = []
    for subject in sorted(observed.keys() & expected.keys()):
        then, now = expected[subject], observed[subject]
        side, at_first = _side(now, then), None
        status: Status = "shifted" if side else "steady"
        if min(now.records, then.records) < _FEWEST_RECORDS:
            status = "too_few"
        elif subject.measure in ("unseen", "misplaced") and side < 0:
            status = "steady"
        elif earlier is not None and subject.measure in OF_SCORES:
            before = earlier[subject].at_first if subject in earlier else None
            at_first = Figure(*before) if before and before[1] >= _RECORDS_AT_FIRST else now
            if side and _side(now, at_first) != side:
                status = "differs"
        findings.append(Finding(*subject, status, then.mean, now.mean, now.records, at_first))
    return findings


def shifts_in(findings: list[Finding]) -> list[Finding]:
    """The clear shifts, largest first. A group's is left out if its whole source has it too."""
    shifted = {f.subject: f for f in findings if f.status == "shifted"}
    own = (f for s, f in shifted.items() if not s.group or s._replace(group="") not in shifted)
    return sorted(own, key=lambda f: -abs(f.observed - f.expected))


def _side(figure: Figure, other: Figure) -> int:
    """1 if the figure is clearly above the other, -1 if it is clearly below, and else 0."""
    (low, high), (other_low, other_high) = _interval(figure), _interval(other)
    return (low - other_high > _LEAST_SHIFT) - (other_low - high > _LEAST_SHIFT)


def _interval(figure: Figure) -> tuple[float, float]:
    """Wilson's, which is wide enough for any mean of numbers from 0 to 1."""
    mean, pull = figure.mean, _STANDARD_ERRORS**2 / figure.records
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4)
    return (mean + pull / 2 - half) / (1 + pull), (mean + pull / 2 + half) / (1 + pull)
