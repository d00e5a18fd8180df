"""Display type for a cover: a title as large as its space allows, and the lines around it."""

from collections.abc import Iterator, Sequence

from netforge.book.cover.sheet import Art, Sheet
from netforge.core.errors import InputError
from netforge.drawing.colours import Shade
from netforge.drawing.effects import tilted
from netforge.drawing.paragraphs import Column, Type, stacked
from netforge.drawing.shapes import (
    DIGIT_HEIGHT,
    Align,
    Circles,
    Picture,
    Placed,
    Polygons,
    Text,
    around,
    flattened,
    rounded_box,
)

_CAPITAL = DIGIT_HEIGHT
_TITLE_TRACKING, _LABEL_TRACKING = -0.005, 0.12
_LEADING = 0.95  # capitals have no tails, so lines can stand close
_ACCENT_ROOM = 0.18  # more, above a line with accents
_MOST_LINES = 6


def capitals(sheet: Sheet, words: str) -> str:
    upper = words.upper()
    return words if sheet.typeface.font(bold=True).first_missing(upper) else upper


def title(
    sheet: Sheet, width: float, height: float, shades: Sequence[Shade], align: Align = "centre"
) -> Picture:
    """Set the title within `height`. Its last line has the last shade, and the rest the first."""
    font = sheet.typeface.font(bold=True)

    def baselines(lines: Sequence[str]) -> list[float]:
        found, y = [], _CAPITAL - _LEADING
        for line in lines:
            has_accents = any(letter.isalpha() and not letter.isascii() for letter in line)
            found.append(y := y + _LEADING + _ACCENT_ROOM * has_accents)
        return found

    def size_for(lines: Sequence[str]) -> float:
        widest = max(font.width(line, 1, _TITLE_TRACKING) for line in lines)
        return min(width / max(widest, 0.1), height / baselines(lines)[-1], 34 * sheet.unit)

    given = [capitals(sheet, line) for line in sheet.title_lines]
    ways = [given] if len(given) > 1 else list(_ways_to_break(sheet, given[0]))
    lines = max(ways, key=lambda way: size_for(way) * 0.96 ** len(way))
    size, x = size_for(lines), {"left": 0, "centre": width / 2, "right": width}[align]
    if size < max(14, sheet.least_type):
        raise InputError("the title is too long for the cover: give [cover] a shorter `title`")
    inks = [shades[0]] * (len(lines) - 1) + [shades[-1] if len(lines) > 1 else shades[0]]
    texts = [
        Text(x, y * size, line, size, True, align, ink, tracking=_TITLE_TRACKING)
        for line, y, ink in zip(lines, baselines(lines), inks, strict=True)
    ]
    return Picture(width, texts[-1].y, texts)


def _ways_to_break(sheet: Sheet, words: str) -> Iterator[list[str]]:
    """Yield, for each number of lines, the break that makes the longest shortest."""
    font, ways = sheet.typeface.font(bold=True), {}
    for percent in range(101, 8, -1):
        lines: list[str] = []
        limit = font.width(words, 1) * percent / 100
        for word in words.split(" "):
            if lines and font.width(f"{lines[-1]} {word}", 1) <= limit:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        ways[len(lines)] = lines
    return (lines for count, lines in ways.items() if count <= _MOST_LINES)


def lines_of(
    sheet: Sheet, words: str, width: float, size: float, shade: Shade, align: Align = "centre"
) -> Picture:
    """Set two lines or so of bold type, a little smaller than `size` if that saves one."""
    column = Column(sheet.typeface, width)
    sizes = [max(sheet.least_type, size * share) for share in (1, 0.92, 0.84, 0.76)]
    styles = [Type(size, True, align, shade, 1.25) for size in sizes]
    style = min(styles, key=lambda style: len(column.lines(words, style)))
    blocks = column.balanced(words, style)
    if len(blocks) > 4:
        raise InputError(f"{words!r} is too long for the cover")
    return stacked(blocks)


def label(
    sheet: Sheet, words: str, width: float, size: float, shade: Shade, align: Align = "centre"
) -> Picture:
    """Set one line of spaced capitals, or else ordinary lines."""
    upper, size = capitals(sheet, words), max(size, sheet.least_type)
    needed = sheet.typeface.font(bold=True).width(upper, size, _LABEL_TRACKING)
    fitting = size * min(1, width / max(1, needed))
    if fitting < max(0.7 * size, sheet.least_type):
        return lines_of(sheet, words, width, 0.85 * size, shade, align)
    x = {"left": 0, "centre": width / 2, "right": width}[align]
    text = Text(x, _CAPITAL * fitting, upper, fitting, True, align, shade, False, _LABEL_TRACKING)
    return Picture(width, text.y if words else 0, [text])


def pill(sheet: Sheet, words: str, fill: Shade, align: Align = "centre") -> Picture:
    """Draw a label on a rounded plate, in a picture as wide as the cover's text."""
    if not words:
        return Picture(sheet.text_width, 0, ())
    pad, font = 1.9 * sheet.unit, sheet.typeface.font(bold=True)
    room = sheet.text_width - 4 * pad
    text = label(sheet, words, room, 3.3 * sheet.unit, sheet.palette.text_on(fill))
    first = text.shapes[0]
    inked = font.width(first.words, first.size, first.tracking) if isinstance(first, Text) else room
    width, height = inked + 4 * pad, text.height + 2 * pad
    left = 0 if align == "left" else (sheet.text_width - width) / 2
    plate = Polygons([rounded_box(left, 0, width, height, min(height / 2, 2 * pad))], fill)
    return Picture(sheet.text_width, height, [plate, Placed(text, left + (width - room) / 2, pad)])


def volume_plate(sheet: Sheet, fill: Shade, align: Align = "centre") -> Picture:
    """The volume's number is large enough for a thumbnail."""
    word, number = sheet.volume or ("", "")
    unit, font, ink = sheet.unit, sheet.typeface.font(bold=True), sheet.palette.text_on(fill)
    size, pad = 15 * unit, 2.2 * unit
    digits = font.width(number, size)
    room = sheet.text_width - digits - 3.6 * pad
    words = label(sheet, word, room, 5 * unit, ink, "right")
    inked = max(
        (font.width(t.words, t.size, t.tracking) for t in flattened(words) if isinstance(t, Text)),
        default=0,
    )
    width, height = inked + digits + 3.6 * pad, max(_CAPITAL * size, words.height) + 2 * pad
    left = 0 if align == "left" else (sheet.text_width - width) / 2
    shapes: Art = [
        Polygons([rounded_box(left, 0, width, height, pad)], fill),
        Placed(words, left + 1.3 * pad + inked - room, (height - words.height) / 2),
        Text(
            left + 2.3 * pad + inked, (height + _CAPITAL * size) / 2, number, size, True, shade=ink
        ),
    ]
    return Picture(sheet.text_width, height, shapes)


def seal_radius(sheet: Sheet) -> float:
    """The seal grows, within reason, until its smaller word is large enough for the book."""
    legible = sheet.least_type / _noun_share(sheet)
    return min(max(legible, 12.5 * sheet.unit), 18 * sheet.unit)


def _noun_share(sheet: Sheet) -> float:
    """Size the word under the number, as a share of the seal's radius."""
    noun = capitals(sheet, sheet.badge[1]) if sheet.badge else ""
    return min(0.25, 1.25 / max(0.1, sheet.typeface.font(bold=True).width(noun, 1, 0.06)))


def seal(sheet: Sheet, x: float, y: float, fill: Shade, *, points: int = 0, tilt: float = 0) -> Art:
    """Draw the number of puzzles on a disc or a star, kept inside the margins."""
    if not sheet.badge:
        return []
    radius, font = seal_radius(sheet), sheet.typeface.font(bold=True)
    number, noun = sheet.badge[0], capitals(sheet, sheet.badge[1])
    x = min(max(x, sheet.margin + 0.8 * radius), sheet.width - sheet.margin - 0.8 * radius)
    y = min(y, sheet.height - sheet.margin - 0.8 * radius)
    centre, ink = (radius, radius), sheet.palette.text_on(fill)
    large = radius * min(0.9, 1.38 / font.width(number, 1))
    small = radius * _noun_share(sheet)
    corners = [
        around(centre, radius * (0.93 if corner % 2 else 1.07), corner / points / 2)
        for corner in range(2 * points)
    ]
    shapes: Art = [
        Polygons([corners], fill, 0.05 * radius, fill)
        if points
        else Circles([centre], radius, fill),
        Text(radius, 1.14 * radius, number, large, True, "centre", ink, tracking=-0.02),
        Text(radius, 1.48 * radius, noun, small, True, "centre", ink, tracking=0.06),
    ]
    picture = tilted(Picture(2 * radius, 2 * radius, shapes), tilt, sheet.typeface)
    return [Placed(picture, x - radius, y - radius)]
