"""Joins the commands, and turns a user's mistake into one message.

Commands import the product inside their functions, so that `--help` loads neither pandas nor torch.
"""

import atexit
import gc
import logging
import sys

import typer

from er_core.cli import (
    audit,
    check,
    corrections,
    database,
    export,
    jobs,
    label,
    local,
    lookup,
    matchers,
    resolve,
    scoring,
    stream,
    training,
)
from er_core.errors import UserError

_OBJECTS_BETWEEN_COLLECTIONS = 20_000

app = typer.Typer(
    help="Fair entity resolution on Airflow, Kafka and Postgres.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (
    local,
    check,
    training,
    scoring,
    matchers,
    resolve,
    lookup,
    export,
    audit,
    label,
    corrections,
    stream,
    database,
    jobs,
):
    app.add_typer(commands.app)


def _leave_quickly() -> None:
    """Spare Python its last searches for cycles, which take a fifth of a second."""
    if "torch" not in sys.modules:  # Its extensions would list each object left as a leak.
        gc.freeze()


def main() -> None:
    """The entry point of `er`."""
    # By default Python looks for cycles every 700 objects, which slows imports and reading.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(_leave_quickly)
    progress = logging.getLogger("er_core")
    progress.addHandler(logging.StreamHandler(sys.stderr))
    progress.setLevel(logging.INFO)
    progress.propagate = False
    try:
        app(prog_name="er")
    except (UserError, OSError) as error:
        sys.exit(f"error: {error}")
    except MemoryError:
        sys.exit("error: out of memory; tables are held whole, so use fewer records or `fields`")
