"""A folder includes only what its meson.build says that it needs."""

import functools
import re

import pytest

from support.programs import ROOT

FOLDERS = {
    build.parent.name: build.parent
    for half in ("engine", "editor")
    for build in sorted((ROOT / half).glob("*/meson.build"))
}
TOOLKITS = {
    r"gtk|gdk|gsk|adwaita": {"ui"},
    r"SDL": {"media", "runtime"},
}


@functools.cache
def needs(name):
    """The folders that this one depends on, directly or through others."""
    words = re.findall(r"\bsp_(\w+)", (FOLDERS[name] / "meson.build").read_text())
    direct = set(words) & set(FOLDERS) - {name}
    return direct.union(*map(needs, direct))


def is_allowed(name, include):
    for pattern, users in TOOLKITS.items():
        if re.match(pattern, include):
            return name in users
    first = include.partition("/")[0]
    if first in FOLDERS:
        return first == name or first in needs(name)
    return ".." not in include


@pytest.mark.parametrize("name", FOLDERS)
def test_includes_go_the_right_way(name):
    wrong = [
        f"{path.relative_to(ROOT)} includes {include}"
        for path in FOLDERS[name].rglob("*.[ch]")
        for include in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.M)
        if not is_allowed(name, include)
    ]
    assert wrong == []


def test_the_engine_needs_nothing_of_the_editor():
    engine = {name for name, folder in FOLDERS.items() if folder.parent.name == "engine"}
    assert {need for name in engine for need in needs(name)} <= engine


@pytest.mark.parametrize(
    ("name", "include"),
    [
        ("model", "format/xml.h"),
        ("play", "document/document.h"),
        ("base", "../model/level.h"),
        ("tools", "gtk/gtk.h"),
        ("world", "SDL.h"),
    ],
)
def test_a_wrong_include_is_noticed(name, include):
    assert not is_allowed(name, include)
