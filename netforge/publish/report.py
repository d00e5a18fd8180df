"""What `solve` prints for a person: each verdict, with its boards and any steps."""

from collections.abc import Iterable, Iterator

from netforge.core.puzzle import Puzzle
from netforge.judging.explanation import explanation
from netforge.judging.verdicts import verdict
from netforge.publish.pictures import text
from netforge.words import Catalogue


def report(
    results: Iterable[tuple[str, Puzzle]], answers: bool, words: Catalogue
) -> Iterator[bytes]:
    gap = ""
    for place, puzzle in results:
        parts = [f"{gap}{place}: {verdict(puzzle)}\n", *_boards_and_steps(puzzle, answers, words)]
        yield "\n".join(parts).encode(errors="replace")
        gap = "\n"


def _boards_and_steps(puzzle: Puzzle, answers: bool, words: Catalogue) -> Iterator[str]:
    solutions = [puzzle["solution"]] if "solution" in puzzle else puzzle.get("examples", [])
    if "steps" in puzzle or not (solutions and answers):
        yield text(puzzle, words=words)
    if "steps" in puzzle:
        yield "".join(f"{paragraph}\n" for paragraph in explanation(puzzle, words))
    for solution in solutions if answers else ():
        yield text({**puzzle, "solution": solution}, solved=True, words=words)
