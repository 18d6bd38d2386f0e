"""The games that "New" starts from are sound, and can be won."""

import json
from xml.etree import ElementTree

import pytest

from support.files import contents, validate
from support.programs import ROOT

GAMES = ROOT / "editor/templates/games"


@pytest.mark.parametrize("name", sorted(folder.name for folder in GAMES.iterdir()))
def test_a_template_is_valid_and_canonical(name, cli, tmp_path):
    game = tmp_path / "game"
    cli("new", name, game)
    validate(game)
    assert cli("check", game).stderr == ""

    made = contents(game)
    cli("format", game)
    assert contents(game) == made


@pytest.mark.parametrize("name", sorted({folder.name for folder in GAMES.iterdir()} - {"empty"}))
def test_each_playable_level_has_a_replay_that_wins(name, cli, run_game, tmp_path):
    """A level is playable if it starts with a player. Leaving it by an exit counts as a win."""
    game, dump = tmp_path / "game", tmp_path / "state.json"
    cli("new", name, game)
    replays = [ElementTree.parse(path).getroot().attrib for path in game.glob("replays/**/*.xml")]
    levels = {
        path.relative_to(game / "levels").with_suffix("").as_posix(): path
        for path in game.glob("levels/**/*.itm")
    }

    def is_playable(level):
        run_game(levels[level], "--headless", "--dump", dump)
        return any(each["properties"]["player"] for each in json.loads(dump.read_text())["objects"])

    won = {
        replay["level"]
        for replay in replays
        if "last_level" not in replay and replay["result"] in ("won", "left")
    }
    assert [level for level in levels if level not in won and is_playable(level)] == []

    if len(levels) > 1:
        start = ElementTree.parse(game / "game.xml").getroot().get("start", min(levels))
        tours = [(each["level"], each["result"]) for each in replays if "last_level" in each]
        assert (start, "won") in tours
    assert cli("test", game).stdout.endswith(f"\n{len(replays)} passed, 0 failed\n")
