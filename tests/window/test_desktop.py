"""The editor as one of a desktop's programs: preferences, recent projects, keys and Wayland."""

import re

import pytest

from support import programs
from window.desktop import Desktop
from window.driver import Editor
from window.waiting import wait_until

PLAIN = {
    "GDK_BACKEND": "x11",
    "GDK_DEBUG": "gl-disable",
    "GSK_RENDERER": "cairo",
    "GTK_A11Y": "none",
    "GSETTINGS_BACKEND": "memory",
}
LEVEL = '<layout format="1" width="6" height="6" background="{}" world_x="{}" world_y="0"/>'


@pytest.fixture
def pair(cli, tmp_path):
    """A project with a red level to the right of the level `home`, and a script."""
    folder = tmp_path / "two é levels"
    cli("new", "empty", folder)
    (folder / "levels/home.itm").write_text(LEVEL.format("#0000ff", 0))
    (folder / "levels/red.itm").write_text(LEVEL.format("#ff0000", 96))
    (folder / "scripts").mkdir(exist_ok=True)
    (folder / "scripts/notes.lua").write_text("")
    return folder


def wait_for_focus(editor, label):
    editor.wait_until(lambda: label in editor.focus(), f"the focus to be in {label}")


def close_dialog(editor):
    editor.key("Escape")
    editor.wait_until(lambda: len(editor.desktop.windows(editor.process.pid)) == 1, "one window")
    editor.wait_until(lambda: "active" in editor.window().states, "it to have the keyboard")


def test_preferences_recent_projects_and_the_keyboard(open_editor, pair, tmp_path):
    state = tmp_path / "home/.local/state/setpiece/editor.ini"
    state.parent.mkdir(parents=True)
    state.write_text(f"[window]\nrecent=[b'{tmp_path}/gone']\nmuted=true\n")
    editor = open_editor((pair / "levels/home.itm").as_uri())
    assert editor.describe_action("win.mute")[1] is True

    def shows_neighbour():
        red, green, _ = editor.desktop.grab().getpixel(beside)
        return red > green + 50

    beside = editor.level_point(100, 80)
    editor.wait_until(shows_neighbour, "the neighbour")
    editor.key("ctrl+comma")
    editor.find("Show Neighbouring Levels")
    editor.key("Tab", "Tab", "space")
    close_dialog(editor)
    editor.wait_until(lambda: not shows_neighbour(), "the neighbour to go")
    assert "neighbours=false" in state.read_text()

    editor.key("shift+F6", "shift+F6", "shift+F6")
    wait_for_focus(editor, "Project tree")
    editor.key("Menu")
    editor.find(re.compile(".*Duplicate.*"), inside="Project tree")
    close_dialog(editor)

    editor.action("win.open-file", "scripts/notes.lua")
    editor.click("Script code")
    editor.key("Tab", "Escape", "Tab")
    editor.wait_until(lambda: "Script code" not in editor.focus(), "the focus to leave the code")
    assert editor.text("Script code") == "  "
    editor.action("win.undo")

    editor.action("win.close-project")
    editor.find("Not found", inside="Recent projects")
    editor.click("Remove gone from the list")
    editor.wait_until(lambda: "gone" not in state.read_text(), "the project to be forgotten")

    editor.key("ctrl+question")
    search = editor.find("Search shortcuts")
    editor.type("middle-DRAG")
    listed = search.lineage()[-1]
    editor.wait_until(lambda: not editor.find_all("Wand", inside=listed), "the list to shrink")
    editor.find("Pan", inside=listed)
    close_dialog(editor)

    editor.key("F10")
    editor.click(re.compile(".*Open _?Recent.*"), inside="Main menu")
    editor.click(re.compile(".*/two é levels"), inside="Main menu")
    editor.find("Project tree")


def test_tab_goes_right_round_the_window_both_ways(desktop, cli, tmp_path):
    cli("new", "empty", tmp_path / "game")
    (tmp_path / "game/objects").mkdir(exist_ok=True)
    (tmp_path / "game/objects/ant.xml").write_text(
        '<object-def id="ant"><on event="create">print(1)</on></object-def>'
    )
    files = ["levels/1.itm", "objects/ant.xml", "tilesets/plain.xml", "game.xml", "levels/"]
    walker = programs.BUILD / "tests/focus-walk"
    output = programs.run(walker, tmp_path / "game", *files, env=desktop.env | PLAIN).stdout

    assert "fault:" not in output
    rounds = re.findall(r"round: .* (\d+) (\d+)", output)
    assert len(rounds) > 20
    assert all(int(forward) > 5 and int(backward) > 5 for forward, backward in rounds), output


def test_the_editor_and_the_runtime_play_on_wayland(desktop, pair):
    socket = desktop.folder / "wayland-test"
    # The headless backend has no seat, without which SDL 2.26 crashes as it starts.
    options = ["--backend=x11-backend.so", "--use-pixman", "--width=1400", "--height=860"]
    options += ["--shell=kiosk-shell.so", "--no-config"]
    desktop.start("weston", *options, f"--socket={socket.name}", env={"G_DEBUG": ""})
    wait_until(socket.exists, "the compositor")
    wayland = desktop.env | {"DISPLAY": "", "WAYLAND_DISPLAY": socket.name}

    # The walk waits for frames that the compositor has taken, and plays the level.
    walker = programs.BUILD / "tests/focus-walk"
    output = programs.run(walker, pair, env=wayland | PLAIN | {"GDK_BACKEND": "wayland"}).stdout
    assert "round: command play" in output

    # The graphics driver leaks, and is unloaded before a suppression could name it.
    env = wayland | {"SDL_VIDEODRIVER": "wayland", "ASAN_OPTIONS": "detect_leaks=0"}
    programs.run(programs.RUNTIME, pair, "--frames", 3, "--scale", 1, env=env)


def test_the_first_window_is_maximised_on_a_small_screen():
    with Desktop(size=(1366, 768)) as desktop, Editor(desktop) as editor:
        (window,) = desktop.windows(editor.process.pid)
        editor.wait_until(lambda: desktop.window_box(window) == (0, 0, 1366, 768), "a full screen")
