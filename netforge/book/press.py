"""What a print-on-demand service asks of a book. Lengths are in points."""

import re
from typing import NamedTuple

from netforge.core.errors import InputError

INCH = 72.0
MM = INCH / 25.4
SMALLEST_TYPE = 7.0
FEWEST_PAGES = 24
PAPERS = {"white": 0.002252, "cream": 0.0025}  # inches of spine for each page

# The last page count for which each inner margin will do, in inches.
_INNER_MARGINS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875))
_NAMED_TRIMS = {"a4": (210 * MM, 297 * MM), "a5": (148 * MM, 210 * MM)}
_WIDTHS, _HEIGHTS = (4, 12), (6, 14)


class Trim(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def most_pages(self) -> int:
        if self.name == "a4":
            return 780
        return 828 if self.width <= 8 * INCH and self.height <= 10 * INCH else 590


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


def least_inner_margin(pages: int) -> float:
    fitting = (inches for last, inches in _INNER_MARGINS if pages <= last)
    return next(fitting, _INNER_MARGINS[-1][1]) * INCH


def page_count_warning(pages: int, trim: Trim) -> str | None:
    if FEWEST_PAGES <= pages <= trim.most_pages:
        return None
    remedy = "add puzzles or lower per_page" if pages < FEWEST_PAGES else "split it into volumes"
    return (
        f"the book has {pages} pages, but printers bind {FEWEST_PAGES} to {trim.most_pages} "
        f"at {trim.name}: {remedy}"
    )


def isbn_warning(isbn: str) -> str | None:
    code = re.sub(r"[\s-]", "", isbn).upper()
    if re.fullmatch(r"[0-9]{13}", code):
        sound = sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(code)) % 10 == 0
    elif re.fullmatch(r"[0-9]{9}[0-9X]", code):
        sound = sum("0123456789X".index(d) * (10 - i) for i, d in enumerate(code)) % 11 == 0
    else:
        sound = False
    return None if sound else f"the ISBN {isbn} has a wrong length or check digit: is it mistyped?"
