"""Captioned boards in rows, and those rows on pages. Lengths are in pixels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from netforge.drawing.paragraphs import Block, stacked
from netforge.drawing.shapes import Picture, Placed, Text

GAP = 40

_LEAST_ZOOM, _MOST_ZOOM = 0.8, 2.2  # On a page, a cell is from 7 to 20 mm.


class Card(NamedTuple):
    """A board with any captions, which keep their size however the board is enlarged."""

    board: Picture
    cell: float
    above: Sequence[Text] = ()
    below: Text | None = None
    least_width: float = 0

    def picture(self, zoom: float) -> Picture:
        cell = self.cell * zoom
        wide, high = self.board.width * cell, self.board.height * cell
        if not self.below:
            return Picture(round(wide), round(high), [Placed(self.board, 0, 0, cell)])
        top = 44
        shapes: list[Text | Placed] = [*self.above, self.below._replace(y=top + high + 15)]
        shapes.append(Placed(self.board, 0, top, cell))
        return Picture(round(max(wide, self.least_width)), round(top + high) + 18, shapes)


def filled_pages(
    head: list[Block], cards: list[Card], width: float, height: float
) -> list[list[Block]]:
    """Takes the fewest pages, and then the largest boards that keep to so many."""

    def paged(zoom: float) -> list[list[Block]]:
        pages, used = [[*head]], stacked(head).height
        for number, row in enumerate(in_rows([card.picture(zoom) for card in cards], width)):
            used += row.picture.height + GAP * bool(pages[-1])
            if number and used > height:
                pages.append([])
                used = row.picture.height
            pages[-1].append(row)
        return pages

    best, low, high = paged(_LEAST_ZOOM), _LEAST_ZOOM, _MOST_ZOOM
    for _ in range(7):
        zoom = (low + high) / 2
        pages = paged(zoom)
        if len(pages) <= len(best) and all(
            stacked(page).width <= width and stacked(page).height <= height for page in pages
        ):
            best, low = pages, zoom
        else:
            high = zoom
    return [
        _spread(page, 0 if number else len(head), width, height) for number, page in enumerate(best)
    ]


def _spread(blocks: list[Block], heads: int, width: float, height: float) -> list[Block]:
    """Centres the rows of boards, and shares spare height among them unless a row is missing."""
    rows, spare = blocks[heads:], height - stacked(blocks).height
    share = spare / (len(rows) + 0.5) if 0 < spare < rows[-1].picture.height + GAP else 0
    left = max(0, width - stacked(rows).width) / 2
    top = [] if heads else [Block(Picture(0, share / 2, ()))]
    moved = [
        Block(Picture(left + row.width, row.height, [Placed(row, left, 0)]), space + share)
        for row, space, _ in rows
    ]
    if top:
        moved[0] = moved[0]._replace(space=0)
    return [*blocks[:heads], *top, *moved]


def in_rows(cards: list[Picture], width: float) -> list[Block]:
    rows: list[list[Placed]] = []
    left = math.inf
    for card in cards:
        if left + card.width > width:
            rows.append([])
            left = 0
        rows[-1].append(Placed(card, left, 0))
        left += card.width + GAP
    return [
        Block(
            Picture(row[-1].x + row[-1].picture.width, max(c.picture.height for c in row), row),
            GAP,
        )
        for row in rows
    ]
