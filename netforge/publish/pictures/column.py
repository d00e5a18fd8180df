"""A newspaper's block for one day: the puzzle, its rules, and the last answer. In points."""

import datetime
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.drawing.bitmaps import Bitmap
from netforge.drawing.colours import Shade, as_colour
from netforge.drawing.lengths import MM
from netforge.drawing.paragraphs import Block, Column, Type, stacked
from netforge.drawing.shapes import (
    BLACK,
    WHITE,
    Image,
    Lines,
    Picture,
    Placed,
    padded,
    smallest_type,
)
from netforge.drawing.typeface import Typeface
from netforge.engine.levels import LEVELS
from netforge.kinds import kind_named
from netforge.kinds.interface.picture import Style
from netforge.publish.pictures.caption import heading
from netforge.publish.pictures.inks import pure_black
from netforge.publish.pictures.rules import short_rules
from netforge.words import Catalogue

SMALLEST_TYPE, THINNEST_LINE = 6.0, 0.5
_NARROWEST = 24 * MM  # for the words
_EDGE = 1.0  # keeps the ends of lines and letters on the block
# Below these, a cell's own lines would have to be thickened until they ran together.
_SMALLEST_CELLS: dict[Style, float] = {"pencil": 10.0, "key": 5.0}
_LARGEST_CELL = 16 * MM
_TINT_MARGIN = 2.5 * MM  # a tinted block shows its edges, so its words stand back from them
_ANSWER_SHARE = 0.42  # of the width


class Day(NamedTuple):
    puzzle: Puzzle
    answered: Puzzle | None  # the last one before it, with its solution


def edge_on(paper: Shade) -> float:
    return _EDGE if as_colour(paper) == as_colour(WHITE) else _TINT_MARGIN


def check_width(width: float, edge: float, days: Iterable[Day]) -> None:
    """One width that would do for all the days is named, since a column keeps its width."""

    def needs() -> Iterator[tuple[float, str]]:
        yield _NARROWEST + 2 * edge, "its words"
        for puzzle, answered in days:
            for shown, style in zip((puzzle, answered), _SMALLEST_CELLS, strict=True):
                if shown:
                    board = _board(shown, style)
                    least = board.width * _least_cell(board, style) + 2 * edge
                    yield least, f"{heading(shown)} on {shown['date']}"

    least, cause = max(needs(), key=lambda need: need[0])
    if width < least:
        raise InputError(
            f"a column {width / MM:.4g} mm wide is too narrow for {cause}, as no text may be under "
            f"{SMALLEST_TYPE:g} pt and no line under {THINNEST_LINE:g} pt: "
            f"use --width {math.ceil(least / MM)}mm or more"
        )


class Setter(NamedTuple):
    width: float
    edge: float
    words: Catalogue
    typeface: Typeface
    title: str | None
    has_caption: bool
    logo: Bitmap | None

    @property
    def _room(self) -> float:
        return self.width - 2 * self.edge

    @property
    def _text(self) -> Type:
        return Type(min(10, max(SMALLEST_TYPE + 0.5, self._room / 22.7)), leading=1.22)

    def block(self, day: Day, accent: Shade = BLACK) -> Picture:
        room, text = self._room, self._text
        board = _board(day.puzzle, "pencil")
        cell = min(room / board.width, _LARGEST_CELL)
        rules = short_rules(day.puzzle, self.words)
        blocks = [
            Block(_inked(board, cell, room, 0.5), 0.5 * text.size),
            *Column(self.typeface, room).paragraph(rules, text, space=0.4 * text.size),
        ]
        if self.has_caption:
            blocks[:0] = [_rule(room, 1.5, accent), Block(self._head(day.puzzle, accent), 2)]
        if day.answered:
            line = _rule(room, THINNEST_LINE, BLACK)._replace(space=0.6 * text.size)
            blocks += [line, Block(self._answer(day.puzzle, day.answered), 0.5 * text.size)]
        return padded(stacked(blocks), self.edge)

    def _head(self, puzzle: Puzzle, accent: Shade) -> Picture:
        room, text, words = self._room, self._text, self.words
        wide, high = self.logo.size_within(0.3 * room, 3 * text.size) if self.logo else (0, 0)
        column = Column(self.typeface, room - 1.2 * wide)
        name, level = words(f"common.kind.{puzzle['kind']}"), puzzle["difficulty"]["level"]
        facts = [
            words.date(datetime.date.fromisoformat(puzzle["date"])),
            name if self.title else "",
            words(f"common.level.{level}") if level in LEVELS else "",
        ]
        large = Type(1.7 * text.size, bold=True, shade=accent, leading=1.2)
        lines = stacked(
            [
                *column.paragraph(" ".join((self.title or name).split()), large),
                *column.paragraph(" · ".join(filter(None, facts)), text, space=0),
            ]
        )
        logo = [Image(room - wide, 2, wide, high, self.logo)] if self.logo else []
        return Picture(room, max(lines.height, high + 2), [Placed(lines, 0, 0), *logo])

    def _answer(self, puzzle: Puzzle, answered: Puzzle) -> Picture:
        """Beside its label, or under it if it has to be wide."""
        room, style = self._room, self._text._replace(bold=True)
        today, then = (datetime.date.fromisoformat(one["date"]) for one in (puzzle, answered))
        label = (
            self.words("column.yesterday")
            if (today - then).days == 1
            else self.words("column.earlier", date=self.words.date(then, "MMMMd"))
        )
        board = _board(answered, "key")
        small = min(_ANSWER_SHARE * room / max(board.width, board.height), _LARGEST_CELL / 3)
        cell = max(small, _least_cell(board, "key"))
        beside = Column(self.typeface, room - board.width * cell - style.size)
        longest = max(self.typeface.font(True).width(word, style.size) for word in label.split(" "))
        if beside.width < longest:
            above = Column(self.typeface, room).paragraph(label, style)
            return stacked([*above, Block(_inked(board, cell, room, 0.5), 2)])
        words, shown = stacked(beside.paragraph(label, style)), _inked(board, cell, room, 1)
        return Picture(room, max(words.height, shown.height), [Placed(words, 0, 0), *shown.shapes])


def _board(puzzle: Puzzle, style: Style) -> Picture:
    return kind_named(puzzle["kind"]).picture.picture(puzzle, style, solved=style == "key")


def _least_cell(board: Picture, style: Style) -> float:
    return max(_SMALLEST_CELLS[style], (SMALLEST_TYPE + 0.01) / smallest_type(board))


def _inked(board: Picture, cell: float, room: float, share_left: float) -> Picture:
    placed = Placed(board, (room - board.width * cell) * share_left, 0, cell)
    return pure_black(Picture(room, board.height * cell, [placed]), THINNEST_LINE)


def _rule(room: float, weight: float, shade: Shade) -> Block:
    ends = [(weight / 2, weight / 2), (room - weight / 2, weight / 2)]
    return Block(Picture(room, weight, [Lines([ends], weight, shade)]))
