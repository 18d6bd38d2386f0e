"""Sound effects and music: a module for each game, named after the game's folder."""

from collections.abc import Iterator

from . import adventure, platformer, puzzle, shooter


def wav_files() -> Iterator[tuple[str, str, bytes]]:
    """The folder, name and content of every sound."""
    for game in (adventure, platformer, puzzle, shooter):
        for name, content in game.wav_files():
            yield game.__name__.rpartition(".")[2], name, content
