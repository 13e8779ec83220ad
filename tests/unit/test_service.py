"""A service and its keeper, on real processes."""

import os
import shutil
import signal
import sys

import pytest

from er_core.errors import UserError
from er_core.local import keeper
from er_core.local.daemon import Daemon
from er_core.local.service import Service
from tests.processes import gone, wait_for

WITH_A_CHILD = ["sh", "-c", 'sleep 600 & echo "started with $WORD"; wait']
ENVIRONMENT = {**os.environ, "WORD": "100% of 'é'"}


@pytest.fixture
def service(tmp_path):
    (tmp_path / "state").mkdir()
    service = Service(tmp_path / "state", "service")
    yield service
    service.stop(grace_seconds=0)


def starts(service):
    return service.log.read_text().count("started with 100% of 'é'")


def test_a_killed_service_comes_back_without_its_orphans_until_it_is_stopped(service):
    service.keep_running(WITH_A_CHILD, env=ENVIRONMENT)
    wait_for(lambda: starts(service))
    first = service.processes()
    service.leader().kill()
    wait_for(lambda: starts(service) == 2 and service.running())
    assert [gone(process) for process in first] == [True, True]
    assert "service has ended" in service.log.read_text()

    second = [*service.processes(), service.keeper.leader()]
    Service(service.folder, "service").stop()
    assert [gone(process) for process in second] == [True] * 3
    assert [path.name for path in service.folder.iterdir()] == ["service.log"]


def test_a_service_that_its_keeper_started_is_asked_to_stop_not_killed(service):
    code = """
import signal, sys, time
signal.signal(signal.SIGINT, lambda *_: sys.exit("said goodbye"))
print("ready", flush=True)
time.sleep(600)
"""
    service.keep_running([sys.executable, "-S", "-c", code], env=os.environ)
    wait_for(service.log.read_text)
    service.leader().kill()
    wait_for(lambda: service.log.read_text().count("ready") == 2)
    service.stop(signal.SIGINT)
    assert "said goodbye" in service.log.read_text()


def test_a_process_with_no_keeper_gets_one_and_is_not_restarted(service):
    # As release 0.1.0 left it.
    Daemon(service.folder, "service").start(WITH_A_CHILD, env=ENVIRONMENT)
    process = service.leader()
    for _ in range(2):
        service.keep_running(WITH_A_CHILD, env=ENVIRONMENT)
        assert (service.leader(), service.keeper.running()) == (process, True)
        service.keeper.send(signal.SIGKILL, wait_seconds=60)


def test_what_cannot_start_is_reported_and_not_tried_again(service):
    service.keep_running(["sh", "-c", "echo the disk is full"], env=os.environ)
    with pytest.raises(UserError, match=r"(?s)service did not start.*the disk is full"):
        service.wait_until(lambda: False)
    assert not service.keeper.running()


def test_a_keeper_ends_when_its_folder_is_deleted(service):
    service.keep_running(["sleep", "600"], env=os.environ)
    process, its_keeper = service.leader(), service.keeper.leader()
    try:
        shutil.rmtree(service.folder)
        wait_for(lambda: gone(its_keeper))
    finally:
        process.kill()


class Dying:
    """A daemon that lasts as long as it is told to."""

    name = "dying"

    def __init__(self, log, lifetimes):
        self.log, self.lifetimes = log, iter(lifetimes)
        self.now, self.ends_at, self.pauses = 0, 0, []

    def running(self):
        return self.now < self.ends_at

    def start(self):
        self.pauses.append(self.now - self.ends_at)
        self.ends_at = self.now + next(self.lifetimes)


def test_the_pause_doubles_while_a_service_will_not_last(tmp_path):
    daemon = Dying(tmp_path / "log", [5] * 6 + [100, 5, 10_000])
    its_keeper = keeper.Keeper(daemon, {})
    for daemon.now in range(1000):
        its_keeper.look(daemon.now)
    assert daemon.pauses == [1, 2, 4, 8, 16, 30, 30, 1, 2]


def test_a_long_log_is_set_aside_and_its_writer_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "LOG_BYTES", 5)
    daemon = Dying(tmp_path / "service.log", [10])
    its_keeper = keeper.Keeper(daemon, {})
    with daemon.log.open("ab", buffering=0) as writer:
        for line in (b"oldest\n", b"older\n", b"new\n"):
            writer.write(line)
            its_keeper.look(0)
    logs = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert logs == {"service.log.1": "older\n", "service.log": "new\n"}
