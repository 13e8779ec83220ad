"""`er check`."""

from typing import Annotated

import typer

from er_core import settings
from er_core.cli.options import JobPath, Overrides

app = typer.Typer()


@app.command()
def check(
    job_path: JobPath,
    timeout: Annotated[
        float,
        typer.Option(metavar="S", min=1, max=3600, help="How long a service may be silent."),
    ] = 15,
    overrides: Overrides = None,
) -> None:
    """Try every connection, right and input that the job needs, and say what is missing.

    It changes nothing. If your connections are in Airflow, trigger the DAG er_check_JOB instead.
    """
    from er_core.job import load_job
    from er_core.streaming import Broker
    from er_core.streaming.registry import Registry
    from er_core.workflows.inputs.loading import engine_for
    from er_core.workflows.tools.check import Services, check_job

    job = load_job(job_path, overrides or ())
    streams = settings.has_kafka() or job.stream.model_fields_set
    broker = (lambda: Broker(settings.kafka_config())) if streams else None
    services = Services(settings.database_url, broker, engine_for, Registry)
    if not settings.has_database():
        typer.echo(f"If the connections are in Airflow, trigger the DAG er_check_{job.name}.")
    check_job(job, services, typer.echo, patience_seconds=timeout)
