"""setpiece-run without a window."""

import json

import pytest
from PIL import Image

from support import programs
from support.small_game import BACKGROUND, RED, SIZE, write_small_game


@pytest.fixture
def game(tmp_path):
    return write_small_game(tmp_path / "game")


@pytest.fixture
def play(run_game, game, tmp_path):
    """Runs headless, and returns the dump's frame and result, and the square's x."""

    def run(*options, path="", status=0):
        dump_path = tmp_path / "dump.json"
        result = run_game(game / path, "--headless", "--dump", dump_path, *options, status=status)
        assert result.stdout == ""
        dump = json.loads(dump_path.read_text())
        [square] = [thing for thing in dump["objects"] if thing["id"] == "a"]
        return dump["frame"], dump["result"], square["x"]

    return run


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], (0, "playing", 10)),
        (["--frames", 0, "--keys", "right"], (0, "playing", 10)),
        (["--frames", 7], (7, "playing", 10)),
        (["--keys", "-*2 right*3 2:right"], (6, "playing", 13)),
        (["--keys", "right*3", "--frames", 9], (9, "playing", 13)),
        (["--keys", "right*30", "--frames", 4], (4, "playing", 14)),
        (["--keys", "right up right*9"], (2, "won", 11)),
        (["--keys", "down right*9", "--frames", 50], (1, "lost", 10)),
    ],
)
def test_a_run_ends_where_it_should(play, options, expected):
    assert play(*options) == expected


@pytest.mark.parametrize(("path", "x"), [("", 10), ("game.xml", 10), ("levels/2.itm", 100)])
def test_path_chooses_the_level(play, path, x):
    assert play(path=path) == (0, "playing", x)


def test_keys_can_come_from_a_file(play, tmp_path):
    (tmp_path / "keys").write_bytes(b"right*2\r\n-\r\n")
    assert play("--keys", f"@{tmp_path / 'keys'}") == (3, "playing", 12)


def test_print_goes_to_stdout_and_follows_the_seed(run_game, game):
    def roll(*options):
        return run_game(game, "--headless", "--keys", "left", *options).stdout

    first = roll()
    assert first == f"{int(first)}\n"
    assert roll("--seed", 0) == first != roll("--seed", 2**64 - 1)


def test_a_script_error_still_leaves_the_dump_and_the_screenshot(play, tmp_path):
    shot = tmp_path / "shot.png"
    assert play("--keys", "- fire -", "--screenshot", shot, status=1) == (2, "error", 10)
    with Image.open(shot) as picture:
        assert picture.size == SIZE


def test_frame_0_shows_what_scripts_draw_and_leaves_no_trace(run_game, game, tmp_path):
    (game / "objects/sign.xml").write_text(
        """<object-def format="1" id="sign"><defaults screen_space="true" drawing="none"/>
        <on event="draw">print("drew") draw.rect(0, 0, 4, 4, "#00ff00")</on></object-def>"""
    )
    level, shot = game / "levels/signed.itm", tmp_path / "shot.png"
    level.write_text(
        """<layout format="1" width="9" height="9">
        <objects><object id="a" type="sign"/></objects></layout>"""
    )
    assert run_game(level, "--headless", "--screenshot", shot).stdout == ""
    assert Image.open(shot).getpixel((1, 1))[:3] == (0, 255, 0)


def test_the_screenshot_shows_the_last_frame(play, tmp_path):
    play("--keys", "right*5 2:down*3", "--screenshot", tmp_path / "shot.png")
    expected = Image.new("RGB", SIZE, BACKGROUND)
    expected.paste(RED, (15, 23, 19, 27))
    with Image.open(tmp_path / "shot.png") as picture:
        assert picture.convert("RGB").tobytes() == expected.tobytes()


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--frames", "-1"], 2, "--frames takes a whole number"),
        (["--seed", "x"], 2, "--seed takes a whole number"),
        (["--bogus"], 2, "--bogus"),
        (["another"], 2, "give one PATH"),
        (["--keys", "rihgt"], 2, 'did you mean "right"'),
        (["--keys", "@absent"], 1, "absent: error:"),
        (["--keys", "fire"], 1, "objects/square.xml:10: error:"),
        (["--dump", "game.xml/dump.json"], 1, "error:"),
    ],
)
def test_a_failure_has_a_status_and_a_cause(run_game, game, options, status, message):
    result = run_game(".", "--headless", *options, status=status, cwd=game)
    assert message in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [('<game format="1" start="gone"/>', "gone"), ("<game\n<", "game.xml:2: error:")],
)
def test_a_game_that_cannot_start_says_why(run_game, game, text, message):
    (game / "game.xml").write_text(text)
    assert message in run_game(game, "--headless", status=1).stderr


def test_help_and_version_need_no_game(run_game):
    assert "--headless" in run_game("--help").stdout
    assert run_game("--version").stdout.startswith("setpiece-run ")
    assert "PATH" in run_game(status=2).stderr


def test_without_a_display_it_suggests_headless(run_game, game):
    assert "--headless" in run_game(game, "--frames", 1, status=1).stderr


def test_it_does_not_link_gtk():
    libraries = programs.run("ldd", programs.RUNTIME).stdout
    assert "libSDL2" in libraries
    assert "gtk" not in libraries


def test_only_debug_lets_a_script_save_the_layout(run_game, game):
    square, level = game / "objects/square.xml", game / "levels/1.itm"
    square.write_text(square.read_text().replace('error("on purpose")', "debug.save_layout()"))
    before = level.read_text()

    assert "--debug" in run_game(game, "--headless", "--keys", "right fire", status=1).stderr
    run_game(game, "--headless", "--debug", "--keys", "fire")
    assert level.read_text() == before
    run_game(game, "--headless", "--debug", "--keys", "right*2 fire right")
    assert '<object id="a" type="square" x="12" y="20"/>' in level.read_text()


def test_require_follows_no_link_out_of_the_project(cli, run_game, game, tmp_path):
    for folder in (tmp_path / "outside", game / "scripts", game / "library"):
        folder.mkdir()
    for name in ("outside/a.lua", "b.lua", "game/library/c.lua"):
        (tmp_path / name).write_text("return 1")
    (game / "scripts/folder").symlink_to(tmp_path / "outside")
    (game / "scripts/file.lua").symlink_to("../../b.lua")
    (game / "scripts/own.lua").symlink_to("../library/c.lua")
    (game / "objects/square.xml").write_text(
        """<object-def id="square"><on event="init">
        for _, name in ipairs { "folder.a", "file", "own" } do print((pcall(require, name))) end
        </on></object-def>"""
    )
    assert run_game(game, "--headless").stdout.split() == ["false", "false", "true"]
    assert cli("check", game, status=1).stderr.count("leads out of the project") == 2


def test_a_script_saves_no_level_outside_the_project(run_game, game, tmp_path):
    outside = (game / "levels/1.itm").rename(tmp_path / "outside.itm")
    before = outside.read_text()
    (game / "levels/1.itm").symlink_to(outside)
    (game / "objects/square.xml").write_text(
        '<object-def id="square"><on event="move">self.x = 5 debug.save_layout()</on></object-def>'
    )
    result = run_game(game, "--headless", "--debug", "--frames", 1, status=1)
    assert "leads out of the project" in result.stderr
    assert outside.read_text() == before


def test_trace_lists_events_with_their_frame_and_nesting(run_game, game):
    (game / "objects/bell.xml").write_text(
        '<object-def format="1" id="bell">\n<on event="process">broadcast("#ring", "x")</on>\n'
        '<on event="#ring">return true</on></object-def>'
    )
    level = game / "levels/bell.itm"
    level.write_text(
        '<layout format="1" width="9" height="9"><objects name="main">'
        '<object id="b" type="bell" x="8" y="8"/></objects></layout>'
    )
    assert run_game(level, "--headless", "--frames=2", "--trace").stderr == "".join(
        f'frame {frame}: process to bell "b" (objects/bell.xml:2)\n'
        f'frame {frame}:   #ring("x") to bell "b" from bell "b" -> true (objects/bell.xml:3)\n'
        for frame in (1, 2)
    )
