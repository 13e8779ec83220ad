"""Tables, labels and groups, from files or SQL."""

from er_core.job import OTHERS
from er_core.records.dataset import Dataset, Examples
from er_core.records.files import read_table
from er_core.records.groups import assign_groups, group_of
from er_core.records.labels import pair_names, stable_draw
from er_core.records.pairs import parse_labels, read_pairs, read_scores
from er_core.records.tables import PAIR, Tables

__all__ = [
    "OTHERS",
    "PAIR",
    "Dataset",
    "Examples",
    "Tables",
    "assign_groups",
    "group_of",
    "pair_names",
    "parse_labels",
    "read_pairs",
    "read_scores",
    "read_table",
    "stable_draw",
]
