"""The Review page with several people, tabs and failures. What needs a browser runs in Chromium."""

import pytest
from playwright.sync_api import expect

from er_core.store import jobs, review, review_fills
from er_core.store.review import Question
from tests.browser import chromium
from tests.pages import Host, Visitor, buttons, mounted, served, words
from tests.streams import make_job, pair, rows, serve, write_batch
from tests.system.deployment import eventually

LONG_NAME = "correspondence_postcode"
HISTORY = "SELECT left_id, label, answered_by, state FROM er.answer_history ORDER BY answer_id"


def fill(engine, job, value="queued"):
    fields = {"v": value, LONG_NAME: "N1 9GU"}
    # Every other pair comes the other way round.
    keys = [(f"left:a{n}", f"right:b{n}")[:: 1 if n % 2 else -1] for n in range(8)]
    questions = [Question(*two, fields, fields, "train", "uncertain", None) for two in keys]
    with engine.begin() as connection:
        moment = review_fills.now(connection, job_id := jobs.find_job(connection, job.name))
        review.fill(connection, job_id, questions, moment.change)
        review_fills.save(connection, job_id, moment, version=1, found=len(questions), url=None)


@pytest.fixture
def job(engine, hash_models):
    serve(engine, job := make_job())
    fill(engine, job)
    return job


@pytest.fixture
def host(engine, job):
    return Host(engine, job.name)


def shown(visitor, key="y"):
    return buttons(visitor.text("review"))[key]


def test_an_open_page_cannot_overwrite_a_colleagues_answer(engine, host):
    ada, bob = Visitor(host, "ada"), Visitor(host, "bob")
    left_open = shown(ada)
    with engine.begin() as connection:
        connection.exec_driver_sql(
            "UPDATE er_store.review_queue SET shown_at = shown_at - interval '11 minutes'"
        )
    assert shown(bob) == left_open
    assert bob.post("review/answer", **shown(bob, "n")).is_success
    assert "Bob has meanwhile answered" in ada.post("review/answer", **left_open).text
    assert rows(engine, HISTORY) == [("a0", 0, "bob", "standing")]


def test_the_counter_counts_pairs(host):
    ada = Visitor(host)
    for _ in range(2):
        answer = shown(ada)
        assert all(ada.post("review/answer", **answer).is_success for _ in range(2))
    ada.post("review/undo", **shown(ada, "z"))
    ada.post("review/answer", **shown(ada, "n"))
    assert "6 waiting · 2 answered by you, 2 by everyone" in words(ada.text("review"))


def test_namesakes_have_their_own_pairs_counts_and_undo(engine, host):
    first, second = Visitor(host, "ada#1"), Visitor(host, "ada#2")
    assert shown(first) != shown(second)
    first.post("review/answer", **shown(first))
    assert "0 answered by you, 1 by everyone" in words(page := second.text("review"))
    assert "z" not in buttons(page)
    assert "nothing was taken back" in second.post("review/undo", **shown(first, "z")).text
    assert rows(engine, HISTORY) == [("a0", 1, "ada", "standing")]


def test_a_record_is_shown_and_answered_as_it_is_now(engine, host, job):
    ada = Visitor(host)
    before = shown(ada)
    write_batch(engine, job, [(0, pair("a0", "b7", "streamed", "other"))])
    assert "N1 9GU N1 9GU v streamed queued" in words(ada.text("review"))
    assert "A record has changed" in ada.post("review/answer", **before).text
    assert rows(engine, HISTORY) == []

    fill(engine, job, "edited")  # The table has changed since, and no resolve has read it.
    assert "v edited edited" in words(ada.text("review"))
    assert ada.post("review/answer", **shown(ada)).is_success
    assert rows(engine, "SELECT left_seen ->> 'v' FROM er_store.answers") == [("edited",)]


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_tab(browser, host):
    """Opens tabs of one browser, each once the page has asked for the pair that is its own.

    A request fails while its method is in `cut_off`. The route is set before the page loads, since
    one that is set later can miss the next request.
    """
    with served(mounted(host)) as address, browser.new_context() as context:
        context.add_cookies([{"name": "user", "value": "ada", "url": address}])
        faults = []

        def new_tab(url=f"{address}/er/review", cut_off=None):
            tab = context.new_page()
            if cut_off is not None:
                tab.route(
                    "**/*", lambda r: r.abort() if r.request.method in cut_off else r.continue_()
                )
            tab.on("pageerror", lambda error: faults.append(error))
            with tab.expect_response(lambda response: response.request.resource_type == "fetch"):
                tab.goto(url)
            return tab

        yield new_tab
        assert not faults


def assert_asks_about(tab, record_id):
    expect(tab.locator("thead th").nth(1)).to_have_text(record_id)


def test_a_double_click_or_key_answers_one_pair(engine, new_tab):
    tab = new_tab()
    tab.locator("[data-key=y]").hover()
    tab.mouse.down()
    tab.mouse.up()
    assert_asks_about(tab, "a1")
    tab.mouse.down(click_count=2)  # However slow the double click, the browser counts it as one.
    tab.mouse.up(click_count=2)
    expect(tab.locator(".pressed")).to_have_count(0)

    tab.clock.install(time=0)
    tab.clock.pause_at(60)
    with tab.expect_response(lambda response: response.request.method == "GET") as refreshed:
        tab.keyboard.press("n")
    refreshed.value.finished()
    tab.clock.run_for(200)
    tab.keyboard.press("n")
    tab.clock.resume()
    assert_asks_about(tab, "a2")
    assert [row[:2] for row in rows(engine, HISTORY)] == [("a0", 1), ("a1", 0)]


def test_a_second_key_after_a_failed_refresh_stores_nothing_more(engine, new_tab):
    tab = new_tab(cut_off=(cut_off := set()))
    cut_off.add("GET")
    tab.keyboard.press("y")
    expect(tab.locator("#offline")).to_be_visible()
    with tab.expect_response("**/review/answer*"):
        tab.keyboard.press("y")
    cut_off.clear()
    assert_asks_about(tab, "a1")
    tab.keyboard.press("z")
    assert_asks_about(tab, "a0")
    assert rows(engine, HISTORY) == [("a0", 1, "ada", "withdrawn")]


def test_an_error_goes_when_its_cause_does(new_tab):
    tab = new_tab(cut_off=(cut_off := set()))
    tab.clock.install()
    cut_off.update(["GET", "POST"])
    tab.keyboard.press("y")
    expect(tab.locator("#offline")).to_be_visible()
    expect(tab.locator("#refusal")).to_have_text("Airflow does not answer.")
    cut_off.clear()
    tab.clock.run_for(5000)
    expect(tab.locator(".note:visible")).to_have_count(0)
    assert_asks_about(tab, "a0")


def test_each_tab_has_a_pair_of_its_own_until_it_is_left(engine, new_tab):
    first = new_tab()
    second, copy = new_tab(), new_tab(first.url)
    for tab, record_id in ((copy, "a2"), (second, "a1"), (first, "a0")):
        assert_asks_about(tab, record_id)
    with second.expect_response(
        lambda r: r.request.method == "GET" and "x-er-page" in r.request.headers
    ):
        second.reload()
    assert_asks_about(second, "a1")

    first.keyboard.press("y")
    assert_asks_about(first, "a3")
    first.get_by_role("link", name="Help").click()
    holder = "SELECT shown_to FROM er_store.review_queue WHERE left_key = 'left:a3'"
    eventually(lambda: rows(engine, holder) == [(None,)], seconds=30)


def test_keys_work_on_any_layout(engine, new_tab):
    tab = new_tab()
    # Russian, Greek, and German, which swaps Y and Z.
    for n, (key, code) in enumerate([("н", "KeyY"), ("\u03bd", "KeyN"), ("y", "KeyZ")], 1):
        tab.locator("body").dispatch_event("keydown", {"key": key, "code": code})
        assert_asks_about(tab, f"a{n}")
    assert [row[1] for row in rows(engine, HISTORY)] == [1, 0, 1]


def test_a_field_name_stays_whole_on_a_phone(new_tab):
    tab = new_tab()
    lines = """name => {
        const text = document.createRange();
        text.selectNodeContents(name);
        return text.getClientRects().length;
    }"""
    for width in (320, 720):
        tab.set_viewport_size({"width": width, "height": 600})
        assert tab.get_by_text(LONG_NAME).evaluate(lines) == 1
        assert tab.evaluate("document.documentElement.scrollWidth") == width
        for value in tab.locator("td").all():
            expect(value).to_be_in_viewport(ratio=1)
