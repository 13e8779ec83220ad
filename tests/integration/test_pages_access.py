"""Who may see and do what, on every route that the app has."""

import pytest

from er_core.store import query
from er_core.web.app import create_app
from tests.pages import Host, Visitor, words
from tests.streams import make_job, pair, serve, write_batch

PATHS = create_app(Host(None)).openapi()["paths"]
READS = [path[1:].replace("{name}", "pages.css") for path in PATHS if "get" in PATHS[path]]
WRITES = [path[1:] for path in PATHS if "post" in PATHS[path]]
PAGES = ["", "live", "replay", "fairness", "review", "entities", "help"]
ASKING_FOR_ALL = {
    **{
        "left": "left:a",
        "right": "right:b",
        "q": "Secret",
        "source": "left",
        "id": "a",
        "version": 1,
    },
    **{"name": "scores", "round": 0, "split": "valid", "head": "pair_only"},
}


@pytest.fixture
def host(engine, hash_models):
    job = make_job()
    serve(engine, job)
    write_batch(engine, job, [(0, pair("a", "b", "0.9", "Secret"))])
    return Host(engine, job.name)


def test_anonymous_requests_get_nothing_but_the_way_to_log_in(host):
    assert len(READS) > len(PAGES)
    visitor = Visitor(host, user=None)
    for path in READS:
        response = visitor.get(path, **ASKING_FOR_ALL)
        assert (response.status_code, words(response.text)) == (
            401,
            "Log in Log in to Airflow to see this page.",
        )
    assert {visitor.post(path).status_code for path in WRITES} == {401}
    assert visitor.get("openapi.json").status_code == visitor.get("docs").status_code == 404


def test_a_job_that_one_may_not_read_looks_like_no_job(host):
    assert "Secret" in Visitor(host, "viewer").text("live")
    stranger = Visitor(host, "stranger")
    for path in set(READS) - {"help", "static/pages.css"}:
        response = stranger.get(path, **ASKING_FOR_ALL)
        assert response.status_code == 404
        assert "Secret" not in response.text
        assert response.text == stranger.get(path, **ASKING_FOR_ALL, job="other").text
    assert "No job to show" in stranger.client.get("/er/").text


@pytest.mark.parametrize(
    ("user", "headers"),
    [
        ("viewer", {"X-ER-Page": "1"}),
        ("ada", {}),
        ("ada", {"X-ER-Page": "1", "Sec-Fetch-Site": "cross-site"}),
        ("ada", {"X-ER-Page": "1", "Sec-Fetch-Site": "same-site"}),
    ],
)
def test_a_change_takes_permission_and_must_come_from_the_pages(host, user, headers):
    assert len(WRITES) >= 7
    visitor = Visitor(host, user)
    assert {visitor.post(path, headers).status_code for path in WRITES} == {403}
    assert not host.runs


@pytest.mark.parametrize("user", ["auditor", "approver"])
def test_the_figures_can_be_seen_without_the_records(host, user):
    visitor = Visitor(host, user)
    for path in READS:
        response = visitor.get(path, **ASKING_FOR_ALL)
        assert "Secret" not in response.text
        is_open = path.startswith(("fairness", "help", "static")) or not path
        assert (response.status_code != 403) == is_open, path
    assert visitor.get("").url.path == "/er/fairness"
    assert "Fairness Help Job" in words(visitor.text("help"))
    assert "Live Replay" not in words(visitor.text("help"))
    assert "Seeing records takes permission to read every DAG" in visitor.get("live").text


@pytest.mark.parametrize(
    ("user", "pages"), [("steward", ("review", "entities")), ("approver", ("fairness",))]
)
def test_answering_and_promoting_are_separate(host, user, pages):
    visitor = Visitor(host, user)
    allowed = [path for path in WRITES if visitor.post(path).status_code != 403]
    assert allowed == [path for path in WRITES if path.startswith(pages)]


def test_pages_may_load_nothing_from_elsewhere_nor_be_framed_there(host):
    headers = Visitor(host).get("live").headers
    assert "default-src 'none'; script-src 'self';" in headers["content-security-policy"]
    assert "frame-ancestors 'self'" in headers["content-security-policy"]
    assert headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("path", "asked", "status", "message"),
    [
        ("live", {"after": "x"}, 422, "after:"),
        ("entities", {"q": "a\x00"}, 422, "q:"),
        ("pair", {"left": "left:a", "right": "right:gone"}, 404, "no longer there"),
        ("pair", {"left": "left:a", "right": "right:b", "replay": 1}, 404, "no longer there"),
        ("pair", {"left": "a", "right": ""}, 404, "no longer there"),
        ("entities/record", {"source": "left", "id": "gone"}, 404, "no such record"),
        ("fairness", {"version": 9}, 400, "has no version 9"),
        ("static/none.js", {}, 404, "no such file"),
    ],
)
def test_a_wrong_address_gets_one_message(host, path, asked, status, message):
    response = Visitor(host).get(path, **asked)
    assert response.status_code == status
    assert message in words(response.text)


def test_a_new_job_says_what_to_do_and_looking_stores_nothing(engine):
    visitor = Visitor(Host(engine, "new"))
    for path in PAGES[:-1]:
        assert "no model yet Trigger er_debias_new" in words(visitor.text(path))
    assert "Who may do what" in visitor.text("help")
    assert query(engine, "SELECT * FROM er.jobs").empty


def test_a_database_that_is_down_is_named_and_the_page_comes_back(host, postgres):
    visitor = Visitor(host)
    postgres.stop()
    try:
        response = visitor.get("live")
    finally:
        postgres.start()
    assert response.status_code == 503
    assert "Cannot reach the database" in response.text
    assert "Secret" in visitor.text("live")
