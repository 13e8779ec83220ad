"""What a person may do with a job, in terms of Airflow's permissions on the job's DAGs."""

from dataclasses import dataclass
from typing import Literal

Permission = Literal["figures", "records", "answer", "replay", "promote"]


@dataclass(frozen=True)
class Grant:
    """The rights in Airflow that make up a permission. Each includes reading the debias DAG."""

    doing: str
    reads_every_dag: bool = False
    triggers: str | None = None
    """The kind of DAG that one must be allowed to trigger."""

    def needs(self, job_name: str) -> str:
        """A sentence for someone who lacks it."""
        read = "every DAG of the job" if self.reads_every_dag else f"er_debias_{job_name}"
        trigger = f", and to trigger er_{self.triggers}_{job_name}" if self.triggers else ""
        return f"{self.doing} takes permission to read {read}{trigger}."


GRANTS: dict[Permission, Grant] = {
    "figures": Grant("Seeing the job's figures"),
    "records": Grant("Seeing records", reads_every_dag=True),
    "answer": Grant("Answering or correcting", reads_every_dag=True, triggers="review"),
    "replay": Grant("Replaying", reads_every_dag=True, triggers="replay"),
    "promote": Grant("Promoting", triggers="promote"),
}
