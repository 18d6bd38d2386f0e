"""Exported maps: what they say, how Tiled draws them, and what comes back from them."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from interchange.exported_maps import (
    ROUNDING,
    Exported,
    files_in,
    properties,
    read_level,
)
from interchange.tiled_maps import draw_sheet, largest_difference, run_tiled, write_map
from support import programs

TEMPLATES = programs.ROOT / "editor/templates/games"

TILESET = """<tileset format="1" id="moss" image="images/sheet.png" tile_width="8" tile_height="8"
  margin="1" spacing="2">
<property name="biome" type="string" value="bog"/>
<var name="friction" type="number" default="1" source_name="Friction"/>
<tile number="0" collision="solid" tags="wet cold" friction="0.5" probability="3"/>
<tile number="1" collision="platform"/>
<tile number="2" collision="slope" heights="0 4"/>
<tile number="1000"><frame number="1001" ticks="6"/><frame number="1002" ticks="30"/></tile>
<tile number="5000" image="images/sheet.png" source="3 4 12 14"/>
<terrain-set name="ground" kind="corners"><terrain name="mud" color="#804000"/>
<tile number="1002" top_left="mud"/></terrain-set>
</tileset>"""

INSECT = """<object-def format="1" id="insect">
<defaults hitpoints="2" box="-4 -8 10 8"/>
<var name="max_anger" type="int" default="3" source_name="maxAnger"/>
<var name="friend" type="object"/>
<var name="glow" type="color" default="#11223344"/>
<var name="cry" type="file" default="images/sheet.png"/>
<animations image="images/sheet.png" size="12 8" origin="5 8"><animation name="idle" at="2 3"/>
</animations></object-def>"""

ANT = """<object-def format="1" id="ant" prototype="insect">
<var name="speech" type="text" default="a&#10;b"/></object-def>"""

LEVEL = """<layout format="1" width="12" height="8" tile_width="8" tile_height="8" title="Bog"
  background="#203040">
<property name="depth" type="int" value="4"/>
<image name="sky" image="images/sheet.png" opacity="0.5" locked="true"/>
<group name="near" tint="#ffc080">
  <objects name="main">
    <object id="queen" type="ant" x="20" y="20" order="5" friend="turned" max_anger="7" label="Q">
      <reset x="30" flip_x="true"/></object>
    <object id="turned" type="ant" x="50" y="20" rotation="90" flip_y="true"/>
    <object id="under" type="ant" x="24" y="22" flip_x="true"/>
    <object id="front" type="ant" x="12" y="52" priority="3" scale_x="-2" scale_y="3"/>
    <object id="wall" type="ant" x="50" y="30" fill="repeat" box="0 0 30 12" flip_x="true"/>
    <object id="stone" type="ant" x="84" y="50" tile="moss 1002" fill="stretch" box="0 0 8 8"/>
    <object id="ghost" type="ant" x="30" y="30" visible="false" spare="1"/>
    <object id="builtin" type="builtin.player" x="80" y="63"/>
  </objects>
  <tiles name="ground" plane="2" hidden="true"><use tileset="moss" as="a"/>
    <property name="map" type="file" value="images/sheet.png"/>
    <property name="keeper" type="object" value="queen"/>
    <row y="5">a0 a1h a2v a1000 a1002d a1002hvd - a5000 - a5000d</row></tiles>
</group>
<tiles name="unseen" visible="false" parallax="0.5,1"><use tileset="moss" as="a"/>
  <row y="0">12*a1</row></tiles>
<objects name="top" sort="y">
  <object id="tinted" type="ant" x="70" y="20" tint="#80ff80" opacity="0.5"/>
</objects>
<objects name="empty"/>
</layout>"""


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def export_bog(folder, level=LEVEL):
    project = folder / "my game"
    files = {
        "game.xml": '<game format="1" title="Bog"/>',
        "tilesets/moss.xml": TILESET,
        "objects/small/insect.xml": INSECT,
        "levels/wet/objects/ant.xml": ANT,
        "levels/wet/bog.itm": level,
    }
    write_files(project, files)
    draw_sheet(project / "images/sheet.png", (34, 22))
    return Exported(project / "levels/wet/bog.itm", project, folder / "maps/out/bog.tmx")


@pytest.fixture(scope="module")
def bog(tmp_path_factory):
    return export_bog(tmp_path_factory.mktemp("bog"))


def test_tiled_draws_every_kind_of_tile_and_sprite_the_same(bog):
    assert bog.notes == ""
    assert largest_difference(bog.draw(), bog.draw_with_tiled(objects=True)) <= ROUNDING


def test_every_kind_of_thing_comes_back(bog, cli, tmp_path):
    bog.assert_comes_back()
    level, _ = bog.import_into(tmp_path / "new")
    cli("check", tmp_path / "new")
    cli("export", level, tmp_path / "again.PNG")
    assert largest_difference(Image.open(tmp_path / "again.PNG").convert("RGBA"), bog.draw()) == 0


def test_a_font_that_the_level_uses_comes_along(cli, tmp_path):
    cli("new", "adventure", tmp_path / "game")
    cli("export", tmp_path / "game/levels/title.itm", tmp_path / "title.tmx")
    cli("import", tmp_path / "title.tmx", tmp_path / "new")

    font = ElementTree.parse(tmp_path / "new/fonts/storybook.xml").getroot()
    assert (tmp_path / "new" / font.get("image")).exists()


def test_objects_have_their_defs_defaults_as_typed_properties(bog):
    queen = bog.object("queen")
    assert (queen.get("type"), queen.get("class"), queen.get("name")) == ("ant", "ant", "Q")
    found = properties(queen)
    del found["setpiece:original"], found["setpiece:index"]
    assert found == {
        "maxAnger": ("int", "7"),
        "friend": ("object", bog.object("turned").get("id")),
        "glow": ("color", "#44112233"),
        "cry": ("file", "../../my game/images/sheet.png"),
        "speech": ("string", "a\nb"),
        "hitpoints": ("float", "2"),
        "box": ("string", "-4 -8 10 8"),
        "animation": ("string", "idle"),
        "setpiece:reset.x": ("float", "30"),
        "setpiece:reset.flip_x": ("bool", "true"),
    }
    assert properties(bog.object("under"))["maxAnger"] == ("int", "3")
    assert properties(bog.root)["depth"] == ("int", "4")


def test_tiles_keep_their_shapes_frames_values_and_terrains(bog):
    sheet = bog.root.find("tileset")
    tiles = {tile.get("id"): tile for tile in sheet.findall("tile")}
    assert (sheet.get("columns"), sheet.get("tilecount")) == ("3", "6")
    assert properties(sheet)["biome"] == ("string", "bog")
    assert (tiles["0"].get("type"), tiles["0"].get("probability")) == ("wet", "3")
    assert properties(tiles["0"])["Friction"] == ("float", "0.5")
    assert properties(tiles["1"])["Friction"] == ("float", "1")
    shapes = [tiles[number].find("objectgroup/object") for number in "012"]
    assert [shape.get("type") for shape in shapes] == ["solid", "platform", "slope"]
    assert shapes[2].find("polygon").get("points") == "0,8 8,4 8,8"
    frames = [(frame.get("tileid"), frame.get("duration")) for frame in tiles["3"].iter("frame")]
    assert frames == [("4", "100"), ("5", "500")]
    assert sheet.find(".//wangtile").attrib == {"tileid": "5", "wangid": "0,0,0,0,0,0,0,1"}


@pytest.mark.parametrize("kind", ["tmx", "json"])
def test_a_map_that_tiled_saves_again_comes_back(bog, cli, tmp_path, kind):
    saved = tmp_path / f"bog.{kind}"
    run_tiled(tmp_path, "tiled", "--export-map", kind, bog.path, saved)
    level = cli("import", saved, tmp_path / "new").stdout.strip()
    assert read_level(level) == read_level(bog.level)


def test_imported_shapes_and_texts_are_shapes_and_texts_again(cli, tmp_path):
    body = """<objectgroup name="a">
      <object id="3" x="1" y="2" width="5" height="6" rotation="30"/>
      <object id="5" x="2" y="3" width="7" height="4"><ellipse/></object>
      <object id="6" x="3" y="4"><point/></object>
      <object id="7" x="4" y="5"><polygon points="0,0 -3,4 5,6"/></object>
      <object id="8" x="5" y="6"><polyline points="0,0 2.5,1"/></object>
      <object id="9" x="6" y="7" width="40" height="9"><text halign="right">a  b</text></object>
      </objectgroup>"""
    source = write_map(tmp_path, body)
    level = cli("import", source, tmp_path / "game").stdout.strip()
    exported = Exported(level, tmp_path / "game", tmp_path / "maps/out.tmx")

    def shapes(root):
        return [
            [found.get(name) for name in ("id", "x", "y", "width", "height", "rotation")]
            + [
                (shape.tag, shape.get("points"), shape.get("halign"), shape.text)
                for shape in found
                if shape.tag != "properties"
            ]
            for found in root.iter("object")
        ]

    assert sorted(shapes(exported.root)) == shapes(ElementTree.parse(source).getroot())
    exported.assert_comes_back()


def test_changes_made_in_tiled_come_back(tmp_path):
    bog = export_bog(tmp_path)
    queen, under = bog.object("queen"), bog.object("under")
    queen.set("x", str(float(queen.get("x")) + 5))
    queen.find(".//property[@name='maxAnger']").set("value", "9")
    queen.find(".//property[@name='friend']").set("value", "900")
    under.set("gid", str(int(under.get("gid")) & 0xFFFFFF))
    under.set("width", "24")
    bog.object("stone").set("gid", "1")
    group = bog.root.find("group/objectgroup")
    group.set("opacity", "0.25")
    group.append(ElementTree.fromstring(ElementTree.tostring(bog.object("tinted"))))
    group[-1].set("id", "900")
    bog.root.find(".//property[@name='setpiece:title']").set("value", "Fen")
    ElementTree.ElementTree(bog.root).write(bog.path)

    root = ElementTree.parse(bog.import_into(bog.project)[0]).getroot()
    objects = {found.get("id"): found.attrib for found in root.iter("object")}
    assert [objects["queen"][name] for name in ("x", "max_anger", "friend")] == ["25", "9", "o900"]
    assert [objects["under"][name] for name in ("x", "flip_x", "scale_x")] == ["29", "false", "2"]
    assert objects["stone"]["tile"] == "moss 0"
    assert objects["o900"] == objects["tinted"] | {"id": "o900"}
    assert (root.get("title"), root.find("group/objects").get("opacity")) == ("Fen", "0.25")


def test_another_projects_namesakes_are_not_mistaken(bog, tmp_path):
    files = {
        "game.xml": '<game format="1"/>',
        "tilesets/moss.xml": '<tileset format="1" id="moss"/>',
        "objects/ant.xml": '<object-def format="1" id="ant"/>',
    }
    write_files(tmp_path, files)
    level, notes = bog.import_into(tmp_path)
    assert 'the project\'s own "ant" is used' in notes
    assert 'tileset="moss"' not in level.read_text()
    assert all((tmp_path / name).read_text() == text for name, text in files.items())


def test_what_is_missing_is_reported_and_kept(tmp_path):
    level = """<layout format="1" width="4" height="2">
      <image name="sky" image="images/gone.png"/>
      <tiles name="a"><use tileset="gone" as="a"/><use tileset="moss" as="b"/>
      <row y="0">a3002h b7</row></tiles>
      <objects name="b"><object id="a" type="bee" x="1" y="2" sting="3"/>
      <object id="b" type="ant" x="1" y="2" friend="nobody"/></objects></layout>"""
    exported = export_bog(tmp_path, level)
    for words in ('no tileset "gone"', 'no Def "bee"', '"moss" lacks', "gone.png", '"nobody"'):
        assert words in exported.notes
    exported.assert_comes_back()


def test_a_large_level_is_compressed(tmp_path):
    level = """<layout format="1" width="1024" height="300"><tiles name="a">
      <use tileset="moss" as="a"/><row y="299">1023*a1 a1002h</row></tiles></layout>"""
    exported = export_bog(tmp_path, level)
    assert exported.path.stat().st_size < 50_000
    assert read_level(exported.import_into(tmp_path / "new")[0]) == read_level(exported.level)


def test_a_place_that_cannot_be_written_is_an_error(bog, cli, tmp_path):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "folder.tmx").mkdir()
    for path in ("file/out.tmx", "folder.tmx"):
        assert "error: cannot write" in cli("export", bog.level, tmp_path / path, status=1).stderr
    assert "must end in .tmx" in cli("export", bog.level, tmp_path / "out.json", status=2).stderr
    assert files_in(tmp_path) == {tmp_path / "file": b"mine"}


@pytest.mark.parametrize("template", sorted(path.name for path in TEMPLATES.iterdir()))
def test_a_templates_levels_draw_the_same_and_come_back(cli, tmp_path, template):
    project = tmp_path / "game"
    cli("new", template, project)
    for level in sorted(project.rglob("*.itm")):
        exported = Exported(level, project, tmp_path / "maps" / f"{level.stem}.tmx")
        # A map cannot hold a link into another level, and nothing else may be left out.
        has_far_link = re.search(r'="[\w/]+#\w+"', level.read_text()) is not None
        notes = ["cannot link into another level" in note for note in exported.notes.splitlines()]
        assert notes == [True] * has_far_link
        exported.assert_comes_back()

        # tmxrasterizer has other fonts.
        tree = ElementTree.parse(level)
        for placement in tree.iter("object"):
            if exported.object(placement.get("id")).find("text") is not None:
                placement.set("visible", "false")
        tree.write(level)
        theirs = exported.draw_with_tiled(objects=True)
        assert largest_difference(exported.draw(), theirs) <= ROUNDING
