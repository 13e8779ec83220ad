"""Bringing into a draft what the stream and people have changed while it was being filled."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain

import pandas as pd
from sqlalchemy import Connection

from er_core.blocking.live import LiveIndex
from er_core.keys import KeyPair, RecordKey
from er_core.records import Tables
from er_core.records.ids import are_among
from er_core.resolving.clustering import find_entities
from er_core.resolving.identity import Entities, as_members
from er_core.resolving.neighbourhoods import answered_matches, widen
from er_core.store import entities, erasure, generations, golden_rows, records, scores
from er_core.store.generations import InUse
from er_core.store.golden_rows import Merged
from er_core.store.records import Record
from er_core.workflows import artifacts
from er_core.workflows.inputs.answers import Bonds
from er_core.workflows.resolve.draft import Draft
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.resolve.storing import put_records, score_stored, settle, values_of
from er_core.workflows.stream.entity_updates import MAX_RIVALS


class CatchUp:
    """Does to a draft what the stream would do after its publishing, a few records at a time."""

    def __init__(self, draft: Draft, found: Entities) -> None:
        self._draft, self._run, self._job_id = draft, draft.watch.run, draft.watch.job_id
        self._own = InUse(draft.generation, draft.generation)
        self._summary = Summary.of(found, hidden=self._run.inputs.hidden)
        self.entities = replace(found, members=found.members[:0])
        """The merges and splits that lead from the entities in use to the draft's."""
        self.redone: set[str] = set()
        """The entities, of either, whose golden records may have changed meanwhile."""

    @property
    def summary(self) -> Summary:
        """What the run comes to, as the draft now is."""
        counted = Summary.of(self.entities)
        return replace(self._summary, merges=counted.merges, splits=counted.splits)

    @cached_property
    def _index(self) -> LiveIndex:
        with artifacts.local_folder(self._draft.index_url) as folder:
            return LiveIndex.load(folder)

    def prepare(self) -> None:
        """Do beforehand what would hold the job's lock for long."""
        bound = self._run.bound
        if len(some := bound.tables.records[:1]):
            bound.score_rows(pd.DataFrame({"left": [0], "right": [0]}))
            self._index.candidates(some, bound.sources, lambda keys: keys, 1)

    def __call__(self, connection: Connection, keys: Collection[RecordKey]) -> None:
        """Take in the present state of these records. Needs the job's lock."""
        state, sent = self._draft.watch.state, {}
        stored = records.read(connection, self._job_id, keys)
        if state.serving and self._run.set_id is not None:
            with_them = scores.stored_with(connection, state.serving, keys)
            sent = {pair: True for pair, named in with_them.items() if named}
        in_use = generations.in_use(connection, self._job_id)
        with generations.pointing_to(connection, self._job_id, self._own):
            matched = entities.matched_with(connection, self._draft.scores, keys)
            rescored = self._put_records(connection, keys, stored, sent)
            self._cluster(connection, {*keys, *matched, *rescored}, in_use)

    def _put_records(
        self,
        connection: Connection,
        keys: Collection[RecordKey],
        stored: Mapping[RecordKey, Record],
        sent: Mapping[KeyPair, bool],
    ) -> set[RecordKey]:
        """Return the other records whose scores may have changed by more than a pair with these."""
        draft, inputs, bound = self._draft, self._run.inputs, self._run.bound
        before = records.read(connection, self._job_id, keys)
        after = settle(inputs, draft.watch.state.layout, keys, stored)
        put_records(connection, self._job_id, after, before, inputs.rows)
        now = {
            k: values_of(r) for k, r in after.items() if values_of(r) != values_of(before.get(k))
        }
        living = {key: values for key, values in now.items() if values is not None}
        draft.gone.update(key for key in stored if not after[key])

        # Also those of a record that was deleted and sent anew, which only a message brings back.
        had = scores.stored_with(connection, draft.scores, keys)
        erased = [pair for pair, named in had.items() if named and pair not in sent]
        scores.remove(connection, draft.scores, erased)
        erased += erasure.erase_pairs(connection, draft.scores, now.keys() - living.keys())
        ended = set(erased)
        pairs = {p: False for p in had if p not in ended and not living.keys().isdisjoint(p)}
        self._index.remove(now.keys() - living.keys())
        if living:
            new = Tables.of_records(living, bound.fields, bound.sources).records
            self._index.add(new)
            k = bound.tuned_job.candidates
            pairs |= dict.fromkeys(
                self._index.candidates(new, bound.sources, lambda keys: keys, k), False
            )
        pairs |= {pair: True for pair in sent if not had.get(pair)}
        score_stored(connection, draft.scores, bound, pairs, erased=erased)
        return set(chain(*pairs, *erased)) if bound.reads_sets else set()

    def _cluster(self, connection: Connection, affected: set[RecordKey], in_use: InUse) -> None:
        """Cluster these again, with the whole entities that they have in the draft and in use."""
        draft, job_id, bound = self._draft, self._job_id, self._run.bound
        bonds = Bonds(bound.job, connection)
        affected |= entities.entities_with(connection, job_id, affected).keys()
        affected |= entities.matched_with(connection, draft.scores, affected)
        drafted: dict[RecordKey, str] = {}
        previous: dict[RecordKey, str] = {}
        new = set(affected)
        while new:
            drafted |= widen(
                [new],
                matches=partial(entities.matches_of, connection, draft.scores),
                entities=partial(entities.entities_with, connection, job_id),
                answered=lambda keys: answered_matches(bonds.of(keys)),
                rivals=MAX_RIVALS if bound.sources.unique and not previous else 0,
            )
            affected |= new
            with generations.pointing_to(connection, job_id, in_use):
                previous |= entities.entities_with(connection, job_id, new)
            new = previous.keys() - affected

        columns = draft.columns.result()
        found = records.fetch(connection, job_id, affected)
        tables = Tables.of_records(found, list(columns), bound.sources)
        scored = tables.as_rows(entities.scores_among(connection, draft.scores, found))
        answers = bonds.of(found)
        with generations.pointing_to(connection, job_id, in_use):
            now = find_entities(
                bound.tuned_job,
                tables,
                scored,
                threshold=draft.scores.threshold,
                answers=answers,
                previous=as_members(previous),
                in_use=partial(entities.ids_in_use, connection, job_id),
            )
        both = entities.put_members(connection, job_id, as_members(drafted), now.members)
        both = both[both["now"].notna()]
        merged = Merged.of(
            tables.records.loc[both["key"]], both["now"], draft.golden_settings.rules, columns
        )
        were, are = set(drafted.values()), set(both["now"])
        golden_rows.put(connection, job_id, sorted(were | are), merged)

        draft.gone.update(previous.keys() - found.keys())
        self.redone |= {*were, *are, *previous.values()}
        changes = self.entities.changes
        changes = pd.concat([changes[~are_among(changes["new_entity_id"], were)], now.changes])
        self.entities = replace(self.entities, changes=changes)
        self._summary = replace(
            self._summary,
            records=self._summary.records + len(found) - len(drafted),
            entities=self._summary.entities + len(are) - len(were),
        )
