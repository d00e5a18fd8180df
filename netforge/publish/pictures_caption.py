"""The words that go with a puzzle's picture."""

from collections.abc import Mapping

from netforge.core.explainer import counted
from netforge.core.puzzle import Puzzle
from netforge.kinds import kind_named

_LONGEST_SEED = 40


def heading(puzzle: Puzzle, words: Mapping[str, str] | None = None) -> str:
    """`Net 9×9 hex torus`, in English or in the given words."""
    kind = kind_named(puzzle["kind"])
    words = words or {kind.name: kind.title, **kind.guide.WORDS}
    size = "×".join(map(str, kind.showing.size(puzzle)))
    parts = [words[kind.name], size, *(words[key] for key in kind.guide.variant(puzzle))]
    return " ".join(filter(None, parts))


def facts(puzzle: Puzzle, *, solved: bool, turns: bool = True) -> str:
    """`medium · par 1:20, 31 turns`, with whatever the puzzle lacks left out."""
    par = puzzle.get("par") or {}
    costs = [clock(par["seconds"])] if par.get("seconds") is not None else []
    if turns and par.get("turns") is not None:
        costs.append(counted(par["turns"], "turn"))
    parts = [
        (puzzle.get("difficulty") or {}).get("level"),
        costs and f"par {', '.join(costs)}",
        solved and "solution",
    ]
    return " · ".join(str(part) for part in parts if part)


def source(puzzle: Puzzle) -> str:
    """What tells a puzzle from its neighbours: its date, or its place in a series."""
    if puzzle.get("date"):
        return str(puzzle["date"])
    origin = puzzle.get("origin") or {}
    if "seed" not in origin or "index" not in origin:
        return ""
    seed = " ".join(str(origin["seed"]).split())
    if len(seed) > _LONGEST_SEED:
        seed = seed[: _LONGEST_SEED - 1] + "…"
    return f"seed {seed} · index {origin['index']}"


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
