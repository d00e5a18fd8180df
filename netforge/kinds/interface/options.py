"""A kind's `options` and `generator` lead from what the user asks for to what makes the boards.

A board option is declared once. The commands, the API, recipes, calendars and `verify` all read
that declaration.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from netforge.core.checks import check_choice, check_whole, checked_utf8
from netforge.core.errors import InputError
from netforge.core.puzzle import Options, Puzzle
from netforge.engine.depth import least_stalls
from netforge.engine.levels import LEVELS, LevelRange, parse_levels, spell_levels

if TYPE_CHECKING:
    from netforge.engine.maker import Maker

Request = Mapping[str, Any]  # board options as the user gave them; None is the same as not given
Check = Callable[[Puzzle, Any], str | None]


class Option(NamedTuple):
    """An option that is at its default is no part of a series, unless it `is_always_stated`.

    So adding one changes no published board.
    """

    name: str
    type: type[str] | type[int] | type[bool]
    help: str
    # Given a sound puzzle and a stated value of this type: what is true instead, as `it is 9x9`.
    check: Check
    metavar: str | None = None
    default: Any = None
    choices: Sequence[str] = ()
    limits: tuple[int, int] | None = None
    read: Callable[[Any], Any] | None = None  # checks and spells a value, in place of those two
    describe: Callable[[Any], str] = str  # a settled value, for a summary or an error
    is_always_stated: bool = False  # only for the options of release 1.0
    may_name_file: bool = False  # which a recipe or a calendar looks for beside itself
    may_be_span: bool = False  # a whole number, or as text `A..B`, from which each puzzle draws
    # What `daily` makes of it: another board than the set's, one of the set's boards with this
    # change, or the whole set with it.
    in_daily: Literal["other board", "same board", "whole set"] = "other board"
    # Its check reads only the size, variant and level, so `verify` runs it once for each of those.
    is_checked_by_row: bool = False

    def spelt(self, given: object) -> Any:
        """Give the one spelling of a value that the user gave, or raise an InputError."""
        if self.read:
            return self.read(given)
        if self.limits:
            return check_whole(self.name, given, *self.limits)
        if self.choices:
            return check_choice(self.name, str(given).lower(), self.choices)
        if type(given) is not self.type:
            wanted = {bool: "true or false", int: "a whole number", str: "text"}[self.type]
            raise InputError(f"{self.name} must be {wanted}, not {given!r:.40}")
        return given


class BoardOptions(Protocol):
    @property
    def OPTIONS(self) -> Sequence[Option]:
        """These include `size` and `level`. `origin.options` has them in this order."""

    def settle(self, options: Options) -> Options:
        """Refuse options that clash, and fill in those whose default depends on others.

        Each is there, spelt one way or else as its default. Settling again changes nothing.
        """


class Generator(Protocol):
    def maker_for(self, options: Options, levels: LevelRange) -> Maker:
        """Build the maker for resolved options, at one of the ranges that their `level` lists."""

    def advice(self, options: Options) -> str:
        """Say what to change when these options yield no more puzzles, as `try a larger size`."""


def resolve(title: str, board: BoardOptions, request: Request) -> Options:
    names = [option.name for option in board.OPTIONS]
    for name, value in request.items():
        if value is not None and name not in names:
            raise InputError(f"{title} has no `{name}` option: it takes {', '.join(names)}")
    spelt = {
        option.name: option.default
        if request.get(option.name) is None
        else option.spelt(request[option.name])
        for option in board.OPTIONS
    }
    settled = board.settle(spelt)
    return {
        option.name: settled[option.name]
        for option in board.OPTIONS
        if option.is_always_stated or settled[option.name] != option.default
    }


def parse_size(size: str | int) -> tuple[int, int]:
    """Read `9` or `11x7`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", str(size))
    if not match:
        raise InputError(f"size {size!r} is not a number such as 9, or a pair such as 11x7")
    return int(match[1]), int(match[2] or match[1])


def parse_span(name: str, given: object) -> range:
    """Read `34` or `30..40`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:\.\.\s*([0-9]{1,9})\s*)?", str(given))
    if not match:
        raise InputError(
            f"{name} {given!r:.40} is not a whole number such as 30, or a range such as 25..30"
        )
    least, most = int(match[1]), int(match[2] or match[1])
    if least > most:
        raise InputError(f"{name} {given!r} runs backwards: write {most}..{least}")
    return range(least, most + 1)


def size_option(title: str, least: int, most: int, unit: str, default: str | None) -> Option:
    """Declare `size` for a board that has a width and a height."""

    def read(given: str | int) -> str:
        width, height = parse_size(given)
        if min(width, height) < least or max(width, height) > most:
            raise InputError(
                f"size {width}x{height} is past {title}'s limit of {least} to {most} {unit} a side"
            )
        return f"{width}x{height}"

    return Option(
        "size",
        str,
        "9, or 11x7 (width first).",
        same_as(lambda puzzle: f"{puzzle['width']}x{puzzle['height']}"),
        metavar="SIZE",
        default=default,
        read=read,
        is_always_stated=True,
        is_checked_by_row=True,
    )


def same_as(found: Callable[[Puzzle], object], telling: str = "it is {}") -> Check:
    """Make the check of an option whose value can be read off the puzzle."""
    return lambda puzzle, asked: None if found(puzzle) == asked else telling.format(found(puzzle))


def _check_level(puzzle: Puzzle, asked: str) -> str | None:
    level = puzzle["difficulty"]["level"]
    return None if level in _levels_in(asked) else f"it is {level}"


@lru_cache(maxsize=64)
def _levels_in(text: str) -> frozenset[str]:
    try:
        ranges = parse_levels(text)
    except InputError:
        return frozenset()
    return frozenset(name for low, high in ranges for name in LEVELS[low : high + 1])


LEVEL = Option(
    "level",
    str,
    "easy, medium, hard or expert; a range, easy..medium; or a list, easy,hard.",
    _check_level,
    metavar="LEVEL",
    read=lambda given: spell_levels(checked_utf8("level", given)),
    is_always_stated=True,
    in_daily="same board",
    is_checked_by_row=True,
)


def deep_option(least_behind: int, places_of: Callable[[Puzzle], int]) -> Option:
    """Declare `deep`. `places_of` counts a puzzle's filled tiles, or its lines."""

    def check(puzzle: Puzzle, asked: bool) -> str | None:
        level, depth = puzzle["difficulty"]["level"], puzzle["difficulty"].get("depth")
        if not asked:  # which is no promise to be shallow
            return None
        if depth is None:
            return "it states no depth"
        stalls = least_stalls(LEVELS.index(level), places_of(puzzle))
        if stalls and (depth["stalls"] < stalls or depth["behind"] < least_behind):
            return (
                f"its depth is stalls {depth['stalls']} and behind {depth['behind']}, "
                f"where {stalls} and {least_behind} are the least for deep"
            )
        return None

    help = "Hard all the way through, not only at one step. The default level is then medium."
    return Option("deep", bool, help, check, default=False, in_daily="whole set")
