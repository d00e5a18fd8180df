"""What the pictures of Web and Hashi share: numbered nodes, and what is known of the lines."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netforge.core.puzzle import Puzzle, Step
from netforge.drawing.shapes import WHITE, Circles, Point, Shape, around, label

Line = tuple[int, int]


def clue_text(clue: int | None) -> str:
    return "?" if clue is None else str(clue)


def nodes(
    centres: Sequence[Point], clues: Sequence[int | None], radius: float, *, is_small: bool = False
) -> list[Shape]:
    """On a small board the numbers fill more of their discs, so that it can be smaller still."""
    texts = [clue_text(clue) for clue in clues]
    size = radius * ((1.68 if is_small else 1.45) if all(len(text) == 1 for text in texts) else 1.2)
    return [
        Circles(centres, radius, WHITE, 0.05),
        *(label(centre, text, size) for centre, text in zip(centres, texts, strict=True)),
    ]


def answer(puzzle: Puzzle, solved: bool) -> dict[Line, int]:
    return {(a, b): count for a, b, count in puzzle["solution"]} if solved else {}


def known(steps: Sequence[Step]) -> tuple[dict[Line, int], list[Line]]:
    """Return the least count of each line that is sure to be used, and the lines ruled out."""
    left = {_line(change): change["left"] for step in steps for change in step["changes"]}
    used = {line: min(counts) for line, counts in left.items() if min(counts)}
    return used, [line for line, counts in left.items() if not max(counts)]


def marked_lines(marked: Mapping[int, Step]) -> dict[int, Line]:
    return {number: _line(step["changes"][0]) for number, step in marked.items()}


def _line(change: Step) -> Line:
    a, b = change["at"]
    return a, b


class Marks(NamedTuple):
    """The least count of each line that is drawn, and the lines that are crossed out."""

    used: dict[Line, int]
    ruled_out: list[Line]


def marks_of(before: Sequence[Step], step: Step) -> tuple[Marks, Marks]:
    """Returns the marks before a step, and after it. After a what-if, they are those supposed."""
    news = [step]
    if assumed := step.get("assume"):
        news = [{"changes": [{"at": assumed["at"], "left": assumed["values"]}]}, *step["chain"]]
        news = [link for link in news if all(change["left"] for change in link["changes"])]
    return Marks(*known(before)), Marks(*known([*before, *news]))


def subjects(step: Step) -> dict[int, int]:
    """Numbers the node that each of a step's sentences speaks of."""
    return dict(enumerate((part["places"][0] for part in (step, *step.get("chain", ()))), 1))


def node_spots(centre: Point, reach: float) -> list[Point]:
    """Lists where a number may stand by a node: at its corners first, which no bridge passes."""
    return [around(centre, reach, turn / 8) for turn in (7, 5, 1, 3, 6, 0, 2, 4)]
