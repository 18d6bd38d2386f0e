"""The clipboard between two editors, and prefabs."""

import re
import shutil
from xml.etree import ElementTree

from window.test_window import save

LEVEL = """<layout format="1" width="20" height="14" background="#204060">
  <tiles name="ground"/>
  <objects name="main">{}</objects>
</layout>
"""
PAIR = """<object id="leader" type="coin" x="72" y="72"/>
<object id="follower" type="beetle" x="104" y="80" parent="leader"/>"""


def linked_pairs(root):
    """The position of each coin that is the parent of a beetle."""
    objects = {placed.get("id"): placed for placed in root.iter("object")}
    parents = [objects[one.get("parent")] for one in objects.values() if one.get("parent")]
    return sorted((int(parent.get("x")), int(parent.get("y"))) for parent in parents)


def test_a_copy_is_pasted_into_another_editor(open_editor, platformer, tmp_path):
    other = shutil.copytree(platformer, tmp_path / "other")
    (platformer / "levels/meadow/1.itm").write_text(LEVEL.format(PAIR))
    (other / "levels/meadow/1.itm").write_text(LEVEL.format(""))

    source = open_editor(platformer)
    source.action("win.paste")
    source.find("The clipboard holds no tiles or objects")
    source.click(source.level_point(200, 40))
    source.key("ctrl+a", "ctrl+c")

    target = open_editor(other, home=tmp_path / "other-home")
    assert target.process.pid != source.process.pid
    # GTK 4.8 leaks on both sides of a transfer between X11 clients.
    source.check_leaks = target.check_leaks = False
    target.move(target.level_point(180, 150))
    target.key("ctrl+v")
    target.wait_until(lambda: target.describe_action("win.tool")[1] == "paste")
    target.click(target.level_point(180, 150))
    target.key("ctrl+d")
    first, second = linked_pairs(save(target, other / "levels/meadow/1.itm"))
    assert first[1] == 136  # as in the source, 8 pixels into the upper of the copy's two rows
    assert second == (first[0] + 16, 136)

    target.key("ctrl+shift+v")
    assert (72, 72) in linked_pairs(save(target, other / "levels/meadow/1.itm"))

    target.click("Search objects")
    target.key("ctrl+v")
    target.wait_for_text("Search objects", re.compile("<layout"))
    assert target.describe_action("win.tool")[1] == "select"


def test_a_prefab_is_saved_stamped_renamed_and_deleted(open_editor, platformer):
    level = platformer / "levels/meadow/1.itm"
    level.write_text(LEVEL.format(PAIR))
    editor = open_editor(platformer)
    editor.click("Prefabs")
    editor.find(re.compile("No prefabs yet.*"))

    editor.action("win.select-all")
    editor.click("Save Selection…")
    editor.find("Save as Prefab")
    editor.type("guard")
    editor.key("Return")
    editor.click("guard", inside="Prefab palette")
    editor.click(editor.level_point(100, 150))
    editor.click(editor.level_point(220, 150))
    editor.key("Escape")
    assert len(set(linked_pairs(save(editor, level)))) == 3
    assert len(linked_pairs(ElementTree.parse(platformer / "prefabs/guard.xml"))) == 1

    editor.action("win.rename-prefab", "guard")
    editor.fill("Name", "sentry", inside="Rename Prefab")
    editor.find("sentry", inside="Prefab palette")
    editor.choose("More for sentry", "Delete")
    editor.find(re.compile("No prefabs yet.*"))
    editor.action("win.undo")
    save(editor, level)
    assert [path.name for path in (platformer / "prefabs").iterdir()] == ["sentry.xml"]
