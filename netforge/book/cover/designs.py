"""The designs of a front cover."""

import math
from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import NamedTuple

from netforge.book.cover import artwork as art
from netforge.book.cover.artwork import Inks, solid
from netforge.book.cover.lettering import label, seal, seal_radius
from netforge.book.cover.parts import author_band, title_block
from netforge.book.cover.photograph import photograph
from netforge.book.cover.sheet import Art, Palette, Sheet
from netforge.book.press import BLEED
from netforge.drawing.bitmaps import Bitmap
from netforge.drawing.colours import Colour, Shade, mixed, readable_on
from netforge.drawing.effects import letters, outlined
from netforge.drawing.paragraphs import Block, stacked
from netforge.drawing.shapes import (
    BLACK,
    WHITE,
    Clipped,
    Lines,
    Picture,
    Placed,
    Polygons,
    Text,
    around,
    box,
    flattened,
)


class Design(NamedTuple):
    front: Callable[[Sheet], Art]
    ground: str  # which colour of the palette the back and the spine have
    foot: str  # and the band behind the barcode
    palette: Palette
    series_colour: str = "accent"  # which of them differs from volume to volume


def _cards(sheet: Sheet) -> Art:
    """Draw a hand of solved puzzles and a pencil, on the accent colour."""
    colours, width, height, unit = sheet.palette, sheet.width, sheet.height, sheet.unit
    ground = colours.accent
    foot, floor = author_band(sheet, colours.ink)
    heading = title_block(sheet, ground, colours.ink, colours.highlight)
    top = sheet.margin + 2 * unit + heading.height
    side = min(0.6 * width, (floor - top) / 1.24)
    x, y = width / 2, (top + floor) / 2
    shapes = art.wallpaper(sheet, ground, 0, height)
    front, left, right = art.showpieces(sheet, 3, 6.5)
    inks, spread = art.on_paper(sheet, ground), min(0.31 * width, 0.8 * side)
    for puzzle, way in ((left, -1), (right, 1)):
        centre = (x + way * spread, y - 0.03 * side)
        shapes += art.card(sheet, puzzle, inks, centre, 0.8 * side, 11 * way, ground)
    return [
        *shapes,
        *art.card(sheet, front, inks, (x, y), side, -3, ground),
        *foot,
        *art.pencil(sheet, (x + 0.62 * side, y + 0.43 * side), 0.8 * side, 20),
        *seal(sheet, x - 0.62 * side, y + 0.33 * side, colours.highlight, points=20, tilt=-8),
        Placed(heading, sheet.margin, sheet.margin + 2 * unit),
    ]


def _slope(sheet: Sheet, top: float) -> list[tuple[float, float]]:
    """Outline all below a line that rises to the right, through `top` at the middle."""
    rise, right, bottom = 5 * sheet.unit, sheet.width + BLEED, sheet.height + BLEED
    return [(-BLEED, top + rise), (right, top - rise), (right, bottom), (-BLEED, bottom)]


def _circuit(sheet: Sheet) -> Art:
    """Draw one puzzle, very large and glowing, on the dark colour."""
    colours, width, height, unit = sheet.palette, sheet.width, sheet.height, sheet.unit
    ground = colours.ink
    start = readable_on(ground, colours.accent, mixed(colours.accent, WHITE, 0.4), least=2.5)
    end = colours.title_on(ground, colours.highlight)
    author = label(sheet, sheet.author, sheet.text_width, 3.9 * unit, colours.paper, "left")
    heading = title_block(sheet, ground, start, end, "left")
    words = stacked([Block(author), Block(heading, 5 * unit * bool(sheet.author))])
    top = sheet.margin + words.height + 11 * unit
    night, glow = mixed(ground, BLACK, 0.35), art.gradient(start, end)
    board = art.board_in(art.showpieces(sheet, 1, 9)[0], "key")
    lit = art.painted(
        board, Inks(night, mixed(night, start, 0.22), glow, glow, solid(night), WHITE)
    )
    scale = 1.22 * max(width / board.width, (height - top) / board.height)
    shown = lit._replace(shapes=[*_halos(lit, night), *lit.shapes])
    slope = _slope(sheet, top)
    return [
        sheet.band(0, height, ground),
        Polygons([slope], night),
        Clipped(slope, [art.centred(sheet, shown, (width / 2, (top + height) / 2), scale, -9)]),
        Lines([slope[:2]], 1.1 * unit, start),
        *seal(sheet, width, top + seal_radius(sheet) - 10.5 * unit, end, tilt=-6),
        Placed(words, sheet.margin, sheet.margin),
    ]


def _halos(board: Picture, ground: Shade) -> Art:
    """Fake a glow with wider and dimmer strokes, since a press takes no transparency."""
    strokes = [s for s in board.shapes if isinstance(s, Lines) and s.width > 0.08]
    return [
        line._replace(
            width=line.width + 0.06 * step, shade=mixed(ground, line.shade, 0.4 / step**1.3)
        )
        for step in (4, 3, 2, 1)
        for line in strokes
    ]


def _mosaic(sheet: Sheet) -> Art:
    """Draw close-ups of many puzzles, as coloured tiles under a calm title."""
    colours, width, height, unit = sheet.palette, sheet.width, sheet.height, sheet.unit
    foot, floor = author_band(sheet, colours.paper)
    heading = title_block(sheet, colours.paper, colours.ink, colours.accent, share=0.24)
    top = sheet.margin + heading.height + 8 * unit
    columns = max(3, round(2 * width / (floor - top)))
    side = width / columns
    rows = max(1, round((floor - top) / side))
    tall = (floor - top) / rows
    grounds = (colours.accent, colours.ink, colours.highlight, mixed(colours.accent, WHITE, 0.6))
    shapes: Art = [sheet.band(0, height, colours.paper)]
    for place, puzzle in enumerate(art.showpieces(sheet, rows * columns, 7)):
        row, column = divmod(place, columns)
        column = (column + row) % columns  # so that one kind does not fill a column
        ground = grounds[(column + 2 * row) % len(grounds)]
        x, y = column * side, top + row * tall
        over, under = column == columns - 1, row == rows - 1 and not foot
        tile = box(x, y, side + BLEED * over, tall + BLEED * under)
        centre = (x + side / 2, y + tall / 2)
        shapes.append(Polygons([tile], ground))
        if sheet.badge and (row, column) == (rows // 2, columns // 2):
            shapes += seal(sheet, *centre, colours.paper)
            continue
        line = solid(colours.title_on(ground))
        dot = solid(colours.title_on(ground, colours.highlight, colours.accent))
        board = art.board_in(puzzle, "key")
        inks = Inks(ground, ground, line, dot, line, ground)
        scale = max(side, tall) / min(5.0, 0.9 * board.width, 0.9 * board.height)
        shapes.append(Clipped(tile, [art.centred(sheet, art.painted(board, inks), centre, scale)]))
    return [*shapes, *foot, Placed(heading, sheet.margin, sheet.margin + 2 * unit)]


def _playful(sheet: Sheet) -> Art:
    """Draw a sunburst, bouncing letters and one friendly puzzle, for children."""
    colours, width, height, unit = sheet.palette, sheet.width, sheet.height, sheet.unit
    ground = colours.highlight
    foot, floor = author_band(sheet, colours.accent, wavy=True)
    # The accent's parts, passed round, give two more colours as strong as it is.
    red, green, blue = colours.accent
    sweets = [
        colours.accent,
        mixed(Colour(green, red, blue), colours.ink, 0.25),
        Colour(green, blue, red),
    ]
    heading = title_block(
        sheet, ground, colours.ink, colours.ink, dress=partial(_bouncing, sheet, sweets)
    )
    top = sheet.margin + 2 * unit + heading.height
    side = min(0.68 * width, (floor - top) / 1.24)
    x, y = width / 2, (top + floor) / 2
    reach = math.hypot(width, height)
    rays = [
        [(x, y), *(around((x, y), reach, (ray + e) / 16) for e in (0, 0.5))] for ray in range(16)
    ]
    pastels = art.scattered(*(mixed(shade, WHITE, 0.55) for shade in (*sweets, ground)))
    inks = art.on_paper(sheet, colours.accent)._replace(node=pastels, weight=1.5)
    return [
        sheet.band(0, height, ground),
        Polygons(rays, mixed(ground, WHITE, 0.35)),
        *foot,
        *art.card(sheet, art.showpieces(sheet, 1, 5)[0], inks, (x, y), side, -5, ground),
        *art.pencil(
            sheet._replace(palette=colours._replace(highlight=sweets[1])),
            (x - 0.5 * side, y + 0.36 * side),
            0.7 * side,
            140,
        ),
        *seal(sheet, x + 0.55 * side, y + 0.36 * side, sweets[2], points=12, tilt=9),
        Placed(heading, sheet.margin, sheet.margin + 2 * unit),
    ]


def _bouncing(sheet: Sheet, shades: list[Colour], plain: Picture) -> Picture:
    """Give each letter a colour of its own, a white rim and a dark one."""
    font, colours = sheet.typeface.font(bold=True), cycle(shades)
    texts = [
        text._replace(
            x=text.x + along,
            y=text.y + 0.02 * text.size * (-1) ** place,
            words=letter,
            align="left",
            shade=next(colours),
        )
        for text in flattened(plain)
        if isinstance(text, Text)
        for place, (letter, along) in enumerate(letters(text, font))
        if letter != " "
    ]
    size, ink = texts[0].size, sheet.palette.ink
    outlines = [run for text in texts for run in outlined(text, sheet.typeface).outlines]
    rim = Picture(0, 0, [Polygons(outlines, ink, 0.17 * size, ink)])
    white = Polygons(outlines, WHITE, 0.085 * size, WHITE)
    shapes: Art = [Placed(rim, 0.02 * size, 0.05 * size), Placed(rim, 0, 0), white, *texts]
    return Picture(plain.width, plain.height + 0.1 * size, shapes)


DESIGNS = {
    "cards": Design(
        _cards, "accent", "ink", Palette.of("#fffaf0", "#10213f", "#1566c0", "#ffc933")
    ),
    "circuit": Design(
        _circuit, "ink", "accent", Palette.of("#f4f7fb", "#111a33", "#19d3da", "#ffd166")
    ),
    "mosaic": Design(
        _mosaic, "paper", "accent", Palette.of("#f8f1e3", "#1c2b3a", "#d4452c", "#f0b23e")
    ),
    "playful": Design(
        _playful,
        "highlight",
        "accent",
        Palette.of("#ffffff", "#232058", "#e8336d", "#ffd426"),
        "highlight",
    ),
}


def with_image(design: Design, image: Bitmap, has_lettering: bool) -> Design:
    return Design(partial(photograph, image, has_lettering), "ink", "accent", design.palette)
