"""Exporting a level, and holding the map to Tiled's renderer and to the importer."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageColor

from interchange.tiled_maps import render_with_tiled
from support import programs

ROUNDING = 3


def cli(*arguments, **options):
    return programs.run(programs.CLI, *arguments, **options)


def properties(element):
    return {
        found.get("name"): (found.get("type", "string"), found.get("value", found.text))
        for found in element.findall("properties/property")
    }


def outline(element):
    """All that a level says, whatever letters its rows use for tilesets."""
    tilesets = {use.get("as"): use.get("tileset") for use in element.findall("use")}

    def cell(word):
        count, star, rest = word.rpartition("*")
        tile = rest.lstrip("abcdefghijklmnopqrstuvwxyz")
        return count + star, tilesets.get(rest.removesuffix(tile)), tile

    rows = {row.get("y"): list(map(cell, row.text.split())) for row in element.findall("row")}
    kept = [found.attrib for found in element.findall("property")]
    members = [outline(found) for found in element if found.tag not in ("use", "row", "property")]
    return element.tag, element.attrib, rows, kept, members


def read_level(path):
    return outline(ElementTree.parse(path).getroot())


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Exported:
    def __init__(self, level, project, path):
        self.level, self.project, self.path = Path(level), project, path
        self.notes = cli("export", level, path).stderr
        self.root = ElementTree.parse(path).getroot()

    def object(self, placement):
        (found,) = (
            found
            for found in self.root.iter("object")
            if f'<object id="{placement}" ' in properties(found).get("setpiece:original", "  ")[1]
        )
        return found

    def import_into(self, project):
        result = cli("import", self.path, project)
        return Path(result.stdout.strip()), result.stderr

    def assert_comes_back(self):
        original = read_level(self.level)
        fresh = self.path.parent / "fresh"
        level, notes = self.import_into(fresh)
        assert read_level(level) == original
        assert "warning" not in notes
        shutil.rmtree(fresh)

        before = files_in(self.project)
        level, notes = self.import_into(self.project)
        assert read_level(level) == original
        assert "warning" not in notes
        level.unlink()
        for own_def in self.level.with_suffix(".objects").glob("*.xml"):
            copy = level.with_suffix(".objects") / own_def.name
            assert copy.read_bytes() == own_def.read_bytes()
            copy.unlink()
        assert files_in(self.project) == before

    def draw_with_tiled(self, objects):
        """tmxrasterizer outlines shapes, has other fonts, draws no background, and adds
        room for the offsets of layers.
        """
        root = ElementTree.parse(self.path).getroot()
        for group in root.iter("objectgroup"):
            group[:] = [found for found in group if objects and found.get("gid")]
        for parent in [root, *root.iter("group")]:
            parent[:] = [found for found in parent if objects or found.tag != "imagelayer"]
        path = self.path.with_name("drawn.tmx")
        ElementTree.ElementTree(root).write(path, encoding="utf-8")
        picture = render_with_tiled(path, path.parent, tiles_only=False)
        if not objects:
            return picture
        width = int(root.get("width")) * int(root.get("tilewidth"))
        picture = picture.crop((0, 0, width, int(root.get("height")) * int(root.get("tileheight"))))
        background = ImageColor.getrgb(root.get("backgroundcolor"))
        return Image.alpha_composite(Image.new("RGBA", picture.size, background), picture)

    def draw(self, *options):
        path = self.path.with_name("ours.png")
        cli("render", self.level, path, *options)
        return Image.open(path).convert("RGBA")
