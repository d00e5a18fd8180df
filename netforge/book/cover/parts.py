"""What the designs of a front share: the block of titles, and the author's band."""

import math
from collections.abc import Callable

from netforge.book.cover.lettering import label, lines_of, pill, title, volume_plate
from netforge.book.cover.sheet import Art, Sheet
from netforge.book.press import BLEED
from netforge.drawing.colours import Shade
from netforge.drawing.paragraphs import Block, stacked
from netforge.drawing.shapes import (
    Align,
    Picture,
    Placed,
    Polygons,
)


def title_block(
    sheet: Sheet,
    ground: Shade,
    plate: Shade,
    emphasis: Shade,
    align: Align = "centre",
    share: float = 0.27,
    dress: Callable[[Picture], Picture] = lambda plain: plain,
) -> Picture:
    """Set the title in up to `share` of the height, over the subtitle, volume and flash."""
    colours, unit, width = sheet.palette, sheet.unit, sheet.text_width
    shades = (colours.title_on(ground), colours.title_on(ground, emphasis))
    inset = 0 if align == "left" else 2 * unit
    share *= 0.8 if sheet.volume else 1
    words = dress(title(sheet, width - 2 * inset, share * sheet.height, shades, align))
    blocks = [Block(Picture(width, words.height, [Placed(words, inset, 0)]))]
    if sheet.subtitle:
        subtitle = lines_of(
            sheet, sheet.subtitle, width, 4.7 * unit, colours.text_on(ground), align
        )
        blocks.append(Block(subtitle, 3.4 * unit))
    if sheet.volume:
        blocks.append(Block(volume_plate(sheet, plate, align), 3 * unit))
    if sheet.flash:
        blocks.append(
            Block(pill(sheet, sheet.flash, plate, align), (1.5 if sheet.volume else 3) * unit)
        )
    return stacked(blocks)


def author_band(sheet: Sheet, fill: Shade, *, wavy: bool = False) -> tuple[Art, float]:
    """Draw the author's band, if there is an author, and return its top edge too."""
    if not sheet.author:
        return [], sheet.height
    name = label(
        sheet, sheet.author, sheet.text_width, 4.6 * sheet.unit, sheet.palette.title_on(fill)
    )
    y = sheet.height - max(sheet.margin - 3 * sheet.unit, sheet.safe + sheet.unit) - name.height
    top = y - 4.5 * sheet.unit
    outline = list(sheet.across(top, sheet.height))
    if wavy:
        xs = (-BLEED + (sheet.width + 2 * BLEED) * step / 120 for step in range(121))
        outline[:2] = [(x, top + sheet.unit * (math.sin(x / sheet.unit / 2.6) - 1)) for x in xs]
    return [Polygons([outline], fill), Placed(name, sheet.margin, y)], top
