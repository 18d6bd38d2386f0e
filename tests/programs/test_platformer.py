"""What the platformer template promises a player. test_templates.py plays its replays."""

import itertools
from xml.etree import ElementTree

import pytest

from support.fox import GAME, Level, winning_keys

LEAP = "right+jump*20 right*20 "
TRY_AGAIN = "start - down - jump - "


def test_a_replay_plays_from_the_title_to_the_ending():
    replay = ElementTree.parse(GAME / "replays/whole-game.xml").getroot()
    assert (replay.get("level"), replay.get("last_level")) == ("title", "ending")
    assert replay.get("result") == "won"


def test_the_first_level_is_won_unhurt_and_its_beetles_go_back(tmp_path):
    hills = Level("meadow/1", tmp_path)
    assert hills.play(winning_keys("meadow/1"))["hitpoints"] == 3
    assert hills.state["result"] == "won"
    taken = len(hills.placed("coin")) - len(hills.all("coin"))
    assert hills.state["vars"] == {"score": taken, "gems": 1}
    assert taken > 0

    posts = [x for x, _ in hills.placed("beetle") if x < 1000]
    assert posts
    assert [each["x"] for each in hills.all("beetle") if each["x"] < 1000] == posts


def test_running_into_the_first_pit_loses(tmp_path):
    hills = Level("meadow/1", tmp_path)
    hills.play(LEAP * 2 + "right*200")
    assert hills.state["result"] == "lost"


def test_continue_goes_on_after_the_last_flag(tmp_path):
    hills = Level("meadow/1", tmp_path)
    [(x, y)] = hills.placed("flag")
    quit_and_continue = "-*5 start - up - jump - - down - jump - -"
    hills.play(f"right*20 {quit_and_continue}", "--whole-game", "--var=gems=1", start=(x - 30, y))
    assert hills.all("plank")
    assert hills.state["vars"]["gems"] == 1


@pytest.mark.parametrize(("enemy", "hitpoints"), [("bee", 3), ("hedgehog", 2)])
def test_a_bee_and_a_hedgehog_outlive_a_stomp(enemy, hitpoints, tmp_path):
    hills = Level("meadow/1", tmp_path)
    placed = hills.placed(enemy)
    x, y = placed[0]
    assert hills.play("-*40", start=(x, y - 24))["hitpoints"] == hitpoints
    assert len(hills.all(enemy)) == len(placed)


def test_the_buttons_gate_closes_again(tmp_path):
    mine = Level("mine/1", tmp_path)
    [button] = mine.placed("button")
    mine.play("-*300 left*12 -*200", start=button)
    assert [gate["open"] for gate in mine.all("gate")] == [False, True]
    mine.play("-*300 left*12 -*260")
    assert [gate["open"] for gate in mine.all("gate")] == [False, False]


def test_an_orb_swaps_the_blocks_until_a_restart(tmp_path):
    mine = Level("mine/1", tmp_path)

    def collisions():
        return [
            {each["collision"] for each in mine.all(f"{kind}_block")} for kind in ("sun", "moon")
        ]

    x, y = mine.placed("orb")[0]
    mine.play("-*30 jump*20 -*30", start=(x, y + 40))
    assert collisions() == [{"none"}, {"solid"}]
    mine.play("-*30 jump*20 -*30 " + TRY_AGAIN)
    assert collisions() == [{"solid"}, {"none"}]


def test_the_barge_waits_for_the_fox_and_is_back_after_a_restart(tmp_path):
    lake = Level("mine/2", tmp_path)
    x, y = lake.placed("barge")[0]
    lake.play("-*30")
    assert lake.all("barge")[0]["x"] == x

    fox = lake.play("-*100", start=(x + 32, y))
    assert fox["x"] - lake.all("barge")[0]["x"] == pytest.approx(32, abs=2)
    assert fox["x"] > x + 100
    lake.play("-*100 " + TRY_AGAIN)
    assert lake.all("barge")[0]["x"] == pytest.approx(x, abs=2)


def test_the_flood_waits_for_the_star_and_gives_room_after_a_fall(tmp_path):
    shaft = Level("mine/3", tmp_path)
    [(_, lowest)] = shaft.placed("flood")
    shaft.play("-*300")
    assert shaft.all("flood")[0]["y"] == lowest
    shaft.play("right*140 -*500")
    assert shaft.state["result"] == "lost"

    shaft.play("right*230 -*170")
    assert shaft.all("flood")[0]["y"] < lowest - 30
    fox = shaft.play("right*230 -*170 " + TRY_AGAIN)
    assert (fox["x"], fox["y"]) == pytest.approx(shaft.placed("lantern")[0], abs=1)
    assert shaft.all("flood")[0]["y"] > lowest - 2


@pytest.mark.parametrize(("tileset", "terrain"), [("meadow", "Earth"), ("mine", "Rock")])
def test_the_ground_has_a_tile_for_any_neighbours(tileset, terrain):
    root = ElementTree.parse(GAME / f"tilesets/{tileset}.xml").getroot()
    never_chosen = {tile.get("number") for tile in root.iterfind("tile[@probability='0']")}
    shapes = {
        frozenset(tile.attrib) - {"number", "center"}
        for tile in root.iterfind(f"terrain-set/tile[@center='{terrain}']")
        if tile.get("number") not in never_chosen
    }
    corners = [f"{a}_{b}" for a, b in itertools.product(("top", "bottom"), ("left", "right"))]
    assert all(set(at.split("_")) <= shape for shape in shapes for at in corners if at in shape)
    assert len(shapes) == 47
