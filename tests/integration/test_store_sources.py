"""Three named sources in the store, and sources that a job file gains or loses."""

import itertools
import json

import pytest

from er_core.resolving.guards import HeldBackError
from er_core.store.dead_letters import Message
from er_core.workflows.debias.promotion import promote
from er_core.workflows.inputs.current import current_tables
from er_core.workflows.resolve.steps import resolve_to_database
from er_core.workflows.stream.draining import drain
from tests.streams import (
    commit,
    delete,
    make_job,
    record,
    rows,
    scores_by_key,
    serve,
    serving_model,
    trained,
)

pytestmark = pytest.mark.usefixtures("hash_models")

TABLES = {
    "crm": "id,v\n1,marie curie\n2,nikola tesla\n",
    "shop": "no,first,last\n1,marie,curie\n2,ada,lovelace\n",
    "web": "id,name\n1,m. curie\n2,grace hopper\n",
}
KEYS = {
    "shop": {"id": "no", "combine": {"v": ["first", "last"]}, "unique": True},
    "web": {"rename": {"name": "v"}},
}


@pytest.fixture
def job_of(tmp_path):
    """The same job, with these of its sources."""
    for name, text in TABLES.items():
        (tmp_path / f"{name}.csv").write_text(text)
    name = make_job().name

    def job_of(*names):
        sources = {n: {"table": tmp_path / f"{n}.csv"} | KEYS.get(n, {}) for n in names}
        return make_job(name=name, sources=sources, threshold=0, resolve={"max_churn": 1})

    return job_of


@pytest.fixture
def send(engine):
    """Commit payloads, or (key, payload), as one batch."""
    offsets = itertools.count()

    def send(job, *messages):
        keyed = [m if isinstance(m, tuple) else (None, m) for m in messages]
        batch = [Message(job.topic, 0, n := next(offsets), n, *m, "id") for m in keyed]
        return commit(engine, job, serving_model(engine, job), batch)

    return send


@pytest.fixture
def resolve(engine, tmp_path):
    return lambda job, **options: resolve_to_database(engine, job, str(tmp_path), **options)


def values(engine):
    return dict(rows(engine, "SELECT source || ':' || record_id, fields ->> 'v' FROM er.records"))


def members(engine):
    return dict(rows(engine, "SELECT source || ':' || record_id, entity_id FROM er.entities"))


def of_shop(**columns):
    return json.dumps({"source": "shop", "record": columns}).encode()


def paired(*records):
    """The message for two of (source, id, value)."""
    sides = ({"source": source, "id": i, "v": value} for source, i, value in records)
    return json.dumps(dict(zip(("left", "right"), sides, strict=True))).encode()


@pytest.mark.parametrize("resolved", [False, True])
def test_a_combined_value_follows_its_parts_from_the_stream_and_the_table(
    engine, job_of, send, resolve, tmp_path, resolved
):
    job = job_of(*TABLES)
    serve(engine, job)
    if resolved:
        resolve(job)
    send(job, of_shop(no=1, first="maria"), of_shop(no=3, first="alan"), of_shop(no=3, last="kay"))
    assert values(engine)["shop:1"] == ("maria curie" if resolved else "maria")
    assert values(engine)["shop:3"] == "alan kay"
    assert current_tables(engine, job).records.loc["shop:1", "v"] == "maria curie"
    resolve(job)
    assert values(engine)["shop:1"] == "maria curie"

    for row, name in (("marie,sklodowska", "maria sklodowska"), ("manya,curie", "manya curie")):
        (tmp_path / "shop.csv").write_text(TABLES["shop"].replace("marie,curie", row))
        resolve(job)
        assert (values(engine)["shop:1"], values(engine)["shop:3"]) == (name, "alan kay")


def test_the_stream_never_joins_two_records_of_a_unique_source(engine, job_of, send):
    job = job_of(*TABLES)
    serve(engine, job)
    for n in range(3):
        send(job, of_shop(no=n, first="marie", last="curie"), record("crm", n, "marie curie"))
    assert {(a[0], b[0]) for a, b in scores_by_key(engine)} == {("crm", "crm"), ("crm", "shop")}
    entities = members(engine)
    assert [len({entities[f"{s}:{n}"] for n in range(3)}) for s in ("shop", "crm")] == [3, 1]


def test_a_delete_erases_its_own_sources_record_and_letters(engine, job_of, send):
    job = job_of(*TABLES)
    serve(engine, job)
    send(
        job,
        paired(("web", "1", "x"), ("crm", "1", "x")),
        paired(("web", "1", "x"), ("shop", "1", "x")),
    )
    nested = {"source": "crm", "record": {"id": 1, "v": "\0"}}
    own = [
        record("crm", "1", "\0"),
        record("crm", "1", "x")[:-2],
        paired(("web", "2", "x"), ("crm", "1", "\0")),
        json.dumps({"left": nested, "right": None}).encode(),
        json.dumps({"left": nested, "right": None}).encode()[:-3],
        (b"5:crm:1:web:2", b"junk"),
    ]
    others = [record("web", "1", "\0"), paired(("web", "1", "\0"), ("crm", "2", "x"))]
    assert send(job, *own, *others).dead_letters == len(own) + len(others)
    send(job, delete("crm", "1"))
    letters = rows(engine, "SELECT payload FROM er.dead_letters ORDER BY letter_id")
    assert [bytes(payload) for (payload,) in letters] == others
    assert list(scores_by_key(engine)) == [(("shop", "1"), ("web", "1"))]


@pytest.mark.parametrize("read_by", ["resolve", "promotion"])
def test_what_is_streamed_for_an_added_source_stands_when_its_table_is_read(
    engine, broker, job_of, send, resolve, caplog, read_by
):
    serve(engine, job_of("crm", "shop"))
    resolve(job_of("crm", "shop"))
    job = job_of(*TABLES)
    broker.create(job.topic)
    drain(engine, broker, job, idle_seconds=0)
    assert "The source web is new" in caplog.text
    send(job, record("web", "1", "marie curie"), delete("web", "2"))
    assert (("crm", "1"), ("web", "1")) in scores_by_key(engine)

    resolve(job) if read_by == "resolve" else serve(engine, job, "second")
    assert {key: v for key, v in values(engine).items() if "web" in key} == {"web:1": "marie curie"}
    assert members(engine).keys() == values(engine).keys()


@pytest.mark.parametrize(
    ("resolved", "read_by"),
    [(True, "resolve"), (True, "promotion"), (False, "resolve"), (False, "promotion")],
)
def test_a_removed_sources_records_go_only_by_force_and_its_deletes_never(
    engine, broker, job_of, send, resolve, caplog, resolved, read_by
):
    serve(engine, whole := job_of(*TABLES))
    if resolved:
        resolve(whole)
    send(whole, record("crm", "1", "curie"), record("web", "3", "curie"), delete("web", "2"))
    job = job_of("crm", "shop")
    broker.create(job.topic)
    drain(engine, broker, job, idle_seconds=0)
    assert "no longer has the source web" in caplog.text
    assert send(job, record("crm", "1", "m curie"), record("web", "4", "x")).dead_letters == 1

    def read(force):
        if read_by == "resolve":
            resolve(job, force=force)
        else:
            promote(engine, job, trained(engine, job, "second"), who="ann", force=force)

    before = values(engine), members(engine), scores_by_key(engine)
    assert "web:3" in before[1]
    with pytest.raises(HeldBackError, match=r"no longer has the source 'web'.*--force"):
        read(force=False)
    assert (values(engine), members(engine), scores_by_key(engine)) == before
    read(force=True)
    assert "web" not in repr((values(engine), members(engine), scores_by_key(engine)))

    resolve(whole)
    assert [key for key in values(engine) if "web" in key] == ["web:1"]
