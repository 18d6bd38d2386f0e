"""Drives the real editor with real pointer and key events.

A test takes the fixture `open_editor`. To explore, write a script like this one and run it with
`PYTHONPATH=tests /usr/bin/python3 script.py`, after building build/test:

    from window.driver import launch

    with launch("/tmp/game") as editor:
        print(editor.outline())                      # every label and role
        editor.click("builtin.pickup", inside="Object palette")
        editor.click(editor.level_point(40, 56))
        editor.fill("amount", "5", inside="Inspector")
        editor.wait_for_text("amount", "5")
        editor.key("F5")
        with editor.holding("Right"):
            editor.wait_until(lambda: int(editor.text("Frame")) > 30)
        print(editor.screenshot("playing"))          # build/screenshots/playing.png

A target is an accessible label (or a compiled pattern), a Widget, or an (x, y) on the screen. A
label can be narrowed by `role=` and `inside=`, and is waited for. Keys have xdotool's names.
Input is handled some time after it is sent, so check its effect with `wait_until`.

Leaving the block closes the editor, discarding unsaved work, and fails on any warning or leak.
"""

import contextlib
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from support import programs
from window import waiting
from window.actions import Actions
from window.desktop import SETTINGS, Desktop
from window.waiting import NotYet
from window.widgets import Widget

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = range(1, 6)
DISCARD = re.compile(r"_?(Discard|Don.t Save|Close without Saving).*", re.IGNORECASE)


@contextlib.contextmanager
def launch(*arguments, **options):
    """An editor on a desktop of its own."""
    with Desktop() as desktop, Editor(desktop, *arguments, **options) as editor:
        yield editor


class Editor:
    """`home` defaults to a scratch folder, and `env` adds to the environment.

    GTK 4.8's file chooser leaks, so a test that opens one sets `check_leaks` to False.
    """

    check_leaks = True

    def __init__(self, desktop, *arguments, home=None, env=None, program=programs.EDITOR):
        self.desktop = desktop
        self.home = Path(home or tempfile.mkdtemp(dir=desktop.folder))
        self._log = Path(tempfile.mkdtemp(dir=desktop.folder)) / "log"
        self._held = set()
        self._scopes = {}
        self._ended = False

        settings = self.home / ".config/gtk-4.0"
        settings.mkdir(parents=True, exist_ok=True)
        for name in ("settings.ini", "gtk.css"):
            shutil.copy(SETTINGS / name, settings)
        own = {
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_CACHE_HOME": str(self.home / ".cache"),
            "XDG_DATA_HOME": str(self.home / ".local/share"),
            "XDG_STATE_HOME": str(self.home / ".local/state"),
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",
            "GDK_SCALE": "1",
            "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "GIO_USE_VOLUME_MONITOR": "unix",
            "GTK_A11Y": "atspi",
            "SETPIECE_KEEP_NOTES": "1",
        }
        with self._log.open("w") as log:
            self.process = desktop.start(
                program, *arguments, env=own | (env or {}), cwd=self.home, stdout=log, stderr=log
            )
        pid = self.process.pid
        self._actions = Actions(desktop.bus, pid)
        self.root = self.wait_until(lambda: Widget.application(desktop, pid), "the editor")
        self.wait_until(lambda: "active" in self.window().states, "its window to have the focus")
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if error is None:
            self.close()

    @property
    def log(self):
        """What it has written to stdout and stderr."""
        return self._log.read_text(errors="replace")

    # Waiting

    def wait_until(self, condition, what=None, timeout=waiting.PATIENCE):
        """Returns the first true result of `condition`. Fails at once if the editor has died."""

        def checked():
            status = self.process.poll()
            assert status is None, f"the editor ended with status {status}\n{self.log}"
            return condition()

        return waiting.wait_until(checked, what, timeout)

    def wait_for_text(self, target, wanted, **where):
        """Waits until a widget's text is `wanted`, or holds a match if that is a pattern."""

        def has_text():
            text = self._find_now(target, **where).text
            if text == wanted or isinstance(wanted, re.Pattern) and wanted.search(text):
                return True
            raise NotYet(repr(text))

        self.wait_until(has_text, f"{target} to read {wanted!r}")

    def settle(self):
        """Lets it take in its input and draw. One that never rests, as in play, gets some turns."""
        status = Path(f"/proc/{self.process.pid}/status")

        def activity():
            return re.findall(r"^(?:State|\w+_ctxt_switches):\s*(\w+)", status.read_text(), re.M)

        with contextlib.suppress(NotYet, OSError):
            for _ in range(8):
                self.desktop.bus.get(self.root.address, "org.a11y.atspi.Accessible", "Name")
                before = activity()
                time.sleep(waiting.POLL_INTERVAL)
                if before[0] == "S" and activity() == before:
                    return

    # Finding and reading

    def find_all(self, label=None, role=None, inside=None):
        """The widgets shown now that match, outermost first."""

        def matches(widget):
            if isinstance(label, re.Pattern):
                return label.fullmatch(widget.label)
            return label in (None, widget.label)

        found = {
            widget.address: widget
            for widget in self._read_inside(inside or self.root)
            if matches(widget) and widget.is_shown() and (role is None or role in widget.roles)
        }
        return list(found.values())

    def _read_inside(self, scope):
        """Reading the whole tree is slow, so a label's outermost match is kept while it shows."""
        if isinstance(scope, Widget):
            return scope.descendants()
        known = self._scopes.get(scope)
        if known is not None and known.is_still_shown():
            return known.descendants()
        found = self.find_all(scope)
        others = [widget for widget in found[1:] if found[0] not in widget.lineage()]
        if found and all("label" in widget.roles for widget in others):
            self._scopes[scope] = found[0]
        return [widget for match in found for widget in match.descendants_last_read()]

    def _find_now(self, target, **where):
        if isinstance(target, Widget):
            return target
        found = self.find_all(target, **where)
        if not found:
            raise NotYet("no such widget")
        # A control goes before the caption that has the same words.
        return min(found, key=lambda widget: "label" in widget.roles)

    def _follow(self, target, **where):
        """A function that gives the target's widget, and searches again only once that is gone."""
        known = None

        def current():
            nonlocal known
            if known is None or not known.is_still_shown():
                known = self._find_now(target, **where)
            return known

        return current

    def find(self, target=None, **where):
        return self.wait_until(lambda: self._find_now(target, **where), f"{target!r} {where}")

    def text(self, target, **where):
        return self.wait_until(lambda: [self._find_now(target, **where).text], repr(target))[0]

    def focus(self):
        """The labels of the widget that has the focus and of those around it, innermost first."""
        focused = self.root.focused_descendants()
        return [widget.label for widget in focused[-1].lineage()] if focused else []

    def window(self):
        """Its first window. The label is the title."""
        self.root.descendants(generations=1)
        if not self.root.children:
            raise NotYet("no window")
        return self.root.children[0]

    def outline(self):
        """The labelled widgets that are shown, one a line."""
        return "\n".join(
            f"{' ' * len(widget.lineage())}{widget.label!r} ({widget.roles[0]})"
            for widget in self.find_all(re.compile(r"(?!Gtk|Adw).+"))
        )

    def screenshot(self, name):
        """Saves its window as build/screenshots/NAME.png, and returns the path."""
        self.settle()
        return self.desktop.screenshot(name, self.wait_until(lambda: self.window().box))

    def picture(self, target, **where):
        """A widget's pixels, as a PIL image."""
        self.settle()
        return self.desktop.grab(self.find(target, **where).box)

    # The pointer

    def point(self, target, **where):
        """The middle of a target on the screen, once it is at rest and scrolled into view."""
        if isinstance(target, tuple):
            return target
        return self._resting_box(self._follow(target, **where), f"{target!r} {where}").centre

    def _resting_box(self, current, what):
        def at_rest():
            widget = current()
            box = widget.box
            self._scroll_towards(widget, box)
            self.settle()
            if widget.box != box:
                raise NotYet("it is moving")
            return box

        return self.wait_until(at_rest, what)

    def _scroll_towards(self, widget, box):
        for around in widget.lineage()[1:]:
            if "scroll pane" in around.roles:
                view = around.box
                if not view.y <= box.centre[1] < view.y + view.height:
                    # Past any spin button that the wheel would turn, and short of a pane's handle.
                    edge = view.x + view.width - 8, view.centre[1]
                    self.scroll(edge, 1 if box.centre[1] > view.y else -1)
                    raise NotYet("it is scrolled out of view")
                return

    def _find_canvas(self, label):
        known = self._scopes.get(label)
        if known is None or not known.is_still_shown():
            known = self._scopes[label] = self.find(label)
        return known

    def view(self, canvas="Level canvas"):
        """The canvas's zoom factor, and the level position at its top left."""
        self.settle()
        description = self._find_canvas(canvas).description
        numbers = re.search(r"Zoom ([\d.]+)%, origin (-?[\d.]+), ?(-?[\d.]+)", description)
        assert numbers, f"the canvas describes itself as {description!r}"
        percent, x, y = map(float, numbers.groups())
        return percent / 100, x, y

    def level_point(self, x, y):
        """Where a position in the level is on the screen."""
        zoom, left, top = self.view()
        box = self._find_canvas("Level canvas").box
        point = box.x + round((x - left) * zoom), box.y + round((y - top) * zoom)
        assert box.contains(*point), f"{x},{y} is outside the canvas's view"
        return point

    def _send(self, *words):
        self.desktop.xdotool(*words)
        self.settle()

    def move(self, target, **where):
        self.desktop.screen.move_pointer(*self.point(target, **where))
        self.settle()

    def press(self, button=LEFT):
        self.desktop.screen.set_button(button, True)
        self.settle()

    def release(self, button=LEFT):
        self.desktop.screen.set_button(button, False)
        self.settle()

    def click(self, target, button=LEFT, count=1, **where):
        """For Shift+click and the like, click inside `holding("shift")`."""
        self.move(target, **where)
        if count == 1:
            # GTK's own widgets lose a click that is over before they have drawn its press.
            self.press(button)
            self.release(button)
        else:
            self._send("click", "--repeat", count, "--delay", 1, button)

    def _click_until(self, point, is_done, what, button=LEFT):
        """GTK 4.8 drops a click that meets a relayout, so this clicks for as long as it must."""

        def done():
            if is_done():
                return True
            self.click(point(), button)
            return False

        self.wait_until(done, what)

    def click_until_shown(self, target, page, button=LEFT, **where):
        """Clicks at least once, and again until the label `page` shows."""
        self.click(target, button, **where)
        self._click_until(
            lambda: self.point(target, **where),
            lambda: self.find_all(page),
            f"{target!r} to show {page!r}",
            button,
        )

    def select(self, target, **where):
        """Clicks a list's row until it is selected."""
        current = self._follow(target, **where)
        self._click_until(
            lambda: self._resting_box(current, repr(target)).centre,
            lambda: any("selected" in row.states for row in current().lineage()[:3]),
            f"{target!r} to be selected",
        )

    def drag(self, start, *through, button=LEFT):
        """Presses at `start`, moves through the other targets and releases at the last."""
        x, y = self.point(start)
        points = [self.point(target) for target in through]
        self.move((x, y))
        self.press(button)
        for next_x, next_y in points:
            self.move(((x + next_x) // 2, (y + next_y) // 2))
            self.move((next_x, next_y))
            x, y = next_x, next_y
        self.release(button)

    def scroll(self, target, steps, **where):
        """Turns the wheel; positive is down."""
        self.move(target, **where)
        button = WHEEL_DOWN if steps > 0 else WHEEL_UP
        self._send("click", "--repeat", abs(steps), "--delay", 1, button)

    # The keyboard

    def key(self, *keys):
        """Presses and releases each in turn: key("ctrl+z", "F5")."""
        for key in keys:
            self._wait_for_focus()
            self._send("key", key)

    def _wait_for_focus(self):
        """Just after a dialog closes no window has the keyboard, and a key would be lost."""
        self.wait_until(self.desktop.screen.is_focused, "a window to have the focus")

    def type(self, text):
        self._wait_for_focus()
        if not text.isascii():
            self.desktop.screen.provide_keys(text)
        self._send("type", "--", text)

    def fill(self, target, text, **where):
        """Replaces what an entry or spin button holds, and presses Enter."""
        box = self._resting_box(self._follow(target, **where), f"{target!r} {where}")
        self.click((box.x + min(12, box.width // 2), box.centre[1]))
        self.key("ctrl+a")
        self.type(str(text))
        self.key("Return")

    def choose(self, target, choice, **where):
        """Opens a drop-down or a menu, and clicks one of its entries."""
        opener = self.find(target, **where)
        self.click(opener)

        def entry():
            # A drop-down shows its current choice too, ahead of its list.
            return self.find_all(choice, inside=opener)[-1:]

        self.click(self.wait_until(entry, f"the choice {choice!r}")[0])

    def key_down(self, key):
        self._held.add(key)
        self._send("keydown", key)

    def key_up(self, key):
        self._held.discard(key)
        self._send("keyup", key)

    @contextlib.contextmanager
    def holding(self, *keys):
        for key in keys:
            self.key_down(key)
        try:
            yield
        finally:
            for key in reversed(keys):
                self.key_up(key)

    # Actions

    def describe_action(self, name):
        """Whether it is enabled, and its state or None."""
        return self.wait_until(lambda: self._actions.describe(name), name)

    def is_enabled(self, name):
        return self.describe_action(name)[0]

    def action(self, name, parameter=None):
        """Fires an action once it is enabled. The parameter is a str or a GLib.Variant."""
        self.wait_until(lambda: self.is_enabled(name), f"{name} to be enabled")
        self._actions.activate(name, parameter)
        self.settle()

    # Ending

    def kill(self):
        """Ends it as a crash would."""
        self._ended = True
        self.process.kill()
        self.process.wait()

    def wait_for_exit(self):
        self._ended = True
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(waiting.PATIENCE)
        status = self.process.returncode
        assert status == 0, f"the editor's exit status is {status}\n{self.log}"
        assert not (self.check_leaks and programs.has_leaks(self.log)), self.log

    def close(self):
        """Closes every window, discarding unsaved work, and checks that it ends cleanly."""
        if self._ended:
            return
        for key in list(self._held):
            self.key_up(key)

        def closed():
            if self.process.poll() is not None:
                return True
            # The question comes in a window of its own.
            self.root.descendants(generations=1)
            dialogs = self.root.children[1:]
            discard = [b for d in dialogs for b in self.find_all(DISCARD, "button", inside=d)]
            if discard:
                self.click(discard[0].box.centre)
            elif self.desktop.windows(self.process.pid):
                self._send("key", "Escape")
                self._send("key", "alt+F4")
            return False

        waiting.wait_until(closed, "the editor to close")
        self.wait_for_exit()
