"""Each job's health for Prometheus, read from the database at every scrape.

So it needs neither Airflow nor Kafka, and goes on telling the truth when they are down.
"""

import logging
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from fastapi import Depends, FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from sqlalchemy import Engine

from er_core import settings
from er_core.errors import UserError
from er_core.server import tokens
from er_core.server.guard import Guard
from er_core.server.listening import listen
from er_core.store import health
from er_core.store.database import AnyRow

log = logging.getLogger(__name__)

STATUSES = ("ok", "unused", "no_model", "silent", "stalled", "failing", "stopped")
# A metric's name, its column of `health.FIGURES`, and its meaning. A null gives no sample.
_GAUGES = (
    ("stream_lag_messages", "lag", "Offsets still to read."),
    ("stream_lag_measured_timestamp_seconds", "lag_measured_at", "When the lag was measured."),
    ("dead_letters", "dead_letters", "Messages now in er.dead_letters."),
    ("unsent_changes", "unsent_changes", "Changes to entities that Kafka has yet to get."),
    ("ranking_bias", "bias", "The Bias of the top-k."),
    ("ranking_pairs", "ranked", "Pairs in the top-k."),
    ("ranking_short_groups", "short_groups", "Groups with too few matches for their share."),
    ("model_version", "serving_version", "The model that serves."),
    ("model_age_seconds", "model_age_seconds", "Time since a training last gave that model."),
    ("model_norm_bias", "norm_bias", "Its NormBias on validation."),
    ("resolve_published_timestamp_seconds", "published_at", "When a resolve last published."),
)
_COUNTERS = (
    ("stream_messages", "messages", "Messages read."),
    ("stream_dead_letters", "dead_letters_ever", "Messages that could not be used."),
    ("stream_ignored_deletes", "outdated_deletes", "Deletes that lost to a higher version."),
)


@dataclass(eq=False)
class _Scrape:
    jobs: Sequence[AnyRow] | None
    """None if the database could not be read."""

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily(
            "er_database_up", "1 if the match database answers.", int(self.jobs is not None)
        )
        if self.jobs is not None:
            yield from _of_columns(self.jobs)
            yield from _of_stream(self.jobs)


def text(engine: Engine, names: Container[str] | None = None) -> bytes:
    """The metrics of all jobs, or of those named, as Prometheus reads them."""
    try:
        with engine.connect() as connection:
            jobs = [row for row in health.figures(connection) if names is None or row.job in names]
    except UserError as error:
        log.warning("The jobs' metrics are missing: %s", error)
        jobs = None
    registry = CollectorRegistry()
    registry.register(_Scrape(jobs))
    return generate_latest(registry)


def create_app(engine: Engine, token: str) -> FastAPI:
    """A server with `/metrics` alone."""
    app = FastAPI(openapi_url=None, dependencies=[Depends(Guard(token).require)])

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(text(engine), media_type=CONTENT_TYPE_LATEST)

    return app


def serve(engine: Engine, *, host: str, port: int) -> None:
    """Serve until a signal ends it."""
    token = tokens.read_token(home := settings.home())
    log.info("Serving http://%s:%d/metrics. The token is in %s", host, port, tokens.place(home))
    listen(create_app(engine, token), host=host, port=port)


def _of_columns(jobs: Sequence[AnyRow]) -> Iterator[Metric]:
    for kind, listed in ((GaugeMetricFamily, _GAUGES), (CounterMetricFamily, _COUNTERS)):
        for name, column, meaning in listed:
            family = kind(f"er_{name}", meaning, labels=["job"])
            for job in jobs:
                if (value := getattr(job, column)) is not None:
                    number = value.timestamp() if column.endswith("_at") else float(value)
                    family.add_metric([job.job], number)
            yield family


def _of_stream(jobs: Sequence[AnyRow]) -> list[Metric]:
    healthy = GaugeMetricFamily(
        "er_stream_healthy", "0 if er.jobs has a stream_problem.", labels=["job"]
    )
    status = GaugeMetricFamily(
        "er_stream_status", "1 for the stream_status in er.jobs.", labels=["job", "status"]
    )
    seconds = SummaryMetricFamily(
        "er_stream_batch_seconds", "Time spent scoring and writing batches.", labels=["job"]
    )
    drift = GaugeMetricFamily(
        "er_drift_shifted", "1 if the step's last check found a shift.", labels=["job", "step"]
    )
    for job in jobs:
        healthy.add_metric([job.job], int(job.stream_problem is None))
        for name in STATUSES:
            status.add_metric([job.job, name], int(name == job.stream_status))
        seconds.add_metric([job.job], job.batches, job.batch_seconds)
        for step, shifted in job.shifted_by_step.items():
            drift.add_metric([job.job, step], int(shifted))
    return [healthy, status, seconds, drift]
