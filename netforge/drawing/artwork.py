"""A user's SVG as pixels: the same on every machine, and drawn from nothing but that one file."""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from fontTools.ttLib import TTFont

from netforge.core.errors import InputError
from netforge.core.text import decoded

DEEPEST_NESTING = 100
MOST_SECONDS = 60
_EMBEDDED = re.compile(r"\s*data:[^,/]*/?[^,/]*,")  # resvg takes any other address for a file's.
_BUNDLED_FONTS = sorted(Path(__file__).with_name("fonts").glob("*.ttf"))
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_DRAW = (
    "import json, sys, resvg_py;"
    "sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**json.load(sys.stdin))))"
)


class Artwork(NamedTuple):
    """An SVG is kept here once it has been checked, with the fonts that its text may use."""

    svg: str
    fonts: tuple[Path, ...]

    def png(self, width: int, height: int) -> bytes:
        """Draw the SVG as large as fits, in another process, since some crash or hang resvg."""
        arguments = {f"{family}_family": "Lato" for family in _FAMILIES} | {
            "svg_string": self.svg,
            "width": width,
            "height": height,
            "dpi": 96,
            "skip_system_fonts": True,
            "font_files": [str(font) for font in self.fonts],
        }
        try:
            done = subprocess.run(
                [sys.executable, "-P", "-c", _DRAW],
                input=json.dumps(arguments).encode(),
                capture_output=True,
                timeout=MOST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise InputError(f"it takes over {MOST_SECONDS} s to draw: save it as a PNG") from None
        if done.returncode:
            cause = b"".join(done.stderr.splitlines()[-1:]).decode(errors="replace")
            raise InputError(f"it cannot be drawn ({cause or 'too complex'}): save it as a PNG")
        return done.stdout


def read_artwork(data: bytes, own_fonts: Sequence[Path]) -> Artwork:
    """Refuse an SVG of which some part would go missing, or come from another file."""
    try:
        root = ElementTree.fromstring(decoded(data).lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"it is not a valid SVG: {error}") from None
    level = [root]
    for _ in range(DEEPEST_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise InputError(f"its groups are nested past the limit of {DEEPEST_NESTING}: ungroup them")
    fonts = (*_BUNDLED_FONTS, *own_fonts)
    _check_links(root)
    _check_text(root, fonts)
    # Written out again, it holds no entity or instruction that the checks did not see.
    return Artwork(ElementTree.tostring(root, encoding="unicode"), fonts)


def _check_links(root: ElementTree.Element) -> None:
    parts = {f"#{element.get('id')}" for element in root.iter() if "id" in element.attrib}
    for element in root.iter():
        name = _bare(element.tag)
        if name not in ("image", "feImage", "use"):
            continue
        for link in (value for key, value in element.items() if _bare(key) == "href"):
            is_inner = link.startswith("#") if name == "use" else link in parts and name != "image"
            if not is_inner and not _EMBEDDED.match(link):
                raise InputError(f"it links to {link!r:.60}: embed that picture in the SVG")


def _check_text(root: ElementTree.Element, fonts: Sequence[Path]) -> None:
    known = {code for font in fonts for code in TTFont(BytesIO(font.read_bytes())).getBestCmap()}
    advice = "turn its text into outlines"
    for parent in root.iter():
        for element in parent:
            name = _bare(element.tag)
            if name not in ("text", "foreignObject", "flowRoot"):
                continue
            letters = "".join("".join(element.itertext()).split())
            if name != "text" and letters and _bare(parent.tag) != "switch":
                raise InputError(f"text in a <{name}> cannot be drawn: {advice}")
            for letter in letters if name == "text" else ():
                if letter.isprintable() and ord(letter) not in known:
                    raise InputError(f"no font has {letter!r}: {advice}, or give a `font` with it")


def _bare(name: str) -> str:
    """Drop the namespace from the name of an element or an attribute."""
    return name.rpartition("}")[2]
