"""What tells a desktop about Setpiece: the launcher, AppStream data, MIME type and manuals."""

import configparser
import re
import shutil
from xml.etree import ElementTree

import pytest

from support.programs import BUILD, CLI, EDITOR, ROOT, RUNTIME, run

ID = "org.setpiece.Setpiece"
LEVEL_TYPE = "application/x-setpiece-level"
DESKTOP_FILE = BUILD / f"data/{ID}.desktop"
METAINFO = BUILD / f"data/{ID}.metainfo.xml"

RIVAL = """<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rival">
    <glob pattern="*.itm"/>
    <magic><match type="string" offset="0" value="ITM "/></magic>
  </mime-type>
</mime-info>
"""


def launcher():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP_FILE, encoding="utf-8")
    return parser["Desktop Entry"]


def test_the_desktop_file_is_valid_and_its_icons_exist():
    assert run("desktop-file-validate", DESKTOP_FILE).stdout == ""
    icon = launcher()["Icon"]
    assert (ROOT / f"icons/scalable/apps/{icon}.svg").is_file()
    assert (ROOT / f"icons/symbolic/apps/{icon}-symbolic.svg").is_file()
    assert (ROOT / f"icons/scalable/mimetypes/{LEVEL_TYPE.replace('/', '-')}.svg").is_file()


def test_appstream_data_is_valid_and_of_this_version(cli):
    result = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO, status=None)
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.M))
    # The project has no address to give.
    assert faults <= {"url-homepage-missing"}
    assert faults or result.returncode == 0, result.stdout + result.stderr

    component = ElementTree.parse(METAINFO).getroot()
    assert component.findtext("launchable") == DESKTOP_FILE.name
    assert component.find("releases/release").get("version") == cli("--version").stdout.split()[1]


def test_levels_are_told_from_other_formats_and_open_in_the_editor(tmp_path):
    share = tmp_path / "share"
    for folder in ("mime/packages", "applications"):
        (share / folder).mkdir(parents=True)
    shutil.copy(BUILD / f"data/{ID}.xml", share / "mime/packages")
    shutil.copy(DESKTOP_FILE, share / "applications")
    (share / "mime/packages/rival.xml").write_text(RIVAL)
    env = {
        "XDG_DATA_HOME": str(share),
        "XDG_DATA_DIRS": "/usr/share",
        "XDG_CONFIG_HOME": str(tmp_path),
        "GIO_USE_VFS": "local",
        "PATH": f"{EDITOR.parent}:/usr/bin:/bin",
    }
    assert run("update-mime-database", share / "mime", env=env).stderr == ""
    run("update-desktop-database", share / "applications", env=env)

    def type_of(path):
        return run("gio", "info", "-a", "standard::content-type", path, env=env).stdout.split()[-1]

    saved = next((ROOT / "editor/templates/games/puzzle/levels").rglob("*.itm"))
    noted = tmp_path / "noted.itm"
    noted.write_text("\ufeff<!-- A note. -->\r\n<layout format='1' width='2' height='2'/>")
    other = tmp_path / "sword.itm"
    other.write_bytes(b"ITM V1  \0\1\2\3")
    assert type_of(saved) == type_of(noted) == LEVEL_TYPE
    assert type_of(other) == "application/x-rival"
    assert DESKTOP_FILE.name in run("gio", "mime", LEVEL_TYPE, env=env).stdout.splitlines()[0]


def manual(program):
    """As plain text on long lines, once it has passed the linter."""
    page = ROOT / f"data/man/{program.name}.1"
    # Which other pages exist depends on the machine.
    complaints = run("mandoc", "-T", "lint", "-W", "style", page, status=None).stdout.splitlines()
    assert [line for line in complaints if "referenced manual not found" not in line] == []
    return re.sub(".\b", "", run("mandoc", "-T", "ascii", "-O", "width=200", page).stdout)


def options_in(text):
    """Those that head a line, as both --help and a manual list them."""
    heads = re.findall(r"^ +(-[-\w]+(?:, -[-\w]+)*)", text, re.M)
    return {option for head in heads for option in head.split(", ") if option.startswith("--")}


@pytest.mark.parametrize("program", [EDITOR, RUNTIME, CLI], ids=lambda program: program.name)
def test_a_manual_lists_the_options_that_help_does(program):
    listed = options_in(manual(program).split("\nCOMMANDS\n")[0])
    assert listed == options_in(run(program, "--help").stdout) >= {"--help", "--version"}


def test_the_manual_has_each_command_with_its_options(cli):
    overview = cli("--help").stdout.split("Commands:")[1].split("Options:")[0]
    commands = re.findall(r"^  (\w+)", overview, re.M)
    chapter = manual(CLI).split("\nCOMMANDS\n")[1].split("\nEXIT STATUS\n")[0]
    sections = {part.split()[0]: part for part in re.split(r"^   (?=\w)", chapter, flags=re.M)[1:]}
    assert set(sections) == set(commands) != set()
    for command in commands:
        own = options_in(cli(command, "--help").stdout) - {"--help", "--version"}
        assert options_in(sections[command]) == own, command
