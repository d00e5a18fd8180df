"""The bounds on a deep puzzle. docs/levels.md defines stalls and behind."""

from netforge.engine.levels import EASY, EXPERT

SMALL_BOARD = 40  # places; under this, one stall fewer will do
MOST_WHAT_IF_PLACES = 1700  # for deep above medium; a round of what-ifs costs its square


def least_stalls(level: int, places: int) -> int:
    return 0 if level == EASY else (2 if places < SMALL_BOARD else 3) + (level == EXPERT)
