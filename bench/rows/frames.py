"""The cost of a frame: crowds of objects beside Godot, and a long run of the platformer."""

import functools
import json
import math
import random
import shutil
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from harness import maps
from harness.figures import Cost, Growth, Row, Target, duration, faster, number, repeat, under
from harness.programs import BUILD, ROOT, RUNTIME, Run, require, run, scratch, side_by_side

FRAMES_DRIVER = BUILD / "bench/bench-frames"
TIMELINE_DRIVER = BUILD / "bench/bench-timeline"
PLATFORMER = ROOT / "editor/templates/games/platformer"

CROWD = 4096
TILE = 16
SPACING = 2 * TILE
FRAMES = 100
GODOT_WALKER_FRAMES = 20


@dataclass(frozen=True)
class Member:
    kind: str  # the id of a Def, and the name of a script of Godot's
    x: int
    y: int
    vx: float
    vy: float


def square_of(kind: str, count: int, top: int = 0) -> list[Member]:
    """Equally dense whatever the count, at up to a pixel a frame either way."""
    chance = random.Random(0)
    columns = math.ceil(math.sqrt(count))

    def speed() -> float:
        return round(chance.uniform(0.05, 1), 3) * chance.choice((-1, 1))

    return [
        Member(
            kind,
            index % columns * SPACING + TILE // 2,
            top + index // columns * SPACING,
            speed(),
            0 if kind == "walker" else speed(),
        )
        for index in range(count)
    ]


def side_of(count: int) -> int:
    return math.ceil(math.sqrt(count)) * SPACING


def floors_under(members: list[Member]) -> list[int]:
    return sorted({member.y + TILE for member in members if member.kind == "walker"})


def write_crowd(folder: Path, members: list[Member], side: int) -> Path:
    """Returns the level. Scripted members bounce inside a square of `side` pixels."""
    width, height = (
        max(side, *(member.x for member in members)) // TILE + 2,
        max(side, *(member.y for member in members)) // TILE + 4,
    )
    level = [
        f'<layout format="1" width="{width}" height="{height}">',
        '<tiles name="ground"><use tileset="meadow" as="a"/>',
        *(f'<row y="{top // TILE}">{width}*a1</row>' for top in floors_under(members)),
        '</tiles><objects name="crowd">',
        *(
            f'<object id="m{index}" type="{member.kind}" x="{member.x}" y="{member.y}"'
            f' vx="{member.vx}" vy="{member.vy}"/>'
            for index, member in enumerate(members)
        ),
        "</objects></layout>",
    ]
    shutil.copytree(ROOT / "bench/crowd", folder, dirs_exist_ok=True)
    mover = folder / "objects/mover.xml"
    mover.write_text(mover.read_text().replace(f"> {side_of(CROWD)} ", f"> {side} "))
    for shared in ("images", "tilesets"):
        shutil.copytree(PLATFORMER / shared, folder / shared, dirs_exist_ok=True)
    game = f'<game format="1" title="Crowd" max_objects="{len(members) + 1}"/>'
    maps.write_files(folder, {"game.xml": game, "levels/crowd.itm": "\n".join(level)})
    return folder / "levels/crowd.itm"


def figures_of(finished: Run) -> dict[str, float]:
    """From the lines that hold a name and a number."""
    lines = (line.split() for line in finished.output.splitlines())
    return {words[0]: float(words[1]) for words in lines if len(words) == 2}


def require_work(figures: dict[str, float], kind: str, count: int) -> None:
    # A walker that meets a side of the level stands still for that frame.
    require(figures["moved"] >= count * 0.99, f"only {figures['moved']:.0f} {kind}s moved")
    require(kind != "meeter" or figures["hits"] >= count / 2, "too few overlaps were reported")
    require(kind != "walker" or figures["standing"] == count, "some walkers are on no floor")


def play_crowd(kind: str, count: int, frames: int, sleepers: int = 0) -> tuple[Cost, float]:
    """The cost of a frame, and how many overlaps began in the run."""
    side = side_of(count)
    members = square_of(kind, count) + square_of("sleeper", sleepers, top=side + 1024)
    with scratch() as folder:
        finished = run(FRAMES_DRIVER, write_crowd(folder, members, side), frames)
    figures = figures_of(finished)
    require_work(figures, kind, count)
    require(figures["frozen"] == sleepers, "the wrong objects are frozen")
    return Cost(figures["frame_median"], finished.cost.mebibytes), figures["hits"]


def play_crowd_in_godot(kind: str, our_hits: float) -> Cost:
    members = square_of(kind, CROWD)
    crowd = {
        "kind": kind,
        "side": side_of(CROWD),
        "frames": GODOT_WALKER_FRAMES if kind == "walker" else FRAMES,
        "floors": floors_under(members),
        "members": [asdict(member) for member in members],
    }
    with scratch() as folder:
        project = shutil.copytree(ROOT / "bench/godot/crowd", folder / "crowd")
        (folder / "crowd.json").write_text(json.dumps(crowd))
        env = {"HOME": str(folder), "CROWD": str(folder / "crowd.json")}
        finished = run("godot3-server", "--path", project, "--fixed-fps", 60, env=env)
    figures = figures_of(finished)
    require_work(figures, kind, CROWD)
    require(math.isclose(figures["hits"], our_hits, rel_tol=0.02), "Godot saw other overlaps")
    return Cost(figures["frame_median"], finished.cost.mebibytes)


def crowd(kind: str, work: str, times_faster: float, rounds: int) -> Iterator[Row]:
    _, hits = play_crowd(kind, CROWD, FRAMES)
    cost, godot = side_by_side(
        lambda: play_crowd(kind, CROWD, FRAMES)[0],
        "Godot",
        "godot3-server",
        lambda: play_crowd_in_godot(kind, hits),
        rounds,
    )
    large = repeat(lambda: play_crowd(kind, 10 * CROWD, FRAMES // 3)[0], 3)
    yield Row(
        f"a frame of {CROWD:,} {work}",
        cost,
        [faster(times_faster, cost, godot)],
        godot,
        Growth(cost, large),
    )


def frozen() -> Iterator[Row]:
    def play(sleepers: int) -> Cost:
        return play_crowd("meeter", 100, 3000, sleepers)[0]

    alone = repeat(lambda: play(0), 5)
    cost = repeat(lambda: play(100_000), 5)
    yield Row(
        "a frame of 100,000 frozen placements and 100 active",
        cost,
        [Target("under twice the 100 alone", cost.seconds < 2 * alone.seconds)],
        growth=Growth(repeat(lambda: play(10_000), 5), cost, from_a_tenth=True),
        remark=f"the 100 alone: {duration(alone.seconds)}",
    )


@dataclass(frozen=True)
class LongRun:
    headless: Cost
    seek: Cost
    prediction: Cost
    worst_seek: float
    worst_prediction: float


def play_platformer(minutes: int, times: int) -> LongRun:
    level = PLATFORMER / "levels/meadow/1.itm"
    with scratch() as folder:
        keys, dump = folder / "keys.txt", folder / "dump.json"
        finished = run(TIMELINE_DRIVER, level, minutes, keys)
        figures = figures_of(finished)
        require(figures["wrong_seeks"] == 0, "a seek led to the wrong state")

        command = (RUNTIME, level, "--headless", "--keys", f"@{keys}", "--dump", dump)
        headless = repeat(lambda: run(*command).cost, times)
        frames = minutes * 60 * figures["frame_rate"]
        require(json.loads(dump.read_text())["frame"] == frames, "the run ended early")

    memory = finished.cost.mebibytes
    return LongRun(
        headless,
        Cost(figures["seek_median"], memory),
        Cost(figures["prediction_median"], memory),
        figures["seek_worst"],
        figures["prediction_worst"],
    )


def timeline_row(work: str, cost: Cost, worst: float, large: Cost) -> Row:
    at_worst = under(0.016, Cost(worst))
    return Row(
        work,
        cost,
        [Target(f"{at_worst.text} at worst", at_worst.holds)],
        growth=Growth(cost, large),
        remark=f"{duration(worst)} at worst",
    )


def platformer() -> Iterator[Row]:
    minutes = 10
    usual, large = play_platformer(minutes, 5), play_platformer(10 * minutes, 1)
    pace = minutes * 60 / usual.headless.seconds
    yield Row(
        "ten minutes of the platformer, headless",
        usual.headless,
        [Target("500× real time", pace >= 500)],
        growth=Growth(usual.headless, large.headless),
        remark=f"{number(pace)}× real time",
    )
    yield timeline_row("seek anywhere in that run", usual.seek, usual.worst_seek, large.seek)
    yield timeline_row(
        "predict five seconds of trail in it",
        usual.prediction,
        usual.worst_prediction,
        large.prediction,
    )


BENCHMARKS = {
    "scripted": functools.partial(crowd, "mover", "objects moved by script", 1.5, 7),
    "overlaps": functools.partial(crowd, "meeter", "such objects, with overlaps reported", 10, 5),
    "walkers": functools.partial(crowd, "walker", "walkers on floors", 50, 3),
    "frozen": frozen,
    "platformer": platformer,
}
