"""TrueType fonts: the bundled Lato or the user's own, what they can print, and how wide."""

from __future__ import annotations

import hashlib
import unicodedata
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from netforge.core.errors import InputError

if TYPE_CHECKING:
    from netforge.drawing.glyphs import Glyphs
    from netforge.drawing.shapes import Text

REGULAR = Path(__file__).with_name("fonts") / "Lato-Regular.ttf"
BOLD = REGULAR.with_name("Lato-Bold.ttf")
HEAVY = REGULAR.with_name("Lato-Black.ttf")
SLANT = 0.18  # how far slanted text leans, for each unit of its height
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._data = path.read_bytes()
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise InputError(f"cannot read the font {path}: {reason}") from None
        # reportlab keeps one table of fonts for the whole process, so the name follows the content.
        self.name = hashlib.sha256(self._data).hexdigest()[:16]

    @cached_property
    def embedded(self) -> Any:
        from reportlab.pdfbase.ttfonts import TTFont

        try:
            return TTFont(self.name, BytesIO(self._data))
        except Exception as error:  # a damaged file can fail anywhere in reportlab's parser
            raise InputError(
                f"{self.path} is not a TrueType (.ttf) font that can be embedded: {error}"
            ) from None

    @cached_property
    def glyphs(self) -> Glyphs:
        from netforge.drawing.glyphs import Glyphs

        return Glyphs(self.path, self._data)

    def width(self, words: str, size: float, tracking: float | None = None) -> float:
        plain = float(self.embedded.stringWidth(words, size))
        return plain if tracking is None else plain + size * sum(self.gaps(words, tracking))

    def gaps(self, words: str, tracking: float | None) -> list[float]:
        """List the ems to add after each letter of display type."""
        if tracking is None:
            return [0.0] * len(words)
        pairs = pairwise(words)
        return [*(tracking + self.glyphs.kerning(*pair) for pair in pairs), 0.0][: len(words)]

    def offset(self, text: Text) -> float:
        """Measure from a text's anchor to its first letter, along the baseline."""
        share = _SHARE_LEFT_OF_ANCHOR[text.align]
        return share and -share * self.width(text.words, text.size, text.tracking)

    def first_missing(self, words: str) -> str | None:
        glyphs = self.embedded.face.charToGlyph
        return next((letter for letter in words if not glyphs.get(ord(letter))), None)

    def require(self, words: str) -> None:
        """Refuse text that would print with a gap in it."""
        if (letter := self.first_missing(words)) is not None:
            name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".rstrip()
            raise InputError(
                f"the font {self.path.name} has no {letter!r} ({name}), which is in {words!r}"
            )


class Typeface:
    """A typeface is a regular font and its bold."""

    def __init__(self, regular: Path, bold: Path) -> None:
        self._regular = Font(regular)
        self._bold = self._regular if bold == regular else Font(bold)

    def font(self, bold: bool = False) -> Font:
        return self._bold if bold else self._regular

    def require(self, words: str) -> None:
        self._regular.require(words)
        self._bold.require(words)


def typeface_of(regular: Path, bold: Path) -> Typeface:
    """The fonts are parsed only once, for as long as their files stay as they are."""
    return _parsed(regular, bold, (_changed_at(regular), _changed_at(bold)))


def bundled() -> Typeface:
    return typeface_of(REGULAR, BOLD)


@lru_cache(maxsize=8)
def _parsed(regular: Path, bold: Path, _stamps: object) -> Typeface:
    return Typeface(regular, bold)


def _changed_at(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None  # reading the font reports why
    return status.st_ino, status.st_mtime_ns
