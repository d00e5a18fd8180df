"""What a folder with no record shows by its contents: which files are netforge's, and its options.

Releases 1.0 and 1.1 kept no record, and a copy of a folder may lose it. A file is adopted only if
it has just the form that netforge gives it, which an editor's save or an added line would break.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from io import BytesIO
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any
from zlib import crc32

import orjson

from netforge.core.errors import NetforgeError
from netforge.core.puzzle import Puzzle
from netforge.packs.envelope import is_date
from netforge.packs.names import FRONT_NAME, PACK_NAME
from netforge.packs.reading import read_puzzles
from netforge.packs.writing import as_json, encoded
from netforge.publish.built_pages import stored_settings
from netforge.publish.formats import TEXT, Format
from netforge.publish.marks import INDEX_MARK, PAGE_MARK, PICTURE_MARKS, is_marked
from netforge.publish.options import Options

# These are `_form_of` each release's pages: a day, the archive, the front, and a pack's page.
PAGE_FORMS = {
    "1.0": (0xFA1986E3, 0x0AE4BF54, 0x76E38453),
    "1.1": (0x0CF3A9D1, 0x0AA08EB6, 0x220BBC09, 0x273C19B5),
}
# These lines of an SVG hold its size and its words, which differ between releases and languages.
SVG_WORDS = (
    rb"<svg xmlns=[^>]*>|<!-- made by netforge -->|<title>[^<]*</title>|<defs>.*</defs>"
    rb'|(<g fill="#\w+" transform="[^"]*">(<use [^>]*>)*</g>)?'
    rb'<text x="[^"]*" y="[^"]*" font-size="[^>]*>[^<]*</text>'
    rb'|<image x="[^>]*"data:[^>]*>|<rect width="[0-9.]+" height="[0-9.]+" fill="#\w+"/>'
)
SVG_POINT = rb'(?:[ML]|cx=")(-?[0-9.]+)(?: |" cy=")(-?[0-9.]+)'
ARROWS = b'stroke="#8c8c8c" stroke-width="1.6"'  # Release 1.0 gave a torus's arrows another shape.
CAPTION_ABOVE, CAPTION_BELOW = 68, 42  # A sheet's pixels above and below its only board.
SMOOTHING = 48  # Releases smooth a line's edges differently, by up to this many shades of 255.


def evident_settings(folder: Path, names: Collection[str]) -> dict[str, Any]:
    """Return the options that the site's index and the latest pack bear witness to."""
    settings: dict[str, Any] = {}
    if (site := stored_settings(folder)) is not None:
        settings = {name: value for name, value in site.items() if value} | {"format": "html"}
        for name, sign_of_file in (("theme", True), ("lang", "file")):
            if site.get(name) == sign_of_file:
                settings[name] = {"file": None}
    elif PACK_NAME in names and is_marked(folder / FRONT_NAME):
        settings = {"format": "html"}
    packs = [name for name in names if name == PACK_NAME or is_date(name.removesuffix(".json"))]
    latest: list[Puzzle] = []
    if packs and is_marked(folder / max(packs)):
        with suppress(NetforgeError):
            latest = list(islice(read_puzzles([folder / max(packs)]), 100))
    for puzzle in latest:
        if "difficulty" in puzzle and "solution" not in puzzle:
            settings["solutions"] = False
        for name, key in (("hints", "hints"), ("geometry", "cells")):
            settings |= {name: True} if key in puzzle else {}
        model, weights = (
            puzzle.get("difficulty", {}).get("model"),
            puzzle.get("par", {}).get("pace"),
        )
        if weights:
            pace = settings.setdefault("pace", {"weights": {"model": model, "kinds": {}}})
            pace["weights"]["kinds"][puzzle["kind"]] = weights
        if site and "lang" in site:  # Release 1.0 had no choice of model, or of language.
            settings["model"] = model
    return settings


def is_pack(data: bytes, puzzles: Sequence[Puzzle]) -> bool:
    return _unix(data) == b"".join(as_json(encoded(puzzles)))


def is_index(data: bytes) -> bool:
    with suppress(ValueError):
        index = orjson.loads(data)
        has_own_keys = set(index) <= {"format", "version", "days", "days_off", "site"}
        return has_own_keys and bool(re.search(INDEX_MARK, data))
    return False


def is_like_json(data: bytes, own: bytes) -> bool:
    """Say whether this is a JSON object with the keys of netforge's own, and written as it is."""
    with suppress(ValueError, TypeError):
        found = orjson.loads(data)
        return list(found) == list(orjson.loads(own)) and orjson.dumps(found) == data.strip()
    return False


def is_page(data: bytes, puzzles: Sequence[Puzzle]) -> bool:
    """Say whether a page has just the tags that some release gives it."""
    if PAGE_MARK not in data or not data.rstrip().endswith(b"</html>"):
        return False
    if any(_form_of(data) in forms for forms in PAGE_FORMS.values()):
        return True
    from netforge.player import page
    from netforge.player.site_pages import SitePages

    site, first = SitePages(None, "utc"), puzzles[:1]
    if not first:
        return _form_of(data) in map(_form_of, (site.archive_page({}), site.index_page([])))
    days = (site.day_page("2026-05-26", first, False), page(first, solutions=False))
    return _form_of(data) in map(_form_of, days)


def _form_of(page: bytes) -> int:
    """Sum up a page's tags, but for those that a logo or a server adds."""
    markup = re.sub(rb"(?s)(<(script|style)\b[^>]*>).*?</\2>", rb"\1", page)
    markup = re.sub(rb'<img id="logo"[^>]*>', b"", markup)
    markup = markup.replace(b"<style>", b"", b"{ // leaderboards" in page)
    return crc32(b"".join(re.findall(rb"<[^\s>]+", markup)))


def is_made_from(data: bytes, puzzles: Sequence[Puzzle], format: Format, options: Options) -> bool:
    """Say whether the format made this from the puzzles, in any style and with any caption."""

    def remade(**changes: object) -> Iterator[bytes]:
        for style in ("screen", "pencil"):
            yield b"".join(format.document(encoded(puzzles), options.but(style=style, **changes)))

    with suppress(NetforgeError):  # A format that cannot hold the puzzles made no such file.
        if format.layout == "page":
            return is_page(data, puzzles)
        if format.layout == "list":
            return _unix(data) == next(remade())
        if data.startswith(b"%PDF"):  # An edit either rewrites a PDF or adds a second ending.
            is_whole = data.count(b"%%EOF") == 1 and data.endswith(b"%%EOF\n")
            return is_whole and PICTURE_MARKS[0] in data
        if data.startswith(b"\x89PNG"):
            return _is_own_png(data, remade if format.layout == "sheet" else lambda **_: iter(()))
        if data.startswith(b"<svg") and format.layout == "column":
            return PICTURE_MARKS[1] in data and _has_own_form(data)
        if format is TEXT:  # Its one line of caption has a middle dot between its parts.
            board = re.escape(next(remade(caption=False)))
            return bool(re.fullmatch(rb"([^\n]* \xc2\xb7 [^\n]*\n)?" + board, _unix(data)))
        if data.startswith(b"<svg"):
            return _drawing_in(data) in map(_drawing_in, remade(caption=False, title=None))
    return False


def _drawing_in(svg: bytes) -> list[object]:
    """Return an SVG's shapes and colours from its board on, wherever on the sheet that stands."""
    drawing: list[object] = []
    for line in dropwhile(re.compile(SVG_WORDS).fullmatch, _unix(svg).split(b"\n")):
        if re.fullmatch(SVG_WORDS, line):
            drawing.append(re.sub(rb"<[^>]*>", b"", line))
            continue
        points = [(float(x), float(y)) for x, y in re.findall(SVG_POINT, line)]
        left, top = (min((point[axis] for point in points), default=0) for axis in (0, 1))
        outline = sorted((round(x - left, 2), round(y - top, 2)) for x, y in points)
        if ARROWS in line:
            outline = [(0, 0)] * len(outline)
        drawing.append((re.sub(SVG_POINT + rb"|clip[0-9a-f]+", b"", line), outline))
    return drawing


def _has_own_form(svg: bytes) -> bool:
    *lines, end, rest = [b"", *_unix(svg).split(b"\n")]
    is_own = re.compile(SVG_WORDS + rb"|<(path d|g fill|g clip-path)=.*>").fullmatch
    return (end, rest) == (b"</svg>", b"") and all(map(is_own, lines[1:]))


def _is_own_png(data: bytes, remade: Callable[..., Iterator[bytes]]) -> bool:
    """Release 1.0 marked no PNG, so there the board's pixels are the evidence."""
    from PIL import Image, ImageChops, ImageFilter

    with suppress(OSError, KeyError, Image.DecompressionBombError):
        picture = Image.open(BytesIO(data))
        if not data.endswith(b"IEND\xaeB`\x82") or set(picture.info) - {"dpi", "Software"}:
            return False
        if "Software" in picture.info:
            return PICTURE_MARKS[2] in data
        dpi = round(picture.info["dpi"][0])
        top, bottom = (rows * dpi // 96 for rows in (CAPTION_ABOVE, CAPTION_BELOW))
        for again in remade(dpi=dpi, caption=True, title=None):
            drawn = Image.open(BytesIO(again))
            width, height = min(picture.width, drawn.width), drawn.height - top
            boards = (
                one.crop((0, one.height - height, width, one.height - bottom)).convert("L")
                for one in (picture, drawn)
            )
            blurred = (board.filter(ImageFilter.GaussianBlur(2)) for board in boards)
            if not any(ImageChops.difference(*blurred).histogram()[SMOOTHING:]):
                return True
    return False


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")
