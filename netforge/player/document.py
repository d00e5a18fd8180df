"""This module joins the plain files beside it into one self-contained HTML document."""

import json
import re
from collections.abc import Iterable
from functools import cache, cached_property
from html import escape
from pathlib import Path
from typing import Any

import orjson

from netforge.drawing.bitmaps import shrunk
from netforge.drawing.theme import PLAIN, Theme
from netforge.player.styling import palette, theme_styles
from netforge.words import ENGLISH, SCRIPT, Catalogue

HERE = Path(__file__).parent
FIELD = re.compile(r"\$\{(page\.[a-z_.]+)\}|\$([a-z]+)")  # a message's key, or a part of the frame
LOGO_PIXELS = (1050, 120)  # The header's logo is under 40 high, and a screen may triple that.
GAP = "<gap>"  # no message can hold it, since they are escaped
# No script or style may have a line that only looks like a comment, inside a string.
NEEDLESS = re.compile(
    r"""^[ ]*(//(?![ ]extensions$).*|/\*(?:[^*]|\*(?!/))*\*/)?\n  # a comment's lines
      | ^[ ]+                                             # indentation
      | (?<=[;,{])[ ](//[ ].*|/\*[^*\n]*\*/)$             # a comment after a statement
    """,
    re.MULTILINE | re.VERBOSE,
)


def own_files(*names: str) -> list[Path]:
    return [HERE / ("styles" if name.endswith(".css") else "scripts") / name for name in names]


SHARED_FILES = [SCRIPT, *own_files("base.css", "dom.js", "calendar.js", "store.js", "header.js")]


class Edition:
    """An edition holds the language and look of a publisher's pages, and the parts they share."""

    def __init__(self, words: Catalogue = ENGLISH, theme: Theme = PLAIN, links: str = "") -> None:
        """`links` is markup for the head of every page."""
        self.words = words
        self.theme = theme
        self._links = links
        self._frames: dict[tuple[str, tuple[Path, ...]], list[bytes]] = {}

    def document(
        self,
        body: str,
        title: str,
        data: dict[str, Any],
        files: Iterable[Path],
        messages: Iterable[str] = (),
    ) -> bytes:
        """Make the page named `body`, with styles and scripts that see `data` as `PAGE`.

        They have the catalogue's `page` part, and any other tables that `messages` names.
        """
        words, paths = self.words, tuple(files)
        if not (frame := self._frames.get((body, paths))):
            frame = self._frames[body, paths] = self._frame(body, paths)
        said = words.messages("page", *messages)
        text = _script_bytes(data | {"language": words.language, "messages": said})
        # A theme's font is cut down to the letters of each page.
        look = theme_styles(self.theme, text.decode()) if self.theme.font else self._fontless_look
        to_title, to_look, to_data, rest = frame
        head = (to_title, _encoded(escape(title)), to_look, _encoded(look))
        return b"".join((*head, to_data, text, rest))

    @cached_property
    def _fontless_look(self) -> str:
        return theme_styles(self.theme, "")

    def _frame(self, body: str, files: Iterable[Path]) -> list[bytes]:
        """Make the fixed parts of a page, which lie around its title, its theme and its data."""
        theme, paths = self.theme, list(dict.fromkeys([*SHARED_FILES, *files]))
        logo = theme.logo and shrunk(theme.logo, *LOGO_PIXELS)
        parts = {
            "language": escape(self.words.language),
            "title": GAP,
            "links": self._links,
            "accent": palette(theme.colours)["accent"].hex.removeprefix("#"),
            "logo": f'<img id="logo" alt="" src="{logo.data_uri}">' if logo else "",
            "body": self._filled(body, {"carrying": self._filled("carrying.html", {})}),
            "data": GAP,
            "styles": "".join(trimmed(path) for path in paths if path.suffix == ".css") + GAP,
            "scripts": "".join(trimmed(path) for path in paths if path.suffix == ".js"),
        }
        return list(map(_encoded, self._filled("frame.html", parts).split(GAP)))

    def _filled(self, template: str, parts: dict[str, str]) -> str:
        def value(field: re.Match[str]) -> str:
            return escape(self.words(field[1])) if field[1] else parts[field[2]]

        return FIELD.sub(value, trimmed(HERE / "pages" / template))


def script_json(data: object) -> str:
    return _script_bytes(data).decode()


def _script_bytes(data: object) -> bytes:
    """Encode JSON without a `<`, so that no text can end a script element or open a comment."""
    try:
        text = orjson.dumps(data)
    except TypeError:  # json is much slower, but takes a lone surrogate or a huge number
        text = _encoded(
            json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=_thawed)
        )
    return text.replace(b"<", b"\\u003c")


def _thawed(fragment: orjson.Fragment) -> object:
    return orjson.loads(orjson.dumps(fragment))


@cache
def trimmed(path: Path) -> str:
    """Read a script, style or template without its comments, blank lines and indentation.

    Line ends stay, and so does the line `// extensions`. rjsmin would save more, but it drops
    spaces from nested template strings.
    """
    return NEEDLESS.sub("", path.read_text(encoding="utf-8"))


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # a command line can hold bytes that are not text
