"""Replay: stream the test pairs with trial settings, and show the ranking after each increment."""

from fastapi import APIRouter, Response

from er_core.errors import UserError
from er_core.job import MATCHERS
from er_core.store import jobs, overview, replays
from er_core.store.database import AnyRow
from er_core.web import ranking
from er_core.web.host import Run
from er_core.web.visit import Count, CurrentVisit
from er_core.workflows.replay.settings import ReplaySettings

router = APIRouter()


@router.get("/replay")
def page(visit: CurrentVisit, after: Count = 0) -> Response:
    """The form, and the latest replay."""
    with overview.consistent_reads(visit.engine) as connection:
        if (job := overview.job_row(connection, visit.job.name)) is None:
            return visit.page("replay.html", job=visit.job, stored=None)
        versions = dict.fromkeys(MATCHERS) | overview.versions_by_kind(connection, job)
        replay, top = replays.latest(connection, job.job_id), None
        if replay and replay.done:
            figures = ranking.Figures.of_replay(replay)
            after = after if after < figures.ranked else 0
            pairs = replays.top_pairs(
                connection, replay.replay_id, after=after, count=ranking.PAGE_PAIRS
            )
            fields = overview.model_row(connection, job.job_id, replay.version).fields
            top = ranking.view(pairs, after, figures, fields)
    # Read second, or a replay that has just been started could seem to have outlived its run.
    run = visit.last_run("replay")
    return visit.page(
        "replay.html",
        job=visit.job,
        stored=job,
        form=replay.settings if replay else _defaults(job, versions),
        titles={name: field.title for name, field in ReplaySettings.model_fields.items()},
        versions=versions,
        replay=replay,
        state=_state(replay, run),
        busy=_busy(replay, run),
        run=run if run and replay and run.run_id == replay.run_id else None,
        top=top,
    )


@router.post("/replay")
def start(visit: CurrentVisit, settings: ReplaySettings) -> dict[str, str]:
    """Trigger the replay DAG."""
    with visit.engine.begin() as connection:
        replays.version_for(connection, visit.job.name, settings.matcher)
        job_id = jobs.find_job(connection, visit.job.name)
        replays.take_turn(connection, job_id)
        if _busy(replays.latest(connection, job_id), visit.last_run("replay")):
            raise UserError("A replay of this job is under way. Stop it first.")
        run_id = visit.trigger("replay", settings.model_dump())
        replays.add(connection, job_id, run_id, settings.model_dump(), visit.who)
    return {"run_id": run_id}


@router.post("/replay/stop")
def stop(visit: CurrentVisit) -> dict[str, str]:
    """Ask the replay to end. Its task notices between increments."""
    with visit.engine.begin() as connection:
        replays.take_turn(connection, job_id := jobs.find_job(connection, visit.job.name))
        latest, run = replays.latest(connection, job_id), visit.last_run("replay")
        if job_id and run and _has_no_replay_yet(latest, run):
            settings = ReplaySettings().model_dump() | dict(run.conf)
            replays.add(connection, job_id, run.run_id, settings, "Airflow")
        replays.stop_all(connection, job_id)
    return {}


def _busy(replay: AnyRow | None, run: Run | None) -> bool:
    return _state(replay, run) in replays.UNDER_WAY or _has_no_replay_yet(replay, run)


def _has_no_replay_yet(latest: AnyRow | None, run: Run | None) -> bool:
    """Whether the run was started in Airflow's own form, and its task has yet to begin."""
    return bool(run and run.under_way and not (latest and latest.run_id == run.run_id))


def _state(replay: AnyRow | None, run: Run | None) -> str | None:
    """The replay's state. One that is still under way after its DAG run has ended was killed."""
    if replay and replay.state in replays.UNDER_WAY and not (run and run.under_way):
        return "failed"
    return replay.state if replay else None


def _defaults(job: AnyRow, versions: dict[str, int | None]) -> dict[str, object]:
    """The form's first values: the job's own settings, and the kind of matcher that serves."""
    trained = [kind for kind, version in versions.items() if version]
    serving = [kind for kind in trained if versions[kind] == job.serving_version]
    own = {"top_k": job.top_k, "ranking": job.ranking, "matcher": [*serving, *trained, None][0]}
    return ReplaySettings().model_dump() | {name: value for name, value in own.items() if value}
