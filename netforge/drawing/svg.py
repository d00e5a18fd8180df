"""Shapes as SVG. One unit of the picture is one CSS pixel."""

import re
from collections.abc import Sequence
from html import escape

from netforge.drawing.shapes import Circles, Lines, Picture, Polygons, Run, Shape, Text, flattened

PIXELS_PER_INCH = 96
_FONTS = "Lato, 'Helvetica Neue', Helvetica, Arial, sans-serif"
_ANCHORS = {"left": "", "centre": ' text-anchor="middle"', "right": ' text-anchor="end"'}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(picture: Picture, title: str) -> str:
    width, height = _number(picture.width), _number(picture.height)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="{_FONTS}" '
            'stroke-linecap="round" stroke-linejoin="round">',
            f"<title>{_text(title)}</title>",
            f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
            *map(_element, flattened(picture)),
            "</svg>\n",
        ]
    )


def _element(shape: Shape) -> str:
    match shape:
        case Lines(runs, width, shade, dashes):
            pattern = f' stroke-dasharray="{" ".join(map(_number, dashes))}"' if dashes else ""
            pen = f'stroke="{_colour(shade)}" stroke-width="{_number(width)}"{pattern}'
            return f'<path d="{_path(runs, "")}" fill="none" {pen}/>'
        case Polygons(outlines, fill, edge):
            return f'<path d="{_path(outlines, "Z")}" {_paint(fill, edge)}/>'
        case Circles(centres, radius, fill, edge):
            circles = "".join(
                f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}"/>'
                for x, y in centres
            )
            return f"<g {_paint(fill, edge)}>{circles}</g>"
        case Text(x, y, words, size, bold, align, shade):
            weight = ' font-weight="bold"' if bold else ""
            return (
                f'<text x="{_number(x)}" y="{_number(y)}" font-size="{_number(size)}" '
                f'fill="{_colour(shade)}"{weight}{_ANCHORS[align]}>{_text(words)}</text>'
            )


def _path(runs: Sequence[Run], ending: str) -> str:
    return "".join(
        "M" + "L".join(f"{_number(x)} {_number(y)}" for x, y in run) + ending for run in runs
    )


def _paint(fill: float, edge: float) -> str:
    outline = f' stroke="#000000" stroke-width="{_number(edge)}"' if edge else ""
    return f'fill="{_colour(fill)}"{outline}'


def _colour(shade: float) -> str:
    return "#" + f"{round(shade * 255):02x}" * 3


def _number(value: float) -> str:
    # Platforms differ in the last bit of a sine. The nudge keeps a tie from rounding both ways.
    return f"{value + 1e-6:.2f}".rstrip("0").rstrip(".")


def _text(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words), quote=False)
