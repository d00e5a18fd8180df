"""The back of a cover: a headline, the blurb, a puzzle to try, a logo, and room for the barcode."""

from collections.abc import Iterator
from typing import NamedTuple

from netforge.book.cover.artwork import wallpaper
from netforge.book.cover.lettering import lines_of
from netforge.book.cover.sheet import Art, Sheet
from netforge.book.markdown import Prose, set_prose
from netforge.core.errors import InputError
from netforge.drawing.bitmaps import Bitmap
from netforge.drawing.colours import Shade
from netforge.drawing.lengths import INCH, MM
from netforge.drawing.paragraphs import Block, Column, Type, stacked
from netforge.drawing.shapes import (
    WHITE,
    Image,
    Picture,
    Placed,
    Polygons,
    box,
    rounded_box,
    smallest_type,
)

_SMALLEST_CELL, _LARGEST_CELL = 5 * MM, 13 * MM
_SMALLEST_BLURB = 9


class Sample(NamedTuple):
    board: Picture
    heading: str
    rules: str


class Back(NamedTuple):
    headline: str
    blurb: Prose
    sample: Sample
    logo: Bitmap | None
    barcode: tuple[float, float]


def barcode_box(sheet: Sheet, size: tuple[float, float]) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of the place where the printer puts its barcode."""
    width, height = size
    return sheet.width - sheet.safe - width, sheet.height - sheet.safe - height, width, height


def back_cover(sheet: Sheet, back: Back, ground: Shade, foot: Shade) -> tuple[Art, bool]:
    """Draw the back, and tell whether the sample puzzle found room under or beside the blurb."""
    left, top, width, height = barcode_box(sheet, back.barcode)
    band = top - 3 * sheet.unit
    shapes = wallpaper(sheet, foot, band, sheet.height)
    shapes.append(Polygons([box(left, top, width, height)], WHITE))
    if back.logo:
        shapes += _logo(sheet, back.logo, left, top + height / 2)
    margin, gap = 1.15 * sheet.margin, 5 * sheet.unit
    room, floor = sheet.width - 2 * margin, band - 0.8 * gap
    is_squat = sheet.height < 0.9 * sheet.width
    text_width = (room - gap) / 2 if is_squat else room
    texts = [t for t in _texts(sheet, back, ground, text_width) if margin + t.height <= floor]
    if not texts:
        raise InputError("[cover]: `blurb` does not fit the back cover: shorten it")
    for cell, has_rules in ((7 * MM, True), (_SMALLEST_CELL, True), (_SMALLEST_CELL, False)):
        sample = back.sample if has_rules else back.sample._replace(rules="")
        for text in texts:
            y = margin if is_squat else margin + text.height + gap
            if card := _card(sheet, sample, text_width, floor - y, cell, ground):
                x = margin + room - text_width + (text_width - card.width) / 2
                y += 0 if is_squat else (floor - y - card.height) / 2
                return [*shapes, Placed(text, margin, margin), Placed(card, x, y)], True
    return [*shapes, Placed(texts[0], margin, margin)], False


def _texts(sheet: Sheet, back: Back, ground: Shade, width: float) -> Iterator[Picture]:
    """Yield the headline and the blurb in each size of type, from the largest down."""
    colours, least = sheet.palette, max(_SMALLEST_BLURB, sheet.least_type)
    bright = colours.title_on(ground, colours.highlight, colours.accent)
    for step in range(
        round(2 * max(least, 3.4 * max(sheet.unit, min(width / 60, sheet.width / 140)))),
        round(2 * least) - 1,
        -1,
    ):
        style = Type(max(least, step / 2), shade=colours.text_on(ground))
        headline = lines_of(sheet, back.headline, width, 1.9 * style.size, bright, "left")
        blurb = stacked(set_prose(Column(sheet.typeface, width), back.blurb, style))
        yield stacked([Block(headline), Block(blurb, 0.8 * style.size)])


def _card(
    sheet: Sheet, sample: Sample, width: float, height: float, least_cell: float, ground: Shade
) -> Picture | None:
    """Put the board beside its words or above them, whichever leaves it larger."""
    board, pad = sample.board, 3.2 * sheet.unit
    inside, size = width - 2 * pad, max(sheet.least_type, 8, 2.7 * sheet.unit)

    def words(room: float) -> Picture:
        column, style = Column(sheet.typeface, room), Type(size, shade=sheet.palette.ink)
        heading = column.paragraph(sample.heading, style._replace(size=1.25 * size, bold=True))
        return stacked([*heading, *column.paragraph(sample.rules, style, space=0.3 * size)])

    below, beside = words(inside), words(max(0.36 * inside, 9 * size))
    high = height - 2 * pad
    above_cell = min(inside / board.width, (high - below.height - pad / 2) / board.height)
    side_cell = min((inside - beside.width - pad) / board.width, high / board.height)
    is_beside = beside.height <= high and min(side_cell, 1.2 * _LARGEST_CELL) * 1.15 >= min(
        above_cell, _LARGEST_CELL
    )
    cell = side_cell if is_beside else above_cell
    legible = sheet.least_type / smallest_type(board)
    if cell < max(least_cell, legible):
        return None
    cell = min(cell, max(_LARGEST_CELL, legible))
    wide, tall = board.width * cell, board.height * cell
    if is_beside:
        text = words(inside - wide - pad)
        height = max(tall, text.height) + 2 * pad
        parts = [
            Placed(board, pad, (height - tall) / 2, cell),
            Placed(text, wide + 2 * pad, (height - text.height) / 2),
        ]
    else:
        height = tall + below.height + 2.5 * pad
        parts = [Placed(board, (width - wide) / 2, pad, cell), Placed(below, pad, tall + 1.5 * pad)]
    plate = rounded_box(0, 0, width, height, 2 * sheet.unit)
    edge = Polygons([plate], WHITE, 1, sheet.palette.tone(ground, 0.2))
    return Picture(width, height, [edge, *parts])


def _logo(sheet: Sheet, logo: Bitmap, right: float, middle: float) -> Art:
    """The logo stands on a white plate, as it was probably drawn for paper."""
    left, pad = 1.15 * sheet.margin, 5.0
    width, height = logo.size_within(min(1.6 * INCH, right - left - 4 * pad), 0.6 * INCH)
    top = middle - height / 2 - pad
    return [
        Polygons([rounded_box(left, top, width + 2 * pad, height + 2 * pad, pad)], WHITE),
        Image(left + pad, top + pad, width, height, logo.opaque(WHITE)),
    ]
