"""`--shape`, for any kind with a width and a height: which cells of the board are in play.

A settled shape is the name of a built-in figure, or a mask: rows of `#` and `.` with `/` between
them. That is what `origin` holds, so no file is needed to make a puzzle again.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence

from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.kinds.interface.options import Check, Option, parse_size
from netforge.kinds.shapes.figures import FIGURES, REACH

Neighbours = Callable[[int], Iterable[int]]


def shape_option(check: Check) -> Option:
    return Option(
        "shape",
        str,
        f"{', '.join(FIGURES)}; a text file of # and .; or a PNG silhouette.",
        check,
        metavar="NAME|FILE",
        read=_spelt,
        describe=lambda shape: shape if shape in FIGURES else "from a mask",
        may_name_file=True,
    )


def _spelt(given: object) -> str:
    text = os.fspath(given) if isinstance(given, os.PathLike) else given
    if type(text) is not str or not text:
        raise InputError(f"shape must be a name or a file, not {given!r:.40}")
    return text.lower() if text.lower() in FIGURES else text


def is_settled(shape: str) -> bool:
    """Say whether a shape is a figure, or a mask with rows of one length."""
    is_mask = not shape.strip("#./") and "#" in shape
    return shape in FIGURES or (is_mask and len(set(map(len, shape.split("/")))) == 1)


def settle_shape(options: Options, size: Option, *, plain: str, shaped: int) -> Options:
    """Turn a file into its mask, and fill in a `size` that is None.

    That is `plain` with no shape, a text mask's own, and otherwise `shaped` on the longer side.
    """
    shape, asked = options["shape"], options["size"]
    if shape is None or shape in FIGURES:
        return options | {"size": asked or (plain if shape is None else size.spelt(shaped))}
    from netforge.kinds.shapes.files import read_mask

    rows = read_mask(shape, parse_size(asked) if asked else None, shaped)
    own = f"{len(rows[0])}x{len(rows)}"
    if asked not in (None, own):
        raise InputError(f"the shape's mask is {own}, and so is the board: leave out size {asked}")
    try:
        return options | {"shape": "/".join(rows), "size": size.spelt(own)}
    except InputError as error:
        raise InputError(f"the shape's mask gives the size, and {error}") from None


def cells_inside(
    shape: str, width: int, height: int, neighbours: Neighbours | None = None
) -> list[bool]:
    """Lay a settled shape on rows of cells, by default squares. It must be in one part."""

    def beside_square(cell: int) -> list[int]:
        row, column = divmod(cell, width)
        steps = {-1: column > 0, 1: column < width - 1, -width: row > 0, width: row < height - 1}
        return [cell + step for step, is_on_board in steps.items() if is_on_board]

    middles = [(2 * x + 1, 2 * y + 1) for y in range(height) for x in range(width)]
    inside = covers(shape, middles, 2 * width, 2 * height)
    found = parts(inside, neighbours or beside_square)
    if len(found) > 1 and shape not in FIGURES:
        row, column = divmod(min(found[1]), width)
        raise InputError(
            f"the shape is in {len(found)} parts at {width}x{height}: the one at row {row + 1}, "
            f"column {column + 1} shares no side with the largest"
        )
    return largest_part(found, len(inside))


def covers(shape: str, points: Iterable[tuple[int, int]], width: int, height: int) -> list[bool]:
    """Say which points are in a settled shape, once it is stretched over a box of this size."""

    def from_middle(place: int, length: int) -> int:
        distance = REACH * abs(2 * place - length) // length  # rounded alike on both sides
        return distance if 2 * place > length else -distance

    if shape in FIGURES:
        holds = FIGURES[shape]
        return [holds(abs(from_middle(x, width)), from_middle(y, height)) for x, y in points]
    rows = shape.split("/")
    return [
        0 <= x < width
        and 0 <= y < height
        and rows[y * len(rows) // height][x * len(rows[0]) // width] == "#"
        for x, y in points
    ]


def parts(inside: Sequence[bool], neighbours: Neighbours) -> list[list[int]]:
    """List the connected parts of the cells that are inside, largest first."""
    unseen, found = list(inside), []
    for first in range(len(unseen)):
        if unseen[first]:
            unseen[first], part = False, [first]
            for cell in part:
                for other in neighbours(cell):
                    if unseen[other]:
                        unseen[other] = False
                        part.append(other)
            found.append(part)
    return sorted(found, key=len, reverse=True)


def largest_part(found: list[list[int]], count: int) -> list[bool]:
    """Drop the crumbs that a fine tip leaves on a coarse grid."""
    kept = set(found[0] if found else ())
    return [cell in kept for cell in range(count)]
