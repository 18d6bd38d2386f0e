"""The sounds of the shooter template."""

from collections.abc import Iterator

from .accompaniment import bass, drums
from .synthesiser import Note, noise, square, steady, synthesize, voice

EFFECTS = {
    "shoot": [Note(1300, 500, 60, square, 35)],
    "hit": [Note(6000, 3000, 40, noise, 40)],
    "explode": [Note(3200, 300, 320, noise)],
    "hurt": [Note(520, 260, 90, square), Note(300, 70, 240, square)],
    "power": steady(55, 659, 880, 1109, 1319) + steady(160, 1760),
    "select": steady(70, 880),
    "alarm": [Note(330, 660, 400, square)] * 3,
    "win": steady(120, 440, 554, 659, 880, 659) + steady(520, 880),
}

THEME = """
    A4:3 E5:3 A5:2 G5:2 E5:2 D5:2 E5:2   C5:3 A4:3 F5:4 E5:2 C5:2 A4:2
    G4:3 C5:3 E5:2 G5:4 E5:2 C5:2        D5:6 B4:2 G4:4 B4:2 D5:2
    A4:3 E5:3 A5:2 B5:2 C6:2 B5:2 G5:2   A5:6 F5:2 C5:4 F5:2 A5:2
    G5:3 D5:3 B5:2 A5:2 G5:2 D5:2 F5:2   E5:6 G#5:2 B5:4 G#5:2 E5:2
"""
BOSS_THEME = "E5:1 E5:1 B4:2 E5:2 F5:2 E5:3 B4:3 G#4:2  F5:1 F5:1 C5:2 F5:2 A5:2 G#5:3 F5:3 D5:2"

# Each piece loops. Its voices play together, and are equally long.
MUSIC = {
    "theme": [voice(square, 55, THEME), bass("A F C G A F G E"), drums(8)],
    "boss": [voice(square, 55, BOSS_THEME), bass("E F"), drums(2)],
}


def wav_files() -> Iterator[tuple[str, bytes]]:
    for name, notes in EFFECTS.items():
        yield name, synthesize([notes])
    for name, voices in MUSIC.items():
        yield name, synthesize(voices)
