"""Promoting a model that reads other fields, in a job that has stored only what was streamed."""

from sqlalchemy import Engine

from er_core.keys import source_of
from er_core.records.overlay import with_changes
from er_core.resolving.guards import check_sources
from er_core.store import (
    answers,
    batches,
    entities,
    erasure,
    generations,
    golden,
    golden_settings,
    jobs,
    models,
    pins,
    records,
    rescoring,
    seen,
)
from er_core.store.jobs import Settings
from er_core.workflows.resolve.kept_pairs import write_pairs
from er_core.workflows.resolve.runs import Run
from er_core.workflows.resolve.storing import put_records, renamed_columns, settle, values_of


def fill_in_and_promote(engine: Engine, run: Run) -> None:
    """Fill the streamed records in from the tables and score their pairs, in one transaction."""
    job, inputs, decision = run.bound.job, run.inputs, run.promotion
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        run.published(connection, state)
        job_id, serving = state.job_id, state.serving
        assert serving
        assert decision
        stored = records.read_streamed(connection, job_id)
        if not run.force:
            check_sources(job, (source_of(key) for key, r in stored.items() if r.fields))
        golden_settings.save(connection, job_id, job, inputs.read_at)
        pins.rename_fields(connection, job_id, renamed_columns(job, state.layout, inputs.rows))

        after = settle(inputs, state.layout, stored, stored, whole_tables=False)
        put_records(connection, job_id, after, stored, inputs.rows)
        removed = [key for key, record in after.items() if record is None]
        entities.remove(connection, job_id, removed)
        seen.forget(connection, job_id, removed)
        erasure.erase_pairs(connection, serving, removed)
        jobs.save_layout(connection, job_id, run.layout(whole_tables=False))

        into = rescoring.begin(
            connection,
            job,
            version=decision.version,
            threshold=run.bound.threshold,
            settings=Settings.of(job),
        )
        rescoring.flip(connection, into)
        models.log_decision(connection, job_id, decision, serving.version)
        bound = run.bound.with_tables(
            with_changes(
                inputs.rows,
                {k: values_of(r) for k, r in after.items() if source_of(k) in job.sources},
            )
        )
        pairs = bound.score_rows(bound.tables.as_rows(entities.all_scores(connection, serving)))
        write_pairs(connection, into, bound.tables, pairs)

        said = {*seen.check(connection, job_id, bound.fields).pairs}
        said.update(answers.answered_pairs(connection, job_id))
        rescoring.obey_answers(connection, into, None, said, job.pairing)
        batches.rank_and_log(connection, into, batches.Entry("promotion", rescored=len(pairs)))
        golden.refresh_all(connection, job_id)
        generations.end_all(connection, job_id)
    rescoring.sweep(engine, job_id)
