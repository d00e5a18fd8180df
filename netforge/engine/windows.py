"""A user asks for a window of scores, or for a list of windows that take turns."""

import re
from typing import NamedTuple

from netforge.core.errors import InputError

TOLERANCE = 3  # percent, either side of a score that is given alone
HIGHEST_SCORE = 10_000_000
MOST_WINDOWS = 100  # in one list, since each has makers of its own


class Window(NamedTuple):
    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least}..{self.most}"


def window_around(score: int) -> Window:
    margin = (score * TOLERANCE + 99) // 100
    return Window(score - margin, score + margin)


def bands_of(window: Window) -> list[Window]:
    """Cut a window into parts about as wide as that of a single score."""
    bands, least = [], window.least
    while (most := window_around(window_around(least).most).most) <= window.most:
        bands.append(Window(least, most))
        least = most + 1
    return bands


def parse_windows(text: str) -> tuple[Window, ...]:
    """Read `600`, `500..700` or `300,600`: the windows that a series takes in turn."""
    if re.search(r"(?<![0-9])[0-9],[0-9]{3}(?![0-9])|,0[0-9]", text):  # as in 1,200 or 12,000
        raise InputError(f"score {text!r:.60} reads as a list: write a number without commas")
    parts = text.split(",")
    if len(parts) > MOST_WINDOWS:
        raise InputError(f"score lists {len(parts):,} values, past the limit of {MOST_WINDOWS:,}")
    return tuple(_parse_window(part, text) for part in parts)


def _parse_window(part: str, whole: str) -> Window:
    match = re.fullmatch(r"\s*([0-9]{1,12})\s*(?:\.\.\s*([0-9]{1,12})\s*)?", part)
    if not match:
        raise InputError(
            f"score {whole!r:.60} is not a whole number such as 600, a range such as 500..700, "
            "or a list such as 300,600"
        )
    least, most = int(match[1]), int(match[2] or match[1])
    if least > most:
        raise InputError(f"score {part.strip()!r} runs backwards: write {most}..{least}")
    if not 1 <= most <= HIGHEST_SCORE:
        raise InputError(f"score {most} is past the limit of 1 to {HIGHEST_SCORE:,}")
    least, most = (least, most) if match[2] else window_around(least)
    return Window(least, min(most, HIGHEST_SCORE))
