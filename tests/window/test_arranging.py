"""Placing and arranging objects with the pointer, and finding them in the object list."""

from xml.etree import ElementTree

from window.driver import RIGHT

LEVEL = """<?xml version="1.0" encoding="UTF-8"?>
<layout format="1" width="20" height="14" background="#204060">
  <objects name="back"/>
  <objects name="main">
    <object id="first" type="coin" x="64" y="64" label="prize"/>
  </objects>
</layout>
"""


def test_objects_are_placed_resized_found_and_moved_to_a_layer(open_editor, platformer):
    level = platformer / "levels/meadow/1.itm"
    level.write_text(LEVEL)
    editor = open_editor(platformer)

    def saved(layer):
        editor.action("win.save")
        return ElementTree.parse(level).findall(f"objects[@name='{layer}']/object")

    def search(entry, words):
        editor.click(entry)
        editor.type(words)
        editor.key("Return")

    coin = editor.point("coin", inside="Object palette")
    editor.drag(coin, (coin[0] + 40, coin[1]), editor.level_point(40, 136))
    editor.wait_until(lambda: len(saved("main")) == 2)
    editor.key("v")
    editor.drag(editor.level_point(104, 136), editor.level_point(152, 138))
    editor.wait_until(lambda: len(saved("main")) == 6)

    search("Search objects", "builtin trigger")
    editor.drag(editor.level_point(196, 36), editor.level_point(250, 70))
    editor.key("s")
    reach = 6 / editor.view()[0]
    editor.drag(editor.level_point(256 + reach, 80 + reach), editor.level_point(290, 100))
    editor.wait_until(lambda: "0 0 96 64" in [each.get("box") for each in saved("main")])
    editor.screenshot("arranging-handles")

    editor.click("Object List")
    search("Filter objects", "prize")
    editor.key("Home")
    editor.wait_until(lambda: max(saved("main"), key=order_of).get("id") == "first")
    editor.action("win.select-all")
    editor.screenshot("arranging-mixed")

    editor.key("Escape")
    editor.click(editor.level_point(240, 64), button=RIGHT)
    editor.screenshot("arranging-menu")
    editor.click("Move to Layer")
    editor.click("back", inside="Object menu")
    editor.wait_until(lambda: [each.get("type") for each in saved("back")] == ["builtin.trigger"])


def order_of(element):
    return int(element.get("order", "0"))
