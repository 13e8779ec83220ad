"""A replay: the job's test pairs go through Kafka and the drain, apart from its real results.

They go to a topic of their own and into a scratch job, and both are deleted afterwards. Only a
copy of the last ranking stays, for the Replay page.
"""

import logging
import math
import secrets
import time

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import in_order
from er_core.records import PAIR
from er_core.store import jobs, models, replays, whole_jobs
from er_core.streaming import Broker
from er_core.workflows.debias.promotion import register
from er_core.workflows.inputs.current import Engines, current_dataset
from er_core.workflows.replay.settings import ReplaySettings
from er_core.workflows.serving.registered import ModelCache
from er_core.workflows.serving.rescoring import rescore_and_serve
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.sending import send_pairs

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.25


def replay(
    engine: Engine,
    broker: Broker,
    job: Job,
    settings: ReplaySettings,
    *,
    run_id: str,
    who: str,
    engines: Engines = None,
) -> None:
    """Replay increment by increment, until the last or until stopped. One at a time for a job."""
    topic = f"{job.topic[:220]}.replay.{secrets.token_hex(6)}"  # A rule for that prefix covers it.
    with engine.begin() as connection:
        job_id = jobs.lock(connection, job).job_id
        replay = replays.add(connection, job_id, run_id, settings.model_dump(), who)
    try:
        clean_up(engine, broker, job.name)
        with engine.begin() as connection:
            if not replays.take_up(connection, replay, topic):
                return
        scratch = _scratch_job(job, settings, replay, topic)
        _replay(engine, broker, job, scratch, settings, replay, engines)
        with engine.begin() as connection:
            replays.end(connection, replay, "finished")
    except UserError as error:
        with engine.begin() as connection:
            replays.end(connection, replay, "failed", str(error))
        raise
    finally:
        _discard(engine, broker, job.name, replay, topic)


def clean_up(engine: Engine, broker: Broker, job_name: str) -> None:
    """End the replays whose task was killed, and delete what they left."""
    with engine.begin() as connection:
        left = replays.with_topics(connection, jobs.find_job(connection, job_name))
    for replay, topic in left:
        _discard(engine, broker, job_name, replay, topic)


def _discard(engine: Engine, broker: Broker, job_name: str, replay: int, topic: str) -> None:
    with engine.begin() as connection:
        # A task that Airflow has given up may still be alive. This tells it to stop.
        replays.end(connection, replay, "failed")
        whole_jobs.delete(connection, _scratch_name(job_name, replay))
    broker.delete(topic)
    with engine.begin() as connection:
        replays.forget_topic(connection, replay)


def _replay(
    engine: Engine,
    broker: Broker,
    job: Job,
    scratch: Job,
    settings: ReplaySettings,
    replay: int,
    engines: Engines,
) -> None:
    with engine.connect() as connection:
        version = replays.version_for(connection, job.name, settings.matcher)
        model = models.find(connection, job.name, version)
    dataset = current_dataset(engine, job, engines=engines)
    pairs = dataset.test
    if pairs.empty:
        raise UserError("The job has no test pairs to replay. Name some under `labels.test`.")
    labels = {
        in_order(left, right): label
        for left, right, label in pairs[[*PAIR, "label"]].itertuples(index=False)
    }

    cache = ModelCache(engine, job, engines)
    # The audit is left out, so that the model's figures stand in the views only once.
    facts = {"verdict": model.verdict, "model_digest": model.model_digest}
    copy = register(engine, scratch, model.url, facts | {"data_digest": "", "job_digest": ""})
    rescore_and_serve(engine, scratch, cache, copy, None)
    with engine.begin() as connection:
        serving = jobs.read_state(connection, scratch).serving
        assert serving is not None
        replays.begin(
            connection,
            replay,
            version=version,
            threshold=serving.threshold,
            total=len(pairs),
        )

    sent = drained = 0
    while sent < len(pairs):
        if _stopped_within(settings.seconds_between_increments if sent else 0, engine, replay):
            log.info("Stopped after %d of %d pairs", sent, len(pairs))
            return
        increment = pairs.iloc[sent : sent + settings.pairs_per_increment]
        sent += send_pairs(broker, scratch, dataset.tables, increment, where="test pairs")
        # More than once only if a broker has yet to hear of the new topic.
        while drained < sent and not _stopped_within(0, engine, replay):
            drained += drain(
                engine, broker, scratch, max_seconds=math.inf, idle_seconds=0, cache=cache
            ).messages
        with engine.begin() as connection:
            replays.publish(connection, job, replay, serving, done=drained, labels=labels)
        log.info("Replayed %d of %d pairs", drained, len(pairs))


def _scratch_name(job_name: str, replay: int) -> str:
    return f"{job_name}.replay.{replay}"  # No job file can have a dot in its name.


def _scratch_job(job: Job, settings: ReplaySettings, replay: int, topic: str) -> Job:
    stream: dict[str, object] = {
        "topic": topic,
        "topics": {},
        "changes_topic": None,
        "decoder": None,
        "top_k": settings.top_k,
        "ranking": settings.ranking,
        "max_wait_seconds": 0.1,
    }
    changes = {
        "name": _scratch_name(job.name, replay),
        "threshold": job.threshold if settings.threshold is None else settings.threshold,
        "stream": job.stream.model_copy(update=stream),
    }
    return job.model_copy(update=changes)


def _stopped_within(seconds: float, engine: Engine, replay: int) -> bool:
    deadline = time.monotonic() + seconds
    while True:
        with engine.connect() as connection:
            if not replays.is_running(connection, replay):
                return True
        if (left := deadline - time.monotonic()) <= 0:
            return False
        time.sleep(min(left, _LOOK_SECONDS))
