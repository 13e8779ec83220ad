"""A database that gives nothing to everyone, and the roles of the manual with just their grants."""

import re
import uuid
from contextlib import closing
from pathlib import Path

import psycopg2
import sqlalchemy as sa

from er_core.store import connect

DOCS = Path(__file__).parents[1] / "docs"
PASSWORD = "a-password-of-the-tests"
OWNER_GRANTS, OTHER_GRANTS = re.findall(
    r"^```sql\n(.*?)^```", (DOCS / "how-to/rights.md").read_text(), re.S | re.M
)


def execute(url, statements):
    """Run statements with nothing of the product in between, and return the last one's rows."""
    dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
    with closing(psycopg2.connect(dsn)) as connection, connection, connection.cursor() as cursor:
        cursor.execute(statements)
        return cursor.description and cursor.fetchall()


class Roles:
    """`er_owner`, `er_runner` and `er_lookup`, under names of their own. All may only connect."""

    def __init__(self, database_url):
        self.admin = sa.make_url(database_url)
        suffix = uuid.uuid4().hex[:12]
        self.names = {role: f"er_{role}_{suffix}" for role in ("owner", "runner", "lookup")}
        self.run("REVOKE ALL ON DATABASE matches FROM PUBLIC; DROP SCHEMA public")
        for name in self.names.values():
            self.run(f"CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'")
            self.run(f"GRANT CONNECT ON DATABASE matches TO {name}")

    def url(self, role):
        return self.admin.set(username=self.names[role], password=PASSWORD)

    def run(self, statements, role=None):
        """Run SQL that uses the manual's names, as a role or as the administrator."""
        statements = re.sub(r"\ber_(owner|runner|lookup)\b", lambda m: self.names[m[1]], statements)
        statements = statements.replace("DATABASE matches", f"DATABASE {self.admin.database}")
        return execute(self.url(role) if role else self.admin, statements)

    def set_up(self, owner_url=None):
        """Do as the manual says."""
        self.run(OWNER_GRANTS)
        connect(owner_url or self.url("owner")).dispose()
        self.run(OTHER_GRANTS, "owner")
