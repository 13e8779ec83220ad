"""What may be changed for one run of the debias DAG, from Airflow's form or its REST API."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import reduce
from typing import Any

from airflow.sdk import Param

from er_core.errors import UserError
from er_core.job import MATCHERS, Job

# Param: the key of the job file that it overrides, its title, and its help.
_PARAMS = {
    "beta": ("debias.beta", "β", "The largest NormBias that passes the gate."),
    "groups_per_round": ("debias.groups_per_round", "K", "How many groups a round augments."),
    "max_rounds": ("debias.max_rounds", "Rounds", "The most debiasing rounds after round 0."),
    "matcher": ("matcher.kind", "Matcher", "The kind of matcher to train."),
    "transformer": ("matcher.transformer", "Transformer", "When the transformer reads a pair."),
    "backbone": ("matcher.backbone", "Backbone", "A Hugging Face encoder, or a folder."),
    "seed": ("seed", "Seed", "The same inputs and seed give the same model."),
}
_CONSTRAINTS = ("type", "enum", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_BETAS = ["0.01", "0.02", "0.05"]
_SHARE = r"^(0?\.\d+|0|1)$"


def debias_params(job: Job) -> dict[str, Param]:
    """The params, with the job's values as defaults, and the job file's types and bounds."""
    params = {}
    for name, (key, title, description) in _PARAMS.items():
        *parents, field = key.split(".")
        section: Any = reduce(getattr, parents, job)
        schema = section.model_json_schema()["properties"][field]
        constraints = {word: schema[word] for word in _CONSTRAINTS if word in schema}
        if name == "matcher":
            # No other import path than the job's own: a trigger must not choose what code runs.
            constraints["enum"] = list(dict.fromkeys([*MATCHERS, job.matcher.kind]))
        if name == "beta":
            # The form's number field steps by 1. With examples, it draws the first type's field.
            constraints |= {"type": ["string", "number"], "pattern": _SHARE, "examples": _BETAS}
        if "anyOf" in schema:  # Airflow's form draws an optional field from a list of types.
            constraints["type"] = [option["type"] for option in schema["anyOf"]]
        params[name] = Param(
            getattr(section, field), title=title, description=description, **constraints
        )
    return params


def overrides(params: Mapping[str, Any]) -> list[str]:
    """A run's params as `key.path=value` overrides of the job file."""
    if unknown := sorted(params.keys() - _PARAMS.keys()):
        raise UserError(f"Unknown param {unknown[0]!r}. The params are {', '.join(_PARAMS)}.")
    return [
        f"{_PARAMS[name][0]}={json.dumps(value, ensure_ascii=False)}"
        for name, value in params.items()
    ]
