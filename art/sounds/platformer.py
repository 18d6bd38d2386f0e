"""The sounds of the platformer template."""

from collections.abc import Iterator

from .synthesiser import Note, noise, steady, synthesize

EFFECTS = {
    "jump": [Note(260, 620, 140)],
    "coin": steady(60, 1047) + steady(200, 1568),
    "stomp": [Note(420, 110, 90), Note(220, 330, 70)],
    "hurt": [Note(440, 300, 90), Note(330, 110, 220)],
    "win": steady(110, 523, 659, 784, 880, 784) + steady(480, 1047),
    "dash": [Note(2500, 9000, 150, noise, 50)],
    "splash": [Note(500, 180, 50), Note(7000, 1500, 220, noise, 45), Note(500, 1100, 60)],
    "crumble": [Note(1500, 700, 60, noise, 65)] * 2 + [Note(1100, 150, 280, noise, 75)],
}


def wav_files() -> Iterator[tuple[str, bytes]]:
    for name, notes in EFFECTS.items():
        yield name, synthesize([notes])
