"""Loading and saving a large level, beside Tiled."""

import functools
from collections.abc import Iterator
from pathlib import Path

from harness import maps
from harness.figures import Cost, Growth, Row, faster, half_the_memory, repeat
from harness.programs import CLI, require, run, scratch, side_by_side


def format_level(level: Path) -> Cost:
    canonical = level.read_bytes()
    # A file that would not change is not written.
    level.write_bytes(canonical + b"\n")
    cost = run(CLI, "format", level).cost
    require(level.read_bytes() == canonical, "the level was not written again")
    return cost


def export_with_tiled(size: maps.Size) -> Cost:
    with scratch() as folder:
        source = maps.tmx(size, folder)
        copy = source.with_name("copy.tmx")
        env = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(folder)}
        cost = run("tiled", "--export-map", "tmx", source, copy, env=env).cost
        require(copy.read_bytes().count(b"<object ") == size.objects, "Tiled lost objects")
        return cost


def load_and_save(size: maps.Size, factor: float) -> Iterator[Row]:
    with scratch() as folder:
        level = maps.project(size, folder) / maps.LEVEL
        cost, tiled = side_by_side(
            lambda: format_level(level), "Tiled", "tiled", lambda: export_with_tiled(size), 7
        )
    with scratch() as folder:
        other_level = maps.project(size.times(factor), folder) / maps.LEVEL
        other = repeat(lambda: format_level(other_level), 3)
    yield Row(
        f"load and save {size.name}",
        cost,
        [faster(5, cost, tiled), half_the_memory(cost, tiled)],
        tiled,
        Growth(cost, other) if factor > 1 else Growth(other, cost, from_a_tenth=True),
    )


BENCHMARKS = {
    "load-and-save-M": functools.partial(load_and_save, maps.M, 10),
    "load-and-save-L": functools.partial(load_and_save, maps.L, 0.1),
}
