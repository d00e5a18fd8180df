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
_WIDEST_BOARD = 150 * MM
_TINT_MARGIN = 2.5 * MM  # a tinted block shows its edges, so its words stand back from them
_ANSWER_SHARES = (0.26, 0.3, 0.34, 0.38, 0.42, 0.46, 0.5)  # of the width, beside the rules
_NARROWEST_ANSWER = 20 * MM
_LONE_ANSWER_SHARE = 0.72
_NARROWEST_RULES = 8.5  # ems
_LATE_DAYS = [datetime.date(2028, month, 28) for month in range(1, 13)]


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
    height: float | None = None

    @property
    def _room(self) -> float:
        return self.width - 2 * self.edge

    @property
    def _text(self) -> Type:
        return Type(min(10, max(SMALLEST_TYPE + 0.5, self._room / 22.7)), leading=1.22)

    def check_height(self, days: Iterable[Day]) -> None:
        """One height that would do for all the days is named."""
        if self.height and (least := max(map(self._least_height, days), default=0)) > self.height:
            raise InputError(
                f"a column {self.height / MM:.4g} mm high is too low, as no text may be under "
                f"{SMALLEST_TYPE:g} pt and no line under {THINNEST_LINE:g} pt: "
                f"use --height {math.ceil(least / MM)}mm or more"
            )

    def block(self, day: Day, accent: Shade = BLACK) -> Picture:
        """The board takes whatever height the words and the answer leave."""
        board, foot, room = _board(day.puzzle, "pencil"), self._foot(day), self._room
        height = self.height or max(self._usual_height(day), self._least_height(day))
        high = height - self._around(day, Picture(room, 0, ()), foot).height
        shown = _inked(board, min(room / board.width, high / board.height), room, 0.5)
        slot = Picture(room, high, [Placed(shown, 0, (high - shown.height) / 2)])
        return self._around(day, slot, foot, accent)

    def _usual_height(self, day: Day) -> float:
        """The height follows only the board's rough proportions, so it holds from day to day."""
        board, rules = _board(day.puzzle, "pencil"), short_rules(day.puzzle, self.words)
        tallness = math.ceil(6 * board.height / board.width - 0.2) / 6
        answer = Picture(1, tallness, ()) if day.answered else None
        foot = self._foot_of(rules, answer, self.words("column.yesterday"), 0)
        wide = min(self._room, _WIDEST_BOARD)
        return self._around(day, Picture(self._room, tallness * wide, ()), foot).height

    def _least_height(self, day: Day) -> float:
        board = _board(day.puzzle, "pencil")
        slot = Picture(self._room, board.height * _least_cell(board, "pencil"), ())
        return self._around(day, slot, self._foot(day)).height

    def _around(self, day: Day, board: Picture, foot: Picture, accent: Shade = BLACK) -> Picture:
        space = 0.5 * self._text.size
        blocks = [Block(board, space), Block(foot, 1.4 * space)]
        if self.has_caption:
            blocks[:0] = [_rule(self._room, 1.5, accent), Block(self._head(day.puzzle, accent), 2)]
        return padded(stacked(blocks), self.edge)

    def _head(self, puzzle: Puzzle, accent: Shade) -> Picture:
        """The head has room for the longest date and level, so that every day's is as high."""
        room, text, words = self._room, self._text, self.words
        wide, high = self.logo.size_within(0.3 * room, 3 * text.size) if self.logo else (0, 0)
        column = Column(self.typeface, room - 1.2 * wide)
        name, level = words(f"common.kind.{puzzle['kind']}"), puzzle["difficulty"]["level"]
        large = Type(1.7 * text.size, bold=True, shade=accent, leading=1.2)
        title = column.paragraph(" ".join((self.title or name).split()), large)

        def lines(date: str, level: str) -> Picture:
            facts = " · ".join(filter(None, (date, name if self.title else "", level)))
            return stacked([*title, *column.paragraph(facts, text, space=0)])

        levels = {one: words(f"common.level.{one}") for one in LEVELS}
        own = lines(words.date(datetime.date.fromisoformat(puzzle["date"])), levels.get(level, ""))
        longest = lines(self._widest(map(words.date, _LATE_DAYS)), self._widest(levels.values()))
        logo = [Image(room - wide, 2, wide, high, self.logo)] if self.logo else []
        return Picture(room, max(own.height, longest.height, high + 2), [Placed(own, 0, 0), *logo])

    def _widest(self, texts: Iterable[str]) -> str:
        return max(texts, key=lambda text: self.typeface.font().width(text, 1))

    def _foot(self, day: Day) -> Picture:
        rules = short_rules(day.puzzle, self.words)
        if not day.answered:
            return self._foot_of(rules, None, "", 0)
        board, label = _board(day.answered, "key"), self._label(day.puzzle, day.answered)
        return self._foot_of(rules, board, label, board.width * _least_cell(board, "key"))

    def _foot_of(self, rules: str, board: Picture | None, label: str, least: float) -> Picture:
        """The answer stands beside the rules, or under them if either has to be wide."""
        room, text, ways = self._room, self._text, []

        def set_rules(width: float) -> Picture:
            return stacked(Column(self.typeface, width).paragraph(rules, text))

        if board is None:
            return set_rules(room)
        for share in _ANSWER_SHARES:
            wide = max(least, _NARROWEST_ANSWER, share * room)
            if (left := room - wide - text.size) >= _NARROWEST_RULES * text.size:
                words, answer = set_rules(left), self._answer(board, label, wide)
                x, high = left + text.size / 2, max(words.height, answer.height)
                line = Lines([[(x, 1), (x, high)]], THINNEST_LINE)
                shapes = (Placed(words, 0, 0), line, Placed(answer, room - wide, 0))
                ways.append(Picture(room, high, shapes))
        if ways:
            return min(reversed(ways), key=lambda way: way.height)
        wide = max(least, _LONE_ANSWER_SHARE * room)
        answer = self._answer(board, label, wide)
        centred = Picture(room, answer.height, [Placed(answer, (room - wide) / 2, 0)])
        across = _rule(room, THINNEST_LINE, BLACK)._replace(space=0.6 * text.size)
        return stacked([Block(set_rules(room)), across, Block(centred, 0.4 * text.size)])

    def _label(self, puzzle: Puzzle, answered: Puzzle) -> str:
        today, then = (datetime.date.fromisoformat(one["date"]) for one in (puzzle, answered))
        if (today - then).days == 1:
            return self.words("column.yesterday")
        return self.words("column.earlier", date=self.words.date(then, "MMMMd"))

    def _answer(self, board: Picture, label: str, width: float) -> Picture:
        """A label shrinks to stay on one line, as far as it may."""
        fitting = (width - 0.01) / self.typeface.font(bold=True).width(label, 1)
        size = max(SMALLEST_TYPE, min(self._text.size, fitting))
        words = stacked(
            Column(self.typeface, width).paragraph(label, Type(size, True, leading=1.22))
        )
        above = words._replace(height=max(words.height, 1.22 * self._text.size))
        return stacked([Block(above), Block(_inked(board, width / board.width, width, 0), 2)])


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
