"""From starting the editor until a large level can be seen and edited, beside Tiled."""

import time
from collections.abc import Iterator
from pathlib import Path

from harness import maps
from harness.desktop import HEIGHT, WIDTH, Desktop, private_desktop, wait_until
from harness.figures import Cost, Growth, Row, faster, repeat
from harness.programs import EDITOR, peak_mebibytes, scratch, side_by_side

MIDDLE = (WIDTH // 2, HEIGHT // 2)
PATCH = 96  # pixels
# Or Tiled would ask the network for news, and open a dialog.
TILED_SETTINGS = """[Install]
CheckForUpdates=false
DisplayNews=false
IsPatron=true
"""


def shows_tiles(desktop: Desktop) -> bool:
    """The tiles have many strong hues, which no part of either window has."""
    colors = desktop.grab(*MIDDLE, PATCH, PATCH).resize((8, 8), 0).convert("HSV").getdata()
    return len({hue // 16 for hue, saturation, _ in colors if saturation > 100}) >= 4


def clean_slate(desktop: Desktop, folder: Path) -> dict[str, str]:
    """Variables for a start that remembers no earlier one."""
    wait_until(lambda: not shows_tiles(desktop), "the last window to go")
    return {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "DATA", "STATE")}


def launch_setpiece(desktop: Desktop, level: Path) -> Cost:
    with scratch() as settings:
        env = clean_slate(desktop, settings)
        started = time.monotonic()
        with desktop.start(EDITOR, level, env=env) as editor:
            wait_until(lambda: shows_tiles(desktop), "the level")
            # A drag, since the top layer is mostly empty.
            desktop.move_pointer(*MIDDLE)
            desktop.press("e")
            desktop.set_button(1, True)
            desktop.move_pointer(MIDDLE[0] + 8 * maps.TILE, MIDDLE[1] - 2 * maps.TILE)
            desktop.set_button(1, False)
            wait_until(lambda: desktop.title().startswith("•"), "the eraser's edit", 20)
            return Cost(time.monotonic() - started, peak_mebibytes(editor.pid))


def launch_tiled(desktop: Desktop, source: Path) -> Cost:
    with scratch() as settings:
        env = clean_slate(desktop, settings) | {"QT_QPA_PLATFORM": "xcb"}
        maps.write_files(settings, {"mapeditor.org/tiled.conf": TILED_SETTINGS})
        started = time.monotonic()
        with desktop.start("tiled", "--new-instance", source, env=env) as tiled:
            wait_until(lambda: shows_tiles(desktop), "the map in Tiled", 60)
            cost = Cost(time.monotonic() - started, peak_mebibytes(tiled.pid))
            tiled.kill()
            return cost


def launch() -> Iterator[Row]:
    with scratch() as folder, private_desktop() as desktop:
        tenth = maps.project(maps.L.times(0.1), folder) / maps.LEVEL
        level = maps.project(maps.L, folder) / maps.LEVEL
        source = maps.tmx(maps.L, folder)
        small = repeat(lambda: launch_setpiece(desktop, tenth), 3)
        cost, tiled = side_by_side(
            lambda: launch_setpiece(desktop, level),
            "Tiled",
            "tiled",
            lambda: launch_tiled(desktop, source),
            rounds=5,
            remark="only until visible",
        )
    growth = Growth(small, cost, from_a_tenth=True)
    yield Row("launch to L visible and edited", cost, [faster(4, cost, tiled)], tiled, growth)


BENCHMARKS = {"L": launch}
