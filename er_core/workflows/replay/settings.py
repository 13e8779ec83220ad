"""What a replay may be given. The Replay page and the DAG's params are both made from this."""

from typing import Literal

from pydantic import Field

from er_core.job import MATCHERS, Section
from er_core.limits import MAX_TOP_K


class ReplaySettings(Section):
    """Six of TREATS's seven parameters. The seventh, the dataset, is the job."""

    top_k: int = Field(20, ge=1, le=MAX_TOP_K, title="Top-k", description="Pairs in the ranking.")
    threshold: float | None = Field(
        None, ge=0, le=1, title="Threshold", description="Leave empty for the job's own."
    )
    pairs_per_increment: int = Field(
        100, ge=1, le=100_000, title="Pairs per increment", description="Sent to Kafka at a time."
    )
    seconds_between_increments: float = Field(
        2, ge=0, le=3600, title="Seconds between increments", description="The pause after each."
    )
    ranking: Literal["fair", "score"] = Field(
        "fair", title="Ranking strategy", description="With `fair`, the groups take turns."
    )
    matcher: str = Field(
        MATCHERS[0],
        title="Matcher",
        description="Uses a model of this kind that the job has trained.",
    )
