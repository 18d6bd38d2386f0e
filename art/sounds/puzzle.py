"""The sounds of the puzzle template."""

from collections.abc import Iterator

from .synthesiser import Note, noise, square, steady, synthesize, triangle

EFFECTS = {
    "step": [Note(170, 120, 35, triangle, 45)],
    "push": [Note(900, 500, 90, noise, 35)],
    "place": steady(55, 784) + steady(150, 1175),
    "slide": [Note(1500, 1900, 50, triangle, 20)],
    "roll": [Note(420, 260, 110, noise, 50)],
    "smash": [Note(4200, 500, 200, noise, 70)],
    "door": [Note(140, 280, 130, square, 60)],
    "warp": [Note(400, 1600, 160, triangle, 60)],
    "hurt": [Note(494, 330, 90, square), Note(294, 90, 220, square)],
    "win": steady(90, 587, 740, 880, 1175) + steady(400, 1480),
}


def wav_files() -> Iterator[tuple[str, bytes]]:
    for name, notes in EFFECTS.items():
        yield name, synthesize([notes])
