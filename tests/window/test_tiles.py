"""The tile tools and the tile palette, in one journey."""

import re
from xml.etree import ElementTree

from window.driver import RIGHT
from window.test_window import is_unsaved, tile_point

LEVEL = '<layout format="1" width="20" height="14"><tiles name="ground"/></layout>'


def saved_rows(editor, path):
    editor.wait_until(lambda: is_unsaved(editor), "the unsaved mark")
    editor.key("ctrl+s")
    editor.wait_until(lambda: not is_unsaved(editor), "the unsaved mark to go")
    return {int(row.get("y")): row.text for row in ElementTree.parse(path).iter("row")}


def test_tiles_are_shaped_filled_moved_turned_and_erased(open_editor, platformer):
    path = platformer / "levels/meadow/1.itm"
    path.write_text(LEVEL)
    editor = open_editor(platformer)

    def cell(x, y):
        return editor.level_point(x * 16 + 8, y * 16 + 8)

    def tile_side():
        return int(re.search(r"each (\d+)", editor.find("Tile palette").description).group(1))

    editor.key("p")
    fitted = tile_side()
    editor.click("Larger tiles")
    editor.wait_until(lambda: tile_side() > fitted, "larger tiles")
    editor.click("Fit the tiles")
    editor.wait_until(lambda: tile_side() == fitted, "fitted tiles")

    editor.click(tile_point(editor, 0, 0))
    editor.click("Hollow")
    editor.drag(cell(1, 1), cell(6, 3))
    editor.drag(tile_point(editor, 1, 0), tile_point(editor, 2, 0))
    editor.key("ctrl+3")
    editor.click(tile_point(editor, 0, 1))
    editor.key("f", "3")
    editor.click(cell(3, 2))
    assert saved_rows(editor, path) == {1: "- 6*m0", 2: "- m0 m1 m2 m1 m2 m0", 3: "- 6*m0"}

    editor.key("r")
    editor.drag(cell(2, 2), cell(3, 2))
    editor.drag(cell(2, 2), cell(0, 6))
    editor.key("Down", "x", "Escape", "b")
    editor.action("win.right-click-erases")
    editor.drag(cell(0, 1), cell(8, 1), button=RIGHT)
    rows = saved_rows(editor, path)
    assert sorted(rows) == [2, 3, 7]
    assert rows[7] == "m2h m1h"

    assert open_editor(platformer).describe_action("win.right-click-erases")[1] is True
