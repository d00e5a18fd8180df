"""A page: its margins, its head and its foot, and the body that they leave room for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from netforge.book.press import INCH, SMALLEST_TYPE, Trim, least_inner_margin
from netforge.core.errors import InputError
from netforge.drawing.shapes import DARK, Lines, Picture, Placed, Shape, Text, flattened
from netforge.drawing.typeface import Typeface

_OUTER = 0.5 * INCH
_LEAST_INNER = 0.625 * INCH
_BINDING_ALLOWANCE = 0.125 * INCH  # beyond the printer's least, so that a pencil reaches the board
_HEAD_BASELINE, _HEAD_RULE, _BODY_TOP = 50, 57, 71
_BODY_BOTTOM, _FOOT_BASELINE = 54, 33  # up from the bottom edge
_HEAD_SIZE, _FOOT_SIZE = 14, 8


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


def still(head: str | None, body: Picture) -> Page:
    """A page that refers to no other."""
    return Page(head, lambda _: body)


class Frame:
    """The measures of every page in a book of a given thickness."""

    def __init__(self, trim: Trim, typeface: Typeface, pages: int = 0) -> None:
        self.trim = trim
        self.typeface = typeface
        self.pages = pages
        self.inner = max(_LEAST_INNER, least_inner_margin(pages) + _BINDING_ALLOWANCE)
        self.width = trim.width - self.inner - _OUTER
        self.height = trim.height - _BODY_TOP - _BODY_BOTTOM

    def measure(self, words: str, size: float, bold: bool = False) -> float:
        return self.typeface.font(bold).width(words, size)

    def one_line(self, words: str, baseline: float, size: float) -> Text:
        """A bold heading, made smaller if the page is too narrow for it."""
        fitting = min(size, self.width / max(1, self.measure(words, 1, bold=True)))
        if fitting < SMALLEST_TYPE:
            raise InputError(f"the heading {words!r} is too long for a {self.trim.name} page")
        return Text(0, baseline, words, fitting, bold=True)

    def draw(self, page: Page, number: int, folios: Folios, book_title: str) -> Picture:
        shapes: list[Shape | Placed] = [Placed(page.body(folios), 0, _BODY_TOP)]
        if page.head is not None:
            shapes = [
                self.one_line(page.head, _HEAD_BASELINE, _HEAD_SIZE),
                Lines([[(0.5, _HEAD_RULE), (self.width - 0.5, _HEAD_RULE)]], 1),
                *shapes,
                *self._foot(number, book_title),
            ]
        column = Picture(self.width, self.trim.height, shapes)
        left = self.inner if number % 2 else _OUTER
        return Picture(self.trim.width, self.trim.height, [Placed(column, left, 0)])

    def _foot(self, number: int, title: str) -> list[Text]:
        y, inset = self.trim.height - _FOOT_BASELINE, 26
        if self.measure(title, _FOOT_SIZE) > self.width - inset:
            title = ""
        if number % 2:
            return [
                Text(self.width - inset, y, title, _FOOT_SIZE, align="right", shade=DARK),
                Text(self.width, y, str(number), 9, bold=True, align="right"),
            ]
        return [
            Text(0, y, str(number), 9, bold=True),
            Text(inset, y, title, _FOOT_SIZE, shade=DARK),
        ]


def legible_scale(picture: Picture, least: float) -> float:
    """The smallest scale, from `least` up, at which all of a picture's text can be printed."""
    sizes = [shape.size for shape in flattened(picture) if isinstance(shape, Text)]
    return max(least, (SMALLEST_TYPE + 0.01) / min(sizes)) if sizes else least
