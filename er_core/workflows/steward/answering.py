"""Giving an answer and taking it back. Matches, the top-k and entities follow at once.

A job is given as a `Job`, or by its name where there is no job file.
"""

from collections.abc import Sequence

from sqlalchemy import Engine

from er_core.errors import UserError
from er_core.job import Job
from er_core.keys import KeyPair
from er_core.store import answers
from er_core.store.answers import Answer, Author
from er_core.workflows.steward.editing import editing

IN_WORDS = {1: "a match", 0: "not a match", None: "unsure"}


class AnsweredMeanwhileError(UserError):
    """The pair's answer is not the one that the person was shown, so theirs was not stored."""


def record_answer(
    engine: Engine,
    job: Job | str,
    answer: Answer,
    author: Author,
    *,
    replaces: int | None = None,
    why: str = "",
) -> int:
    """Store one answer and return its number, unless someone else came first.

    `replaces` is the number of the pair's standing answer as the person saw it, if it had one.
    The same answer sent twice is stored once.
    """
    with editing(engine, job) as edit:
        now = answers.standing(edit.connection, edit.job_id, *answer.pair)
        if now and (now.author_id, now.label) == (author.id, answer.label):
            return int(now.answer_id)
        if now and now.answer_id != replaces:
            raise AnsweredMeanwhileError(
                f"{now.answered_by} has meanwhile answered “{IN_WORDS[now.label]}” for this pair, "
                "so this answer was not stored."
            )
        [number] = answers.add(edit.connection, edit.job_id, [answer], author, why=why)
        edit.take_effect([answer.pair])
    return number


def record_answers(engine: Engine, job: Job | str, given: Sequence[Answer], author: Author) -> None:
    """Store answers in place of any earlier ones about their pairs."""
    with editing(engine, job) as edit:
        answers.add(edit.connection, edit.job_id, given, author)
        edit.take_effect({answer.pair for answer in given})


def take_back(engine: Engine, job: Job | str, answer_id: int, author: Author) -> KeyPair:
    """Withdraw one of the author's own answers, and return its pair. An earlier one returns."""
    with editing(engine, job) as edit:
        if not (pairs := answers.withdraw(edit.connection, edit.job_id, [answer_id], author)):
            raise UserError("that answer is not yours, or was already taken back")
        edit.take_effect(pairs)
    return pairs[0]
