"""Checks of the match database and the artifact URL."""

from collections.abc import Iterator

from sqlalchemy import Connection, Engine

from er_core import settings
from er_core.errors import UserError
from er_core.job import Job
from er_core.storage_errors import without_secrets
from er_core.store import jobs, rights, schema, server, session
from er_core.store.jobs import JobState
from er_core.workflows import artifacts
from er_core.workflows.tools.check.findings import Finding, tried


class DatabaseCheck:
    """Tries the match database, without migrating it."""

    def __init__(self, engine: Engine, job: Job) -> None:
        self.engine, self._job = engine, job
        self.state: JobState | None = None
        """The job's, once the tables have proved fit to read."""

    def findings(self) -> Iterator[Finding]:
        """The server, the role's rights and the migrations."""
        with self.engine.connect() as connection:
            pooler = ", behind a pooler" * session.is_pooled(connection)
            yield tried(
                "Postgres", lambda: f"version {server.require_suitable(connection)}{pooler}"
            )
            if limits := server.time_limits(connection):
                text = f"{' and '.join(limits)} may cut a large resolve or promotion short"
                yield Finding("note", "Postgres", text)
            lacking = rights.lacking(connection.connection)
            if grants := " ".join(lacking.grants()):
                text = f"the role {lacking.role} can't run a job. The tables' owner can mend that"
                yield Finding("PROBLEM", "Postgres rights", f"{text}: {grants}")
            else:
                yield self._migrations(connection, lacking.role)

    def _migrations(self, connection: Connection, role: str) -> Finding:
        if not (due := schema.pending(connection)):
            self.state = jobs.read_state(connection, self._job)
            return Finding("ok", "Postgres rights", f"the role {role} has all that a job needs")
        work = "create" if due.start == 1 else "upgrade"
        return tried(
            "Postgres rights",
            lambda: schema.require_migratable(connection, due),
            f"the role {role} will {work} the tables when it first runs",
        )


def artifact_findings(url: str, job: Job) -> Iterator[Finding]:
    """Whether each of the job's folders can be used as its steps use them."""
    root = artifacts.absolute(url)
    for folder in artifacts.JOB_FOLDERS:
        artifacts.try_out(artifacts.job_url(root, job.name, folder))
    if settings.cluster() and "://" not in root:
        raise UserError("training pods can't reach a folder; set ER_ARTIFACT_URL to a bucket")
    yield Finding("ok", "Artifacts", f"{without_secrets(root)} can be written, read and cleared")
    if without_secrets(root) != root:
        text = "er.models shows this URL whole, so give any secret in variables instead"
        yield Finding("note", "Artifacts", text)
