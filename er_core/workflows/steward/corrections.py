"""A person's corrections to the entities. Each is in force when its transaction ends."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from er_core.errors import UserError
from er_core.keys import KeyPair, RecordKey, for_display, in_order, source_of
from er_core.limits import MAX_MERGED_RECORDS
from er_core.store import answers, corrections, entity_details, golden
from er_core.store.answers import Answer, Author
from er_core.workflows.steward.editing import Edit
from er_core.workflows.steward.history import correction_in_words
from er_core.workflows.steward.naming import checked_text, find_record, record_or_member

_MOST_BARRED = 1000
"""A record that is split off is kept from this many members, besides those it is paired with."""


@dataclass(frozen=True)
class Correction:
    """What was done, and where the records are now."""

    number: int
    """What `undo` takes."""
    done: str
    entities: dict[RecordKey, str]
    """The entity of each record that it names."""

    def __str__(self) -> str:
        places = (f"{for_display(key)} is in {name}" for key, name in self.entities.items())
        return ". ".join(filter(None, [self.done, ", and ".join(places)])) + "."


@dataclass(frozen=True)
class Corrector:
    """One person at a locked job. A record is `SOURCE:ID`, or its id where that is clear."""

    edit: Edit
    author: Author
    why: str = ""

    def __post_init__(self) -> None:
        checked_text(self.why, "the reason")
        checked_text(self.author.name, "the author's name")
        if self.edit.state.serving is None:
            raise UserError(
                f"no model serves {self.edit.job.name!r}: run `er train`, and then `er resolve`"
            )

    def merge(self, one: str, other: str) -> Correction:
        """Make one entity of two, each given by its id or a record. Within one, confirm a pair."""
        named = self._member(one, "left"), self._member(other, "right")
        sides = [self._entity_with(key, MAX_MERGED_RECORDS + 1) for key in named]
        if sides[0] == sides[1]:
            sides = [dict.fromkeys([key], "") for key in self._pair(one, other)]
        elif len(sides[0]) + len(sides[1]) > MAX_MERGED_RECORDS:
            raise UserError(f"a merge can bind at most {MAX_MERGED_RECORDS:,} records")
        number = self._log("merge", *named)
        denied = corrections.withdraw_answers(*self._job, number, (sides[0], sides[1]), label=0)
        self._answer(number, 1, [named])
        members = sides[0] | sides[1]
        if all(members.values()):
            corrections.keep_together(*self._job, number, members)
        return self._done(number, [in_order(*named), *denied])

    def split(self, one: str, other: str) -> Correction:
        """Keep two records apart. The others of their entity go where their scores take them."""
        pair = self._pair(one, other)
        number = self._log("split", *pair)
        self._answer(number, 0, [pair])
        return self._done(number, [in_order(*pair)])

    def split_off(self, record: str) -> Correction:
        """Take a record out of its entity, and keep it from each of the other members."""
        key = self._record(record, "left")
        members = self._entity_with(key, _MOST_BARRED + 1)
        if len(members) < 2:
            raise UserError(f"the record {for_display(key)!r} is in no entity with any other")
        assert self.edit.state.serving
        connection, set_id = self.edit.connection, self.edit.state.serving.set_id
        paired = [
            row.right_key if row.left_key == key else row.left_key
            for row in (
                *entity_details.scored(connection, set_id, [key], count=MAX_MERGED_RECORDS),
                *entity_details.answered(*self._job, [key]),
            )
        ]
        entity_of = entity_details.of_records(*self._job, paired)
        paired = [other for other in paired if entity_of.get(other) == members[key]]
        pairs = [(key, other) for other in dict.fromkeys([*paired, *members]) if other != key]
        number = self._log("split off", key)
        self._answer(number, 0, pairs)
        return self._done(number, [in_order(*pair) for pair in pairs])

    def unlabel(self, one: str, other: str) -> Correction:
        """Withdraw all answers about a pair, and any merge made by it. The model then decides."""
        pair = self._pair(one, other)
        number = self._log("unlabel", *pair)
        if not corrections.withdraw_answers(*self._job, number, (pair[:1], pair[1:])):
            raise UserError(
                "the database has no answer about {} and {}; `er explain JOB --entity ID` "
                "shows what holds an entity together".format(*map(for_display, pair))
            )
        return self._done(number, [in_order(*pair)])

    def pin(
        self, entity: str, field: str, value: str | None = None, *, record: str | None = None
    ) -> Correction:
        """Fix a field of a golden record to a value, or to the one that a member has."""
        key, entity_id = self._entity(entity)
        pinned = golden.pin(
            *self._job,
            entity_id,
            checked_text(field, "the field"),
            value=value and checked_text(value, "the value"),
            record=None if record is None else self._record(record, "left"),
            who=self.author.name,
            why=self.why,
        )
        number = corrections.add(
            *self._job,
            "pin",
            self.author,
            self.why,
            pinned.record or key,
            field=pinned.field,
            pin_id=pinned.pin_id,
        )
        return self._done(number, [])

    def unpin(self, entity: str, field: str) -> Correction:
        """Undo every pin of a field, which the rules then choose again."""
        _, entity_id = self._entity(entity)
        removed = golden.unpin(*self._job, entity_id, field)
        numbers = corrections.of_pins(*self._job, [pin.pin_id for pin in removed])
        if not numbers:
            raise UserError(f"the entity {entity_id} has no pinned field {field!r}")
        return [self.undo(number) for number in numbers][-1]

    def undo(self, number: int | None = None) -> Correction:
        """Undo anyone's correction, by default one's own latest. What it replaced holds again."""
        if number is None and (number := corrections.latest_by(*self._job, self.author)) is None:
            raise UserError(f"{self.author.name} has made no correction that could be undone")
        if (made := corrections.find(*self._job, number)) is None:
            raise UserError(f"the job has no correction {number}; er.corrections lists them")
        if made.undone_at:
            raise UserError(f"{made.undone_by} has already undone correction {number}")
        if made.pinned_entity:
            golden.unpin(*self._job, made.pinned_entity, made.field, pin_id=made.pin_id)
        return self._done(number, corrections.undo(*self._job, number, self.author, self.why))

    @property
    def _job(self) -> tuple[Connection, int]:
        return self.edit.connection, self.edit.job_id

    def _member(self, text: str, side: str) -> RecordKey:
        return record_or_member(*self._job, self.edit.job.pairing, text, side)

    def _record(self, text: str, side: str) -> RecordKey:
        if key := find_record(*self._job, self.edit.job.pairing, text, side):
            return key
        raise UserError(f"the job has no stored record with the id {text!r}")

    def _pair(self, one: str, other: str) -> KeyPair:
        if len({self._member(one, "left"), self._member(other, "right")}) == 1:
            raise UserError(f"{one!r} and {other!r} are one and the same")
        return self._record(one, "left"), self._record(other, "right")

    def _entity(self, text: str) -> tuple[RecordKey, str]:
        key = self._member(text, "left")
        if not (entity_id := entity_details.of_records(*self._job, [key]).get(key)):
            raise UserError(f"the record {text!r} is in no entity yet; run `er resolve`")
        return key, entity_id

    def _entity_with(self, key: RecordKey, count: int) -> dict[RecordKey, str]:
        """A record and the first of its entity's, each with the entity's id, if it has one."""
        entity_id = entity_details.of_records(*self._job, [key]).get(key, "")
        members = entity_details.members(*self._job, entity_id, count=count)
        return dict.fromkeys([key, *members], entity_id)

    def _log(self, kind: corrections.Kind, *keys: RecordKey) -> int:
        return corrections.add(*self._job, kind, self.author, self.why, *keys)

    def _answer(self, number: int, label: int, pairs: Sequence[KeyPair]) -> None:
        """Only the first pair that may be one is a label, so that no correction floods training."""
        sources = self.edit.sources
        # Stewards split what is wrong and pass over what is right. As labels, a few splits within
        # a source would make training infer that it has no duplicates.
        if not label:
            sources = sources.with_unique(self.edit.job.sources_to_infer)
        taught = next((pair for pair in pairs if sources.allows(*map(source_of, pair))), None)
        given = [Answer(*pair, label, "train" if pair == taught else None) for pair in pairs]
        answers.add(*self._job, given, self.author, why=self.why, correction_id=number)

    def _done(self, number: int, pairs: Collection[KeyPair]) -> Correction:
        made = corrections.find(*self._job, number)
        assert made
        named = [key for key in (made.left_key, made.right_key) if key]
        if made.kind != "pin":
            self.edit.take_effect(set(pairs), {*named, *corrections.merged(*self._job, number)})
        done = f"{'Undid correction' if made.undone_at else 'Correction'} {number}"
        entities = entity_details.of_records(*self._job, named)
        return Correction(number, f"{done}: {correction_in_words(made)}", entities)
