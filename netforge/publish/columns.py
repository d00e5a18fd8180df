"""A newspaper's column for each day of a run, as PDF, SVG or PNG."""

import warnings
from collections.abc import Iterable, Sequence

from netforge.core.errors import InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import WHITE
from netforge.drawing.svg import to_svg
from netforge.judging.solving import solved
from netforge.publish.output import COLUMN_ENDINGS, Output
from netforge.publish.pictures.caption import heading
from netforge.publish.pictures.column import THINNEST_LINE, Day, Setter, check_width, edge_on
from netforge.publish.pictures.inks import accent_of, paper_of, themed

Puzzles = Sequence[Puzzle]  # all of one day's


def column_files(pairs: Iterable[tuple[Puzzles, Puzzles]], output: Output) -> dict[str, bytes]:
    """By name, a file for each pair of a day's puzzles and those of the day before, if any."""
    ending = COLUMN_ENDINGS[output.format]
    return {day.puzzle["date"] + ending: _drawn([day], output) for day in _days(pairs, output)}


def column_document(days: Sequence[Puzzles], before: Puzzles, output: Output) -> bytes:
    """A PDF has a page for each day."""
    if len(days) > 1 and output.format != "column":
        raise InputError("an SVG or a PNG holds one day's column: write to a FOLDER/, or a PDF")
    return _drawn(_days(zip(days, [before, *days], strict=False), output), output)


def _days(pairs: Iterable[tuple[Puzzles, Puzzles]], output: Output) -> list[Day]:
    pairs = list(pairs)
    days = [
        Day(_featured(today), _answered(before) if before and output.solutions else None)
        for today, before in pairs
    ]
    check_width(output.width, _edge(output), days)
    if several := next((today for today, _ in pairs if len(today) > 1), None):
        warnings.warn(
            f"a column holds one puzzle, so of the {len(several)} on {several[0]['date']} it takes "
            f"the middle one, {heading(_featured(several))}: choose with --kind and --size, or "
            "with a --calendar that has one a day",
            InputWarning,
            stacklevel=2,
        )
    return days


def _edge(output: Output) -> float:
    return edge_on(WHITE if output.format == "column" else paper_of(output.theme))


def _featured(puzzles: Puzzles) -> Puzzle:
    """A column has room for one. Of the usual set, the middle one is the 7×7 Net."""
    return puzzles[(len(puzzles) - 1) // 2]


def _answered(puzzles: Puzzles) -> Puzzle | None:
    """A pack that was saved without its answers has to be solved again."""
    puzzle = _featured(puzzles)
    whole = puzzle if "solution" in puzzle else solved(puzzle)
    return whole if "solution" in whole else None


def _drawn(days: Sequence[Day], output: Output) -> bytes:
    theme, words = output.theme, output.words
    setter = Setter(
        output.width, _edge(output), words, theme.typeface, output.title, output.caption, theme.logo
    )
    title = " ".join(filter(None, (output.title, days[0].puzzle["date"])))
    if output.format == "column":
        from netforge.drawing.pdf import to_pdf

        setter = setter._replace(logo=theme.logo and theme.logo.opaque(WHITE, mode="1"))
        pages = map(setter.block, days)
        return to_pdf(
            pages, theme.typeface, title=title, language=words.language, thinnest=THINNEST_LINE
        )
    picture, paper = themed(setter.block(days[0], accent_of(theme)), theme), paper_of(theme)
    if output.format == "column-svg":
        return to_svg(picture, title, theme.typeface, ground=paper, unit="pt").encode()
    from netforge.drawing.png import to_png

    return to_png(picture, output.dpi, theme.typeface, ground=paper, unit=1)
