"""The tutorial, followed from the welcome page to a game that is won."""

import json
import re
from xml.etree import ElementTree

from support.files import validate
from window import tutorial


def test_the_tutorial_leads_to_a_game_that_is_won(open_editor, cli, run_game, tmp_path):
    editor = open_editor()
    editor.check_leaks = False  # GTK's file chooser leaks.
    project = editor.home / "my-game"

    tutorial.start_project(editor)
    tutorial.ask_for_tileset(editor)
    tutorial.paint_ground(editor)
    assert not editor.find_all(re.compile("Paint ground from Tiles.*"))
    tutorial.ask_for_player(editor)
    tutorial.place_objects(editor)
    tutorial.add_level(editor)
    tutorial.rewind_and_win(editor, tutorial.lose(editor))
    tutorial.finish_game(editor)
    assert tutorial.shows_level(editor, 2)
    editor.click("Play Again", inside="Play pane")
    editor.wait_until(lambda: tutorial.shows_level(editor, 1), "the first level")
    tutorial.add_script(editor)
    editor.key("ctrl+s")
    editor.wait_until((project / "objects/robot.xml").exists, "the save")
    editor.close()

    validate(project)
    assert cli("check", project).stderr == ""
    assert ElementTree.parse(project / "game.xml").getroot().get("title") == "My Game"
    assert '<use tileset="plain"' not in (project / "levels/1.itm").read_text()

    def after(level, keys, *options):
        dump = tmp_path / "state.json"
        run_game(project / level, "--headless", "--keys", keys, "--dump", dump, *options)
        return json.loads(dump.read_text())

    def height_of_jump(score):
        state = after("levels/1.itm", "-*10 jump*10", "--var", f"score={score}")
        return -next(each["y"] for each in state["objects"] if each["type"] == "robot")

    won = after("levels/2.itm", "right*300")
    assert (won["result"], won["vars"]["score"]) == ("won", len(tutorial.COINS))
    assert height_of_jump(4) > height_of_jump(0) + 10
