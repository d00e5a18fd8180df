"""Reading a site that has been built: its settings, and whether its pages match its packs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import orjson

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.judging.report import Problem
from netforge.packs.envelope import is_date
from netforge.packs.names import ARCHIVE_NAME, FRONT_NAME, INDEX_NAME
from netforge.publish.marks import is_marked

FIND_DATA = rb'(?s)<script type="application/json" id="page-data">(.*?)</script>'


def is_page_of(page: Path, puzzles: Sequence[Puzzle]) -> bool:
    entries = page_data(page).get("puzzles", [])
    return len(entries) == len(puzzles) and all(map(_is_entry_of, entries, puzzles))


def page_data(page: Path) -> dict[str, Any]:
    """Return what a page of netforge's gives its scripts, or nothing."""
    if is_marked(page) and (found := re.search(FIND_DATA, page.read_bytes())):
        with suppress(ValueError, TypeError):
            return dict(orjson.loads(found[1]))
    return {}


def stored_settings(folder: Path) -> dict[str, Any] | None:
    """Return the options that last built the folder's site, or None if it has no site."""
    if is_marked(folder / INDEX_NAME):
        with suppress(ValueError, TypeError, KeyError):
            settings = dict(orjson.loads((folder / INDEX_NAME).read_text("utf-8-sig"))["site"])
            # Somebody who deletes every page means to have the packs alone.
            return settings if any(map(is_marked, folder.glob("*.html"))) else None
    for name in (ARCHIVE_NAME, FRONT_NAME):  # release 1.0 kept them only there
        data = page_data(folder / name)
        if "days" in data and type(data.get("site")) is dict:
            return {"title": data.get("title"), "midnight": data["site"].get("midnight")}
    return None


def page_problems(folder: Path) -> Iterator[Problem]:
    """Yield a problem for each page of a site that is missing, or out of step with the packs."""
    from netforge.packs.reading import read_puzzles

    if stored_settings(folder) is None:
        return
    packs = sorted(path for path in folder.glob("*.json") if is_date(path.stem))
    for page in [
        *(pack.with_suffix(".html") for pack in packs),
        folder / ARCHIVE_NAME,
        folder / FRONT_NAME,
    ]:
        if not page.is_file():
            yield Problem(str(page), "missing page", "run `daily` on this folder to make it")
        elif not is_date(page.stem):
            if set(page_data(page).get("days", ())) != {pack.stem for pack in packs}:
                yield Problem(str(page), "stale page", "it lists other days than have packs")
        else:
            with suppress(InputError):  # checking the pack has reported it
                if not is_page_of(page, list(read_puzzles([page.with_suffix(".json")]))):
                    reason = f"it was not made from {page.stem}.json as that is now"
                    yield Problem(str(page), "stale page", reason)


def _is_entry_of(entry: dict[str, Any], puzzle: Puzzle) -> bool:
    board = entry.get("board", {})
    return (
        all(puzzle.get(key, value) == value for key, value in board.items())
        and entry.get("par") == puzzle.get("par", {})
        and ("steps" in entry) == ("solution" in puzzle)
    )
