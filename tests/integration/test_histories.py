"""Random histories of a job in Postgres, against a plain in-memory model of what is promised."""

import itertools
import json
import random
from collections import Counter

import pandas as pd
import pytest

from er_core.blocking import candidates
from er_core.errors import UserError
from er_core.keys import make_key, split_key
from er_core.records import PAIR, Tables
from er_core.resolving.guards import HeldBackError
from er_core.store.answers import Answer, Author
from er_core.store.dead_letters import Message
from er_core.workflows.debias.promotion import promote
from er_core.workflows.inputs.current import current_tables
from er_core.workflows.resolve import nightly
from er_core.workflows.resolve.steps import block, cluster, score, shard_count, tidy
from er_core.workflows.steward.answering import record_answer
from tests.golden import check_golden_records
from tests.streams import (
    HashModel,
    brute_force_top_k,
    by_ids_then_sources,
    commit,
    edited,
    make_job,
    rows,
    scores_by_key,
    serving_model,
    top_k_by_key,
    trained,
)

pytestmark = pytest.mark.usefixtures("hash_models")

WORDS = ["marie", "curie", "nikola", "tesla", "ada", "lovelace", "grace", "hopper", "alan"]
IDS = [f"{n:03d}" for n in range(26)]
# As keys, `crm-eu:1` sorts before `crm:1`; as sources they sort the other way.
SOURCES = [["left", "right"], ["left"], ["shop", "crm", "crm-eu"]]


class Promises:
    """The records that a job should hold. Columns have the names that they have in the files."""

    def __init__(self):
        self.published = None
        self.records, self.streamed, self.versions = {}, {}, {}
        self.deleted, self.go_with_row, self.sent_pairs, self.answers = set(), set(), set(), {}

    def message(self, key, values, version):
        """Whether a message was ignored that would have changed something."""
        if version < self.versions.get(key, -1):
            held = self.records.get(key)
            return held != (values if values is None or held is None else held | values)
        self.versions[key] = version
        if values is None:
            self.deleted.add(key)
            self.streamed.pop(key, None)
            self._forget(key)
            self.answers = {pair: a for pair, a in self.answers.items() if key not in pair}
            return False
        if key in self.deleted:
            self.deleted.remove(key)
            values = dict.fromkeys((self.published or {}).get(key, ()), "") | values
        self.records[key] = self.records.get(key, {}) | values
        self.streamed[key] = self.streamed.get(key, {}) | values
        return False

    def _forget(self, key):
        self.records.pop(key, None)
        self.go_with_row.discard(key)
        self.sent_pairs = {pair for pair in self.sent_pairs if key not in pair}

    def standing(self, key, table):
        """The streamed values that the table leaves standing."""
        values = self.streamed.get(key, {})
        if self.published is None or key not in table:
            return values
        before, now = self.published.get(key, dict.fromkeys(table[key], "")), table[key]
        return {c: v for c, v in values.items() if c not in now or before.get(c, now[c]) == now[c]}

    def overlaid(self, table):
        records = {key: self.records[key] for key in self.streamed.keys() - self.go_with_row}
        for key in table.keys() - self.deleted:
            records[key] = table[key] | self.standing(key, table)
        return records

    def publish(self, table):
        records = self.overlaid(table)
        self.streamed = {key: self.standing(key, table) for key in records if key in self.streamed}
        for key in self.records.keys() - records.keys():
            self._forget(key)
            self.versions.pop(key, None)
        self.records, self.published = records, table
        self.go_with_row = table.keys() & records.keys()


class History:
    """Does each thing to the product and to the promises."""

    def __init__(self, engine, folder, seed):
        self.engine, self.folder, self.rng = engine, folder, random.Random(seed)
        self.sources = SOURCES[seed % 3]
        self.named = "left" not in self.sources
        tables = {source: folder / f"{source}.csv" for source in self.sources}
        if self.named:
            tables = {"sources": tables | {"shop": {"table": tables["shop"], "unique": True}}}
        self.job = make_job(
            dedupe=len(self.sources) == 1,
            **tables,
            sensitive={"column": "g"},
            threshold=0.8,
            resolve={"candidates": 2, "shards": 1, "max_churn": 1, "max_shrink": 0.1},
        )
        self.promises, self.offsets, self.models = Promises(), itertools.count(), itertools.count()
        self.columns, self.name_of_v = ["v", "g", "note"], "v"
        self.rows = {(source, i): self.row() for source in self.sources for i in IDS[:20]}
        self.save()
        self.stored_name_of_v, self.seen = "v", {}
        self.promote(["v"])

    def row(self):
        words = {column: " ".join(self.rng.sample(WORDS, 2)) for column in "vw"}
        return words | {"g": self.rng.choice("abcd"), "note": "a note", "loaded": "today"}

    @property
    def table(self):
        return {key: {c: row[c] for c in self.columns} for key, row in self.rows.items()}

    def save(self, table=None):
        for source in self.sources:
            own = {i: row for (s, i), row in (table or self.table).items() if s == source}
            frame = pd.DataFrame(own).T.rename_axis("id")
            frame.sample(frac=1, random_state=self.rng.randrange(99)).to_csv(
                self.folder / f"{source}.csv"
            )

    def key(self, source=None):
        return source or self.rng.choice(self.sources), self.rng.choice(IDS)

    def two_keys(self):
        """Two records that may be paired, unless they happen to be the same."""
        if not self.named:
            return [self.key("left"), self.key(self.sources[-1])]
        return self.rng.sample([self.key(), self.key(self.rng.choice(["crm", "crm-eu"]))], 2)

    def edit_rows(self):
        for _ in range(3):
            key, fresh = self.key(), self.row()
            if key in self.rows and self.rng.random() < 0.2:
                del self.rows[key]
            else:
                column = self.rng.choice("vg")
                self.rows[key] = self.rows.get(key, fresh) | {column: fresh[column]}
        self.save()

    def edit_columns(self):
        column = self.rng.choice(["note", "loaded", "w"])
        if column not in self.columns:
            self.columns = [column, *self.columns]
        elif column != "w":
            self.columns.remove(column)
        self.save()

    def edit_rename(self):
        self.name_of_v = self.rng.choice(["v", "name", "title"])
        rename = {"v": self.name_of_v} if self.name_of_v != "v" else {}
        self.job = edited(self.job, rename=dict.fromkeys(self.sources, rename))

    def blip(self):
        """A bad export is read, for training and by a resolve, and then put right."""
        half = dict(sorted(self.table.items(), key=lambda item: item[0][1])[:3])
        no_zeros = {(s, i.lstrip("0") or "0"): row for (s, i), row in self.table.items()}
        no_column = {key: {"g": row["g"], "note": "x"} for key, row in self.table.items()}
        self.save(self.rng.choice([half, no_zeros, no_column] if self.resolved else [no_column]))
        with pytest.raises(UserError):
            self.run_resolve(force=False)
        self.save()

    @property
    def resolved(self):
        return self.promises.published is not None

    def send(self):
        messages, ignored = [], 0
        for _ in range(self.rng.choice([1, 1, 8])):
            kind = self.rng.choice(["pair", "record", "record", "delete"])
            keys = self.two_keys() if kind == "pair" else [self.key()]
            if len(set(keys)) < len(keys):
                continue
            version = self.rng.randrange(9) if keys[0][1] < "005" else -1
            values = [self.some_values() if kind != "delete" else None for _ in keys]
            records = [{"id": key[1]} | (v or {}) for key, v in zip(keys, values, strict=True)]
            if kind == "pair" and self.named:
                records = [
                    {"source": source} | self.rng.choice([record, {"record": record}])
                    for (source, _), record in zip(keys, records, strict=True)
                ]
            content = {
                "pair": dict(zip(["left", "right"], records, strict=False)),
                "record": {"source": keys[0][0], "record": records[0]},
                "delete": {"source": keys[0][0], "delete": keys[0][1]},
            }[kind] | ({"version": version} if version >= 0 else {})
            clock = self.rng.randrange(1000)  # On one partition, clocks count for nothing.
            payload = json.dumps(content).encode()
            messages.append(Message("t", 0, next(self.offsets), clock, None, payload, "id"))
            lost = [self.promises.message(*s, version) for s in zip(keys, values, strict=True)]
            ignored += any(lost)
            if kind == "pair" and all(key in self.promises.records for key in keys):
                self.promises.sent_pairs.add(tuple(sorted(keys)))
        entry = commit(self.engine, self.job, serving_model(self.engine, self.job), messages)
        assert (entry.dead_letters, entry.outdated) == (0, ignored)

    def some_values(self):
        row = self.row() | {"g": self.rng.choice([*"abe", ""]), "note": self.rng.choice("xy")}
        return {c: row[c] for c in ["v", *self.rng.sample(["g", "note"], self.rng.randrange(3))]}

    def answer(self):
        pair = tuple(sorted(self.two_keys()))
        answered = {key for keys in self.promises.answers for key in keys}
        if pair[0] != pair[1] and set(pair) <= self.promises.records.keys() - answered:
            self.promises.answers[pair] = label = self.rng.randrange(2)
            self.seen[pair] = [dict(self.promises.records[key]) for key in pair]
            keys = [make_key(*key) for key in pair]
            record_answer(self.engine, self.job, Answer(*keys, label), Author.named("ann"))

    @property
    def answers(self):
        """Those in force. Only a change to one of its records can have outdated an answer."""
        ends = "left_source, left_id, right_source, right_id"
        stored = rows(self.engine, f"SELECT {ends} FROM er.answer_history WHERE state = 'outdated'")
        outdated = {(row[:2], row[2:]) for row in stored}
        for pair in outdated:
            assert self.seen[pair] != [self.promises.records.get(key) for key in pair]
        return {pair: a for pair, a in self.promises.answers.items() if pair not in outdated}

    @property
    def matched(self):
        """The pairs of existing records that were answered as matches."""
        answers, held = self.answers, self.promises.records.keys()
        return {pair for pair, label in answers.items() if label and held >= set(pair)}

    def run_resolve(self, force, meanwhile=None):
        run = block(self.engine, self.job, str(self.folder / "artifacts"), force=force)
        try:
            score(run, range(shard_count(run)))
            if meanwhile:
                meanwhile()
            return cluster(self.engine, run, force=force)
        finally:
            tidy(run)

    def resolve(self):
        if self.name_of_v != self.stored_name_of_v:
            with pytest.raises(UserError, match=f"which the {self.sources[0]} table lacks"):
                self.run_resolve(force=True)
            return
        summary = self.run_resolve(force=True)
        self.promises.publish(self.table)
        assert summary.hidden == len(self.promises.deleted & self.table.keys())
        self.check_resolved()

    def promote(self, fields=None):
        fields = fields or ["v", *(["w"] if "w" in self.columns and self.resolved else [])]
        if not self.resolved and self.name_of_v != "v":
            return  # test_store_layout.py has the jobs that were never resolved.
        names = [self.name_of_v if name == "v" else name for name in fields]
        url = f"model{next(self.models)}:{','.join(names)}"
        version = trained(self.engine, self.job, url)
        promote(self.engine, self.job, version, who="ann", force=True)
        self.model, self.fields = HashModel(url), fields
        stored_columns = next(iter(self.promises.published.values())) if self.resolved else fields
        if self.name_of_v != self.stored_name_of_v or not set(fields) <= set(stored_columns):
            self.stored_name_of_v = self.name_of_v
            self.promises.publish(self.table)
            self.check_resolved()

    def check_resolved(self):
        """A full run stores the candidates and the sent pairs, and entities obey the answers."""
        frames = {
            source: pd.DataFrame(
                {i: r for (s, i), r in self.promises.records.items() if s == source}
            )
            .T.reindex(columns=self.columns)
            .fillna("")
            .astype("str")
            for source in self.sources
        }
        tables = Tables.stack(frames, self.fields, self.job.pairing)
        pairs = candidates(tables, 2, trimmed=True)[PAIR]
        found = {(split_key(a), split_key(b)) for a, b in pairs.itertuples(False, None)}
        stored, named = scores_by_key(self.engine).keys(), self.promises.sent_pairs | self.matched
        last = "SELECT changed IS NULL FROM er.resolutions ORDER BY read_at DESC LIMIT 1"
        assert stored == found | named if rows(self.engine, last)[0][0] else stored >= named

        members = rows(self.engine, "SELECT source, record_id, entity_id FROM er.entities")
        entity = {(source, record_id): name for source, record_id, name in members}
        assert entity.keys() == self.promises.records.keys()
        of_shop = [name for (source, _), name in entity.items() if source == "shop"]
        assert len(set(of_shop)) == len(of_shop)
        for (a, b), label in self.answers.items():
            assert a not in entity or b not in entity or (entity[a] == entity[b]) == label

    def check(self):
        def plain(records, name_of_v, columns):
            named = {c: name_of_v if c == "v" else c for c in columns}
            return {k: {c: r.get(n, "") for c, n in named.items()} for k, r in records.items()}

        promised, columns = self.promises.records, ["v", "g", "w"]
        if not self.resolved or "note" in next(iter(self.promises.published.values())):
            columns.append("note")
        view = rows(self.engine, "SELECT source, record_id, fields FROM er.records")
        held = plain({(s, i): fields for s, i, fields in view}, self.stored_name_of_v, columns)
        assert held == plain(promised, "v", columns)
        check_golden_records(self.engine, [self.stored_name_of_v, "g"])

        tables = current_tables(self.engine, self.job)
        read = {split_key(key): r for key, r in tables.records.to_dict("index").items()}
        overlaid = self.promises.overlaid(self.table)
        assert plain(read, self.name_of_v, self.columns) == plain(overlaid, "v", self.columns)

        scores, scored, answers = scores_by_key(self.engine), [], self.answers
        assert self.promises.sent_pairs <= scores.keys()
        unscored = "SELECT left_source, left_id, right_source, right_id FROM er.scores"
        unscored = rows(self.engine, f"{unscored} WHERE model_version IS NULL")
        for (a, b), value in scores.items():
            assert a < b
            assert self.job.pairing.allows(a[0], b[0])
            ends = held[a], held[b]
            texts = ("/".join(end[name] for name in self.fields) for end in ends)
            if (*a, *b) in unscored:
                assert (value, answers[a, b]) == (1, 1)
            else:
                assert value == pytest.approx(self.model.score_of(*texts), abs=1e-6)
            scored.append((a, b, value, ends[0]["g"], ends[1]["g"]))
        matches = [pair for pair in scored if answers.get(pair[:2], pair[2] >= 0.8)]
        top_k = brute_force_top_k(matches, 6, dedupe=True, ties=by_ids_then_sources)
        assert top_k_by_key(self.engine) == top_k
        groups = {min(filter(None, pair[3:]), default="others"): 0 for pair in scored}
        last = "SELECT group_counts FROM er.batches ORDER BY batch_id DESC LIMIT 1"
        assert rows(self.engine, last) == [(groups | Counter(match[3] for match in top_k),)]


@pytest.fixture(params=range(6))
def seed(request, monkeypatch):
    """With an odd one, runs resolve around the changes however many there are."""
    if request.param % 2:
        for limit in ("MOST_AT_ONCE", "MOST_IN_ALL"):
            monkeypatch.setattr(nightly, limit, 100)
    return request.param


def test_no_history_breaks_a_promise(engine, tmp_path, seed):
    history = History(engine, tmp_path, seed)
    steps = [history.send] * 6 + [history.edit_rows, history.resolve, history.promote] * 2
    steps += [history.edit_columns, history.edit_rename, history.blip, history.answer] * 1
    for _ in range(70):
        history.rng.choice(steps)()
        history.check()


def test_what_is_streamed_during_a_run_is_newer_than_the_tables(engine, tmp_path, seed):
    history = History(engine, tmp_path, seed)
    history.resolve()
    for _ in range(6):
        history.send()
        history.edit_rows()
        before = {key: dict(values) for key, values in history.promises.records.items()}
        history.run_resolve(force=True, meanwhile=history.send)
        during = history.promises.records
        sent = {
            key: {c: v for c, v in values.items() if v != before.get(key, {}).get(c, "")}
            for key, values in during.items()
        }
        history.promises.go_with_row -= {key for key, values in sent.items() if values}
        history.promises.publish(history.table)
        for key, values in sent.items():
            if values:
                history.promises.records[key] |= values
                history.promises.streamed[key] |= values
        history.check()


def test_a_held_back_promotion_changes_nothing(engine, tmp_path):
    history = History(engine, tmp_path, 0)
    history.resolve()
    history.columns.append("w")
    history.save(dict(list(history.table.items())[::2]))
    version = trained(engine, history.job, "wide:v,w")
    with pytest.raises(HeldBackError):
        promote(engine, history.job, version, who="ann")
    history.save()
    history.check()
    assert rows(engine, "SELECT serving_version, pending_version FROM er.jobs") == [(1, None)]
