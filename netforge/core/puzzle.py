"""The plain data that passes between the layers."""

from collections.abc import Container
from typing import Any

Puzzle = dict[str, Any]  # one puzzle, exactly as a pack holds it
Options = dict[str, Any]  # resolved board options, as `origin.options` holds them
Step = dict[str, Any]  # one step of an explanation

# Each of these gives the answer away.
TELLING_KEYS = ("solution", "examples", "steps", "hints", "hint_objects")
GEOMETRY_KEYS = ("cells", "knots", "anchors", "lines", "geometry")


def without(puzzle: Puzzle, keys: Container[str]) -> Puzzle:
    return {key: value for key, value in puzzle.items() if key not in keys}
