"""Running the server in this process."""

import logging
from collections.abc import Sequence
from pathlib import Path

import uvicorn
from sqlalchemy import Engine

from er_core import settings
from er_core.errors import UserError
from er_core.garbage import seldom_collected
from er_core.job.deployed import read_job_files
from er_core.server import tokens
from er_core.server.app import create_app
from er_core.server.workers import Workers

log = logging.getLogger(__name__)

# Each may hold a whole body in memory.
_MAX_CONNECTIONS = 256


def serve(engine: Engine, job_files: Sequence[Path], *, host: str, port: int) -> None:
    """Serve until a signal ends it. Without `job_files`, it serves those that Airflow runs."""
    files = sorted({path.absolute() for path in job_files})
    if problems := read_job_files(files)[1]:
        raise UserError(problems[0])
    if not host:
        raise UserError("--host is empty; for every interface, give 0.0.0.0")
    token = tokens.read_token(home := settings.home())
    workers = Workers(engine, lambda: files or settings.job_files())
    log.info("Serving %s at http://%s:%d", ", ".join(workers.by_name) or "no job yet", host, port)
    log.info("The token is in %s", tokens.place(home))
    app = create_app(workers, token)
    try:
        with seldom_collected():
            uvicorn.run(
                app,
                host=host,
                port=port,
                log_level="warning",
                access_log=False,
                ws="none",
                limit_concurrency=_MAX_CONNECTIONS,
                timeout_graceful_shutdown=5,
            )
    finally:
        workers.stop()
