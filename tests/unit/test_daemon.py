import json
import os
import socket
import subprocess
import sys

import psutil
import pytest

from er_core.errors import UserError
from er_core.local.daemon import Daemon
from er_core.local.state import LOOPBACK, free_port
from tests.processes import gone, wait_for

# A parent that ignores SIGTERM, with a child that has left its session.
STUBBORN = """
import signal, subprocess, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
subprocess.Popen(["sleep", "600"], start_new_session=True)
subprocess.Popen(["sleep", "600"])
print("ready", flush=True)
time.sleep(600)
"""


@pytest.fixture
def daemon(tmp_path):
    daemon = Daemon(tmp_path, "service")
    yield daemon
    daemon.stop(grace_seconds=0)


def test_stop_ends_the_whole_family(daemon, tmp_path):
    daemon.start([sys.executable, "-c", STUBBORN], env=os.environ)
    daemon.wait_until(lambda: "ready" in daemon.log.read_text())
    family = daemon.processes()
    Daemon(tmp_path, "service").stop(grace_seconds=0.1)
    assert [gone(process) for process in family] == [True] * 3


def test_stop_finds_the_orphans_of_a_crashed_process(daemon):
    daemon.start(["sh", "-c", "sleep 600 & echo $!"], env=os.environ)
    daemon.wait_until(lambda: not daemon.running())
    orphan = psutil.Process(int(daemon.log.read_text()))
    daemon.stop()
    assert gone(orphan)


def test_a_later_process_with_the_same_number_is_left_alone(daemon, tmp_path):
    daemon.start(["sleep", "600"], env=os.environ)
    record = json.loads((tmp_path / "service.pid").read_text())
    (tmp_path / "old.pid").write_text(json.dumps({**record, "born": 0, "mark": "another"}))
    Daemon(tmp_path, "old").stop()
    assert daemon.running()


def test_a_process_that_dies_at_its_start_shows_its_log(daemon):
    daemon.start(["sh", "-c", "echo the disk is full"], env=os.environ)
    with pytest.raises(UserError, match=r"(?s)service did not start.*the disk is full"):
        daemon.wait_until(lambda: False)


def test_a_port_is_kept_unless_taken():
    port = free_port()
    assert free_port(port) == port
    with socket.create_server((LOOPBACK, port)):
        assert free_port(port) != port


def test_a_programs_own_pid_file_finds_it_and_is_cleared_once_it_is_a_zombie(daemon, tmp_path):
    pids = tmp_path / "own.pid"
    unrecorded = Daemon(tmp_path, "unrecorded", own_pid_file=pids)
    for folder, found in ((tmp_path / "another", False), (tmp_path.resolve(), True)):
        daemon.start(["sh", "-c", "echo ready; sleep 600; exit", folder], env=os.environ)
        daemon.wait_until(daemon.log.read_text)
        daemon.log.unlink()
        pids.write_text(f"{daemon.leader().pid}\nmore\n")
        assert unrecorded.running() == found

    with subprocess.Popen(["true"]) as unreaped:
        pids.write_text(f"{unreaped.pid}\n")
        wait_for(lambda: gone(psutil.Process(unreaped.pid)))
        unrecorded.start(["true"], env=os.environ)
        assert not pids.exists()
