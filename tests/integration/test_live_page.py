"""The Live page in Chromium, at 1280 px less Airflow's navigation."""

import json

import pytest
from playwright.sync_api import expect

from er_core.workflows.debias.promotion import promote, register
from tests.browser import chromium
from tests.outages import database_down
from tests.pages import Host, Visitor, mounted, served
from tests.streams import HashModel, delete, make_job, report, write_batch

FIELDS = ["v", "given_name", "family_name", "correspondence_address", "email", "town", "employer"]
FIELDS += ["telephone_number"]
SELECTED = "getSelection().toString()"
QUICK_TIMERS = "{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms / 5); }"


def wide_pair(number, score):
    record = {
        "id": f"3f2b8c1e-7a4d-4e9b-b6c5-{number:012}",
        "v": str(score),
        "given_name": f"Maximiliane{number}",
        "family_name": "Featherstonehaugh",
        "correspondence_address": "1600 Pennsylvania Avenue Northwest, Suite 4100",
        "email": "m.featherstone@example.org",
        "town": "Newcastle upon Tyne",
        "employer": "Northern Gas Networks",
        "telephone_number": "+44 191 498 0123",
    }
    return json.dumps({"left": record, "right": record}).encode()


class Live:
    def __init__(self, engine):
        self.engine, self.job, self._sent = engine, make_job(), 0
        url = f"wide:{','.join(FIELDS)}"
        register(engine, self.job, url, report(url) | {"fields": FIELDS})
        promote(engine, self.job, who="tester")
        self.host = Host(engine, self.job.name)
        self.send(*(wide_pair(number, 0.9 - number / 100) for number in range(4)))

    def send(self, *payloads):
        write_batch(self.engine, self.job, list(enumerate(payloads, self._sent)))
        self._sent += len(payloads)

    def erase(self, number):
        self.send(delete("left", json.loads(wide_pair(number, 0))["left"]["id"]))


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=60_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def live(engine, hash_models, monkeypatch):
    monkeypatch.setattr(HashModel, "score_of", lambda _, left, *rest: float(left.split("/")[0]))
    return Live(engine)


@pytest.fixture
def tab(browser, live):
    size = {"width": 1216, "height": 720}
    with served(mounted(live.host)) as address, browser.new_context(viewport=size) as context:
        context.add_cookies([{"name": "user", "value": "ada", "url": address}])
        context.add_init_script(QUICK_TIMERS)
        tab, faults = context.new_page(), []
        tab.on("pageerror", lambda error: faults.append(error))
        # The model has no effects to show, and a dialog must work while it waits for them.
        tab.route("**/pair/effects*", lambda route: route.fulfill(body="<p>The effects</p>"))
        tab.goto(f"{address}/er/live")
        yield tab
        assert not faults


def test_selected_text_stays_selected_as_the_ranking_moves_and_goes_with_its_record(tab, live):
    tab.get_by_text("Maximiliane2").first.select_text()
    live.erase(0)
    expect(tab.locator("[data-open]")).to_have_count(3)
    assert tab.evaluate(SELECTED) == "Maximiliane2"
    live.erase(2)
    expect(tab.get_by_text("Maximiliane2")).to_have_count(0)
    assert tab.evaluate(SELECTED) == ""


def test_a_double_click_opens_a_pair_which_goes_with_its_record(tab, live):
    dialog, close = tab.locator("dialog"), tab.get_by_role("button", name="Close")
    tab.set_viewport_size({"width": 900, "height": 600})  # Close now opens over the table.
    tab.route("**/er/pair?*", lambda route: None)  # The dialog keeps the size that it opens with.
    tab.locator("[data-open]").first.click()
    button = close.bounding_box()
    close.click()
    first = tab.get_by_text("Maximiliane0").first.bounding_box()
    for box in (button, first):  # The second click lands on Close, and then beside the dialog.
        tab.mouse.dblclick(box["x"] + 5, box["y"] + 5)
        assert dialog.evaluate("dialog => dialog.open")
        assert tab.evaluate(SELECTED) == ""
        close.click()
    tab.unroute("**/er/pair?*")

    tab.get_by_role("heading", level=1).select_text()
    tab.get_by_role("button", name="0.9000").dblclick()
    expect(dialog).to_contain_text("The effects")
    live.erase(0)
    expect(dialog).to_contain_text("This pair is no longer there.")


def test_the_last_column_is_in_view(tab, live):
    overflow = "box => box.scrollWidth - box.clientWidth"
    expect(tab.get_by_role("columnheader", name=FIELDS[-1])).to_be_in_viewport(ratio=1)
    assert tab.locator(".scroll").evaluate(overflow) == 0
    live.send(wide_pair(9, 0.99))
    expect(tab.locator("[data-open]")).to_have_count(5)
    assert tab.locator(".scroll").evaluate(overflow) == 0


def test_every_page_says_that_the_database_is_down_and_comes_back_by_itself(tab, live):
    visitor = Visitor(live.host)
    with database_down(live.engine.url):
        for page in ("", "live", "live.xlsx", "replay", "fairness", "review", "entities"):
            response = visitor.get(page)
            assert (response.status_code, "Cannot reach the database" in response.text) == (
                503,
                True,
            )
        for action in ("replay", "replay/stop"):
            assert visitor.post(action).status_code == 503
        assert visitor.get("help").status_code == 200
        expect(tab.locator("#offline")).to_contain_text("not up to date")
        tab.reload()
        expect(tab.get_by_text("It comes back by itself")).to_be_visible()
    expect(tab.locator("[data-open]")).to_have_count(4)
