"""The spine: the title and the author reading downward, and a volume's number at its foot."""

from netforge.book.cover.lettering import capitals
from netforge.book.cover.sheet import Art, Sheet
from netforge.book.press import BLEED, SMALLEST_TYPE, Printer
from netforge.drawing.colours import Shade
from netforge.drawing.effects import outlined
from netforge.drawing.shapes import DIGIT_HEIGHT, Polygons, Text, box, label

_LARGEST_TYPE, _LARGEST_NUMBER = 26, 40
_NUMBER_ROOM = 44  # It is the same at any thickness, so the bands line up on a shelf.


def spine_art(sheet: Sheet, printer: Printer, pages: int, width: float, ground: Shade) -> Art:
    room = width - 2 * printer.spine_margin if pages >= printer.spine_text_from else 0
    if not sheet.volume:
        return _words(sheet, width, room, sheet.height - sheet.margin, ground)
    colours, top = sheet.palette, sheet.height - sheet.margin - _NUMBER_ROOM
    fill = colours.ink if ground == colours.accent else colours.accent
    band = Polygons([box(0, top, width, sheet.height + BLEED - top)], fill)
    number = _number(sheet, width, room, top + 0.6 * _NUMBER_ROOM, colours.title_on(fill))
    return [*_words(sheet, width, room, top - 3 * sheet.unit, ground), band, *number]


def _number(sheet: Sheet, width: float, room: float, y: float, shade: Shade) -> Art:
    """The volume's number stands upright, unless only a turn lets it be read."""
    digits = sheet.volume[1] if sheet.volume else ""
    size = min(_LARGEST_NUMBER, room / sheet.typeface.font(bold=True).width(digits, 1))
    if size >= SMALLEST_TYPE:
        return [label((width / 2, y), digits, size, shade)]
    size = room / (DIGIT_HEIGHT + 0.03)
    x = (width - DIGIT_HEIGHT * size) / 2
    turned = Text(x, y, digits, size, True, "centre", shade, downward=True)
    return [turned] if size >= SMALLEST_TYPE else []


def _words(sheet: Sheet, width: float, room: float, bottom: float, ground: Shade) -> Art:
    """Sets the title and the author, or the title alone, or nothing: the most that fits."""
    font, length = sheet.typeface.font(bold=True), bottom - sheet.margin
    title = capitals(sheet, " ".join(sheet.title_lines))
    for author in (capitals(sheet, sheet.author), ""):
        both = Text(0, 0, f"{title}      {author}".strip(), 1, bold=True, tracking=0.04)
        heights = [y for run in outlined(both, sheet.typeface).outlines for _, y in run] or [0]
        high, low = min(heights), max(heights)
        along = length / font.width(both.words, 1, both.tracking)
        size = min(_LARGEST_TYPE, room / max(1, low - high), along)
        if size >= SMALLEST_TYPE:
            x, shade = (width + size * (high + low)) / 2, sheet.palette.text_on(ground)
            line = both._replace(x=x, size=size, shade=shade, downward=True)
            if not author:
                return [line._replace(y=sheet.margin + length / 2, align="centre")]
            return [
                line._replace(y=sheet.margin, words=title),
                line._replace(y=bottom, words=author, align="right"),
            ]
    return []
