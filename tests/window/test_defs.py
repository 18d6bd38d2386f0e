"""Making and managing Object Defs through forms alone."""

from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw

from support.files import contents, validate
from window.driver import RIGHT
from window.test_window import answer, choose_path, is_unsaved, place, save

TREE = {"inside": "Project tree"}
BAT = """<object-def format="1" id="bat" prototype="builtin.walker">
  <var name="wings" type="int" default="2"/>
  <var name="mood" type="enum" choices="calm cross"/>
  <object-def id="spit" prototype="builtin.shot"/>
</object-def>
"""


@pytest.fixture
def project(cli, tmp_path):
    cli("new", "empty", tmp_path / "game")
    return tmp_path / "game"


@pytest.fixture
def sheet(tmp_path):
    """Four frames of 16 by 16, outside the project."""
    image = Image.new("RGBA", (64, 16))
    for left in range(0, 64, 16):
        ImageDraw.Draw(image).rectangle((left + 2, 4, left + 13, 15), fill="red")
    image.save(tmp_path / "slime.png")
    return tmp_path / "slime.png"


def add(editor, button, name):
    editor.click(button)
    editor.find("Name")
    editor.key("ctrl+a")
    answer(editor, name)


def rename(editor, name):
    editor.find("What will change")
    editor.key("ctrl+a")
    answer(editor, name)
    editor.wait_until(lambda: not editor.find_all("What will change"), "the dialog to close")


def test_an_enemy_is_made_derived_placed_played_and_undone(open_editor, project, sheet, cli):
    start = contents(project)
    editor = open_editor(project)

    editor.click("New object")
    editor.select("builtin.walker", inside="Prototype")
    editor.click("Choose an image")
    choose_path(editor, sheet)
    editor.find("Frame width")
    editor.click("Create")

    editor.click("Animations", role="tab")
    add(editor, "Add animation", "walk")
    strip = editor.find("Sprite sheet").box
    x, y = strip.centre
    editor.drag((x - 10, y), (x + 10, y))
    editor.click("Areas")
    add(editor, "Add area", "hurt")

    editor.click("Variables", role="tab")
    add(editor, "Add Variable", "anger")
    editor.fill("default", 2)

    editor.click("Derive…")
    editor.fill("Def name", "fast_slime")
    editor.find("objects/fast_slime.xml")
    editor.fill("Filter properties", "walk_speed")
    editor.fill("walk_speed", 2)

    editor.click("1", **TREE)
    place(editor, "slime", 120, 56)
    place(editor, "fast_slime", 200, 56)
    editor.fill("anger", 7, inside="Inspector")

    editor.click_until_shown("slime", "Rename anger", **TREE)
    editor.click("Rename anger")
    rename(editor, "fury")

    editor.key("F5")
    frame = editor.find("Frame")
    editor.wait_until(lambda: int(frame.text) > 10, "the game to run")
    editor.key("F8")

    level = save(editor, project / "levels/1.itm")
    placed = {(o.get("type"), o.get("fury"), o.get("anger")) for o in level.iter("object")}
    assert placed == {("slime", None, None), ("fast_slime", "7", None)}
    slime = ElementTree.parse(project / "objects/slime.xml").getroot()
    assert slime.get("prototype") == "builtin.walker"
    assert slime.find("defaults").get("box") == "2 4 12 12"
    assert slime.find("var").attrib == {"name": "fury", "type": "number", "default": "2"}
    assert slime.find("animations").get("image") == "images/slime.png"
    walk = slime.find(".//animation[@name='walk']")
    assert walk.get("frames") == "2"
    assert walk.find("area").get("name") == "hurt"
    fast = ElementTree.parse(project / "objects/fast_slime.xml").getroot()
    assert (fast.get("prototype"), fast.find("defaults").get("walk_speed")) == ("slime", "2")
    validate(project)
    cli("check", project)

    while editor.is_enabled("win.undo"):
        editor.action("win.undo")
    save(editor, project / "levels/1.itm")
    assert contents(project) == start | {project / "images/slime.png": sheet.read_bytes()}


def test_variables_are_reordered_and_tabs_follow_a_rename_and_its_undo(open_editor, project):
    (project / "objects/foes").mkdir(parents=True)
    (project / "objects/foes/bat.xml").write_text(BAT)
    editor = open_editor(project)

    editor.click("bat", **TREE)
    editor.click("Variables", role="tab")
    editor.drag(editor.find("Drag mood"), editor.find("Drag wings"))
    bat = save(editor, project / "objects/foes/bat.xml")
    assert [variable.get("name") for variable in bat.iter("var")] == ["mood", "wings"]

    editor.click("Family", role="tab")
    editor.click("bat.spit", inside="Other Families")
    editor.find("Filter properties")
    editor.click("bat", button=RIGHT, **TREE)
    editor.key("r")
    rename(editor, "owl")
    editor.find("• owl.spit")
    editor.find("owl.spit", **TREE)
    editor.find("objects/foes/owl.xml")

    editor.action("win.undo")
    editor.move("objects/foes/bat.xml")
    editor.click("bat", **TREE)
    editor.find("bat", inside="This Family")
    assert not is_unsaved(editor)
