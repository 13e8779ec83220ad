"""The routes."""

import asyncio
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect

from er_core.errors import UserError
from er_core.limits import MAX_LOOKUP_BYTES
from er_core.server import job_metrics
from er_core.server.guard import Guard
from er_core.server.metrics import Measured, Metrics
from er_core.server.schemas import Health, Matches, Problem, Question
from er_core.server.workers import BusyError, Worker, Workers
from er_core.streaming.parsing import BadMessageError, parse_json
from er_core.workflows.lookup.in_database import NoEntitiesError, read_entity
from er_core.workflows.lookup.queries import BadQueryError
from er_core.workflows.lookup.results import Entity

_WAIT_SECONDS = 30
_STATUSES: dict[type[Exception], int] = {BadQueryError: 422, NoEntitiesError: 409, BusyError: 429}
_MATCHES = TypeAdapter(Matches)
_NOT_KEPT = {"Cache-Control": "no-store"}


def _problems(**meanings: str) -> dict[int | str, dict[str, Any]]:
    return {int(code[1:]): {"model": Problem, "description": m} for code, m in meanings.items()}


def create_app(workers: Workers, token: str) -> FastAPI:
    """The server of these jobs. Only `/health` and `/openapi.json` do without the token."""
    app = FastAPI(
        title="er lookup",
        version=version("er-core"),
        docs_url=None,  # It would load its scripts from another site.
        redoc_url=None,
        telemetry={"logs": False},  # An exception's message may quote a record.
    )
    app.add_middleware(Measured, metrics=(metrics := Metrics(workers)))
    app.add_exception_handler(UserError, _refuse)

    guard = Guard(token)

    def worker_of(job: str) -> Worker:
        if worker := workers.by_name.get(job):
            return worker
        raise HTTPException(404, f"no such job; there are: {', '.join(workers.by_name) or 'none'}")

    guarded = APIRouter(
        dependencies=[Depends(guard.require)], responses=_problems(_401="No token, or a wrong one")
    )
    body = {"application/json": {"schema": Question.model_json_schema()}}

    @guarded.post(
        "/jobs/{job}/match",
        response_model=Matches,
        openapi_extra={"requestBody": {"required": True, "content": body}},
        responses=_problems(
            _404="No such job",
            _409="The job has no entities yet",
            _413="The body is too large",
            _422="The body or a record can't be used",
            _429="Too many records are waiting",
            _503="The database or the model is not available",
        ),
    )
    async def match(job: str, request: Request) -> Response:
        """Find the entities of records, as the stream would for each alone. Nothing is stored."""
        worker, question = worker_of(job), await _question(request)
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                matches = await asyncio.wrap_future(worker.submit(question.request))
        except TimeoutError:
            raise UserError(f"no answer within {_WAIT_SECONDS} seconds; see /health") from None
        metrics.count_records(job, matches)
        return Response(_MATCHES.dump_json(matches), 200, _NOT_KEPT, "application/json")

    @guarded.get("/jobs/{job}/entities/{id}", responses=_problems(_404="No such job or entity"))
    def entity(job: str, id: str, response: Response) -> Entity:
        """An entity's golden record and members. An id that was merged gives its successor."""
        if found := read_entity(workers.engine, worker_of(job).job.name, id):
            response.headers.update(_NOT_KEPT)
            return found
        raise HTTPException(404, "no such entity")

    @guarded.get("/metrics", name="metrics", response_class=Response)
    async def prometheus() -> Response:
        """Counts and timings of lookups, and the jobs' health, in Prometheus's text format."""
        of_jobs = await asyncio.to_thread(job_metrics.text, workers.engine, workers.by_name)
        return Response(metrics.text() + of_jobs, media_type=CONTENT_TYPE_LATEST)

    @app.get("/health", responses={503: {"model": Health, "description": "A job is not available"}})
    async def health(allowed: Annotated[bool, Depends(guard.allows)], response: Response) -> Health:
        """Whether every job that has entities can be asked."""
        jobs = {name: worker.health for name, worker in workers.by_name.items()}
        well = all(job.status in ("ready", "no_entities") for job in jobs.values())
        response.status_code = 200 if well else 503
        return Health("ok" if well else "unavailable", jobs if allowed else None)

    app.include_router(guarded)
    return app


async def _question(request: Request) -> Question:
    """The body, read with the stream's parser, which keeps every digit of a number."""
    too_large = HTTPException(413, f"the body is over the limit of {MAX_LOOKUP_BYTES >> 20} MiB")
    if int(request.headers.get("content-length", 0)) > MAX_LOOKUP_BYTES:
        raise too_large
    content = bytearray()
    try:
        async with asyncio.timeout(_WAIT_SECONDS):
            async for part in request.stream():
                content += part
                if len(content) > MAX_LOOKUP_BYTES:
                    raise too_large
        return Question.model_validate(parse_json(bytes(content)))
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "the body did not arrive in time") from None
    except BadMessageError as error:
        raise BadQueryError(f"the body is {error}") from None
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where = ".".join(map(str, first["loc"]))[:80] or "the body"
        raise BadQueryError(f"{where}: {first['msg'].removeprefix('Value error, ')}") from None


async def _refuse(_request: Request, error: Exception) -> Response:
    status = _STATUSES.get(type(error), 503)
    retry = {"Retry-After": "1"} if status in (429, 503) else None
    return JSONResponse({"detail": str(error)}, status, retry)
