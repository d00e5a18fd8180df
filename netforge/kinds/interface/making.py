"""A kind's `making` module: from the user's board options to a generator."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple, Protocol

from netforge.core.errors import InputError

if TYPE_CHECKING:
    from netforge.core.levels import LevelRange
    from netforge.core.maker import Maker
    from netforge.core.puzzle import Options

USUAL_LEVELS = "easy..medium"


class BoardRequest(NamedTuple):
    """Board options as the user gave them. None leaves the choice to the kind."""

    size: str | int | None = None
    level: str | None = None
    mode: str | None = None
    grid: str | None = None
    hidden: int | None = None
    density: int | None = None

    def allow_only(self, title: str, *names: str) -> None:
        for name, value in zip(self._fields, self, strict=True):
            if value is not None and name not in names:
                raise InputError(f"{title} has no `{name}` option: it takes {', '.join(names)}")


class Making(Protocol):
    def resolve(self, request: BoardRequest) -> Options:
        """Check the request, fill in defaults and spell each option one way, or raise InputError.

        The keys are fields of BoardRequest, `size` and `level` among them, and resolving the
        result again changes nothing.
        """

    def maker(self, options: Options, levels: LevelRange) -> Maker:
        """A generator for resolved options, at one of the ranges that their `level` lists."""

    def advice(self, options: Options) -> str:
        """What to change when these options yield no more puzzles, as `try a larger size`."""


def parse_size(size: str | int) -> tuple[int, int]:
    """Read `9` or `11x7`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", str(size))
    if not match:
        raise InputError(f"size {size!r} is not a number such as 9, or a pair such as 11x7")
    return int(match[1]), int(match[2] or match[1])


def sides_within(title: str, size: str | int, least: int, most: int, unit: str) -> tuple[int, int]:
    width, height = parse_size(size)
    if min(width, height) < least or max(width, height) > most:
        raise InputError(
            f"size {width}x{height} is past {title}'s limit of {least} to {most} {unit} a side"
        )
    return width, height
