"""Which rights a role lacks on the match database. Any role may ask."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

# Objects are given by oid, since a name in a schema that the role can't use would be refused.
_LACKING = """
    WITH own AS (SELECT oid, nspname FROM pg_namespace WHERE nspname IN ('er', 'er_store'))
    SELECT 'schema', nspname::text, nspname::text, 'USAGE' FROM own
    WHERE NOT has_schema_privilege(oid, 'USAGE')
    UNION ALL
    SELECT 'table', nspname, relname, privilege
    FROM own JOIN pg_class c ON relnamespace = own.oid,
        unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) privilege
    WHERE CASE WHEN relkind = 'r' AND relname <> 'migrations'
            OR relkind IN ('r', 'v') AND privilege = 'SELECT'
        THEN NOT has_table_privilege(c.oid, privilege) END
    UNION ALL
    SELECT 'sequence', nspname, relname, 'USAGE'
    FROM own JOIN pg_class c ON relnamespace = own.oid
    WHERE CASE WHEN relkind = 'S' THEN NOT has_sequence_privilege(c.oid, 'USAGE') END
    UNION ALL
    SELECT 'function', nspname, proname, 'EXECUTE'
    FROM own JOIN pg_proc p ON pronamespace = own.oid
    WHERE NOT has_function_privilege(p.oid, 'EXECUTE')
"""


class Right(NamedTuple):
    """A privilege on a schema, or on a table, sequence or function in it. A view is a table."""

    kind: str
    schema: str
    name: str
    privilege: str


class Lacking(NamedTuple):
    """Rights that running a job needs, and that a role doesn't have."""

    role: str
    """As SQL spells it."""
    rights: list[Right]

    def behind(self, refusal: str, statement: str) -> "Lacking":
        """Those on the object that Postgres's message names, in any language, for this use."""
        names = re.findall(r"\w+", refusal)
        words = re.findall(r"[\w.]+", statement.upper().replace("FROM STDIN", "INSERT"))
        named = [right for right in self.rights if right.name in names]

        def is_used(right: Right) -> bool:
            table = f"{right.schema}.{right.name}".upper()
            return right.kind != "table" or {table, right.privilege} <= {"SELECT", *words}

        # A table that the statement doesn't name is read by one of our functions.
        read = [r for r in named if (r.schema, r.privilege) == ("er_store", "SELECT")]
        return self._replace(rights=list(filter(is_used, named)) or read)

    def grants(self) -> list[str]:
        """The statements that give them, with one for all the objects of a kind in a schema."""
        groups: dict[tuple[str, str], list[Right]] = {}
        for right in self.rights:
            groups.setdefault((right.kind, right.schema), []).append(right)
        return [
            f"GRANT {_listed(right.privilege for right in own)} ON {_target(own)} TO {self.role};"
            for own in groups.values()
        ]


def lacking(connection: Any) -> Lacking:
    """Takes the driver's own connection, so that it can be asked while a refusal is explained."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT quote_ident(current_user)")
        (role,) = cursor.fetchone()
        cursor.execute(_LACKING)
        return Lacking(role, [Right(*row) for row in cursor.fetchall()])


def _listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(names))


def _target(rights: list[Right]) -> str:
    kind, schema, name, _ = rights[0]
    if kind == "schema":
        return f"SCHEMA {schema}"
    if any(right.name != name for right in rights):
        return f"ALL {kind.upper()}S IN SCHEMA {schema}"
    return f"{kind.upper()} {schema}.{name}"
