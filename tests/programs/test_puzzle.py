"""What the puzzle template's winning replays do not show, and imports into it."""

import json
import re
from xml.etree import ElementTree

import pytest

from support.files import contents, validate


@pytest.fixture
def puzzle(cli, tmp_path):
    cli("new", "puzzle", tmp_path / "game")
    return tmp_path / "game"


@pytest.fixture
def play(puzzle, run_game, tmp_path):
    def final_state(level, keys):
        dump = tmp_path / "state.json"
        run_game(puzzle / f"levels/{level}.itm", "--headless", "--keys", keys, "--dump", dump)
        state = json.loads(dump.read_text())
        return state["result"], {each["id"]: each["properties"] for each in state["objects"]}

    return final_state


def test_sliding_into_spikes_loses(play):
    assert play(8, "up*4 right*2")[0] == "lost"


def test_a_door_is_open_only_while_its_plate_is_pressed(play):
    assert play(3, "down left down*2")[1]["door"]["height"] == 0
    objects = play(3, "down left down*2 up*2 right*2 down right")[1]
    assert objects["door"]["height"] == 1
    assert objects["pusher"]["x"] == objects["door"]["x"] - 1


def test_an_import_uses_the_pieces_of_the_template(puzzle, cli, tmp_path):
    before = contents(puzzle)
    (tmp_path / "Mine.XSB").write_text("; Café\n#####\n#@$.#\n#####\n", encoding="utf-16")
    cli("import", tmp_path / "Mine.XSB", puzzle)

    assert len(contents(puzzle)) == len(before) + 1
    assert 'title="Café"' in (puzzle / "levels/Mine/1.itm").read_text(encoding="utf-8")
    assert cli("check", puzzle).stderr == ""
    validate(puzzle)


def test_messages_count_keys_and_turns(puzzle, cli, run_game):
    level = puzzle / "levels/1.itm"
    assert "turn 1: key" in run_game(level, "--headless", "--keys=up", "--trace").stderr

    solved = cli("solve", level)
    solution = solved.stdout.strip()
    assert solved.stderr == "Found a shortest solution: 7 keys.\n"
    assert "failed" not in run_game(level, "--headless", "--keys", solution, "--trace").stderr

    level.write_text(level.read_text().replace('type="target" x="10"', 'type="target" x="7"'))
    assert re.search(r"should win after \d+ keys, but", cli("test", level, status=1).stderr)


def test_each_par_is_the_length_of_a_winning_replay(puzzle):
    """test_templates.py plays them."""
    for path in puzzle.glob("replays/*-won.xml"):
        replay = ElementTree.parse(path).getroot()
        level = ElementTree.parse(puzzle / f"levels/{replay.get('level')}.itm")
        assert level.find(".//*[@type='score']").get("par") == replay.get("frame"), path.name


@pytest.mark.parametrize(("detour", "starred"), [("", "1\n"), ("up down", "")])
def test_only_a_solution_within_par_earns_a_star(puzzle, run_game, tmp_path, detour, starred):
    keys, dump = f"{detour} right*2 up left up right*2", tmp_path / "end"
    run_game(puzzle / "levels/1.itm", "--headless", "--keys", keys, "--dump", dump)
    variables = json.loads(dump.read_text())["vars"]
    assert (variables["solved"], variables["starred"]) == ("1\n", starred)


@pytest.fixture
def tour(puzzle, run_game, tmp_path):
    def final_state(keys):
        keys = f"start - {keys}"
        run_game(puzzle, "--headless", "--whole-game", "--keys", keys, "--dump", tmp_path / "end")
        state = json.loads((tmp_path / "end").read_text())
        chooser = [each for each in state["objects"] if each["type"] == "chooser"]
        return state["vars"]["solved"].split(), chooser[0]["properties"]["cursor"]

    return final_state


def test_the_select_screen_follows_renames_and_imports_and_is_returned_to(puzzle, cli, tour):
    (puzzle / "Mine.xsb").write_text("#####\n#@$.#\n#####\n")
    cli("import", puzzle / "Mine.xsb", puzzle)
    (puzzle / "levels/1.itm").rename(puzzle / "levels/zed.itm")

    assert tour("right start - left start -") == ([], 2)
    assert tour("down - down - down - left start - right -") == (["Mine/1"], 16)
    assert tour("down - down - down start - right*2 up left up right*2 -") == (["zed"], 1)


def test_a_damaged_save_is_replaced_only_when_the_player_asks(puzzle, run_game, tmp_path):
    slot = tmp_path / "setpiece/saves/The Vault/progress.xml"
    slot.parent.mkdir(parents=True)
    slot.write_text("<save")
    env = {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(tmp_path)}
    options = ["--mute", "--dump", tmp_path / "end", "--keys"]

    run_game(puzzle, *options, "start - right jump", env=env)
    assert slot.read_text() == "<save"
    run_game(puzzle, *options, "start - fire", env=env)
    assert 'level="select"' in slot.read_text()
    assert slot.with_suffix(".unusable").read_text() == "<save"


def test_walking_into_a_wall_costs_no_move(puzzle, run_game, tmp_path):
    keys = "left down right*2 down up left up right*2"
    run_game(puzzle / "levels/1.itm", "--headless", "--keys", keys, "--dump", tmp_path / "end")
    state = json.loads((tmp_path / "end").read_text())
    assert (state["result"], state["turn"]) == ("won", 7)
    assert [each["type"] for each in state["objects"]].count("banner") == 1
