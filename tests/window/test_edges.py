"""Clicks that land near the edge of something still do what they seem to."""


def test_a_magnifier_and_a_button_beside_a_panes_handle_take_clicks(open_editor, platformer):
    editor = open_editor(platformer)

    search = editor.find("Search objects").box
    editor.click((search.x + 8, search.centre[1]))
    editor.type("beet")
    editor.wait_until(lambda: not editor.find_all("coin", inside="Object palette"))
    assert editor.describe_action("win.tool")[1] == "select"

    button = editor.find("Add layer").box
    editor.click((button.x + 4, button.centre[1]))
    editor.find("Image Layer")


def test_panes_keep_their_sizes_when_the_window_is_resized_without_them(open_editor, platformer):
    editor = open_editor(platformer)
    inspector_width = editor.find("Inspector").box.width
    editor.key("F5")
    editor.find("Play pane")
    editor.key("F8")
    editor.action("win.open-file", "tilesets/meadow.xml")
    editor.find("Tile sheet")

    width = editor.window().box.width
    window = editor.desktop.xdotool("getactivewindow").strip()
    editor.desktop.xdotool("windowsize", window, 1120, 700)
    editor.wait_until(lambda: editor.window().box.width < width)
    editor.key("ctrl+w")
    editor.wait_until(lambda: editor.find("Inspector").box.width == inspector_width)
    editor.key("F5")
    editor.wait_until(lambda: editor.find("Play pane").box.width >= 320)
