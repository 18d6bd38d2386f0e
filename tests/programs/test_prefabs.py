"""Prefab files, through setpiece-cli."""

import pytest

from support import programs

PREFAB = "<layout width='1' height='1'><objects><object id='a' type='{}'/></objects></layout>"


@pytest.fixture
def prefab(platformer):
    (platformer / "prefabs").mkdir()
    return platformer / "prefabs/gate.xml"


def test_format_makes_a_prefab_canonical_and_valid(cli, platformer, prefab):
    prefab.write_text(PREFAB.format("coin"))
    cli("format", platformer)
    assert '\n    <object id="a" type="coin"' in prefab.read_text()
    programs.run("xmllint", "--noout", "--relaxng", programs.ROOT / "schemas/prefab.rng", prefab)


def test_a_prefab_may_use_the_defs_of_any_one_level(cli, platformer, prefab):
    prefab.write_text(PREFAB.format("imp"))
    assert "prefabs/gate.xml:1: error" in cli("check", platformer, status=1).stderr

    (platformer / "levels/meadow/1.objects").mkdir()
    (platformer / "levels/meadow/1.objects/imp.xml").write_text("<object-def id='imp'/>")
    cli("check", platformer)


def test_a_broken_prefab_is_reported_and_does_not_stop_the_game(cli, run_game, platformer, prefab):
    prefab.write_text("<layout")
    assert "prefabs/gate.xml:1: error" in cli("check", platformer, status=1).stderr
    run_game(platformer, "--headless", "--frames", "1")
