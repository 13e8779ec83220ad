"""Finding again which records dead letters are about, so that deletes erase them."""

from functools import partial
from itertools import chain

from sqlalchemy import Engine

from er_core.store import dead_letters, records
from er_core.streaming.mentions import UNREAD, mentions, unread_by
from er_core.streaming.messages import Decoder
from er_core.streaming.reader import BATCH_BYTES


def update_mentions(engine: Engine, job_id: int, decoder: Decoder) -> None:
    """For the letters of an earlier release, and those that another registry could not read."""
    read = partial(dead_letters.read, job_id=job_id, max_bytes=BATCH_BYTES)
    stale = [partial(read, without_mentions=True)]
    with engine.connect() as connection:
        any_unread = bool(read(connection, mentioning=UNREAD, max_bytes=1))
    if any_unread and decoder.registry.address:
        stale.append(partial(read, mentioning=UNREAD, not_mentioning=unread_by(decoder.registry)))
    for read_stale in stale:
        while True:
            with engine.connect() as connection:
                letters = read_stale(connection)
            if not letters:
                break
            found = {number: mentions(decoder, letter) for number, letter in letters.items()}
            with engine.begin() as connection:
                dead_letters.save_mentions(connection, job_id, found)
                # A delete that came meanwhile could not know them as its record's.
                named = records.read(connection, job_id, set(chain.from_iterable(found.values())))
                deleted = {key: r.version for key, r in named.items() if r.fields is None}
                dead_letters.erase(connection, job_id, deleted)
