"""Shapes as PNG, by way of SVG, in the bundled font."""

import math
import struct
import zlib

import resvg_py

from netforge.core.errors import InputError
from netforge.drawing.shapes import Picture, Text, flattened
from netforge.drawing.svg import PIXELS_PER_INCH, to_svg
from netforge.drawing.typeface import BOLD, REGULAR, bundled

MOST_PIXELS = 150_000_000
_HEADER_BYTES = 33  # the signature and the IHDR chunk


def to_png(picture: Picture, dpi: int) -> bytes:
    zoom = dpi / PIXELS_PER_INCH
    pixels = picture.width * picture.height * zoom**2
    if pixels > MOST_PIXELS:
        raise InputError(
            f"at {dpi} dpi this picture would pass the limit of {MOST_PIXELS:,} pixels: "
            f"use at most {int(dpi * math.sqrt(MOST_PIXELS / pixels))} dpi, fewer puzzles, or SVG"
        )
    for shape in flattened(picture):
        if isinstance(shape, Text):
            bundled().font(shape.bold).require(shape.words)
    image = resvg_py.svg_to_bytes(
        svg_string=to_svg(picture, ""),
        zoom=zoom,
        background="#ffffff",
        skip_system_fonts=True,
        font_files=[str(REGULAR), str(BOLD)],
    )
    return _with_resolution(bytes(image), dpi)


def _with_resolution(image: bytes, dpi: int) -> bytes:
    """Record the resolution, so that a layout program places the picture at its true size."""
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return image[:_HEADER_BYTES] + framed + image[_HEADER_BYTES:]
