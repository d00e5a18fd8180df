"""What a folder with no record shows by its contents: which files are netforge's, and its options.

Releases 1.0 and 1.1 kept no record, and a copy of a folder may lose it. A file is adopted only if
it has just the form that netforge gives it, which an editor's save or an added line would break.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

import orjson

from netforge.core.errors import NetforgeError
from netforge.core.puzzle import Puzzle
from netforge.packs.envelope import is_date
from netforge.packs.names import PACK_NAME
from netforge.packs.reading import read_puzzles
from netforge.packs.writing import as_json, encoded
from netforge.publish.built_pages import stored_settings
from netforge.publish.formats import TEXT, Format
from netforge.publish.marks import INDEX_MARK, PAGE_MARK, PICTURE_MARKS, is_marked
from netforge.publish.options import Options

SCRIPTS_AND_STYLES = rb'(?s)<(script(?= type="(?:module|application/json)")|style)[^>]*>.*?</\1>\n'
PAGE_FORM = (
    rb"(?s)<!doctype html>\n<html[^>]*>\n<head>\n(<(meta|title|link)\b[^\n]*\n)*</head>\n"
    rb"<body>\n<header>((?!<script|<!--).)*</(dialog|main)>\n+</body>\n</html>\n"
)
# These lines of an SVG hold its size and its words, which differ between releases and languages.
SVG_WORDS = (
    rb"<svg xmlns=[^>]*>|<!-- made by netforge -->|<title>[^<]*</title>|<defs>.*</defs>"
    rb'|(<g fill="#\w+" transform="[^"]*">(<use [^>]*>)*</g>)?<text x="[^>]*>[^<]*</text>'
    rb'|<image x="[^>]*"data:[^>]*>|<rect width="[0-9.]+" height="[0-9.]+" fill="#\w+"/>'
)
SVG_NUMBER = rb'(?<=[ML" ])(-?[0-9]+(?:\.[0-9]+)?)(?=[ML" Z])'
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


def is_page(data: bytes) -> bool:
    markup = re.sub(SCRIPTS_AND_STYLES, b"", _unix(data))
    return PAGE_MARK in markup and bool(re.fullmatch(PAGE_FORM, markup))


def is_made_from(data: bytes, puzzles: Sequence[Puzzle], format: Format, options: Options) -> bool:
    """Say whether the format made this from the puzzles, in any style and with any caption."""

    def remade(**changes: object) -> Iterator[bytes]:
        for style in ("screen", "pencil"):
            yield b"".join(format.document(encoded(puzzles), options.but(style=style, **changes)))

    with suppress(NetforgeError):  # A format that cannot hold the puzzles made no such file.
        if format.layout == "page":
            return is_page(data)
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
            return any(_is_same_drawing(data, again) for again in remade(caption=False, title=None))
    return False


def _shapes_in(svg: bytes) -> list[bytes]:
    return [line for line in _unix(svg).split(b"\n") if not re.fullmatch(SVG_WORDS, line)]


def _is_same_drawing(one: bytes, other: bytes) -> bool:
    """Say whether two SVGs have the same shapes and colours, which a caption may have shifted."""
    ours, theirs = (re.split(SVG_NUMBER, b"\n".join(_shapes_in(svg))) for svg in (one, other))
    shifts = {round(float(a) - float(b)) for a, b in zip(ours[1::2], theirs[1::2], strict=False)}
    names = (re.sub(rb"clip[0-9a-f]+", b"", b"".join(parts[::2])) for parts in (ours, theirs))
    return len(set(names)) == 1 and len(shifts - {0}) <= 2


def _has_own_form(svg: bytes) -> bool:
    shapes = _shapes_in(svg)
    is_shape = re.compile(rb"<(path d|g fill|g clip-path)=.*>").fullmatch
    return shapes[-2:] == [b"</svg>", b""] and all(map(is_shape, shapes[:-2]))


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
        for drawn in (Image.open(BytesIO(again)) for again in remade(dpi=dpi, caption=True)):
            box = (0, top, min(picture.width, drawn.width), picture.height - bottom)
            boards = (one.crop(box).convert("L") for one in (picture, drawn))
            blurred = (board.filter(ImageFilter.GaussianBlur(2)) for board in boards)
            if not any(ImageChops.difference(*blurred).histogram()[SMOOTHING:]):
                return True
    return False


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")
