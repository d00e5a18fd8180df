"""Puzzles to look at: a captioned sheet as SVG or PNG, or a board for the terminal."""

from collections.abc import Sequence
from typing import cast

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Picture
from netforge.drawing.svg import to_svg
from netforge.kinds import kind_named
from netforge.kinds.interface.showing import Style
from netforge.publish.output import USUAL_DPI
from netforge.publish.pictures_caption import facts, heading, source
from netforge.publish.pictures_sheet import sheet


def svg(
    puzzles: Sequence[Puzzle],
    *,
    solved: bool = False,
    style: str = "screen",
    title: str | None = None,
) -> bytes:
    picture = _sheet(puzzles, solved, style, title)
    name = heading(puzzles[0]) if len(puzzles) == 1 else f"{len(puzzles)} puzzles"
    return to_svg(picture, title or name).encode()


def png(
    puzzles: Sequence[Puzzle],
    *,
    solved: bool = False,
    style: str = "screen",
    dpi: int = USUAL_DPI,
    title: str | None = None,
) -> bytes:
    from netforge.drawing.png import to_png
    from netforge.drawing.typeface import bundled

    # A seed that the font cannot print costs only its line of the caption.
    font = bundled().font()
    printable = [
        {**puzzle, "origin": None} if font.first_missing(source(puzzle)) else puzzle
        for puzzle in puzzles
    ]
    return to_png(_sheet(printable, solved, style, title), dpi)


def text(puzzle: Puzzle, *, solved: bool = False) -> str:
    _require_answers([puzzle], solved)
    caption = [heading(puzzle), facts(puzzle, solved=solved), puzzle.get("date")]
    board = kind_named(puzzle["kind"]).showing.text(puzzle, solved=solved)
    return f"{' · '.join(filter(None, caption))}\n{board}\n"


def _sheet(puzzles: Sequence[Puzzle], solved: bool, style: str, title: str | None) -> Picture:
    if not puzzles:
        raise InputError("there are no puzzles to draw")
    _require_answers(puzzles, solved)
    return sheet(puzzles, cast(Style, style), solved, title)


def _require_answers(puzzles: Sequence[Puzzle], solved: bool) -> None:
    for puzzle in puzzles:
        if solved and "solution" not in puzzle:
            raise WorkError(f"{heading(puzzle)} has no solution to draw")
