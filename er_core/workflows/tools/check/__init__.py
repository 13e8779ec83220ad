"""`er check`: tries every connection, right and input that a job needs, and changes nothing."""

from er_core.workflows.tools.check.findings import Finding
from er_core.workflows.tools.check.steps import Services, check_job

__all__ = ["Finding", "Services", "check_job"]
