"""A site's own theme and language are read back from a page that was built with them.

The files that `--theme` and `--lang` named are not in the folder, and may not be on this machine.
"""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import orjson

from netforge.drawing.bitmaps import Bitmap
from netforge.drawing.colours import parse_colour
from netforge.drawing.theme import COLOURS, PLAIN, Theme
from netforge.player.document import script_json
from netforge.player.leaderboards import added_to_head
from netforge.publish.built_pages import FIND_DATA
from netforge.words import LANGUAGES, Catalogue, catalogue
from netforge.words.catalogue import parts, shipped

FIND_COLOURS = r"--([a-z]+): light-dark\((#\w+), (#\w+)\)"
FIND_LOGO = r'<img id="logo" alt="" src="data:(image/\w+);base64,([^"]*)">'
FIND_FONTS = r"@font-face \{ font-family: Theme;[^}]*\}"
FIND_FAMILIES = r"--font: Theme,[^;]*;"
FIND_SERVER_DATA = r"(?m)^const SERVER = (\{.*\});$"
WORDED_FIELDS = ("label", "title", "variant", "level", "offer", "lesson")


class HouseStyle:
    def __init__(self, settings: Mapping[str, Any], built: bytes) -> None:
        page = built.decode(errors="replace")
        themed = page if settings.get("theme") else ""
        self.theme = _theme_in(themed) if themed else PLAIN
        self._fonts = "".join(re.findall(FIND_FONTS, themed))
        if families := re.search(FIND_FAMILIES, themed):
            self._fonts += f":root {{ {families[0]} }}"
        lang = settings.get("lang")
        self._worded = _json_in(FIND_DATA.decode(), page) if lang == "file" else {}
        if "language" in self._worded:
            said = self._worded["messages"] | _json_in(FIND_SERVER_DATA, page).get("messages", {})
            self.words = _catalogue_of(self._worded["language"], said)
        else:
            self.words = catalogue(lang if lang in LANGUAGES else None)

    def applied_to(self, page: bytes) -> bytes:
        """Give a page that was made with `theme` and `words` what those two cannot hold."""
        if self._worded.get("guides") and (found := re.search(FIND_DATA, page)):
            data = _reworded(orjson.loads(found[1]), self._worded)
            page = page.replace(found[1], script_json(data).encode(), 1)
        return added_to_head(page, f"<style>{self._fonts}</style>") if self._fonts else page


def _json_in(pattern: str, page: str) -> dict[str, Any]:
    found = re.search(pattern, page)
    try:
        return dict(orjson.loads(found[1])) if found else {}
    except (ValueError, TypeError):
        return {}


def _theme_in(page: str) -> Theme:
    colours = [found for found in re.findall(FIND_COLOURS, page) if found[0] in COLOURS]
    logo = re.search(FIND_LOGO, page)
    return Theme(
        colours={name: parse_colour(light) for name, light, _ in colours},
        dark={name: parse_colour(dark) for name, _, dark in colours},
        # The page's styles size a logo, so its own size is not needed.
        logo=Bitmap(Path(), b64decode(logo[2]), logo[1], 0, 0) if logo else None,
    )


def _catalogue_of(language: str, said: dict[str, Any]) -> Catalogue:
    """Make a catalogue of a page's messages, and fill its gaps from the nearest language."""
    nearest = language.partition("-")[0]
    nearest = nearest if nearest in LANGUAGES else "en"
    usual = {key: text for part in parts() for key, text in shipped(nearest, part).items()}
    return Catalogue(language, usual | said)


def _reworded(data: dict[str, Any], built: dict[str, Any]) -> dict[str, Any]:
    """Copy the rules and the puzzles' names, which a page holds only as finished text."""
    originals = {entry["key"]: entry for entry in (*built["puzzles"], *built["practices"])}
    for entry in (*data["puzzles"], *data["practices"]):
        if original := originals.get(entry["key"]):
            entry |= {field: original[field] for field in WORDED_FIELDS if field in original}
            data["guides"][entry["guide"]] = built["guides"][original["guide"]]
    return data
