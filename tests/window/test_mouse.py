"""The mouse reaches a game at any scale, in the runtime and in the editor's pane."""

from support import programs
from support.small_game import BACKGROUND, RED, SIZE, SQUARE, write_small_game
from window.test_runtime_window import PLAIN_VIDEO, colour_box, wait_for_square
from window.waiting import wait_until

SUMMONED = """local mouse = input.pointer()
    if mouse and mouse.pressed then self.x, self.y = mouse.level_x, mouse.level_y end
  ]]>"""


def summon_square(desktop, area, x, y):
    """Clicks that pixel of the game, which shows in `area`, and waits for the square to come."""
    corner = (area.x, area.y) if area else (0, 0)
    left, top, right, _ = wait_until(lambda: colour_box(desktop.grab(area), BACKGROUND), "the game")
    scale = (right - left) // SIZE[0]
    assert scale > 1
    goal = (left + x * scale, top + y * scale)
    desktop.xdotool("mousemove", corner[0] + goal[0] + 1, corner[1] + goal[1] + 1, "click", 1)
    wait_until(lambda: (colour_box(desktop.grab(area), RED) or ())[:2] == goal, "the square")


def test_a_click_lands_on_the_pixel_that_it_points_at(desktop, open_editor, tmp_path):
    game = write_small_game(tmp_path / "game")
    (game / "objects/square.xml").write_text(SQUARE.replace("]]>", SUMMONED))

    runtime = desktop.start(programs.RUNTIME, game, "--scale", 3, env=PLAIN_VIDEO, stderr=None)
    wait_for_square(desktop, 10, 20, scale=3)
    summon_square(desktop, None, 101, 57)
    summon_square(desktop, None, 30, 90)
    desktop.xdotool("key", "Escape")
    wait_until(lambda: runtime.poll() is not None, "the runtime to end")

    editor = open_editor(game)
    editor.key("F5")
    editor.find("Playing with no player")
    editor.settle()
    pane = editor.find("Game", role="image").box
    summon_square(desktop, pane, 101, 57)
    summon_square(desktop, pane, 30, 90)
