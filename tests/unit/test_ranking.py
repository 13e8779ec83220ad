import random

import pandas as pd
import pytest
from typer.testing import CliRunner

from er_core.cli.stream import app
from er_core.errors import UserError
from er_core.resolving import Match, Queue, rank, rank_scores
from tests.streams import brute_force_top_k

COLUMNS = ["left_id", "right_id", "score", "left_group", "right_group"]


def ranked(pairs, **options):
    return rank_scores(pd.DataFrame(pairs, columns=COLUMNS), **{"threshold": 0, **options})


@pytest.mark.parametrize("ranking", ["fair", "score"])
@pytest.mark.parametrize("listed", [(), ("c", "a"), ("a", "absent")])
@pytest.mark.parametrize("dedupe", [False, True])
def test_equals_the_definition_on_random_pairs_with_ties(ranking, listed, dedupe):
    for seed in range(25):
        rng = random.Random(seed)
        groups = {f"{rng.choice('aBé1')}{n}": rng.choice(["a", "b", "c", ""]) for n in range(20)}
        ids = sorted({tuple(rng.sample(sorted(groups), 2)) for _ in range(rng.randrange(80))})
        pairs = [(a, b, rng.randrange(8) / 8, groups[a], groups[b]) for a, b in ids]
        rng.shuffle(pairs)
        k = rng.randint(1, 15)
        result = ranked(
            pairs, top_k=k, groups=listed, ranking=ranking, dedupe=dedupe, threshold=0.25
        )
        above = [pair for pair in pairs if pair[2] >= 0.25]
        assert result.matches == brute_force_top_k(above, k, listed, ranking, dedupe)


def test_bias_counts_empty_groups_and_names_those_that_ran_short():
    pairs = [(f"l{n}", f"r{n}", 0.9, group, "") for n, group in enumerate("aaaaab")]
    result = ranked(pairs, top_k=6, groups=["a", "b"])
    assert result.counts == {"a": 5, "b": 1, "others": 0}
    assert result.bias == 5 / 6
    assert result.short_groups == ["b", "others"]
    assert ranked([], top_k=3).bias is None


@pytest.mark.parametrize("ranking", ["fair", "score"])
def test_groups_that_the_threshold_shuts_out_count_when_none_are_listed(ranking):
    scores = {"west": 0.4, "north": 0.9, "South": 0.2}
    pairs = [(f"l{g}{n}", f"r{g}{n}", scores[g], g, g) for g in scores for n in range(6)]
    pairs.append(("same", "same", 0.1, "no pair", "no pair"))
    result = ranked(pairs, top_k=6, threshold=0.5, ranking=ranking, dedupe=True)
    assert list(result.counts.items()) == [("north", 6), ("South", 0), ("west", 0)]
    assert result.bias == 1
    assert result.short_groups == (["South", "west"] if ranking == "fair" else [])


def test_an_empty_queue_beside_a_full_one_leaves_its_group_in_turn():
    queues = [Queue("z", []), Queue("a", []), Queue("z", [Match("left:l", "right:r", 0.9, "z")])]
    result = rank(queues, top_k=1)
    assert list(result.counts.items()) == [("z", 1), ("a", 0)]
    assert result.short_groups == []


def test_a_used_hub_has_its_queue_dropped_unread():
    def matches():
        yield Match("left:hub", "right:first", 0.9, "g")
        raise AssertionError("read past the head")

    queues = [Queue("g", matches(), "left:hub"), Queue("g", [Match("left:a", "right:b", 0.5, "g")])]
    assert [m.right_key for m in rank(queues, top_k=5).matches] == ["right:first", "right:b"]


def test_command_reads_a_file_as_people_save_it(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text(
        "\ufeffLeft_ID;Right_ID;Score;Match;left_group;right_group\r\n"
        "007;NA;0,9;yes;sony;\r\n008;x;0,95;no;sony;\r\n009;y;0,1;yes;;\r\n010;z;0,8;yes;sony;\r\n"
    )
    result = CliRunner().invoke(app, ["rank", str(path), "--top-k", "2", "--groups", "Sony"])
    assert result.stdout.splitlines() == [
        "rank,left_id,right_id,score,group",
        "1,007,NA,0.9,Sony",
        "2,009,y,0.1,others",
    ]


@pytest.mark.parametrize(
    ("pairs", "options", "message"),
    [
        ([], {"top_k": 10_001}, "limit of 10,000"),
        ([], {"top_k": 1, "threshold": None}, "give a threshold"),
        ([("", "b", 0.9, "", "")], {"top_k": 1}, "empty id"),
    ],
)
def test_mistakes_are_named(pairs, options, message):
    with pytest.raises(UserError, match=message):
        ranked(pairs, **options)
