"""A sheet of captioned boards, in pixels: as one picture, or as pages to print."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from netforge.core.puzzle import Puzzle
from netforge.drawing.lengths import INCH, MM, PIXEL
from netforge.drawing.paragraphs import Block, Column, Span, Type, stacked
from netforge.drawing.shapes import DARK, WHITE, Image, Picture, Placed, Polygons, Text, box, padded
from netforge.drawing.theme import PLAIN, Theme
from netforge.kinds import kind_named
from netforge.kinds.interface.picture import Style
from netforge.publish.pictures.caption import facts, heading, source
from netforge.publish.pictures.inks import accent_of, paper_of, themed
from netforge.publish.pictures.rows import GAP, Card, filled_pages, in_rows
from netforge.publish.pictures.rules import short_rules
from netforge.words import ENGLISH, Catalogue

_CELL, _SMALLEST_CELL, _LARGE_BOARD = 40, 20, 2000
_MARGIN = 24
_TITLE_SIZE = 26
_LOGO_WIDTH, _LOGO_HEIGHT = 160, 36
# Pages are A4, and are filled no further than US Letter reaches.
_PAGE_WIDTH, _PAGE_HEIGHT, _LETTER_HEIGHT, _PAGE_MARGIN = 210 * MM, 297 * MM, 11 * INCH, 14 * MM
_PRINT_SCALE = 0.64  # points to a pixel
_NARROWEST_RULES = 280


class Sheet(NamedTuple):
    puzzles: Sequence[Puzzle]
    solved: bool = False
    style: Style = "screen"
    title: str | None = None
    words: Catalogue = ENGLISH
    theme: Theme = PLAIN
    caption: bool = True
    may_fall_back: bool = False  # on the viewer's fonts, for a letter that ours lacks

    def name(self) -> str:
        if self.title or len(self.puzzles) == 1:
            return self.title or heading(self.puzzles[0], self.words)
        return self.words("captions.puzzles", count=len(self.puzzles))

    def whole(self) -> Picture:
        """Draw the sheet as one picture, with rows that make it roughly square."""
        cards = [card.picture(1) for card in self._cards()]
        area = sum((card.width + GAP) * (card.height + GAP) for card in cards)
        rows = in_rows(cards, 1.25 * math.sqrt(area))
        return self._framed(stacked([*self._head(max(row.picture.width for row in rows)), *rows]))

    def _framed(self, column: Picture) -> Picture:
        exact = Picture(math.ceil(column.width), math.ceil(column.height - 1e-6), column.shapes)
        return themed(padded(exact, _MARGIN), self.theme)

    def pages(self) -> Iterator[Picture]:
        """Yield pages in points. A lone puzzle's is of its own size, to be placed in a layout."""
        logo = self.theme.logo and self.theme.logo.opaque(paper_of(self.theme))
        sheet = self._replace(theme=self.theme._replace(logo=logo))
        if len(self.puzzles) == 1:
            card = sheet._cards()[0].picture(1)
            width = max(card.width, _NARROWEST_RULES) if sheet._rules(card.width) else card.width
            blocks = [*sheet._head(card.width), Block(card, GAP), *sheet._rules(width)]
            whole = sheet._framed(stacked(blocks))
            yield self._page(whole.width * PIXEL, whole.height * PIXEL, Placed(whole, 0, 0, PIXEL))
            return
        wide, high = (
            (side - 2 * _PAGE_MARGIN) / _PRINT_SCALE for side in (_PAGE_WIDTH, _LETTER_HEIGHT)
        )
        head = [*sheet._head(wide), *sheet._rules(wide)]
        for blocks in filled_pages(head, sheet._cards(), wide, high):
            column = themed(stacked(blocks), self.theme)
            scale = _PRINT_SCALE * min(1, wide / column.width, high / column.height)
            # A board too large to be shrunk to the page gets a larger page.
            growth = max(1, _PRINT_SCALE / 2 / scale)
            placed = Placed(column, _PAGE_MARGIN, _PAGE_MARGIN, scale * growth)
            yield self._page(_PAGE_WIDTH * growth, _PAGE_HEIGHT * growth, placed)

    def _page(self, width: float, height: float, content: Placed) -> Picture:
        paper = paper_of(self.theme)
        ground = [] if paper == WHITE else [Polygons([box(0, 0, width, height)], paper)]
        return Picture(width, height, [*ground, content])

    def _head(self, width: float) -> list[Block]:
        """Set any title on the left and any logo on the right, in `width` if they fit."""
        words, logo = " ".join((self.title or "").split()), self.caption and self.theme.logo
        if not (words or logo):
            return []
        title = Text(0, _TITLE_SIZE, words, _TITLE_SIZE, bold=True, shade=accent_of(self.theme))
        if not logo:
            return [Block(Picture(self._room_for(title), 12, [title]))]
        wide, high = logo.size_within(_LOGO_WIDTH, _LOGO_HEIGHT)
        width = max(width, self._room_for(title) + _MARGIN + wide)
        return [Block(Picture(width, 12, [title, Image(width - wide, 0, wide, high, logo)]))]

    def _rules(self, width: float) -> list[Block]:
        """States the rules of each kind and variant, for a reader with a pencil."""
        if self.solved or not self.caption or self.style != "pencil":
            return []
        unlike = {(heading(one), *filter(one.get, one)): one for one in self.puzzles}
        names = {short_rules(one, self.words): one["kind"] for one in unlike.values()}
        # Rules with a sentence more, as on walls, stand for those without it.
        fullest = [text for text in names if sum(other.startswith(text) for other in names) == 1]
        column, lines = Column(self.theme.typeface, width), []
        for text in fullest:
            name = [Span(self.words(f"common.kind.{names[text]}") + ". ", bold=True)]
            lines += column.paragraph([*name * (len(fullest) > 1), Span(text)], Type(14))
        return [lines[0]._replace(space=26 if len(self.puzzles) > 1 else 8), *lines[1:]]

    def _cards(self) -> list[Card]:
        numbered = len(self.puzzles) > 1
        return [
            self._card(puzzle, f"{number}. " if numbered else "")
            for number, puzzle in enumerate(self.puzzles, 1)
        ]

    def _card(self, puzzle: Puzzle, number: str) -> Card:
        board = kind_named(puzzle["kind"]).picture.picture(puzzle, self.style, solved=self.solved)
        cell = max(_SMALLEST_CELL, min(_CELL, _LARGE_BOARD // max(board.width, board.height)))
        if not self.caption:
            return Card(board, cell)
        details = facts(puzzle, self.words, solved=self.solved, turns=self.style != "pencil")
        origin = source(puzzle, self.words)
        if not self.may_fall_back and self.theme.typeface.font().first_missing(origin):
            origin = ""  # a seed that the font cannot print costs only its line of the caption
        caption = [
            Text(
                3, 16, number + heading(puzzle, self.words), 17, True, shade=accent_of(self.theme)
            ),
            Text(3, 35, details, 13, shade=DARK),
            Text(3, 0, origin, 10, shade=DARK),
        ]
        return Card(board, cell, caption[:2], caption[2], max(map(self._room_for, caption)))

    def _room_for(self, line: Text) -> float:
        """A line that falls back on the viewer's font may take a whole em for each letter."""
        font = self.theme.typeface.font(line.bold)
        if font.first_missing(line.words):
            return line.x + 1.05 * line.size * len(line.words)
        return line.x + font.width(line.words, line.size) + 1
