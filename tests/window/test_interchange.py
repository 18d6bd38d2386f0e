"""Importing and exporting in the window."""

import re
from xml.etree import ElementTree

from PIL import Image

from window.test_window import answer, choose_path, place, with_mnemonic

CROWD = "".join(f'<object id="{number}" x="8" y="8"/>' for number in range(1, 41))
MAP = f"""<map orientation="orthogonal" width="60" height="14" tilewidth="16" tileheight="16">
  <imagelayer name="sky"><image source="gone.png"/></imagelayer>
  <objectgroup name="crowd">{CROWD}</objectgroup>
</map>
"""


def export(editor, kind, path):
    editor.action(f"win.export-{kind}")
    editor.find(with_mnemonic("Export"), role="button")
    editor.key("ctrl+a")
    answer(editor, str(path))


def test_a_map_comes_in_and_goes_out_unsaved(open_editor, platformer, tmp_path):
    game = platformer / "game.xml"
    game.write_text(game.read_text().replace("<game ", '<game max_objects="32" '))
    (tmp_path / "hall.tmx").write_text(MAP)
    editor = open_editor(platformer)
    editor.action("win.import")
    choose_path(editor, tmp_path / "hall.tmx")
    editor.find("crowd", inside="Layers")
    assert editor.view()[0] < 1, "the whole level is shown"
    editor.action("win.import-summary")
    editor.find(re.compile("max_objects is raised.*"), inside="Notes")
    editor.key("Escape")
    assert 'max_objects="32"' in game.read_text()

    place(editor, "beetle", 160, 96)
    export(editor, "tmx", tmp_path / "out.tmx")
    editor.wait_until((tmp_path / "out.tmx").exists, "the map")
    assert len(ElementTree.parse(tmp_path / "out.tmx").findall(".//objectgroup/object")) == 41
    export(editor, "png", tmp_path / "out.png")
    editor.wait_until((tmp_path / "out.png").exists, "the picture")
    assert Image.open(tmp_path / "out.png").size == (960, 224)

    editor.action("win.export-game")
    editor.find("Save and Export", role="button")
    editor.key("ctrl+a")
    answer(editor, str(tmp_path))
    editor.find(re.compile("This folder holds the project itself.*"))
    editor.key("ctrl+a")
    answer(editor, str(tmp_path / "pack"))
    editor.find(with_mnemonic("Show Folder"), role="button")
    editor.key("Escape")
    assert 'max_objects="1064"' in game.read_text()
    assert (tmp_path / "pack/game/game.xml").read_text() == game.read_text()
