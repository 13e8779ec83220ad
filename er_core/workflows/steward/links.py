"""The scored and answered pairs around some records, and those that hold them together."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from scipy.cluster.hierarchy import DisjointSet
from sqlalchemy import Connection

from er_core.keys import KeyPair, RecordKey, in_order
from er_core.store import entity_details
from er_core.store.database import AnyRow

_MOST_SCORES = 50_000


@dataclass(frozen=True)
class Link:
    """Two records, with what the model and people say of them."""

    left_key: RecordKey
    right_key: RecordKey
    score: float | None
    """None if the model has not scored them."""
    match: bool
    """A person's word, or else the model's."""
    who: str | None = None
    """Whose word it is, if not the model's."""
    why: str = ""
    implied: bool = False
    """Whether that person merged entities that held the two, and didn't name this pair."""

    @property
    def keys(self) -> KeyPair:
        return self.left_key, self.right_key

    @property
    def verdict(self) -> str:
        if self.who is None:
            return "match" if self.match else "under the threshold"
        said = "merged by" if self.implied else "match, said" if self.match else "no match, said"
        return f"{said} {self.who}" + (f": {self.why}" if self.why else "")


def links_around(connection: Connection, job: AnyRow, keys: Collection[RecordKey]) -> list[Link]:
    """The pairs that hold any of these records, best score first. `job` is from `job_row`."""
    links = {
        (left, right): Link(left, right, score, score >= job.threshold)
        for left, right, score in entity_details.scored(
            connection, job.serving_set, keys, count=_MOST_SCORES
        )
    }
    for row in entity_details.answered(connection, job.job_id, keys):
        pair = in_order(row.left_key, row.right_key)
        score = links[pair].score if pair in links else None
        links[pair] = Link(*pair, score, bool(row.label), row.who, row.why, row.implied)
    return list(links.values())


def spanning(links: Iterable[Link]) -> list[Link]:
    """The fewest matches that connect the records: people's first, and then the best scored."""
    together, found = DisjointSet(), []
    for link in sorted(
        links, key=lambda link: (link.who is None, link.implied, -(link.score or 0))
    ):
        for key in link.keys:
            together.add(key)
        if link.match and together.merge(*link.keys):
            found.append(link)
    return found
