"""This writes a solved puzzle's steps as text for a terminal."""

from collections.abc import Iterator
from textwrap import fill

from netforge.core.puzzle import Puzzle, Step
from netforge.words import Catalogue

WIDTH = 100


def explanation(puzzle: Puzzle, words: Catalogue) -> Iterator[str]:
    """Yield a paragraph for each of the puzzle's `steps`, and one on how they end."""
    steps = puzzle["steps"]
    digits = len(str(len(steps)))
    for number, step in enumerate(steps, 1):
        yield _paragraph(f"{number:{digits}}. ", step, words)
        for link in () if "pattern" in step else step.get("chain", ()):
            yield _paragraph(" " * (digits + 4) + "- ", link, words)
    if "steps_stopped" in puzzle:
        yield words("steps.text.stopped", cause=puzzle["steps_stopped"])
    elif steps and steps[-1].get("contradiction"):
        yield words("steps.text.contradiction")
    elif puzzle.get("difficulty", {}).get("level"):
        yield words("steps.text.solved")
    else:
        yield words("steps.text.stuck")


def _paragraph(label: str, step: Step, words: Catalogue) -> str:
    reason = f"{step.get('premise', '')} {step['reason']}".lstrip()
    return fill(
        words.fill("steps.text.step", step | {"reason": reason}),
        WIDTH,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )
