"""Old logs, and when a component counts as hung. tests/slow has both under a real Airflow."""

import os
from contextlib import nullcontext
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from er_core.local.airflow_upkeep import HangWatch, delete_logs
from er_core.local.daemon import Daemon


def test_old_logs_go_with_their_folders_and_nothing_else_does(tmp_path):
    logs = tmp_path / "logs"
    for name in ("logs/dag/old/task/1.log", "logs/dag/mixed/1.log", "logs/dag/mixed/2.log", "b/c"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (logs / "latest").symlink_to(tmp_path / "b")
    for path in tmp_path.rglob("*"):
        if path.name != "2.log":
            os.utime(path, (0, 0), follow_symlinks=False)
    (logs / "dag/just_made").mkdir()
    delete_logs(logs, datetime(2000, 1, 1, tzinfo=UTC))
    left = {str(path.relative_to(logs)) for path in logs.rglob("*")}
    assert left == {"dag", "dag/mixed", "dag/mixed/2.log", "dag/just_made"}
    assert (tmp_path / "b/c").exists()


@pytest.mark.parametrize(
    ("sick", "seconds", "database_is_up", "killed"),
    [
        (["scheduler"], range(400, 470), True, ["scheduler"]),
        (["scheduler"], [*range(400, 450), *range(460, 510)], True, []),
        (["scheduler"], range(290), True, []),
        (["scheduler"], range(310), True, ["scheduler"]),
        (["api-server", "scheduler"], range(400, 470), True, ["api-server"]),
        (["api-server", "scheduler"], range(600), False, []),
    ],
    ids=["hung", "two short spells", "slow start", "never started", "no API", "no database"],
)
def test_only_a_lasting_fault_of_its_own_ends_a_component(
    sick, seconds, database_is_up, killed, tmp_path
):
    components = {name: Daemon(tmp_path, name) for name in ("api-server", "scheduler")}
    api = SimpleNamespace(healthy=lambda name: name not in sick or now not in seconds)
    watch = HangWatch(SimpleNamespace(components=components, api=lambda: nullcontext(api)))
    try:
        for daemon in components.values():
            daemon.start(["sleep", "600"], env=os.environ)
            daemon.keeper = SimpleNamespace(running=lambda: True)
        for now in range(0, 600, 10):
            watch.look(now, database_is_up=database_is_up)
        assert [name for name, daemon in components.items() if not daemon.running()] == killed
    finally:
        for daemon in components.values():
            daemon.stop()
