"""Colours: reading them, mixing them, and how well one stands out on another."""

from __future__ import annotations

import colorsys
from typing import NamedTuple

from netforge.core.errors import InputError


class Colour(NamedTuple):
    """A colour is in sRGB, with each part from 0 to 1."""

    red: float
    green: float
    blue: float

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self)

    @property
    def luminance(self) -> float:
        """Return the relative luminance, as WCAG defines it."""
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in self
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue


Shade = float | Colour  # a number is a grey, from 0 for black to 1 for white


def as_colour(shade: Shade) -> Colour:
    return shade if isinstance(shade, Colour) else Colour(shade, shade, shade)


def parse_colour(text: str) -> Colour:
    from PIL import ImageColor

    try:
        parts = ImageColor.getrgb(text.strip())
    except ValueError:
        parts = None
    if parts is None or len(parts) != 3 or max(parts) > 255:
        raise InputError(f'{text!r} is not an opaque colour such as "#087f8c" or "teal"')
    return Colour(*(part / 255 for part in parts))


def mixed(start: Shade, end: Shade, share: float) -> Colour:
    """Return the colour that lies `share` of the way from `start` to `end`."""
    pairs = zip(as_colour(start), as_colour(end), strict=True)
    return Colour(*(first + (last - first) * share for first, last in pairs))


def hue(colour: Colour) -> float:
    return colorsys.rgb_to_hls(*colour)[0]


def turned(colour: Colour, turns: float) -> Colour:
    """Return another hue of the same luminance, on which the same text can be read."""
    start, _, saturation = colorsys.rgb_to_hls(*colour)
    shades = (
        Colour(*colorsys.hls_to_rgb(start + turns, step / 255, max(saturation, 0.45)))
        for step in range(256)
    )
    return min(shades, key=lambda shade: abs(shade.luminance - colour.luminance))


def contrast(one: Shade, other: Shade) -> float:
    """Return WCAG's ratio: 1 for one colour, 21 for black on white. Small text needs 4.5."""
    darker, lighter = sorted(as_colour(shade).luminance for shade in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(ground: Shade, *wanted: Shade, least: float = 4.5) -> Shade:
    """Choose the first wanted shade that can be read on `ground`, or else black or white."""
    for shade in wanted:
        if contrast(shade, ground) >= least:
            return shade
    return max((0.0, 1.0), key=lambda shade: contrast(shade, ground))
