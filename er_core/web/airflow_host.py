"""Users, permissions and DAG runs for the pages, from the Airflow API server that runs them."""

import re
import threading
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from typing import Any

from airflow.api.common.trigger_dag import trigger_dag
from airflow.api_fastapi.app import get_auth_manager
from airflow.api_fastapi.auth.managers.models.resource_details import DagAccessEntity, DagDetails
from airflow.api_fastapi.core_api.security import get_user
from airflow.models.dag import DagModel, DagTag
from airflow.models.dagrun import DagRun
from airflow.utils.session import create_session
from airflow.utils.types import DagRunTriggeredByType
from sqlalchemy import Engine, select

from er_core.errors import UserError
from er_core.orchestration.connections import Connections
from er_core.orchestration.on_demand import BUILDERS
from er_core.streaming import Broker
from er_core.web.host import DeployedJob, Run
from er_core.web.permissions import GRANTS, Permission

_DAG_ID = re.compile(f"er_({'|'.join(['debias', 'stream', 'resolve', *BUILDERS])})_(.+)")
# So that an edit of the Airflow connection takes effect without a restart.
_RECONNECT_SECONDS = 60


class AirflowHost:
    """Asks Airflow's auth manager and its database. It reads no job file and no DAG file."""

    def __init__(self) -> None:
        self._engines: dict[str, tuple[Engine, ExitStack, float]] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)

    @property
    def authenticate(self) -> Callable[..., Awaitable[Any]]:
        """Airflow's own check of the session cookie or the bearer token."""
        return get_user

    def name_of(self, user: Any) -> str:
        """The name that Airflow records for a DAG run."""
        name = getattr(user, "get_display_name", user.get_name)  # Airflow 3.3 has only the latter.
        return str(name())

    def id_of(self, user: Any) -> str:
        """The auth manager's id of the user."""
        return str(user.get_id())

    def readable_jobs(self, user: Any) -> list[DeployedJob]:
        """The jobs whose figures the user may see, by name."""
        return [job for job in _deployed_jobs() if self.may(user, job, "figures")]

    def may(self, user: Any, job: DeployedJob, permission: Permission) -> bool:
        """Whether the auth manager gives the user every right that the permission is made of."""
        grant = GRANTS[permission]
        read = job.paused if grant.reads_every_dag else ["debias"]
        rights: list[tuple[str, DagAccessEntity | None, str]] = [("GET", None, k) for k in read]
        if grant.triggers:
            rights.append(("POST", DagAccessEntity.RUN, grant.triggers))
        requests: Any = [
            {
                "method": method,
                "access_entity": entity,
                "details": DagDetails(id=job.dag_id(kind), team_name=job.team),
            }
            for method, entity, kind in rights
        ]
        return bool(get_auth_manager().batch_is_authorized_dag(requests, user=user))

    def engine(self, job: DeployedJob) -> Engine:
        """The match database, behind the Airflow connection that the job's DAGs use."""
        with self._locks[job.postgres]:
            if known := self._engines.get(job.postgres):
                engine, closer, opened = known
                if time.monotonic() - opened < _RECONNECT_SECONDS:
                    return engine
                del self._engines[job.postgres]
                closer.close()
            closer = ExitStack()
            engine = closer.enter_context(Connections(postgres=job.postgres).database())
            self._engines[job.postgres] = engine, closer, time.monotonic()
            return engine

    def broker(self, job: DeployedJob) -> Broker:
        """The brokers, behind the Airflow connection that the job's DAGs use."""
        return Connections(kafka=job.kafka).broker()

    def trigger(self, user: Any, dag_id: str, conf: Mapping[str, Any]) -> str:
        """Start a run in the user's name, and return its id."""
        try:
            run = trigger_dag(
                dag_id,
                triggered_by=DagRunTriggeredByType.UI,
                triggering_user_name=self.name_of(user),
                conf=dict(conf),
            )
        except ValueError as error:  # A param that the DAG does not accept.
            raise UserError(f"Airflow would not start {dag_id}: {error}") from None
        assert run is not None
        return str(run.run_id)

    def last_run(self, dag_id: str) -> Run | None:
        """The DAG's latest run."""
        runs = select(DagRun.run_id, DagRun.state, DagRun.conf).where(DagRun.dag_id == dag_id)
        with create_session() as session:
            row = session.execute(runs.order_by(DagRun.id.desc()).limit(1)).first()
        return Run(row.run_id, row.state, row.conf or {}) if row else None


def _deployed_jobs() -> list[DeployedJob]:
    ours = select(DagTag.dag_id).where(DagTag.name == "er")
    tagged = (
        select(DagModel.dag_id, DagModel.is_paused, DagTag.name)
        .join(DagTag)
        .where(~DagModel.is_stale, DagModel.dag_id.in_(ours))
    )
    with create_session() as session:
        rows = session.execute(tagged).all()
        teams = DagModel.get_dag_id_to_team_name_mapping(
            list({row.dag_id for row in rows}), session=session
        )
    paused: dict[str, dict[str, bool]] = defaultdict(dict)
    tags: dict[str, list[str]] = defaultdict(list)
    team = {}
    for dag_id, is_paused, tag in rows:
        if found := _DAG_ID.fullmatch(dag_id):
            kind, name = found.groups()
            paused[name][kind], team[name] = is_paused, teams.get(dag_id)
            tags[name].append(tag)
    connections = {name: Connections.from_tags(own) for name, own in tags.items()}
    # A job counts only with the DAGs that job_dags declares. Otherwise one DAG with a fitting name
    # would give its readers the results of a job that has been removed.
    return [
        DeployedJob(name, ids.postgres, paused[name], team[name], ids.kafka)
        for name, ids in sorted(connections.items())
        if paused[name].keys() >= {"debias", "stream", *BUILDERS}
    ]
