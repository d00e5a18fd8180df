"""What the pictures of Web and Hashi share: numbered nodes, and what is known of the lines."""

from collections.abc import Mapping, Sequence

from netforge.core.puzzle import Puzzle, Step
from netforge.drawing.shapes import WHITE, Circles, Point, Shape, label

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
    """The least count of each line that is sure to be used, and the lines that are ruled out."""
    left = {_line(change): change["left"] for step in steps for change in step["changes"]}
    used = {line: min(counts) for line, counts in left.items() if min(counts)}
    return used, [line for line, counts in left.items() if not max(counts)]


def marked_lines(marked: Mapping[int, Step]) -> dict[int, Line]:
    return {number: _line(step["changes"][0]) for number, step in marked.items()}


def _line(change: Step) -> Line:
    a, b = change["at"]
    return a, b
