"""The sounds of the adventure template."""

from collections.abc import Iterator

from .accompaniment import harp
from .synthesiser import Note, noise, square, steady, synthesize, triangle, voice

EFFECTS = {
    "sword": [Note(3000, 10000, 110, noise, 55)],
    "hit": [Note(5000, 2000, 30, noise, 70), Note(330, 140, 90, square)],
    "hurt": [Note(620, 410, 80, square), Note(370, 120, 200, square)],
    "defeat": [Note(300, 900, 70, square, 70), Note(4500, 600, 240, noise, 65)],
    "cut": [Note(9000, 3500, 130, noise, 45)],
    "smash": [Note(2400, 1900, 30, square, 60), Note(7000, 900, 170, noise, 65)],
    "gem": steady(50, 1319) + steady(170, 1976),
    "heart": steady(60, 659, 784) + steady(180, 1047),
    "key": steady(80, 784, 988, 1175, 1568) + steady(300, 1976),
    "gate": [Note(700, 1100, 75, noise, 60)] * 5 + [Note(130, 50, 200)],
    "locked": [Note(150, 130, 80, square)] * 2,
    "switch": [Note(4000, 2000, 30, noise, 60), Note(220, 200, 60), Note(440, 440, 130)],
    "talk": [Note(520, 470, 35, square, 45)],
    "select": steady(70, 988),
    "save": steady(90, 523, 784, 1047, 1319, 1568) + steady(450, 2093),
    "win": steady(130, 523, 523, 659, 784) + steady(260, 880, 988) + steady(700, 1047),
}

VALE_THEME = """
    E5:4 G5:3 E5:1 C5:4 D5:2 E5:2   F5:4 A5:3 F5:1 C5:8
    E5:2 G5:2 C6:4 B5:2 A5:2 G5:2 E5:2   D5:6 E5:2 D5:4 G4:4
    C5:4 E5:3 C5:1 A5:6 G5:2   F5:4 A5:3 G5:1 F5:4 C5:4
    D5:2 E5:2 F5:4 G5:4 B4:4   C5:12 G4:2 C5:2
"""
CRYPT_THEME = """
    A4:8 C5:4 B4:4   E5:12 D5:2 C5:2   D5:8 F5:4 E5:4   B4:8 G#4:8
    A4:8 E5:4 A5:4   F5:12 E5:2 C5:2   D5:6 F5:2 E5:4 D5:4   B4:6 G#4:2 E4:8
"""

# Each piece loops. Its voices play together, and are equally long.
MUSIC = {
    "vale": [voice(triangle, 75, VALE_THEME), harp(2, "C F C G Am F G C")],
    "crypt": [voice(triangle, 65, CRYPT_THEME), harp(4, "Am Am Dm E Am F Dm E")],
}


def wav_files() -> Iterator[tuple[str, bytes]]:
    for name, notes in EFFECTS.items():
        yield name, synthesize([notes])
    # The music has no high notes or cymbals, so it is stored at half the rate and half the size.
    for name, voices in MUSIC.items():
        yield name, synthesize(voices, stride=2)
