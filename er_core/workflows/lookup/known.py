"""What a lookup needs of the records that a job has, wherever they are kept."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

import pandas as pd

from er_core.blocking.live import LiveIndex
from er_core.keys import RecordKey
from er_core.records import PAIR
from er_core.resolving.neighbourhoods import Links, answered_matches
from er_core.store.records import Fields
from er_core.store.scores import Pair
from er_core.workflows.serving.bound_model import BoundModel

MAX_NEIGHBOURS = 200
"""How many members of one entity, or rivals of one record, have a say in a lookup."""

Bond = tuple[RecordKey, RecordKey, object]
"""Two records, and a label as in an answer."""


class Answers:
    """People's answers, found by record."""

    def __init__(self, answers: pd.DataFrame) -> None:
        self.matches = answered_matches(answers)
        self._rows = answers[[*PAIR, "label"]].to_numpy(object).tolist()
        self._places: dict[RecordKey, list[int]] = {}
        for place, row in enumerate(self._rows):
            self._places.setdefault(row[0], []).append(place)

    def among(self, keys: set[RecordKey]) -> list[Bond]:
        """The answers about two of these records, oldest first."""
        places = sorted(place for key in keys for place in self._places.get(key, ()))
        return [row for place in places if (row := self._rows[place])[1] in keys]


class Golden(NamedTuple):
    """An entity's golden record, and how many records it has."""

    record: Fields
    records: int


class Known(Protocol):
    """A job's records, scores and entities at one moment."""

    @property
    def bound(self) -> BoundModel: ...

    @property
    def index(self) -> LiveIndex: ...

    @property
    def threshold(self) -> float: ...

    @property
    def answers(self) -> Answers: ...

    @property
    def lowest_stored(self) -> float:
        """`scores` may lack pairs that score under this."""

    def records(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, Fields]:
        """Those of the records that exist."""

    def entity_ids(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, str]:
        """The entity of each of these records that has one."""

    def entities(self, keys: Collection[RecordKey]) -> Mapping[RecordKey, str]:
        """The same for the members of those entities, up to `MAX_NEIGHBOURS` for each."""

    def matches(self, keys: Collection[RecordKey]) -> Links:
        """For each of these records, those whose score with it reaches the threshold."""

    def scores(self, keys: Collection[RecordKey]) -> Iterable[tuple[RecordKey, RecordKey, float]]:
        """The scored pairs among these records."""

    def score_with_neighbours(self, pairs: Sequence[Pair]) -> list[float]:
        """The scores of one new record's pairs, by a model that reads sets."""

    def golden(self, entity_ids: Collection[str]) -> Mapping[str, Golden]:
        """The golden records of these entities."""

    def strangers(self, key: RecordKey) -> Mapping[RecordKey, Fields]:
        """Some records of this one's source, to explain a score against."""
