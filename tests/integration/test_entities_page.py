"""The Entities page: what it shows, and its corrections in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.corrections import PEOPLE, People, score_by_v
from tests.pages import Host, Visitor, buttons, later, mounted, served, words
from tests.streams import rows

MARKUP = "<img src=x onerror=document.title='ran'>"


@pytest.fixture
def people(engine, database_url, tmp_path, hash_models, monkeypatch):
    score_by_v(monkeypatch)
    return People(engine, database_url, tmp_path, PEOPLE | {"z2": ("zoe", MARKUP, "", "Bath")})


@pytest.fixture
def host(people):
    return Host(people.engine, people.job.name)


def listed(visitor):
    """The entities that each list of the first page has, in order."""
    sections = re.findall(r'aria-label="The (.*?)">(.*?)</section>', visitor.text("entities"), re.S)
    return {title: re.findall(r"id=(\w+)", section) for title, section in sections}


def test_the_entities_worth_a_look_follow_the_stream_and_the_steward(people, host):
    ann, kyle, zoe = map(people.entity_of, ("a1", "k1", "z1"))
    found = listed(visitor := Visitor(host))
    assert (found["largest"][0], found["weakest"][0]) == (ann, kyle)
    assert found["most conflicting"] == [ann, zoe]
    people.kim.merge("k1", "k2")
    people.send("a3", {"id": "k2", **people.rows["k2"], "born": "1960-01-01", "town": "Oslo"})
    found = listed(visitor)
    assert (set(found["weakest"]), found["most conflicting"]) == ({ann, zoe}, [kyle, zoe])


def test_a_name_is_found_in_any_order_and_an_old_id_leads_on(people, host):
    visitor = Visitor(host)
    for q in ("Oconnor, Kyle", "kyle o\u2019connor.", "O'CONNOR,KYLE"):
        assert re.findall(r'id=(\w+)"', visitor.text("entities/search", q=q)) == ["k1", "k2"]

    school = people.entity_of("s1")
    people.send({"id": "s1", **people.rows["s1"], "v": "kyle"})
    people.kim.merge("k1", "a1")
    page = words(visitor.text("entities/entity", id=school))
    assert f"Entity {people.entity_of('a1')} 6 records" in page
    assert f"The id {school} ended in a merge" in page
    assert f"1 record left {school} for" in page
    assert len(later(visitor.text("entities", q=school), 'class="hit" href')) == 6
    assert visitor.get("entities/entity", id="never").status_code == 404


def test_a_pair_is_explained_by_its_answer(people, host):
    people.kim.split("k1", "k2", why="cousins")
    page = words(Visitor(host).text("pair", left="left:k1", right="left:k2"))
    assert page.startswith("Not a match, said kim “ cousins ” A person's answer outranks the model")


def test_a_merged_record_that_became_another_thing_comes_up_in_review(people, host):
    people.kim.merge("z1", "k1")
    people.send({"id": "k2", **people.rows["k2"], "v": "tyres", "name": "Acme Tyre Company"})
    assert "k1 z1 z2" in people.entities()
    page = (visitor := Visitor(host)).text("review")
    assert "Acme Tyre Company" in words(page)
    assert visitor.post("review/answer", **buttons(page)["y"]).is_success
    people.resolve()
    assert "k1 k2 z1 z2" in people.entities()


def test_only_a_steward_corrects_and_only_what_the_form_showed(people, host):
    asked, steward = {"action": "merge", "one": "a1", "other": "k1"}, Visitor(host, "steward")
    viewer = Visitor(host, "viewer")
    assert "entities/correct" not in viewer.text("entities/record", source="left", id="a1")
    assert viewer.post("entities/correct", **asked).status_code == 403

    [seen] = re.findall(r'name="seen" value="(\w+)"', steward.text("entities/correct", **asked))
    people.send({"id": "k3", **people.rows["k1"]})
    assert "changed meanwhile" in steward.post("entities/correct", **asked, seen=seen).text
    for wrong in ({"other": "nobody"}, {"why": "\0"}, {"action": "undo", "number": 10**30}):
        assert steward.post("entities/correct", **asked | wrong).status_code == 400
    assert rows(people.engine, "SELECT 1 FROM er.corrections") == []


def test_a_steward_corrects_an_entity_on_a_phone(people, host):
    with served(mounted(host)) as address, chromium() as browser:
        page, faults = browser.new_page(viewport={"width": 375, "height": 740}), []
        expect.set_options(timeout=30_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.context.add_cookies([{"name": "user", "value": "ada", "url": address}])
        dialog = page.get_by_role("dialog")

        def confirm(button, records, why=""):
            dialog.get_by_label("Why").fill(why)
            dialog.get_by_role("button", name=button).dblclick()
            expect(dialog).to_be_hidden()
            expect(page.locator(".title p")).to_have_text(re.compile(f"^{records} record"))
            expect(page.get_by_role("alert")).to_be_hidden()
            assert page.evaluate("document.documentElement.scrollWidth") <= 375

        page.goto(f"{address}/er/entities")
        page.get_by_role("region", name="The largest").get_by_role("link").first.click()
        page.get_by_role("button", name="Split off a3").click()
        confirm("Split off", 2, why=MARKUP)
        expect(page.get_by_role("region", name="Near entities")).to_contain_text(MARKUP)

        page.get_by_label("Another entity").fill("z2")
        page.keyboard.press("Enter")
        expect(dialog).to_contain_text("Merge these two entities?")
        confirm("Merge", 4)
        page.get_by_role("button", name="Pin town").click()
        dialog.get_by_label("Another value", exact=True).fill("Hull")
        confirm("Pin", 4)
        expect(page.get_by_role("region", name="Golden record")).to_contain_text("pinned by ada")
        assert people.golden_of("z1")[0]["town"] == "Hull"

        page.get_by_role("button", name="Undo merged a1 and z2").click()
        confirm("Undo", 2)
        page.get_by_role("button", name="Mark wrong").click()
        confirm("Mark wrong", 1)
        assert (faults, page.locator("img").count()) == ([], 0)
    log = "SELECT kind, undone_at IS NULL FROM er.corrections WHERE who = 'ada' ORDER BY made_at"
    kinds = ("split off", "merge", "pin", "split")
    assert rows(people.engine, log) == [(kind, kind != "merge") for kind in kinds]
