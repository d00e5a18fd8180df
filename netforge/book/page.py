"""A page: its margins, its sizes of type, its head and foot, and the body between them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from netforge.book.press import SMALLEST_TYPE, USUAL_TRIMS, Printer, Trim
from netforge.core.errors import InputError
from netforge.drawing.lengths import INCH
from netforge.drawing.shapes import BLACK, DARK, Lines, Picture, Placed, Shape, Text, smallest_type
from netforge.drawing.typeface import Typeface

LARGE_PRINT = 16.0
_OUTER = 0.5 * INCH
_LEAST_INNER = 0.625 * INCH
_BINDING_ALLOWANCE = 0.125 * INCH  # beyond the printer's least, so that a pencil reaches the board
_OVERHANG = 1.5  # how far a letter or the end of a line may reach out of its box
_FOOT_BASELINE = 33  # up from the bottom edge


class Folios(NamedTuple):
    """The page that each puzzle is on, and the page that its answer is on."""

    puzzles: dict[int, int]
    answers: dict[int, int]


class Page(NamedTuple):
    """The body is drawn last of all, when every page has its number."""

    head: str | None  # None for a page with neither head nor foot
    body: Callable[[Folios], Picture]
    puzzles: Sequence[int] = ()
    answers: Sequence[int] = ()
    lessons: Sequence[str] = ()  # the titles of those that start here


def still(head: str | None, body: Picture) -> Page:
    """Make a page that refers to no other."""
    return Page(head, lambda _: body)


BLANK = still(None, Picture(0, 0, ()))


class Format(NamedTuple):
    """What a recipe decides about every page."""

    trim: Trim
    printer: Printer
    typeface: Typeface
    type_size: float | None = None
    large_print: bool = False

    @property
    def least_type(self) -> float:
        floor = LARGE_PRINT if self.large_print else SMALLEST_TYPE
        return max(floor, 0.7 * (self.type_size or 0))


class Frame:
    """The measures of every page in a book of a given thickness."""

    def __init__(self, format: Format, pages: int = 0) -> None:
        self.format, self.pages = format, pages
        self.trim, self.typeface, printer = format.trim, format.typeface, format.printer
        self.inner = max(_LEAST_INNER, printer.least_inner_margin(pages) + _BINDING_ALLOWANCE)
        self.outer = max(_OUTER, printer.margin + _OVERHANG)
        self.width = self.trim.width - self.inner - self.outer

        self.least_type = format.least_type
        self._zoom = (format.type_size or (LARGE_PRINT if format.large_print else 10)) / 10
        usual = 10 if self.width < 400 else 11 if self.width < 480 else 12
        self.body_size = format.type_size or (
            (18 if usual == 12 else LARGE_PRINT) if format.large_print else usual
        )
        self.quiet = BLACK if format.large_print else DARK  # the ink of what matters less

        head, foot = self.size(14), self.size(9)
        self._has_two_head_lines = self.least_type > SMALLEST_TYPE  # it cannot shrink to fit
        self._head_baseline = self.outer + max(
            head, 2.1 * self.least_type * self._has_two_head_lines
        )
        self._top = self._head_baseline + 1.5 * min(head, 18)
        self._foot_baseline = max(_FOOT_BASELINE, printer.margin + 0.3 * foot)
        self.height = self.trim.height - self._top - (self._foot_baseline + foot + 12)

    def size(self, usual: float) -> float:
        """Scale type that is `usual` points in ordinary print to this book."""
        return max(self.least_type, usual * self._zoom)

    def smaller(self, points: float) -> float:
        """Return a size so many points under the body's, as far as the book allows."""
        return max(self.least_type, self.body_size - points)

    def measure(self, words: str, size: float, bold: bool = False) -> float:
        return self.typeface.font(bold).width(words, size)

    def legible_scale(self, picture: Picture, least: float) -> float:
        """Find the smallest scale, from `least` up, at which a picture's text is large enough."""
        return max(least, (self.least_type + 0.01) / smallest_type(picture))

    def roomier_trim(self, fits: Callable[["Frame"], bool]) -> str | None:
        """Name the smallest usual trim that would do, as a line of a recipe."""
        frames = (Frame(self.format._replace(trim=trim), self.pages) for trim in USUAL_TRIMS)
        return next((f'trim = "{frame.trim.name}"' for frame in frames if fits(frame)), None)

    def draw(self, page: Page, number: int, folios: Folios, book_title: str) -> Picture:
        shapes: list[Shape | Placed] = [Placed(page.body(folios), 0, self._top)]
        if page.head is not None:
            rule = self._head_baseline + 0.5 * min(self.size(14), 18)
            shapes = [
                *self._head(page.head),
                Lines([[(0.5, rule), (self.width - 0.5, rule)]], 1),
                *shapes,
                *self._foot(number, book_title),
            ]
        column = Picture(self.width, self.trim.height, shapes)
        left = self.inner if number % 2 else self.outer
        return Picture(self.trim.width, self.trim.height, [Placed(column, left, 0)])

    def _head(self, head: str) -> list[Text]:
        """Set the running head, smaller if the page is too narrow, and then on two lines."""

        def width(lines: Sequence[str]) -> float:
            return max(1, *(self.measure(line, 1, bold=True) for line in lines))

        lines, size = [head], min(self.size(14), self.width / width([head]))
        if size < self.least_type and self._has_two_head_lines:
            words = head.split(" ")
            splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(len(words)))
            lines = min(splits, key=width)
            size = min(self.least_type, self.width / width(lines))
        if size < self.least_type:
            raise InputError(f"the heading {head!r} is too long for a {self.trim.name} page")
        return [
            Text(0, self._head_baseline - 1.15 * size * (len(lines) - row), line, size, bold=True)
            for row, line in enumerate(lines, 1)
        ]

    def _foot(self, number: int, title: str) -> list[Text]:
        y, size, folio = self.trim.height - self._foot_baseline, self.size(8), self.size(9)
        inset = 2.9 * folio
        if self.measure(title, size) > self.width - inset:
            title = ""
        if number % 2:
            return [
                Text(self.width - inset, y, title, size, align="right", shade=self.quiet),
                Text(self.width, y, str(number), folio, bold=True, align="right"),
            ]
        return [
            Text(0, y, str(number), folio, bold=True),
            Text(inset, y, title, size, shade=self.quiet),
        ]
