"""`er serve`."""

import json
import logging
import shutil
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from fastapi.testclient import TestClient

from er_core import settings
from er_core.errors import UserError
from er_core.job import load_job
from er_core.limits import MAX_LOOKUP_BYTES
from er_core.local.lookup import LookupServer
from er_core.local.state import remember
from er_core.server import tokens, workers
from er_core.server.app import create_app
from er_core.store import connect, jobs
from er_core.store.dead_letters import Message
from er_core.workflows.serving.registered import ModelCache
from tests.lookups import KNOWN, STRANGERS, resolve_people, serve_model, write_people_job
from tests.streams import commit, rows

TOKEN = "a-token-for-these-tests"
MATCH = "/jobs/people/match"


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


@pytest.fixture(scope="module")
def resolved(tmp_path_factory, postgres):
    path = write_people_job(tmp_path_factory.mktemp("server"))
    engine = connect(postgres.create_database("server_resolved"))
    resolve_people(engine, path)
    engine.dispose()
    return path, engine.url


class Server(TestClient):
    def __init__(self, engine, path):
        self.engine, self.path, self.files, self._sent = engine, path, [path], 0
        self.workers = workers.Workers(engine, lambda: self.files)
        super().__init__(
            create_app(self.workers, TOKEN), headers={"Authorization": f"Bearer {TOKEN}"}
        )

    def ask(self, record, **options):
        response = self.post(MATCH, json={"record": record, **options})
        assert response.status_code == 200, response.text
        return response.json()

    def entity_of(self, record):
        return self.ask(record)["results"][0]["entity_id"]

    def stream_in(self, **message):
        job, self._sent = load_job(self.path), self._sent + 1
        with self.engine.connect() as connection:
            state = jobs.read_state(connection, job)
        bound = ModelCache(self.engine, job).serving(job, state.serving, state.layout)
        payload = json.dumps({"source": "left", **message}).encode()
        commit(self.engine, job, bound, [Message("t", 0, *[self._sent] * 2, None, payload, "id")])


@pytest.fixture
def server(resolved, copy_of_database, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_REREAD_SECONDS", 0.05)
    shutil.copytree(resolved[0].parent, tmp_path / "job")
    with Server(copy_of_database(resolved[1]), tmp_path / "job" / "job.yaml") as server:
        yield server
    server.workers.stop()


def test_a_batch_gets_entities_golden_records_and_reasons_in_order(server):
    asked = [KNOWN[3] | {"born": "", "phone": 2005551234}, STRANGERS[0], KNOWN[150]]
    response = server.post(MATCH, json={"records": asked, "top": 2})
    assert response.headers["cache-control"] == "no-store"
    first, stranger, last = response.json()["results"]
    assert (stranger["entity_id"], [hit["match"] for hit in stranger["entities"]]) == (
        None,
        [False] * 2,
    )
    assert last["entities"][0]["record"] == KNOWN[150]
    reasons = first["entities"][0]["reasons"]
    assert [reasons[name] for name in ("town", "born")] == ["same", "missing"]

    entity = server.get(f"/jobs/people/entities/{first['entity_id']}").json()
    assert entity["members"] == [{"source": "left", "id": "203"}, {"source": "left", "id": "3"}]
    assert entity["record"] == first["entities"][0]["record"]
    assert entity["lineage"]["town"] in entity["members"]
    for unknown in ("people/entities/e0", "people/entities/e%00", "other/entities/e0"):
        assert server.get(f"/jobs/{unknown}").status_code == 404
    assert server.post(MATCH, json={"records": []}).json()["results"] == []
    metrics = server.get("/metrics").text
    assert 'er_lookup_records_total{job="people",outcome="match"} 2.0' in metrics
    assert 'er_lookup_requests_total{job="",route="entity",status="404"} 1.0' in metrics
    assert 'er_lookup_ready{job="people"} 1.0' in metrics


def test_what_the_stream_has_committed_is_in_the_next_answer_and_an_erased_record_in_none(server):
    person = STRANGERS[0]
    assert server.entity_of(person) is None
    server.stream_in(record={"id": "new", **person})
    assert [(server.entity_of(person),)] == rows(
        server.engine, "SELECT entity_id FROM er.entities WHERE record_id = 'new'"
    )
    for record_id, record in (("new", person), ("150", KNOWN[150])):
        entity_id = server.entity_of(record)
        server.stream_in(delete=record_id)
        answer = server.ask(record, top=20)
        assert answer["results"][0]["entity_id"] is None
        assert record["email"] not in json.dumps(answer)
        assert server.get(f"/jobs/people/entities/{entity_id}").status_code == 404


def test_a_merged_entitys_id_leads_to_its_successor(server):
    ids = {server.entity_of(KNOWN[n]) for n in (150, 151)}
    server.stream_in(record={"id": "151", **KNOWN[150]})
    found = [server.get(f"/jobs/people/entities/{name}").json() for name in ids]
    assert len(found) == 2
    assert found[0] == found[1]
    assert found[0]["records"] == 2


def test_a_promotion_and_edits_of_the_job_files_need_no_restart(server):
    assert server.ask(KNOWN[0])["model_version"] == 1
    serve_model(server.engine, server.path, "second")
    assert server.ask(KNOWN[0])["model_version"] == 2

    def entities():
        return len(server.ask(KNOWN[150], top=20)["results"][0]["entities"])

    text = server.path.read_text()
    other = server.path.with_name("other.yaml")
    other.write_text(text.replace("name: people", "name: other"))
    server.path.write_text(text + "no such key: 1\n")
    server.files = [server.path, other]
    eventually(
        lambda: server.post("/jobs/other/match", json={"record": KNOWN[0]}).status_code == 409
    )
    assert entities() > 1
    assert server.get("/health").json()["jobs"]["other"]["status"] == "no_entities"
    server.path.write_text(text.replace("candidates: 5", "candidates: 1"))
    server.files = [server.path]
    eventually(lambda: entities() == 1 and list(server.get("/health").json()["jobs"]) == ["people"])


def test_only_health_and_the_schema_do_without_the_token(server):
    entity_id = server.entity_of(KNOWN[0])
    for header in ("", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer ü".encode()):
        server.headers["Authorization"] = ""
        headers = {"Authorization": header}
        assert server.post(MATCH, content=b"{", headers=headers).status_code == 401
        for url in (f"/jobs/people/entities/{entity_id}", "/jobs/other/entities/x", "/metrics"):
            assert server.get(url, headers=headers).status_code == 401
        assert server.get("/health", headers=headers).json() == {"status": "ok", "jobs": None}
    operation = server.get("/openapi.json").json()["paths"]["/jobs/{job}/match"]["post"]
    assert (
        "records" in operation["requestBody"]["content"]["application/json"]["schema"]["properties"]
    )
    assert operation["security"] == [{"HTTPBearer": []}]


def test_bad_requests_are_refused_with_the_reason(server):
    town = {"town": "Ormsby"}
    refused = {
        b"{": "not valid JSON",
        b"\xff": "not valid UTF-8",
        b"[" * 100_000: "nested deeper",
        b"[]": "the body",
        b'{"\\ud800": 1}': "the body",
        b'{"record": {"town": "\\ud800"}}': "half of a character",
        b'{"record": {"town": "x"}, "source": "\\ud800"}': "source",
        b'{"record": {"town": "a\\u0000"}}': "NUL",
        b"{}": 'either "record" or "records"',
    }
    for body, reason in (
        (town, "town: Extra inputs"),
        ({"records": [town, 7]}, "record 2: the left record must be an object"),
        ({"records": [town] * 1001}, "at most 1000"),
        ({"record": {"colour": "red"}}, "none of the fields"),
        ({"record": {"town": "x" * 100_001}}, "100 kB"),
        ({"record": town, "source": "shop"}, "no source 'shop'"),
        ({"record": town, "top": 21}, "top"),
        ({"records": [town] * 7, "explain": True}, "at most 20"),
    ):
        refused[json.dumps(body).encode()] = reason
    for body, reason in refused.items():
        response = server.post(MATCH, content=body)
        assert (response.status_code, reason in response.json()["detail"]) == (422, True), body[:80]
    large = b" " * MAX_LOOKUP_BYTES
    for content in (large + b" ", iter([large, b" "])):
        assert server.post(MATCH, content=content).status_code == 413


def test_waiting_requests_share_a_call_and_too_many_are_turned_away(server, monkeypatch):
    alone = [server.ask(record)["results"] for record in KNOWN[:4]]
    calls, entered, go_on, find = [], threading.Event(), threading.Event(), workers.find

    def held(known, queries):
        calls.append(len(queries))
        entered.set()
        go_on.wait(60)
        return find(known, queries)

    monkeypatch.setattr(workers, "find", held)
    monkeypatch.setattr(workers, "MAX_WAITING_RECORDS", 4)
    with ThreadPoolExecutor(5) as pool:
        answers = [pool.submit(server.ask, KNOWN[0])]
        entered.wait(60)
        answers += [pool.submit(server.ask, record) for record in KNOWN[1:4]]
        bad = pool.submit(server.post, MATCH, json={"record": {"colour": "red"}})
        eventually(lambda: len(server.workers.by_name["people"]._waiting) == 4)
        assert server.post(MATCH, json={"record": KNOWN[0]}).status_code == 429
        go_on.set()
    assert (calls, bad.result().status_code) == ([1, 3], 422)
    ids = [answer.result()["results"][0]["entity_id"] for answer in answers]
    assert ids == [results[0]["entity_id"] for results in alone]


def test_failures_show_in_health_log_no_record_and_pass(server, postgres, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    entity_id = server.entity_of(KNOWN[0])

    def broken(known, queries):
        raise KeyError(queries)

    with monkeypatch.context() as patch:
        patch.setattr(workers, "find", broken)
        assert server.post(MATCH, json={"record": KNOWN[0]}).status_code == 503
    assert "KeyError" in caplog.text
    postgres.stop()
    try:
        assert "database" in server.post(MATCH, json={"record": KNOWN[0]}).json()["detail"]
        assert server.get(f"/jobs/people/entities/{entity_id}").status_code == 503
        assert server.get("/health").status_code == 503
    finally:
        postgres.start()
    assert server.entity_of(KNOWN[0]) == entity_id
    assert server.get("/health").status_code == 200
    assert KNOWN[0]["email"] not in caplog.text


def test_a_weak_token_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv(tokens.VARIABLE, "short")
    with pytest.raises(UserError, match="at least 16"):
        tokens.read_token(tmp_path)


def test_the_local_server_listens_on_loopback_and_its_curl_command_works(
    resolved, copy_of_database, tmp_path, monkeypatch
):
    monkeypatch.delenv(tokens.VARIABLE, raising=False)
    url = copy_of_database(resolved[1]).url.render_as_string(hide_password=False)
    (home := tmp_path / "a user's home").mkdir()
    remember(settings.jobs_file(home), {"people": str(resolved[0])})
    server = LookupServer(home)
    try:
        server.start({"ER_DATABASE_URL": url})
        server.wait()
        sockets = [s for process in server.daemon.processes() for s in process.net_connections()]
        assert [s.laddr.ip for s in sockets if s.status == "LISTEN"] == ["127.0.0.1"]
        assert httpx.post(server.url + MATCH, json={}, trust_env=False).status_code == 401
        curl = server.curl("people", KNOWN[0] | {"address": "1 O'Neill $Road"})
        answer = subprocess.run(curl, shell=True, capture_output=True, check=True).stdout
        assert json.loads(answer)["results"][0]["entities"][0]["match"]
    finally:
        server.stop()
    token, shown = (file := tokens.token_file(home)).read_text(), server.daemon.log.read_text()
    assert (file.stat().st_mode & 0o077, str(file) in shown, token in curl) == (0, True, False)
    assert [text for text in (token, KNOWN[0]["last_name"], "Traceback") if text in shown] == []
