"""A backup or a restore that is stopped midway."""

import signal
import subprocess
import sys

import pytest

from app.store.database import scratch
from tests.server import environment

# The command, sending itself a signal once it has copied the tables.
STOPPED_MIDWAY = """
import os, sys
from app.cli import main
from app.store.database import backup

backup._pack = lambda *_: os.kill(os.getpid(), int(sys.argv[1]))
main(sys.argv[2:])
"""


def stop_midway(how, home, *arguments):
    command = [sys.executable, "-c", STOPPED_MIDWAY, str(int(how)), *arguments]
    return subprocess.run(command, env=environment(home), timeout=60).returncode


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups/friday.backup"


def test_a_terminated_backup_leaves_nothing(home, file):
    assert stop_midway(signal.SIGTERM, home, "backup", file) == 128 + signal.SIGTERM
    assert names_in(file.parent) == []


def test_the_next_backup_removes_what_a_killed_one_left(home, file, buzzboard):
    stop_midway(signal.SIGKILL, home, "backup", file)
    (left,) = file.parent.iterdir()
    assert left.stat().st_mode & 0o077 == 0
    buzzboard(home, "backup", file)
    assert names_in(file.parent) == [file.name]


def test_any_command_removes_what_a_killed_restore_left(home, file, buzzboard):
    buzzboard(home, "backup", file)
    stop_midway(signal.SIGKILL, home, "restore", file)
    assert any(path.is_dir() for path in home.iterdir())
    buzzboard(home, "summary", "export")
    assert not any(path.is_dir() for path in home.iterdir())


def test_a_sweep_leaves_a_copy_that_is_still_being_made(tmp_path):
    with scratch.folder_in(tmp_path) as folder:
        (folder / "copy").touch()
        scratch.sweep(tmp_path)
        assert (folder / "copy").exists()
    assert names_in(tmp_path) == []
