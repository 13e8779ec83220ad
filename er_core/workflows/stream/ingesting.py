"""Making messages take effect: the steps that draining and replaying share."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain

from sqlalchemy import Connection, Engine

from er_core.keys import RecordKey, in_order, make_key, source_of
from er_core.store import (
    batches,
    dead_letters,
    entities,
    erasure,
    generations,
    records,
    rescoring,
    seen,
)
from er_core.store.batches import Entry
from er_core.store.dead_letters import DeadLetter, Message
from er_core.store.jobs import JobState
from er_core.store.offsets import OvertakenError
from er_core.store.records import Fields, Record
from er_core.store.scores import Pair
from er_core.streaming.changes import Change, Effect, decode_all
from er_core.streaming.encoded import SAMPLE_ROWS, TableSample, job_dates
from er_core.streaming.messages import Decoder
from er_core.streaming.registry import Registry
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import Score
from er_core.workflows.stream.batch_scores import BatchScores, ScoredAhead
from er_core.workflows.stream.entity_updates import update_entities
from er_core.workflows.stream.forecasts import Forecast, Forecaster
from er_core.workflows.stream.hopeless import lowest_stored
from er_core.workflows.stream.linking import Linker
from er_core.workflows.stream.stale_mentions import update_mentions


class Ingester:
    """Applies messages to a job for as long as one set of scores serves and its layout holds.

    A batch goes through `decode` and `prepare`, and then under the lock `effect_of` and `store`.
    A drain calls `forecast` in place of `prepare`, and `committed` at the end.
    """

    def __init__(
        self,
        engine: Engine,
        state: JobState,
        bound: BoundModel,
        score: Score | None = None,
        registry: Registry | None = None,
    ) -> None:
        """`score` stands in for calling the model, so that a caller can make threads take turns."""
        assert state.serving
        self._engine, self._bound, self._score = engine, bound, score or bound
        self._job = state.layout.for_messages(bound.job)
        self._serving, self._layout = state.serving, state.layout
        self.decoder = Decoder(
            self._job, bound.fields, self._layout.columns, registry, self._sample
        )
        self.linker: Linker | None = None
        self._forecaster: Forecaster | None = None
        update_mentions(engine, state.job_id, self.decoder)

    def decode(self, messages: Iterable[Message]) -> tuple[list[Change], list[DeadLetter]]:
        """The messages that can be used, and those that can't."""
        return decode_all(self.decoder, messages)

    def sent_pairs(self, changes: Sequence[Change]) -> list[Pair]:
        """The pairs that can be scored before the lock is taken, in the hope that they stand."""
        if self._bound.reads_sets:
            return []
        latest = {key: fields for change in changes for key, fields in change.records.items()}
        sent = (tuple(change.records) for change in changes if len(change.records) == 2)
        return self._as_pairs(sent, latest)

    def prepare(self, changes: Sequence[Change]) -> None:
        """Do beforehand what would hold the job's lock for long."""
        if self.linker is None and any(map(_is_one_record, changes)):
            self.linker = Linker(self._engine, self._bound, self._serving)

    def forecast(self, changes: Sequence[Change]) -> Forecast | None:
        """Link a drain's next batch ahead of its turn. None until a record has come alone."""
        self.prepare(changes)
        if self.linker is None:
            return None
        if self._forecaster is None:
            self._forecaster = Forecaster(self._engine, self.linker, self._serving.job_id)
        return self._forecaster.forecast(partial(self._effect, changes=changes))

    def foreseen_pairs(self, forecast: Forecast) -> list[Pair]:
        """`sent_pairs` for a batch that has a forecast, with the pairs that it has found."""
        if self._bound.reads_sets:
            return []
        return [*forecast.links, *self._pairs_sent_by(forecast.effect)]

    def effect_of(
        self,
        connection: Connection,
        state: JobState,
        changes: Sequence[Change],
        *,
        replayed: bool = False,
    ) -> Effect:
        """What the changes would do to the stored records. `state` is from the job's lock."""
        if not state.serving or state.serving.set_id != self._serving.set_id:
            raise OvertakenError("Another model now serves, or a full resolve has published")
        if state.layout != self._layout:
            raise OvertakenError("The tables' columns have changed")
        return self._effect(connection, {}, changes, replayed=replayed)

    def store(
        self,
        connection: Connection,
        state: JobState,
        effect: Effect,
        ahead: ScoredAhead,
        entry: Entry,
        forecast: Forecast | None = None,
    ) -> None:
        """Write records, scores, entities and the ranking."""
        serving = state.serving
        assert serving
        changed = [key for key in effect.new_values if key in effect.before]
        matched = entities.matched_with(connection, serving, {*changed, *effect.deleted})
        records.write(connection, state.job_id, effect.to_store, effect.before)
        generations.note(connection, state.job_id, {*effect.to_store, *chain(*effect.pairs)})
        erased = erasure.erase(connection, serving, effect.deleted)
        if effect.deleted:
            dead_letters.erase(connection, state.job_id, _with_row_keys(effect))

        sent = {pair.keys: pair for pair in self._pairs_sent_by(effect)}
        own = {pair.keys: pair for pair in self._links(connection, effect, forecast)} | sent
        bound, size = self._bound, len(self.linker.index) if effect.to_link and self.linker else 0
        lowest = lowest_stored(bound, state.layout, size, serving.threshold)
        scored = BatchScores(connection, state, bound, self._score, effect=effect, lowest=lowest)
        scored.write(own, changed, erased, ahead)
        entry.pairs, entry.rescored = len(own), len(scored.written - own.keys())
        said = seen.check(connection, state.job_id, self._bound.fields, effect.new_values)
        rescoring.obey_answers(connection, serving, state.pending, said.pairs, self._job.pairing)

        moved = [*scored.written, *erased] if bound.reads_sets else scored.altered & sent.keys()
        touched = {*effect.deleted, *changed, *effect.to_link, *chain.from_iterable(moved)}
        if matched:  # A match that has ended may have kept its other record from a partner.
            touched |= matched - entities.matched_with(connection, serving, changed)
        touched |= said.records
        # A job that only ever gets pairs has asked for a ranking, and isn't slowed by clustering.
        alone = any(effect.records[key].fields for key in effect.alone)
        if alone or entities.exist(connection, state.job_id):
            update_entities(
                connection, bound.tuned_job, bound.sources, serving, touched, first=scored.complete
            )
        entry.outdated, entry.outdated_deletes = effect.outdated, effect.outdated_deletes
        batches.rank_and_log(connection, serving, entry)

    def committed(self, forecast: Forecast, entry: Entry) -> None:
        """Note that the transaction which stored a batch with a forecast has committed."""
        assert self._forecaster
        self._forecaster.committed(forecast, entry.batch_id)

    def _effect(
        self,
        connection: Connection,
        unwritten: Mapping[RecordKey, Record],
        changes: Sequence[Change],
        *,
        replayed: bool = False,
    ) -> Effect:
        keys = {key for change in changes for key in change.records}
        stored = records.read(connection, self._serving.job_id, keys.difference(unwritten))
        stored |= _named_by_row_keys(connection, self._serving.job_id, changes)
        stored |= {key: unwritten[key] for key in keys.union(stored) if key in unwritten}
        effect = Effect(self._job, stored, self._layout, replayed=replayed)
        for change in changes:
            effect.apply(change)
        return effect

    def _links(
        self, connection: Connection, effect: Effect, forecast: Forecast | None
    ) -> list[Pair]:
        if forecast and self._forecaster:
            return self._forecaster.links(connection, forecast, effect)
        if not effect.to_link:
            return []
        assert self.linker, "prepare comes first"
        return self.linker(connection, effect.to_link)

    def _pairs_sent_by(self, effect: Effect) -> list[Pair]:
        values = {key: record.fields for key, record in effect.records.items()}
        return self._as_pairs(effect.pairs, values)

    def _as_pairs(
        self, sent: Iterable[tuple[RecordKey, ...]], values: Mapping[RecordKey, Fields | None]
    ) -> list[Pair]:
        ordered = dict.fromkeys(in_order(*keys) for keys in sent)
        return [
            Pair(a, b, left, right, sent=True)
            for a, b in ordered
            if (left := values[a]) is not None and (right := values[b]) is not None
        ]

    def _sample(self, source: str) -> TableSample:
        with self._engine.connect() as connection:
            rows = records.sample_of_table(connection, self._serving.job_id, source, SAMPLE_ROWS)
        spellings = self._bound.model.spellings.get(source, {})
        dates = [name for name, spelling in spellings.items() if spelling["is_date"]]
        return TableSample(rows, [*dates, *job_dates(self._job)])


def _is_one_record(change: Change) -> bool:
    return len(change.records) == 1 and None not in change.records.values()


def _named_by_row_keys(
    connection: Connection, job_id: int, changes: Sequence[Change]
) -> dict[RecordKey, Record]:
    """The records that the changes' keys last named, or whose values fit a key not seen before."""
    keyed = [(change, change.row_key) for change in changes if change.row_key]
    named = records.read_by_row_key(connection, job_id, {key.text for _, key in keyed})
    seen = {(source_of(key), record.row_key) for key, record in named.items()}
    wanted: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for change, key in keyed:
        if change.records:
            seen.add((key.source, key.text))
        elif (key.source, key.text) not in seen:
            column = min(key.columns)
            wanted[key.source, column].add(key.columns[column])
    for (source, column), values in wanted.items():
        named |= records.read_by_value(connection, job_id, source, column, values)
    return named


def _with_row_keys(effect: Effect) -> dict[RecordKey, records.Version]:
    """The deleted records, under their ids and under the keys that named them."""
    return effect.deleted | {
        make_key(source_of(key), row_key): version
        for key, version in effect.deleted.items()
        if (row_key := effect.records[key].row_key)
    }
