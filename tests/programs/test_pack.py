"""`setpiece-cli pack` makes a folder that plays on its own."""

import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from support import programs
from support.files import contents
from support.programs import CLI, ROOT, RUNTIME, run
from support.small_game import write_small_game

ODD_NAME = "a b:c;$ORIGIN 'q\" *é\n-"
PARTS = {".setpiece-pack", "README.txt", "game", "licences", "play", "runtime"}
SCRIPT = """-- see notes.txt
return { "music/" .. 1 .. ".ogg", "data/tune.bin", '.kept/a.png', "track" .. 2 .. ".wav" }
"""
SHIPPED = ["music/1.ogg", "data/tune.bin", ".kept/a.png", "track2.wav", "sounds/x.WAV", "CREDITS"]
LEFT_OUT = [".git/a.png", "notes.txt", "sketches/a.png", "images/a.xcf", "images/.setpiece-1.png"]
LEFT_OUT += ["levels/1.itm~", "data/other.bin", "screenshot.png", "todo.md"]


def write(path, text="x"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def names(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def libraries_of(program):
    return dict(re.findall(r"\t(\S+) => (\S+)", run("ldd", program).stdout))


def play(launcher, *options, **more):
    return run(launcher, "--headless", "--frames", 3, *options, **more)


def loaded(pack, scratch, **env):
    """Where each library really comes from during a game, by the loader's own trace."""
    for old in scratch.glob("trace.*"):
        old.unlink()
    play(pack / "play", env={"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(scratch / "trace"), **env})
    traces = [path.read_text() for path in scratch.glob("trace.*")]
    (game,) = [text for text in traces if re.search("transferring control: .*setpiece-run", text)]
    return {Path(path).name: Path(path) for path in re.findall("calling init: (.+)", game)}


def from_pack(libraries, pack):
    return {name for name, path in libraries.items() if path.is_relative_to(pack)}


def own_libraries(pack):
    return {path.name for path in (pack / "runtime/lib").iterdir()}


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    """The project, its pack, and what packing printed. Tests leave them as they are."""
    folder = tmp_path_factory.mktemp("packed")
    project = write_small_game(folder / "project")
    write(project / "scripts/names.lua", SCRIPT)
    for path in SHIPPED + LEFT_OUT:
        write(project / path)
    write(folder / "outside.wav")
    (project / "sounds/outside.wav").symlink_to(folder / "outside.wav")
    (project / "sounds/linked.ogg").symlink_to("../music/1.ogg")
    (project / "sounds/circle").symlink_to(".")
    run(RUNTIME, project, "--headless", "--keys", "up", "--record", project / "replays/won.xml")
    yield project, folder / "pack", run(CLI, "pack", project, folder / "pack").stderr
    shutil.rmtree(folder)


@pytest.fixture
def project(tmp_path):
    yield write_small_game(tmp_path / "project")
    shutil.rmtree(tmp_path)  # Packs are large.


def test_it_holds_what_the_game_may_name_and_nothing_else(packed):
    _, pack, messages = packed
    played = {"game.xml", "objects/square.xml", "levels/1.itm", "levels/2.itm", "scripts/names.lua"}
    assert {path.name for path in pack.iterdir()} == PARTS
    assert names(pack / "game") == {*played, *SHIPPED, "square.png", "sounds/linked.ogg"}
    assert not any(path.is_symlink() for path in pack.rglob("*"))
    assert sorted(line.partition(": note: ")[0] for line in messages.splitlines()) == [
        "screenshot.png",
        "sketches",
    ]


def test_the_launcher_works_through_a_link_from_anywhere_and_passes_options_on(packed, tmp_path):
    _, pack, _ = packed
    shutil.copytree(pack, tmp_path / ODD_NAME, copy_function=os.link)
    (tmp_path / "link").symlink_to(f"{ODD_NAME}/play")
    (tmp_path / "elsewhere").mkdir()
    options = ["--keys", "right right -", "--dump", "a b.json"]
    result = play("../link", *options, cwd=tmp_path / "elsewhere", env={"LD_DEBUG": "libs"})
    assert json.loads((tmp_path / "elsewhere/a b.json").read_text())["objects"][0]["x"] == 12
    assert f"calling init: {tmp_path / ODD_NAME}/runtime/lib/libSDL2-" in result.stderr
    assert "on purpose" in play(tmp_path / "link", "--keys", "fire", status=1).stderr
    shutil.rmtree(tmp_path / ODD_NAME)


def test_only_sdl_and_lua_replace_what_the_machine_has(packed, tmp_path):
    _, pack, _ = packed
    assert {name.split("-")[0].split("5")[0] for name in own_libraries(pack)} == {
        "libSDL2",
        "libSDL2_image",
        "libSDL2_mixer",
        "liblua",
    }
    assert from_pack(loaded(pack, tmp_path), pack) == own_libraries(pack)


def test_the_spares_leave_only_glibc_to_the_machine(packed, tmp_path):
    _, pack, _ = packed
    libraries = loaded(pack, tmp_path, SETPIECE_SPARE_LIBRARIES="all")
    others = set(libraries) - from_pack(libraries, pack)
    assert {"libc.so.6", "libm.so.6"} <= others
    assert all(re.match(r"ld-|lib(c|m|dl|rt|mvec|pthread|resolv)\.", name) for name in others)


def test_a_library_that_is_too_old_gives_way_to_its_spare(packed, tmp_path):
    _, pack, _ = packed
    write(tmp_path / "old.c", "int nothing;")
    run("cc", "-shared", "-o", tmp_path / "libXss.so.1", tmp_path / "old.c")
    libraries = loaded(pack, tmp_path, LD_LIBRARY_PATH=str(tmp_path))
    assert from_pack(libraries, pack) == own_libraries(pack) | {"libXss.so.1"}


def test_what_a_machine_lacks_is_supplied_and_a_missing_notice_is_told(cli, project, tmp_path):
    """SDL is made to need a library that no machine has, which needs another."""
    system = libraries_of(RUNTIME)
    (tmp_path / "rare").mkdir()
    for source, copy, old, new in [
        ("libSDL2-2.0.so.0", "libSDL2-2.0.so.0", b"libXss.so", b"libOne.so"),
        ("libXss.so.1", "libOne.so.1", b"libXext.so", b"libMore.so"),
        ("libXext.so.6", "libMore.so.6", b"libXext.so", b"libMore.so"),
    ]:
        (tmp_path / "rare" / copy).write_bytes(Path(system[source]).read_bytes().replace(old, new))
    pack = tmp_path / "pack"
    result = cli("pack", project, pack, env={"LD_LIBRARY_PATH": str(tmp_path / "rare")})
    shutil.rmtree(tmp_path / "rare")

    assert "warning: no licence notice was found for libMore.so.6, libOne.so.1," in result.stderr
    spares = from_pack(loaded(pack, tmp_path), pack) - own_libraries(pack)
    assert spares == {"libOne.so.1", "libMore.so.6"}


def test_every_library_has_its_notice_source_and_common_licences(packed):
    _, pack, _ = packed
    licences = pack / "licences"
    index = (licences / "README.txt").read_text()
    rows = re.findall(r"^(\S+)\n +source: (\S+=\S+)\n +notice: (\S+)$", index, re.M)
    assert {row[0] for row in rows} == {
        path.name for path in pack.glob("runtime/**/lib*.so*") if path.is_file()
    }
    assert all((licences / notice).stat().st_size > 0 for _, _, notice in rows)

    ((_, source, notice),) = [row for row in rows if row[0] == "libglib-2.0.so.0"]
    version = run("dpkg-query", "-W", "-f", "${Version}", Path(notice).stem).stdout
    assert source == f"glib2.0={version}"
    assert "LESSER GENERAL" in (licences / "common-licenses/LGPL-2.1").read_text()
    assert (licences / "setpiece.txt").read_text() == (ROOT / "LICENSE").read_text()


def test_the_readme_names_the_game_and_the_glibc_that_readelf_finds(packed):
    _, pack, _ = packed
    binaries = [path for path in (pack / "runtime").rglob("*") if path.is_file()]
    versions = run("readelf", "--version-info", *binaries).stdout
    least = max(map(int, re.findall(r"Name: GLIBC_2\.(\d+)", versions)))
    if "GLIBC_ABI_DT_RELR" in versions:
        least = max(least, 36)
    assert (pack / "README.txt").read_text().startswith("Square\n")
    assert f"glibc 2.{least} or later" in (pack / "README.txt").read_text()


def test_packing_again_inside_the_project_updates_and_keeps_the_users_files(cli, project):
    """The earlier pack lies where pictures are looked for, and must not be packed itself."""
    pack = project / "images/out"
    for path in [".setpiece-pack", "play", "game/old.png", "manual.pdf", ".setpiece-packing/new/a"]:
        write(pack / path)
    same_folder = pack.stat().st_ino
    cli("pack", project / "levels/2.itm", ".", cwd=pack)

    assert {path.name for path in pack.iterdir()} == PARTS | {"manual.pdf"}
    assert pack.stat().st_ino == same_folder
    assert {name for name in names(pack / "game") if name.endswith(".png")} == {"square.png"}
    play(pack / "play")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("mine", "something other than a packed game"),
        ("mine/play", "something other than a packed game"),
        ("project", "holds the project itself"),
        (".", "holds the project itself"),
        ("project/fonts/out", "would be read as part of the project"),
        ("mine/play/below", "cannot write it"),
    ],
)
def test_a_wrong_folder_is_refused_and_left_alone(cli, project, tmp_path, target, cause):
    write(tmp_path / "mine/play")
    before = contents(tmp_path)
    assert cause in cli("pack", project, tmp_path / target, status=1).stderr
    assert contents(tmp_path) == before


def test_a_project_with_errors_is_refused_with_them(cli, project, tmp_path):
    (project / "square.png").unlink()
    result = cli("pack", project, tmp_path / "pack", status=1)
    assert 'objects/square.xml:3: error: there is no file "square.png"' in result.stderr
    assert list(tmp_path.iterdir()) == [project]


@pytest.mark.parametrize("target", ["new/pack", "earlier"])
def test_a_write_that_fails_changes_nothing(project, tmp_path, target):
    for name in (".setpiece-pack", "play", "game/game.xml"):
        write(tmp_path / "earlier" / name)
    before = set(tmp_path.rglob("*"))
    limited = 'ulimit -f 1000; exec "$@"'
    result = run("sh", "-c", limited, "sh", CLI, "pack", project, tmp_path / target, status=1)
    assert "setpiece-run: error: cannot write it" in result.stderr
    assert set(tmp_path.rglob("*")) == before


def test_an_interruption_changes_nothing(project, tmp_path):
    """A stand-in for dpkg-query holds packing up until the signal has been sent."""
    write(tmp_path / "bin/dpkg-query", f"#!/bin/sh\nrm \"$0\"; read line < '{tmp_path}/bin/gate'\n")
    (tmp_path / "bin/dpkg-query").chmod(0o755)
    os.mkfifo(tmp_path / "bin/gate")
    env = programs.environment(PATH=f"{tmp_path}/bin:{os.environ['PATH']}")
    command = [CLI, "pack", project, tmp_path / "pack"]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as packing:
        with (tmp_path / "bin/gate").open("w"):
            packing.send_signal(signal.SIGINT)
        assert "cancelled" in packing.communicate(timeout=programs.TIME_LIMIT)[1]
    assert packing.returncode == 1
    assert {path.name for path in tmp_path.iterdir()} == {"bin", "project"}
