"""One request: who makes it, about which job, and what they may do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Depends, HTTPException, Query, Request
from fastapi.responses import HTMLResponse
from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.store.answers import Author
from er_core.web.host import DeployedJob, Host, Run
from er_core.web.permissions import GRANTS, Permission
from er_core.web.rendering import render

NO_NUL = r"^[^\x00]*$"
Text = Annotated[str, Query(pattern=NO_NUL)]
"""A query parameter without NUL characters, which Postgres refuses."""
Count = Annotated[int, Query(ge=0, lt=10**9)]


@dataclass
class Visit:
    """An authenticated request."""

    request: Request
    host: Host
    user: Any
    _permitted: dict[Permission, bool] = field(default_factory=dict)

    @cached_property
    def jobs(self) -> list[DeployedJob]:
        """The jobs that the user may see."""
        return self.host.readable_jobs(self.user)

    @cached_property
    def job(self) -> DeployedJob:
        """The job that the address names; for a read that names none, the first."""
        name = self.request.query_params.get("job")
        for job in self.jobs:
            if job.name == name or (name is None and self.request.method == "GET"):
                return job
        if name is None:
            raise NoJobError
        # One answer for both cases, so that it doesn't reveal which jobs exist.
        raise HTTPException(404, "There is no such job, or you may not read its DAGs.")

    @cached_property
    def engine(self) -> Engine:
        """The job's match database."""
        return self.host.engine(self.job)

    def may(self, permission: Permission) -> bool:
        """Whether the user has this permission on the job."""
        if permission not in self._permitted:
            self._permitted[permission] = self.host.may(self.user, self.job, permission)
        return self._permitted[permission]

    def needs(self, permission: Permission) -> str:
        """What to tell a user who lacks this permission."""
        return GRANTS[permission].needs(self.job.name)

    @property
    def who(self) -> str:
        """The user's name, to show. Two users may have the same."""
        return self.host.name_of(self.user)

    @property
    def user_id(self) -> str:
        """What tells the user from all others."""
        return self.host.id_of(self.user)

    @property
    def author(self) -> Author:
        """The user, as answers and corrections name them."""
        return Author(self.who, self.user_id)

    def last_run(self, kind: str) -> Run | None:
        """The latest run of one of the job's DAGs."""
        return self.host.last_run(self.job.dag_id(kind))

    def trigger(self, kind: str, conf: Mapping[str, Any]) -> str:
        """Start one of the job's DAGs, and return the run's id."""
        if self.job.paused[kind]:
            raise UserError(f"The DAG {self.job.dag_id(kind)} is paused. Unpause it in Airflow.")
        return self.host.trigger(self.user, self.job.dag_id(kind), conf)

    def url(self, path: str, **query: object) -> str:
        """The address of a page about this job."""
        given = {key: value for key, value in query.items() if value is not None}
        job = vars(self).get("job")
        search = urlencode(({"job": job.name} if job else {}) | given)
        return f"{self.request.scope['root_path']}/{path}{'?' if search else ''}{search}"

    def dag_url(self, kind: str, run_id: str | None = None) -> str:
        """The address of one of the job's DAGs, or of a run of it, in Airflow's own pages."""
        dag = f"{airflow_root(self.request)}/dags/{self.job.dag_id(kind)}"
        return f"{dag}/runs/{quote(run_id, safe='')}" if run_id else dag

    def page(self, template: str, *, status: int = 200, **values: Any) -> HTMLResponse:
        """Render a template."""
        return HTMLResponse(render(template, visit=self, **values), status)


class NoJobError(Exception):
    """The user can see no job at all."""


def airflow_root(request: Request) -> str:
    """The path under which Airflow is served."""
    return str(request.scope["root_path"]).removesuffix("/er")


def _current(request: Request) -> Visit:
    visit: Visit = request.state.visit
    return visit


CurrentVisit = Annotated[Visit, Depends(_current)]
