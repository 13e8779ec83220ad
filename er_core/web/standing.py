"""What has become of a model version, in the words that the Fairness page and its report use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Self

from er_core.fairness.figures import PASSING
from er_core.store.database import AnyRow

Tone = Literal["good", "warn", "bad", "plain"]

_COMMAND = re.compile(r"\ber (label|train|promote)\b")
_OWN_EVENTS = {"promoted": "Promoted", "rejected": "Rejected", "held": "Held for a person"}


def without_commands(text: str) -> str:
    """The sentences that a reader without a terminal can act on.

    >>> without_commands("It is worse. To serve it: er promote JOB 2")
    'It is worse.'
    """
    return " ".join(part for part in re.split(r"(?<=\.) ", text) if not _COMMAND.search(part))


@dataclass(frozen=True)
class Event:
    """A decision on the version, or the promotion that took it out of service."""

    at: datetime
    what: str
    who: str
    why: str
    tone: Tone

    @classmethod
    def of(cls, decision: AnyRow, version: int) -> Self:
        tone: Tone = "bad" if decision.action == "rejected" else "plain"
        if decision.version == version:
            what = _OWN_EVENTS[decision.action]
        elif decision.rollback:
            what = f"Rolled back to version {decision.version}"
        else:
            what = f"Replaced with version {decision.version}"
        if decision.by_hand:
            return cls(decision.decided_at, what, decision.who, decision.why, tone)
        return cls(decision.decided_at, what, "the gate", without_commands(decision.why), tone)


@dataclass(frozen=True)
class Standing:
    """The latest events, the last one first, and what they amount to."""

    events: list[Event]
    headline: str
    tone: Tone
    overrules_gate: bool
    """Whether promoting the version would go against the gate, which takes a reason."""
    awaits_person: bool = False
    """Whether it is a job's first to serve, with nothing against it but the lack of a verdict."""

    @classmethod
    def of(cls, model: AnyRow, decisions: Sequence[AnyRow], serving: int | None) -> Self:
        """For a row of `overview.model_history`, and its `overview.decisions`."""
        events = [Event.of(decision, model.version) for decision in decisions]
        overrules = model.verdict not in PASSING or model.gate == "rejected"
        if model.version == serving and overrules:
            return cls(events, "Serving, though the gate did not pass it", "warn", overrules)
        if model.version == serving:
            return cls(events, "Serving", "good", overrules)
        if serving is None and model.verdict == "not_measurable":
            return cls(events, "Waiting for a person to let it serve", "warn", overrules, True)
        if not events:
            return cls(events, "Not decided on yet", "plain", overrules)
        return cls(events, f"{events[0].what} by {events[0].who}", events[0].tone, overrules)
