import pytest

from er_core.web.ranking import Figures, Share, view


def shown(counts, short=()):
    return view([], 0, Figures(sum(counts.values()), 1.0, counts, short, {}), ["name"])


@pytest.mark.parametrize("counts", [{"north": 5, "south": 0}, {"north": 5}])
def test_a_group_without_a_place_is_shown_whether_or_not_the_batch_has_its_zero(counts):
    assert shown(counts, ["south"]).shares == [Share("north", 5, False), Share("south", 0, True)]


@pytest.mark.parametrize("groups", [1, 5, 12, 13, 40])
def test_of_many_groups_those_that_set_the_bias_are_shown(groups):
    top = shown({f"g{n}": n for n in range(groups)})
    assert {share.count for share in top.shares} >= {0, groups - 1}
    assert (len(top.shares), top.more_groups) == (min(groups, 12), max(groups - 12, 0))
