"""The preview before a rename."""

import re


def test_a_level_is_renamed_after_a_preview_and_undone_in_one_step(open_editor, platformer):
    script = platformer / "scripts/doors.lua"
    script.parent.mkdir(exist_ok=True)
    original = 'local homes = {"meadow/1"}\nreturn function() game.go("meadow/1") end\n'
    script.write_text(original)
    editor = open_editor(platformer)

    editor.action("win.rename-level")
    editor.find("Rename or Move Level")
    editor.key("ctrl+a")
    editor.type(".x")
    editor.find(re.compile("That cannot be a file's name.*"))
    editor.key("ctrl+a")
    editor.type("field")
    editor.find(re.compile(r"(?s)Left for you.*line 1 +local homes.*levels/meadow/field\.itm.*"))
    editor.screenshot("rename-preview")
    editor.key("Return")
    editor.wait_until(lambda: not editor.find_all("Rename or Move Level"))
    editor.action("win.save")
    editor.wait_until(lambda: 'game.go("meadow/field")' in script.read_text())

    editor.action("win.undo")
    editor.action("win.save")
    editor.wait_until(lambda: script.read_text() == original)
    assert (platformer / "levels/meadow/1.itm").exists()
