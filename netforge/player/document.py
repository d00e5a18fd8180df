"""One self-contained HTML document, from the plain files beside this module."""

import json
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any

HERE = Path(__file__).parent


def own_files(*names: str) -> list[Path]:
    return [HERE / ("styles" if name.endswith(".css") else "scripts") / name for name in names]


SHARED_FILES = own_files("base.css", "dom.js", "calendar.js", "store.js", "theme.js")


def document(body: str, title: str, data: dict[str, Any], files: Iterable[Path]) -> bytes:
    """The page named `body`, with its styles and scripts, which see `data` as `PAGE`."""
    paths = list(dict.fromkeys([*SHARED_FILES, *files]))
    text = Template(_read(HERE / "pages" / "frame.html")).substitute(
        title=escape(title),
        body=_read(HERE / "pages" / body),
        # With no `<` left in it, no text can end the element or open a comment.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        styles="\n".join(_read(path) for path in paths if path.suffix == ".css"),
        scripts="\n".join(_read(path) for path in paths if path.suffix == ".js"),
    )
    return text.encode(errors="replace")  # a command line can hold bytes that are not text


@cache
def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
