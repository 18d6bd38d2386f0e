#!/usr/bin/env python3
"""Usage: tidy.py CLANG_TIDY BUILD_FOLDER FILE...

Runs clang-tidy on every processor. Parsing GTK's headers is half the cost of a file that uses them,
so they are precompiled, but only for files that do include them: a missing #include stays an error.
"""

import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_FOLDERS = [ROOT / "editor", ROOT / "engine"]
LARGE_HEADERS = ["adwaita.h", "gtk/gtk.h"]  # the first includes the second
MODEL_FILE = ROOT / "editor/ui/application.c"  # they serve the files that have its flags
# These lines count files, and what was found in system headers and not shown.
NOISE = re.compile(r"^(\d+ warnings? generated\.|\[[\d/]+\] .*Processing file.*)\n", re.MULTILINE)


@functools.cache
def system_headers(path: Path) -> frozenset[str]:
    """Those that a file includes itself, or through the project's headers."""
    text = path.read_text(encoding="utf-8")
    found = set(re.findall(r"^#include <(.+)>", text, re.MULTILINE))
    for name in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        for folder in INCLUDE_FOLDERS:
            if (folder / name).exists():
                found |= system_headers(folder / name)
    return frozenset(found)


@functools.cache
def compiler_flags(build: Path) -> dict[Path, list[str]]:
    flags = {}
    for row in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(row["command"].partition(" -MD ")[0])
        flags[(build / row["file"]).resolve()] = [word for word in words if word.startswith("-")]
    return flags


def precompile(compiler: str, build: Path, header: str, scratch: Path) -> Path:
    flags = compiler_flags(build)[MODEL_FILE]
    source = scratch / Path(header).name
    source.write_text(f"#include <{header}>\n", encoding="utf-8")
    output = source.with_suffix(".pch")
    command = [compiler, *flags, "-x", "c-header", str(source), "-o", str(output)]
    subprocess.run(command, cwd=build, check=True)
    return output


def check(tidy: str, build: Path, precompiled: dict[str, Path], file: Path) -> bool:
    command = [tidy, "--quiet", "-p", str(build), str(file)]
    if compiler_flags(build).get(file) == compiler_flags(build)[MODEL_FILE]:
        usable = [path for header, path in precompiled.items() if header in system_headers(file)]
        if usable:
            command += ["--extra-arg=-include-pch", f"--extra-arg={usable[0]}"]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    print(NOISE.sub("", result.stdout), end="", flush=True)
    return result.returncode == 0


def main(tidy: str, build: Path, files: list[Path]) -> bool:
    # Only the same release's compiler makes a header that clang-tidy can read.
    compiler = shutil.which(tidy.replace("-tidy", ""))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        precompiled = {
            header: precompile(compiler, build, header, Path(scratch))
            for header in LARGE_HEADERS
            if compiler is not None
        }
        return all(list(pool.map(functools.partial(check, tidy, build, precompiled), files)))


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    folder, *sources = (Path(word).resolve() for word in sys.argv[2:])
    sys.exit(0 if main(sys.argv[1], folder, sources) else 1)
