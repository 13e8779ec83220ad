"""A small job whose entities a test steers, and what golden records promise by default."""

import itertools
import json
from collections import Counter, defaultdict

import pandas as pd

from er_core.store import jobs
from er_core.store.dead_letters import Message
from er_core.workflows.resolve.steps import resolve_to_database
from tests.streams import HashModel, commit, make_job, rows, serve, serving_model

ROWS = {
    "1": {"v": "ann", "email": "ann@old.example", "phone": "N/A", "at": "2020-01-01"},
    "2": {"v": "ann", "email": "ann@new.example", "phone": "415-555-0101", "at": "2021-01-01"},
    "3": {"v": "ann", "email": "ann@old.example", "phone": "N/A", "at": "2019-01-01"},
    "4": {"v": "bob", "email": "bob@work.example", "phone": "", "at": "2020-01-01"},
    "5": {"v": "cyd", "email": "cyd@home.example", "phone": "212-555-0177", "at": "2020-01-01"},
}


def match_equal_values(monkeypatch):
    """Make every `HashModel` match the records that have the same `v`."""
    monkeypatch.setattr(HashModel, "score_of", lambda _, a, b, context=False: float(a == b))


class Customers:
    """A served job on one table."""

    def __init__(self, engine, folder, **keys):
        self.engine, self.folder, self._offsets = engine, folder, itertools.count()
        self.rows = {name: dict(row) for name, row in ROWS.items()}
        self.job = make_job(dedupe=True, left=str(folder / "left.csv"), fields=["v"], **keys)
        serve(engine, self.job)

    def resolve(self, **options):
        table = pd.DataFrame(self.rows).T.rename_axis("id")
        table.to_csv(self.folder / "left.csv", lineterminator="\r\n")
        options = {"force": True} | options
        return resolve_to_database(self.engine, self.job, str(self.folder / "runs"), **options)

    def send(self, *contents):
        """Commit records, and deletes of bare ids, as one batch without Kafka."""
        messages = [
            Message(self.job.topic, 0, next(self._offsets), 0, None, payload(content), "id")
            for content in contents
        ]
        commit(self.engine, self.job, serving_model(self.engine, self.job), messages)

    def locked(self, function, *arguments, **options):
        """Call a function of the store under the job's lock."""
        with self.engine.begin() as connection:
            job_id = jobs.lock(connection, self.job).job_id
            return function(connection, job_id, *arguments, **options)

    def entity_of(self, record_id):
        sql = "SELECT entity_id FROM er.entities WHERE record_id = :id"
        return rows(self.engine, sql, id=record_id)[0][0]

    def golden_of(self, record_id):
        """The golden record, lineage and size of a record's entity."""
        return stored_golden(self.engine)[self.entity_of(record_id)]


def payload(content):
    kind = "delete" if isinstance(content, str) else "record"
    return json.dumps({"source": "left", kind: content}).encode()


def stored_golden(engine):
    stored = rows(engine, "SELECT entity_id, record, lineage, records FROM er.golden_records")
    return {row[0]: row[1:] for row in stored}


def check_golden_records(engine, fields):
    """Each entity has one, and in these fields a commonest value, from the record it names."""
    members = defaultdict(dict)
    for entity_id, source, record_id, values in rows(
        engine,
        "SELECT entity_id, source, record_id, fields"
        " FROM er.entities JOIN er.records USING (job, source, record_id)",
    ):
        members[entity_id][source, record_id] = values
    golden = stored_golden(engine)
    assert golden.keys() == members.keys()
    for entity_id, (record, lineage, size) in golden.items():
        own = members[entity_id]
        assert size == len(own)
        for name in fields:
            votes = Counter(filter(None, (values.get(name) for values in own.values())))
            assert votes[record[name]] == max(votes.values(), default=0)
            assert bool(votes) == bool(record[name]) == (name in lineage)
            if votes:
                assert own[lineage[name]["source"], lineage[name]["id"]][name] == record[name]


def tables_holding(engine, text):
    """The tables of the store in which a text occurs."""
    names = rows(engine, "SELECT tablename FROM pg_tables WHERE schemaname = 'er_store'")
    holds = "SELECT 1 FROM er_store.{} t WHERE strpos(t::text, :text) > 0"
    return [name for (name,) in names if rows(engine, holds.format(name), text=text)]
