"""Pairs to scores. Importing this loads no matcher: each comes when it is used."""

from er_core.matching.interface import Context, Matcher, Task
from er_core.matching.model import Model, load_model, model_digest, train_model

__all__ = ["Context", "Matcher", "Model", "Task", "load_model", "model_digest", "train_model"]
