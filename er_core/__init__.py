"""Fair entity resolution on Airflow, Kafka and Postgres.

The names are imported on first use, so that parsing a DAG file loads neither pandas nor torch.
"""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from er_core.api import Records, explain, golden_records, match, resolve, score, train
    from er_core.errors import UserError
    from er_core.fairness import audit
    from er_core.matching import Matcher, Model, Task, load_model
    from er_core.resolving import rank_scores as rank
    from er_core.steward import Steward

__all__ = [
    "Matcher",
    "Model",
    "Records",
    "Steward",
    "Task",
    "UserError",
    "audit",
    "explain",
    "golden_records",
    "load_model",
    "match",
    "rank",
    "resolve",
    "score",
    "train",
]
_HOMES = {
    **{name: f"api:{name}" for name in ("Records", "explain", "resolve", "score", "train")},
    **{name: f"matching:{name}" for name in ("Matcher", "Model", "Task", "load_model")},
    "Steward": "steward:Steward",
    "UserError": "errors:UserError",
    "audit": "fairness:audit",
    "golden_records": "api:golden_records",
    "match": "api:match",
    "rank": "resolving:rank_scores",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'er_core' has no attribute {name!r}")
    return resolve_name(f"er_core.{_HOMES[name]}")
