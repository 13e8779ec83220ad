"""Entities: find a record, and see its entity and how that came together."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response
from sqlalchemy import Connection

from er_core.keys import SIDES, RecordKey, make_key
from er_core.store import entities, entity_details, lookup, overview, records
from er_core.store.database import AnyRow
from er_core.text.search import typed_words
from er_core.web.visit import NO_NUL, Count, CurrentVisit, Text, Visit
from er_core.workflows.steward.entity_story import story_of
from er_core.workflows.steward.links import Link
from er_core.workflows.steward.worth_a_look import worth_a_look

router = APIRouter()

_HITS = 20
_MEMBERS = 50
_LINKS = 50
_LISTED = 8

Words = Annotated[str, Query(max_length=200, pattern=NO_NUL)]


@router.get("/entities")
def page(visit: CurrentVisit, q: Words = "") -> Response:
    """The search form, and the records that `q` names, or with no `q` the entities worth a look."""
    with overview.consistent_reads(visit.engine) as connection:
        if (job := overview.job_row(connection, visit.job.name)) is None:
            return visit.page("entities.html", job=visit.job, stored=None)
        resolved = entities.exist(connection, job.job_id)
        hits: Sequence[AnyRow] = []
        successor, lists = None, {}
        if q := q.strip():
            successor = entity_details.successor(connection, job.job_id, q)
            hits = lookup.by_id(connection, job.job_id, successor or q)
        elif resolved:
            lists = worth_a_look(connection, job, count=_LISTED)
        else:
            hits = lookup.top_records(connection, job.job_id, count=5)
        fields = overview.model_row(connection, job.job_id, job.newest_version).fields
    values = {"q": q, "resolved": resolved, "hits": hits, "fields": fields}
    values |= {"successor": successor, "lists": lists}
    return visit.page("entities.html", job=visit.job, stored=job, **values)


@router.get("/entities/search")
def search(
    visit: CurrentVisit, q: Words, source: Text = "", id: Text = "", found: Count = 0
) -> Response:
    """One step of a search for words, from the record after `source` and `id`.

    `found` counts the hits of earlier steps. The answer holds the address of the next step.
    """
    with overview.consistent_reads(visit.engine) as connection:
        if (job := overview.job_row(connection, visit.job.name)) is None or not q.split():
            raise HTTPException(404, "There is nothing to search.")
        hits, last = lookup.search(
            connection, job.job_id, typed_words(q), after=(source, id), count=_HITS - found % _HITS
        )
        fields = overview.model_row(connection, job.job_id, job.newest_version).fields
    found += len(hits)
    return visit.page(
        "entity_hits.html",
        stored=job,
        q=q,
        hits=[hit for hit in hits if hit.record_id != q],  # Those are shown already.
        fields=fields,
        found=found,
        next_url=last
        and visit.url("entities/search", q=q, source=last[0], id=last[1], found=found),
        page_is_full=bool(hits) and found % _HITS == 0,
    )


@router.get("/entities/record")
def of_record(visit: CurrentVisit, source: Text, id: Text) -> Response:
    """A record's entity."""
    key = make_key(source, id)
    with overview.consistent_reads(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        if not job or not records.fetch(connection, job.job_id, [key], values=False):
            raise HTTPException(404, "There is no such record. It may have been deleted.")
        return _entity(visit, connection, job, key)


@router.get("/entities/entity")
def by_id(visit: CurrentVisit, id: Text) -> Response:
    """The entity that has this id, or had it before a merge."""
    with overview.consistent_reads(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        if not job or not (now := entity_details.successor(connection, job.job_id, id)):
            raise HTTPException(404, "There is no such entity. Its records may have been deleted.")
        [key] = entity_details.members(connection, job.job_id, now, count=1)
        return _entity(visit, connection, job, key, former_id=id if id != now else None)


def _entity(
    visit: Visit, connection: Connection, job: AnyRow, key: RecordKey, former_id: str | None = None
) -> Response:
    story = story_of(connection, job, key)

    def with_records(links: Sequence[Link]) -> list[dict[str, object]]:
        return [
            vars(link)
            | {f"{s}_fields": story.members[k] for s, k in zip(SIDES, link.keys, strict=True)}
            for link in links
        ]

    return visit.page(
        "entity.html",
        job=visit.job,
        stored=job,
        story=story,
        former_id=former_id,
        members=list(story.members.items())[:_MEMBERS],
        joined_by=with_records(story.joined_by[-_LINKS:]),
        other_links=with_records(story.other_links[:_LINKS]),
        more_links=max(len(story.joined_by), len(story.other_links)) > _LINKS,
        fields=overview.model_row(connection, job.job_id, job.newest_version).fields,
    )
