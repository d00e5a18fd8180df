"""Where a column of blocks is broken into pages."""

import math
from collections.abc import Sequence

from netforge.book.page import Frame, Page, still
from netforge.core.errors import InputError
from netforge.drawing.paragraphs import FREE, LOOSE, TIGHT, Block, stacked

# The breaks are those of least cost in all. A page costs 1.
_COST_OF_A_BREAK = {FREE: 0, LOOSE: 0.4, TIGHT: 10}
_COST_OF_A_THIN_PAGE = 20
_THIN = 0.25  # of the page's height: less than this looks like a stray sentence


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
