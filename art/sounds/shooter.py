"""The sounds of the shooter template."""

from collections.abc import Iterator

from .accompaniment import bass, drums, harp
from .synthesiser import SAMPLE_RATE, Note, noise, square, steady, synthesize, triangle, voice


def reed(phase: int) -> int:
    """A triangle with its peaks cut off: nearly as bright as a square, but clean at half rate."""
    return max(-SAMPLE_RATE // 3, min(SAMPLE_RATE // 3, triangle(phase)))


def pulse(roots: str) -> list[Note]:
    """One bar of a hammering bass on each root."""
    bars = (
        f"{root}2:2 {root}2:1 {root}2:1 " * 3 + f"{root}3:2 {root}2:2" for root in roots.split()
    )
    return voice(reed, 110, " ".join(bars))


EFFECTS = {
    "shoot": [Note(1300, 500, 60, square, 35)],
    "hit": [Note(6000, 3000, 40, noise, 35)],
    "explode": [Note(3200, 300, 320, noise, 80)],
    "bomb": [Note(200, 900, 60, square), Note(2200, 80, 620, noise)],
    "splash": [Note(7000, 1800, 160, noise, 35)],
    "charge": [Note(140 * step, 200 * step, 130, square) for step in range(1, 5)],
    "hurt": [Note(520, 260, 90, square), Note(300, 70, 240, square)],
    "power": steady(55, 659, 880, 1109, 1319) + steady(160, 1760),
    "select": steady(70, 880),
    "alarm": [Note(330, 660, 330, square)] * 3,
    "win": steady(120, 440, 554, 659, 880, 659) + steady(520, 880),
    "lose": steady(170, 659, 523, 440, 415) + steady(450, 220),
}

CANYON = """
    A4:3 E5:3 A5:2 G5:2 E5:2 D5:2 E5:2   C5:3 A4:3 F5:4 E5:2 C5:2 A4:2
    G4:3 C5:3 E5:2 G5:4 E5:2 C5:2        D5:6 B4:2 G4:4 B4:2 D5:2
    A4:3 E5:3 A5:2 B5:2 C6:2 B5:2 G5:2   A5:6 F5:2 C5:4 F5:2 A5:2
    G5:3 D5:3 B5:2 A5:2 G5:2 D5:2 F5:2   E5:6 G#5:2 B5:4 G#5:2 E5:2
"""
SEA = """
    D5:6 F5:2 A5:6 G5:2        B5:4 A5:2 G5:2 D5:8
    F5:6 A5:2 C6:4 A5:2 F5:2   G5:4 E5:4 C5:4 E5:4
    D5:2 F5:2 A5:2 D6:6 C6:2 A5:2   B5:6 G5:2 D5:4 G5:4
    A5:3 G5:3 F5:2 C5:4 F5:4   E5:6 C5:2 A4:4 C5:2 E5:2
"""
FORTRESS = """
    E4:2 E4:1 E4:1 B4:4 G4:2 A4:2 B4:4   C5:3 A4:3 F4:2 A4:2 C5:2 F5:4
    E5:2 E5:1 E5:1 B4:4 G4:2 B4:2 E5:4   D5:3 A4:3 F4:2 D5:4 F5:4
    A5:3 E5:3 C5:2 A5:2 G5:2 E5:4        G5:3 D5:3 B4:2 G5:2 F5:2 D5:4
    F5:3 C5:3 A4:2 F5:2 E5:2 C5:2 A4:2   B4:4 G#4:2 B4:2 E5:6 F5:2
"""
BOSS = """
    E5:1 E5:1 B4:2 E5:2 F5:2 E5:3 B4:3 G#4:2   F5:1 F5:1 C5:2 F5:2 A5:2 G#5:3 F5:3 D5:2
    E5:1 E5:1 B4:2 E5:2 G#5:2 B5:3 A5:3 G#5:2  A5:2 F5:2 D5:2 F5:2 D5:2 B4:2 A4:2 F4:2
"""
DAWN = """
    G4:4 C5:4 E5:6 G5:2   D5:6 B4:2 G4:8   A4:4 C5:4 E5:4 A5:4   A5:6 G5:2 F5:8
    E5:4 G5:4 C6:6 G5:2   A5:4 F5:4 C5:4 F5:4   G5:6 F5:2 D5:4 B4:4   C5:16
"""

# Each piece loops. Its voices play together, and are equally long.
MUSIC = {
    "canyon": [voice(reed, 75, CANYON), bass("A F C G A F G E"), drums(8)],
    "sea": [voice(triangle, 70, SEA), harp(1, "Dm G F C Dm G F Am"), drums(8)],
    "fortress": [voice(reed, 80, FORTRESS), pulse("E F E D A G F E"), drums(8)],
    "boss": [voice(reed, 80, BOSS), bass("E F E D"), drums(4)],
    "dawn": [voice(triangle, 75, DAWN), harp(2, "C G Am F C F G C")],
}


def wav_files() -> Iterator[tuple[str, bytes]]:
    for name, notes in EFFECTS.items():
        yield name, synthesize([notes])
    for name, voices in MUSIC.items():
        yield name, synthesize(voices, stride=2)
