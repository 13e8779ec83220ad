"""Running the server in this process."""

import logging
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import Engine

from er_core import settings
from er_core.errors import UserError
from er_core.garbage import seldom_collected
from er_core.job.deployed import read_job_files
from er_core.server import tokens
from er_core.server.app import create_app
from er_core.server.listening import listen
from er_core.server.workers import Workers

log = logging.getLogger(__name__)


def serve(engine: Engine, job_files: Sequence[Path], *, host: str, port: int) -> None:
    """Serve until a signal ends it. Without `job_files`, it serves those that Airflow runs."""
    files = sorted({path.absolute() for path in job_files})
    if problems := read_job_files(files)[1]:
        raise UserError(problems[0])
    token = tokens.read_token(home := settings.home())
    workers = Workers(engine, lambda: files or settings.job_files())
    log.info("Serving %s at http://%s:%d", ", ".join(workers.by_name) or "no job yet", host, port)
    log.info("The token is in %s", tokens.place(home))
    app = create_app(workers, token)
    try:
        with seldom_collected():
            listen(app, host=host, port=port)
    finally:
        workers.stop()
