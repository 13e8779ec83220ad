"""The pages as one app. Who may do what is checked here, so that no route can forget it."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from er_core.errors import UserError
from er_core.store import DatabaseUnavailableError
from er_core.web.host import Host
from er_core.web.pages import corrections, entities, explanation, fairness, live, replay, review
from er_core.web.permissions import Permission
from er_core.web.rendering import render
from er_core.web.visit import CurrentVisit, NoJobError, Visit, airflow_root
from er_core.workflows.replay.settings import ReplaySettings

# Each page's routes, with the permission to read them and the one to post to them.
_PAGES: list[tuple[APIRouter, Permission, Permission]] = [
    (live.router, "records", "answer"),
    (explanation.router, "records", "answer"),
    (replay.router, "records", "replay"),
    (fairness.router, "figures", "promote"),
    (review.router, "records", "answer"),
    (entities.router, "records", "answer"),
    (corrections.router, "records", "answer"),
]
_STATIC = {file.name: file for file in (Path(__file__).parent / "static").iterdir()}
_HEADERS = {
    # The charts' SVG carries inline styles. No inline script runs.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_TITLES = {name: field.title for name, field in ReplaySettings.model_fields.items()}


def create_app(host: Host) -> FastAPI:
    """The app that Airflow mounts at `/er`."""

    def check_access(request: Request, user: Annotated[Any, Depends(host.authenticate)]) -> None:
        request.state.visit = Visit(request, host, user)
        if request.method == "GET":
            return
        # No other site can add a header to a request that carries the session's cookie.
        site = request.headers.get("sec-fetch-site", "same-origin")
        if "x-er-page" not in request.headers or site != "same-origin":
            raise HTTPException(403, "This request did not come from these pages.")

    app = FastAPI(dependencies=[Depends(check_access)], openapi_url=None)
    for router, to_read, to_change in _PAGES:
        app.include_router(router, dependencies=[Depends(_permission_check(to_read, to_change))])
    app.get("/")(_home)
    app.get("/help")(_help)
    app.get("/static/{name}")(_static)
    app.middleware("http")(_add_headers)
    for kind in (HTTPException, RequestValidationError, UserError, NoJobError):
        app.add_exception_handler(kind, _error_response)
    return app


def _permission_check(to_read: Permission, to_change: Permission) -> Callable[[Visit], None]:
    def check(visit: CurrentVisit) -> None:
        needed = to_read if visit.request.method == "GET" else to_change
        if not visit.may(needed):
            raise HTTPException(403, visit.needs(needed))

    return check


def _home(visit: CurrentVisit) -> Response:
    return live.live(visit) if visit.may("records") else RedirectResponse(visit.url("fairness"))


def _help(visit: CurrentVisit) -> Response:
    return visit.page("help.html", job=visit.job if visit.jobs else None)


def _static(name: str) -> Response:
    if name not in _STATIC:
        raise HTTPException(404, "There is no such file.")
    return FileResponse(_STATIC[name], headers={"Cache-Control": "private, max-age=86400"})


async def _add_headers(
    request: Request, call_next: Callable[[Request], Awaitable[Response]]
) -> Response:
    response = await call_next(request)
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _error_response(request: Request, error: Exception) -> Response:
    status, message = _describe(error)
    visit: Visit | None = getattr(request.state, "visit", None)
    if visit and isinstance(error, NoJobError) and request.method == "GET":
        return visit.page("no_jobs.html", job=None)
    if request.method != "GET" or "x-er-page" in request.headers:
        return JSONResponse({"message": message}, status)
    if visit is None:
        page = render("outside.html", status=status, root=airflow_root(request), url=request.url)
        return HTMLResponse(page, status)
    job = vars(visit).get("job")
    return visit.page("problem.html", status=status, message=message, job=job, retry=status == 503)


def _describe(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        logged_out = error.status_code == 401
        return error.status_code, "Log in to Airflow again." if logged_out else error.detail
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        name = str(first["loc"][-1])
        return 422, f"{_TITLES.get(name, name)}: {first['msg'].removeprefix('Value error, ')}."
    if isinstance(error, NoJobError):
        return 404, "There is no job that you may read."
    message = str(error)
    status = 503 if isinstance(error, DatabaseUnavailableError) else 400
    return status, message[:1].upper() + message[1:]
