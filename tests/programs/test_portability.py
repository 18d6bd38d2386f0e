"""The engine reaches the operating system only through engine/base/system.h."""

import re

import pytest

from support.programs import BUILD, ROOT, RUNTIME, run

SYSTEM_FILES = sorted(ROOT.glob("engine/base/system_*.c"))
STANDARD = ["ctype", "errno", "float", "inttypes", "limits", "locale", "math", "setjmp", "stdarg"]
STANDARD += ["stdbool", "stddef", "stdint", "stdio", "stdlib", "string", "libintl"]
LIBRARIES = r"glib|gio/gio|libxml/\w+|lua|lauxlib|lualib|SDL\w*|zstd|sanitizer/\w+|setpiece"

# Standard, but on Windows these take no UTF-8 or replace no file, and a browser has no shell.
UNSUITABLE = {"fopen", "freopen", "rename", "remove", "system", "tmpfile", "getenv"}


def system_uses(source):
    """The headers and the paths in a C source that belong to one kind of system."""
    allowed = re.compile(rf"({'|'.join(STANDARD)}|{LIBRARIES})\.h")
    headers = re.findall(r"^\s*#\s*include\s*<(.+?)>", source, re.M)
    paths = re.findall(r'"(/(?:proc|dev|sys|tmp|usr|etc)\b.*?)"', source)
    return [header for header in headers if not allowed.fullmatch(header)] + paths


@pytest.fixture(scope="module")
def system_calls(tmp_path_factory):
    """All that the C library has beyond what its headers declare in strict C11."""
    source = tmp_path_factory.mktemp("standard") / "all.c"
    source.write_text("".join(f"#include <{name}.h>\n" for name in STANDARD))
    standard = set(re.findall(r"\w+", run("cc", "-std=c11", "-E", source).stdout))
    (library,) = re.findall(r"libc\.so\.6 => (\S+)", run("ldd", RUNTIME).stdout)
    offered = re.findall(r" ([a-z]\w*)@", run("nm", "-D", "--defined-only", library).stdout)
    return set(offered) - standard | UNSUITABLE


def test_no_other_file_includes_a_systems_header_or_names_its_paths():
    uses = {
        str(path.relative_to(ROOT)): system_uses(path.read_text())
        for path in ROOT.glob("engine/**/*.[ch]")
        if path not in SYSTEM_FILES
    }
    assert {path: found for path, found in uses.items() if found} == {}
    assert system_uses('#include <unistd.h>\n#include <math.h>\n"/proc/1"') == [
        "unistd.h",
        "/proc/1",
    ]


def test_no_other_file_calls_the_system(system_calls):
    built = [*BUILD.glob("engine/*/libsetpiece-*.a"), *BUILD.glob("engine/runtime/*/main.c.o")]
    listing = run("nm", "--undefined-only", "--print-file-name", *built).stdout
    calls = re.findall(r"([\w-]+\.c)\.o: +U (\w+)", listing)
    callers = {(source, name) for source, name in calls if name in system_calls}
    own = {path.name for path in SYSTEM_FILES}

    assert {("system_process.c", "uselocale"), ("system_files.c", "flock")} <= callers
    assert {(source, name) for source, name in callers if source not in own} == set()


def test_the_plain_forms_compile_without_linuxs_extensions():
    glib = run("pkg-config", "--cflags", "glib-2.0").stdout.split()
    options = ["-std=c11", "-DSP_PORTABLE", "-D_POSIX_C_SOURCE=200112L", "-Wall", "-Werror"]
    run("cc", "-fsyntax-only", *options, *glib, "-I", ROOT / "engine", *SYSTEM_FILES)
