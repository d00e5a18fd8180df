"""How Net looks."""

from netforge.core.puzzle import Puzzle
from netforge.kinds.net.picture import legend, picture, working
from netforge.kinds.net.terminal import text

__all__ = ["legend", "picture", "size", "text", "working"]


def size(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle["width"], puzzle["height"]
