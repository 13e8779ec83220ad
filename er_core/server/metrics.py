"""Counts and timings for Prometheus. No label holds anything that a client wrote."""

import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from er_core.server.failures import UNEXPECTED, log_failure
from er_core.server.schemas import Matches
from er_core.server.workers import Workers

_SECONDS = (0.005, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self, workers: Workers) -> None:
        self._workers, self._registry = workers, (registry := CollectorRegistry())
        self._requests = Counter(
            "er_lookup_requests", "Requests.", ["job", "route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "er_lookup_request_seconds",
            "How long requests took.",
            ["job", "route"],
            buckets=_SECONDS,
            registry=registry,
        )
        self._records = Counter(
            "er_lookup_records", "Records looked up.", ["job", "outcome"], registry=registry
        )
        self._ready = Gauge(
            "er_lookup_ready", "1 if the job can be asked.", ["job"], registry=registry
        )
        self._version = Gauge(
            "er_lookup_model_version", "The model that answers.", ["job"], registry=registry
        )

    def count_request(self, scope: Scope, status: int, seconds: float) -> None:
        job = scope.get("path_params", {}).get("job")
        labels = (
            job if job in self._workers.by_name else "",
            getattr(scope.get("route"), "name", ""),
        )
        self._requests.labels(*labels, status).inc()
        self._seconds.labels(*labels).observe(seconds)

    def count_records(self, job: str, matches: Matches) -> None:
        new = sum(found.entity_id is None for found in matches.results)
        self._records.labels(job, "new").inc(new)
        self._records.labels(job, "match").inc(len(matches.results) - new)

    def text(self) -> bytes:
        """All of them, as Prometheus reads them."""
        self._ready.clear()
        self._version.clear()
        for name, worker in self._workers.by_name.items():
            self._ready.labels(name).set((health := worker.health).status == "ready")
            if health.model_version:
                self._version.labels(name).set(health.model_version)
        return generate_latest(self._registry)


class Measured:
    """Middleware that counts each request, and keeps an error's message out of the log."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 0

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception as error:
            log_failure(error)
            if not status:
                await JSONResponse({"detail": UNEXPECTED}, 500)(scope, receive, noting)
        return self._metrics.count_request(scope, status, time.perf_counter() - began)
