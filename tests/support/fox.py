"""Plays one level of a copy of the platformer template."""

import json
import shutil
from xml.etree import ElementTree

from support import programs

GAME = programs.ROOT / "editor/templates/games/platformer"


def winning_keys(level):
    return ElementTree.parse(GAME / f"replays/{level.replace('/', '-')}-won.xml").findtext("keys")


class Level:
    def __init__(self, name, tmp_path):
        self.folder = shutil.copytree(GAME, tmp_path / "game")
        self.path = self.folder / f"levels/{name}.itm"

    def play(self, keys, *options, start=None):
        """Returns the fox's properties at the end, or None. A `start` holds for later runs too."""
        dump = self.folder / "end.json"
        if start:
            tree = ElementTree.parse(self.path)
            tree.find(".//*[@type='hero']").attrib.update(x=str(start[0]), y=str(start[1]))
            tree.write(self.path)
        arguments = ("--headless", f"--keys={keys}", "--dump", dump, *options)
        programs.run(programs.RUNTIME, self.path, *arguments)
        self.state = json.loads(dump.read_text())
        return next(iter(self.all("hero")), None)

    def all(self, type_id):
        found = [each for each in self.state["objects"] if each["type"] == type_id]
        return [each["properties"] | {"x": each["x"], "y": each["y"]} for each in found]

    def placed(self, type_id):
        """The position of each, as in the file."""
        found = ElementTree.parse(self.path).iterfind(f".//object[@type='{type_id}']")
        return [(int(each.get("x")), int(each.get("y"))) for each in found]
