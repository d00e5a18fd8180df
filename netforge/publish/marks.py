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
FIRST_WORDS = (b'{"format":"netforge-pack"', b'{"version":1,"kind":"', b'{"version":2,"kind":"')


def is_marked(path: FilePath) -> bool:
    """Whether this is the pack, index or page of netforge's that its name suggests."""
    name = os.path.basename(path)
    marks = {".json": INDEX_MARK if name == INDEX_NAME else PACK_MARK, ".html": PAGE_MARK}
    mark = marks.get(os.path.splitext(name)[1])
    if mark is None or not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return bool(re.search(mark, file.read(MARK_WITHIN)))


def is_marked_picture(path: FilePath) -> bool:
    """Whether netforge drew this PDF, SVG or PNG. Release 1.0 marked none."""
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        data = file.read()  # a PDF has its mark near the end
    return any(mark in data for mark in PICTURE_MARKS)


def is_own_draft(head: bytes) -> bool:
    """Whether a file that starts so is empty, or something of netforge's cut short anywhere."""
    if any(words.startswith(head) for words in FIRST_WORDS):
        return True
    marks = (PACK_MARK, INDEX_MARK, LINES_MARK, PAGE_MARK, *map(re.escape, PICTURE_MARKS))
    return any(re.search(mark, head) for mark in marks)
