"""A puzzle's rules in a sentence or two, for a newspaper's column or the back of a book."""

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Text, flattened
from netforge.kinds import kind_named
from netforge.words import Catalogue


def short_rules(puzzle: Puzzle, words: Catalogue) -> str:
    """The puzzle's own keys are the message's arguments, so a message can choose by its mode."""
    board = kind_named(puzzle["kind"]).picture.picture(puzzle, "pencil", solved=False)
    rules = words.fill(f"column.rules.{puzzle['kind']}", puzzle)
    labels = {shape.words for shape in flattened(board) if isinstance(shape, Text)}
    # What a series may have on any day is stated on every day, so that a column keeps its height.
    signs = {
        "locked": puzzle.get("locked") or puzzle.get("mode") == "classic",
        "walls": puzzle.get("walls"),
        "hidden": "?" in labels and "?" not in rules,
        "seams": labels and puzzle.get("mode") == "torus",
    }
    return " ".join([rules, *(words(f"column.signs.{sign}") for sign in signs if signs[sign])])
