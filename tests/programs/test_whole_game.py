"""Runs and replays that go from level to level, or start in the middle of a game."""

import json

import pytest

from support.manual import write_file

GAME = """<game format="1" start="hall">
  <var name="coins" type="int" default="0" max="9"/>
  <var name="mood" type="enum" choices="calm cross"/>
  <var name="home" type="object"/>
</game>"""
WALKER = """<object-def id="walker">
  <on event="init">print(game.level, game.vars.coins, game.vars.mood)</on>
  <on event="process">
    if input.pressed("right") then game.vars.coins = game.vars.coins + 1; game.go("cave/2") end
    if input.pressed("up") then game.win() end
    if input.pressed("down") then game.lose() end
    if input.pressed("fire") then game.finish() end
  </on>
</object-def>"""


def write_level(game, name, attributes="", kind="walker"):
    objects = f'<objects><object id="a" type="{kind}"/></objects>'
    text = f'<layout format="1" width="9" height="9" {attributes}>{objects}</layout>'
    write_file(game, f"levels/{name}.itm", text)


@pytest.fixture
def game(tmp_path):
    write_file(tmp_path, "game.xml", GAME)
    write_file(tmp_path, "objects/walker.xml", WALKER)
    for name in ("hall", "cave/2", "cave/10", "caves"):
        write_level(tmp_path, name)
    (tmp_path / "replays").mkdir()
    return tmp_path


def test_a_recording_follows_the_game_and_is_checked_for_its_last_level(game, cli, run_game):
    replay, keys = game / "replays/all.xml", "--keys=right*3 down - up - fire -*9"
    options = ("--headless", "--var", "coins=4", "--var=mood=cross", keys, "--record", replay)
    visits = ["hall\t4\tcross", "cave/2\t5\tcross", "cave/2\t5\tcross", "cave/10\t5\tcross"]

    assert run_game(game, *options).stdout.splitlines() == visits[:1]
    assert 'seed="0" result="left" frame="1"' in replay.read_text()
    assert run_game(game, "--whole-game", *options).stdout.splitlines() == visits
    assert 'last_level="cave/10" result="won" frame="8"' in replay.read_text()
    assert run_game("--headless", "--replay", replay).stdout.splitlines() == visits
    cli("test", game)

    write_level(game, "cave/2", 'next="caves"')
    wrong = 'should win in "cave/10" at frame 8, but wins in "caves" at frame 8'
    assert wrong in cli("test", game, status=1).stderr
    assert wrong in run_game("--headless", "--replay", replay, status=1).stderr
    write_file(game, "levels/caves.itm", "<layout")
    assert "(levels/caves.itm:1)" in cli("test", game, status=1).stderr


@pytest.mark.parametrize(
    ("assignment", "advice"),
    [
        ("coin=1", 'the game has no variable "coin"; did you mean "coins"?'),
        ("lives=1", "it has coins, mood"),
        ("coins", "write NAME=VALUE"),
        ("coins=10", "9"),
        ("mood=crosss", '"cross"'),
        ("home=cave/2#missing", 'the level "cave/2" has no object "missing"'),
        ("home=halls#a", 'there is no level "halls"; did you mean "hall"?'),
    ],
)
def test_a_wrong_starting_value_is_wrong_usage(game, run_game, assignment, advice):
    complaint = run_game(game, "--headless", "--var", assignment, status=2).stderr
    assert advice in complaint.split(f"--var {assignment}: ")[1]


def test_a_starting_value_may_link_to_another_level(game, run_game):
    write_level(game, "c#")
    for link in ("cave/2#a", "c##a", "a", ""):
        run_game(game, "--headless", "--var", f"home={link}")


def test_scripts_list_levels_and_read_titles_from_the_start_of_their_files(game, run_game):
    lister = """<object-def id="walker"><on event="init">
      print(table.concat(game.levels(), " "))
      for _, name in ipairs(game.levels("cave")) do print(name, game.level_title(name)) end
      print(#game.levels("cave/"), #game.levels("nowhere"), game.level_title())
    </on></object-def>"""
    write_file(game, "objects/walker.xml", lister)
    write_level(game, "hall", 'title="Here"')
    write_file(game, "levels/cave/2.itm", f'<!--{"é" * 5000}--><layout title="R&amp;R"><never')
    (game / "levels/cave/10.itm").write_text(f'<layout title="Ünter">{" " * 9000}', "utf-16")

    assert run_game(game, "--headless").stdout.splitlines() == [
        "cave/2 cave/10 caves hall",
        "cave/2\tR&R",
        "cave/10\tÜnter",
        "2\t0\tHere",
    ]


@pytest.mark.parametrize(("mode", "event"), [("realtime", "process"), ("turns", "key")])
def test_all_hear_of_a_win_once_and_may_choose_where_it_leads(game, cli, run_game, mode, event):
    winner = f"""<object-def id="winner"><defaults input="true"/>
      <on event="init">spawn("winner.friend")</on>
      <on event="{event}">game.win()</on>
      <on event="won">game.vars.coins = game.vars.coins + 1; game.go("caves")</on>
      <object-def id="friend"><on event="won">game.vars.mood = "cross"</on></object-def>
    </object-def>"""
    write_file(game, "objects/winner.xml", winner)
    write_level(game, "hall", f'mode="{mode}"', "winner")

    run_game(game, "--headless", "--keys=left*2", "--dump", game / "end.json")
    end = json.loads((game / "end.json").read_text())
    assert (end["result"], end["vars"]) == ("won", {"coins": 1, "mood": "cross", "home": None})
    played = run_game(game, "--headless", "--whole-game", "--keys=left -")
    assert played.stdout == "caves\t1\tcross\n"
