"""Hashi's rules and tips, in words."""

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.terms import USUAL_BRIDGES

WORDS = {"max1": "single bridges", "max3": "up to 3 bridges", "max4": "up to 4 bridges"}

_LIMITS = {1: "one bridge", 2: "two bridges", 3: "three bridges", 4: "four bridges"}
_EXAMPLES = {  # by the most bridges to a line
    1: ("1.2..2", "......", "3.3..2", "......", "1.....", "..1..1"),
    2: ("..2...", "2....2", "......", "3.3..3", "......", "2.3..2"),
    3: ("1..1.3", "......", "4.8..8", "......", "1....3", "..3..."),
    4: ("...4..", "3....2", "......", ".1.6.3", "......", "5..5.3"),
}


def examples() -> list[Puzzle]:
    return [
        {"kind": "hashi", "width": 6, "height": 6, "max_bridges": most, "islands": _islands(rows)}
        for most, rows in _EXAMPLES.items()
    ]


def _islands(rows: tuple[str, ...]) -> list[list[int]]:
    cells = ((x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row))
    return [[x, y, int(mark)] for x, y, mark in cells if mark != "."]


def variant(puzzle: Puzzle) -> tuple[str, ...]:
    most = puzzle["max_bridges"]
    return () if most == USUAL_BRIDGES else (f"max{most}",)


def rules(puzzle: Puzzle) -> list[str]:
    paragraphs = [
        "Join the islands with bridges. A bridge runs straight along a row or a column, from one "
        "island to the next. It never crosses an island or another bridge.",
        "An island's number says exactly how many bridges end there. No more than "
        f"{_LIMITS[puzzle['max_bridges']]} may join the same two islands.",
        "In the end, bridges must lead from every island to every other. Loops are allowed.",
    ]
    if any(number is None for _, _, number in puzzle["islands"]):
        paragraphs.append("An island marked ? may have any number of bridges, but at least one.")
    return paragraphs


def tips(puzzle: Puzzle) -> list[str]:
    most = puzzle["max_bridges"]
    paragraphs = [
        f"Start with the islands that need all they can get: the number {2 * most} with two "
        f"neighbours, {3 * most} with three or {4 * most} with four. An island with a single "
        "neighbour is settled too."
    ]
    if most > 1:
        paragraphs.append(
            f"One short of that still helps. The number {2 * most - 1} with two neighbours, or "
            f"{3 * most - 1} with three, has at least one bridge to each."
        )
    return [
        *paragraphs,
        "An island that has its number takes no more, and each bridge blocks every line across "
        "it. Both leave other islands with fewer neighbours, so count again.",
        "Never seal off a group. Two islands numbered 1 cannot be joined, or they would be cut "
        "off from the rest. If only one line can still reach a group, it needs a bridge.",
        "In a hard puzzle, suppose a bridge and follow what it forces. If that soon breaks a "
        "rule, the bridge is wrong.",
    ]


def on_paper(puzzle: Puzzle) -> list[str]:
    return [
        "Draw a bridge as soon as you are sure of it, and tick off each island that has its number."
    ]
