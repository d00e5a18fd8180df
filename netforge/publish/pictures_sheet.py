"""A sheet of captioned boards, in pixels."""

import math
import unicodedata
from collections.abc import Sequence

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import DARK, Picture, Placed, Text, padded
from netforge.kinds import kind_named
from netforge.kinds.interface.showing import Style
from netforge.publish.pictures_caption import facts, heading, source

_CELL, _SMALLEST_CELL, _LARGE_BOARD = 40, 20, 2000
_MARGIN, _GAP = 24, 40
_TITLE_SIZE = 26


def sheet(puzzles: Sequence[Puzzle], style: Style, solved: bool, title: str | None) -> Picture:
    numbered = len(puzzles) > 1
    cards = [
        _card(puzzle, style, solved, f"{number}. " if numbered else "")
        for number, puzzle in enumerate(puzzles, 1)
    ]
    shapes: list[Text | Placed] = []
    width, top = 0.0, 0.0
    if title := " ".join((title or "").split()):
        shapes.append(line := Text(0, _TITLE_SIZE, title, _TITLE_SIZE, bold=True))
        width, top = _room_for(line), 2.0 * _TITLE_SIZE
    for row in _rows(cards):
        left = 0.0
        for card in row:
            shapes.append(Placed(card, left, top))
            left += card.width + _GAP
        width = max(width, left - _GAP)
        top += max(card.height for card in row) + _GAP
    return padded(Picture(math.ceil(width), math.ceil(top - _GAP - 1e-6), shapes), _MARGIN)


def _rows(cards: list[Picture]) -> list[list[Picture]]:
    """Fill rows in order, to a width that makes the sheet roughly square."""
    area = sum((card.width + _GAP) * (card.height + _GAP) for card in cards)
    limit = 1.25 * math.sqrt(area)
    rows: list[list[Picture]] = []
    used = math.inf
    for card in cards:
        if used + card.width > limit:
            rows.append([])
            used = 0
        rows[-1].append(card)
        used += card.width + _GAP
    return rows


def _card(puzzle: Puzzle, style: Style, solved: bool, number: str) -> Picture:
    board = kind_named(puzzle["kind"]).showing.picture(puzzle, style, solved=solved)
    cell = max(_SMALLEST_CELL, min(_CELL, _LARGE_BOARD // max(board.width, board.height)))
    top, bottom = 44, 44 + board.height * cell
    details = facts(puzzle, solved=solved, turns=style != "pencil")
    caption = [
        Text(3, 16, number + heading(puzzle), 17, bold=True),
        Text(3, 35, details, 13, shade=DARK),
        Text(3, bottom + 15, source(puzzle), 10, shade=DARK),
    ]
    width = max(board.width * cell, *map(_room_for, caption))
    return Picture(round(width), round(bottom) + 18, [*caption, Placed(board, 0, top, cell)])


def _room_for(line: Text) -> float:
    """Enough width in any font that a browser may fall back on."""

    def ems(letter: str) -> float:
        if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in "WF":
            return 1.05
        if letter in " .,:·iljtfr":
            return 0.38
        return 0.62 if letter.isascii() and not letter.isupper() else 0.8

    return line.x + line.size * sum(map(ems, line.words))
