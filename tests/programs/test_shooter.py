"""The rules of the shooter template. test_templates.py plays its replays."""

import json
import re
from xml.etree import ElementTree

import pytest

# From the title. The last word enters the first stage.
EASY = "up start - "
NORMAL = "start - "
HARD = "down start - "

# More than twice what a stage takes. A run of one level stops by itself when that ends.
PATIENCE = 12000

PICKUPS = ("power_up", "wingman_call", "spare_bomb")

# Destroys a ship where it starts, and where its replacement comes in.
DEATHTRAP = '<object type="builtin.hazard" x="40" y="104" damage="9" box="0 0 32 16"/>'


def patrol(player=1, reach=16):
    """One word a frame: fires while sweeping across the middle of the screen. It follows no plan of
    the level, so it still wins after small changes to the rules."""
    up, down = (f"{player}:fire+{player}:{way}" for way in ("up", "down"))
    sweep = [up] * reach + [down] * 2 * reach + [up] * reach
    return (sweep * (PATIENCE // len(sweep) + 1))[:PATIENCE]


def together(*players):
    return " ".join("+".join(words) for words in zip(*players, strict=True))


@pytest.fixture
def game(cli, tmp_path):
    cli("new", "shooter", tmp_path / "game")
    return tmp_path / "game"


@pytest.fixture
def play(game, run_game, tmp_path):
    def final_state(level, keys, *options, **variables):
        keys_file, dump = tmp_path / "keys", tmp_path / "state.json"
        keys_file.write_text(keys)
        options += tuple(f"--var={name}={value}" for name, value in variables.items())
        path = game / f"levels/{level}.itm"
        result = run_game(path, "--headless", "--keys", f"@{keys_file}", "--dump", dump, *options)
        assert result.stderr == ""
        return json.loads(dump.read_text())

    return final_state


@pytest.fixture
def arena(game):
    """Makes the prefab into a stage of one screen, which leads to the sea."""

    def build(*objects):
        layout = ElementTree.parse(game / "prefabs/new_stage.xml")
        layout.getroot().attrib = {"format": "1", "width": "20", "height": "14", "next": "sea"}
        layout.find("objects").extend(ElementTree.fromstring(each) for each in objects)
        layout.write(game / "levels/arena.itm")
        return "arena"

    return build


def of_type(state, type_id):
    return [each for each in state["objects"] if each["type"] == type_id]


def placed(state, object_id):
    return next(each["properties"] for each in state["objects"] if each["id"] == object_id)


def ships(state):
    return {each["properties"]["player"]: each for each in of_type(state, "ship")}


def parts(state, boss):
    return [each["type"] for each in state["objects"] if each["type"].startswith(f"{boss}.")]


def test_nothing_starts_until_the_menu_is_answered(play):
    state = play("title", "right+2:fire*100", "--whole-game")
    assert of_type(state, "menu") and not ships(state)


def test_the_title_sets_the_difficulty(play):
    states = [play("title", keys + "-", "--whole-game") for keys in (EASY, NORMAL, HARD)]
    assert [state["vars"]["difficulty"] for state in states] == ["easy", "normal", "hard"]
    easy, normal, hard = (ships(state)[1]["properties"]["hitpoints"] for state in states)
    assert 1 < hard < normal < easy
    assert states[0]["vars"]["lives"] > states[1]["vars"]["lives"]


def test_a_replay_wins_the_whole_game_at_each_difficulty(game, play):
    chosen = []
    for path in game.glob("replays/whole-game-*.xml"):
        replay = ElementTree.parse(path).getroot()
        outcome = [replay.get(name) for name in ("level", "last_level", "result")]
        assert outcome == ["title", "ending", "won"]
        state = play("title", replay.findtext("keys"), "--whole-game", "--frames=60")
        assert ships(state)
        chosen.append(state["vars"]["difficulty"])
    assert sorted(chosen) == ["easy", "hard", "normal"]


def test_hard_has_more_and_faster_shots(play, arena):
    level = arena('<object type="saucer" x="250" y="112" speed="0"/>')
    normal, hard = (
        of_type(play(level, "-*75", difficulty=name), "enemy.orb") for name in ("normal", "hard")
    )
    assert 0 < len(normal) < len(hard)
    assert max(each["x"] for each in hard) < min(each["x"] for each in normal)


def test_a_wave_sleeps_until_it_scrolls_into_view(play):
    assert not of_type(play("canyon", "-*60"), "flier")
    state = play("canyon", "-*160")
    first, *later = of_type(state, "wave")
    assert first["activity"] == "active"
    assert {wave["activity"] for wave in later} == {"dormant"}
    assert len(of_type(state, "flier")) == first["properties"]["count"]


def test_player_2_joins_once_by_pressing_fire(play):
    state = play("canyon", "-*5 2:fire - 2:fire 2:up*20")
    assert len(of_type(state, "ship")) == 2
    assert ships(state)[2]["y"] < ships(state)[1]["y"]


def test_a_ship_caught_behind_rock_is_hurt_and_put_back(play):
    state = play("canyon", "down+left*400")
    ship = ships(state)[1]
    assert ship["properties"]["hitpoints"] < ship["properties"]["full_shields"]
    assert ship["x"] >= of_type(state, "scroller")[0]["x"]


def test_one_player_can_win_the_canyon_on_easy_without_dodging(play):
    state = play("canyon", together(patrol(reach=20)), difficulty="easy")
    assert state["result"] == "won"
    assert list(ships(state)) == [1]
    assert state["vars"]["power_1"] > 1
    assert state["vars"]["score"] > 10000
    assert not of_type(state, "warden") and not parts(state, "warden")


def test_two_players_can_win(play):
    keys = "-*5 " + together(patrol(1, reach=12), patrol(2, reach=20))
    state = play("canyon", keys, difficulty="easy")
    assert state["result"] == "won"
    assert sorted(ships(state)) == [1, 2]


def test_pickups_and_player_2_carry_over_to_the_next_stage(play, arena):
    level = arena(
        *(f'<object type="{name}" x="56" y="112"/>' for name in PICKUPS),
        '<object type="cage.wreck" x="250" y="112"/>',
    )
    state = play(level, "-*5 2:fire -*280 fire", "--whole-game")
    assert placed(state, "director")["stage"] == 2
    assert sorted(ships(state)) == [1, 2]
    assert len(of_type(state, "ship.bolt")) == 3  # two of its own, and one of its wingman
    assert (state["vars"]["bombs"], state["vars"]["lives"]) == (3, 3)


def test_a_lost_ship_is_replaced_by_a_weaker_one(play, arena):
    state = play(arena(DEATHTRAP), "-*90", power_1=3, wingman_1="true")
    assert list(ships(state)) == [1] and not of_type(state, "ship.wingman")
    assert (state["vars"]["lives"], state["vars"]["power_1"]) == (1, 2)


def test_the_game_is_lost_only_with_the_last_ship(play, arena):
    level = arena(DEATHTRAP)
    assert play(level, "-*120 start -", lives=0)["result"] == "lost"

    # Player 1's spare ship is lost too, once its protection ends. Player 2 has flown clear by then.
    helped = play(level, "-*5 2:fire 2:down*20 -*300", lives=1)
    assert helped["result"] == "playing" and not placed(helped, "game_over")["visible"]
    assert list(ships(helped)) == [2]


def test_the_best_score_outlasts_a_new_game_and_a_worse_one(play, arena, game):
    level = arena(DEATHTRAP)
    (game / "levels/canyon.itm").write_text((game / "levels/arena.itm").read_text())
    quit_game = "-*120 down start - "
    keys = quit_game + NORMAL + "-*330 " + quit_game + "-"
    state = play(level, keys, "--whole-game", lives=0, score=1234)
    assert state["vars"]["score"] == 0
    assert placed(state, "best")["text"] == "Best 1234"


def test_the_pause_stops_the_stage(play):
    paused, resumed = (play("canyon", "-*10 start -*20 " + keys) for keys in ("-", "start -*5"))
    assert placed(paused, "pause_menu")["visible"]
    assert 10 <= of_type(paused, "scroller")[0]["x"] <= 11 < of_type(resumed, "scroller")[0]["x"]


def test_a_bomb_wipes_out_shots_and_hurts_even_a_shut_eye(play, arena):
    level = arena('<object type="warden" x="256" y="112" hitpoints="50"/>')
    without, with_one = (play(level, "-*135 jump -", bombs=bombs) for bombs in (0, 1))
    assert of_type(without, "enemy.orb") and not of_type(with_one, "enemy.orb")
    assert of_type(without, "warden")[0]["properties"]["hitpoints"] == 50
    assert of_type(with_one, "warden")[0]["properties"]["hitpoints"] < 50
    assert without["vars"]["bombs"] == with_one["vars"]["bombs"] == 0


def test_a_beam_hurts_only_while_it_burns(play, arena):
    level = arena('<object type="beam" x="100" y="48"/>')
    at_once, later = (ships(play(level, f"-*{pause} right*40"))[1] for pause in (1, 55))
    assert at_once["properties"]["hitpoints"] == later["properties"]["hitpoints"] - 1
    assert later["x"] > 116


def test_the_boss_takes_its_parts_with_it(play, game):
    # Its parts cannot be shot down here, and a short level leads straight to it.
    boss = game / "objects/canyon/warden.xml"
    boss.write_text(re.sub(r'(?m)^ {6}hitpoints="\d+"', 'hitpoints="9999"', boss.read_text()))
    (game / "levels/canyon.itm").write_text("""
        <layout width="20" height="14"><objects name="main">
          <object type="scroller"/>
          <object type="ship" x="56" y="112" hitpoints="99"/>
          <object type="warden" x="256" y="112" hitpoints="2"/>
        </objects></layout>""")

    shut = play("canyon", "fire*60")
    assert of_type(shut, "warden")[0]["properties"]["hitpoints"] == 2
    assert set(parts(shut, "warden")) == {"warden.cannon", "warden.guard"}

    beaten = play("canyon", "fire*1200")
    assert not of_type(beaten, "warden") and not parts(beaten, "warden")
