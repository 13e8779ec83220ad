"""Golden records: one merged record for each entity, and which member gave each value."""

from er_core.resolving.golden.columns import Column, check_golden_rules, study_columns
from er_core.resolving.golden.merging import GoldenRecords, Pin, golden_records

__all__ = [
    "Column",
    "GoldenRecords",
    "Pin",
    "check_golden_rules",
    "golden_records",
    "study_columns",
]
