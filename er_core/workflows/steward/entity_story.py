"""An entity explained: its records, what holds them together, and why others are not in it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Engine

from er_core.job import Job, Pairing
from er_core.keys import RecordKey, for_display, source_of
from er_core.records import Tables
from er_core.resolving.conflicts import conflicting_field
from er_core.store import conflicts, entity_details, golden, jobs, models, overview, records
from er_core.store.database import AnyRow
from er_core.store.records import Fields
from er_core.text.scores import score_text
from er_core.workflows.steward.history import Event, history
from er_core.workflows.steward.links import Link, links_around, spanning
from er_core.workflows.steward.naming import record_or_member

MAX_MEMBERS = 500
"""Of a larger entity, only so many records are explained."""
_NEAR = 5


@dataclass(frozen=True)
class Near:
    """Another entity that has a record which was compared with one of this entity's."""

    entity_id: str
    record: Fields
    """Its golden record."""
    records: int
    link: Link
    """The pair that came closest, or that a person split."""
    why_not: str


@dataclass(frozen=True)
class EntityStory:
    """All that is known of how an entity came to be as it is."""

    entity_id: str | None
    """None for a record that is in no entity yet."""
    records: int
    golden: Fields
    lineage: dict[str, dict[str, str]]
    conflicts: list[str]
    """The fields, other than pinned ones, in which the records have unlike values."""
    members: dict[RecordKey, Fields]
    joined_by: list[Link]
    """The fewest matches that connect the members, the surest first."""
    other_links: list[Link]
    """The other pairs among the members, the least sure first."""
    near: list[Near]
    history: list[Event]


def read_story(engine: Engine, job: Job, entity: str) -> EntityStory:
    """The story of the entity that has or had this id, or that holds this record."""
    with overview.consistent_reads(engine) as connection:
        if (row := overview.job_row(connection, job.name)) is None:
            raise jobs.no_such_job(job.name)
        return story_of(
            connection, row, record_or_member(connection, row.job_id, job.pairing, entity)
        )


def story_of(connection: Connection, job: AnyRow, key: RecordKey) -> EntityStory:
    """The story of a record's entity, with that record first. `job` is from `job_row`."""
    job_id = job.job_id
    entity_id = entity_details.of_records(connection, job_id, [key]).get(key)
    listed = entity_details.members(connection, job_id, entity_id, count=MAX_MEMBERS)
    keys = list(dict.fromkeys([key, *listed]))[:MAX_MEMBERS]
    stored = records.fetch(connection, job_id, keys)
    members = {key: stored.get(key, {}) for key in keys}
    links = links_around(connection, job, keys)
    inside = [link for link in links if members.keys() >= set(link.keys)]
    joined_by = spanning(inside)
    others = [link for link in set(inside) - set(joined_by) if not link.implied]
    own = [entity_id] if entity_id else []
    merged = golden.read(connection, job_id, own).get(entity_id or "", golden.Stored({}, {}, 1))
    order = golden.fields(connection, job_id)
    return EntityStory(
        entity_id,
        merged.records,
        _in_order(merged.record, order),
        merged.lineage,
        conflicts.read(connection, job_id, own).get(entity_id or "", []),
        members,
        joined_by,
        sorted(others, key=lambda link: (link.match, link.score or 0, link.keys)),
        _near(connection, job, entity_id, members, links),
        history(connection, job_id, entity_id, keys),
    )


def _near(
    connection: Connection,
    job: AnyRow,
    entity_id: str | None,
    members: Mapping[RecordKey, Fields],
    links: Sequence[Link],
) -> list[Near]:
    job_id = job.job_id
    outside = [(key, link) for link in links for key in link.keys if key not in members]
    entity_of = entity_details.of_records(connection, job_id, {key for key, _ in outside})
    by_entity: dict[str, list[Link]] = defaultdict(list)
    for key, link in outside:
        if entity_of.get(key, entity_id) != entity_id and not link.implied:
            by_entity[entity_of[key]].append(link)
    # Those that a person has judged come first, whatever their scores.
    nearest = sorted(by_entity, key=lambda name: not any(link.who for link in by_entity[name]))
    nearest = nearest[:_NEAR]
    merged, order = golden.read(connection, job_id, nearest), golden.fields(connection, job_id)
    rules = jobs.last_definition(connection, job.job)
    sources = rules and models.sources(connection, job_id, rules, job.serving_version)
    found = []
    for name in nearest:
        keys = entity_details.members(connection, job_id, name, count=MAX_MEMBERS)
        sides = members, records.fetch(connection, job_id, keys)
        between = sorted(
            by_entity[name], key=lambda link: (link.who is None, link.who and link.match)
        )
        barred = _barred_by_rule(rules, sources, *sides) if rules and sources else None
        record, size = _in_order(merged[name].record, order), merged[name].records
        found.append(Near(name, record, size, between[0], _why_not(job, between, barred, size)))
    return found


def _why_not(job: AnyRow, links: Sequence[Link], barred: str | None, size: int) -> str:
    """`links` are those between the two entities: people's first, and then the best scored."""
    first, matches = links[0], sum(link.match for link in links)
    pair = " and ".join(map(for_display, first.keys))
    if first.who and not first.match:
        return f"{first.who} said that {pair} do not match" + (
            f": {first.why}" if first.why else "."
        )
    if first.who:
        return f"{first.who} matched {pair}, but later answers contradict that."
    if not matches:
        assert first.score is not None  # Only a person's link lacks one.
        score = score_text(first.score, job.threshold)
        threshold = score_text(job.threshold, first.score)
        best = f"The best score, {score}, is under the threshold of {threshold}."
        return f"{best} {barred}" if barred else best
    if barred:
        return barred
    if matches < len(links):
        return f"Only {matches} of the {len(links)} scored pairs between the two match."
    return (
        f"{pair} match, but too weakly to outweigh "
        f"{'the other records, which are no candidates for each other, or ' * (size > 1)}"
        "rivals for the same partner."
    )


def _barred_by_rule(
    job: Job, sources: Pairing, one: Mapping[RecordKey, Fields], other: Mapping[RecordKey, Fields]
) -> str | None:
    if shared := sources.unique.intersection(map(source_of, one), map(source_of, other)):
        return f"Both have a record of {min(shared)}, a source without duplicates."
    tables = Tables.of_records({**one, **other}, job.resolve.never_conflict, sources)
    if field := conflicting_field(job, tables, tables.keys.isin(list(one))):
        return f"They differ in {field}, which `never_conflict` names."
    return None


def _in_order(record: Fields, fields: Sequence[str]) -> Fields:
    return {name: record[name] for name in (*fields, *record) if name in record}
