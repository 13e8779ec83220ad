"""Fills the cache of compiled loops, by running each kind of work once on generated people."""

import logging
from pathlib import Path

from er_core import api
from er_core.local.people import write_demo_job
from er_core.resolving.study import RECORDS_WORTH_A_SIEVE
from er_core.scratch import scratch_folder

_WITH_LABELS = {"matcher": {"transformer": "never", "sieve": "always"}, "debias": {"max_rounds": 0}}


def compile_loops() -> None:
    """Train, resolve and look up, with labels and without. It stores nothing but that cache."""
    logging.disable(logging.WARNING)
    try:
        _run(RECORDS_WORTH_A_SIEVE // 2, {"labels": None})
        _run(800, _WITH_LABELS)
    finally:
        logging.disable(logging.NOTSET)


def _run(people: int, settings: dict[str, object]) -> None:
    with scratch_folder() as folder:
        records = api.Records.from_job(
            write_demo_job(Path(folder), entities=people, settings=settings)
        )
        model = api.train(records).model
        entities = api.resolve(records, model=model)
        api.golden_records(records, entities)
        api.match(
            records, records.tables.records[:2], model=model, entities=entities, source="left"
        )
