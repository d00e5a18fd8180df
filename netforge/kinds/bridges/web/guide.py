"""Web's rules and tips, in words."""

from netforge.core.puzzle import Puzzle

WORDS: dict[str, str] = {}


def examples() -> list[Puzzle]:
    clues = [4, 2, 4, 4, 2, 1, 2, 3, 2, None, 2]
    return [{"kind": "web", "rings": 2, "spokes": 5, "clues": clues}]


def variant(puzzle: Puzzle) -> tuple[str, ...]:
    return ()


def rules(puzzle: Puzzle) -> list[str]:
    return [
        "Spin threads between the knots until they make one web. The faint lines, along the "
        "spokes and round the rings, show where a thread may go. Each takes one thread or none.",
        "A knot's number says exactly how many threads meet there. A knot marked ? may have any "
        "number of threads, but it must be part of the web.",
        "Each knot of the outer ring already has a thread to the frame, which counts toward its "
        "number.",
        "In the end, threads must lead from every knot to every other. The frame joins nothing, "
        "so a way through it does not count. Loops are allowed.",
    ]


def tips(puzzle: Puzzle) -> list[str]:
    return [
        "Look first for a knot that needs all of its lines. On the outer ring, take one off the "
        "number for the thread to the frame.",
        "When a knot has its number, cross out its other lines. That often leaves a neighbour "
        "with only just enough.",
        "Never seal off a group. Two knots that each need a single thread cannot share it, or "
        "they would be cut off from the rest.",
        "If only one line can still reach a part of the web, it must be a thread. This is often "
        "how a ? is joined.",
        "In a hard puzzle, suppose that a line is a thread and follow what that forces. If it "
        "soon breaks a rule, cross the line out.",
    ]


def on_paper(puzzle: Puzzle) -> list[str]:
    return ["Draw over a faint line to make it a thread, and put a small cross on one that is not."]
