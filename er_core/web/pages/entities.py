"""Entities: find a record, and see its entity and the pairs that hold it together."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from er_core.keys import make_key
from er_core.store import entities, lookup, overview
from er_core.web.visit import NO_NUL, Count, CurrentVisit, Text

router = APIRouter()

_HITS = 20
_MEMBERS = 50
_LINKS = 50

Words = Annotated[str, Query(max_length=200, pattern=NO_NUL)]


@router.get("/entities")
def page(visit: CurrentVisit, q: Words = "") -> Response:
    """The search form, and the records that `q` names, or with no `q` a few top-ranked ones."""
    with overview.consistent_reads(visit.engine) as connection:
        if (job := overview.job_row(connection, visit.job.name)) is None:
            return visit.page("entities.html", job=visit.job, stored=None)
        resolved = entities.exist(connection, job.job_id)
        if q := q.strip():
            hits = lookup.by_id(connection, job.job_id, q)
        else:
            hits = lookup.top_records(connection, job.job_id, count=5)
        fields = overview.model_row(connection, job.job_id, job.newest_version).fields
    values = {"q": q, "resolved": resolved, "hits": hits, "fields": fields}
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
            connection, job.job_id, q.split(), after=(source, id), count=_HITS - found % _HITS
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
def entity(visit: CurrentVisit, source: Text, id: Text) -> Response:
    """A record's entity."""
    with overview.consistent_reads(visit.engine) as connection:
        job = overview.job_row(connection, visit.job.name)
        members = job and lookup.members(
            connection, job.job_id, make_key(source, id), count=_MEMBERS
        )
        if not job or not members:
            raise HTTPException(404, "There is no such record. It may have been deleted.")
        keys = [make_key(member.source, member.record_id) for member in members]
        links = lookup.links(connection, job, keys, count=_LINKS + 1)
        fields = overview.model_row(connection, job.job_id, job.newest_version).fields
    return visit.page(
        "entity.html",
        job=visit.job,
        stored=job,
        members=members,
        links=links[:_LINKS],
        more_links=len(links) > _LINKS,
        fields=fields,
    )
