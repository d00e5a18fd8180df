"""Web and Hashi share these files of the playable page."""

from pathlib import Path

SHARED_FILES = tuple(
    Path(__file__).with_name(name)
    for name in ("board.js", "drawing.js", "reach.js", "view.js", "style.css")
)
