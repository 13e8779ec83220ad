"""Linking a batch's records before its turn to write, while earlier batches are being written.

A forecast takes it that the drain's earlier batches commit as foreseen, and that nobody else writes
to the job. Both are checked under the job's lock. If either fails, the batch is linked again there.
"""

import threading
from collections import ChainMap, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, Engine

from er_core.keys import RecordKey
from er_core.store import batches, records
from er_core.store.records import Fields, Record
from er_core.store.scores import Pair
from er_core.streaming.changes import Effect
from er_core.workflows.stream.linking import Linker


@dataclass(eq=False)
class Forecast:
    """What a batch is expected to do."""

    effect: Effect
    links: list[Pair]
    indexed: dict[RecordKey, Fields | None]
    """The values that the index has ahead of the store. It is emptied at the batch's turn."""
    surprises: int
    """How many the drain had had by then."""


class Forecaster:
    """One thread calls `forecast`, and another `links` and `committed`, for batch after batch."""

    def __init__(self, engine: Engine, linker: Linker, job_id: int) -> None:
        self._engine, self._linker, self._job_id = engine, linker, job_id
        self._uncommitted: deque[Forecast] = deque()
        self._using_index = threading.Lock()
        self._surprises = 0
        with engine.connect() as connection:
            self._last_batch = batches.last(connection, job_id)

    def forecast(
        self, effect_of: Callable[[Connection, Mapping[RecordKey, Record]], Effect]
    ) -> Forecast:
        """`effect_of` gives the next batch's effect, given the records that have yet to commit."""
        with self._using_index, self._engine.connect() as connection:
            surprises, unwritten = self._surprises, dict[RecordKey, Record]()
            for earlier in list(self._uncommitted):
                unwritten |= earlier.effect.to_store
            effect = effect_of(connection, unwritten)
            self._linker.catch_up(connection, but=self._indexed_ahead())
            self._linker.put(effect.new_values)
            values = {key: record.fields for key, record in (unwritten | effect.records).items()}
            links = self._linker.pairs(connection, effect.to_link, values)
            forecast = Forecast(effect, links, dict(effect.new_values), surprises)
            self._uncommitted.append(forecast)
        return forecast

    def links(self, connection: Connection, forecast: Forecast, effect: Effect) -> list[Pair]:
        """The candidate pairs of a batch whose true `effect` this transaction has stored."""
        # Whoever changes records logs a batch.
        alone = batches.last(connection, self._job_id) == self._last_batch
        as_foreseen = forecast is self._uncommitted[0] and effect.same_as(forecast.effect)
        if alone and as_foreseen and forecast.surprises == self._surprises:
            forecast.indexed.clear()
            self._linker.skip_to(records.last_change(connection, self._job_id))
            return forecast.links
        with self._using_index:
            # Those made from now on know of it, so the drain gets back to forecasts that hold.
            self._surprises += not (alone and as_foreseen)
            foreseen, forecast.effect = set(forecast.indexed), effect
            forecast.indexed.clear()
            coming = self._indexed_ahead()
            self._linker.catch_up(connection, but=coming)
            mistaken = foreseen.difference(effect.new_values, coming)
            stored = records.fetch(connection, self._job_id, mistaken)
            self._linker.put({key: stored.get(key) for key in mistaken})
            return self._linker.pairs(connection, effect.to_link, effect.to_link, coming=coming)

    def committed(self, forecast: Forecast, batch_id: int) -> None:
        """Note that the store now has the batch."""
        self._last_batch = batch_id
        self._uncommitted.remove(forecast)

    def _indexed_ahead(self) -> Mapping[RecordKey, Fields | None]:
        """A live view, since a batch may have its turn while the store is being read."""
        return ChainMap(*(forecast.indexed for forecast in list(self._uncommitted)))
