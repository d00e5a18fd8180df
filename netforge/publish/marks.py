"""How netforge knows its own files by their contents."""

from __future__ import annotations

import os
import re

from netforge.packs.names import INDEX_NAME
from netforge.publish.drafts import FilePath

MARK_WITHIN = 1024  # bytes of a file's start
PAGE_MARK = b'<meta name="generator" content="netforge">'
PACK_MARK = rb'"format"\s*:\s*"netforge-pack"'
INDEX_MARK = rb'"format"\s*:\s*"netforge-index"'
LINES_MARK = rb'\A\{"version":[0-9]+,"kind":"'
PICTURE_MARKS = (b"/Creator (netforge)", b"<!-- made by netforge -->", b"Software\0netforge")
SVG_FONTS = b"font-family=\"Lato, 'Helvetica Neue'"  # Release 1.0's SVGs have no other mark.
BOARD_LINES = rb"\xe2[\x94\x95]"  # These begin the box-drawing characters in UTF-8.
FIRST_WORDS = (b'{"format":"netforge-pack"', b'{"version":1,"kind":"', b'{"version":2,"kind":"')


def is_marked(path: FilePath) -> bool:
    """Say whether this is the pack, index or page of netforge's that its name suggests."""
    name = os.path.basename(path)
    marks = {".json": INDEX_MARK if name == INDEX_NAME else PACK_MARK, ".html": PAGE_MARK}
    mark = marks.get(os.path.splitext(name)[1])
    if mark is None or not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return bool(re.search(mark, file.read(MARK_WITHIN)))


def is_drawn(path: FilePath) -> bool:
    """Say whether this is a sheet that netforge drew, though perhaps one that was edited since."""
    with open(path, "rb") as file:
        data = file.read()  # A PDF has its mark near the end.
    is_picture = any(mark in data for mark in (*PICTURE_MARKS, SVG_FONTS))
    return not data or is_picture or bool(re.search(BOARD_LINES, data))


def is_own_draft(head: bytes) -> bool:
    """Say whether a file that starts so is empty, or something of netforge's cut short anywhere."""
    if any(words.startswith(head) for words in FIRST_WORDS):
        return True
    marks = (PACK_MARK, INDEX_MARK, LINES_MARK, PAGE_MARK, *map(re.escape, PICTURE_MARKS))
    return any(re.search(mark, head) for mark in marks)
