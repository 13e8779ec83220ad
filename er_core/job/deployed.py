"""Reading many job files, of which a broken one must not stop the others."""

from collections.abc import Iterable
from pathlib import Path

from er_core.errors import UserError
from er_core.job.file import Job, load_job


def read_job_files(paths: Iterable[Path]) -> tuple[dict[Path, Job], list[str]]:
    """The sound jobs by their files, and what is wrong with the others."""
    jobs: dict[Path, Job] = {}
    owners: dict[str, Path] = {}
    problems = []
    for path in paths:
        try:
            job = load_job(path)
        except UserError as error:
            problems.append(str(error))
            continue
        if (owner := owners.setdefault(job.name, path)) == path:
            jobs[path] = job
        else:
            # Either might be a stray copy, and it would write into the other's results.
            jobs.pop(owner, None)
            problems.append(f"{owner} and {path} are both named {job.name!r}; rename one.")
    return jobs, problems
