"""What other programs do to the files of an open project."""

import re
import shutil

FILES = {
    "game.xml": '<game format="1"/>',
    "objects/ant.xml": '<object-def format="1"><defaults box="0 0 16 16"/>'
    '<var name="anger" type="int"/><var name="speed" type="int"/></object-def>',
    "levels/glade.itm": '<layout format="1" width="20" height="14">\n<objects name="main">\n'
    '<object id="a" type="ant" x="32" y="32" anger="1" speed="1"/>\n</objects></layout>',
}
INSPECTOR = {"inside": "Inspector"}


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def open_project(open_editor, project):
    for path, text in FILES.items():
        (project / path).parent.mkdir(parents=True, exist_ok=True)
        (project / path).write_text(text)
    return open_editor(project)


def test_outside_changes_are_reloaded_merged_or_asked_about(open_editor, tmp_path):
    project = tmp_path / "game"
    level = project / "levels/glade.itm"
    editor = open_project(open_editor, project)
    editor.click("Show problems")
    editor.click(editor.level_point(40, 40))
    view = editor.view()

    # The selection, the focus and half-typed text outlast a reload.
    editor.click("anger", **INSPECTOR)
    editor.key("ctrl+a")
    editor.type("4")
    rewrite(level, 'speed="1"', 'speed="2"')
    editor.wait_for_text("speed", "2", **INSPECTOR)
    assert not editor.window().label.startswith("•")
    editor.key("5", "Return")
    editor.wait_until(lambda: editor.window().label.startswith("•"), "the unsaved mark")
    editor.wait_for_text("anger", "45", **INSPECTOR)

    rewrite(level, 'anger="1" speed="2"', 'anger="6" speed="3"')
    editor.find(re.compile(r".*anger.*45.*6.*", re.DOTALL), inside="Details")
    editor.key("Escape")
    (project / ".setpiece-half-saved").write_text("torn")
    editor.action("win.save")
    editor.click("Keep Mine")
    editor.wait_until(lambda: 'anger="45"' in level.read_text(), "the save")
    assert 'speed="3"' in level.read_text()
    editor.find(re.compile(r".*record of an unfinished save is damaged.*"))
    editor.click("Close", inside="A Save Was Cut Off")

    rewrite(level, "</layout>", "<<<<<<< HEAD\n=======\n>>>>>>> other\n</layout>")
    editor.find("This File Cannot Be Read")
    editor.find(re.compile(r"levels/glade\.itm, line \d+: .*merge.*"), inside="Problems")

    shutil.rmtree(project / "levels")
    (project / "levels/cave").mkdir(parents=True)
    level.write_text(FILES["levels/glade.itm"])
    editor.wait_until(lambda: editor.view() == view, "the level to come back")
    editor.wait_for_text("anger", "1", **INSPECTOR)
    (project / "levels/cave/pit.itm").write_text(FILES["levels/glade.itm"])
    editor.find("pit", inside="Project tree")

    rewrite(project / "game.xml", "/>", ">")
    editor.find(re.compile(r"game\.xml, line \d+: .*"), inside="Problems")
    editor.action("win.interactions")
    editor.find("This File Cannot Be Read")
