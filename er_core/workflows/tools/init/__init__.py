"""`er init`: look at the user's tables, and write a job file that explains itself."""

from er_core.workflows.tools.init.writing import write_job

__all__ = ["write_job"]
