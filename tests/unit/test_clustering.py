"""Clustering and entity ids, against brute force and on households."""

import random
from itertools import combinations, permutations

import numpy as np
import pandas as pd
import pytest

from er_core.job import Job
from er_core.keys import source_of
from er_core.records import PAIR, Tables
from er_core.resolving import clustering, components, linkage
from er_core.resolving.clustering import find_entities
from er_core.resolving.identity import identify
from tests.tables import by_key


def run(scores, left, right=None, *, threshold=0.5, answers=(), previous=None, **resolve):
    """Cluster records, given as ids or as {id: values}, from {(left id, right id): score}."""
    job = {"name": "j", "id": "id", "left": "l.csv", "right": right and "r.csv", "resolve": resolve}

    def frame(records):
        values = list(records.values()) if isinstance(records, dict) else None
        return pd.DataFrame(values, pd.Index(list(records), dtype="str"), dtype="str")

    job = Job.model_validate(job)
    frames = {"left": frame(left)} | ({"right": frame(right)} if right else {})
    tables, second = Tables.stack(frames, (), job.pairing), "right" if right else "left"
    a, b = tables.positions(by_key(scores, right=second))
    return find_entities(
        job,
        tables,
        pd.DataFrame({"left": a, "right": b, "score": list(scores.values())}),
        threshold=threshold,
        answers=by_key(answers, "label", right=second),
        previous=previous,
    )


def groups(entities):
    return sorted("".join(ids) for _, ids in entities.members.groupby("entity_id")["id"])


@pytest.fixture
def plain_means(monkeypatch):
    """Average linkage alone, which is what `one_merge_at_a_time` defines."""
    monkeypatch.setattr(linkage, "_LENIENCE", 0)
    monkeypatch.setattr(clustering, "_among_rivals", lambda logits, *_: logits)


def vote(score):
    odds = score / (1 - score)
    odds **= min(max(-np.log(odds) / 3, 0.5), 1)
    return min(odds / (1 + odds), 0.05 + 0.9 * odds / (1 + odds))


def one_merge_at_a_time(ids, scores, allowed):
    """Average linkage by its definition, with every pair scored."""
    votes = {pair: vote(score) for pair, score in scores.items()}
    clusters = [{record} for record in ids]
    while True:
        options = [
            (np.mean([votes[min(x, y), max(x, y)] for x in a for y in b]), a, b)
            for a, b in combinations(clusters, 2)
            if allowed(a | b)
        ]
        mean, a, b = max(options, key=lambda option: option[0], default=(0, None, None))
        if mean < 0.5:
            return sorted("".join(sorted(cluster)) for cluster in clusters)
        clusters.remove(b)
        a |= b


@pytest.mark.parametrize("seed", range(25))
def test_equals_merging_the_best_two_clusters_at_a_time(seed, plain_means):
    rng = random.Random(seed)
    records = {name: {"ssn": rng.choice(["", "", "", "1", "2"])} for name in "abcdefghijkl"}
    scores = {pair: rng.random() ** rng.choice([0.5, 2]) for pair in combinations(records, 2)}
    apart = rng.sample(list(scores), 3)

    def allowed(members):
        values = {records[name]["ssn"] for name in members} - {""}
        return len(values) < 2 and not any(members >= set(pair) for pair in apart)

    found = run(scores, records, answers=[(*pair, 0) for pair in apart], never_conflict="ssn")
    assert groups(found) == one_merge_at_a_time(records, scores, allowed)


def test_one_wrong_match_does_not_chain_two_entities():
    scores = {pair: 0.99 for ids in ("abc", "xyz") for pair in combinations(ids, 2)}
    assert groups(run(scores | {("c", "x"): 0.98}, "abcxyz")) == ["abc", "xyz"]


def test_a_lone_record_joins_an_entity_through_one_sure_match():
    scores = dict.fromkeys(combinations("abcdefghij", 2), 0.99) | {("j", "x"): 0.98}
    assert groups(run(scores, "abcdefghijx")) == ["abcdefghijx"]


@pytest.mark.parametrize("threshold", [0, 0.05, 0.5, 0.99, 1])
def test_a_lone_pair_is_an_entity_exactly_if_it_is_a_match(threshold):
    scores = {("a", "b"): threshold} | ({("x", "y"): threshold * 0.999} if threshold else {})
    assert groups(run(scores, "abxy", threshold=threshold)) == ["ab", "x", "y"]


def test_a_record_that_fits_both_twins_joins_one_and_leaves_them_apart():
    scores = {("a", "b"): 0.99, ("x", "y"): 0.99}
    scores |= {(p, q): 0.02 for p in "ab" for q in "xy"}
    scores |= {(p, "n"): 0.95 for p in "ab"} | {("n", q): 0.9 for q in "xy"}
    assert groups(run(scores, "abnxy")) == ["abn", "xy"]
    lone = {("a", "n"): 0.9999, ("n", "x"): 0.999, ("a", "x"): 0.02}
    assert groups(run(lone, "anx")) == ["an", "x"]


def test_never_conflict_parts_a_parent_and_child_of_one_name():
    born = {"p": "1950-03-04", "q": "4.3.1950", "c": "1981-07-09", "d": "July 9, 1981", "n": ""}
    records = {name: {"Born": value} for name, value in born.items()}
    scores = dict.fromkeys(combinations(records, 2), 0.9) | {("p", "n"): 0.99}
    assert groups(run(scores, records)) == ["cdnpq"]
    assert groups(run(scores, records, never_conflict="born")) == ["cd", "npq"]


@pytest.mark.parametrize(
    ("same", "other"),
    [
        (["1945-03-24", "24.03.45", "03/24/45", "24MAR1945", "19450324"], "24.3.46"),
        (["1920-03-04", "4 March 1920"], "2020-03-04"),
        (["415.555.1000", "415-555-1000", "(415) 555.1000"], "415.555.100"),
        (["40-47-84", "404784"], "47-40-84"),
        (["Weiß", "WEISS"], "Weis"),
    ],
)
def test_never_conflict_sees_values_and_not_their_spelling(same, other):
    names = "abcdef"[: len(same)]
    records = {name: {"v": value} for name, value in zip(names, same, strict=True)}
    records["z"] = {"v": other}
    scores = dict.fromkeys(combinations(records, 2), 0.9)
    assert groups(run(scores, records, never_conflict="v")) == [names, "z"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [(False, ["abxy"]), (True, ["ax", "by"]), ("left", ["axy", "b"]), ("right", ["abx", "y"])],
)
def test_one_to_one(rule, expected):
    scores = {("a", "x"): 0.99, ("a", "y"): 0.9, ("b", "x"): 0.8, ("b", "y"): 0.6}
    assert groups(run(scores, "ab", "xy", one_to_one=rule)) == expected


def test_the_same_id_in_both_tables_is_two_records():
    members = run({("a", "b"): 0.9}, "ab", "ab").members.set_index(["source", "id"])["entity_id"]
    assert members["left", "a"] == members["right", "b"]
    assert members.nunique() == 3


def test_answers_outrank_scores_and_rules():
    records = {"a": {"ssn": "1"}, "b": {"ssn": "2"}, "x": {"ssn": ""}, "y": {"ssn": ""}}
    answers = [("a", "b", 1), ("y", "x", 0), ("a", "gone", 1)]
    found = run({("x", "y"): 0.99}, records, answers=answers, never_conflict="ssn")
    assert groups(found) == ["ab", "x", "y"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([("a", "b", 1), ("b", "c", 1), ("a", "c", 0)], ["a", "bc"]),
        ([("a", "c", 0), ("a", "b", 1), ("b", "c", 1)], ["abc"]),
        ([("a", "b", 1), ("b", "a", None)], ["a", "b", "c"]),
    ],
)
def test_later_answers_win(answers, expected):
    assert groups(run({}, "abc", answers=answers)) == expected


def test_an_entity_may_be_far_larger_than_the_number_of_candidates():
    ids = [f"r{n:05d}" for n in range(20_000)]
    scores = {(hub, other): 0.99 for n, hub in enumerate(ids[:3]) for other in ids[n + 1 :]}
    found = run(scores, ids, candidates=3, answers=[(ids[-1], ids[-2], 0)])
    assert found.members["entity_id"].value_counts().tolist() == [19_999, 1]


def test_the_order_of_rows_changes_nothing():
    rng = random.Random(0)
    ids = [f"r{n}" for n in range(60)]
    pairs = rng.sample(list(combinations(ids, 2)), 150)
    scores = {pair: rng.choice([0.1, 0.9, 0.9]) for pair in pairs}
    again = run(dict(reversed(scores.items())), ids[::-1])
    pd.testing.assert_frame_equal(run(scores, ids).members, again.members)


def test_ids_survive_new_records_and_merges_and_splits_are_recorded():
    def clique(*entities):
        return {pair: 0.9 for ids in entities for pair in combinations(ids, 2)}

    first = run(clique("cde", "fg", "xyz"), "cdefgxyz")
    old = dict(first.members[["id", "entity_id"]].to_numpy())
    second = run(clique("acdefg", "yz"), "acdefgxyz", previous=first.members)
    new = dict(second.members[["id", "entity_id"]].to_numpy())
    assert (new["a"], new["f"], new["y"]) == (old["c"], old["c"], old["y"])
    assert new["x"] not in old.values()
    assert sorted(second.changes.to_numpy().tolist()) == [
        ["merge", old["f"], old["c"], 2],
        ["split", old["x"], new["x"], 1],
    ]
    assert second.churn == 3 / 8


@pytest.mark.parametrize("seed", range(10))
def test_the_changes_explain_every_id_that_changes(seed):
    rng = np.random.default_rng(seed)
    previous = pd.DataFrame(columns=["source", "id", "entity_id"], dtype="str")
    for _ in range(6):
        ids = sorted(rng.choice(list("abcdefghijklmn"), 11, replace=False))
        labels = rng.integers(0, 5, len(ids)).tolist()
        clusters = np.array([labels.index(label) for label in labels])
        found = identify(pd.DataFrame({"source": "left", "id": ids}), clusters, previous)
        assert (pd.factorize(found.members["entity_id"])[0] == pd.factorize(clusters)[0]).all()
        both = previous.merge(found.members, on="id")
        moved = both[both["entity_id_x"] != both["entity_id_y"]]
        counted = found.changes.set_index(["old_entity_id", "new_entity_id"])["records"]
        assert moved.value_counts(["entity_id_x", "entity_id_y"]).to_dict() == counted.to_dict()
        ended = ~found.changes["old_entity_id"].isin(found.members["entity_id"])
        assert (ended == (found.changes["kind"] == "merge")).all()
        previous = found.members


def run_sources(scores, keys, unique):
    """Cluster records of named sources, which are in the order in which `keys` first has them."""
    names = dict.fromkeys(map(source_of, keys))
    sources = {name: {"table": "t.csv", "unique": name in unique} for name in names}
    job = Job.model_validate({"name": "j", "id": "id", "sources": sources})
    tables = Tables.of_records({key: {} for key in keys}, (), job.pairing)
    pairs = pd.DataFrame(list(scores), columns=PAIR).assign(score=list(scores.values()))
    return find_entities(job, tables, tables.as_rows(pairs), threshold=0.5).members


def allowed_pairs(keys, unique):
    pairs = combinations(sorted(keys), 2)
    return [(a, b) for a, b in pairs if source_of(a) != source_of(b) or source_of(a) not in unique]


@pytest.mark.parametrize("unique", ["", "a", "ab", "abcd"])
@pytest.mark.parametrize("seed", range(8))
def test_four_sources_equal_merging_the_best_two_clusters_at_a_time(seed, unique, plain_means):
    rng = random.Random(seed)
    keys = [f"{source}:{n}" for source in "abcd" for n in range(rng.randint(1, 5))]
    scores = {pair: rng.random() ** rng.choice([0.3, 2]) for pair in allowed_pairs(keys, unique)}

    def allowed(members):
        return all(list(map(source_of, members)).count(name) < 2 for name in unique)

    members = run_sources(scores, keys, unique)
    found = (members["source"] + ":" + members["id"]).groupby(members["entity_id"]).agg("".join)
    assert sorted(found) == one_merge_at_a_time(keys, scores, allowed)


def test_with_ties_the_order_of_sources_changes_nothing_and_a_unique_source_stays_apart():
    rng = random.Random(0)
    keys = [f"{source}:{n}" for source in "abc" for n in range(12)]
    pairs = rng.sample(allowed_pairs(keys, "ab"), 150)
    scores = {pair: rng.choice([0.1, 0.9, 0.9]) for pair in pairs}
    first = run_sources(scores, keys, "ab")
    assert first["entity_id"].value_counts().max() >= 3
    assert not first[first["source"] != "c"].duplicated(["source", "entity_id"]).any()
    for order in permutations("abc"):
        shuffled = sorted(rng.sample(keys, len(keys)), key=lambda key: order.index(key[0]))
        pd.testing.assert_frame_equal(run_sources(scores, shuffled, "ab"), first)


@pytest.mark.parametrize("seed", range(6))
def test_shards_and_batches_of_components_change_nothing(seed, monkeypatch):
    rng = np.random.default_rng(seed)
    sources = {name: {"table": "t.csv", "unique": name == "a"} for name in "ab"}
    job = Job.model_validate({"name": "j", "id": "id", "sources": sources})
    keys = [f"{source}:{n}" for n in range(150) for source in "ab"]
    tables = Tables.of_records({key: {} for key in keys}, (), job.pairing)
    left = rng.integers(0, 290, 900)
    scored = pd.DataFrame({"left": left, "right": left + rng.integers(1, 10, 900)})
    scored = scored.drop_duplicates().query("left % 2 == 1 or right % 2 == 1")
    scored["score"] = rng.choice([0.02, 0.4, 0.9, 0.99], len(scored), p=[0.5, 0.2, 0.2, 0.1])
    answers = tables.as_keys(scored.sample(12, random_state=seed)).assign(label=[0, 1] * 6)

    def entities(scored):
        return find_entities(job, tables, scored, threshold=0.5, answers=answers).members

    everything = components.Batch(np.arange(300), *(scored[name].to_numpy() for name in scored))
    with monkeypatch.context() as patch:
        patch.setattr(clustering, "in_batches", lambda *_: [everything])
        expected = entities(scored)
    monkeypatch.setattr(components, "_BATCH_RECORDS", 7)
    shuffled = scored.sample(frac=1, random_state=seed)
    shards = [shuffled[:100], shuffled[:0], shuffled[100:]]
    assert len(components.in_batches(shards, 0.5, 300, np.arange(0))) > 5
    pd.testing.assert_frame_equal(entities(shards), expected)


def test_a_record_gives_up_its_first_choice_to_a_rival_that_has_no_other():
    scores = {("a", "x"): 0.99, ("a", "y"): 0.98, ("b", "x"): 0.98}
    assert groups(run(scores, "ab", "xy", one_to_one=True)) == ["ay", "bx"]
    answered = run(scores, "ab", "xy", one_to_one=True, answers=[("b", "x", 0)])
    assert groups(answered) == ["ax", "b", "y"]


def test_of_many_equal_rivals_none_is_taken():
    scores = {("a", other): 0.99 for other in "wxyz"}
    assert groups(run(scores, "a", "wxyz", one_to_one=True)) == list("awxyz")


def test_a_large_entity_needs_few_scored_pairs_for_each_record():
    rng, ids = random.Random(0), [f"{n:03}" for n in range(400)]
    pairs = {tuple(sorted((a, b))) for a in ids for b in rng.sample(ids, 20) if a != b}
    assert len(groups(run({pair: rng.uniform(0.9, 1) for pair in sorted(pairs)}, ids))) == 1


def test_it_takes_two_answers_to_join_or_part_large_entities():
    first, second = ([f"{letter}{n:02}" for n in range(30)] for letter in "ab")

    def sizes(scores, answers):
        members = run(scores, first + second, answers=answers).members
        return sorted(members["entity_id"].value_counts())

    apart = {pair: 0.99 for ids in (first, second) for pair in combinations(ids, 2)}
    yes = [("a01", "b01", 1), ("a02", "b02", 1)]
    assert sizes(apart, yes[:1]) in ([29, 31], [2, 29, 29])
    assert sizes(apart, yes) == [60]
    one = apart | {(a, b): 0.9 for a in first for b in second}
    no = [("a01", "b01", 0), ("a02", "b02", 0)]
    assert sizes(one, no[:1]) == [1, 59]
    assert sizes(one, no) == [30, 30]
