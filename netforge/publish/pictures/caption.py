"""The words that go with a puzzle's picture."""

import datetime
from contextlib import suppress

from netforge.core.puzzle import Puzzle
from netforge.engine.levels import LEVELS
from netforge.kinds import kind_named
from netforge.words import ENGLISH, Catalogue

_LONGEST_SEED = 40


def heading(puzzle: Puzzle, words: Catalogue = ENGLISH) -> str:
    """Name a board, as in `Net 9×9 hex torus`."""
    kind = kind_named(puzzle["kind"])
    size = "×".join(map(str, kind.size(puzzle)))
    variant = (words(f"common.word.{key}") for key in kind.variant(puzzle))
    return " ".join(filter(None, (words(f"common.kind.{kind.name}"), size, *variant)))


def facts(puzzle: Puzzle, words: Catalogue = ENGLISH, *, solved: bool, turns: bool = True) -> str:
    """List what a puzzle has of level and par, as in `medium · par 1:20, 31 turns`."""
    par, level = puzzle.get("par") or {}, (puzzle.get("difficulty") or {}).get("level")
    parts = [words(f"common.level.{level}") if level in LEVELS else level]
    if par.get("seconds") is not None:
        with_turns = turns and par.get("turns") is not None
        key = "captions.par_with_turns" if with_turns else "captions.par"
        parts.append(words(key, time=clock(par["seconds"]), count=par.get("turns")))
    if solved:
        parts.append(words("captions.solution"))
    return " · ".join(str(part) for part in parts if part)


def date(puzzle: Puzzle, words: Catalogue = ENGLISH) -> str:
    """English keeps 2026-12-25, which reads the same in every country that speaks it."""
    day = str(puzzle.get("date") or "")
    if words.language != "en":
        with suppress(ValueError):
            return words.date(datetime.date.fromisoformat(day))
    return day


def source(puzzle: Puzzle, words: Catalogue = ENGLISH) -> str:
    """Tell a puzzle from its neighbours by its date, or by its place in a series."""
    if puzzle.get("date"):
        return date(puzzle, words)
    origin = puzzle.get("origin") or {}
    if "seed" not in origin or "index" not in origin:
        return ""
    seed = " ".join(str(origin["seed"]).split())
    if len(seed) > _LONGEST_SEED:
        seed = seed[: _LONGEST_SEED - 1] + "…"
    return words("captions.series", seed=seed, index=origin["index"])


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
