"""A front made from the author's own image."""

from netforge.book.cover.lettering import seal, volume_plate
from netforge.book.cover.parts import author_band, title_block
from netforge.book.cover.sheet import Art, Sheet
from netforge.book.press import BLEED, IMAGE_DPI
from netforge.drawing.bitmaps import Bitmap
from netforge.drawing.lengths import INCH
from netforge.drawing.shapes import (
    Clipped,
    Image,
    Placed,
    box,
)


def photograph(image: Bitmap, has_lettering: bool, sheet: Sheet) -> Art:
    """Place the author's image under a band with the title, or over the whole front."""
    colours, unit = sheet.palette, sheet.unit
    if not has_lettering:
        whole = _filling(sheet, image, -BLEED, sheet.height + BLEED)
        if not sheet.volume:
            return [whole]
        plate = volume_plate(sheet, colours.accent)
        return [whole, Placed(plate, sheet.margin, sheet.height - sheet.margin - plate.height)]
    foot, floor = author_band(sheet, colours.ink)
    heading = title_block(sheet, colours.ink, colours.accent, colours.highlight, share=0.2)
    top = sheet.margin + heading.height + 6 * unit
    return [
        _filling(sheet, image, top, floor if foot else floor + BLEED),
        sheet.band(0, top, colours.ink),
        *foot,
        *seal(sheet, sheet.width, floor - 16 * unit, colours.highlight, tilt=-6),
        Placed(heading, sheet.margin, sheet.margin),
    ]


def _filling(sheet: Sheet, image: Bitmap, top: float, bottom: float) -> Clipped:
    width, height = sheet.width + BLEED, bottom - top
    scale = max(width / image.width, height / image.height)
    wide, high = image.width * scale, image.height * scale
    opaque = image.sharp_at(wide / INCH * IMAGE_DPI).opaque(sheet.palette.paper)
    shown = Image((width - wide) / 2, top + (height - high) / 2, wide, high, opaque)
    return Clipped(box(0, top, width, height), [shown])
