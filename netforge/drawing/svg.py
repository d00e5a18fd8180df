"""Shapes as SVG. Letters are drawn as outlines, so the picture needs no font installed."""

import re
import zlib
from collections.abc import Iterable, Sequence
from html import escape

from netforge.drawing.colours import Shade, as_colour
from netforge.drawing.effects import letters
from netforge.drawing.shapes import (
    WHITE,
    Circles,
    Clipped,
    Image,
    Lines,
    Picture,
    Polygons,
    Run,
    Shape,
    Text,
    flattened,
)
from netforge.drawing.typeface import SLANT, Font, Typeface

_FALLBACK_FONTS = "Lato, 'Helvetica Neue', Helvetica, Arial, sans-serif"
_ANCHORS = {"left": "", "centre": ' text-anchor="middle"', "right": ' text-anchor="end"'}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(
    picture: Picture, title: str, typeface: Typeface, *, ground: Shade = WHITE, unit: str = ""
) -> str:
    """One unit of the picture is one `unit` of CSS, by default a pixel."""
    width, height = _number(picture.width), _number(picture.height)
    writer = _Writer(typeface)
    elements = writer.elements(flattened(picture))
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{width}{unit}" height="{height}{unit}" viewBox="0 0 {width} {height}" '
            f'font-family="{_FALLBACK_FONTS}" stroke-linecap="round" stroke-linejoin="round">',
            "<!-- made by netforge -->",
            f"<title>{_text(title)}</title>",
            f"<defs>{''.join(writer.definitions.values())}</defs>",
            f'<rect width="{width}" height="{height}" fill="{_colour(ground)}"/>',
            elements,
            "</svg>\n",
        ]
    )


class _Writer:
    """An id follows from what it names, so that pictures can be pasted into one page."""

    def __init__(self, typeface: Typeface) -> None:
        self.typeface = typeface
        self.definitions: dict[str, str] = {}

    def elements(self, shapes: Iterable[Shape]) -> str:
        return "\n".join(map(self._element, shapes))

    def _element(self, shape: Shape) -> str:
        match shape:
            case Lines(runs, width, shade, dashes):
                pattern = f' stroke-dasharray="{" ".join(map(_number, dashes))}"' if dashes else ""
                return f'<path d="{_path(runs, "")}" fill="none"{_pen(width, shade)}{pattern}/>'
            case Polygons(outlines):
                return f'<path d="{_path(outlines, "Z")}" {_paint(shape)}/>'
            case Circles(centres, radius):
                circles = "".join(
                    f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}"/>'
                    for x, y in centres
                )
                return f"<g {_paint(shape)}>{circles}</g>"
            case Text():
                return self._lettering(shape._replace(words=_NOT_XML.sub(" ", shape.words)))
            case Image(x, y, width, height, bitmap):
                return (
                    f'<image x="{_number(x)}" y="{_number(y)}" width="{_number(width)}" '
                    f'height="{_number(height)}" xlink:href="{bitmap.data_uri}"/>'
                )
            case Clipped(outline, shapes):
                path = _path([outline], "Z")
                name = f"clip{zlib.crc32(path.encode()):x}"
                self.definitions[name] = f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
                inside = self.elements(flattened(Picture(0, 0, shapes)))
                return f'<g clip-path="url(#{name})">{inside}</g>'

    def _lettering(self, text: Text) -> str:
        """Unpainted text lies over the outlines, to be searched, copied and read aloud."""
        font, x, y = self.typeface.font(text.bold), _number(text.x), _number(text.y)
        if font.first_missing(text.words):  # the viewer's own fonts may have it
            return _live(text, _colour(text.shade))
        scale = text.size / font.glyphs.units
        uses = "".join(
            f'<use xlink:href="#{self._glyph(font, letter)}" x="{round(start / scale)}"/>'
            for letter, start in letters(text, font)
            if letter != " "
        )
        turn = " rotate(90)" * text.downward
        matrix = f"{scale:.5g} 0 {scale * SLANT * text.slanted:.5g} {-scale:.5g} 0 0"
        place = f'transform="translate({x} {y}){turn} matrix({matrix})"'
        return f'<g fill="{_colour(text.shade)}" {place}>{uses}</g>{_live(text, "none")}'

    def _glyph(self, font: Font, letter: str) -> str:
        name = f"g{font.name[:4]}{ord(letter):x}"
        if name not in self.definitions:
            self.definitions[name] = f'<path id="{name}" d="{font.glyphs.svg_path(letter)}"/>'
        return name


def _live(text: Text, fill: str) -> str:
    weight = ' font-weight="bold"' if text.bold else ""
    return (
        f'<text x="{_number(text.x)}" y="{_number(text.y)}" font-size="{_number(text.size)}" '
        f'fill="{fill}"{weight}{_ANCHORS[text.align]}>{_text(text.words)}</text>'
    )


def _path(runs: Sequence[Run], ending: str) -> str:
    return "".join(
        "M" + "L".join(f"{_number(x)} {_number(y)}" for x, y in run) + ending for run in runs
    )


def _pen(width: float, shade: Shade) -> str:
    return f' stroke="{_colour(shade)}" stroke-width="{_number(width)}"' if width else ""


def _paint(shape: Polygons | Circles) -> str:
    return f'fill="{_colour(shape.fill)}"{_pen(shape.edge, shape.edge_shade)}'


def _colour(shade: Shade) -> str:
    return as_colour(shade).hex


def _number(value: float) -> str:
    # Platforms differ in the last bit of a sine. The nudge keeps a tie from rounding both ways.
    return f"{value + 1e-6:.2f}".rstrip("0").rstrip(".")


def _text(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words), quote=False)
