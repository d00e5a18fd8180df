"""The page on which puzzles are played: what it holds of each, and which files it needs."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle, Step
from netforge.kinds import Kind, kind_named
from netforge.player.document import document, own_files
from netforge.player.hints import Phrasebook

SHELL_FILES = own_files(
    "play.css",
    "kinds.js",
    "records.js",
    "clock.js",
    "game.js",
    "hints.js",
    "stage.js",
    "pointer.js",
    "keyboard.js",
    "picker.js",
    "panels.js",
    "result.js",
    "table.js",
)


def page(puzzles: Sequence[Puzzle], *, title: str | None = None, solutions: bool = True) -> bytes:
    """One page that plays all the puzzles. Without `solutions` it has no answers and no hints."""
    title = title or "Puzzles"
    return play_page(puzzles, title, {"title": title, "site": None}, solutions=solutions)


def play_page(
    puzzles: Sequence[Puzzle], title: str, settings: dict[str, Any], *, solutions: bool
) -> bytes:
    if not puzzles:
        raise InputError("there is no puzzle to put on the page")
    contents = _Contents(solutions)
    entries = [contents.entry(puzzle) for puzzle in puzzles]
    playings = [kind_named(name).playing for name in sorted({p["kind"] for p in puzzles})]
    practices = [practice for playing in playings if (practice := playing.practice())]
    data = settings | {
        "puzzles": entries,
        "practices": [contents.entry(practice) for practice in practices],
        "guides": contents.guides,
        "phrases": contents.phrasebook.phrases(),
    }
    kind_files = [path for playing in playings for path in playing.FILES]
    return document("play.html", title, data, [*SHELL_FILES, *kind_files, *own_files("play.js")])


class _Contents:
    """Turns puzzles into the page's entries, and gathers the texts that those share."""

    def __init__(self, solutions: bool) -> None:
        self.solutions = solutions
        self.guides: list[dict[str, list[str]]] = []
        self.phrasebook = Phrasebook()

    def entry(self, puzzle: Puzzle) -> dict[str, Any]:
        kind = kind_named(puzzle.get("kind"))
        kind.judging.validate(puzzle)
        size, variant = kind.judging.describe(puzzle)
        board = kind.playing.board(puzzle)
        origin = puzzle.get("origin")
        entry = {
            "kind": kind.name,
            "key": _progress_key(board, puzzle.get("date")),
            "name": f"{kind.title} {size.replace('x', '×')} {variant}".strip(),
            "level": puzzle.get("difficulty", {}).get("level"),
            "date": puzzle.get("date"),
            "par": puzzle.get("par", {}),
            "source": origin and f"Seed {origin.get('seed')}, index {origin.get('index')}",
            "guide": self._guide_number(kind, puzzle),
            "board": board,
        }
        if self.solutions:
            entry["steps"] = self.phrasebook.pack(_steps(kind, puzzle))
            entry["solution"] = puzzle.get("solution")
        return entry

    def _guide_number(self, kind: Kind, puzzle: Puzzle) -> int:
        guide = {"rules": kind.guide.rules(puzzle), "tips": kind.guide.tips(puzzle)}
        if guide not in self.guides:
            self.guides.append(guide)
        return self.guides.index(guide)


def _steps(kind: Kind, puzzle: Puzzle) -> Iterator[Step]:
    with suppress(WorkError):  # too much effort: hints go on from the answer, if there is one
        yield from kind.explaining.explain(puzzle)


def _progress_key(board: dict[str, Any], date: str | None) -> str:
    """An `id` will not do: it is the same for other deals, on which saved moves mean nothing."""
    digest = blake2b(json.dumps(board).encode(), digest_size=8).hexdigest()
    return f"{date}/{digest}" if date else digest
