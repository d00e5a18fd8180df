"""What the output options add to puzzles on their way out."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from netforge.core.puzzle import Puzzle
from netforge.kinds import kind_named
from netforge.packs.writing import decoded, encoded
from netforge.publish.output import Output


def finished(blocks: Iterable[bytes], output: Output) -> Iterable[bytes]:
    """Block for block. With nothing to add, no puzzle is decoded."""
    additions: list[Callable[[Puzzle], Puzzle]] = []
    if output.pace:
        additions.append(output.pace.applied_to)
    if output.geometry:
        additions.append(lambda puzzle: kind_named(puzzle["kind"]).with_geometry(puzzle))
    if output.hints:
        from netforge.judging.compact_hints import with_hints

        additions.append(with_hints)

    def finish(puzzle: Puzzle) -> Puzzle:
        for add in additions:
            puzzle = add(puzzle)
        return puzzle

    if not additions:
        return blocks
    return (b"".join(encoded(map(finish, decoded([block])))) for block in blocks)
