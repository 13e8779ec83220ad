"""The transaction that puts a draft to use, with all that must change at the same moment."""

import pandas as pd
from sqlalchemy import Connection

from er_core.keys import RecordKey
from er_core.store import (
    answers,
    batches,
    bulk,
    entities,
    generations,
    golden,
    golden_rows,
    golden_settings,
    indexes,
    jobs,
    models,
    outbox,
    pins,
    ranks,
    records,
    rescoring,
    seen,
)
from er_core.store.generations import InUse
from er_core.store.indexes import SavedIndex
from er_core.store.jobs import JobState
from er_core.workflows.inputs.answers import keep_filed_answers
from er_core.workflows.resolve.catching_up import CatchUp
from er_core.workflows.resolve.draft import Draft
from er_core.workflows.resolve.storing import renamed_columns
from er_core.workflows.stream.entity_updates import update_entities

_WORTH_STATISTICS = 1000


class Flip:
    """Making it does all that needn't wait for the job's lock."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._watch, self._run = draft, draft.watch, draft.watch.run
        self._job_id, self._serves = draft.watch.job_id, self._run.set_id is not None
        self._differing: list[str] | None = None
        """The entities whose golden records differ from those in use, if a topic follows them."""
        self.replaced_index: SavedIndex | None = None
        with self._watch.engine.begin() as connection:
            if len(self._run.bound.tables) >= _WORTH_STATISTICS:
                generations.analyze(connection)
        if self._serves:
            with self._watch.engine.begin() as connection:
                generations.hold(connection, draft.generation)
                ranks.work_out(connection, draft.scores)
        with self._watch.engine.connect() as connection:
            if self._watch.golden_settings.topic == draft.golden_settings.topic is not None:
                in_use = generations.in_use(connection, self._job_id).entities
                self._differing = golden_rows.differing(connection, in_use, draft.generation)
            self._last_indexed = bulk.last_change(connection, draft.generation)

    def __call__(self, connection: Connection, state: JobState, caught_up: CatchUp) -> None:
        """Publish with this transaction, which has the job's lock."""
        draft, job_id, bound = self._draft, self._job_id, self._run.bound
        entry = batches.Entry("promotion" if self._run.promotion else "resolve", pairs=draft.pairs)
        generations.end_all(connection, job_id)
        golden_settings.save(connection, job_id, bound.job, self._run.inputs.read_at)
        keep_filed_answers(connection, bound.job, job_id)
        golden.save_columns(connection, job_id, draft.columns.result())
        pins.rename_fields(
            connection, job_id, renamed_columns(bound.job, state.layout, bound.tables)
        )
        old, own = generations.in_use(connection, job_id), draft.generation
        with generations.pointing_to(connection, job_id, InUse(own, own)):
            gone = draft.gone - records.fetch(connection, job_id, draft.gone, values=False).keys()
        generations.flip(connection, job_id, InUse(own if self._serves else old.records, own))

        serving = draft.scores if self._serves else None
        self._follow_entities(connection, old.entities, gone, caught_up)
        if serving:
            self._serve_scores(connection, state)
            seen.forget(connection, job_id, gone)
            said = seen.check(connection, job_id, bound.fields)
            pairs = {*said.pairs, *answers.answered_pairs(connection, job_id)}
            rescoring.obey_answers(connection, serving, None, pairs, bound.job.pairing)
            update_entities(connection, bound.tuned_job, bound.sources, serving, said.records)
            batches.rank_and_log(connection, serving, entry)
        self._watch.log(connection, caught_up.summary, serving, pairs=draft.clustered)

    def _follow_entities(
        self, connection: Connection, old: int, gone: set[RecordKey], caught_up: CatchUp
    ) -> None:
        """Bring the history, the pins and the outbox along with the new entities."""
        draft, job_id, successors = self._draft, self._job_id, caught_up.entities.successors
        version = draft.scores.version if self._serves else None
        entities.log_changes(connection, job_id, version, caught_up.entities.changes)
        golden.erase(connection, job_id, gone)
        pinned = [pin.entity_id for pin in pins.read(connection, job_id)]
        pins.follow(connection, job_id, pd.Series(pinned, dtype="str"), successors)
        now = {pin.entity_id for pin in pins.read(connection, job_id)}
        golden.merge_again(connection, job_id, now)
        outbox.raise_revision(connection, job_id)
        if draft.golden_settings.topic is not None:
            known = self._differing
            among = None if known is None else {*known, *caught_up.redone, *pinned, *now}
            differing = golden_rows.differing(connection, old, draft.generation, among)
            golden_rows.announce(connection, job_id, differing, successors)

    def _serve_scores(self, connection: Connection, state: JobState) -> None:
        run, job_id, pending = self._run, self._job_id, state.pending
        assert state.serving
        jobs.save_layout(connection, job_id, layout := run.layout())
        rescoring.serve_filled(connection, self._draft.scores)
        if run.promotion:
            models.log_decision(connection, job_id, run.promotion, state.serving.version)
        elif pending and layout == state.layout:  # It was begun on other pairs.
            rescoring.begin(
                connection,
                run.bound.job,
                version=pending.version,
                threshold=pending.threshold,
                settings=pending.settings,
            )
        if run.artifact_url:
            version, fields = self._draft.scores.version, list(run.bound.fields)
            saved = SavedIndex(self._draft.index_url, fields, self._last_indexed, version)
            self.replaced_index = indexes.replace(connection, job_id, saved)
        else:
            indexes.outdate(connection, job_id)
