"""Shapes as PNG, by way of SVG. A large picture is drawn a band at a time, to save memory."""

import math
import struct
import zlib
from bisect import bisect
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import resvg_py

from netforge.core.errors import InputError
from netforge.drawing.colours import Shade
from netforge.drawing.lengths import INCH, PIXEL
from netforge.drawing.shapes import (
    WHITE,
    Circles,
    Lines,
    Picture,
    Placed,
    Polygons,
    Run,
    Shape,
    Text,
)
from netforge.drawing.svg import to_svg
from netforge.drawing.typeface import Typeface

MOST_PIXELS = 150_000_000
_PIXELS_TO_A_BAND = 3_000_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB = 2  # PNG's number for that colour type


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

    packer = zlib.compressobj()
    data: list[bytes] = []
    rows = max(1, _PIXELS_TO_A_BAND // width)
    layers = list(_layers(Placed(picture, 0, 0, zoom), typeface))
    for top in range(0, height, rows):
        bottom = min(height, top + rows)
        band = Picture(width, bottom - top, [layer.between(top, bottom) for layer in layers])
        data += map(packer.compress, _scanlines(to_svg(band, "", typeface, ground=ground)))
    per_metre = round(dpi / 0.0254)  # so that a layout program places the picture at its true size
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _RGB, 0, 0, 0)),
            _chunk(b"tEXt", b"Software\0netforge"),
            _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
            _chunk(b"IDAT", b"".join([*data, packer.flush()])),
            _chunk(b"IEND", b""),
        ]
    )


class _Layer:
    """One shape, with its parts in order from the top, so that a band finds its own quickly."""

    def __init__(self, shape: Shape, x: float, y: float, scale: float) -> None:
        self.shape, self.x, self.y, self.scale = shape, x, y, scale
        self.parts: list[Any] = []
        self.reach = math.inf  # how far a part's ink lies from its `_level`, at most
        match shape:
            case Lines(runs, pen) | Polygons(runs, _, pen):
                self.parts = sorted(runs, key=_level)
                drops = (abs(y - run[0][1]) for run in runs for _, y in run)
                self.reach = pen + max(drops, default=0)
            case Circles(centres, radius, _, pen):
                self.parts, self.reach = sorted(([c] for c in centres), key=_level), radius + pen
            case Text(x, y, _, size) if not shape.downward:
                self.parts, self.reach = [[(x, y)]], 2 * size

    def between(self, top: int, bottom: int) -> Placed:
        """As it shows in those rows of pixels."""
        first = bisect(self.parts, (top - 1 - self.y) / self.scale - self.reach, key=_level)
        last = bisect(self.parts, (bottom + 1 - self.y) / self.scale + self.reach, key=_level)
        shape, parts = self.shape, self.parts[first:last]
        match shape:
            case Lines():
                shape = shape._replace(runs=parts if shape.dashes else _joined(parts))
            case Polygons():
                shape = shape._replace(outlines=parts)
            case Circles():
                shape = shape._replace(centres=[centre for (centre,) in parts])
        shows = parts or self.reach == math.inf
        return Placed(Picture(0, 0, [shape] if shows else ()), self.x, self.y - top, self.scale)


def _level(run: Run) -> float:
    return run[0][1]


def _joined(runs: list[Run]) -> list[Run]:
    """Level or upright strokes that touch end to end become one: round ends are slow to draw."""
    joined: list[Run] = []
    level: list[tuple[float, float, float]] = []
    upright: list[tuple[float, float, float]] = []
    for run in runs:
        (x, y), (end_x, end_y) = run[0], run[-1]
        if len(run) == 2 and y == end_y:
            level.append((y, x, end_x) if x < end_x else (y, end_x, x))
        elif len(run) == 2 and x == end_x:
            upright.append((x, y, end_y) if y < end_y else (x, end_y, y))
        else:
            joined.append(run)
    joined += ([(start, y), (end, y)] for y, start, end in _merged(level))
    joined += ([(x, start), (x, end)] for x, start, end in _merged(upright))
    return joined


def _merged(spans: list[tuple[float, float, float]]) -> list[list[float]]:
    """Each span is the line that it lies on, its start and its end."""
    merged: list[list[float]] = []
    for line, start, end in sorted(spans):
        if merged and (last := merged[-1])[0] == line and start <= last[2]:
            last[2] = max(last[2], end)
        else:
            merged.append([line, start, end])
    return merged


def _layers(placed: Placed, typeface: Typeface) -> Iterator[_Layer]:
    _, x, y, scale = placed
    for shape in placed.picture.shapes:
        if isinstance(shape, Placed):
            inner, left, top, factor = shape
            moved = Placed(inner, x + left * scale, y + top * scale, scale * factor)
            yield from _layers(moved, typeface)
            continue
        if isinstance(shape, Text):
            typeface.font(shape.bold).require(shape.words)
        yield _Layer(shape, x, y, scale)


def _scanlines(svg: str) -> Iterator[bytes]:
    """Each row of pixels, after the byte which tells PNG that the row is unfiltered."""
    import PIL.Image

    drawn = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    image = PIL.Image.open(BytesIO(bytes(drawn)), formats=("PNG",))
    pixels, length = image.tobytes("raw", "RGB"), 3 * image.width
    for start in range(0, len(pixels), length):
        yield b"\0" + pixels[start : start + length]


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
