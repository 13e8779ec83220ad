"""Trying dead letters again, after a fix to the job file or to the message."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.store import dead_letters, jobs
from er_core.store.batches import Entry
from er_core.store.offsets import OvertakenError
from er_core.streaming.reader import BATCH_BYTES
from er_core.workflows.inputs.current import Engines
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.stream.ingesting import Ingester
from er_core.workflows.stream.status import no_model


@dataclass
class ReplaySummary:
    """How many letters took effect, and why each of the others still can't."""

    replayed: int
    remaining: int
    first_reason: str = ""
    outdated: int = 0
    """Those that were replayed and changed nothing, since their records have a higher version."""


def replay(
    engine: Engine,
    job: Job,
    letter_ids: Collection[int] = (),
    *,
    corrected: bytes | None = None,
    engines: Engines = None,
) -> ReplaySummary:
    """Replay the named dead letters, or all. `corrected` stands in for the bytes of a single one.

    A letter keeps its place in Kafka's order, so it never overwrites a newer version of a record.
    """
    if corrected is not None and len(letter_ids) != 1:
        raise UserError("a corrected message replaces one dead letter; name exactly one")
    cache = ModelCache(engine, job, engines)
    summary = ReplaySummary(0, 0)
    ingester = None
    unseen, after = set(letter_ids), 0
    while True:
        with engine.begin() as connection:
            state = jobs.read_state(connection, job)
            letters = dead_letters.read(
                connection, state.job_id, after=after, only=letter_ids, max_bytes=BATCH_BYTES
            )
        if not letters:
            break
        if (serving := state.serving) is None:
            raise UserError(no_model(job, 0))
        if corrected is not None:
            letters = {n: letter._replace(payload=corrected) for n, letter in letters.items()}
        bound = cache.serving(job, serving, state.layout)
        ingester = ingester or Ingester(engine, state, bound)
        changes, rejects = ingester.decode(letters.values())
        ingester.prepare(changes)
        try:
            with engine.begin() as connection:
                state = jobs.lock(connection, job)
                effect = ingester.effect_of(connection, state, changes, replayed=True)
                why = {reject.message: reject.reason for reject in (*rejects, *effect.letters)}
                reasons = {n: why[letter] for n, letter in letters.items() if letter in why}
                if corrected is not None and why:
                    raise UserError(
                        f"the corrected message can't be used either: {why.popitem()[1]}"
                    )
                used = letters.keys() - reasons.keys()
                dead_letters.settle(connection, state.job_id, used, reasons)
                if used:
                    ingester.store(connection, state, effect, {}, Entry("replay", len(used)))
        except OvertakenError:
            ingester = None
            continue
        summary.replayed += len(used)
        summary.outdated += effect.outdated
        summary.remaining += len(reasons)
        summary.first_reason = summary.first_reason or next(iter(reasons.values()), "")
        unseen -= letters.keys()
        after = max(letters)
    if unseen:
        raise UserError(
            f"the job has no dead letter {min(unseen)}; {summary.replayed:,} others were replayed"
        )
    return summary
