"""The terrain brush and its palette, driven as a user would."""

from xml.etree import ElementTree

from window.driver import RIGHT


def test_paint_pick_and_erase_terrain(open_editor, platformer):
    level = platformer / "levels/meadow/1.itm"
    level.write_text('<layout format="1" width="20" height="14"><tiles name="ground"/></layout>')
    editor = open_editor(level)

    def cell(x, y):
        return editor.level_point(x * 16 + 8, y * 16 + 8)

    def rows():
        return [row.text for row in ElementTree.parse(level).iter("row")]

    editor.key("t")
    editor.click("Earth", inside="Terrain palette")
    editor.drag(cell(2, 2), cell(6, 2))
    editor.click("Planks", inside="Terrain palette")
    editor.drag(cell(2, 5), cell(4, 5))
    editor.click(cell(3, 2), button=RIGHT)
    editor.click(cell(7, 2))
    editor.click("Erase Ground")
    editor.click(cell(3, 2))
    editor.key("ctrl+s")
    editor.wait_until(lambda: rows() == ["2*- m3003 - m3000 2*m3001 m3002", "2*- m4 m5 m6"])
