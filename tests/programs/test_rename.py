"""setpiece-cli rename keeps a game whole, and writes only what changes."""

import pytest

from support.programs import CLI, run


@pytest.fixture
def game(tmp_path):
    run(CLI, "new", "platformer", tmp_path / "game")
    return tmp_path / "game"


def stamps(game):
    return {str(path.relative_to(game)): path.stat().st_ino for path in game.rglob("*.*")}


def test_renaming_a_def_writes_only_the_files_that_name_it(game):
    before = stamps(game)
    printed = run(CLI, "rename", game, "beetle", "weevil").stdout
    after = stamps(game)

    changed = {path for path in before | after if before.get(path) != after.get(path)}
    levels = {f"levels/meadow/{number}.itm" for number in (1, 2, 3)}
    heirs = {
        "levels/meadow/objects/hedgehog.xml",
        "levels/mine/objects/bat.xml",
        "levels/mine/objects/mite.xml",
    }
    assert changed == {"objects/beetle.xml", "objects/weevil.xml"} | levels | heirs
    assert "the file becomes objects/weevil.xml" in printed
    assert run(CLI, "check", game).stderr == ""


@pytest.mark.parametrize(
    ("old", "written"),
    [
        ("ant:mood", 'name="fresh"'),
        ("ant:mood=calm", 'choices="fresh cross"'),
        ("ant@walk", '<animation name="fresh"'),
        ("ant.acid", 'id="fresh"'),
        ("category=nme", 'category="fresh"'),
        ("level=meadow/1", 'default="fresh"'),
    ],
)
def test_each_form_of_name_is_understood(game, old, written):
    ant = game / "objects/ant.xml"
    ant.write_text(
        """<object-def format="1" id="ant"><defaults category="nme"/>
        <var name="mood" type="enum" choices="calm cross"/>
        <var name="home" type="level" default="meadow/1"/>
        <animations size="8 8"><animation name="walk"/></animations>
        <object-def id="acid"/></object-def>"""
    )
    run(CLI, "rename", game, old, "fresh")
    assert written in ant.read_text()


def test_an_unsure_mention_is_listed_with_its_line(game):
    (game / "scripts/kinds.lua").write_text('\nreturn {"beetle"}\n')
    warned = run(CLI, "rename", game, "beetle", "weevil").stderr
    assert 'scripts/kinds.lua:2: warning: not changed: return {"beetle"}' in warned


def test_a_refusal_changes_nothing(game):
    before = stamps(game)
    assert "already a Def" in run(CLI, "rename", game, "beetle", "coin", status=1).stderr
    assert "no Def" in run(CLI, "rename", game, "wasp", "bee", status=1).stderr
    assert stamps(game) == before


def test_the_hud_and_pickups_follow_a_variable_of_the_game(game):
    (game / "levels/bare.itm").write_text(
        """<layout format="1" width="9" height="9"><objects name="main">
        <object id="a" type="builtin.pickup" x="1" y="1"/></objects></layout>"""
    )
    run(CLI, "rename", game, ":score", "gold")
    assert "¢ {gold}" in (game / "objects/status.xml").read_text()
    assert 'variable="gold"' in (game / "objects/coin.xml").read_text()
    assert 'variable="gold"' in (game / "levels/bare.itm").read_text()


def test_a_zone_is_renamed_and_one_that_is_missing_is_refused(game):
    run(CLI, "rename", game, "level=meadow/2", "wood/river")
    run(CLI, "rename", game, "zone=wood", "grove")
    assert (game / "levels/grove/river.itm").exists()
    assert 'level="grove/river"' in (game / "replays/meadow-2-won.xml").read_text()
    assert "no zone “wood”" in run(CLI, "rename", game, "zone=wood", "x", status=1).stderr
