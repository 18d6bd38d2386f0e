"""`meson install` gives programs that need nothing from the checkout."""

import json
import re
import shutil

import pytest

from support.programs import BUILD, ROOT, RUNTIME, run
from support.small_game import write_small_game

C_API = (ROOT / "docs/c-api.md").read_text()


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installation, moved after it was made."""
    staging = tmp_path_factory.mktemp("staging")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", staging)
    (programs,) = staging.rglob("bin")
    return shutil.move(programs.parent, tmp_path_factory.mktemp("elsewhere") / "moved")


def test_installed_programs_work_from_elsewhere(prefix, tmp_path):
    for name in ("setpiece", "setpiece-cli", "setpiece-run"):
        assert name in run(prefix / "bin" / name, "--version", cwd=tmp_path).stdout.lower()
        assert str(ROOT) not in run("ldd", prefix / "bin" / name).stdout

    run(prefix / "bin/setpiece-cli", "new", "platformer", "game", cwd=tmp_path)
    run(prefix / "bin/setpiece-cli", "check", "game", cwd=tmp_path)
    options = ["--headless", "--frames", 5, "--dump", "state.json"]
    run(prefix / "bin/setpiece-run", "game", *options, cwd=tmp_path)
    assert json.loads((tmp_path / "state.json").read_text())["frame"] == 5

    installed = {path.name for path in (prefix / "share/setpiece/schemas").glob("*.rng")}
    assert installed == {path.name for path in (ROOT / "schemas").glob("*.rng")} != set()


def test_the_runtime_links_no_gtk():
    libraries = run("ldd", RUNTIME).stdout
    assert "libSDL2" in libraries
    assert "libgtk" not in libraries
    assert "libadwaita" not in libraries


@pytest.fixture
def library(prefix):
    (path,) = prefix.rglob("libsetpiece.so.1")
    return path


def test_the_manuals_program_builds_with_pkg_config_and_plays(prefix, library, tmp_path, run_game):
    (tmp_path / "play.c").write_text(re.search(r"```c\n(.*?)```", C_API, re.S)[1])
    # It may rely on no other package's file.
    only_ours = {"PKG_CONFIG_LIBDIR": str(library.parent / "pkgconfig")}
    question = [f"--define-variable=prefix={prefix}", "--cflags", "--libs", "setpiece"]
    flags = run("pkg-config", *question, env=only_ours).stdout.split()
    if "libasan" in run("ldd", library).stdout:
        flags.append("-fsanitize=address,undefined")
    strict = ["-pedantic", "-Wall", "-Wextra", "-Werror", "-o", "play"]
    run(
        "clang", "-xc++", "-std=c++11", *strict, "-c", f"-I{prefix}/include", "play.c", cwd=tmp_path
    )
    assert " U setpiece_run_step\n" in run("nm", tmp_path / "play").stdout
    run("cc", "-std=c99", *strict, "play.c", *flags, f"-Wl,-rpath,{library.parent}", cwd=tmp_path)

    game, dump = write_small_game(tmp_path / "game"), tmp_path / "state.json"
    run_game(game, "--headless", "--keys", "right*30 right+jump*10", "--dump", dump)
    lines = run(tmp_path / "play", game).stdout.splitlines()
    assert lines[:2] == [f"frame 40, hash {json.loads(dump.read_text())['hash']}", "square at 50"]

    (game / "levels/1.itm").write_text('<layout format="1" width="1" height="1">\n</layer>')
    assert run(tmp_path / "play", game, status=1).stderr.startswith("levels/1.itm:2: error: ")


def test_the_library_exports_what_was_released_and_documented(prefix, library):
    listing = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).stdout
    exported = {symbol for symbol in listing.split() if not symbol.startswith("SETPIECE_")}
    released = (ROOT / "tests/library/released-symbols.txt").read_text().split()
    assert exported == set(released)

    for text in (C_API, (prefix / "include/setpiece.h").read_text()):
        assert set(re.findall(r"(setpiece_\w+)\(", text)) == {n.split("@")[0] for n in exported}

    needs = run("readelf", "--dynamic", library).stdout
    assert "soname: [libsetpiece.so.1]" in needs
    assert not re.search("SDL|gtk", run("ldd", library).stdout)


def test_the_manual_is_installed_with_its_links_whole(prefix):
    pages = list((prefix / "share/doc/setpiece").rglob("*.md"))
    assert len(pages) == len(list((ROOT / "docs").rglob("*.md"))) + 1
    broken = [
        f"{page.name}: {target}"
        for page in pages
        for target in re.findall(
            r"\]\(([\w./-]+)[#)]", re.sub(r"(?s)```.*?```", "", page.read_text())
        )
        if not (page.parent / target).exists()
    ]
    assert broken == []


def test_the_debian_package_has_this_version_and_asks_for_each_library():
    version = run(RUNTIME, "--version").stdout.split()[-1]
    assert (ROOT / "debian/changelog").read_text().startswith(f"setpiece ({version}) ")

    to_build = re.search(r"^run_packages=\((.*?)\)", (ROOT / "dev").read_text(), re.S | re.M)[1]
    libraries = {name for name in to_build.split() if name.endswith("-dev")} - {"libc6-dev"}
    declared = re.findall(r"^ (\S+-dev)\b", (ROOT / "debian/control").read_text(), re.M)
    assert libraries == set(declared) != set()
