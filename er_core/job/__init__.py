"""The job file, validated. DAG parsing imports this, so it stays free of pandas and torch."""

from er_core.job.base import Section
from er_core.job.file import Job, load_job, make_job
from er_core.job.sections import (
    MATCHERS,
    OTHERS,
    SMALL_BACKBONE,
    Augmenter,
    Debias,
    LabelFiles,
    MatcherSettings,
    Operator,
    PrecisionTarget,
    Sensitive,
    Threshold,
)
from er_core.job.sources import CONTENT_ID, Pairing, Source, SqlTable, Table

__all__ = [
    "CONTENT_ID",
    "MATCHERS",
    "OTHERS",
    "SMALL_BACKBONE",
    "Augmenter",
    "Debias",
    "Job",
    "LabelFiles",
    "MatcherSettings",
    "Operator",
    "Pairing",
    "PrecisionTarget",
    "Section",
    "Sensitive",
    "Source",
    "SqlTable",
    "Table",
    "Threshold",
    "load_job",
    "make_job",
]
