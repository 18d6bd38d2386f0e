"""Take the manual's screenshots from the real programs, into docs/images/.

`./dev screenshots [GROUP...]` builds what this needs and runs it. The window tests' driver works
the editor, on a screen of its own.
"""

import argparse
import math
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from gi.repository import GLib
from PIL import Image

from support import programs
from window import tutorial
from window.desktop import Box, Desktop
from window.driver import Editor

IMAGES = programs.ROOT / "docs/images"
FRAME = 5  # With no compositor, GTK draws a border so wide in place of a window's shadow.
WIDE_SCREEN = 1760, 820

Pictures = Iterator[tuple[str, Image.Image]]


class Moment(NamedTuple):
    replay: str
    share: float  # of the replay's length, so that it outlasts a change of the level


HERO = Moment("meadow-1-won", 0.35)
HERO_SELECTS = "beetle"
GAMES = {
    "platformer": Moment("meadow-3-won", 0.14),
    "shooter": Moment("sea-won", 0.8),
    "adventure": Moment("vale-won", 0.55),
    "puzzle": Moment("14-won", 0.2),
}


def new_project(template: str, scratch: Path) -> Path:
    project = scratch / template
    programs.run(programs.CLI, "new", template, project)
    return project


def find_moment(project: Path, moment: Moment) -> tuple[Path, int]:
    """Its replay and frame. If that replay is gone, the first of a single level stands in."""
    roots = {path: ElementTree.parse(path).getroot() for path in project.glob("replays/**/*.xml")}
    single = [path for path, root in roots.items() if "last_level" not in root.attrib]
    replay = min(single, key=lambda path: (path.stem != moment.replay, path))
    return replay, int(int(roots[replay].attrib["frame"]) * moment.share)


def photograph(editor: Editor, title: str | None = None) -> Image.Image:
    """The main window, or the dialog of that title, with the pointer out of the way."""
    desktop = editor.desktop
    editor.move((desktop.size[0] - 1, desktop.size[1] - 1))
    box = editor.window().box
    if title is not None:
        box = desktop.window_box(desktop.xdotool("search", "--onlyvisible", "--name", f"^{title}$"))
        box = Box(box.x + FRAME, box.y + FRAME, box.width - 2 * FRAME, box.height - 2 * FRAME)
    last = None

    def at_rest() -> bool:
        nonlocal last
        editor.settle()
        before, last = last, desktop.grab(box)
        return bool(before == last)

    editor.wait_until(at_rest, "the window to be drawn")
    return last


def game_pictures(scratch: Path) -> Pictures:
    for template, moment in GAMES.items():
        replay, frame = find_moment(new_project(template, scratch), moment)
        output = scratch / f"{template}.png"
        options = ["--replay", replay, "--frames", frame, "--screenshot", output]
        programs.run(programs.RUNTIME, "--headless", *options, env={"HOME": str(scratch)})
        screen = Image.open(output)
        yield template, screen.resize((2 * screen.width, 2 * screen.height), Image.NEAREST)


def tutorial_pictures(scratch: Path) -> Pictures:
    with Desktop() as desktop, Editor(desktop) as editor:
        tutorial.start_project(editor)
        tutorial.ask_for_tileset(editor)
        yield "tutorial-tileset", photograph(editor, "New Tileset")
        tutorial.paint_ground(editor)
        tutorial.ask_for_player(editor)
        yield "tutorial-player", photograph(editor, "New Object")
        tutorial.place_objects(editor)
        yield "tutorial-level", photograph(editor)
        tutorial.add_level(editor)
        tutorial.rewind_and_win(editor, tutorial.lose(editor))
        yield "tutorial-playing", photograph(editor)
        tutorial.finish_game(editor)
        tutorial.add_script(editor)
        yield "tutorial-script", photograph(editor)


def widen_play_pane(editor: Editor, project: Path) -> None:
    """Until the game is shown at twice its size."""
    game = ElementTree.parse(project / "game.xml").getroot()
    wanted = 2 * int(game.get("screen_width", 320)) + FRAME
    pane = editor.find("Play pane").box
    editor.drag((pane.x - 1, pane.centre[1]), (pane.x + pane.width - wanted, pane.centre[1]))


def select_in_view(editor: Editor, project: Path, level: str) -> None:
    """The placement nearest to the canvas's middle, of the hero picture's Def if one is in view."""
    zoom, left, top = editor.view()
    canvas = editor.find("Level canvas").box
    reach = canvas.width / zoom / 2
    middle = left + reach, top + canvas.height / zoom / 2

    def rank(placement: ElementTree.Element) -> tuple[bool, float]:
        x, y = (float(placement.get(axis, 0)) for axis in "xy")
        wanted = placement.get("type") == HERO_SELECTS and abs(x - middle[0]) < reach
        return not wanted, math.dist((x, y), middle)

    chosen = min(ElementTree.parse(project / f"levels/{level}.itm").iter("object"), key=rank)
    editor.action("win.follow-link", f"{level}#{chosen.get('id')}")


def hero_picture(scratch: Path) -> Pictures:
    project = new_project("platformer", scratch)
    replay, frame = find_moment(project, HERO)
    with Desktop(WIDE_SCREEN) as desktop, Editor(desktop, project) as editor:
        editor.click("Maximize")
        editor.action("win.follow-camera")
        editor.action("win.open-replay", str(replay.relative_to(project)))
        widen_play_pane(editor, project)
        editor.action("win.seek", GLib.Variant("i", frame))
        editor.wait_for_text("Frame", str(frame))
        select_in_view(editor, project, ElementTree.parse(replay).getroot().attrib["level"])
        canvas = editor.find("Level canvas")
        editor.wait_until(lambda: re.search("Prediction: (?!so far)", canvas.description))
        yield "editor", photograph(editor)


def manual_pictures(scratch: Path) -> Pictures:
    project = new_project("platformer", scratch)
    with Desktop() as desktop, Editor(desktop, project) as editor:
        editor.action("win.open-file", "tilesets/meadow.xml")
        editor.click("Collision")
        yield "tileset", photograph(editor)
        editor.action("win.open-def", "hero")
        yield "def", photograph(editor)
        editor.click("Animations")
        yield "animations", photograph(editor)


GROUPS: dict[str, Callable[[Path], Pictures]] = {
    "games": game_pictures,
    "hero": hero_picture,
    "manual": manual_pictures,
    "tutorial": tutorial_pictures,
}


def save(picture: Image.Image, name: str) -> None:
    path = IMAGES / f"{name}.png"
    picture.convert("RGB").save(path, optimize=True)
    print(f"{path.relative_to(programs.ROOT)}: {path.stat().st_size // 1024} kB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev screenshots", description=__doc__.splitlines()[0])
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)}; or all")
    groups = parser.parse_args().groups or list(GROUPS)
    for unknown in set(groups) - set(GROUPS):
        parser.error(f'there is no group "{unknown}"; choose from: {", ".join(GROUPS)}')

    for group in groups:
        with tempfile.TemporaryDirectory(prefix="screenshots-") as scratch:
            for name, picture in GROUPS[group](Path(scratch)):
                save(picture, name)


if __name__ == "__main__":
    main()
