"""The settings that our statements run under, with or without a pooler such as PgBouncer.

They are all the state that we ask of a session. Locks, cursors and other settings must end with
their transaction, since a pooler gives the next one to another session.
"""

from typing import Any

from sqlalchemy import Connection
from sqlalchemy.pool import ConnectionPoolEntry

# Compiling a plan costs more than any statement here.
_SETTINGS = {"jit": "off", "extra_float_digits": "3"}
# These free a job's lock soon after the machine that held it vanishes. A pooler has its own.
_KEEPALIVES = {
    "tcp_keepalives_idle": "30",
    "tcp_keepalives_interval": "10",
    "tcp_keepalives_count": "3",
}
_EACH_TRANSACTION = "settings of each transaction"


def configure(connection: Any, entry: ConnectionPoolEntry) -> None:
    """Make the settings once if the session is ours alone, and else leave them to `begin`."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid(), current_setting('synchronous_commit')")
        process, commits = cursor.fetchone()
        # A commit must be durable before its offsets are mirrored. A stricter setting stays.
        durable = {"synchronous_commit": "on"} if commits == "off" else {}
        if process == connection.get_backend_pid():  # A pooler makes up the one that it tells.
            cursor.execute(_set("SESSION", _SETTINGS | _KEEPALIVES | durable))
        else:
            # Set in any case, since another client may have turned it off in one of the sessions.
            settings = _SETTINGS | {"synchronous_commit": commits} | durable
            entry.info[_EACH_TRANSACTION] = _set("LOCAL", settings)
    connection.commit()


def begin(connection: Connection) -> None:
    """Behind a pooler, make the settings for this transaction alone."""
    if statement := connection.info.get(_EACH_TRANSACTION):
        connection.exec_driver_sql(statement)


def is_pooled(connection: Connection) -> bool:
    """Whether a pooler stands between us and Postgres."""
    return _EACH_TRANSACTION in connection.info


def _set(scope: str, settings: dict[str, str]) -> str:
    # Not `set_config`: after a query, a transaction can no longer choose its isolation level.
    return "; ".join(f"SET {scope} {name} = '{value}'" for name, value in settings.items())
