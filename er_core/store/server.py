"""What a Postgres server must be and have for the match database."""

from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.store.database import run

OLDEST_VERSION = 15


def require_suitable(connection: Connection) -> int:
    """The server's major version, unless it is too old or takes no writes."""
    version, read_only = run(
        connection,
        "SELECT current_setting('server_version_num')::integer / 10000,"
        " current_setting('transaction_read_only')::boolean",
    ).one()
    if version < OLDEST_VERSION:
        raise UserError(f"the server is Postgres {version}; use {OLDEST_VERSION} or later")
    if read_only:
        raise UserError(
            "the database is read-only; name the primary, with default_transaction_read_only off"
        )
    return int(version)


def time_limits(connection: Connection) -> list[str]:
    """The settings that would cut a long statement or transaction short."""
    statement = """
        SELECT name || ' = ' || current_setting(name) FROM pg_settings
        WHERE name IN ('statement_timeout', 'lock_timeout', 'transaction_timeout')
            AND setting <> '0' ORDER BY name
    """
    return list(run(connection, statement).scalars())
