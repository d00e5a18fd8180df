"""Where a column of blocks is broken into pages."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from netforge.book.page import Folios, Frame, Page, still
from netforge.core.errors import InputError
from netforge.drawing.paragraphs import FREE, LOOSE, TIGHT, Block, stacked
from netforge.drawing.shapes import Picture, Placed, Shape

# The breaks are those of least cost in all. A page costs 1.
_COST_OF_A_BREAK = {FREE: 0, LOOSE: 0.4, TIGHT: 10}
_COST_OF_A_THIN_PAGE = 20
_THIN = 0.25  # of the page's height: less than this looks like a stray sentence


class Part(NamedTuple):
    """A block of a flow. One that gives a page's number is blank until pages are numbered."""

    block: Block
    draw: Callable[[Folios], Sequence[Shape | Placed]] | None = None
    puzzles: Sequence[int] = ()
    answers: Sequence[int] = ()
    entry: str = ""  # for the contents


def page_of(head: str, parts: Sequence[Part]) -> Page:
    def body(folios: Folios) -> Picture:
        return stacked(
            [
                block._replace(picture=block.picture._replace(shapes=draw(folios)))
                if draw
                else block
                for block, draw, *_ in parts
            ]
        )

    return Page(
        head,
        body,
        [number for part in parts for number in part.puzzles],
        [number for part in parts for number in part.answers],
        [part.entry for part in parts if part.entry],
    )


def paginated(frame: Frame, parts: Sequence[Part], what: str) -> list[list[Part]]:
    remaining, pages = iter(parts), paginate(frame, [part.block for part in parts], what)
    return [[next(remaining) for _ in page] for page in pages]


def text_pages(frame: Frame, head: str, blocks: Sequence[Block]) -> list[Page]:
    return [still(head, stacked(page)) for page in paginate(frame, blocks, repr(head))]


def paginate(frame: Frame, blocks: Sequence[Block], what: str) -> list[Sequence[Block]]:
    # For the first so many blocks: the least cost, and where the last of their pages starts.
    best = [(0.0, 0)]
    for end in range(1, len(blocks) + 1):
        is_last, height = end == len(blocks), 0.0
        cheapest = (math.inf, 0)
        for start in reversed(range(end)):
            height += blocks[start].picture.height
            if height > frame.height:
                break
            filled = height / frame.height
            cost = best[start][0] + 1 + _COST_OF_A_THIN_PAGE * (filled < _THIN)
            if not is_last:
                cost += (
                    _COST_OF_A_BREAK[blocks[end - 1].tie] + (1 - filled) ** 2 / 2 + (1 - filled) / 4
                )
            cheapest = min(cheapest, (cost, start))
            height += blocks[start].space
        if cheapest[0] == math.inf:
            raise InputError(f"{what} does not fit a {frame.trim.name} page: use a larger trim")
        best.append(cheapest)
    pages, end = [], len(blocks)
    while end:
        start = best[end][1]
        pages.append(blocks[start:end])
        end = start
    return pages[::-1]
