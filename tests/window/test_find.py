"""Going to things, the command palette, find and replace, and the fixes of problems."""

import re

import pytest

from window.test_window import tile_point

CAVE = """<layout format="1" width="200" height="14">
  <tiles name="ground"><use tileset="meadow" as="m"/><row y="9">m0 m0 m1</row></tiles>
  <objects name="main">
    <object id="far" type="coin" x="3000" y="64" label="secret stash" hitpoints="7"/>
    <object id="odd" type="ghost" x="64" y="64"/>
    <object id="lost" type="coin" x="-500" y="64" hitpoints="7"/>
  </objects>
</layout>
"""


@pytest.fixture
def cave(platformer):
    path = platformer / "levels/cave.itm"
    path.write_text(CAVE)
    return path


@pytest.fixture
def editor(open_editor, cave):
    return open_editor(cave.parent / "meadow/1.itm")


def expect_saved(editor, path, text, count=1):
    editor.action("win.save")
    editor.wait_until(lambda: path.read_text().count(text) == count, f"{count} of {text}")


def test_things_are_found_and_replaced_in_a_closed_level(editor, cave):
    editor.key("ctrl+p")
    editor.find("cave, levels/cave.itm")
    editor.type("scrt st")
    editor.find("secret stash, coin far in cave")
    editor.key("Return")
    editor.find("far", inside="Inspector")

    editor.key("ctrl+shift+p")
    editor.find("Matches")
    editor.type("redo editing")
    editor.find("No command that can run now has that name.")
    editor.key("ctrl+a")
    editor.type(">find rep")
    editor.find("Find and replace, Find")
    editor.key("Return")
    editor.fill("Name to find", "hitpoints")
    editor.fill("Text to find", "7")
    editor.fill("Replace with", "many")
    editor.click("levels/cave.itm: coin lost: hitpoints = 7")
    editor.find("lost", inside="Inspector")
    editor.click("Replace All")
    editor.find(re.compile("Replaced 0, skipped 2: .*"))
    editor.fill("Replace with", "9")
    editor.click("Replace", inside="Results")
    expect_saved(editor, cave, 'hitpoints="9"')

    editor.choose("What to find", "Tiles")
    editor.click("Tiles", role="tab")
    for column, well in enumerate(["Tiles to find", "Tiles to put instead"]):
        editor.click(tile_point(editor, column, 0))
        editor.click(well)
    editor.click("This level only")
    editor.find("2 found in cave")
    editor.click("levels/cave.itm: Tile at 1,9 of ground")
    editor.click("Replace All")
    editor.find("Replaced 2")


def test_problems_are_fixed_from_their_list(editor, cave):
    editor.click("Show problems")
    editor.click(re.compile(".*outside the level"), inside="Problems")
    editor.find("lost", inside="Inspector")
    editor.click("Move inside")
    editor.wait_until(lambda: not editor.find_all(re.compile(".*outside the level")))
    editor.click(re.compile('.*no Def "ghost".*'), inside="Problems")
    editor.click("Replace the Def")
    editor.fill("Search the choices", "beetle")
    editor.key("Return")
    editor.click(re.compile(".*no player.*"), inside="Problems")
    editor.click("Place a player")
    editor.find("No problems.")
    expect_saved(editor, cave, 'type="beetle"')
    expect_saved(editor, cave, 'type="hero"')
