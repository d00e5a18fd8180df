"""Setting text: words into lines, and lines into a column of blocks."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from netforge.drawing.colours import Shade
from netforge.drawing.shapes import BLACK, Align, Picture, Placed, Shape, Text
from netforge.drawing.typeface import Typeface

FREE, LOOSE, TIGHT = range(3)  # how firmly a block is tied to the next


class Block(NamedTuple):
    """A page break may not split a block."""

    picture: Picture
    space: float = 0  # above it, except at the top of a page
    tie: int = FREE


class Type(NamedTuple):
    size: float
    bold: bool = False
    align: Align = "left"
    shade: Shade = BLACK
    leading: float = 1.38


class Span(NamedTuple):
    words: str  # a newline in them starts a new line
    bold: bool = False
    slanted: bool = False


Line = list[Span]


class Column(NamedTuple):
    typeface: Typeface
    width: float

    def measure(self, line: Sequence[Span], style: Type) -> float:
        font = self.typeface.font
        return sum(font(style.bold or span.bold).width(span.words, style.size) for span in line)

    def lines(self, text: str | Sequence[Span], style: Type) -> list[Line]:
        lines: list[Line] = [[]]

        def fits(line: Line) -> bool:
            return self.measure(line, style) <= self.width

        for gap, word in _words([Span(text)] if isinstance(text, str) else text):
            if gap.words == "\n":
                lines.append([])
            if fits(longer := [*lines[-1], gap, *word] if lines[-1] else word):
                lines[-1] = longer
                continue
            if lines[-1]:
                lines.append([])
            # A word wider than the line has to be broken.
            for letter in (span._replace(words=c) for span in word for c in span.words):
                if lines[-1] and not fits([*lines[-1], letter]):
                    lines.append([])
                lines[-1].append(letter)
        return [_joined(line) for line in lines]

    def paragraph(
        self,
        text: str | Sequence[Span],
        style: Type,
        *,
        space: float | None = None,
        indent: float = 0,
        marker: Sequence[Shape | Placed] = (),
    ) -> list[Block]:
        """Set text as a block a line, with `marker` on the first. No end line is left alone."""
        if not text:
            return []
        lines = self._replace(width=self.width - indent).lines(text, style)
        share = {"left": 0, "centre": 0.5, "right": 1}[style.align]
        blocks = []
        for number, line in enumerate(lines):
            shapes = [*marker] if number == 0 else []
            x = indent + share * (self.width - indent - self.measure(line, style))
            for span in line:
                words, bold = span.words, style.bold or span.bold
                shapes.append(
                    Text(x, style.size, words, style.size, bold, "left", style.shade, span.slanted)
                )
                x += self.measure([span], style)
            above = 0 if number else style.size * 0.55 if space is None else space
            is_tied = len(lines) > 1 and number in (0, len(lines) - 2)
            picture = Picture(self.width, style.size * style.leading, shapes)
            blocks.append(Block(picture, above, TIGHT if is_tied else FREE))
        return blocks

    def balanced(self, text: str, style: Type, *, space: float | None = None) -> list[Block]:
        """Set a centred paragraph, with lines of about one length."""

        def wrapped(width: float) -> list[str]:
            lines = self._replace(width=width).lines(text, style)
            return ["".join(span.words for span in line) for line in lines]

        lines = wrapped(self.width)
        for percent in range(98, 30, -2):
            narrower = wrapped(self.width * percent / 100)
            if len(narrower) > len(lines) or " ".join(narrower) != text:
                break
            lines = narrower
        return self.paragraph("\n".join(lines), style, space=space)


def _words(spans: Sequence[Span]) -> Iterator[tuple[Span, Line]]:
    """Give each word after the space or newline before it. A word may change style part-way."""
    gap = Span(" ")
    word: Line = []
    for letter in (span._replace(words=c) for span in spans for c in span.words):
        if letter.words not in " \n":
            word.append(letter)
        elif word or letter.words == gap.words == "\n":
            yield gap, _joined(word)
            gap, word = letter, []
        elif letter.words == "\n":
            gap = letter
    if word:
        yield gap, _joined(word)


def _joined(line: Line) -> Line:
    runs = groupby(line, lambda span: (span.bold, span.slanted))
    return [Span("".join(span.words for span in spans), *style) for style, spans in runs]


def tied(blocks: Sequence[Block], tie: int = TIGHT) -> list[Block]:
    """Tie each block at least so firmly to whatever follows it."""
    return [block._replace(tie=max(tie, block.tie)) for block in blocks]


def stacked(blocks: Sequence[Block]) -> Picture:
    shapes: list[Placed] = []
    top = 0.0
    for block in blocks:
        top += block.space if shapes else 0
        shapes.append(Placed(block.picture, 0, top))
        top += block.picture.height
    return Picture(max((block.picture.width for block in blocks), default=0), top, shapes)
