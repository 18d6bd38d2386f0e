"""Turns runs of notes into WAV files. Only whole numbers are used, so every machine makes the
same bytes."""

import io
import struct
import wave
from collections.abc import Callable, Iterator
from typing import NamedTuple

SAMPLE_RATE = 22050
LOUDNESS = 9000  # of 32767
ATTACK = 60  # samples; a note that starts at full strength clicks
SIXTEENTH = 100  # milliseconds

# Hertz, in octave 7. Each octave below is half of that.
PITCHES = {"C": 2093, "D": 2349, "E": 2637, "F": 2794, "G": 3136, "G#": 3322, "A": 3520, "B": 3951}


def triangle(phase: int) -> int:
    """A wave's cycle is SAMPLE_RATE long, and it swings as far to either side of 0."""
    return abs(4 * (phase % SAMPLE_RATE) - 2 * SAMPLE_RATE) - SAMPLE_RATE


def square(phase: int) -> int:
    """Lower than a triangle, to sound about as loud."""
    return SAMPLE_RATE // 3 * (1 if phase % SAMPLE_RATE < SAMPLE_RATE // 2 else -1)


def noise(phase: int) -> int:
    """Holds one scrambled level for each cycle."""
    return pow(48271, phase // SAMPLE_RATE + 9, 2**31 - 1) % (2 * SAMPLE_RATE) - SAMPLE_RATE


class Note(NamedTuple):
    """A wave that slides from one pitch to another as it fades."""

    start_hertz: int
    end_hertz: int
    milliseconds: int
    shape: Callable[[int], int] = triangle
    percent: int = 100  # of LOUDNESS


def steady(milliseconds: int, *pitches: int) -> list[Note]:
    return [Note(pitch, pitch, milliseconds) for pitch in pitches]


def voice(shape: Callable[[int], int], percent: int, score: str) -> list[Note]:
    """A word of the score is a pitch, its octave and its length in sixteenths, as in G#4:2."""
    notes = []
    for word in score.split():
        pitch, sixteenths = word.split(":")
        hertz = PITCHES[pitch[:-1]] >> (7 - int(pitch[-1]))
        notes.append(Note(hertz, hertz, int(sixteenths) * SIXTEENTH, shape, percent))
    return notes


def play(note: Note) -> Iterator[int]:
    length = SAMPLE_RATE * note.milliseconds // 1000
    phase = 0
    for index in range(length):
        phase += note.start_hertz + (note.end_hertz - note.start_hertz) * index // length
        strength = LOUDNESS * min(index, ATTACK) * (length - index) // (ATTACK * length)
        yield note.shape(phase) * strength * note.percent // (100 * SAMPLE_RATE)


def synthesize(voices: list[list[Note]], stride: int = 1) -> bytes:
    """A mono, 16-bit WAV file, of one sample in every `stride`."""
    tracks = [[sample for note in notes for sample in play(note)] for notes in voices]
    samples = [sum(together) for together in zip(*tracks, strict=True)][::stride]
    content = io.BytesIO()
    with wave.open(content, "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(SAMPLE_RATE // stride)
        output.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return content.getvalue()
