"""The sounds of the puzzle template."""

from collections.abc import Iterator

from .accompaniment import harp
from .synthesiser import Note, noise, square, steady, synthesize, triangle, voice

EFFECTS = {
    "step": [Note(170, 120, 35, triangle, 45)],
    "push": [Note(900, 500, 90, noise, 35)],
    "place": steady(55, 880) + steady(150, 1319),
    "slide": [Note(1500, 1900, 50, triangle, 20)],
    "roll": [Note(420, 260, 110, noise, 50)],
    "smash": [Note(4200, 500, 200, noise, 70)],
    "door": [Note(140, 280, 130, square, 60)],
    "warp": [Note(400, 1600, 160, triangle, 60)],
    "hurt": [Note(494, 330, 90, square), Note(294, 90, 220, square)],
    "win": steady(90, 523, 659, 784, 1047) + steady(400, 1319),
}

HALL_THEME = """
    A4:2 C5:2 E5:4 A5:6 G5:2      F5:4 C5:2 F5:2 A5:8
    G5:2 E5:2 C5:4 E5:6 G5:2      D5:4 G5:2 B4:2 D5:8
    A4:2 C5:2 E5:4 A5:4 C6:4      A5:4 F5:2 D5:2 F5:6 A5:2
    G#5:4 E5:4 B4:4 D5:2 B4:2     A4:12 E4:4
"""
HALL_CHORDS = "Am F C G Am Dm E Am"

# It plays while the player thinks, so it is long, slow and quiet: a tune, an answer, the tune.
ROOMS_THEME = """
    E5:8 C5:4 D5:4   E5:12 G5:4      A5:8 F5:4 C5:4   D5:16
    E5:8 C5:4 A4:4   F5:8 D5:4 A4:4  B4:8 E5:4 G#4:4  A4:16

    A4:4 C5:4 F5:8   G5:4 D5:4 B4:8  C5:4 E5:4 G5:8   A5:12 E5:4
    F5:6 E5:2 D5:8   C5:6 B4:2 A4:8  D5:8 F5:4 A5:4   G#5:8 E5:8

    E5:8 C5:4 D5:4   E5:8 G5:4 C6:4  A5:8 F5:4 A5:4   G5:12 D5:4
    C5:8 E5:4 A5:4   F5:8 E5:4 D5:4  B4:8 G#4:4 B4:4  A4:16
"""
ROOMS_CHORDS = "Am C F G Am Dm E Am  F G C Am Dm Am Dm E  Am C F G Am Dm E Am"

MUSIC = {
    "hall": [voice(triangle, 70, HALL_THEME), harp(2, HALL_CHORDS)],
    "rooms": [
        voice(triangle, 45, ROOMS_THEME),
        [note._replace(percent=35) for note in harp(4, ROOMS_CHORDS)],
    ],
}


def wav_files() -> Iterator[tuple[str, bytes]]:
    for name, notes in EFFECTS.items():
        yield name, synthesize([notes])
    for name, voices in MUSIC.items():
        yield name, synthesize(voices, stride=2)
