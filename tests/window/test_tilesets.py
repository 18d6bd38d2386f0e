"""Making a tileset and working on its sheet, and images that change on disk."""

import re
from xml.etree import ElementTree

from PIL import Image

from window.driver import RIGHT

GREEN, BLUE, ORANGE = (10, 200, 30), (20, 40, 220), (250, 130, 5)
LEVEL = """<layout format="1" width="20" height="14">
  <tiles name="ground">
    <use tileset="moss" as="a"/>
    <row y="6">20*a0</row>
  </tiles>
</layout>
"""


def make_project(folder):
    for path, text in {
        "game.xml": '<game format="1"/>',
        "tilesets/moss.xml": '<tileset format="1" id="moss" image="art/new/moss.png"/>',
        "levels/glade.itm": LEVEL,
    }.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder


def sheet_locator(editor):
    """Finds places on a sheet of 16-pixel tiles that fits its view; 0.5 is a tile's middle."""
    sheet = editor.find("Tile sheet")
    x, y = editor.point(sheet)
    columns, rows, zoom = map(int, re.findall(r"\d+", sheet.description))
    side = 16 * zoom / 100
    return lambda column, row: (
        int(x + (column - columns / 2) * side),
        int(y + (row - rows / 2) * side),
    )


def test_a_tileset_is_made_and_given_collision_terrain_and_animation(open_editor, tmp_path):
    project = make_project(tmp_path / "game")
    Image.new("RGB", (128, 64), GREEN).save(tmp_path / "cave.png")
    editor = open_editor(project)

    editor.check_leaks = False  # GTK's file chooser leaks.
    editor.click("New tileset")
    editor.find("Choose the Tileset\N{RIGHT SINGLE QUOTATION MARK}s Image")
    editor.key("ctrl+l")
    editor.type(str(tmp_path / "cave.png"))
    editor.key("Return")
    editor.click("Solid tiles")
    editor.click("Create")
    at = sheet_locator(editor)

    editor.click(at(7.5, 3.5))
    editor.fill("probability", "3")

    editor.click("Collision")
    editor.drag(at(0.5, 0.5), at(2.5, 0.5))
    editor.click("Gentle slope up, lower half")
    editor.drag(at(0.5, 1.5), at(5.5, 1.5))
    editor.action("win.undo")
    editor.click(at(3.5, 0.5))
    editor.click(at(4.5, 0.5))
    x, y = editor.point("Height profile")
    editor.drag((x - 125, y), (x + 125, y))

    editor.click("Terrain")
    editor.click("Add terrain set")
    editor.click(at(0.2, 3.2))
    editor.click("Layout")
    editor.click(at(4.5, 0.5))

    editor.click("Animation")
    editor.click(at(0.5, 2.5))
    editor.drag(at(0.5, 2.5), at(2.5, 2.5), button=RIGHT)
    editor.fill("Ticks", "9", inside="Frame 1")
    editor.click("Later", inside="Frame 1")
    editor.click("Remove frame", inside="Frame 3")
    editor.action("win.save")

    root = ElementTree.parse(project / "tilesets/cave.xml").getroot()
    tiles = {tile.attrib.pop("number"): tile for tile in root.findall("tile")}
    assert (project / root.get("image")).read_bytes() == (tmp_path / "cave.png").read_bytes()
    assert {number: tile.attrib for number, tile in tiles.items()} == {
        **{number: {"collision": "solid"} for number in "012"},
        "3": {"collision": "slope", "heights": "0 8"},
        "4": {"collision": "slope", "heights": " ".join(["8"] * 16)},
        "2000": {},
        "3007": {"probability": "3"},
    }
    assert [(frame.get("number"), frame.get("ticks")) for frame in tiles["2000"]] == [
        ("2001", "6"),
        ("2000", "9"),
    ]
    marked = {tile.attrib.pop("number"): tile.attrib for tile in root.findall("terrain-set/tile")}
    assert marked.pop("3000") == {"top_left": "terrain 1"}
    assert len(marked) == 15


def shows(editor, widget, color):
    picture = editor.picture(widget).convert("RGB")
    return color in {found for _, found in picture.getcolors(picture.width * picture.height)}


def test_images_follow_their_files_and_deleting_names_the_users(open_editor, tmp_path):
    project = make_project(tmp_path / "game")
    image = project / "art/new/moss.png"
    editor = open_editor(project)
    editor.click("Tiles")
    editor.click("Map")
    editor.find("Minimap")

    image.parent.mkdir(parents=True)
    Image.new("RGB", (32, 32), GREEN).save(image)
    for widget in "Level canvas", "Tile palette", "Minimap":
        editor.wait_until(lambda w=widget: shows(editor, w, GREEN), f"the new image in {widget}")

    editor.action("win.play")
    editor.action("win.pause")
    Image.new("RGB", (32, 32), BLUE).save(image.with_name("saving.png"))
    image.with_name("saving.png").replace(image)
    for widget in "Level canvas", "Play pane":
        editor.wait_until(lambda w=widget: shows(editor, w, BLUE), f"the replacement in {widget}")
    editor.action("win.stop")

    editor.action("win.open-file", "tilesets/moss.xml")
    image.write_bytes(image.read_bytes()[:20])
    editor.wait_until(lambda: not shows(editor, "Tile sheet", BLUE), "the broken image to go")
    Image.new("RGB", (32, 32), ORANGE).save(image)
    editor.wait_until(lambda: shows(editor, "Tile sheet", ORANGE), "the finished image")

    editor.click("Delete the tileset")
    editor.find("Its tiles will be missing from:\n\nglade")
    editor.click("Delete")
    editor.action("win.save")
    assert not (project / "tilesets/moss.xml").exists()


def test_tiles_get_tags_and_variables(open_editor, tmp_path):
    project = make_project(tmp_path / "game")
    (project / "art/new").mkdir(parents=True)
    Image.new("RGB", (64, 32), GREEN).save(project / "art/new/moss.png")
    editor = open_editor(project)
    editor.action("win.open-file", "tilesets/moss.xml")
    editor.click("Tags")
    at = sheet_locator(editor)

    editor.click(at(3.5, 1.5))
    editor.fill("New tag", "deep")
    editor.drag(at(0.5, 0.5), at(2.5, 0.5))
    editor.fill("New tag", "ice, cold")
    editor.click(at(2.5, 0.5))
    editor.click("Has the tag ice")
    editor.click("Has the tag deep")

    editor.click("Declare Variables…")
    editor.click("Add Variable")
    editor.fill("Name", "grip")
    editor.find("Rename grip")
    editor.key("Escape")
    editor.drag(at(0.5, 0.5), at(0.5, 1.5))
    editor.fill("grip", "0.2")
    editor.action("win.save")

    root = ElementTree.parse(project / "tilesets/moss.xml").getroot()
    assert {tile.attrib.pop("number"): tile.attrib for tile in root.findall("tile")} == {
        "0": {"tags": "ice cold", "grip": "0.2"},
        "1": {"tags": "ice cold"},
        "2": {"tags": "cold deep"},
        "1000": {"grip": "0.2"},
        "1003": {"tags": "deep"},
    }
