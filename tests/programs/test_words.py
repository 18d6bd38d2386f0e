"""What people read can be translated, and what programs and scripts read cannot."""

import re
import shutil
import xml.etree.ElementTree as ElementTree

import pytest

from support import programs
from support.catalogues import made_up_language, write_template

LITERAL = r'"(?:[^"\\]|\\.)*"'
# An argument that holds no comma or bracket outside its own brackets.
ARGUMENT = r'(?:[^,()";]|\((?:[^();]|\([^();]*\))*\)|' + LITERAL + ")+, "
# Functions that show a text as it is, by how many arguments come before it.
SHOWING = {
    0: r"gtk_label_new|gtk_\w*button_new_with_(?:label|mnemonic)|sp_control_new_(?:hint|row_label)"
    r"|sp_(?:line|wrapping)_label_new|g_menu_item_new",
    1: r"(?:gtk|adw)_\w+_set_(?:label|text|title|subtitle|tooltip_text|placeholder_text)"
    r"|adw_message_dialog_new|g_menu_append|sp_control_(?:name|describe|show_error)"
    r"|sp_(?:window_tell|prompt_new|prompt_add_text|prompt_add_choice|label_show_text)"
    r"|sp_(?:document_do|document_begin|plan_new|toolbox_name_step)",
    2: r"sp_control_dress|adw_message_dialog_add_response",
    3: r"gtk_stack_add_titled",
}
SHOWN_PROPERTIES = "label|title|subtitle|description|tooltip-text|placeholder-text"
PLACES = [rf"\b(?:{names})\( ?(?:{ARGUMENT}){{{before}}}" for before, names in SHOWING.items()]
PLACES += [rf'"(?:{SHOWN_PROPERTIES})", (?="_?[A-Z])', r"\.(?:help|group|step_name|summary) = "]
BARE_TEXT = re.compile(rf"(?:{'|'.join(PLACES)})({LITERAL})")


def has_words(text):
    return re.search(r"[A-Za-z]{2}", text) and text.strip('"') != "Setpiece"


def unmarked_in_c(source):
    code = re.sub(r"\s+", " ", re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL))
    return [text for text in BARE_TEXT.findall(code) if has_words(text)]


def unmarked_in_ui(source):
    return [
        element.text
        for element in ElementTree.fromstring(source).iter()
        if re.fullmatch(SHOWN_PROPERTIES, element.get("name", ""))
        and element.get("translatable") != "yes"
        and has_words(element.text or "")
    ]


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    folder = tmp_path_factory.mktemp("language")
    assert write_template(folder / "setpiece.pot") == ""
    return made_up_language(folder / "setpiece.pot", folder)


def test_a_bare_text_is_noticed():
    code = """gtk_label_set_text(GTK_LABEL(self->title),
                                 "Bare"); gtk_label_new(_("Marked")); gtk_label_new("×");
              g_object_new(GTK_TYPE_BUTTON, "label", "Plain", NULL);"""
    assert unmarked_in_c(code) == ['"Bare"', '"Plain"']
    assert unmarked_in_ui('<object><property name="title">Bare</property></object>') == ["Bare"]


def test_no_text_is_shown_unmarked():
    finders = {"*.c": unmarked_in_c, "*.ui": unmarked_in_ui}
    unmarked = [
        f"{path.relative_to(programs.ROOT)}: {text}"
        for pattern, find in finders.items()
        for folder in ("editor", "engine/model")
        for path in sorted((programs.ROOT / folder).rglob(pattern))
        for text in find(path.read_text(encoding="utf-8"))
    ]
    assert unmarked == [], "mark these as docs/translating.md says"


def test_only_people_read_the_language(language, cli, run_game, tmp_path):
    """One test for all, since each worker would make the catalogue anew."""
    assert "«Start a project from a template»" in cli("--help", env=language).stdout
    assert "«Play no sound»" in run_game("--help", env=language).stdout
    assert "«Show the version" in programs.run(programs.EDITOR, "--help", env=language).stdout

    game = tmp_path / "game"
    cli("new", "empty", game, env=language)
    (game / "objects").mkdir(exist_ok=True)
    (game / "objects/reader.xml").write_text(
        """<object-def id="reader"><on event="init">
             print(select(2, pcall(function() self.tint = "mauve" end)))
           </on></object-def>"""
    )
    level = game / "levels/read.itm"
    level.write_text(
        '<layout width="4" height="4"><objects><object id="a" type="reader"/></objects></layout>'
    )
    printed = run_game(level, "--headless", "--frames", 1, env=language).stdout
    assert 'tint="mauve" is not a color' in printed
    assert "«" not in printed + cli("info", level, env=language).stdout
    assert cli("test", game, env=language).stdout == cli("test", game).stdout
    assert not any("«".encode() in path.read_bytes() for path in game.rglob("*.xml"))

    level.write_text('<layout width="wide" height="4"/>')
    refusal = cli("info", level, status=1, env=language).stderr
    assert re.search(r'read\.itm:1: error: «+width="wide" «is not a number', refusal)

    # An installation finds its catalogues wherever it has been moved.
    moved = tmp_path / "moved"
    shutil.copytree(f"{language['SETPIECE_LOCALE_DIR']}/de", moved / "share/locale/de")
    (moved / "bin").mkdir()
    program = shutil.copy(programs.CLI, moved / "bin")
    assert "«" in programs.run(program, "--help", env=language | {"SETPIECE_LOCALE_DIR": ""}).stdout
