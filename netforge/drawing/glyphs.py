"""A font's outlines and kerning, in ems, for text that is drawn as shapes or set large."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from netforge.core.errors import InputError
from netforge.drawing.shapes import Point, Run, between

_STEPS_TO_A_CURVE = 8
_PAIR_LOOKUP, _EXTENSION_LOOKUP = 2, 9

# fontTools remarks on harmless oddities, such as a font's date, which are no news to our user.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class Glyphs:
    def __init__(self, path: Path, data: bytes) -> None:
        self._path = path
        self._paths: dict[str, str] = {}
        with self._reading():
            self._font = TTFont(BytesIO(data), lazy=True, fontNumber=0)
            self._names = self._font.getBestCmap() or {}
            self._set = self._font.getGlyphSet()
            self.units: int = self._font["head"].unitsPerEm

    def svg_path(self, letter: str) -> str:
        """Trace a letter in the font's `units`, with y growing upward."""
        if letter not in self._paths:
            pen = SVGPathPen(self._set, lambda value: f"{value:g}")
            self._paths[letter] = self._drawn(letter, pen).getCommands()
        return self._paths[letter]

    def outlines(self, letter: str) -> list[Run]:
        """Trace a letter from the start of its baseline, with y growing downward."""
        contours = self._drawn(letter, _PolygonPen(self._set)).contours
        return [[(x / self.units, -y / self.units) for x, y in contour] for contour in contours]

    def kerning(self, first: str, second: str) -> float:
        left, right = self._name(first), self._name(second)
        with self._reading():
            values = (_pair_value(table, left, right) for table in self._pair_tables)
            record = next((value for value in values if value is not None), None)
            return float(getattr(record, "XAdvance", 0)) / self.units

    @cached_property
    def _pair_tables(self) -> list[Any]:
        if "GPOS" not in self._font or not (layout := self._font["GPOS"].table).FeatureList:
            return []
        features = (r.Feature for r in layout.FeatureList.FeatureRecord if r.FeatureTag == "kern")
        numbers = sorted({number for feature in features for number in feature.LookupListIndex})
        tables = (table for n in numbers for table in layout.LookupList.Lookup[n].SubTable)
        plain = (t.ExtSubTable if t.LookupType == _EXTENSION_LOOKUP else t for t in tables)
        return [table for table in plain if table.LookupType == _PAIR_LOOKUP]

    def _name(self, letter: str) -> str:
        return str(self._names.get(ord(letter), ".notdef"))

    def _drawn(self, letter: str, pen: Any) -> Any:
        with self._reading():
            self._set[self._name(letter)].draw(pen)
        return pen

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a damaged file can fail anywhere in the parser
            raise InputError(f"the font {self._path} is damaged: {error}") from None


def _pair_value(table: Any, left: str, right: str) -> Any:
    """OpenType lists pairs either one by one (format 1) or by classes of glyphs (format 2)."""
    if left not in table.Coverage.glyphs:
        return None
    if table.Format == 1:
        pairs = table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord
        return next((pair.Value1 for pair in pairs if pair.SecondGlyph == right), None)
    row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
    return row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1


class _PolygonPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyph_set: Any) -> None:
        super().__init__(glyph_set)
        self.contours: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:
        self.contours[-1].append(point)

    def _qCurveToOne(self, control: Point, end: Point) -> None:
        start = self.contours[-1][-1]
        for step in range(1, _STEPS_TO_A_CURVE + 1):
            share = step / _STEPS_TO_A_CURVE
            first, last = between(start, control, share), between(control, end, share)
            self._lineTo(between(first, last, share))
