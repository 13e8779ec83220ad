"""An audit has typed attributes, and serves wherever its JSON would."""

import copy
import json
import pickle
from dataclasses import FrozenInstanceError

import numpy as np
import pandas as pd
import pytest
import yaml

from er_core.errors import UserError
from er_core.fairness import Audit, Report, audit


@pytest.fixture(scope="module", params=[[], ["match"], ["left_group", "right_group"]], ids=str)
def result(request):
    random = np.random.default_rng(0)
    label, score = random.random(300) < 0.4, random.random(300)
    group = random.choice(["a", "b", "rare"], 300, p=[0.6, 0.37, 0.03])
    pairs = pd.DataFrame({"label": label, "score": score, "match": label & (group != "b")})
    pairs = pairs.assign(left_group=group, right_group=group)
    return audit(pairs.drop(columns=request.param), resamples=50)


def test_its_items_are_plain_json(result):
    parsed = json.loads(json.dumps(result, allow_nan=False))
    assert result == parsed
    assert repr(result) == repr(parsed)
    assert yaml.safe_load(yaml.safe_dump(dict(result))) == parsed  # It takes only built-in types.
    assert result | {"beta": 1} == parsed | {"beta": 1}
    assert pd.DataFrame(result["groups"]).equals(pd.DataFrame(parsed["groups"]))
    assert pd.json_normalize(result).equals(pd.json_normalize(parsed))


def test_attributes_and_items_agree(result):
    assert (result.verdict, list(result.auc_ci)) == (result["verdict"], result["auc_ci"])
    assert "estimated" not in result
    for name, group in result.groups.items():
        assert group.subauc == result["groups"][name]["subauc"]
        assert ("histogram" in group) == group.judged


@pytest.mark.parametrize(
    "again",
    [
        copy.copy,
        copy.deepcopy,
        lambda result: pickle.loads(pickle.dumps(result)),
        lambda result: Audit.from_json(json.loads(json.dumps(result)) | {"added_later": 1}),
    ],
)
def test_it_survives_copying(result, again):
    assert (again(result), vars(again(result))) == (result, vars(result))


def test_it_cannot_be_changed(result):
    with pytest.raises(FrozenInstanceError):
        result.verdict = "met"
    with pytest.raises(TypeError, match="read-only"):
        result["verdict"] = "met"
    with pytest.raises(TypeError, match="read-only"):
        result.update(verdict="met")


@pytest.mark.parametrize("content", [{}, [], None, {"format": "one"}])
def test_json_that_is_no_report_is_refused(content):
    with pytest.raises(UserError, match="the report cannot be read"):
        Report.from_json(content)
