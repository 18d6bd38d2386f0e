"""Importing Tiled's layers, tilesets and images, and what a failure leaves."""

import base64
import gzip
import struct
import zlib

import pytest
from PIL import Image

from interchange.tiled_maps import (
    Imported,
    draw_sheet,
    largest_difference,
    layer,
    render_with_tiled,
    tileset,
    write_map,
)
from support import programs

EVERY_FLIP = [number + 1 | number << 29 for number in range(8)]
PACKED = struct.pack("<8I", *EVERY_FLIP)
# One raw block: the magic number, a header with the size, and the block's own header.
ZSTD_FRAME = b"\x28\xb5\x2f\xfd\x20\x20" + (len(PACKED) << 3 | 1).to_bytes(3, "little") + PACKED
FULL = layer("1,2,3,4,5,6,7,8")


def binary(data, compression=""):
    text = base64.encodebytes(data).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}</data>'


def layer_of(data):
    return f'<layer width="4" height="2">{data}</layer>'


ENCODINGS = {
    "xml": "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in EVERY_FLIP) + "</data>",
    "csv": '<data encoding="csv">\r\n' + ",\r\n".join(map(str, EVERY_FLIP)) + "\r\n</data>",
    "signed": f'<data encoding="csv">{str(struct.unpack("<8i", PACKED))[1:-1]}</data>',
    "base64": binary(PACKED),
    "unpadded": binary(PACKED).replace("=\n", "\n"),
    "zlib": binary(zlib.compress(PACKED), "zlib"),
    "gzip": binary(gzip.compress(PACKED), "gzip"),
    "zstd": binary(ZSTD_FRAME, "zstd"),
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_cells(tmp_path, encoding):
    source = write_map(tmp_path, tileset() + layer_of(ENCODINGS[encoding]))
    rows = [row.text for row in Imported(source, tmp_path / "game").root.iter("row")]
    assert rows == ["s0 s1d s2v s3vd", "s1000h s1001hd s1002hv s1003hvd"]


@pytest.mark.parametrize(
    "body",
    [
        tileset() + layer_of(ENCODINGS["base64"]),
        tileset('margin="1" spacing="2"') + layer("1,2,3,0,3,2,1,0"),
        tileset('columns="2"') + FULL,
        tileset(children='<tileoffset x="2" y="-3"/>') + FULL,
        tileset().replace('tileheight="8"', 'tileheight="16"') + layer("1,0,0,0,0,2,3,0"),
        tileset().replace("<image", '<image trans="0709c8"') + FULL,
        tileset() + f'<group opacity="0.5">{FULL}</group>',
        tileset() + f'<group visible="0">{FULL}</group>' + layer("0,0,0,0,0,0,0,1"),
    ],
    ids=["flips", "spacing", "widened", "offset", "tall", "transparent", "opacity", "hidden"],
)
def test_tiles_draw_as_in_tiled(tmp_path, body):
    source = write_map(tmp_path, body)
    ours = Imported(source, tmp_path / "game").render("--tiles-only")
    assert largest_difference(ours, render_with_tiled(source, tmp_path, tiles_only=True)) <= 2


def test_a_tile_of_a_collection_shows_its_part_of_its_image(tmp_path):
    body = """<tileset firstgid="1" name="bits" tilewidth="8" tileheight="8">
      <tile id="6" x="9" y="3" width="5" height="8"><image source="sheet.png"/></tile></tileset>"""
    source = write_map(tmp_path, body + layer("7,0,0,0,0,0,0,0"))
    ours = Imported(source, tmp_path / "game").render("--tiles-only")
    part = Image.open(tmp_path / "sheet.png").convert("RGBA").crop((9, 3, 14, 11))
    assert largest_difference(ours.crop(ours.getbbox()), part) == 0


def test_the_bit_that_turns_hexagons_is_no_part_of_a_tiles_number(tmp_path):
    source = write_map(tmp_path, tileset() + layer("2147483649,268435457,0,0,0,0,0,0"))
    assert Imported(source, tmp_path / "game").root.findtext(".//row") == "s0h s0"


def test_layers_keep_their_settings(tmp_path):
    body = """<group name="sky" offsetx="3" offsety="-1.5" locked="1" tintcolor="#80ff0000">
      <imagelayer name="sun" repeatx="1" parallaxx="0.5"><image source="sheet.png"/></imagelayer>
      </group>"""
    root = Imported(write_map(tmp_path, body), tmp_path / "game").root
    group = {"name": "sky", "offset": "3,-1.5", "locked": "true", "tint": "#ff000080"}
    image = {"name": "sun", "image": "images/sheet.png", "repeat_x": "true", "parallax": "0.5,1"}
    assert root.find("group").attrib == group
    assert root.find("group/image").attrib == image


def test_an_infinite_map_moves_its_objects_with_its_chunks(tmp_path):
    body = """<layer><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
      <chunk x="4" y="3" width="2" height="1">0,2</chunk></data></layer>
      <objectgroup><object id="1" x="0" y="0"/></objectgroup>"""
    imported = Imported(write_map(tmp_path, tileset() + body), tmp_path / "game")
    assert imported.info() == {
        "width": 32,
        "height": 32,
        "tile_layers": 1,
        "cells": 2,
        "objects": 1,
    }
    assert (imported.objects["o1"]["x"], imported.objects["o1"]["y"]) == ("128", "128")


def test_covered_tiles_are_solid_and_animations_count_ticks(tmp_path):
    shapes = [
        '<object x="0.1" y="-0.2" width="7.8" height="8.1"/>',
        '<object width="4" height="8"/><object x="4"><polygon points="0,0 4,0 4,8 0,8"/></object>',
        '<object><polygon points="0,8 8,0 8,8"/></object>',
        '<object width="8" height="4"/>',
    ]
    tiles = "".join(
        f'<tile id="{number}"><objectgroup>{shape}</objectgroup></tile>'
        for number, shape in enumerate(shapes)
    )
    tiles += """<tile id="4"><animation><frame tileid="5" duration="250"/>
      <frame tileid="0" duration="1"/></animation></tile>"""
    imported = Imported(write_map(tmp_path, tileset(children=tiles)), tmp_path / "game")
    sheet = imported.read("tilesets/sheet.xml")
    assert [tile.get("number") for tile in sheet.findall("*[@collision='solid']")] == ["0", "1"]
    assert [frame.attrib for frame in sheet.find("*[@number='1000']")] == [
        {"number": "1001", "ticks": "15"},
        {"number": "0", "ticks": "1"},
    ]
    assert sheet.find("*[@number='2']").get("collision") == "slope"
    assert sheet.find("*[@number='2']").get("heights").split()[::7] in (["0", "7"], ["1", "8"])
    assert sheet.find("*[@number='3']").get("shapes") == "rectangle 0 0 8 4 0"
    assert imported.notes.count("no whole tile, ledge or slope") == 1


def test_animations_keep_their_speed_at_the_games_frame_rate(tmp_path):
    game = tmp_path / "game"
    game.mkdir()
    (game / "game.xml").write_text('<game format="1" frame_rate="24"/>')
    tile = '<tile id="0"><animation><frame tileid="1" duration="250"/></animation></tile>'
    imported = Imported(write_map(tmp_path, tileset(children=tile)), game)
    frame = imported.read("tilesets/sheet.xml").find("tile/frame")
    assert frame.attrib == {"number": "1", "ticks": "6"}


def test_each_path_resolves_against_the_file_that_names_it(tmp_path):
    draw_sheet(tmp_path / "art/é/far.png")
    (tmp_path / "art/set.tsx").write_text(tileset().replace("sheet.png", "é\\far.png"))
    write_map(tmp_path / "maps", '<tileset firstgid="1" source="../art/set.tsx"/>' + FULL, "A.TMX")
    (tmp_path / "third").mkdir()
    imported = Imported("../maps/A.TMX", tmp_path / "game", cwd=tmp_path / "third")
    assert imported.read("tilesets/sheet.xml").get("image") == "images/far.png"


def test_maps_share_what_is_the_same_and_overwrite_nothing(tmp_path):
    project = tmp_path / "game"
    source = write_map(tmp_path, tileset() + FULL)
    Imported(source, project)
    before = {path: path.read_bytes() for path in project.rglob("*.*")}

    assert Imported(source, project).level.name == "map_2.itm"
    assert len(list(project.rglob("*.*"))) == len(before) + 1
    Image.new("RGB", (32, 16), "red").save(tmp_path / "sheet.png")
    assert Imported(source, project).render().getpixel((0, 0)) == (255, 0, 0, 255)
    assert {path: path.read_bytes() for path in before} == before


def test_a_missing_tileset_that_no_cell_uses_is_only_noted(tmp_path):
    source = write_map(tmp_path, tileset() + '<tileset firstgid="9" source="gone.tsx"/>' + FULL)
    assert "gone.tsx is missing" in Imported(source, tmp_path / "game").notes


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (tileset() + layer("1,2,3"), "map.tmx:3: error: the data has 3 cells"),
        (tileset() + layer("1,2,3,4,5,6,7,x"), 'cell 8 is "x"'),
        (tileset() + layer_of(binary(zlib.compress(PACKED)[:-9], "zlib")), "damaged"),
        (tileset() + layer_of(binary(zlib.compress(PACKED * 999), "zlib")), "damaged"),
        (tileset() + layer_of(binary(PACKED, "lzma")), '"lzma"'),
        (tileset().replace("sheet.png", "gone.png") + FULL, "gone.png"),
        (tileset().replace("sheet.png", "map.tmx") + FULL, "PNG"),
        (FULL, "belongs to no tileset"),
        ('<objectgroup><object x="1,5"/></objectgroup>', "map.tmx:2: error: x"),
        ("<layer>", "map.tmx:3: error:"),
    ],
)
def test_a_faulty_map_is_explained_and_leaves_nothing(cli, tmp_path, body, message):
    result = cli("import", write_map(tmp_path, body), tmp_path / "game", status=1)
    assert message in result.stderr
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize("orientation", ["isometric", "hexagonal", "staggered"])
def test_other_orientations_are_refused_by_name(cli, tmp_path, orientation):
    source = write_map(tmp_path, "", attributes=f'orientation="{orientation}"')
    assert orientation in cli("import", source, tmp_path / "game", status=1).stderr


def test_a_failed_write_removes_what_was_written(tmp_path):
    objects = "<objectgroup>" + "<object/>" * 999 + "</objectgroup>"
    source = write_map(tmp_path, tileset() + objects)
    command = [programs.CLI, "import", source, tmp_path / "new/game"]
    result = programs.run("prlimit", "--fsize=9999", *command, status=1)
    assert "levels/map.itm" in result.stderr
    assert not (tmp_path / "new").exists()
