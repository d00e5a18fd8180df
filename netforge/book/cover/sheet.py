"""What every part of a cover is drawn from: its size, its colours, its words and its puzzles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netforge.book.press import BLEED
from netforge.core.puzzle import Puzzle
from netforge.drawing.colours import Colour, Shade, mixed, parse_colour, readable_on
from netforge.drawing.shapes import Placed, Polygons, Run, Shape, box
from netforge.drawing.typeface import Typeface

Art = list[Shape | Placed]


class Palette(NamedTuple):
    paper: Colour
    ink: Colour
    accent: Colour
    highlight: Colour

    @classmethod
    def of(cls, *colours: str) -> Palette:
        return cls(*map(parse_colour, colours))

    def restyled(self, colours: Mapping[str, Colour]) -> Palette:
        """A cover needs a light and a dark ground, whichever of them the theme writes on."""
        own = self._replace(**{name: colours[name] for name in self._fields if name in colours})
        dark, light = sorted((own.ink, own.paper), key=lambda colour: colour.luminance)
        return own._replace(paper=light, ink=dark)

    def text_on(self, ground: Shade) -> Shade:
        return readable_on(ground, self.paper, self.ink)

    def title_on(self, ground: Shade, *wanted: Shade) -> Shade:
        """Large type needs less contrast."""
        return readable_on(ground, *wanted, self.paper, self.ink, least=3)

    def tone(self, ground: Shade, share: float) -> Colour:
        """Move a ground's colour a little toward that of its text."""
        return mixed(ground, self.text_on(ground), share)


class Sheet(NamedTuple):
    """`width` and `height` are the trim's. The front and the back each start at (0, 0)."""

    width: float
    height: float
    safe: float  # the printer wants text at least this far inside the trim
    least_type: float
    palette: Palette
    typeface: Typeface
    title_lines: Sequence[str]
    subtitle: str
    author: str
    badge: tuple[str, str] | None  # a number, and what it counts
    flash: str  # a few words to catch the eye, such as the levels
    volume: tuple[str, str] | None  # a word, and the number
    sections: Sequence[Sequence[Puzzle]]

    @property
    def unit(self) -> float:
        """The unit is a hundredth of the width, or less on a squat cover."""
        return min(self.width, 0.72 * self.height) / 100

    @property
    def margin(self) -> float:
        return max(self.safe + 1.5 * self.unit, 7.5 * self.unit)

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.margin

    def across(self, top: float, bottom: float) -> Run:
        """Make a box from side to side, which runs into the bleed at any edge that it reaches."""
        top -= BLEED * (top <= 0)
        bottom += BLEED * (bottom >= self.height)
        return box(-BLEED, top, self.width + 2 * BLEED, bottom - top)

    def band(self, top: float, bottom: float, fill: Shade) -> Polygons:
        return Polygons([self.across(top, bottom)], fill)
