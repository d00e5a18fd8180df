"""Par on paper, where a piece is drawn and not turned, so that the deal plays no part."""

import math

from netforge.core.puzzle import Puzzle
from netforge.engine.models import MODELS
from netforge.judging.pace import TERMS, Pace, par_of, terms_of

_SECONDS_TO_A_MARK = 5  # to find a place, draw in it and check it
_SLOWER_THINKING = 2  # paper shows no mistakes, and a what-if has to be rubbed out
_ROUNDED_TO = 10  # seconds


def pencil_par(puzzle: Puzzle, pace: Pace | None = None) -> int | None:
    """Estimate the seconds, or return None for a puzzle that the rules do not finish."""
    difficulty = puzzle["difficulty"]
    if not difficulty["level"] or difficulty.get("model") not in MODELS:
        return None
    thinking: float = difficulty["score"] * MODELS[difficulty["model"]].effort_ms / 1000
    marks = sum(map(bool, puzzle["solution"]))  # tiles that are not empty, or lines that are used
    seconds = _SLOWER_THINKING * thinking + _SECONDS_TO_A_MARK * marks
    if pace and (weights := pace.kinds.get(puzzle["kind"])):
        pace.check_model(difficulty["model"])
        terms = dict(zip(TERMS, terms_of(puzzle), strict=True))
        terms |= {"estimate": round(seconds), "turns": marks * ("turns" in puzzle["par"])}
        seconds = par_of(tuple(terms.values()), weights)
    return _ROUNDED_TO * math.ceil(seconds / _ROUNDED_TO)
