"""The games that "New" starts from are sound, and the platformer can be won."""

import json
from xml.etree import ElementTree

import pytest

from support.files import contents, validate
from support.programs import ROOT

GAMES = ROOT / "editor/templates/games"

LEAP = "right+jump*20 right*20 "
WINNING_KEYS = ElementTree.parse(GAMES / "platformer/replays/meadow-1-won.xml").findtext("keys")


@pytest.fixture
def play(platformer, run_game, tmp_path):
    def final_state(keys):
        level = platformer / "levels/meadow/1.itm"
        run_game(level, "--headless", "--keys", keys, "--dump", tmp_path / "state.json")
        return json.loads((tmp_path / "state.json").read_text())

    return final_state


def of_type(state, type_id):
    return [each for each in state["objects"] if each["type"] == type_id]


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


def test_a_replay_plays_the_platformer_from_its_start_to_its_end():
    """The test above has played it."""
    replay = ElementTree.parse(GAMES / "platformer/replays/whole-game.xml").getroot()
    assert (replay.get("level"), replay.get("last_level")) == ("title", "meadow/2")
    assert replay.get("result") == "won"


def test_the_platformer_can_be_won_unhurt(play):
    state = play(WINNING_KEYS)
    assert state["result"] == "won"
    assert of_type(state, "hero")[0]["properties"]["hitpoints"] == 3
    taken = len(of_type(play("-"), "coin")) - len(of_type(state, "coin"))
    assert state["vars"]["score"] == taken > 0


def test_running_into_the_first_pit_loses(play):
    assert play(LEAP * 2 + "right*200")["result"] == "lost"


def test_a_beetle_left_behind_is_back_at_its_post(play, platformer):
    level = ElementTree.parse(platformer / "levels/meadow/1.itm")
    posts = {
        each.get("id"): float(each.get("x")) for each in level.iterfind(".//*[@type='beetle']")
    }
    behind = [each for each in of_type(play(WINNING_KEYS), "beetle") if posts[each["id"]] < 1000]
    assert behind
    assert [each["x"] for each in behind] == [posts[each["id"]] for each in behind]
