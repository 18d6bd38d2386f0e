"""Where the programs are, and running one for its time and peak memory."""

import contextlib
import functools
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from harness.figures import Cost, Peer, median

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SETPIECE_BUILD", ROOT / "build/release")).resolve()
WORKLOADS = ROOT / "build/workloads"

EDITOR = BUILD / "editor/ui/setpiece"
CLI = BUILD / "editor/cli/setpiece-cli"
RUNTIME = BUILD / "engine/runtime/setpiece-run"

Word = str | Path | int | float


class BenchmarkError(Exception):
    """A program failed, or did not do the work that was timed."""


@dataclass(frozen=True)
class Run:
    cost: Cost  # by the clock, from start to exit
    cpu_seconds: float
    output: str
    errors: str


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise BenchmarkError(complaint)


def environment(changes: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's environment, cut off from the user's desktop."""
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS")
    inherited = {name: value for name, value in os.environ.items() if name not in desktop}
    return inherited | {"LC_ALL": "C.UTF-8", "SDL_AUDIODRIVER": "dummy", **(changes or {})}


@contextlib.contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder beside the build, so that saves reach a real disk."""
    WORKLOADS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="scratch-", dir=WORKLOADS) as folder:
        yield Path(folder)


def run(
    *command: Word,
    env: Mapping[str, str] | None = None,
    limit: float = 120,
    statuses: Container[int] = (0,),
) -> Run:
    """Runs a program, which must exit with one of the `statuses` within `limit` seconds."""
    words = [str(word) for word in command]
    with tempfile.NamedTemporaryFile("r") as usage:
        started = time.monotonic()
        # A child of Python's would count Python's memory in its peak.
        with subprocess.Popen(
            ["time", "--quiet", "--format=%M %U %S", f"--output={usage.name}", *words],
            env=environment(env),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        ) as process:
            try:
                output, errors = process.communicate(timeout=limit)
            except (subprocess.TimeoutExpired, KeyboardInterrupt):
                os.killpg(process.pid, signal.SIGKILL)
                raise
        seconds = time.monotonic() - started
        require(process.returncode in statuses, f"{' '.join(words)} failed:\n{errors[-2000:]}")
        kibibytes, user, system = map(float, usage.read().split())
    return Run(Cost(seconds, kibibytes / 1024), user + system, output, errors)


def peak_mebibytes(pid: int) -> float:
    """Of a process that is still running."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def cpu_seconds(pid: int) -> float:
    """What the living threads of a process have used so far."""
    nanoseconds = 0
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e9


@functools.cache
def version(program: str) -> str:
    answer = subprocess.run(
        [program, "--version"],
        env=environment({"QT_QPA_PLATFORM": "offscreen"}),
        capture_output=True,
        text=True,
    )
    found = re.search(r"\d+\.\d+(\.\d+)?", answer.stdout)
    return found[0] if found else ""


def peer(name: str, program: str, measure: Callable[[], Cost], remark: str = "") -> Peer:
    """Measures another program, if it is installed."""
    if not shutil.which(program):
        return Peer(name, None, "not installed")
    return Peer(f"{name} {version(program)}".strip(), measure(), remark)


def side_by_side(
    ours: Callable[[], Cost],
    name: str,
    program: str,
    theirs: Callable[[], Cost],
    rounds: int,
    remark: str = "",
) -> tuple[Cost, Peer]:
    """The medians of runs taken in turns, so that a slow spell of the machine falls on both."""
    pairs = [(ours(), peer(name, program, theirs, remark)) for _ in range(rounds)]
    their_costs = [other.cost for _, other in pairs if other.cost is not None]
    other = replace(pairs[0][1], cost=median(their_costs) if their_costs else None)
    return median(cost for cost, _ in pairs), other
