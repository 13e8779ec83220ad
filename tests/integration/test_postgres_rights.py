"""The least rights on Postgres, and PgBouncer's transaction pooling."""

import re
from contextlib import ExitStack

import pandas as pd
import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError
from er_core.records.sql import read_sql
from er_core.records.sql_writing import replacing_rows
from er_core.steward import Steward
from er_core.store import DatabaseUnavailableError, connect, overview, schema
from er_core.streaming.sender import send
from er_core.workflows.inputs.loading import engine_for_url
from er_core.workflows.lookup.in_database import read_entity
from er_core.workflows.stream.draining import drain
from er_core.workflows.stream.status import check_stream
from er_core.workflows.tools import jobs as whole_jobs
from tests.golden import Customers, check_golden_records, match_equal_values, payload
from tests.lookups import look_up
from tests.pages import Host, Visitor
from tests.pooler import pgbouncer
from tests.roles import OWNER_GRANTS, PASSWORD, Roles
from tests.streams import make_job, rows, serve

POOL_SIZE = 4  # What the manual asks for a drain or a resolve.
SETTINGS = """
    SELECT current_setting('jit'), current_setting('synchronous_commit'), (0.1::float8 + 0.2)::text
"""


@pytest.fixture
def roles(database_url):
    return Roles(database_url)


@pytest.fixture
def opened():
    """`connect`, for engines that are disposed of after the test."""
    with ExitStack() as stack:

        def open_engine(url):
            engine = connect(url)
            stack.callback(engine.dispose)
            return engine

        yield open_engine


@pytest.fixture
def pooled(roles, tmp_path):
    """Gives a role's URL through PgBouncer."""
    passwords = dict.fromkeys(roles.names.values(), PASSWORD)
    with pgbouncer(tmp_path / "pooler", roles.admin, passwords, pool_size=POOL_SIZE) as port:
        yield lambda role: roles.url(role).set(port=port)


def in_every_session(url, query):
    """What another client of the pool would find in each of its sessions."""
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    with ExitStack() as stack:
        held = [stack.enter_context(engine.connect()) for _ in range(POOL_SIZE)]
        return [connection.exec_driver_sql(query).all() for connection in held]


def test_a_job_lives_on_the_manuals_rights_behind_pgbouncer_and_leaves_its_sessions_clean(
    roles, pooled, opened, broker, hash_models, monkeypatch, tmp_path
):
    match_equal_values(monkeypatch)
    roles.set_up(pooled("owner"))
    in_every_session(pooled("runner"), "SELECT 1")  # From now on, there are sessions to mix up.
    engine = opened(pooled("runner"))
    changes_topic = f"changes-{roles.admin.database}"
    customers = Customers(engine, tmp_path, stream={"changes_topic": changes_topic})
    job, entity_of = customers.job, customers.entity_of
    customers.resolve()
    assert entity_of("1") == entity_of("3") != entity_of("4")

    messages = [payload({"id": "6", "v": "bob"}), payload("5"), b"{"]
    send(broker, job.topic, [(None, message) for message in messages])
    assert check_stream(engine, broker, job).lag == 3
    summary = drain(engine, broker, job, idle_seconds=0, artifact_url=str(tmp_path / "runs"))
    assert (summary.messages, summary.dead_letters) == (3, 1)
    assert summary.changes_sent
    assert entity_of("6") == entity_of("4")

    monkeypatch.setenv("ER_KAFKA_BOOTSTRAP", broker.address)
    (path := tmp_path / "job.yaml").write_text(job.model_dump_json())
    steward = Steward(path, database_url=pooled("runner").render_as_string(hide_password=False))
    steward.split("3")
    steward.pin(entity_of("1"), "email", "ann@pinned.example")
    serve(engine, job, "second")
    customers.resolve(full=True)
    customers.rows["7"] = customers.rows["4"]
    customers.resolve()
    assert rows(engine, "SELECT serving_version FROM er.jobs") == [(2,)]
    assert entity_of("7") == entity_of("4")
    assert entity_of("3") != entity_of("1")
    assert customers.golden_of("1")[0]["email"] == "ann@pinned.example"

    visitor = Visitor(Host(engine, job.name, kafka=broker.address))
    for page in ("live", "replay", "review", "entities"):
        assert job.name in visitor.text(page)
    assert "bob" in visitor.text("entities/search", q="bob")
    assert "ann@pinned.example" in visitor.text("entities/entity", id=entity_of("1"))
    assert "bob" in visitor.text("pair", left="left:4", right="left:7")
    assert visitor.post("entities/correct", action="merge", one="3", other="1").status_code == 200
    check_golden_records(engine, ["v"])

    reader = opened(pooled("lookup"))
    assert look_up(reader, job, [{"v": "bob"}])[0].entity_id == entity_of("4")
    assert read_entity(reader, job.name, entity_of("3")).entity_id == entity_of("1")
    with pytest.raises(UserError, match=r"GRANT UPDATE ON TABLE er_store\.jobs TO"):
        serve(reader, job, "third")

    whole_jobs.delete(engine, job.name, str(tmp_path / "runs"))
    assert rows(engine, "SELECT job FROM er.jobs") == []
    left_behind = """
        SELECT name FROM pg_settings WHERE source = 'session'
            AND name NOT IN ('application_name', 'client_encoding')  -- PgBouncer keeps these apart.
        UNION ALL SELECT name FROM pg_prepared_statements UNION ALL SELECT name FROM pg_cursors
        UNION ALL SELECT pg_listening_channels()
        UNION ALL SELECT mode FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()
    """
    assert in_every_session(pooled("runner"), left_behind) == [[]] * POOL_SIZE


@pytest.mark.parametrize("commits", ["off", "remote_apply"])
def test_every_transaction_has_our_settings_whichever_session_it_gets(
    roles, pooled, opened, commits
):
    defaults = {"synchronous_commit": commits, "jit": "on", "extra_float_digits": "0"}
    for name, value in defaults.items():
        roles.run(f"ALTER ROLE er_owner SET {name} = '{value}'")
    roles.run(OWNER_GRANTS)
    theirs = in_every_session(pooled("owner"), SETTINGS)
    assert theirs == [[("on", commits, "0.3")]] * POOL_SIZE
    ours = [("off", "on" if commits == "off" else commits, "0.30000000000000004")]
    for url, count in ((roles.url("owner"), 1), (pooled("owner"), POOL_SIZE)):
        engine, sessions = opened(url), set()
        for _ in range(POOL_SIZE * 2 + 1):
            with overview.consistent_reads(engine) as connection:
                for _ in range(POOL_SIZE):  # Several on one connection, too.
                    assert connection.exec_driver_sql(SETTINGS).all() == ours
                    sessions.add(connection.exec_driver_sql("SELECT pg_backend_pid()").scalar())
                    connection.commit()
        assert len(sessions) == count
    assert in_every_session(pooled("owner"), SETTINGS) == theirs


def test_psycopg_3_prepares_nothing_in_a_users_pooled_database(roles, pooled):
    roles.run("CREATE SCHEMA own AUTHORIZATION er_runner")
    engine = engine_for_url(pooled("runner").set(drivername="postgresql+psycopg"))
    frame = pd.DataFrame({"id": [str(number) for number in range(20)]})
    for _ in range(POOL_SIZE + 1):
        with replacing_rows(engine, "own.copy") as replacement:
            replacement.write(["id"], [frame])
    assert read_sql(engine, "own.copy")["id"].tolist() == frame["id"].tolist()
    prepared = "SELECT name FROM pg_prepared_statements"
    assert in_every_session(pooled("runner"), prepared) == [[]] * POOL_SIZE


def mend(roles, error):
    """Do what an error says, as the administrator."""
    (remedy,) = re.findall(r"GRANT .*;", str(error))
    roles.run(remedy)
    return remedy


def test_each_refusal_names_the_grant_that_mends_it(roles, opened, hash_models):
    with pytest.raises(UserError, match="may not create them") as refusal:
        connect(roles.url("owner"))
    assert mend(roles, refusal.value).startswith("GRANT CREATE ON DATABASE")
    opened(roles.url("owner"))
    roles.run("REVOKE EXECUTE ON ALL FUNCTIONS IN SCHEMA er_store FROM PUBLIC")

    job, remedies = make_job(), []
    while True:
        try:
            serve(engine := opened(roles.url("runner")), job)
            break
        except UserError as error:
            remedies.append(mend(roles, error))
        assert len(set(remedies)) == len(remedies)
    assert rows(engine, "SELECT count(serving_set) FROM er_store.jobs") == [(1,)]
    given = {remedy.removesuffix(f" TO {roles.names['runner']};") for remedy in remedies}
    assert given >= {
        "GRANT USAGE ON SCHEMA er_store",
        "GRANT SELECT ON TABLE er_store.migrations",
        "GRANT SELECT ON TABLE er_store.jobs",
        "GRANT INSERT ON TABLE er_store.jobs",
    }

    roles.run("REVOKE CONNECT ON DATABASE matches FROM er_lookup")
    with pytest.raises(DatabaseUnavailableError, match="the role lacks CONNECT"):
        connect(roles.url("lookup"))


def test_only_the_owner_upgrades_and_the_grants_cover_what_it_adds(
    roles, opened, monkeypatch, tmp_path
):
    roles.set_up()
    roles.run("REVOKE CREATE ON DATABASE matches FROM er_owner")
    scripts = schema._scripts()
    (later := tmp_path / "later.sql").write_text("CREATE TABLE er_store.later (n serial)")
    monkeypatch.setattr(schema, "_scripts", lambda: scripts | {max(scripts) + 1: later})
    with pytest.raises(UserError, match=f"run `er migrate` as {roles.names['owner']}"):
        connect(roles.url("runner"))

    def migrate(role):
        url = roles.url(role).render_as_string(hide_password=False)
        return CliRunner(env={"ER_DATABASE_URL": url}).invoke(app, ["migrate"])

    assert "is up to date" in migrate("owner").stdout
    roles.run("INSERT INTO er_store.later DEFAULT VALUES", "runner")
    assert rows(opened(roles.url("lookup")), "SELECT n FROM er_store.later") == [(1,)]
    roles.run("REVOKE USAGE ON SCHEMA er_store FROM er_lookup")
    assert "GRANT USAGE ON SCHEMA er_store" in str(migrate("lookup").exception)
