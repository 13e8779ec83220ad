"""Taking one database away, while its server goes on serving the others."""

from contextlib import contextmanager

import sqlalchemy as sa


@contextmanager
def database_down(url):
    """Ends the database's sessions, and refuses new ones."""
    name = (url := sa.make_url(url)).database
    other = url.set(drivername="postgresql+psycopg2", database="postgres")
    admin = sa.create_engine(other, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")
    with admin.connect() as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        try:
            connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = %s",
                (name,),
            )
            yield
        finally:
            connection.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
