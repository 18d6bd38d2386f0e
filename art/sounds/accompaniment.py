"""Backing voices for any piece of music."""

from .synthesiser import SIXTEENTH, Note, noise, triangle, voice

CHORDS = {
    "C": "C3 G3 E4 G3",
    "F": "F3 C4 A4 C4",
    "G": "G3 D4 B3 D4",
    "Am": "A2 E3 C4 E3",
    "Dm": "D3 A3 F4 A3",
    "E": "E3 B3 G#3 B3",
}


def harp(sixteenths: int, chords: str) -> list[Note]:
    """One bar of each chord, played a note at a time."""
    bars = (CHORDS[chord].split() * (4 // sixteenths) for chord in chords.split())
    return voice(triangle, 55, " ".join(f"{pitch}:{sixteenths}" for bar in bars for pitch in bar))


def bass(roots: str) -> list[Note]:
    """One bar of leaping octaves on each root."""
    return voice(triangle, 70, "".join(f"{root}2:2 {root}3:2 " * 4 for root in roots.split()))


def drums(bars: int) -> list[Note]:
    kick = Note(150, 30, 2 * SIXTEENTH, triangle, 70)
    snare = Note(5000, 2000, 2 * SIXTEENTH, noise, 22)
    hat = Note(11000, 11000, SIXTEENTH, noise, 8)
    return [kick, hat, hat, snare, hat, hat] * 2 * bars
