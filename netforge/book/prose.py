"""Setting text: words into lines, and blocks of lines and pictures into pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from netforge.book.page import Frame, Page, still
from netforge.core.errors import InputError
from netforge.drawing.shapes import BLACK, Align, Picture, Placed, Shape, Text

LEADING = 1.38


class Block(NamedTuple):
    """Something that a page break may not split."""

    picture: Picture
    space: float = 0  # above it, except at the top of a page
    keep: bool = False  # on the same page as the next one


class Type(NamedTuple):
    size: float
    bold: bool = False
    align: Align = "left"
    shade: float = BLACK


def body_type(frame: Frame) -> Type:
    return Type(10 if frame.width < 400 else 11 if frame.width < 480 else 12)


def wrap(frame: Frame, text: str, style: Type, width: float) -> list[str]:
    def fits(words: str) -> bool:
        return frame.measure(words, style.size, style.bold) <= width

    lines = [""]
    for word in text.split(" "):
        if fits(longer := f"{lines[-1]} {word}".lstrip(" ")):
            lines[-1] = longer
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:  # a word wider than the line has to be broken
            if lines[-1] and not fits(lines[-1] + letter):
                lines.append("")
            lines[-1] += letter
    return lines


def paragraph(
    frame: Frame,
    text: str,
    style: Type,
    *,
    width: float | None = None,
    space: float | None = None,
    indent: float = 0,
    marker: Sequence[Shape | Placed] = (),
) -> list[Block]:
    """A block a line, with `marker` drawn on the first. Neither end is left alone on a page."""
    if not text:
        return []
    width = width or frame.width
    x = {"left": indent, "centre": (indent + width) / 2, "right": width}[style.align]
    lines = wrap(frame, text, style, width - indent)
    blocks = []
    for number, words in enumerate(lines):
        shapes = [*marker] if number == 0 else []
        shapes.append(Text(x, style.size, words, *style))
        above = 0 if number else style.size * 0.55 if space is None else space
        keep = len(lines) > 1 and number in (0, len(lines) - 2)
        blocks.append(Block(Picture(width, style.size * LEADING, shapes), above, keep))
    return blocks


def kept(blocks: Sequence[Block]) -> list[Block]:
    """The same blocks, tied to whatever follows them."""
    return [block._replace(keep=True) for block in blocks]


def stacked(blocks: Sequence[Block]) -> Picture:
    shapes: list[Placed] = []
    top = 0.0
    for block in blocks:
        top += block.space if shapes else 0
        shapes.append(Placed(block.picture, 0, top))
        top += block.picture.height
    return Picture(max((block.picture.width for block in blocks), default=0), top, shapes)


def text_pages(frame: Frame, head: str, blocks: Sequence[Block]) -> list[Page]:
    return [still(head, stacked(page)) for page in paginate(frame, blocks, repr(head))]


def paginate(frame: Frame, blocks: Sequence[Block], what: str) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for run in _runs(frame, blocks):
        if stacked(run).height > frame.height:
            raise InputError(f"{what} does not fit a {frame.trim.name} page: shorten its text")
        if stacked([*pages[-1], *run]).height > frame.height:
            pages.append([])
        pages[-1] += run
    return pages


def _runs(frame: Frame, blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """Blocks that are tied together, untied where they would overflow a page."""
    run: list[Block] = []
    for block in blocks:
        if run and (not run[-1].keep or stacked([*run, block]).height > frame.height):
            yield run
            run = []
        run.append(block)
    if run:
        yield run
