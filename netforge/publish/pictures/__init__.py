"""Puzzles to look at: a captioned sheet as SVG, PNG or PDF, or a board for the terminal."""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.drawing.svg import to_svg
from netforge.drawing.theme import Theme
from netforge.kinds import kind_named
from netforge.publish.options import USUAL_DPI
from netforge.publish.pictures.caption import date, facts, heading
from netforge.publish.pictures.inks import paper_of
from netforge.publish.pictures.sheet import Sheet
from netforge.words import ENGLISH, Catalogue


class Options(TypedDict, total=False):
    """Sheet has their defaults."""

    solved: bool
    style: Any
    title: str | None
    words: Catalogue
    theme: Theme
    caption: bool


def svg(puzzles: Sequence[Puzzle], **options: Unpack[Options]) -> bytes:
    sheet = _sheet(puzzles, options)._replace(may_fall_back=True)
    typeface, paper = sheet.theme.typeface, paper_of(sheet.theme)
    return to_svg(sheet.whole(), sheet.name(), typeface, ground=paper).encode()


def png(puzzles: Sequence[Puzzle], *, dpi: int = USUAL_DPI, **options: Unpack[Options]) -> bytes:
    from netforge.drawing.png import to_png

    sheet = _sheet(puzzles, options)
    return to_png(sheet.whole(), dpi, sheet.theme.typeface, ground=paper_of(sheet.theme))


def pdf(puzzles: Sequence[Puzzle], **options: Unpack[Options]) -> bytes:
    from netforge.drawing.pdf import to_pdf

    sheet = _sheet(puzzles, options)
    typeface, language = sheet.theme.typeface, sheet.words.language
    return to_pdf(sheet.pages(), typeface, title=sheet.name(), language=language, thinnest=0.5)


def text(
    puzzle: Puzzle, *, solved: bool = False, words: Catalogue = ENGLISH, caption: bool = True
) -> str:
    _require_answers([puzzle], solved)
    board = kind_named(puzzle["kind"]).picture.text(puzzle, solved=solved, words=words)
    if not caption:
        return f"{board}\n"
    parts = [heading(puzzle, words), facts(puzzle, words, solved=solved), date(puzzle, words)]
    return f"{' · '.join(filter(None, parts))}\n{board}\n"


def _sheet(puzzles: Sequence[Puzzle], options: Options) -> Sheet:
    if not puzzles:
        raise InputError("there are no puzzles to draw")
    sheet = Sheet(puzzles, **options)
    _require_answers(puzzles, sheet.solved)
    return sheet


def _require_answers(puzzles: Sequence[Puzzle], solved: bool) -> None:
    for puzzle in puzzles:
        if solved and "solution" not in puzzle:
            raise WorkError(f"{heading(puzzle)} has no solution to draw")
