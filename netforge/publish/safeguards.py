"""What must hold before a folder is written to, so that nothing published is spoilt."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.packs.envelope import is_date
from netforge.packs.names import INDEX_NAME
from netforge.packs.writing import decoded

REVISABLE_KEYS = ("solution", "difficulty", "par")  # they may change, and it is the same puzzle
PAGE_MARK = b'<meta name="generator" content="netforge">'
MARK_WITHIN = 1024  # bytes of a page's start

Packs = Mapping[str, Iterable[bytes]]  # blocks of JSONL, by the stem of the pack's file


def days_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.json") if is_date(path.stem))


def is_own_page(path: Path) -> bool:
    if not path.is_file():
        return False
    with open(path, "rb") as file:
        return PAGE_MARK in file.read(MARK_WITHIN)


def refuse_foreign_pages(folder: Path, stems: Iterable[str]) -> None:
    for stem in stems:
        path = folder / f"{stem}.html"
        if path.exists() and not is_own_page(path):
            raise _foreign(path)


def refuse_harm_to_days(packs: Packs, folder: Path) -> None:
    """`packs` are the days about to be written."""
    days = days_in(folder)
    if not days and (folder / INDEX_NAME).exists():
        from netforge.packs.sources import listed_days

        if listed_days(folder / INDEX_NAME) is None:
            raise _foreign(folder / INDEX_NAME)
    _refuse_changes(packs, folder, days)
    _refuse_forgotten_salt(packs, folder, days)


def _foreign(path: Path) -> WorkError:
    return WorkError(
        f"{path} was not made by netforge. Nothing was written: move it, or choose another folder"
    )


def _refuse_changes(packs: Packs, folder: Path, days: list[str]) -> None:
    def boards(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
        return [{key: one[key] for key in one if key not in REVISABLE_KEYS} for one in puzzles]

    changed = [
        day
        for day in days
        if day in packs and boards(_saved(folder, day)) != boards(decoded(packs[day]))
    ]
    if changed:
        others = f" (and {len(changed) - 1} later)" if len(changed) > 1 else ""
        raise WorkError(
            f"{folder / changed[0]}.json{others} holds other puzzles, or is damaged. Nothing was "
            "written: use the options and the salt that made it, or --force to replace it"
        )


def _refuse_forgotten_salt(packs: Packs, folder: Path, days: list[str]) -> None:
    first_new = min(packs.keys() - set(days), default=None)
    if first_new is None or not days or _is_salted(decoded(packs[first_new])):
        return
    before = max((day for day in days if day < first_new), default=days[0])
    if _is_salted(_saved(folder, before)):
        raise WorkError(
            f"{folder / before}.json was made with a salt, and {first_new} has none, so anyone "
            "could work it out. Nothing was written: give the salt, or --force to add it anyway"
        )


def _is_salted(puzzles: Iterable[Puzzle]) -> bool:
    return any(puzzle.get("origin", {}).get("salted") for puzzle in puzzles)


def _saved(folder: Path, day: str) -> list[Puzzle]:
    """A day's puzzles, or none if its pack is damaged."""
    from netforge.packs.reading import read_puzzles

    try:
        return list(read_puzzles([folder / f"{day}.json"]))
    except InputError:
        return []
