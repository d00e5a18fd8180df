"""Net's rules and tips, in words."""

from netforge.core.puzzle import Puzzle

WORDS = {
    "hex": "hex",
    "bounded": "bounded",
    "torus": "torus",
    "classic": "classic",
    "computer": "Computer",
    "straight": "Straight",
    "bend": "Bend",
    "branch": "Branch",
    "server": "Server",
    "locked": "Locked",
}

_EDGES = {
    "bounded": "No cable may run off the edge of the board, and the cables may never form a loop.",
    "torus": "The board wraps round: a cable that leaves by one edge comes back in at the "
    "opposite edge. The cables may never form a loop, not even one that goes round the board.",
    "classic": "No cable may run off the edge of the board. Loops are allowed, and a tile may "
    "have a cable on every side.",
}
# A 4×4 board of each variant: server, tiles and locks. Only an import can be hex and classic.
_EXAMPLES = {
    ("square", "bounded"): (10, (2, 14, 10, 8, 12, 13, 4, 1, 13, 11, 11, 7, 4, 8, 4, 2), ()),
    ("square", "torus"): (10, (10, 3, 4, 1, 1, 10, 14, 5, 3, 7, 11, 4, 7, 3, 8, 8), ()),
    ("square", "classic"): (4, (9, 8, 3, 3, 5, 4, 13, 12, 7, 13, 14, 1, 6, 13, 11, 8), (4, 8, 15)),
    ("hex", "bounded"): (10, (8, 5, 10, 32, 40, 60, 33, 8, 4, 12, 13, 29, 8, 6, 1, 2), ()),
    ("hex", "torus"): (10, (4, 16, 18, 32, 20, 57, 54, 32, 3, 10, 3, 33, 1, 16, 25, 1), ()),
    ("hex", "classic"): (10, (2, 8, 57, 4, 36, 5, 5, 4, 8, 15, 10, 1, 16, 35, 36, 48), ()),
}


def examples() -> list[Puzzle]:
    return [
        {"kind": "net", "grid": grid, "mode": mode, "width": 4, "height": 4}
        | {"server": server, "tiles": list(tiles), "locked": list(locked)}
        for (grid, mode), (server, tiles, locked) in _EXAMPLES.items()
    ]


def variant(puzzle: Puzzle) -> tuple[str, ...]:
    return ("hex", puzzle["mode"]) if puzzle["grid"] == "hex" else (puzzle["mode"],)


def rules(puzzle: Puzzle) -> list[str]:
    positions = "six" if puzzle["grid"] == "hex" else "four"
    paragraphs = [
        "Join every tile to the server. Each tile holds a piece of cable, which can be turned to "
        f"face any of {positions} ways but never moved. A tile with a single end is a computer.",
        "Every cable end must meet an end on the tile beside it. A network that reaches every "
        "tile but leaves an end loose is not finished.",
        _EDGES[puzzle["mode"]],
    ]
    if puzzle["mode"] == "classic" or puzzle.get("locked"):
        paragraphs.append("A tile that starts locked is shaded. It is already the right way round.")
    if puzzle.get("walls"):
        paragraphs.append("A heavy bar between two tiles is a wall, and no cable may cross it.")
    if 0 in puzzle["tiles"]:
        paragraphs.append("An empty cell is no part of the network, and no cable may enter it.")
    return paragraphs


def tips(puzzle: Puzzle) -> list[str]:
    mode = puzzle["mode"]
    paragraphs = [
        _first_tip(puzzle),
        "Two computers never face each other, since they would be cut off from everything else.",
        "Work outward from what you know. A cable that points at a tile must be met, and a side "
        "with no cable must be left bare. Half an answer helps too: if all the positions left to "
        "a tile share a cable, that cable is certain.",
    ]
    if mode != "classic":
        paragraphs.append(
            "Watch for loops. If two neighbours are already joined by a longer way round, no "
            "cable runs between them."
        )
    return [
        *paragraphs,
        "Never seal off a group. Until the very end, each part of the network needs a free end "
        "to reach the rest.",
        "In a hard puzzle, pick a tile with two positions left and suppose one of them. If that "
        "soon breaks a rule, the other is right.",
    ]


def _first_tip(puzzle: Puzzle) -> str:
    if puzzle["mode"] == "torus":
        return (
            "There is no edge to start from, so look for computers that stand together, and for "
            "tiles with many cables beside them. Remember the neighbours across the edge."
        )
    start = "the locked tiles and the edge" if puzzle["mode"] == "classic" else "the edge"
    if puzzle["grid"] == "hex":
        return f"Start with {start}, where tiles have fewer neighbours. Wide pieces fit few ways."
    return (
        f"Start with {start}. A straight on the edge lies along it, a branch turns its flat side "
        "to it, and a bend in a corner fits only one way."
    )


def on_paper(puzzle: Puzzle) -> list[str]:
    paragraphs = [
        "Paper tiles do not turn, so each cell shows its piece as a small mark. The mark gives "
        "the shape only, not the way that it faces. Draw the piece the right way round, from the "
        "middle of the cell to its sides, and put a small cross on a side that has no cable."
    ]
    if puzzle["mode"] == "torus":
        paragraphs.append(
            "A dashed edge wraps. Two sides with the same number touch each other."
            if puzzle["grid"] == "hex"
            else "A dashed edge wraps: each row and each column carries on at its other end."
        )
    return paragraphs
