"""The main window, as a user drives it: projects, the canvas, palettes, layers and closing."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from gi.repository import GLib

from support import programs
from window.driver import DISCARD, MIDDLE

LEVEL = """<?xml version="1.0" encoding="UTF-8"?>
<layout format="1" width="20" height="14" background="#204060">
  <tiles name="ground"/>
  <objects name="main">
    <object id="first" type="coin" x="64" y="64"/>
  </objects>
</layout>
"""
BACKGROUND = (0x20, 0x40, 0x60)
MAP = """<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="rocks" tilewidth="16" tileheight="16">
    <image source="rocks.png"/>
  </tileset>
  <layer name="floor" width="3" height="2"><data encoding="csv">1,2,3,1,2,3</data></layer>
</map>
"""


@pytest.fixture
def level(platformer):
    """The file of a small, nearly empty level, at which the project opens."""
    path = platformer / "levels/meadow/1.itm"
    path.write_text(LEVEL)
    return path


@pytest.fixture
def editor(open_editor, platformer, level):
    return open_editor(platformer)


@pytest.fixture
def tiled_map(platformer, tmp_path):
    shutil.copy(platformer / "images/meadow.png", tmp_path / "rocks.png")
    (tmp_path / "cave.tmx").write_text(MAP)
    return tmp_path / "cave.tmx"


def is_unsaved(editor):
    return editor.window().label.startswith("•")


def save(editor, path):
    """Saves a change that is on its way, and returns the file's root element."""
    editor.wait_until(lambda: is_unsaved(editor), "the unsaved mark")
    editor.key("ctrl+s")
    editor.wait_until(lambda: not is_unsaved(editor), "the unsaved mark to go")
    return ElementTree.parse(path).getroot()


def place(editor, name, x, y):
    editor.click(name, inside="Object palette")
    editor.click(editor.level_point(x, y))
    editor.wait_until(lambda: is_unsaved(editor), "the unsaved mark")


def colour_at(editor, x, y):
    return editor.desktop.grab().getpixel(editor.level_point(x, y))


def tile_point(editor, column, row):
    sheet = editor.find("Tile palette")
    width, height = map(int, re.search(r"each (\d+) by (\d+)", sheet.description).groups())
    return sheet.box.x + column * width + width // 2, sheet.box.y + row * height + height // 2


def answer(editor, text):
    editor.type(text)
    editor.key("Return")


def with_mnemonic(label):
    """GTK 4.8 names such a button "_Open Open"."""
    return re.compile(f"(_{label} )?{label}")


def choose_path(editor, path):
    editor.check_leaks = False  # GTK's file chooser and libcloudproviders leak.
    editor.find(with_mnemonic("Open"), role="button")
    editor.key("ctrl+l")
    answer(editor, str(path))


def test_help_and_version_need_no_display():
    assert "PATH" in programs.run(programs.EDITOR, "--help").stdout
    assert programs.run(programs.EDITOR, "--version").stdout.startswith("setpiece ")


def test_wrong_command_lines_are_explained(tmp_path):
    assert "nowhere" in programs.run(programs.EDITOR, tmp_path / "nowhere", status=1).stderr
    assert "not a local file" in programs.run(programs.EDITOR, "x-a://b/c.itm", status=1).stderr
    assert "--help" in programs.run(programs.EDITOR, "--fast", status=2).stderr
    assert "--help" in programs.run(programs.EDITOR, "a", "b", status=2).stderr


@pytest.mark.parametrize(("name", "shown"), [("é & co", "é &.* co"), ("g", "g *")])
def test_a_new_project_opens_and_is_then_recent(open_editor, tmp_path, name, shown):
    editor = open_editor()
    editor.click("New Project…")
    editor.find("Create", role="button")
    answer(editor, f"{tmp_path}/{name}")
    editor.find("Level canvas")
    assert (tmp_path / name / "game.xml").is_file()

    editor.action("win.close-project")
    editor.click(re.compile(shown), inside="Recent projects")
    editor.find("Level canvas")


def test_a_project_is_opened_by_typing_its_path(open_editor, platformer):
    editor = open_editor()
    editor.key("ctrl+o")
    choose_path(editor, platformer)
    editor.find("Level canvas")


def test_importing_keeps_unsaved_work_and_its_history(editor, platformer, level, tiled_map):
    place(editor, "beetle", 160, 96)
    editor.key("ctrl+i")
    choose_path(editor, tiled_map)
    editor.find("cave", inside="Project tree")
    editor.find("floor", inside="Layers")
    assert editor.is_enabled("win.undo")
    assert save(editor, level).find(".//object[@type='beetle']") is not None


@pytest.mark.parametrize("undone", [False, True])
def test_an_import_leaves_an_unsaved_level_its_name(editor, platformer, tiled_map, undone):
    editor.click("New level")
    editor.find("Create", role="button")
    editor.type("cave")
    editor.key("Tab", "ctrl+a", "BackSpace", "Return")  # in no zone, as an import is
    editor.find("cave", inside="Project tree")
    if undone:
        editor.action("win.undo")
    editor.key("ctrl+i")
    choose_path(editor, tiled_map)
    editor.find("cave_2", inside="Project tree")
    if undone:
        editor.action("win.redo")
    assert save(editor, platformer / "levels/cave.itm").find("tiles").get("name") == "ground"
    assert 'name="floor"' in (platformer / "levels/cave_2.itm").read_text()


def test_importing_from_the_welcome_page_makes_a_project(open_editor, tiled_map, tmp_path):
    editor = open_editor()
    editor.click("Import Map…")
    choose_path(editor, tiled_map)
    editor.find("Import", role="button")
    answer(editor, f"{tmp_path}/imported")
    editor.find("floor", inside="Layers")
    assert (tmp_path / "imported/levels/cave.itm").is_file()


def test_a_small_level_opens_centred_at_a_whole_zoom(editor):
    assert editor.view()[0] == 2
    assert editor.level_point(160, 112) == pytest.approx(
        editor.find("Level canvas").box.centre, abs=1
    )


def test_the_first_click_lands_though_the_pointer_has_never_moved(
    desktop, open_editor, platformer, level
):
    coins = "".join(
        f'<object id="c{x}_{y}" type="coin" x="{x}" y="{y}"/>'
        for x in range(120, 200, 6)
        for y in range(60, 140, 6)
    )
    level.write_text(LEVEL.replace("</objects>", coins + "</objects>"))
    desktop.screen.move_pointer(720, 450)
    editor = open_editor(platformer)
    editor.press()
    editor.release()
    editor.find("Open Def", role="button")


def test_zooming_keeps_the_place_under_the_pointer(editor):
    pointer = editor.level_point(40, 48)
    with editor.holding("ctrl"):
        editor.scroll(pointer, -1)
    editor.wait_until(lambda: editor.view()[0] == 3)
    assert editor.level_point(40, 48) == pytest.approx(pointer, abs=1)

    editor.key("ctrl+0")
    editor.wait_until(lambda: editor.view()[0] == 1)
    editor.key("ctrl+slash")
    editor.wait_until(lambda: editor.view()[0] == 2)


def test_panning_moves_the_view_and_edits_nothing(editor):
    editor.click("coin", inside="Object palette")
    zoom, left, top = editor.view()
    x, y = editor.level_point(160, 112)
    editor.drag((x, y), (x + 40, y + 20), button=MIDDLE)
    with editor.holding("space"):
        editor.drag((x, y), (x + 40, y + 20))
    editor.wait_until(lambda: editor.view() == (zoom, left - 40, top - 20))
    assert not editor.is_enabled("win.undo")


def test_a_dragged_block_is_stamped_shown_and_undone(editor, level):
    editor.key("b")
    editor.drag(tile_point(editor, 0, 0), tile_point(editor, 1, 1))
    editor.click(editor.level_point(260, 100))
    editor.move("Layers")
    rows = [row.text for row in save(editor, level).iter("row")]
    assert [re.findall(r"[a-z](\d+)", row) for row in rows] == [["0", "1"], ["1000", "1001"]]
    assert colour_at(editor, 262, 106) != BACKGROUND

    editor.key("ctrl+z")
    editor.wait_until(lambda: colour_at(editor, 262, 106) == BACKGROUND)


def test_no_quick_click_is_lost(editor, level):
    editor.click("beetle", inside="Object palette")
    for column in range(8):
        editor.move(editor.level_point(40 + 32 * column, 168))
        editor.desktop.xdotool("click", 1)
    editor.settle()
    assert len(save(editor, level).findall(".//object[@type='beetle']")) == 8


def test_letters_choose_tools_except_in_a_text_field(editor):
    editor.key("e")
    editor.wait_until(lambda: editor.describe_action("win.tool")[1] == "eraser")
    editor.click("Search objects")
    editor.type("bee")
    editor.wait_until(lambda: not editor.find_all("coin", inside="Object palette"))
    assert editor.describe_action("win.tool")[1] == "eraser"
    editor.key("Return")
    editor.wait_until(lambda: editor.describe_action("win.tool")[1] == "place")


def test_a_filtered_form_shows_each_heading_once(editor, level):
    place(editor, "hero", 160, 96)
    save(editor, level)
    editor.key("s")
    editor.click(editor.level_point(160, 92))
    editor.click("Filter properties")
    editor.type("gravity")
    editor.find("max_fall_speed", inside="Inspector")
    assert len(editor.find_all("Movement", inside="Inspector")) == 1


def test_layers_are_added_renamed_reordered_hidden_and_locked(editor, level):
    editor.click("main", inside="Layers")
    editor.action("win.add-tile-layer")
    editor.key("F2")
    editor.find("Layer name")
    answer(editor, "sky")
    editor.find("sky", inside="Layers")
    editor.click("Lower layer")
    editor.click("Hide main")
    editor.click("Lock ground")
    assert [layer.attrib for layer in save(editor, level)] == [
        {"name": "ground", "locked": "true"},
        {"name": "sky"},
        {"name": "main", "hidden": "true"},
    ]

    editor.click("Remove layer")
    assert [layer.get("name") for layer in save(editor, level)] == ["ground", "main"]


def test_a_new_level_is_one_undo_step_and_a_taken_name_is_refused(editor):
    editor.click("New level")
    editor.find("Create", role="button")
    answer(editor, "meadow/1")
    editor.find(re.compile("There is already a level.*"))
    editor.key("ctrl+a")
    answer(editor, "cave/1")
    editor.find("cave/1", inside="Project tree")
    editor.action("win.undo")
    editor.wait_until(lambda: not editor.find_all(re.compile(".*cave/1")))
    assert not is_unsaved(editor)


def test_a_new_level_follows_the_one_at_hand_and_looks_like_it(editor, platformer):
    for name in ("meadow/4", "meadow/5"):
        editor.click("New level")
        editor.click("Create", role="button")
        editor.find(name, inside="Project tree")
    root = save(editor, platformer / "levels/meadow/5.itm")
    assert (root.get("width"), root.get("background")) == ("20", "#204060")


def test_closing_asks_about_unsaved_work(editor, level):
    place(editor, "beetle", 160, 96)
    editor.key("alt+F4")
    editor.click(with_mnemonic("Cancel"), role="button")
    editor.wait_until(lambda: not editor.find_all(DISCARD))
    assert level.read_text() == LEVEL

    editor.key("alt+F4")
    editor.find(DISCARD, role="button")
    editor.desktop.xdotool("key", "Return")
    editor.wait_for_exit()
    assert 'type="beetle"' in level.read_text()


def test_a_failed_save_is_shown_and_the_work_stays(editor, level):
    place(editor, "beetle", 160, 96)
    level.unlink()
    (level / "in the way").mkdir(parents=True)
    editor.find("Deleted Outside Setpiece")
    editor.click("Keep Mine")
    editor.action("win.save")
    editor.find(re.compile(r".*meadow/1\.itm.*error.*"))
    editor.key("Return")
    assert is_unsaved(editor)


def test_unreadable_files_are_explained(open_editor, platformer):
    (platformer / "levels/broken.itm").write_text('<layout format="1">\n<tiles\n')
    (platformer / "scripts").mkdir(exist_ok=True)
    (platformer / "scripts/garbled.lua").write_bytes(b"\xff\x00")
    (platformer / "objects/torn.xml").write_text("<object-def")
    editor = open_editor(platformer)
    editor.click_until_shown("broken", "This File Cannot Be Read", inside="Project tree")
    editor.find(re.compile(r".*broken\.itm:\d+.*"))

    # Commands that expect a file's own page meet the explanation instead.
    editor.action("win.open-line", GLib.Variant("(si)", ("scripts/garbled.lua", 1)))
    editor.find(re.compile(r"scripts/garbled\.lua.*: error: .*"))
    editor.action("win.resize-level-at", "levels/broken.itm")
    editor.find(re.compile(r".*broken\.itm:\d+.*"))
    editor.action("win.add-nested-def", GLib.Variant("(ss)", ("objects/torn.xml", "torn")))
    editor.find("This Def cannot be read, or another file has taken its id")


def test_tabs_and_views_are_remembered_outside_the_project(open_editor, editor, platformer):
    files = sorted(platformer.rglob("*"))
    editor.key("ctrl+plus")
    editor.wait_until(lambda: editor.view()[0] == 3)
    view = editor.view()
    editor.action("win.open-def", "coin")
    editor.find("coin", inside="Open files")
    editor.close()

    editor = open_editor(platformer)
    editor.find("coin", inside="Open files")
    assert not editor.find_all("Level canvas")
    editor.key("ctrl+w")
    assert editor.view() == view
    assert sorted(platformer.rglob("*")) == files


def test_the_canvas_stays_editable_beside_the_game(editor, level):
    editor.key("F5")
    editor.find("Play pane")
    editor.key("e")
    assert editor.describe_action("win.tool")[1] == "select"
    place(editor, "beetle", 100, 96)
    assert editor.is_enabled("win.stop")
    editor.key("F8")
    editor.wait_until(lambda: not editor.find_all("Play pane"))
    assert len(list(save(editor, level).iter("object"))) == 2
