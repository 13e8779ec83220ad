"""What a few changed records do to the stored ones' scores, entities and golden records.

It is worked out while the stream goes on. Under the job's lock it is written, but for the
neighbourhoods that others have touched meanwhile: those are done again there, as the stream would.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import chain

import numpy as np
import pandas as pd
from sqlalchemy import Connection

from er_core.blocking.live import Exist
from er_core.keys import SIDES, KeyPair, RecordKey
from er_core.records import PAIR, Tables
from er_core.records.ids import are_among, rows_among
from er_core.resolving.clustering import find_entities
from er_core.resolving.components import connected
from er_core.resolving.guards import check_churn
from er_core.resolving.identity import Entities, as_members, member_keys
from er_core.resolving.linkage import first_rows
from er_core.resolving.neighbourhoods import Links, links_of, widen
from er_core.store import (
    answers,
    batches,
    entities,
    erasure,
    generations,
    golden,
    records,
    rescoring,
    resolutions,
    scores,
    seen,
)
from er_core.store.golden_rows import Merged
from er_core.store.jobs import JobState
from er_core.store.records import Fields
from er_core.workflows.inputs.answers import Bonds
from er_core.workflows.resolve.in_memory import Summary
from er_core.workflows.resolve.kept_pairs import lowest_score, with_rows, write_pairs
from er_core.workflows.resolve.runs import Watch
from er_core.workflows.resolve.storing import Settled, put_records, score_stored, settle, values_of
from er_core.workflows.stream.entity_updates import MAX_RIVALS, update_entities
from er_core.workflows.stream.linking import Linker

_NEIGHBOURS_FOR_A_RECORD = 10


class Difference:
    """Making it reads and computes, and `write` publishes."""

    def __init__(
        self,
        connection: Connection,
        watch: Watch,
        linker: Linker,
        keys: Collection[RecordKey],
        since: datetime,
    ) -> None:
        """`keys` are the records that may have changed `since` the last run."""
        assert watch.state.serving
        self._watch, self._linker, self._since = watch, linker, since
        self._run, self._bound = watch.run, watch.run.bound
        self._serving, self._job_id = watch.state.serving, watch.job_id
        keys = {*keys, *watch.touched}
        self._before = records.read(connection, self._job_id, keys)
        self._after = settle(self._run.inputs, watch.state.layout, keys, self._before)
        self._values = _new_values(self._after, self._before)
        self._pairs = self._score(connection)
        self._cluster(connection)

    def _score(self, connection: Connection) -> pd.DataFrame:
        """The changed records' stored pairs and candidates, by row, and whether each is stored."""
        self._linker.put(self._values)
        # The index may still have records that earlier runs have removed.
        keys = self._bound.tables.keys

        def exist(named: list[RecordKey]) -> set[RecordKey]:
            own = pd.Index(named, dtype="str")
            others = set(own[rows_among(keys, own) < 0])
            gone = others - records.fetch(connection, self._job_id, others, values=False).keys()
            return set(named) - gone

        stored = scores.stored_with(connection, self._serving, self._values)
        found = self._nearest(self._values, exist) - stored.keys()
        pairs = pd.DataFrame([*stored, *found], columns=PAIR, dtype="str")
        placed = with_rows(self._bound.tables, pairs.assign(stored=pairs.index < len(stored)))
        self._unplaced = pairs.drop(placed.index)
        """The pairs of records that are gone, or were streamed after the tables were read."""
        return self._bound.score_rows(placed.sort_values(list(SIDES), ignore_index=True))

    def _nearest(self, values: Mapping[RecordKey, Fields | None], exist: Exist) -> set[KeyPair]:
        bound, living = self._bound, {k: own for k, own in values.items() if own is not None}
        asking = Tables.of_records(living, bound.fields, bound.sources).records
        k = bound.tuned_job.candidates
        return self._linker.index.candidates(asking, bound.sources, exist, k) if living else set()

    def _cluster(self, connection: Connection) -> None:
        """Cluster and merge the components that the changes touch, as if nobody had answered."""
        bound, serving, changed = self._bound, self._serving, self._values.keys()
        fresh = bound.tables.as_keys(self._pairs[self._pairs["score"] >= serving.threshold])
        ends = fresh[PAIR].to_numpy().tolist()
        new_matches = links_of([*ends, *(pair[::-1] for pair in ends)])

        def matches(keys: set[RecordKey]) -> Links:
            stored = entities.matches_of(connection, serving, keys - changed)
            return {key: [*stored.get(key, ()), *new_matches.get(key, ())] for key in keys}

        # A match that has ended may have kept its other record from a partner.
        self._seeds = {*changed, *entities.matched_with(connection, serving, changed)}
        affected = set(self._seeds)
        entity_of = widen(
            [affected],
            matches=matches,
            entities=partial(entities.entities_with, connection, self._job_id),
            answered=lambda _: {},
            rivals=MAX_RIVALS + _NEIGHBOURS_FOR_A_RECORD * len(affected),
        )
        rows = np.flatnonzero(are_among(bound.tables.keys, affected))
        near = bound.tables.with_records(bound.tables.records.take(rows))
        inside = self._pairs[np.isin(self._pairs[list(SIDES)], rows).all(axis=1)]
        unchanged = entities.scores_among(connection, serving, affected - changed)
        own = {side: rows.searchsorted(inside[side]) for side in SIDES}
        scored = pd.concat([with_rows(near, unchanged), inside.assign(**own)], ignore_index=True)

        self._previous = as_members(entity_of)
        self._found = find_entities(
            bound.tuned_job,
            near,
            scored,
            threshold=serving.threshold,
            previous=self._previous,
            in_use=partial(entities.ids_in_use, connection, self._job_id),
        )
        members = self._found.members
        self._merged = Merged.of(
            near.records.loc[member_keys(members)],
            members["entity_id"],
            self._watch.golden_settings.rules,
            golden.columns(connection, self._job_id),
        )
        matched = near.as_keys(scored[scored["score"] >= serving.threshold])
        self._neighbourhoods = _neighbourhoods(affected, matched, self._previous)

        worth_it = self._pairs["score"] >= lowest_score(bound, serving.threshold)
        together = bound.tables.as_keys(inside)[PAIR].map(self._neighbourhoods.to_dict().get)
        worth_it[inside.index] |= together["left_key"] == together["right_key"]
        self._pairs["kept"] = worth_it | self._pairs["stored"]

    def write(self, connection: Connection, state: JobState) -> Summary:
        """Publish with this transaction, which has the job's lock."""
        entry, job_id, serving = batches.Entry("resolve"), self._job_id, self._serving
        bound, touched = self._bound, self._watch.touched
        generations.end_all(connection, job_id)
        last_change = resolutions.last_change(connection, job_id)
        self._linker.catch_up(connection)
        met = entities.matched_with(connection, serving, touched)

        again = touched & self._after.keys()
        stored = records.read(connection, job_id, again)
        now = settle(self._run.inputs, state.layout, again, stored) if again else {}
        before = {k: r for k, r in self._before.items() if k not in again} | stored
        put_records(connection, job_id, self._after | now, before, self._run.inputs.rows)
        late = _new_values(now, stored)
        values = {k: own for k, own in self._values.items() if k not in again} | late
        removed = [key for key, own in values.items() if own is None]
        seen.forget(connection, job_id, removed)
        erasure.erase_pairs(connection, serving, removed)

        waits = are_among(bound.tables.keys, touched)
        waiting = waits[self._pairs["left"]] | waits[self._pairs["right"]]
        ready = self._pairs[self._pairs["kept"] & ~waiting].assign(sent=False)
        write_pairs(connection, serving, bound.tables, ready)
        redone = self._score_touched(connection, values, again, self._pairs[waiting])
        if state.pending:
            written = bound.tables.as_keys(ready)[PAIR].itertuples(False, None)
            rescoring.enqueue(connection, state.pending, [*written, *redone])

        met |= entities.matched_with(connection, serving, touched)
        said = seen.check(connection, job_id, bound.fields, values)
        answered = {*said.pairs, *answers.answered_pairs(connection, job_id, since=self._since)}
        rescoring.obey_answers(connection, serving, state.pending, answered, bound.job.pairing)
        bonds = Bonds(bound.job, connection).of(self._neighbourhoods.index.tolist())
        unsure = {*touched, *met, *bonds[PAIR].to_numpy().ravel()}
        due = self._write_entities(connection, unsure) | {*late, *said.records, *chain(*answered)}
        update_entities(connection, bound.tuned_job, bound.sources, serving, due)

        tally = resolutions.tally(connection, job_id, last_change)
        churn = tally.moved / max(tally.records, 1)
        if not self._run.force:
            check_churn(bound.job, replace(self._found, churn=churn))
        entry.pairs = len(ready) + len(redone)
        batches.rank_and_log(connection, serving, entry)
        counts = tally.records, tally.entities, tally.merges, tally.splits
        summary = Summary(*counts, churn, self._run.inputs.hidden)
        changed = sum(record != before.get(key) for key, record in (self._after | now).items())
        self._watch.log(connection, summary, serving, pairs=len(self._pairs), changed=changed)
        return summary

    def _score_touched(
        self,
        connection: Connection,
        values: Mapping[RecordKey, Fields | None],
        again: set[RecordKey],
        waiting: pd.DataFrame,
    ) -> list[KeyPair]:
        """Pair the changed records with the touched ones, which neither side has seen as now."""
        if not (touched := self._watch.touched):
            return []
        now = records.fetch(connection, self._job_id, touched)
        self._linker.put({key: now.get(key) for key in again})
        waiting = pd.concat([self._bound.tables.as_keys(waiting)[PAIR], self._unplaced])
        pairs = {
            *waiting.itertuples(False, None),
            *self._nearest(now, lambda keys: keys),
            *scores.stored_with(connection, self._serving, touched),
        }
        due = [pair for pair in pairs if pair[0] in values or pair[1] in values]
        score_stored(connection, self._serving, self._bound, dict.fromkeys(due, False))
        return due

    def _write_entities(self, connection: Connection, unsure: set[RecordKey]) -> set[RecordKey]:
        """Write the neighbourhoods that have none of these records. Return the others' seeds."""
        neighbourhood, found = self._neighbourhoods, self._found
        left_out = neighbourhood.isin(neighbourhood[are_among(neighbourhood.index, unsure)])
        sure = neighbourhood.index[~left_out]
        previous, members = (
            m[are_among(member_keys(m), sure)] for m in (self._previous, found.members)
        )
        changes = found.changes[are_among(found.changes["new_entity_id"], members["entity_id"])]
        entities.replace(
            connection,
            self._job_id,
            self._serving.version,
            previous,
            Entities(members, changes, found.churn),
            changed=self._values,
            ahead=self._merged,
        )
        return self._seeds.intersection(neighbourhood.index[left_out])


def _new_values(after: Settled, before: Settled) -> dict[RecordKey, Fields | None]:
    """The values of the records that change, or that were never blocked. None if one goes."""
    return {
        key: values_of(record)
        for key, record in after.items()
        if values_of(record) != values_of(old := before.get(key))
        or (old and old.fields and not old.linked)
    }


def _neighbourhoods(
    keys: Collection[RecordKey], matches: pd.DataFrame, previous: pd.DataFrame
) -> pd.Series:
    """A number for each record, shared by those that matches or previous entities connect."""
    index = pd.Index(list(keys), dtype="str")
    left, right = (index.get_indexer(matches[end]) for end in PAIR)
    members = index.get_indexer(member_keys(previous))
    firsts = members[first_rows(pd.factorize(previous["entity_id"])[0])]
    return pd.Series(
        connected(np.append(left, members), np.append(right, firsts), len(index)), index
    )
