"""`er up`, `er down`, `er demo` and `er compile`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from er_core import extras, settings

if TYPE_CHECKING:
    from er_core.local.stack import Stack

app = typer.Typer()


@app.command()
def up(
    jobs: Annotated[
        list[Path] | None, typer.Argument(metavar="[JOB]...", help="Job files for Airflow to run.")
    ] = None,
    airflow: Annotated[bool, typer.Option(help="Start Airflow too.")] = True,
    login: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[:ROLE]",
            help="Add a login to Airflow and the pages. A viewer only looks; a user, the default, "
            "also answers and promotes; op and admin also manage Airflow.",
        ),
    ] = None,
    remove_login: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Remove a login.")
    ] = None,
) -> None:
    """Start local Postgres, Kafka, Airflow and `er serve`, with their state in $ER_HOME."""
    if airflow:
        extras.require("`er up` without --no-airflow", "airflow", "local")
    stack = _stack("`er up`")
    stack.up(jobs or (), airflow=airflow, add_logins=login or (), remove_logins=remove_login or ())
    _print_addresses(stack, airflow=airflow)


@app.command()
def down() -> None:
    """Stop the local services. Their data stays."""
    _stack("`er down`").down()


@app.command()
def demo() -> None:
    """Run the whole workflow on generated people."""
    stack = _stack("`er demo`", "airflow")
    from er_core.local.demo import run_demo

    curl = run_demo(stack)
    print()
    _print_addresses(stack, airflow=True)
    print(f"\nAsk whether the job knows a person:\n{curl}")


@app.command("compile")
def compile_() -> None:
    """Compile the inner loops for this machine now, so that no first run waits for that."""
    from er_core.local.compiling import compile_loops

    compile_loops()


def _stack(command: str, *other_extras: extras.Extra) -> "Stack":
    extras.require(command, *other_extras, "local")
    from er_core.local.stack import Stack

    return Stack(settings.home())


def _print_addresses(stack: "Stack", *, airflow: bool) -> None:
    from sqlalchemy import make_url

    from er_core.local.airflow import USER
    from er_core.server import tokens

    if airflow:
        print(f"Airflow   {stack.airflow.url}")
        print(f"          the pages are at {stack.airflow.url}/plugin/er")
        print(f"          user {USER}, password in {stack.airflow.password_file}")
        others = [f"{name} ({role})" for name, role in stack.airflow.logins.items() if name != USER]
        print(f"          other logins: {', '.join(others) or 'add one with `er up --login NAME`'}")
    print(f"Postgres  {make_url(stack.database_url).set(drivername='postgresql')}")
    print(f"          password in {settings.services_file(stack.home)}")
    print(f"Kafka     {stack.kafka.bootstrap}")
    print(f"          librdkafka's settings, with the password, in {stack.kafka.client_file}")
    print(f"Lookup    {stack.lookup.url}")
    print(f"          token in {tokens.place(stack.home)}")
    print("`er down` stops them.")
    for variable in ("ER_DATABASE_URL", "ER_KAFKA_BOOTSTRAP", "ER_KAFKA_CONFIG"):
        if os.environ.get(variable):
            print(f"{variable} is set: unset it for other `er` commands to use these services.")
