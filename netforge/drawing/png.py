"""Shapes as PNG, by way of SVG."""

import math
from io import BytesIO

import resvg_py
from PIL.PngImagePlugin import PngImageFile, PngInfo

from netforge.core.errors import InputError
from netforge.drawing.colours import Shade
from netforge.drawing.lengths import INCH, PIXEL
from netforge.drawing.shapes import WHITE, Picture, Placed, Text, flattened
from netforge.drawing.svg import to_svg
from netforge.drawing.typeface import Typeface

MOST_PIXELS = 150_000_000


def to_png(
    picture: Picture, dpi: int, typeface: Typeface, *, ground: Shade = WHITE, unit: float = PIXEL
) -> bytes:
    """One unit of the picture is `unit` points."""
    zoom = dpi * unit / INCH
    width, height = (max(1, round(side * zoom)) for side in (picture.width, picture.height))
    if width * height > MOST_PIXELS:
        most = int(dpi * math.sqrt(MOST_PIXELS / (width * height)))
        raise InputError(
            f"at {dpi} dpi this picture would pass the limit of {MOST_PIXELS:,} pixels: "
            f"use at most {most} dpi, fewer puzzles, or SVG"
        )
    for text in (shape for shape in flattened(picture) if isinstance(shape, Text)):
        typeface.font(text.bold).require(text.words)
    svg = to_svg(Picture(width, height, [Placed(picture, 0, 0, zoom)]), "", typeface, ground=ground)
    del picture  # The largest board's shapes take 50 MB, which resvg can now use.
    drawn = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    marks, output = PngInfo(), BytesIO()
    marks.add_text("Software", "netforge")
    # `Image.open` would take a large sheet for a decompression bomb.
    PngImageFile(BytesIO(bytes(drawn))).convert("RGB").save(
        output, "PNG", dpi=(dpi, dpi), pnginfo=marks
    )
    return output.getvalue()
