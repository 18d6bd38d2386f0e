"""The sounds of the platformer template."""

from collections.abc import Iterator

from .accompaniment import bass, drums, harp
from .synthesiser import Note, noise, square, steady, synthesize, triangle, voice

EFFECTS = {
    "jump": [Note(260, 620, 140)],
    "coin": steady(60, 1047) + steady(200, 1568),
    "gem": steady(60, 784, 1047, 1319, 1568) + steady(280, 2093),
    "heart": steady(60, 659, 784) + steady(160, 1047),
    "lantern": steady(70, 523, 784) + steady(180, 1319),
    "stomp": [Note(420, 110, 90), Note(220, 330, 70)],
    "bounce": [Note(220, 130, 50), Note(150, 700, 190)],
    "hurt": [Note(440, 300, 90), Note(330, 110, 220)],
    "fall": [Note(700, 90, 380, triangle, 80)],
    "win": steady(110, 523, 659, 784, 880, 784) + steady(480, 1047),
    "dash": [Note(2500, 9000, 150, noise, 50)],
    "splash": [Note(500, 180, 50), Note(7000, 1500, 220, noise, 45), Note(500, 1100, 60)],
    "crumble": [Note(1500, 700, 60, noise, 65)] * 2 + [Note(1100, 150, 280, noise, 75)],
    "squeak": [Note(2200, 3000, 50, triangle, 45)] * 2,
    "tick": [Note(1100, 900, 30, square, 55)],
    "switch": [Note(3500, 1500, 30, noise, 60), Note(330, 330, 50), Note(494, 494, 110)],
    "gate": [Note(600, 1000, 60, noise, 55)] * 3 + [Note(140, 60, 130)],
    "swap": steady(45, 880, 659) + steady(120, 1319),
}

MEADOW_THEME = """
    G4:2 C5:2 E5:3 C5:1 G5:4 E5:4          A5:3 G5:1 F5:2 A5:2 C6:6 A5:2
    G5:3 E5:1 C5:2 E5:2 G5:2 A5:2 G5:2 E5:2   D5:3 E5:1 D5:2 B4:2 G4:8
    G4:2 C5:2 E5:3 C5:1 G5:4 C6:4          A5:3 B5:1 C6:2 A5:2 F5:6 A5:2
    G5:3 F5:1 D5:2 B4:2 G4:2 B4:2 D5:2 F5:2   E5:2 D5:2 C5:12
    E5:6 A5:2 A5:4 G5:2 E5:2               F5:6 A5:2 C6:4 A5:4
    F5:3 E5:1 D5:2 F5:2 A5:4 F5:4          G5:4 D5:2 B4:2 D5:4 B4:2 A4:2
"""
MINE_THEME = """
    A4:3 C5:3 E5:2 D5:2 C5:2 B4:2 C5:2     A4:6 E4:2 A4:8
    D5:3 F5:3 A5:2 G5:2 F5:2 E5:2 F5:2     E5:6 B4:2 G#4:8
    A4:3 C5:3 E5:2 A5:4 G5:2 E5:2          F5:6 C5:2 A4:4 C5:4
    D5:3 F5:3 D5:2 A4:4 D5:4               B4:3 G#4:3 B4:2 E5:8
    C5:6 A4:2 F5:8                         E5:6 D5:2 B4:4 G#4:4
"""
ESCAPE_THEME = """
    A4:1 A4:1 C5:2 E5:2 A4:2 C5:2 E5:2 A5:4   F4:1 F4:1 A4:2 C5:2 F4:2 A4:2 C5:2 F5:4
    G4:1 G4:1 B4:2 D5:2 G4:2 B4:2 D5:2 G5:4   G#5:3 E5:3 B4:2 G#4:2 B4:2 D5:2 B4:2
"""
LULLABY = "G4:4 C5:4 E5:6 C5:2   A5:8 F5:4 A5:4   G5:6 F5:2 D5:4 B4:4   E5:4 D5:4 C5:8"

# Each piece loops. Its voices play together, and are equally long.
MUSIC = {
    "meadow": [
        voice(triangle, 60, MEADOW_THEME),
        bass("C F C G C F G C A F D G"),
        drums(12),
    ],
    "mine": [voice(triangle, 55, MINE_THEME), harp(2, "Am Am Dm E Am F Dm E F E")],
    "escape": [voice(triangle, 65, ESCAPE_THEME), bass("A F G E"), drums(4)],
    "lullaby": [voice(triangle, 60, LULLABY), harp(4, "C F G C")],
}


def wav_files() -> Iterator[tuple[str, bytes]]:
    for name, notes in EFFECTS.items():
        yield name, synthesize([notes])
    # The music has no high notes, so it is stored at half the rate and half the size.
    for name, voices in MUSIC.items():
        yield name, synthesize(voices, stride=2)
