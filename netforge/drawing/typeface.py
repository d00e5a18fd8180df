"""TrueType fonts: the bundled Lato or the user's own, what they can print, and how wide."""

import hashlib
import unicodedata
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from netforge.core.errors import InputError

REGULAR = Path(__file__).with_name("fonts") / "Lato-Regular.ttf"
BOLD = REGULAR.with_name("Lato-Bold.ttf")


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            data = path.read_bytes()
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise InputError(f"cannot read the font {path}: {reason}") from None
        # reportlab keeps one table of fonts for the whole process, so the name follows the content.
        self.name = hashlib.sha256(data).hexdigest()[:16]
        try:
            self.embedded: Any = TTFont(self.name, BytesIO(data))
        except Exception as error:  # a damaged file can fail anywhere in reportlab's parser
            raise InputError(
                f"{path} is not a TrueType (.ttf) font that can be embedded: {error}"
            ) from None

    def width(self, words: str, size: float) -> float:
        return float(self.embedded.stringWidth(words, size))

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
    """A regular font and its bold."""

    def __init__(self, regular: Path, bold: Path) -> None:
        self._regular = Font(regular)
        self._bold = self._regular if bold == regular else Font(bold)

    def font(self, bold: bool = False) -> Font:
        return self._bold if bold else self._regular


@cache
def bundled() -> Typeface:
    return Typeface(REGULAR, BOLD)
