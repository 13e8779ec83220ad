"""A table with a column of every ordinary Postgres type, and values that strain each."""

FIELDS = ["first_name", "last_name", "born", "email"]

# Each column's type, and its values in SQL. The first is the commonplace one.
COLUMNS = {
    "c_smallint": ("smallint", "7", "-32768"),
    "c_bigint": ("bigint", "42", "9223372036854775807"),
    "c_real": ("real", "19.99", "'NaN'", "'Infinity'", "1e-7", "3.4e38"),
    "c_double": ("double precision", "0.1", "'NaN'", "'-Infinity'", "1e23", "5"),
    "c_numeric": ("numeric(12, 3)", "19.90", "-0.005", "0", "'NaN'", "100"),
    "c_any_numeric": ("numeric", "1234.5", "-1e20", "0.000", "'NaN'"),
    "c_money": ("money", "1234.5", "-0.07", "0"),
    "c_boolean": ("boolean", "true", "false"),
    "c_char": ("char(5)", "'ab'", "''"),
    "c_varchar": ("varchar(20)", "'Zoë 😀'", "' a\"\\ '", "'NaN'", "'1.50'"),
    "c_citext": ("citext", "'Ann'"),
    "c_bytea": ("bytea", "'Ann'", "''"),
    "c_date": ("date", "'1984-02-24'", "'infinity'", "'-infinity'", "'0001-01-01'", "'9999-12-31'",
               "'0044-03-15 BC'", "'12000-01-01'", "'1500-03-01'"),
    "c_time": ("time", "'10:30:00'", "'00:00'", "'23:59:59.5'", "'24:00'"),
    "c_time3": ("time(3)", "'10:30:00.25'", "'00:00'"),
    "c_timetz": ("timetz", "'10:30:00+02'", "'00:15:00.5+05:30'", "'12:00Z'"),
    "c_timestamp": ("timestamp", "'2024-02-24 03:00:00.5'", "'infinity'", "'-infinity'",
                    "'2024-02-24'", "'1969-12-31 23:59:59.999'", "'9999-12-31 23:59:59'",
                    "'0044-03-15 12:00 BC'", "'12000-01-01 01:02:03'", "'1500-03-01 01:00'"),
    "c_timestamp3": ("timestamp(3)", "'2024-02-24 03:00:01.123'", "'infinity'", "'-infinity'"),
    "c_timestamptz": ("timestamptz", "'2024-02-24 12:00:00.25+09'", "'infinity'", "'-infinity'",
                      "'2024-02-24 00:00Z'", "'1900-01-01 12:00Z'", "'0044-03-15 12:00Z BC'",
                      "'12000-01-01 01:02:03Z'"),
    "c_micros": ("timestamp", "'2024-02-24 03:00:00.123456'", "'1969-12-31 23:59:59.000001'"),
    "c_interval": ("interval", "'1 day 02:00:00.5'", "'1 year 2 mons'", "'-3 days 04:00'", "'0'",
                   "'-00:00:01.5'", "'100 hours'"),
    "c_uuid": ("uuid", "'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'"),
    "c_json": ("json", """'{"b": 1.50,  "a": ["é", null]}'""", "'\"x\"'", "'null'", "'{}'", "'7'"),
    "c_jsonb": ("jsonb", """'{"bb": {"k": true}, "c": 1e3}'""", "'[]'", "'[1, 2]'"),
    "c_xml": ("xml", "'<a>b</a>'"),
    "c_enum": ("mood", "'glad'", "'sad'"),
    "c_domain": ("birthday", "'1984-02-24'", "'infinity'"),
    "c_inet": ("inet", "'192.0.2.1'", "'2001:db8::1/64'"),
    "c_cidr": ("cidr", "'192.0.2.0/24'"),
    "c_macaddr": ("macaddr", "'08:00:2b:01:02:03'"),
    "c_bit": ("bit(1)", "'1'", "'0'"),
    "c_bits": ("bit(10)", "'0100000011'", "'0000000000'"),
    "c_varbit": ("varbit(4)", "'0101'"),
    "c_point": ("point", "'(1.5,-2)'", "'(0,1e30)'"),
    "c_hstore": ("hstore", "'bb=>1, a=>NULL'", "''"),
    "c_ltree": ("ltree", "'a.b'"),
    "c_int4range": ("int4range", "'[1,5]'", "'empty'"),
    "c_numrange": ("numrange", "'[1.50,)'"),
    "c_daterange": ("daterange", "'[2024-01-01,infinity)'"),
    "c_tsrange": ("tsrange", "'[2024-01-01,2024-01-02 03:00)'"),
    "c_tstzrange": ("tstzrange", "'[2024-01-01 00:00Z,)'"),
    "c_oid": ("oid", "17"),
    "c_default": ("text DEFAULT 'unknown'", "'known'"),
    "a_text": ("text[]", "array['a', 'é \"', null]", "'{}'"),
    "a_int": ("integer[]", "array[1, null, 3]"),
    "a_bigint": ("bigint[]", "array[9007199254740993]"),
    "a_real": ("real[]", "array[19.99, 2]", "'{NaN,Infinity}'"),
    "a_numeric": ("numeric(6, 2)[]", "array[1.50, null, -2]"),
    "a_any_numeric": ("numeric[]", "array[1.50, 1e10]"),
    "a_boolean": ("boolean[]", "array[true, false]"),
    "a_date": ("date[]", "'{1984-02-24,null}'", "'{infinity,-infinity}'"),
    "a_time": ("time[]", "'{10:30:00.5}'"),
    "a_timestamp": ("timestamp[]", "'{2024-02-24 03:00,2024-02-24}'", "'{infinity,-infinity}'"),
    "a_timestamptz": ("timestamptz[]", "'{2024-02-24 12:00+09}'", "'{infinity,-infinity}'"),
    "a_uuid": ("uuid[]", "'{a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11}'"),
    "a_jsonb": ("jsonb[]", """array['{"b": 1, "a": 2}'::jsonb]"""),
    "a_enum": ("mood[]", "'{glad,sad}'"),
    "a_bytea": ("bytea[]", r"array['Ann'::bytea, '\xff']"),
}  # fmt: skip

# Values too large for their row, which Postgres doesn't log when an update leaves them alone.
_MANY = "FROM generate_series(1, 700) n"
TOASTED = {
    "c_citext": f"SELECT string_agg(md5(n::text), '') {_MANY}",
    "c_bytea": f"SELECT string_agg(md5(n::text), '')::bytea {_MANY}",
    "c_json": f"SELECT json_agg(md5(n::text)) {_MANY}",
    "c_jsonb": f"SELECT jsonb_agg(md5(n::text)) {_MANY}",
    "c_xml": f"SELECT xmlagg(xmlelement(name a, md5(n::text))) {_MANY}",
    "c_hstore": f"SELECT hstore(array_agg(n::text), array_agg(md5(n::text))) {_MANY}",
    "a_text": f"SELECT array_agg(md5(n::text)) {_MANY}",
    "a_int": f"SELECT array_agg(hashint4(n)) {_MANY}",
    "a_bigint": f"SELECT array_agg(hashint8extended(n, 0)) {_MANY}",
    "a_uuid": f"SELECT array_agg(md5(n::text)::uuid) {_MANY}",
    "a_jsonb": f"SELECT array_agg(to_jsonb(md5(n::text))) {_MANY}",
    "a_bytea": f"SELECT array_agg(md5(n::text)::bytea) {_MANY}",
    "a_real": f"SELECT array_agg(hashint4(n) % 100000) {_MANY}",
    "a_numeric": f"SELECT array_agg(hashint4(n) % 100000 / 100.0) {_MANY}",
    "a_date": f"SELECT array_agg('2000-01-01'::date + hashint4(n) % 100000) {_MANY}",
    "a_timestamp": f"SELECT array_agg(to_timestamp(hashint4(n))::timestamp) {_MANY}",
}

NO_PLACEHOLDER = {"a_real", "a_numeric", "a_date", "a_timestamp"}
"""Debezium can send null for these, unless the table's replica identity is full."""

ROWS = max(map(len, COLUMNS.values()))
"""So many rows show every value, and a null in every column."""

CREATE = f"""
    CREATE EXTENSION citext; CREATE EXTENSION hstore; CREATE EXTENSION ltree;
    CREATE TYPE mood AS ENUM ('glad', 'sad');
    CREATE DOMAIN birthday AS date;
    CREATE TABLE people (
        id integer PRIMARY KEY, number text NOT NULL, first_name text NOT NULL, last_name text,
        born date, email text,
        {", ".join(f"{name} {kind}" for name, (kind, *_) in COLUMNS.items())}
    );
    CREATE TABLE required (LIKE people INCLUDING ALL);
    ALTER TABLE required {", ".join(f"ALTER {name} SET NOT NULL" for name in (*FIELDS, *COLUMNS))};
"""
"""A delete from `required` has a filler, in place of null, for each column that was not logged."""


def insert(record_id, person, row):
    """Adds a person with the `row`th value of each column, or null past its last."""
    own = ", ".join(f"$${person[name]}$$" if person[name] else "null" for name in FIELDS)
    values = (values[row] if row < len(values) else "null" for _, *values in COLUMNS.values())
    return f"INSERT INTO people VALUES ({record_id}, 'n{record_id}', {own}, {', '.join(values)})"


def enlarge(record_id, columns):
    """Gives a row its large values in these columns."""
    values = ", ".join(f"{name} = ({TOASTED[name]})" for name in columns)
    return f"UPDATE people SET {values} WHERE id = {record_id}"
