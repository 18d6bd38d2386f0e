"""Each of the fox's own moves has its effect, and the river cannot be crossed without it."""

import pytest

from support.fox import Level, winning_keys

WINNING_KEYS = winning_keys("meadow/2")


@pytest.fixture
def river(tmp_path):
    return Level("meadow/2", tmp_path)


@pytest.mark.parametrize(
    ("move", "stuck_before"), [("ladder", 208), ("dash", 512), ("water", 1344), ("wall", 1504)]
)
def test_the_winning_keys_need_each_move(river, move, stuck_before):
    script = river.folder / "scripts/moves.lua"
    without = f"function moves.wants_{move}() end\nreturn moves"
    script.write_text(script.read_text().replace("return moves", without))
    assert stuck_before - 250 < river.play(WINNING_KEYS)["x"] < stuck_before
    assert river.state["result"] != "won"


def test_a_dash_is_level_and_comes_once_in_the_air(river):
    assert river.play("dash -*13", start=(20, 100))["y"] == pytest.approx(100, abs=1)
    once = river.play("dash -*50")
    assert 90 <= once["x"] < 100
    assert river.play("dash -*30 dash -*19") == once


def test_a_ladder_holds_the_fox_and_leads_down_from_its_top(river):
    fox = river.play("- down*40 -*60", start=(194, 160))
    assert (fox["x"], fox["animation"]) == (192, "cling")
    assert 200 < fox["y"] < 220
    fox = river.play("- down*140")
    assert (fox["y"], fox["animation"], fox["movement"]) == (304, "idle", "platformer")


def test_vines_slow_a_fall_and_a_jump_kicks_off_from_them(river):
    sliding = river.play("right*40", start=(1491, 100))
    assert sliding["animation"] == "slide" and sliding["y"] < 140
    kicked = river.play("right*40 right+jump*10")
    assert kicked["x"] < 1471 and kicked["y"] < sliding["y"] - 25


def test_tapping_jump_is_enough_to_go_up_between_the_vines(river):
    assert (
        river.play("right+jump*20 " + "- jump*6 -*18 " * 5 + "-*40", start=(1480, 208))["y"] == 64
    )


def test_the_fox_floats_and_dives(river):
    assert 210 < river.play("-*200", start=(1110, 280))["y"] < 224
    assert river.play("down*100")["y"] == 320


def test_a_ladder_leads_out_of_the_water(river):
    assert river.play("left*80 up*100", start=(720, 250))["y"] == 160


def test_the_bridge_drops_the_fox_and_comes_back(river):
    def missing():
        return sum(plank["collision"] == "none" for plank in river.all("plank"))

    assert river.play("-*100", start=(768, 160))["animation"] == "swim"
    assert missing() == 1
    river.play("-*180")
    assert missing() == 0
