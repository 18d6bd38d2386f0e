"""Making a Def's animations and tiles with the mouse."""

from xml.etree import ElementTree

from PIL import Image, ImageDraw

from window.driver import RIGHT


def make_project(folder):
    for path, text in {
        "game.xml": '<game format="1"/>',
        "objects/ant.xml": '<object-def format="1" id="ant"><defaults box="-6 -12 12 12"/>'
        "</object-def>",
        "levels/1.itm": '<layout format="1" width="20" height="14"><objects name="main"/></layout>',
    }.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder


def draw_strip(path):
    image = Image.new("RGBA", (96, 16))
    for frame in range(6):
        corners = (frame * 16 + 2, 2 + frame, frame * 16 + 13, 15)
        ImageDraw.Draw(image).ellipse(corners, (40 * frame, 200, 90))
    image.save(path)


def pixel(editor, view, x, y):
    zoom, left, top = editor.view(view)
    box = editor.find(view).box
    return box.x + round((x - left) * zoom), box.y + round((y - top) * zoom)


def open_def(editor, name):
    editor.key("ctrl+p")
    editor.type(name)
    editor.settle()
    editor.key("Return")


def save(editor, path):
    before = path.read_text()
    editor.key("ctrl+s")
    editor.wait_until(lambda: path.read_text() != before)
    return ElementTree.parse(path).getroot()


def test_an_animation_is_made_with_the_mouse(open_editor, tmp_path):
    project = make_project(tmp_path / "game")
    # The chosen file is a link that leads out of its own folder.
    draw_strip(tmp_path / "drawn.png")
    (tmp_path / "links").mkdir()
    (tmp_path / "links/strip.png").symlink_to(tmp_path / "drawn.png")
    editor = open_editor(project)
    editor.check_leaks = False  # GTK's file chooser leaks.

    open_def(editor, "ant")
    editor.click("Animations")
    editor.click("Add animation")
    editor.click("walk")
    editor.click("Add")
    editor.click("Choose Image\N{HORIZONTAL ELLIPSIS}")
    editor.find("Choose the Sprite Sheet")
    editor.key("ctrl+l")
    editor.type(str(tmp_path / "links/strip.png"))
    editor.key("Return")
    editor.find("images/strip.png")

    def cell(column):
        return pixel(editor, "Sprite sheet", column * 16 + 8, 8)

    def sprite(x, y):
        return pixel(editor, "Sprite", x, y)

    editor.drag(cell(1), cell(4))
    editor.click(cell(0))
    editor.click(cell(2), button=RIGHT)
    editor.fill("ticks", "9")
    editor.drag(sprite(2, 4), sprite(4, 6))
    editor.click("Areas")
    editor.click("Add area")
    editor.fill("Name", "hurt")
    editor.find("hurt")
    editor.drag(sprite(5, 7), sprite(3, 1))

    editor.move(sprite(8, 16))
    editor.press()
    editor.move(sprite(12, 12))
    editor.key("Escape")
    editor.release()

    ant = save(editor, project / "objects/ant.xml")
    shared = ant.find("animations")
    assert shared.attrib == {"image": "images/strip.png", "size": "16,16", "origin": "8,16"}
    assert shared.find("animation").get("name") == "walk"
    assert shared.find("animation").get("ticks") == "9"
    assert [frame.get("at") for frame in ant.iter("frame")] == ["16,0", "48,0", "64,0", "0,0"]
    assert ant.find("defaults").get("box") == "-4 -10 10 10"
    assert shared.find("animation/area").attrib == {"name": "hurt", "box": "-5 -15 10 14"}
    assert (project / "images/strip.png").exists()


def test_a_tiled_def_is_sized_and_painted(open_editor, tmp_path):
    project = make_project(tmp_path / "game")
    draw_strip(project / "moss.png")
    (project / "tilesets").mkdir()
    (project / "tilesets/moss.xml").write_text('<tileset format="1" id="moss" image="moss.png"/>')
    (project / "objects/raft.xml").write_text(
        '<object-def format="1" id="raft"><defaults drawing="tiles" box="0 0 16 16"/></object-def>'
    )
    editor = open_editor(project)
    editor.click("Tiles")
    editor.click("Tile palette")

    open_def(editor, "raft")
    editor.find("Animations")
    editor.click(max(editor.find_all("Tiles"), key=lambda widget: widget.box.x))
    editor.fill("width", "4")
    editor.drag(pixel(editor, "Def tiles", 8, 8), pixel(editor, "Def tiles", 56, 8))
    editor.click(pixel(editor, "Def tiles", 24, 8), button=RIGHT)

    raft = save(editor, project / "objects/raft.xml")
    assert raft.find("defaults").get("box") == "0 0 64 16"
    assert raft.find("tiles/use").get("tileset") == "moss"
    tile = raft.find("tiles/row").text.split()[0]
    assert raft.find("tiles/row").text == f"{tile} - 2*{tile}"
