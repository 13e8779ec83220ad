"""The pages in Chromium, inside the real Airflow. The tests follow one person, in order."""

import json
import re
from urllib.parse import urlsplit

import httpx
import openpyxl
import pytest
from airflow.api_fastapi.auth.tokens import JWTGenerator
from playwright.sync_api import expect

from er_core.local.state import recall
from tests.browser import chromium
from tests.outages import database_down

JOB = "browsed"
PATIENCE_MS = 240_000
MARKUP = "<img src=x onerror=document.title='ran'>"


@pytest.fixture(scope="module")
def job_file(deployment):
    """The job is on a connection of its own, which only Airflow's database knows."""
    matcher = {"context": False}
    debias = {"min_rate_ratio": 0, "stage_recall": False}
    job_file = deployment.write_job(JOB, matcher=matcher, debias=debias)
    database = urlsplit(deployment.stack.database_url)
    connection = {"connection_id": f"{JOB}_db", "conn_type": "postgres", "schema": "er"}
    connection |= {"host": database.hostname, "port": database.port}
    connection |= {"login": database.username, "password": database.password}
    with deployment.stack.airflow.api() as api:
        api.request("POST", "connections", json=connection).raise_for_status()
    deployment.add_dag_file(job_file, postgres=f"{JOB}_db")
    return job_file


@pytest.fixture(scope="module")
def page(deployment, job_file):
    """A logged-in tab. No script of ours may fail in it, and nothing may come from elsewhere."""
    airflow, faults, hosts = deployment.stack.airflow, [], set()
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        page = browser.new_page(base_url=airflow.url, viewport={"width": 1400, "height": 900})
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: "/er/" in (error.stack or "") and faults.append(error))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
        page.goto(f"/er/?job={JOB}")
        page.locator("input[name=username]").fill("admin")
        page.locator("input[name=password]").fill(recall(airflow.password_file)["admin"])
        page.locator("button[type=submit]").click()
        page.wait_for_url(f"{airflow.url}/er/?job={JOB}")
        yield page
    assert not faults
    assert hosts - {""} == {urlsplit(airflow.url).netloc}


def open_tab(page, name):
    frame = page.frame_locator("iframe")
    frame.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(frame.locator("nav [aria-current]")).to_have_text(name)
    return frame


def train_from_airflows_form(page, **params):
    page.get_by_role("button", name="Trigger").first.click()
    form = page.get_by_role("dialog")
    for name, value in params.items():
        form.locator(f"input[name=element_{name}]").fill(str(value))
    form.get_by_role("button", name="Trigger").last.click()
    expect(form).to_be_hidden()


def test_a_new_user_is_led_from_the_navigation_to_a_first_model(page):
    page.goto("/")
    page.get_by_role("link", name="Matching").click()
    frame = page.frame_locator("iframe")
    frame.locator("header select").select_option(label=JOB)
    frame.get_by_role("link", name=f"er_debias_{JOB}").click()
    train_from_airflows_form(page, beta=0.9, seed=5)

    page.goto(f"/plugin/er/er/fairness?job={JOB}")
    expect(frame.get_by_role("heading", name="Fairness constraint met")).to_be_visible()
    expect(frame.get_by_text("the limit β is 0.9")).to_be_visible()
    expect(frame.locator("#audit svg")).to_have_count(2)
    expect(frame.locator("#verdict .tag")).to_have_text("Serving")


def test_the_ranking_changes_as_pairs_arrive_and_explains_itself(page, deployment, job_file):
    frame = open_tab(page, "Live")
    expect(frame.get_by_text("No match yet")).to_be_visible()
    table = job_file.parent / "left.csv"
    marked = job_file.parent / "marked.csv"
    header, *rows = table.read_text().splitlines()
    marked.write_text("\n".join([f"{header},note", *(f"{row},{MARKUP}" for row in rows)]))
    deployment.er("send", job_file, job_file.parent / "test.csv", "--set", f"left={marked}")
    expect(frame.locator("[data-open]")).to_have_count(20)

    frame.locator("[data-open]").first.click()
    expect(frame.locator("dialog .push")).to_have_count(6)
    expect(frame.locator("dialog")).to_contain_text(MARKUP)
    expect(frame.locator("dialog img")).to_have_count(0)
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        frame.get_by_role("link", name="Download").click()
    with download.value.path().open("rb") as file:
        assert openpyxl.load_workbook(file).active.max_row == 21


def test_the_pages_outlast_the_match_database(page, deployment):
    frame = open_tab(page, "Live")
    expect(frame.locator("#figures .tag")).to_have_text("ok")
    with database_down(deployment.stack.database_url):
        expect(frame.locator("#offline")).to_contain_text("Cannot reach the database")
        for name in ("Replay", "Fairness", "Review", "Entities", "Live"):
            with page.main_frame.child_frames[0].expect_navigation() as answer:
                frame.get_by_role("navigation").get_by_role("link", name=name).click()
            assert answer.value.status == 503
            expect(frame.locator("#problem")).to_contain_text("Cannot reach the database")
        assert page.request.get("/api/v2/monitor/health").ok
    expect(frame.locator("[data-open]")).to_have_count(20)
    expect(frame.locator("#figures .tag")).to_have_text("ok")


def test_the_pages_follow_airflows_dark_mode(page):
    body = page.frame_locator("iframe").locator("body")
    for scheme, colour in (("dark", "rgb(13, 21, 38)"), ("light", "rgb(246, 247, 249)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.frame_locator("iframe").locator("html")).to_have_css("color-scheme", scheme)
        expect(body).to_have_css("background-color", colour)


def test_a_replay_updates_after_each_increment_until_it_is_stopped(page, deployment, api):
    frame = open_tab(page, "Replay")
    frame.get_by_label("Top-k").fill("4")
    frame.get_by_label("Pairs per increment").fill("10")
    frame.get_by_label("Seconds between increments").fill("1")
    frame.get_by_label("Ranking strategy").select_option("score")
    frame.get_by_role("button", name="Start replay").click()
    expect(frame.locator("[data-open]")).to_have_count(4)
    progress = frame.locator("#progress .grow")
    expect(progress).not_to_have_text(progress.inner_text())
    frame.get_by_role("button", name="Stop").click()
    expect(frame.get_by_role("status")).to_have_text("Stopped")

    (run,) = api.get(f"dags/er_replay_{JOB}/dagRuns")["dag_runs"]
    assert (run["triggering_user_name"], run["conf"]["ranking"]) == ("admin", "score")
    assert api.follow(f"dags/er_replay_{JOB}/dagRuns/{run['dag_run_id']}") == "success"
    jobs = deployment.sql(f"SELECT job, top_k FROM er.jobs WHERE job LIKE '{JOB}%'")
    assert jobs.to_numpy().tolist() == [[JOB, 20]]


def test_pairs_are_labelled_and_taken_back_from_the_keyboard(page, deployment):
    frame = open_tab(page, "Review")
    first = json.loads(frame.locator("[data-key=y]").get_attribute("data-body"))
    for key, answers in (("n", 1), ("z", 0), ("y", 1)):
        page.keyboard.press(key)
        expect(frame.get_by_text(f"· {answers} answered by you")).to_be_visible()
    stored = f"SELECT left_id, right_id, label, answered_by FROM er.answers WHERE job = '{JOB}'"
    assert deployment.sql(stored).to_numpy().tolist() == [
        [first["left"].removeprefix("left:"), first["right"].removeprefix("right:"), 1, "admin"]
    ]

    open_tab(page, "Entities")
    record = deployment.sql(f"SELECT * FROM er.top_matches WHERE job = '{JOB}' AND rank = 1")
    frame.get_by_label("Search").fill(record["left_record"][0]["street"].upper())
    page.keyboard.press("Enter")
    frame.get_by_role("link", name=record["left_id"][0]).first.click()
    expect(frame.get_by_role("heading", level=1)).to_contain_text(record["left_id"][0])


def test_a_rejected_model_is_promoted_and_rolled_back(page, deployment, job_file):
    deployment.er("train", job_file, "--set", "debias.beta=0")
    frame = open_tab(page, "Fairness")
    expect(frame.get_by_role("heading", name="Fairness constraint not met")).to_be_visible()
    frame.get_by_label("Why").fill("{{ a trial }}")
    frame.get_by_role("button", name="Promote version 2").click()
    expect(frame.locator("#verdict .tag")).to_have_text("Serving")
    frame.get_by_role("link", name="Roll back").click()
    frame.get_by_role("button", name="Roll back to version 1").click()
    expect(frame.locator("#verdict")).to_contain_text(re.compile(r"version 1\s+Serving"))
    log = f"SELECT version, who, why FROM er.decisions WHERE job = '{JOB}' AND by_hand"
    assert deployment.sql(f"{log} ORDER BY decision_id").to_numpy().tolist() == [
        [2, "admin", "{{ a trial }}"],
        [1, "admin", "rolled back by admin (verdict: met)"],
    ]


@pytest.mark.parametrize(
    ("role", "read", "write"), [(None, 401, 401), ("", 404, 404), ("viewer", 200, 403)]
)
def test_airflows_permissions_apply(deployment, job_file, role, read, write):
    airflow, cookies = deployment.stack.airflow, {}
    if role is not None:
        secret = recall(airflow.folder / "server.json")["secret"]
        signer = JWTGenerator(
            secret_key=secret, valid_for=600, audience="apache-airflow", algorithm="HS512"
        )
        cookies["_token"] = signer.generate({"sub": "guest", "role": role})
    with httpx.Client(base_url=airflow.url, cookies=cookies, trust_env=False) as client:
        assert client.get(f"/er/live?job={JOB}").status_code == read
        stop = client.post(f"/er/replay/stop?job={JOB}", headers={"X-ER-Page": "1"})
        assert stop.status_code == write
