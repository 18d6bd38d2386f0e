"""Fixtures for every test, and the last line of a run."""

import functools
import os
import shutil
import tempfile

import pytest

from support import programs
from support.glib_tests import GLibFile
from support.ordering import spread_slow_tests

MEMORY_DISK = "/dev/shm"
# Bytes. A container's may be as small as 64 MB.
ROOM_NEEDED = 2**31


@pytest.fixture(autouse=True, scope="session")
def scratch_data_home(tmp_path_factory):
    """No program that a test starts may touch the real player's saved games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def cli():
    """cli("check", path, status=1) runs setpiece-cli; see programs.run."""
    return functools.partial(programs.run, programs.CLI)


@pytest.fixture
def run_game():
    """run_game(path, "--headless", "--frames", 10) runs setpiece-run; see programs.run."""
    return functools.partial(programs.run, programs.RUNTIME)


@pytest.fixture
def corpus():
    """The folder of other people's maps."""
    if not programs.CORPUS.is_dir():
        pytest.skip("the corpus is not beside the checkout")
    return programs.CORPUS


@pytest.fixture
def platformer(cli, tmp_path):
    """A new project from the platformer template, less the replays that an editor would play."""
    cli("new", "platformer", tmp_path / "game")
    shutil.rmtree(tmp_path / "game/replays")
    return tmp_path / "game"


def pytest_configure(config):
    """The programs sync every file that they save, which takes no time in memory."""
    if "TMPDIR" in os.environ or not os.access(MEMORY_DISK, os.W_OK):
        return
    runs_programs = not os.statvfs(MEMORY_DISK).f_flag & os.ST_NOEXEC
    if runs_programs and shutil.disk_usage(MEMORY_DISK).free >= ROOM_NEEDED:
        os.environ["TMPDIR"] = tempfile.tempdir = MEMORY_DISK


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".c":
        return GLibFile.from_parent(parent, path=file_path)
    return None


def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        items[:] = spread_slow_tests(items)


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or hasattr(config, "workerinput"):
        return

    def tests(*outcomes):
        return {report.nodeid for name in outcomes for report in reporter.stats.get(name, [])}

    failed = tests("failed", "error")
    passed = tests("passed") - failed
    skipped = tests("skipped")
    line = f"{len(passed)} passed, {len(failed)} failed"
    reporter.write_line(f"{line}, {len(skipped)} skipped" if skipped else line)
