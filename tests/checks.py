"""`er check`, as a user reads it."""

import json

from typer.testing import CliRunner

from er_core.cli.app import app
from er_core.errors import UserError

_SERVICES = (
    "DATABASE_URL",
    "KAFKA_BOOTSTRAP",
    "KAFKA_CONFIG",
    "ARTIFACT_URL",
    "SCHEMA_REGISTRY_URL",
)


class Checked:
    """One run, with just these of the services' `ER_` variables."""

    def __init__(self, job_file, *options, **variables):
        variables = dict.fromkeys(_SERVICES) | {"HOME": str(job_file.parent / "home")} | variables
        environment = {f"ER_{name}": value for name, value in variables.items()}
        # Far beyond any wait on a busy machine. A test of the limit gives its own, which wins.
        arguments = ["check", str(job_file), "--timeout=300", *options]
        result = CliRunner(env=environment).invoke(app, arguments)
        self.text = result.stdout
        assert result.exception is None or isinstance(result.exception, UserError), result.exception
        assert result.exit_code == bool(self.problems), self.text

    def _lines(self, state):
        lines = (line[9:] for line in self.text.splitlines() if line.startswith(f"{state:9}"))
        found = {}
        for subject, _, text in (line.partition(": ") for line in lines):
            found[subject] = f"{found.get(subject, '')} {text}".strip()
        return found

    @property
    def problems(self):
        return self._lines("PROBLEM")

    @property
    def notes(self):
        return self._lines("note")

    @property
    def fine(self):
        return self._lines("ok")


def write_job(folder, job):
    """A job file for a job of `make_job`, with a small table for each source that has none."""
    for source in job.sources:
        if not (table := folder / f"{source}.csv").exists():
            table.write_text("id,v\n1,ann\n2,bob\n")
    keys = job.model_dump(mode="json", exclude_unset=True, exclude={"answers"})
    for name, source in keys["sources"].items():
        if isinstance(source["table"], str):
            source["table"] = f"{name}.csv"
    (path := folder / "job.yaml").write_text(json.dumps(keys))
    return path
