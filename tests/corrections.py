"""People in a job file, whose entities the tests of corrections steer."""

import json

from er_core.job import load_job
from er_core.steward import Steward
from tests.golden import Customers
from tests.streams import HashModel, rows, serve

_HEAD = ("v", "name", "born", "town")
PEOPLE = {
    "a1": ("ann", "Ann Lee", "1980-03-04", "Leeds"),
    "a2": ("ann", "Ann Lea", "1980-03-04", "Leeds"),
    "a3": ("ann", "Anne Lee", "1955-11-30", "Bristol"),
    "k1": ("kyle", "Kyle O'Connor", "1991-07-21", "Cork"),
    "k2": ("kyle?", "Kyle Oconnor", "1991-07-21", "Cork"),
    "s1": ("school", "Lincoln Elementary School", "", "York"),
    "z1": ("zoe", "Zoe Park", "2001-01-09", "Bath"),
}


def score_by_v(monkeypatch):
    """Every `HashModel` matches equal `v`s, and barely those that differ in question marks."""

    def score_of(_, left, right, context=False):
        a, b = (text.partition("/")[0] for text in (left, right))
        return 0.95 if a == b else 0.6 if a.strip("?") == b.strip("?") else 0.05

    monkeypatch.setattr(HashModel, "score_of", score_of)


class People(Customers):
    """A resolved job, and `kim`, who corrects it."""

    def __init__(self, engine, database_url, folder, people=PEOPLE, **keys):
        super().__init__(engine, folder)
        self.rows = {name: dict(zip(_HEAD, row, strict=True)) for name, row in people.items()}
        self.path, self._database_url = folder / "job.yaml", database_url
        given = {"name": self.job.name, "id": "id", "left": "left.csv", "fields": _HEAD, **keys}
        self.path.write_text(json.dumps(given))
        self.job, self.kim = load_job(self.path), self.steward("kim")
        self.retrain("first")

    def steward(self, who):
        return Steward(self.path, who=who, database_url=self._database_url)

    def retrain(self, name):
        serve(self.engine, self.job, f"{name}:{','.join(_HEAD)}")
        self.resolve()

    def entities(self):
        """The entities of several records, each as its ids."""
        ids = "string_agg(record_id, ' ' ORDER BY record_id)"
        found = f"SELECT {ids} FROM er.entities GROUP BY entity_id HAVING count(*) > 1"
        return sorted(names for (names,) in rows(self.engine, found))

    def matches(self, view="matches"):
        return {
            f"{a} {b}" for a, b in rows(self.engine, f"SELECT left_id, right_id FROM er.{view}")
        }

    def state(self):
        return self.entities(), self.matches(), self.matches("top_matches")
