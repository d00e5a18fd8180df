"""Three board options, which every kind has, order a difficulty more exactly than a level does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from netforge.core.errors import InputError
from netforge.core.puzzle import Options, Puzzle
from netforge.core.versions import MODEL
from netforge.engine.levels import EASY, HARD, MEDIUM, SHORT_WHAT_IF, LevelRange, parse_levels
from netforge.engine.models import MODELS
from netforge.engine.windows import parse_windows
from netforge.kinds.interface.options import Option, Request

if TYPE_CHECKING:
    from netforge.kinds.interface.solvers import Findings

USUAL_LEVELS = "easy..medium"
LEAST_LOOKAHEAD, MOST_LOOKAHEAD = 2, 99


def order_options(
    medium_rules: Sequence[str], solve: Callable[[Puzzle, int], Findings]
) -> list[Option]:
    """Declare all three. The kind's `solve` serves the checks that stated keys cannot answer."""

    def check_score(puzzle: Puzzle, asked: str) -> str | None:
        model, score = puzzle["origin"]["options"].get("model"), puzzle["difficulty"]["score"]
        if type(model) is not int:
            return "it names no `model` for its score"
        if model != puzzle["difficulty"]["model"] and model in MODELS:  # it was graded anew since
            score = (solve(puzzle, model).difficulty or {})["score"]
        elif model != puzzle["difficulty"]["model"]:  # a later release's
            return None
        try:
            is_met = any(least <= score <= most for least, most in parse_windows(asked))
        except InputError:
            is_met = False
        return None if is_met else f"it scores {score}"

    def check_lookahead(puzzle: Puzzle, asked: int) -> str | None:
        least = solve(puzzle, MODEL).lookahead
        return None if least is not None and least <= asked else f"its lookahead is {least}"

    def check_needs(puzzle: Puzzle, asked: str) -> str | None:
        if (level := puzzle["difficulty"]["level"]) != "medium":
            return f"it is {level}, and only a medium puzzle needs a rule"
        needed = solve(puzzle, MODEL).needs or []
        return None if asked in needed else f"it needs {' and '.join(needed) or 'no one rule'}"

    return [
        Option(
            "score",
            str,
            "600, for within 3% of that; a range, 500..700; or a list, 300,600. "
            "Any level will then do, unless you name one.",
            check_score,
            metavar="SCORE",
            read=_read_score,
            in_daily="same board",
        ),
        Option(
            "lookahead",
            int,
            "The most rounds that a what-if may take: 2 or 3 for hard, 4 or more for expert.",
            check_lookahead,
            metavar="N",
            limits=(LEAST_LOOKAHEAD, MOST_LOOKAHEAD),
            in_daily="same board",
        ),
        Option(
            "needs",
            str,
            f"a medium puzzle that cannot do without this rule: {' or '.join(medium_rules)}.",
            check_needs,
            metavar="RULE",
            choices=medium_rules,
            in_daily="same board",
        ),
    ]


def _read_score(given: object) -> str:
    values = given if isinstance(given, list | tuple) else [given]
    return ",".join(map(str, parse_windows(",".join(map(str, values)))))


def is_ordered(options: Request) -> bool:
    """Say whether these options ask for more than a level and depth."""
    return any(options.get(name) is not None for name in ("score", "lookahead", "needs"))


def settled_levels(options: Options, ordinary: str = USUAL_LEVELS) -> str:
    """Give the `level` that was asked for, if the other options allow it, or the default."""
    if options["level"]:
        for levels in parse_levels(options["level"]):
            allowed_levels(options, levels)
        return str(options["level"])
    highest = "hard" if options.get("lookahead") in range(SHORT_WHAT_IF + 1) else "expert"
    if options.get("needs"):
        return "medium"
    if options.get("score"):
        return f"{'medium' if options.get('deep') else 'easy'}..{highest}"
    if options.get("lookahead"):
        return highest
    return "medium" if options.get("deep") else ordinary


def allowed_levels(options: Options, levels: LevelRange) -> LevelRange:
    """Narrow a range of levels to what `needs`, `lookahead` and `deep` leave."""
    lowest, highest = levels
    if options.get("needs"):
        if not lowest <= MEDIUM <= highest:
            raise InputError(f"`needs` makes medium puzzles, not {levels} ones: leave out `level`")
        return LevelRange(MEDIUM, MEDIUM)
    if (rounds := options.get("lookahead")) and rounds <= SHORT_WHAT_IF:
        if lowest > HARD:
            raise InputError(
                f"an expert puzzle has a what-if of more than {SHORT_WHAT_IF} rounds: "
                f"ask for the level hard, or a lookahead of {SHORT_WHAT_IF + 1} or more"
            )
        highest = min(highest, HARD)
    if options.get("deep") and lowest == EASY:
        lowest = min(highest, MEDIUM)
    return LevelRange(lowest, highest)
