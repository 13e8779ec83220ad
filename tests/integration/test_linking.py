import pytest

from er_core.blocking.live import LiveIndex
from er_core.store import jobs, records
from er_core.store.records import Record, Version
from er_core.workflows.linking import Linker
from tests.streams import make_job, serve


@pytest.mark.usefixtures("hash_models")
def test_updates_and_deletes_leave_the_candidates_that_a_new_linker_finds(engine, monkeypatch):
    job = make_job(dedupe=True, resolve={"candidates": 20})
    serve(engine, job)
    with engine.begin() as connection:
        serving = jobs.read_state(connection, job).serving
    linker, searches, search = Linker(engine, job, serving, ["v"]), [], LiveIndex._nearest
    monkeypatch.setattr(LiveIndex, "_nearest", lambda *a: searches.append(1) or search(*a))

    def store(offset, values):
        """Store values by id, None for a delete, and link them."""
        fields = {("left", name): value and {"v": value} for name, value in values.items()}
        versions = {key: Record(Version(offset, 0, 0, offset), f) for key, f in fields.items()}
        with engine.begin() as connection:
            records.upsert(connection, serving.job_id, versions)
            return linker(connection, {key: f for key, f in fields.items() if f})

    store(0, {f"other{n}": f"ada lovelace {n}" for n in range(40)})
    for n in range(1, 31):
        near = f"ada lovelace of ockham {n}"
        store(n, {"busy": near, f"brief{n}": near, f"brief{n - 1}": None})
    found = store(31, {"new": "ada lovelace of ockham"})
    assert len(searches) == 32  # No search had to be made again for a record that had gone.
    with engine.begin() as connection:
        fresh = Linker(engine, job, serving, ["v"])
        assert found == fresh(connection, {("left", "new"): {"v": "ada lovelace of ockham"}})
    assert len(found) == 20
