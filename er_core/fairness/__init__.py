"""Scores and labels in; subAUC, bias, intervals and a verdict out."""

from er_core.fairness.auditing import audit
from er_core.fairness.comparison import Comparison, compare_f1
from er_core.fairness.figures import Audit, Verdict
from er_core.fairness.membership import POOL, UNRECORDED, coverage
from er_core.fairness.report import Report, Round

__all__ = [
    "POOL",
    "UNRECORDED",
    "Audit",
    "Comparison",
    "Report",
    "Round",
    "Verdict",
    "audit",
    "compare_f1",
    "coverage",
]
