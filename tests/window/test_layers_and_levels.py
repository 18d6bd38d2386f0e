"""Arranging layers, and managing levels, with the pointer."""

import re
from xml.etree import ElementTree

from window.driver import RIGHT
from window.test_window import answer, save, with_mnemonic

LEVEL = """<?xml version="1.0" encoding="UTF-8"?>
<layout format="1" width="200" height="14" background="#204060">
  <tiles name="ground"/>
  <objects name="main">
    <object id="first" type="coin" x="64" y="64"/>
  </objects>
</layout>
"""


def test_layers_are_grouped_dragged_and_faded_and_the_map_moves_the_view(open_editor, platformer):
    level = platformer / "levels/meadow/1.itm"
    level.write_text(LEVEL)
    editor = open_editor(platformer)

    editor.action("win.group-layer")
    editor.drag(editor.find("ground", inside="Layers"), editor.find("group", inside="Layers"))
    editor.click("Collapse group")
    editor.wait_until(lambda: not editor.find_all("ground", inside="Layers"))
    slider = editor.find("Layer opacity").box
    editor.drag(slider.centre, (slider.x + slider.width // 4, slider.centre[1]))
    (group,) = save(editor, level)
    assert [layer.get("name") for layer in group] == ["main", "ground"]
    assert float(group.get("opacity")) < 0.4
    editor.action("win.undo")
    assert "opacity" not in save(editor, level)[0].attrib

    left = editor.view()[1]
    editor.click("Map", inside="Level pages")
    editor.click("Minimap")
    editor.wait_until(lambda: editor.view()[1] > left + 800)


def test_a_level_is_moved_to_a_zone_and_resized_and_the_game_gets_a_variable(
    open_editor, platformer
):
    (platformer / "levels/meadow/1.itm").write_text(LEVEL)
    game = platformer / "game.xml"
    game.write_text(game.read_text().replace('start="title"', 'start="meadow/1"'))
    moved = platformer / "levels/hills/1.itm"
    editor = open_editor(platformer)

    editor.click("meadow/1", inside="Project tree", button=RIGHT)
    editor.key("r")
    editor.find("Rename or Move Level")
    editor.key("ctrl+a")
    editor.type("1")
    editor.key("Tab")
    editor.type("hills")
    editor.find(re.compile(r"(?s).*game\.xml.*start.*hills/1.*"))
    editor.key("Return")
    editor.find("Zone hills")

    editor.action("win.resize-level")
    editor.click("Keep the bottom right")
    editor.fill("Width", 202)
    editor.wait_for_text("width", "202", inside="Inspector")
    assert save(editor, moved).find(".//object").get("x") == "96"
    assert not (platformer / "levels/meadow/1.itm").exists()
    assert ElementTree.parse(game).getroot().get("start") == "hills/1"

    editor.action("win.game-settings")
    editor.click("Add Variable")
    editor.find(with_mnemonic("Add"), role="button")
    answer(editor, "keys_found")
    editor.fill("min", 0, inside="Variables")
    assert save(editor, game).find("var[@name='keys_found']").get("min") == "0"
