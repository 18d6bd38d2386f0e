"""The puzzle template's level-select screen, in the runtime's window."""

import json

from support import programs
from window.test_runtime_window import PLAIN_VIDEO
from window.waiting import PATIENCE, wait_until

SCALE = 2
FIRST_TILE = (56, 41)
SOLUTION = ["Right", "Right", "Up", "Left", "Up", "Right", "Right"]


def test_a_solved_room_is_remembered_after_quitting(desktop, cli, run_game, tmp_path):
    game = tmp_path / "game"
    cli("new", "puzzle", game)
    select = game / "levels/select.itm"
    pusher = game / "objects/pusher.xml"
    pusher.write_text(
        pusher.read_text().replace("<on ", '<on event="init">print("in")</on><on ', 1)
    )
    home = {"XDG_DATA_HOME": str(tmp_path)}
    output = tmp_path / "output"
    with output.open("w") as stdout:
        process = desktop.start(
            programs.RUNTIME, select, "--scale", SCALE, env=PLAIN_VIDEO | home, stdout=stdout
        )
    wait_until(
        lambda: desktop.xdotool("getactivewindow", "getwindowname", status=None) == "The Vault\n"
    )
    window = desktop.window_box(desktop.windows(process.pid)[0])
    x, y = (SCALE * pixels for pixels in FIRST_TILE)

    def enter_room():
        """The window has its title before the menu runs, so a first click may come too soon."""
        desktop.xdotool("mousemove", window.x + x, window.y + y, "click", 1)
        return output.read_text()

    wait_until(enter_room, "the room")

    def solve_room():
        """On a busy machine a key may stay down until it repeats, so each try restarts the room."""
        desktop.xdotool("key", "r", *SOLUTION)
        return (tmp_path / "setpiece/saves/The Vault/progress.xml").exists()

    wait_until(solve_room, "the save")
    desktop.xdotool("key", "Escape")
    assert process.wait(PATIENCE) == 0

    dump = tmp_path / "dump.json"
    run_game(
        select, "--mute", "--frames", 1, "--dump", dump, env=home | {"SDL_VIDEODRIVER": "dummy"}
    )
    state = json.loads(dump.read_text())
    assert state["vars"]["solved"] == "1\n"
    [chooser] = [each for each in state["objects"] if each["type"] == "chooser"]
    assert chooser["properties"]["cursor"] == 2
