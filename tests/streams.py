"""What the tests of the store and the stream share: oracles, and a model that is easy to steer."""

import json
import uuid
import zlib
from types import MappingProxyType

import numpy as np

from er_core.job import Job
from er_core.records.values import select_fields
from er_core.store import dead_letters, jobs, query
from er_core.store.batches import Entry
from er_core.store.dead_letters import Message
from er_core.workflows.debias.promotion import promote, register
from er_core.workflows.serving.bound_model import BoundModel
from er_core.workflows.stream.ingesting import Ingester

GROUPS = {"column": "g", "groups": {name: {"equals": [name]} for name in ("b", "a")}}
_ENDS = "left_source, left_id, right_source, right_id"


def brute_force_top_k(pairs, k, listed=(), ranking="fair", dedupe=False, ties=None):
    """The ranking by its definition. `pairs` are (left id, right id, score, both groups).

    `ties` gives the order of pairs with equal scores, if that isn't by their ids.
    """

    def group(left, right):
        if listed:
            return ([name for name in listed if name in (left, right)] + ["others"])[0]
        return min([name for name in (left, right) if name] or ["others"])

    best_first = sorted(
        ((a, b, score, group(ga, gb)) for a, b, score, ga, gb in pairs),
        key=lambda pair: (-pair[2], ties(*pair[:2]) if ties else pair[:2]),
    )
    turns = [*listed, "others"] if listed else list(dict.fromkeys(p[3] for p in best_first))
    ranked = []
    while True:
        length = len(ranked)
        for turn in turns if ranking == "fair" else [None]:
            lefts, rights = {p[0] for p in ranked}, {p[1] for p in ranked}
            if dedupe:
                lefts = rights = lefts | rights
            free = (p for p in best_first if p[0] not in lefts and p[1] not in rights)
            ranked += [p for p in free if turn in (None, p[3])][:1]
        if len(ranked) >= k or len(ranked) == length:
            return ranked[:k]


class HashModel:
    """Scores by a hash of the two values of `v`, with many ties. A number on the left is taken
    as the score itself. It lets a test know every score that the store should hold.

    The URL `name:a,b` gives one that reads the fields a and b. `name:a,b@crm@shop=a` was trained
    on the source crm, which had both, and on shop, which had only a.
    """

    has_context = True
    reads_sets = False
    unique = ()
    resolve = MappingProxyType({})

    def __init__(self, url):
        self.url, *sources = url.split("@")
        self.spellings = {}
        self.fields = tuple((self.url.partition(":")[2] or "v").split(","))
        self.source_fields = {
            name: tuple(own.split(",")) if own else self.fields
            for name, _, own in (source.partition("=") for source in sources)
        }

    def reading(self, tables):
        return self

    def with_spellings(self, spellings):
        return self

    def score_of(self, left, right, context=False):
        if left.replace(".", "", 1).isdecimal():
            return float(left)
        return zlib.crc32(repr((self.url, context, left, right)).encode()) % 23 / 23

    def score(self, left, right, *, context=None):
        ends = (select_fields(end, self.fields).to_numpy().tolist() for end in (left, right))
        pairs = zip(*(map("/".join, end) for end in ends), strict=True)
        return np.array([self.score_of(a, b, context is not None) for a, b in pairs])

    def score_rows(self, tables, left, right, context):
        ends = tables.records.take(left), tables.records.take(right)
        return self.score(*ends, context=context) if len(left) else np.zeros(0)

    def threshold(self, *, context, rule):
        return 0.5 if rule == "auto" else rule


class SetModel(HashModel):
    """Like gnem, its score of a pair depends on every pair of the call that shares a record."""

    reads_sets = True

    def score(self, left, right, *, context=None):
        pairs = list(zip(left.index, right.index, left["v"], right["v"], strict=True))
        sets = (sorted(p for p in pairs if {a, b} & {*p[:2]}) for a, b, *_ in pairs)
        return np.array([self.score_of(repr(p), repr(s)) for p, s in zip(pairs, sets, strict=True)])


def make_job(dedupe=False, **keys):
    """A job with a topic of its own, whose tables are never read."""
    stream = {"top_k": 6, "max_wait_seconds": 0.05, **keys.pop("stream", {})}
    tables = {"left": "left.csv"} | ({} if dedupe else {"right": "right.csv"})
    name = f"job{uuid.uuid4().hex[:12]}"
    keys = keys if "sources" in keys else tables | keys
    return Job.model_validate({"name": name, "id": "id", "stream": stream, **keys})


def edited(job, **keys):
    """The job after an edit of its file."""
    data = job.model_dump()
    for source, rename in keys.pop("rename", {}).items():
        data["sources"][source]["rename"] = rename
    return Job.model_validate(data | keys | {"stream": data["stream"] | keys.get("stream", {})})


def report(url, verdict="met"):
    return {"verdict": verdict, "model_digest": url, "data_digest": "data", "job_digest": "job"}


def pair(left_id, right_id, left="x", right="y", *, groups=("", ""), **extra):
    """The bytes of a pair message."""
    records = {
        "left": {"id": left_id, "v": left, "g": groups[0]},
        "right": {"id": right_id, "v": right, "g": groups[1]},
    }
    return json.dumps(records | extra).encode()


def record(source, record_id, value, **extra):
    """The bytes of a record message."""
    return json.dumps({"source": source, "record": {"id": record_id, "v": value}} | extra).encode()


def delete(source, record_id, **extra):
    """The bytes of a delete message."""
    return json.dumps({"source": source, "delete": record_id} | extra).encode()


def rows(engine, sql, **params):
    return list(query(engine, sql, params).itertuples(index=False, name=None))


def stored_top_k(engine):
    sql = "SELECT left_id, right_id, score, group_name FROM er.top_matches ORDER BY rank"
    return rows(engine, sql)


def stored_scores(engine):
    stored = rows(engine, "SELECT left_id, right_id, score FROM er.scores")
    scores = {(left_id, right_id): score for left_id, right_id, score in stored}
    assert len(scores) == len(stored)
    return scores


def scores_by_key(engine):
    """The stored scores, by the (source, id) of both records."""
    stored = rows(engine, f"SELECT {_ENDS}, score FROM er.scores")
    scores = {(row[:2], row[2:4]): row[4] for row in stored}
    assert len(scores) == len(stored)
    return scores


def top_k_by_key(engine):
    """The stored top-k, with each record as (source, id)."""
    ranked = rows(engine, f"SELECT {_ENDS}, score, group_name FROM er.top_matches ORDER BY rank")
    return [(row[:2], row[2:4], *row[4:]) for row in ranked]


def by_ids_then_sources(left, right):
    """The order of tied pairs of (source, id)."""
    return left[1], right[1], left[0], right[0]


def random_messages(rng, count, *, ids=25, versions=False):
    """Pairs among few records, whose values and groups keep changing. One record is in many."""
    names = [f"{rng.choice('aBé_ ,9')}{n}".strip() for n in range(ids)]
    messages = []
    for _ in range(count):
        a, b = rng.sample(names, 2)
        a = names[0] if rng.random() < 0.2 and b != names[0] else a
        values = [name + rng.choice(["", "", "", "*"]) + "v" for name in (a, b)]
        groups = [rng.choice(["a", "b", "c", "c", ""]) for _ in "ab"]
        extra = {"version": rng.randrange(50)} if versions and rng.random() < 0.7 else {}
        messages.append(pair(a, b, *values, groups=groups, **extra))
    return messages


def expected(job, model, messages):
    """The scores and the top-k that (Kafka's order, payload) messages should end in."""
    right_source = job.pairing.names[-1]
    dedupe = right_source == "left"
    records, pairs = {}, set()
    parsed = [(order, json.loads(payload)) for order, payload in messages]
    for _, message in sorted(parsed, key=lambda item: (item[1].get("version", -1), item[0])):
        left, right = message["left"], message["right"]
        records["left", left["id"]], records[right_source, right["id"]] = left, right
        ids = left["id"], right["id"]
        pairs.add(tuple(sorted(ids)) if dedupe else ids)
    listed = job.sensitive.listed if job.sensitive else ()
    scores, matches = {}, []
    for a, b in pairs:
        left, right = records["left", a], records[right_source, b]
        scores[a, b] = model.score_of(left["v"], right["v"], job.stream.context)
        if scores[a, b] >= model.threshold(context=False, rule=job.threshold):
            groups = (left["g"], right["g"]) if job.sensitive else ("", "")
            matches.append((a, b, scores[a, b], *groups))
    top_k = brute_force_top_k(matches, job.stream.top_k, listed, job.stream.ranking, dedupe)
    return scores, top_k


def trained(engine, job, url):
    """Register a `HashModel` that was trained on the job's sources, and return its version."""
    url = url if "@" in url else "@".join([url, *job.sources])
    return register(engine, job, url, report(url)).version


def serve(engine, job, url="first"):
    """Register and promote a `HashModel`."""
    promote(engine, job, trained(engine, job, url), who="tester")
    return HashModel(url)


def commit(engine, job, bound, messages):
    """Commit Kafka's messages as a drain would, and return the batch's entry."""
    with engine.begin() as connection:
        ingester = Ingester(engine, jobs.read_state(connection, job), bound)
    changes, letters = ingester.decode(messages)
    pairs = ingester.sent_pairs(changes)
    ahead = {p[:2]: (p, value) for p, value in zip(pairs, bound(pairs), strict=True)}
    ingester.prepare(changes)
    with engine.begin() as connection:
        state = jobs.lock(connection, job)
        effect = ingester.effect_of(connection, state, changes)
        dead_letters.add(connection, state.job_id, [*letters, *effect.letters])
        entry = Entry("stream", len(messages), dead_letters=len(letters) + len(effect.letters))
        ingester.store(connection, state, effect, ahead, entry)
    return entry


def serving_model(engine, job):
    """The `HashModel` that serves, bound to the job."""
    with engine.begin() as connection:
        serving = jobs.read_state(connection, job).serving
    model = (SetModel if serving.url.startswith("sets") else HashModel)(serving.url)
    return BoundModel(model, job, serving.context, read_tables=None)


def write_batch(engine, job, messages):
    """Commit (timestamp, payload) messages without Kafka, each from a partition of its own."""
    messages = [Message(job.topic, at, 0, at, None, payload, "id") for at, payload in messages]
    return commit(engine, job, serving_model(engine, job), messages)
