"""The steps of docs/tutorial.md, done with the pointer and the keys.

test_tutorial.py checks what they lead to, and tools/screenshots.py takes their pictures.
"""

import re

from gi.repository import GLib

from support.programs import ROOT
from window.driver import RIGHT

PAGE = ROOT / "docs/tutorial.md"
IMAGES = ROOT / "docs/images"
TILE = 16

# Columns and rows.
PLAYER = 2, 11
COINS = (6, 11), (7, 11), (8, 11)
SPIKES = 13, 11
GOAL = 19, 11
HUD = 2, 0
LEDGE = (9, 8), (14, 8)
WALKER = 11, 7

GRASS, EARTH, STONE = range(3)
TILES_IN_SHEET = 4
RUN_UP = 12  # A jump so many frames before touching the spikes clears them.


def script():
    return re.search(r"```lua\n(.*?)\n```", PAGE.read_text(), re.S)[1]


def cell(editor, column, row):
    return editor.level_point((column + 0.5) * TILE, (row + 0.5) * TILE)


def choose_image(editor, title, name):
    editor.find(re.compile(title))
    editor.key("ctrl+l")
    editor.type(str(IMAGES / name))
    # GTK looks at the typed path after a pause, and takes no Enter until it has.
    opener = re.compile("_Open.*|Open")
    editor.wait_until(lambda: "sensitive" in editor.find(opener, role="button").states, "Open")
    editor.key("Return")


def paint(editor, tile, start, end):
    sheet = editor.find("Tile palette").box
    side = sheet.width // TILES_IN_SHEET // TILE * TILE
    editor.click((sheet.x + tile * side + side // 2, sheet.y + TILE))
    editor.drag(cell(editor, *start), cell(editor, *end))


def place(editor, type_id, *cells):
    editor.click(type_id, inside="Object palette")
    for each in cells:
        editor.click(cell(editor, *each))


def shows_level(editor, number):
    """Told by the Inspector: in each level, what was placed last is still selected."""
    return editor.find_all({1: "builtin.goal", 2: "builtin.walker"}[number], inside="Inspector")


def start_project(editor):
    editor.click_until_shown("Empty", "Create")
    editor.click("Create")
    editor.find(re.compile("Paint ground from Tiles.*"))


def ask_for_tileset(editor):
    editor.click("New tileset")
    choose_image(editor, "Choose the Tileset.s Image", "garden.png")
    editor.find("Solid tiles")


def paint_ground(editor):
    editor.click("Create")
    editor.find("Collision")
    paint(editor, GRASS, (0, 12), (39, 12))
    paint(editor, EARTH, (0, 13), (39, 13))


def ask_for_player(editor):
    editor.click("New object")
    editor.click("Choose an Image…")
    choose_image(editor, "Choose the Object.s Image", "robot.png")
    editor.wait_for_text("Def name", "robot")
    editor.select("builtin.player", inside="Prototype")


def place_objects(editor):
    editor.click("Create")
    editor.find("Handlers")
    place(editor, "robot", PLAYER)
    place(editor, "builtin.pickup", *COINS)
    place(editor, "builtin.hazard", SPIKES)
    place(editor, "builtin.hud", HUD)
    place(editor, "builtin.goal", GOAL)


def add_level(editor):
    editor.click_until_shown("1", "Duplicate…", inside="Project tree", button=RIGHT)
    editor.click("Duplicate…")
    editor.click("Duplicate", role="button")
    editor.find("2", inside="Project tree")
    editor.key("s")
    editor.click(cell(editor, *SPIKES))
    editor.key("Delete")
    editor.click("Tiles", role="tab")
    paint(editor, STONE, *LEDGE)
    editor.click("Objects", role="tab")
    place(editor, "builtin.walker", WALKER)


def run_until(editor, button, *keys):
    with editor.holding("Right", *keys):
        editor.find(button, inside="Play pane")


def lose(editor):
    """Returns the frame of the loss."""

    def opened():
        editor.click("1", inside="Project tree")  # GTK 4.8 may drop a click on a row.
        return shows_level(editor, 1)

    editor.wait_until(opened, "the first level")
    editor.key("F5")
    editor.find("Arrows run · Space jumps")
    run_until(editor, "Rewind")
    return int(editor.text("Frame"))


def rewind_and_win(editor, lost_at):
    editor.click("Rewind", inside="Play pane")
    editor.find("Paused · F10 steps")
    # A person would watch for the moment to jump, which a busy machine could miss.
    editor.action("win.seek", GLib.Variant("i", lost_at - RUN_UP))
    editor.wait_for_text("Frame", str(lost_at - RUN_UP))
    with editor.holding("Right", "space"):
        editor.key("F9")
        editor.find("Next Level", inside="Play pane")


def finish_game(editor):
    editor.click("Next Level", inside="Play pane")
    run_until(editor, "Play Again")


def add_script(editor):
    editor.key("F8")
    editor.click_until_shown("robot", "Handlers", inside="Project tree")
    editor.click("Handlers")
    editor.select("leap")
    editor.click("Override")
    editor.key("ctrl+a")
    for line in script().splitlines():
        editor.type(line)
        editor.key("Return")
