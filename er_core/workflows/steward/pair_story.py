"""A pair explained as the match database has it: by the serving model, and by people's answers."""

from dataclasses import replace

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.store import answers, entity_details, jobs
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.serving.scoring import Explanation, explain_pair, pair_keys


def explain_as_served(
    engine: Engine, job: Job, left: str, right: str, *, context: bool | None = None
) -> Explanation:
    """Explain two records as they are now. `context` asks for another head than the serving one."""
    with engine.connect() as connection:
        state = jobs.read_state(connection, job)
    if (serving := state.serving) is None:
        raise UserError(f"no model serves {job.name!r}: run `er train`, or give --model DIR")
    bound = ModelCache(engine, job).serving(job, serving, state.layout)
    if context not in (None, serving.context):
        bound = BoundModel.to_tables(bound.model, job, bound.tables, context=context)
    return with_stored_answer(engine, job, explain_pair(bound, left, right), left, right)


def with_stored_answer(
    engine: Engine, job: Job, found: Explanation, left: str, right: str
) -> Explanation:
    """An explanation with the pair's standing answer, and whether the two are in one entity."""
    keys = pair_keys(job, left, right)
    with engine.connect() as connection:
        job_id = jobs.find_job(connection, job.name)
        said = answers.standing(connection, job_id, *keys)
        entities = list(entity_details.of_records(connection, job_id, keys).values())
    if said and said.label is not None:
        found = found.answered(said.label, said.answered_by, said.why)
    return replace(found, same_entity=entities[0] == entities[1]) if len(entities) == 2 else found
