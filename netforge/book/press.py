"""What each print-on-demand service asks of a book. Lengths are in points."""

import re
from collections.abc import Callable
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.drawing.lengths import INCH, MM

SMALLEST_TYPE = 7.0
BLEED = 0.125 * INCH
IMAGE_DPI = 300
PAPERS = ("white", "cream")

_NAMED_TRIMS = {"a4": (210 * MM, 297 * MM), "a5": (148 * MM, 210 * MM)}
_WIDTHS, _HEIGHTS = (4, 12), (6, 14)


class Trim(NamedTuple):
    name: str
    width: float
    height: float

    def is_among(self, *names: str) -> bool:
        """To a printer 8.27x11.69 is A4."""
        return any(
            abs(self.width - other.width) < 1 and abs(self.height - other.height) < 1
            for other in map(parse_trim, names)
        )


def parse_trim(text: str) -> Trim:
    name = text.strip().lower()
    if name in _NAMED_TRIMS:
        return Trim(name, *_NAMED_TRIMS[name])
    inches = r"([0-9]{1,3}(?:\.[0-9]{1,4})?)"
    match = re.fullmatch(rf"{inches}\s*[x×]\s*{inches}(?:\s*in)?", name.replace("letter", "8.5x11"))
    if not match:
        raise InputError(f"trim {text!r} is not a4, a5, letter, or inches such as 6x9 or 8.5x11")
    width, height = float(match[1]), float(match[2])
    if not (_WIDTHS[0] <= width <= _WIDTHS[1] and _HEIGHTS[0] <= height <= _HEIGHTS[1]):
        raise InputError(
            f"trim {text!r} is out of range: a page is {_WIDTHS[0]} to {_WIDTHS[1]} inches wide "
            f"and {_HEIGHTS[0]} to {_HEIGHTS[1]} high"
        )
    return Trim(f"{width:g}x{height:g}", width * INCH, height * INCH)


USUAL_TRIMS = tuple(map(parse_trim, ("5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11", "a4")))
_LARGEST_TRIM = parse_trim("8.5x11.7")


class Printer(NamedTuple):
    title: str
    fewest_pages: int
    most_pages: Callable[[Trim, str], int]  # on that paper
    trims: tuple[str, ...]
    cuts_any_size: bool  # up to 8.5x11.69, beside its `trims`
    margin: float  # the least, from the trim to any text, inside and on the cover
    inner_margins: tuple[tuple[int, float], ...]  # inches, up to so many pages
    spine_inches: Callable[[int, str], float] | None  # None if only its own template tells
    spine_text_from: int  # pages
    spine_margin: float
    barcode: tuple[float, float]
    has_checked_limits: bool = False  # of trims, pages and inner margins
    wants_pdf_x: bool = False
    wants_blank_last_page: bool = False  # It prints its own barcode there, or else adds pages.

    @property
    def caveat(self) -> str:
        return "" if self.has_checked_limits else f" (an unchecked limit: ask {self.title})"

    def least_inner_margin(self, pages: int) -> float:
        fitting = (inches for last, inches in self.inner_margins if pages <= last)
        return next(fitting, self.inner_margins[-1][1]) * INCH

    def with_checked_margins(self) -> "Printer":
        return self._replace(inner_margins=_KDP_INNER_MARGINS)

    def margin_warning(self, pages: int, inner: float) -> str | None:
        advised = self.least_inner_margin(pages)
        if inner >= advised:
            return None
        return (
            f"to fit the boards, the inner margin is {inner / INCH:g} in, but {self.title} advises "
            f"{advised / INCH:g} for {pages} pages: use a wider trim{self.caveat}"
        )

    def trim_warning(self, trim: Trim) -> str | None:
        is_small = trim.width <= _LARGEST_TRIM.width and trim.height <= _LARGEST_TRIM.height
        if trim.is_among(*self.trims) or (self.cuts_any_size and is_small):
            return None
        if self.cuts_any_size:
            largest = ", or ".join(("8.5x11.69", *self.trims))
            fault = f"cannot make a {trim.name} book: its largest trim is {largest}"
        else:
            fault = f"has no {trim.name} trim: use one of {', '.join(self.trims)}"
        return f"{self.title} {fault}{self.caveat}"

    def page_count_warning(self, pages: int, trim: Trim, paper: str) -> str | None:
        fewest, most = self.fewest_pages, self.most_pages(trim, paper)
        if fewest <= pages <= most:
            return None
        remedy = "add puzzles or lower per_page" if pages < fewest else "split it into volumes"
        return (
            f"the book has {pages} pages, but {self.title} binds {fewest} to {most} "
            f"at {trim.name} on {paper} paper: {remedy}{self.caveat}"
        )


def _most_at_kdp(trim: Trim, paper: str) -> int:
    if trim.is_among("a4"):
        white, cream = 780, 730
    elif trim.is_among("8.25x6", "8.25x8.25"):
        white, cream = 800, 750
    elif trim.width > 8.26 * INCH:
        white, cream = 590, 550
    else:
        white, cream = 828, 776
    return cream if paper == "cream" else white


_KDP_INNER_MARGINS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875))
PRINTERS = {
    "kdp": Printer(
        title="KDP",
        fewest_pages=24,
        most_pages=_most_at_kdp,
        trims=(),
        cuts_any_size=True,
        margin=0.25 * INCH,
        inner_margins=_KDP_INNER_MARGINS,
        spine_inches=lambda pages, paper: pages * (0.0025 if paper == "cream" else 0.002252),
        spine_text_from=80,
        spine_margin=0.0625 * INCH,
        barcode=(2 * INCH, 1.2 * INCH),
        has_checked_limits=True,
    ),
    "lulu": Printer(
        title="Lulu",
        fewest_pages=32,
        most_pages=lambda trim, paper: 250 if trim.width > trim.height else 800,
        trims=(
            *("4.25x6.875", "5x8", "5.5x8.5", "a5", "6x9", "6.14x9.21", "6.625x10.25", "7x10"),
            *("7.44x9.68", "7.5x7.5", "8.5x8.5", "8.5x11", "a4", "9x7", "11x8.5", "11.69x8.27"),
        ),
        cuts_any_size=False,
        margin=0.5 * INCH,
        inner_margins=((60, 0.5), (150, 0.625), (400, 1), (600, 1.125), (800, 1.25)),
        spine_inches=lambda pages, paper: pages / 444 + 0.06,
        spine_text_from=81,
        spine_margin=0.125 * INCH,
        barcode=(2 * INCH, 1.2 * INCH),
    ),
    "ingram": Printer(
        title="IngramSpark",
        fewest_pages=18,
        most_pages=lambda trim, paper: 1200 if paper == "white" else 1050,
        trims=("11x8.5",),
        cuts_any_size=True,
        margin=0.5 * INCH,
        inner_margins=_KDP_INNER_MARGINS,
        spine_inches=None,
        spine_text_from=48,
        spine_margin=0.0625 * INCH,
        barcode=(1.75 * INCH, 1 * INCH),
        wants_pdf_x=True,
        wants_blank_last_page=True,
    ),
}


def isbn_warning(isbn: str) -> str | None:
    code = re.sub(r"[\s-]", "", isbn).upper()
    if re.fullmatch(r"[0-9]{13}", code):
        sound = sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(code)) % 10 == 0
    elif re.fullmatch(r"[0-9]{9}[0-9X]", code):
        sound = sum("0123456789X".index(d) * (10 - i) for i, d in enumerate(code)) % 11 == 0
    else:
        sound = False
    return None if sound else f"the ISBN {isbn} has a wrong length or check digit: is it mistyped?"


def resolution_warning(name: str, pixels: int, points: float) -> str | None:
    dpi = pixels / points * INCH
    if round(dpi) >= IMAGE_DPI:
        return None
    return (
        f"{name} prints at {dpi:.0f} dpi, and printers ask for {IMAGE_DPI}: "
        f"use a copy at least {points / INCH * IMAGE_DPI:.0f} pixels wide"
    )
