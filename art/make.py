#!/usr/bin/python3
"""Make the committed PNG and WAV files from the sources in this folder.

A .pixels file is one sheet. Each letter is a pixel, coloured by palette.txt. Pictures side by side
are separated by a space, and a line that starts with # is a comment. The sounds are in sounds/.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

import sounds

ART = Path(__file__).resolve().parent
ROOT = ART.parent

# Where the files made from each sub-folder go.
DESTINATIONS = {
    "adventure": ROOT / "editor/templates/games/adventure",
    "builtin": ROOT / "engine/builtin/files",
    "empty": ROOT / "editor/templates/games/empty",
    "platformer": ROOT / "editor/templates/games/platformer",
    "puzzle": ROOT / "editor/templates/games/puzzle",
    "shooter": ROOT / "editor/templates/games/shooter",
    "tutorial": ROOT / "docs",
}


def source_lines(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line and not line.startswith("#"):
            yield number, line


def read_palette() -> dict[str, bytes]:
    palette = {".": bytes(4)}
    for _, line in source_lines(ART / "palette.txt"):
        letter, colour = line.split()[:2]
        palette[letter] = bytes.fromhex(colour.ljust(8, "f"))
    return palette


def read_sheet(path: Path, palette: dict[str, bytes]) -> list[bytes]:
    """Its rows, as RGBA."""
    rows: list[bytes] = []
    for number, line in source_lines(path):
        try:
            rows.append(b"".join(palette[letter] for letter in line.replace(" ", "")))
        except KeyError as letter:
            sys.exit(f"{path}:{number}: error: {letter} is not in the palette")
        if len(rows[-1]) != len(rows[0]):
            sys.exit(f"{path}:{number}: error: this row is not as wide as the first")
    return rows


def draw_sheet(path: Path, palette: dict[str, bytes]) -> Image.Image:
    rows = read_sheet(path, palette)
    return Image.frombytes("RGBA", (len(rows[0]) // 4, len(rows)), b"".join(rows))


def holds_image(path: Path, image: Image.Image) -> bool:
    """Compares pixels, since the bytes of a PNG vary with its encoder."""
    if not path.exists():
        return False
    with Image.open(path) as saved:
        return bool(saved.size == image.size and saved.tobytes() == image.tobytes())


def stale_files() -> Iterator[tuple[Path, bytes]]:
    """Each file that differs from its source, and what it should hold."""
    palette = read_palette()
    for source in sorted(ART.glob("*/*.pixels")):
        path = DESTINATIONS[source.parent.name] / "images" / f"{source.stem}.png"
        image = draw_sheet(source, palette)
        if not holds_image(path, image):
            encoded = io.BytesIO()
            image.save(encoded, "PNG", optimize=True)
            yield path, encoded.getvalue()
    for folder, name, content in sounds.wav_files():
        path = DESTINATIONS[folder] / "sounds" / f"{name}.wav"
        if not path.exists() or path.read_bytes() != content:
            yield path, content


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true", help="only list the files that are stale")
    only_check = parser.parse_args().check

    stale = list(stale_files())
    for path, content in stale:
        print(path.relative_to(ROOT))
        if not only_check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    return 1 if only_check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
