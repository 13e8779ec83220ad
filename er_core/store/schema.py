"""Applies the numbered migrations."""

import logging
from importlib.resources import files
from importlib.resources.abc import Traversable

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
_RIGHT_TO_MIGRATE = """
    SELECT quote_ident(current_user) AS role, quote_ident(current_database()) AS database,
        has_database_privilege(current_database(), 'CREATE') AS may_create,
        (SELECT min(relowner::regrole::text) FROM pg_class c
         JOIN pg_namespace n ON n.oid = relnamespace
         WHERE nspname IN ('er', 'er_store') AND NOT pg_has_role(relowner, 'USAGE')) AS other_owner
"""


def migrate(engine: Engine) -> None:
    """Apply, in one transaction, the migrations that the database lacks."""
    scripts = _scripts()
    with engine.begin() as connection:
        if _is_analyst(connection) or not (due := pending(connection)):
            return
        require_migratable(connection, due)
        # Whoever comes second waits here, and then finds nothing left to do.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        if due.start == 1:  # Even with IF NOT EXISTS, it needs a right that an upgrade doesn't.
            connection.exec_driver_sql(_BOOTSTRAP)
        for number in pending(connection):
            script = scripts[number]
            log.debug("Applying the migration %s", script.name)
            connection.exec_driver_sql(
                script.read_text("utf-8"), execution_options={"no_parameters": True}
            )
            connection.exec_driver_sql(
                "INSERT INTO er_store.migrations VALUES (%s, %s)", (number, script.name)
            )
        _fill_in(connection)


def pending(connection: Connection) -> range:
    """The numbers of the migrations that the database lacks."""
    newest = max(_scripts())
    return range(_applied(connection, newest) + 1, newest + 1)


def require_migratable(connection: Connection, due: range) -> None:
    """Say why this role can't apply these migrations to this database, if it can't."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise UserError(f"the database's encoding is {encoding}; create one with UTF8")
    role, database, may_create, owner = connection.exec_driver_sql(_RIGHT_TO_MIGRATE).one()
    if owner:
        raise UserError(
            f"the database needs upgrading, and the role {role} doesn't own its tables; "
            f"run `er migrate` as {owner}"
        )
    if due.start == 1 and not may_create:
        raise UserError(
            f"the database has no tables yet, and the role {role} may not create them. Run "
            f"`er migrate` as a role that may, or: GRANT CREATE ON DATABASE {database} TO {role};"
        )


def _scripts() -> dict[int, Traversable]:
    folder = files("er_core.store") / "migrations"
    return {int(f.name[:4]): f for f in folder.iterdir() if f.name.endswith(".sql")}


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
