"""The manual's examples run, and it names all that a script can use."""

import re
import textwrap

import pytest

from support.manual import read_runs, write_blocks, write_markup
from support.programs import ROOT
from support.programs import run as run_program

DOCS = ROOT / "docs"
RECIPES = [pytest.param(page, id=page.stem) for page in sorted(DOCS.glob("recipes/*.md"))]
EXAMPLES = [
    pytest.param(run, "turns" if page.stem == "turns" else "realtime", id=f"{page.stem}-{number}")
    for page in sorted(DOCS.glob("*.md"))
    for number, run in enumerate(read_runs(page), 1)
]


def test_every_example_is_found():
    promised = sum(page.read_text().count("it prints:\n") for page in DOCS.glob("*.md"))
    assert len(EXAMPLES) == promised > 0


@pytest.mark.parametrize("page", ["objects", "movement", "scripting", "library", "turns"])
def test_the_pages_on_objects_have_no_example_that_is_not_run(page):
    text = (DOCS / f"{page}.md").read_text()
    assert text.count("```xml") == text.count("it prints:")


@pytest.mark.parametrize(("run", "mode"), EXAMPLES)
def test_example_prints_what_the_manual_says(tmp_path, cli, run_game, run, mode):
    write_blocks(tmp_path, run.blocks[-1:], mode)
    assert cli("check", tmp_path).stderr == ""
    assert run_game(tmp_path, "--headless", *run.arguments).stdout.replace("\t", " ") == run.output


@pytest.mark.parametrize("page", RECIPES)
def test_recipe_prints_what_the_manual_says(tmp_path, cli, run_game, page):
    text, runs, game = page.read_text(), read_runs(page), tmp_path / "game"
    assert len(runs) == text.count("prints:\n") > 0
    assert "```xml" not in text[text.rindex("prints:\n") :], "its last block is never run"
    assert f"(recipes/{page.name})" in (DOCS / "recipes.md").read_text()

    for run in runs:
        write_blocks(game, run.blocks)
        if run.blocks:
            assert cli("check", game).stderr == ""
        own_data = {"XDG_DATA_HOME": str(tmp_path / "data")}
        played = run_game(game, "--headless", *run.arguments, cwd=game, env=own_data)
        assert played.stdout.replace("\t", " ") == run.output


def test_every_function_of_the_api_is_documented(tmp_path, run_game):
    write_markup(
        tmp_path,
        """<object-def id="a"><on event="init">
        for _, module in ipairs { "game", "input", "tiles", "draw", "sound", "debug",
                                  "HIT", "COLLIDE" } do
          for name in pairs(_G[module]) do print(module .. "." .. name) end
        end</on></object-def><objects><object id="a" type="a"/></objects>""",
    )
    names = run_game(tmp_path, "--headless").stdout.split()
    members = re.findall(r'\.name = "(\w+)"', (ROOT / "engine/script/methods.c").read_text())
    manual = (DOCS / "scripting.md").read_text() + (DOCS / "turns.md").read_text()

    assert "game.win" in names and "destroy" in members
    assert [name for name in names if f"`{name}" not in manual] == []
    assert [name for name in members if not re.search(rf"`o[.:]{name}\b", manual)] == []


def test_every_event_and_builtin_def_is_documented():
    events = re.findall(r'\] = \{ "(\w+)"', (ROOT / "engine/model/defs/events.c").read_text())
    defs = [path.stem for path in (ROOT / "engine/builtin/files/objects").iterdir()]

    assert "init" in events and "builtin.player" in defs
    first_of_turns = events.index("key")
    for page, names in (("objects", events[:first_of_turns]), ("turns", events[first_of_turns:])):
        text = (DOCS / f"{page}.md").read_text()
        assert [name for name in names if f"`{name}`" not in text] == []
    assert [name for name in defs if f"`{name}`" not in (DOCS / "library.md").read_text()] == []


def test_the_source_files_that_it_names_exist():
    source_path = r"`((?:engine|editor|tests|schemas|bench)/[\w/.*\[\]-]+)`"
    named = {
        (page.name, path)
        for page in DOCS.rglob("*.md")
        for path in re.findall(source_path, page.read_text())
        if not re.search("[A-Z]", path)  # as in tests/FILE
    }
    assert ("architecture.md", "editor/tools/tool.h") in named
    assert sorted((page, path) for page, path in named if not any(ROOT.glob(path))) == []


def test_the_example_tool_and_importer_compile(tmp_path):
    blocks = re.findall(r"```c\n(.*?) *```", (DOCS / "architecture.md").read_text(), re.S)
    whole_files = [textwrap.dedent(block) for block in blocks if "#include" in block]
    glib = run_program("pkg-config", "--cflags", "gio-2.0").stdout.split()
    options = ["-fsyntax-only", "-Wall", "-Werror", "-I", ROOT / "engine", "-I", ROOT / "editor"]

    assert len(whole_files) == 2
    for text in whole_files:
        (tmp_path / "example.c").write_text(text)
        run_program("cc", *options, *glib, tmp_path / "example.c")
