"""Taking requests."""

import uvicorn
from fastapi import FastAPI

from er_core.errors import UserError

# Each may hold a whole body in memory.
_MAX_CONNECTIONS = 256


def listen(app: FastAPI, *, host: str, port: int) -> None:
    """Serve the app until a signal ends it."""
    if not host:
        raise UserError("--host is empty; for every interface, give 0.0.0.0")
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
