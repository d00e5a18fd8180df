"""A newspaper's column for each day of a run, as PDF, SVG or PNG."""

import warnings
from collections.abc import Iterable, Sequence

from netforge.core.errors import InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import WHITE
from netforge.drawing.svg import to_svg
from netforge.judging.solving import solved
from netforge.publish.options import Options
from netforge.publish.pictures.caption import heading
from netforge.publish.pictures.column import THINNEST_LINE, Day, Setter, check_width, edge_on
from netforge.publish.pictures.inks import accent_of, paper_of, themed

Puzzles = Sequence[Puzzle]  # all of one day's


def column_files(
    pairs: Iterable[tuple[Puzzles, Puzzles]], options: Options, medium: str
) -> dict[str, bytes]:
    """By date, a file for each pair of a day's puzzles and those of the day before, if any.

    `medium` is pdf, svg or png.
    """
    days = _days(pairs, options, medium)
    return {day.puzzle["date"]: _drawn([day], options, medium) for day in days}


def column_document(
    days: Sequence[Puzzles], before: Puzzles, options: Options, medium: str
) -> bytes:
    """One file of these days' columns. A PDF has a page for each."""
    if len(days) > 1 and medium != "pdf":
        raise InputError("an SVG or a PNG holds one day's column: write to a FOLDER/, or a PDF")
    pairs = zip(days, [before, *days], strict=False)
    return _drawn(_days(pairs, options, medium), options, medium)


def _days(pairs: Iterable[tuple[Puzzles, Puzzles]], options: Options, medium: str) -> list[Day]:
    pairs = list(pairs)
    days = [
        Day(_featured(today), _answered(before) if before and options.solutions else None)
        for today, before in pairs
    ]
    check_width(options.width, _edge(options, medium), days)
    _setter(options, medium).check_height(days)
    if several := next((today for today, _ in pairs if len(today) > 1), None):
        warnings.warn(
            f"a column holds one puzzle, so of the {len(several)} on {several[0]['date']} it takes "
            f"the middle one, {heading(_featured(several))}: choose with --kind and --size, or "
            "with a --calendar that has one a day",
            InputWarning,
            stacklevel=2,
        )
    return days


def _edge(options: Options, medium: str) -> float:
    return edge_on(WHITE if medium == "pdf" else paper_of(options.theme))


def _featured(puzzles: Puzzles) -> Puzzle:
    """A column has room for one. Of the usual set, the middle one is the 7×7 Net."""
    return puzzles[(len(puzzles) - 1) // 2]


def _answered(puzzles: Puzzles) -> Puzzle | None:
    """A pack that was saved without its answers has to be solved again."""
    puzzle = _featured(puzzles)
    whole = puzzle if "solution" in puzzle else solved(puzzle)
    return whole if "solution" in whole else None


def _setter(options: Options, medium: str) -> Setter:
    theme = options.theme
    return Setter(
        options.width,
        _edge(options, medium),
        options.lang,
        theme.typeface,
        options.title,
        options.caption,
        theme.logo,
        options.height,
    )


def _drawn(days: Sequence[Day], options: Options, medium: str) -> bytes:
    theme, words, setter = options.theme, options.lang, _setter(options, medium)
    title = " ".join(filter(None, (options.title, days[0].puzzle["date"])))
    if medium == "pdf":
        from netforge.drawing.pdf import to_pdf

        setter = setter._replace(logo=theme.logo and theme.logo.opaque(WHITE, mode="1"))
        pages = map(setter.block, days)
        return to_pdf(
            pages, theme.typeface, title=title, language=words.language, thinnest=THINNEST_LINE
        )
    picture, paper = themed(setter.block(days[0], accent_of(theme)), theme), paper_of(theme)
    if medium == "svg":
        return to_svg(picture, title, theme.typeface, ground=paper, unit="pt").encode()
    from netforge.drawing.png import to_png

    return to_png(picture, options.dpi, theme.typeface, ground=paper, unit=1)
