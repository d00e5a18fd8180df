"""This module gathers the data and the files of the page on which puzzles are played."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import blake2b
from typing import Any

import orjson

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.drawing.theme import PLAIN, Theme
from netforge.engine.bare_step import BareStep
from netforge.judging.compact_hints import bare_steps
from netforge.kinds import Kind, kind_named
from netforge.player.document import Edition, own_files
from netforge.player.hints import StepPacker
from netforge.words import ENGLISH, Catalogue

SHELL_FILES = own_files(
    *("sheets.css", "play.css", "advice.css", "result.css"),
    *("kinds.js", "hooks.js", "address.js", "records.js", "challenge.js", "practice.js"),
    *("geometry.js", "clock.js", "game.js", "stage.js", "viewport.js"),
    *("hints.js", "reasons.js", "input.js", "card.js", "advice.js"),
    *("pointer.js", "keyboard.js", "picker.js", "panels.js", "result.js", "table.js"),
    *("move-log.js", "extras.js", "parcel.js", "carrying.js"),
)


def page(
    puzzles: Sequence[Puzzle],
    *,
    title: str | None = None,
    solutions: bool = True,
    words: Catalogue = ENGLISH,
    theme: Theme = PLAIN,
) -> bytes:
    """Make one page that plays all the puzzles. Without `solutions` it has no answers or hints."""
    for puzzle in puzzles:
        kind_named(puzzle.get("kind")).solvers.validate(puzzle)
    title = title or words("page.title")
    settings = {"title": title, "site": None}
    return play_page(puzzles, title, settings, Edition(words, theme), solutions=solutions)


def play_page(
    puzzles: Sequence[Puzzle],
    title: str,
    settings: dict[str, Any],
    edition: Edition,
    *,
    solutions: bool,
) -> bytes:
    """The puzzles must be well formed, as those of a pack that has been read are."""
    if not puzzles:
        raise InputError("there is no puzzle to put on the page")
    contents = _Contents(edition.words, solutions)
    data = settings | {
        "puzzles": [contents.entry(puzzle) for puzzle in puzzles],
        "practices": list(contents.practices.values()),
        "guides": contents.guides.values,
        "layouts": contents.layouts.values,
        "phrases": contents.packer.phrases(),
    }
    players = [kind_named(name).player for name in sorted({p["kind"] for p in puzzles})]
    kind_files = [path for player in players for path in player.FILES]
    files = [*SHELL_FILES, *kind_files, *own_files("play.js")]
    steps = sorted({f"steps.{phrase['key']}" for phrase in contents.packer.phrases()})
    steps += ["steps.hint"] if solutions else []
    return edition.document("play.html", title, data, files, ["common.kind", *steps])


def progress_key(puzzle: Puzzle) -> str:
    """Give the name under which a browser keeps a puzzle's game and result. It must never change.

    An `id` will not do: it is the same for other deals, on which saved moves mean nothing.
    """
    board = kind_named(puzzle["kind"]).player.board(puzzle)
    digest = blake2b(json.dumps(board).encode(), digest_size=8).hexdigest()
    return f"{puzzle['date']}/{digest}" if puzzle.get("date") else digest


@cache
def _practice_steps(puzzle: bytes) -> list[BareStep]:
    """The same few practices are on every page of a site."""
    return bare_steps(orjson.loads(puzzle))


class _Shared:
    """This table keeps each value that entries have in common once, and gives it a number."""

    def __init__(self) -> None:
        self.values: list[orjson.Fragment] = []
        self._numbers: dict[bytes, int] = {}

    def number(self, value: Any) -> int:
        text = orjson.dumps(value)
        number = self._numbers.setdefault(text, len(self.values))
        if number == len(self.values):
            self.values.append(orjson.Fragment(text))
        return number


class _Contents:
    """This class turns puzzles into the page's entries, and gathers what those share."""

    def __init__(self, words: Catalogue, solutions: bool) -> None:
        self.words = words
        self.solutions = solutions
        self.guides, self.layouts = _Shared(), _Shared()
        self.practices: dict[str, dict[str, Any]] = {}
        self.packer = StepPacker()

    def entry(self, puzzle: Puzzle) -> dict[str, Any]:
        kind, words = kind_named(puzzle["kind"]), self.words
        size, variant = kind.size_text(puzzle).replace("x", "×"), kind.variant(puzzle)
        label = f"{words(f'common.kind.{kind.name}')} {size}"
        spelt_variant = " ".join(filter(None, (words(f"common.word.{key}") for key in variant)))
        level = puzzle.get("difficulty", {}).get("level") or "ungraded"
        practices = kind.player.practices(puzzle)
        for name, practice in practices.items():
            if name not in self.practices:
                self.practices[name] = self._practice(kind, name, practice)
        return self._playable(kind, puzzle, bare_steps) | {
            "id": puzzle.get("id"),
            "key": progress_key(puzzle),
            "name": " ".join([kind.title, size, *variant]),  # stored with results: not translated
            "label": label,
            "title": f"{label} {spelt_variant}".strip(),
            "variant": spelt_variant,
            "level": words(key) if (key := f"common.level.{level}") in words else str(level),
            "date": puzzle.get("date"),
            "par": puzzle.get("par", {}),
            "practices": list(practices),
        }

    def _practice(self, kind: Kind, name: str, puzzle: Puzzle) -> dict[str, Any]:
        return self._playable(kind, puzzle, lambda _: _practice_steps(orjson.dumps(puzzle))) | {
            "practice": name,
            "key": f"practice/{name}",
            "label": self.words("page.practice.title", kind=self.words(f"common.kind.{kind.name}")),
            "offer": self.words(f"page.practice.{name}.offer"),
            "lesson": self.words(f"page.practice.{name}.lesson"),
            "par": {},
        }

    def _playable(
        self, kind: Kind, puzzle: Puzzle, steps_of: Callable[[Puzzle], list[BareStep]]
    ) -> dict[str, Any]:
        guide = {
            "rules": kind.guide.rules(puzzle, self.words),
            "tips": kind.guide.tips(puzzle, self.words),
        }
        entry = {
            "kind": kind.name,
            "guide": self.guides.number(guide),
            "layout": self.layouts.number(kind.player.layout(puzzle)),
            "board": kind.player.board(puzzle),
        }
        is_withheld = "difficulty" in puzzle and "solution" not in puzzle
        if self.solutions and not is_withheld:
            entry["steps"] = self.packer.pack(steps_of(puzzle))
            entry["solution"] = puzzle.get("solution")
        return entry
