#!/usr/bin/env python3
"""Usage: words.py TEMPLATE

Writes gettext's template from every source of the programs. The sources are found anew each time,
so no list of them can go stale.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["engine/**/*.[ch]", "editor/**/*.[ch]", "editor/**/*.ui", "data/*.in"]
BUILTIN_DEFS = ["engine/builtin/files/objects/*.xml"]

# The markers of engine/base/words.h, in the notation of xgettext's --keyword.
MARKERS = ["_", "N_", "P_:1,2", "C_:1c,2"]
MARKER_FLAGS = ["_:1", "N_:1", "P_:1", "P_:2", "C_:2"]

# Functions that translate their own format, and which argument that is.
TRANSLATING = {
    "sp_aseprite_refuse": 3,
    "sp_draft_note": 3,
    "sp_draft_remark": 3,
    "sp_export_note": 3,
    "sp_fail": 4,
    "sp_fail_first": 3,
    "sp_ldtk_fail": 3,
    "sp_ldtk_note": 3,
    "sp_ldtk_remark": 3,
    "sp_plan_note": 3,
    "sp_plan_refuse": 2,
    "sp_problems_add": 4,
    "sp_reader_error": 3,
    "sp_reader_warn": 3,
    "sp_site_change": 2,
    "sp_site_mention": 2,
    "sp_tiled_fail": 3,
    "sp_tiled_note": 3,
    "sp_toolbox_say": 2,
    "sp_warn": 2,
}


def find(patterns: list[str]) -> list[str]:
    found = (path for pattern in patterns for path in ROOT.glob(pattern))
    return sorted(str(path.relative_to(ROOT)) for path in found)


def extract(template: Path, *arguments: str) -> None:
    command = ["xgettext", "--package-name=Setpiece", f"--output={template.resolve()}", *arguments]
    subprocess.run(command, cwd=ROOT, check=True)


def write_template(template: Path) -> None:
    options = ["--from-code=UTF-8", "--add-comments=Translators:"]
    options += [f"--keyword={marker}" for marker in MARKERS]
    options += [f"--flag={argument}:pass-c-format" for argument in MARKER_FLAGS]
    for function, argument in TRANSLATING.items():
        options += [f"--keyword={function}:{argument}", f"--flag={function}:{argument}:c-format"]
    extract(template, *options, *find(SOURCES))
    extract(template, "--join-existing", "--its=po/builtin.its", *find(BUILTIN_DEFS))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write_template(Path(sys.argv[1]))
