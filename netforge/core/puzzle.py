"""The plain data that passes between the layers."""

from typing import Any

Puzzle = dict[str, Any]  # one puzzle, exactly as a pack holds it
Options = dict[str, Any]  # resolved board options, as `origin.options` holds them
Step = dict[str, Any]  # one step of an explanation
