"""What the pages need from the Airflow around them."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from sqlalchemy import Engine

from er_core.streaming import Broker
from er_core.web.permissions import Permission


@dataclass(frozen=True)
class DeployedJob:
    """A job as Airflow knows it: by its DAGs."""

    name: str
    postgres: str
    paused: Mapping[str, bool]
    """For each kind of DAG that the job has (`debias`, `stream`, ...), whether it is paused."""
    team: str | None = None
    kafka: str = "er_kafka"

    def dag_id(self, kind: str) -> str:
        """The id of one of its DAGs."""
        return f"er_{kind}_{self.name}"


@dataclass(frozen=True)
class Run:
    """A DAG run."""

    run_id: str
    state: str
    conf: Mapping[str, Any]

    @property
    def under_way(self) -> bool:
        """Whether it has yet to end."""
        return self.state in ("queued", "running")


class Host(Protocol):
    """Users, their rights, and DAG runs."""

    @property
    def authenticate(self) -> Callable[..., Awaitable[Any]]:
        """A FastAPI dependency that gives the user, or raises 401 or 403."""

    def name_of(self, user: Any) -> str:
        """The name under which a user's answers and decisions are recorded."""

    def id_of(self, user: Any) -> str:
        """What tells a user from all others, as a name may not."""

    def readable_jobs(self, user: Any) -> list[DeployedJob]:
        """The jobs whose figures the user may see, by name."""

    def may(self, user: Any, job: DeployedJob, permission: Permission) -> bool:
        """Whether the user has this permission on the job."""

    def engine(self, job: DeployedJob) -> Engine:
        """The job's match database."""

    def broker(self, job: DeployedJob) -> Broker:
        """The job's Kafka cluster, to be closed after use."""

    def trigger(self, user: Any, dag_id: str, conf: Mapping[str, Any]) -> str:
        """Start a run in the user's name, and return its id."""

    def last_run(self, dag_id: str) -> Run | None:
        """The DAG's latest run."""
