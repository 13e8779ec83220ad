import pytest

from er_core.blocking import live
from er_core.store import jobs
from er_core.workflows.stream.linking import Linker
from tests.streams import delete, make_job, record, serve, serving_model, write_batch


@pytest.mark.usefixtures("hash_models")
def test_updates_and_deletes_leave_the_candidates_that_a_new_linker_finds(engine, monkeypatch):
    job = make_job(dedupe=True, resolve={"candidates": 20})
    serve(engine, job)
    bound = serving_model(engine, job)
    with engine.begin() as connection:
        serving = jobs.read_state(connection, job).serving
    linker, searches, search = Linker(engine, bound, serving), [], live.nearest
    monkeypatch.setattr(live, "nearest", lambda *a, **k: searches.append(1) or search(*a, **k))

    def store(time, values):
        """Send values by id, None for a delete, and have the long-lived linker link them."""
        sent = [record("left", i, v) if v else delete("left", i) for i, v in values.items()]
        write_batch(engine, job, [(100 * time + n, message) for n, message in enumerate(sent)])
        searches.clear()
        with engine.begin() as connection:
            found = linker(connection, {f"left:{i}": {"v": v} for i, v in values.items() if v})
        assert len(searches) == 1  # It was not made again for a record that had gone.
        return found

    store(0, {f"other{n}": f"ada lovelace {n}" for n in range(40)})
    for n in range(1, 31):
        near = f"ada lovelace of ockham {n}"
        store(n, {"busy": near, f"brief{n}": near, f"brief{n - 1}": None})
    store(31, {"busy": "ada lovelace 40", "brief30": None})
    found = store(32, {"new": "ada lovelace of ockham"})
    with engine.begin() as connection:
        fresh = Linker(engine, bound, serving)
        assert found == fresh(connection, {"left:new": {"v": "ada lovelace of ockham"}})
    assert len(found) == 20
