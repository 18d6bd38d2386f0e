"""Arranging a zone with the mouse, and a level's neighbours on its canvas."""

RED, GREEN = (200, 0, 0), (0, 200, 0)


def write_level(path, color, place=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    background = "#" + bytes(color).hex()
    path.write_text(
        f'<layout format="1" width="10" height="10" background="{background}" {place}/>'
    )


def zone_point(editor, x, y):
    zoom, left, top = editor.view("Zone canvas")
    box = editor.find("Zone canvas").box
    return box.x + round((x - left) * zoom), box.y + round((y - top) * zoom)


def is_greenish(editor, point):
    red, green, _ = editor.desktop.grab().convert("RGB").getpixel(point)
    return green > red + 50


def test_a_level_is_dragged_beside_another_and_shows_there(open_editor, tmp_path):
    project = tmp_path / "game"
    moved = project / "levels/cave/b.itm"
    write_level(project / "levels/cave/a.itm", RED, 'world_x="0" world_y="0"')
    write_level(moved, GREEN, 'world_x="480" world_y="320"')
    (project / "game.xml").write_text('<game format="1"/>')
    editor = open_editor(project)

    editor.click("Arrange the levels of cave")
    editor.find("2 levels")
    start, end = zone_point(editor, 560, 400), zone_point(editor, 243, 78)
    editor.wait_until(lambda: is_greenish(editor, start))
    editor.drag(start, end)
    editor.find("b at 160,0")
    editor.key("ctrl+z")
    editor.find("b at 480,320")
    editor.key("ctrl+y", "ctrl+s")
    editor.wait_until(lambda: 'world_x="160" world_y="0"' in moved.read_text())

    editor.click(zone_point(editor, 80, 80), count=2)
    editor.find("Level canvas")
    editor.action("win.zoom-reset")
    beside = editor.level_point(200, 100)
    editor.wait_until(lambda: is_greenish(editor, beside))
    assert not is_greenish(editor, editor.level_point(100, 100))

    editor.click(beside, count=2)
    editor.wait_until(lambda: is_greenish(editor, editor.level_point(100, 100)))
    editor.key("alt+Left")
    editor.wait_until(lambda: not is_greenish(editor, editor.level_point(100, 100)))

    editor.click("Arrange the levels of cave")
    editor.action("win.rename-zone", "cave")
    editor.fill("Zone", "mine", role="text box")
    editor.find("Arrange the levels of mine")
    editor.find("Zone canvas")
    editor.key("ctrl+z")
    editor.find("Arrange the levels of cave")
    editor.find("Zone canvas")
