"""Applies the numbered migrations."""

import logging
from importlib.resources import files

from sqlalchemy import Connection, Engine

from er_core.errors import UserError

log = logging.getLogger(__name__)

_LOCK = int.from_bytes(b"er_store")
_BOOTSTRAP = """
    CREATE SCHEMA IF NOT EXISTS er_store;
    CREATE TABLE IF NOT EXISTS er_store.migrations (
        number     integer PRIMARY KEY,
        name       text NOT NULL,
        applied_at timestamptz NOT NULL DEFAULT now()
    )
"""


def migrate(engine: Engine) -> None:
    """Apply, in one transaction, the migrations that the database lacks."""
    folder = files("er_core.store") / "migrations"
    scripts = {int(f.name[:4]): f for f in folder.iterdir() if f.name.endswith(".sql")}
    newest = max(scripts)
    with engine.begin() as connection:
        if _is_analyst(connection) or _applied(connection, newest) == newest:
            return
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise UserError(f"the database's encoding is {encoding}; create one with UTF8")
        # Whoever comes second waits here, and then finds nothing left to do.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        connection.exec_driver_sql(_BOOTSTRAP)
        for number in range(_applied(connection, newest) + 1, newest + 1):
            script = scripts[number]
            log.debug("Applying the migration %s", script.name)
            connection.exec_driver_sql(
                script.read_text("utf-8"), execution_options={"no_parameters": True}
            )
            connection.exec_driver_sql(
                "INSERT INTO er_store.migrations VALUES (%s, %s)", (number, script.name)
            )
        _fill_in(connection)


def _fill_in(connection: Connection) -> None:
    """Add to an upgraded database what SQL alone can't work out."""
    if connection.exec_driver_sql("SELECT 1 FROM er_store.entities LIMIT 1").scalar():
        from er_core.store import golden  # It needs pandas, and a database that is connected.

        golden.fill_in(connection)


def _is_analyst(connection: Connection) -> bool:
    """Whether the role may read only the views, and so has to take them as they are."""
    return bool(
        connection.exec_driver_sql(
            "SELECT NOT has_schema_privilege(oid, 'USAGE') FROM pg_namespace"
            " WHERE nspname = 'er_store'"
        ).scalar()
    )


def _applied(connection: Connection, newest: int) -> int:
    exists = "SELECT 1 FROM pg_tables WHERE (schemaname, tablename) = ('er_store', 'migrations')"
    if not connection.exec_driver_sql(exists).scalar():
        return 0
    latest = "SELECT coalesce(max(number), 0) FROM er_store.migrations"
    applied: int = connection.exec_driver_sql(latest).scalar_one()
    if applied > newest:
        raise UserError(
            f"the database has migration {applied}, and this release knows only {newest}; "
            "upgrade er-core"
        )
    return applied
