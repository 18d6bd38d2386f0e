"""A desktop of the tests' own: X server, window manager, bus, pointer and keyboard."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import ImageGrab

from support import programs
from window.bus import Bus
from window.screen import Screen
from window.waiting import PATIENCE, wait_until

SETTINGS = Path(__file__).parent / "settings"
SCREENSHOTS = programs.ROOT / "build/screenshots"
REGISTRY_FOLDERS = "/usr/libexec:/usr/lib:/usr/lib/at-spi2-core:/usr/libexec/at-spi2"
# Warnings are fatal only in the programs under test.
LENIENT = {"G_DEBUG": ""}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, x, y):
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


def stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop(contextlib.ExitStack):
    """A context manager. `env` holds what a program needs to appear on this desktop."""

    def __init__(self, size=(1440, 900)):
        super().__init__()
        self.size = size
        self.env = {}
        self.children_last_said = {}  # By a widget's address; see widgets.py.
        self.last_tree_size = 0
        self.toolkit_versions = {}  # By a program's process id.

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="desktop-")))
        self.env |= {"HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}

        screen = "{}x{}x24".format(*self.size)
        server = ["Xvfb", "-screen", "0", screen, "-noreset", "-nolisten", "tcp", "-displayfd"]
        self.env["DISPLAY"] = ":" + self._start_and_ask(*server, "{}")
        self.screen = Screen(self.env["DISPLAY"])
        self.callback(self.screen.close)

        # One bus serves as both the session's and the accessibility bus.
        address = self._start_and_ask(
            "dbus-daemon",
            f"--config-file={SETTINGS / 'bus.conf'}",
            f"--address=unix:path={self.folder / 'bus'}",
            "--print-address={}",
        )
        self.env |= {"DBUS_SESSION_BUS_ADDRESS": address, "AT_SPI_BUS_ADDRESS": address}
        self.bus = Bus(address)
        self.callback(self.bus.close)

        ready = self.folder / "ready"
        self.start(shutil.which("at-spi2-registryd", path=REGISTRY_FOLDERS), env=LENIENT)
        self.start(
            "openbox",
            "--config-file",
            SETTINGS / "openbox.xml",
            "--startup",
            f"touch {ready}",
            env=LENIENT,
        )
        wait_until(ready.exists, "the window manager")
        wait_until(lambda: "org.a11y.atspi.Registry" in self.bus.names(), "the AT-SPI registry")

    def start(self, *command, env=None, **options):
        """Starts a program that is stopped with the desktop, and returns its Popen."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        env = programs.environment(**self.env | (env or {}))
        process = subprocess.Popen([str(word) for word in command], env=env, **quiet | options)
        self.callback(stop, process)
        return process

    def _start_and_ask(self, *command):
        """The line that a server writes when ready, to the descriptor put in its last word."""
        reader, writer = os.pipe()
        with os.fdopen(reader) as answer:
            try:
                self.start(*command[:-1], command[-1].format(writer), pass_fds=[writer])
            finally:
                os.close(writer)
            line = answer.readline().strip()
        assert line, f"{command[0]} did not start"
        return line

    def xdotool(self, *arguments, status=0):
        return programs.run("xdotool", *arguments, status=status, env=self.env).stdout

    def windows(self, pid):
        """The X ids of a process's visible windows, popovers included."""
        return [str(window) for window in self.screen.windows(pid)]

    def window_box(self, window):
        """Where a window is on the screen."""
        return Box(*self.screen.geometry(int(window)))

    def grab(self, box=None):
        """The screen, or a Box of it, as a PIL image."""
        corners = box and (box.x, box.y, box.x + box.width, box.y + box.height)
        return ImageGrab.grab(corners, xdisplay=self.env["DISPLAY"]).convert("RGB")

    def screenshot(self, name, box=None):
        """Saves build/screenshots/NAME.png, and returns its path."""
        path = SCREENSHOTS / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        self.grab(box).save(path, compress_level=1)
        return path
