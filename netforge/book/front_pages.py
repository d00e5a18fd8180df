"""The pages around the puzzles: title, copyright, dedication, contents and the author's own."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from netforge.book.breaks import text_pages
from netforge.book.markdown import Prose, plain, set_prose
from netforge.book.page import BLANK, Frame, Page, still
from netforge.book.primers import Primer
from netforge.book.recipe import Recipe
from netforge.core.errors import InputError
from netforge.drawing.bitmaps import Bitmap
from netforge.drawing.lengths import INCH, MM
from netforge.drawing.paragraphs import TIGHT, Block, Column, Type, stacked, tied
from netforge.drawing.shapes import GREY, WHITE, Image, Lines, Picture, Placed, Shape, Text
from netforge.kinds import kind_named


class Entry(NamedTuple):
    """A line of the contents."""

    title: str
    page: int
    major: bool


def title_page(frame: Frame, recipe: Recipe, primers: Sequence[Primer]) -> Page:
    matter, column = recipe.matter, Column(frame.typeface, frame.width)
    volume = recipe.words("volume", number=recipe.volume) if recipe.volume else ""
    fits, least = False, round(max(14, frame.least_type))
    for size in range(max(least, round(frame.width / 10)), least - 1, -1):
        large = Type(size, True, "centre", leading=1.2)
        small = Type(max(11, frame.least_type, size * 0.42), False, "centre", frame.quiet, 1.2)
        rule = Lines([[(frame.width * 0.42, 0), (frame.width * 0.58, 0)]], 2)
        titles = stacked(
            [
                *column.balanced(matter.title, large),
                Block(Picture(frame.width, 0, [rule]), size * 0.4),
                *column.balanced(matter.subtitle, small, space=size * 0.5),
                *column.balanced(volume, large._replace(size=max(small.size, size * 0.6))),
            ]
        )
        author = stacked(column.balanced(matter.author, large._replace(size=small.size)))
        whole_words = all(frame.measure(w, size, True) <= frame.width for w in matter.title.split())
        fits = titles.height <= 0.42 * frame.height and author.height <= 0.15 * frame.height
        if fits and whole_words:
            break
    if not fits:
        raise InputError(f"the title, subtitle or author is too long for a {frame.trim.name} page")
    shapes: list[Shape | Placed] = [
        Placed(titles, 0, max(0, 0.23 * frame.height - titles.height / 2))
    ]
    author_top = 0.85 * frame.height
    if logo := recipe.theme.logo:
        width, height = logo_size(frame, logo)
        top = frame.height - height
        grey = logo.opaque(WHITE, mode="L")
        shapes.append(Image((frame.width - width) / 2, top, width, height, grey))
        author_top = min(author_top, top - 0.04 * frame.height - author.height)
    top, bottom = 0.46 * frame.height, author_top - 0.04 * frame.height
    ornament = _ornament(frame, primers, bottom - top)
    shapes += [
        Placed(ornament, (frame.width - ornament.width) / 2, (top + bottom - ornament.height) / 2),
        Placed(author, 0, author_top),
    ]
    return still(None, Picture(frame.width, frame.height, shapes))


def logo_size(frame: Frame, logo: Bitmap) -> tuple[float, float]:
    return logo.size_within(1.75 * INCH, min(0.6 * INCH, 0.1 * frame.height))


def _ornament(frame: Frame, primers: Sequence[Primer], room: float) -> Picture:
    """Draw a solved example of each kind in the book, side by side, as many as fit."""
    examples = {primer.example["kind"]: primer.example for primer in reversed(primers)}
    side = min(room - 1, frame.width * (0.36 if len(examples) == 1 else 0.26))
    shapes, left, gap = [], 0.0, frame.width * 0.06
    for kind, example in reversed(examples.items()):
        board = kind_named(kind).picture.picture(example, "key", solved=True)
        scale = max(side / max(board.width, board.height), frame.legible_scale(board, 3 * MM))
        if left + board.width * scale <= frame.width and board.height * scale <= room:
            shapes.append(Placed(board, left, (side - board.height * scale) / 2, scale))
            left += board.width * scale + gap
    return Picture(left - gap, side, shapes)


def copyright_page(frame: Frame, recipe: Recipe) -> Page:
    matter, column, small = (
        recipe.matter,
        Column(frame.typeface, frame.width),
        Type(frame.size(8.5)),
    )
    notice = matter.copyright
    if notice is None:
        notice = plain(
            recipe.words("copyright", author=(matter.author or matter.title).rstrip("."))
        )
    if matter.isbn:
        notice = notice + plain(recipe.words("isbn", isbn=matter.isbn))
    blocks = [
        *column.paragraph(recipe.full_title, small._replace(bold=True)),
        *column.paragraph(matter.subtitle, small, space=0),
        *set_prose(column, notice, small),
    ]
    return _bare_page(frame, "copyright", blocks, share_above=1)


def dedication_pages(frame: Frame, recipe: Recipe) -> list[Page]:
    """A dedication has a blank back, so that the contents start on the right too."""
    style = Type(frame.body_size + 2, align="centre")
    blocks = set_prose(Column(frame.typeface, 0.8 * frame.width), recipe.matter.dedication, style)
    return [_bare_page(frame, "dedication", blocks, share_above=0.3), BLANK] if blocks else []


def _bare_page(frame: Frame, key: str, blocks: Sequence[Block], share_above: float) -> Page:
    text = stacked(blocks)
    if text.height > frame.height:
        raise InputError(f"`{key}` does not fit a {frame.trim.name} page: shorten it")
    placed = Placed(
        text, (frame.width - text.width) / 2, (frame.height - text.height) * share_above
    )
    return still(None, Picture(frame.width, frame.height, [placed]))


def contents_pages(frame: Frame, recipe: Recipe, entries: Sequence[Entry]) -> list[Page]:
    words = recipe.words
    about = words("about")
    if recipe.shows_par and ("about" not in words.own or "about_par" in words.own):
        about = f"{about} {words('about_par')}"
    if recipe.course.marks and ("about" not in words.own or "about_marks" in words.own):
        about = f"{about} {words('about_marks')}"
    blocks = [_contents_line(frame, entry) for entry in entries]
    for at, (entry, following) in enumerate(pairwise(entries)):
        if entry.major and not following.major:
            blocks[at] = blocks[at]._replace(tie=TIGHT)
    note = Type(frame.smaller(1), shade=frame.quiet)
    closing = Column(frame.typeface, frame.width).paragraph(about, note, space=30)
    return text_pages(frame, words("contents"), [*blocks[:-1], *tied(blocks[-1:] + closing)])


def _contents_line(frame: Frame, entry: Entry) -> Block:
    size = frame.body_size + 0.5 if entry.major else frame.smaller(0.5)
    style, indent = Type(size, entry.major), 0 if entry.major else 1.35 * size
    column = Column(frame.typeface, frame.width - 3.8 * size - indent)
    title = stacked(column.paragraph(entry.title, style))
    baseline = title.height - 0.38 * size
    end = indent + column.measure(column.lines(entry.title, style)[-1], style) + 6
    shapes: list[Shape | Placed] = [
        Placed(title, indent, 0),
        Lines([[(frame.width - 2.3 * size, baseline), (end, baseline)]], 0.9, GREY, (0.01, 4)),
        Text(frame.width, baseline, str(entry.page), size, entry.major, "right"),
    ]
    picture = Picture(frame.width, title.height, shapes)
    return Block(picture, size * (0.7 if entry.major else 0.15))


def prose_pages(frame: Frame, head: str, prose: Prose) -> list[Page]:
    blocks = set_prose(Column(frame.typeface, frame.width), prose, Type(frame.body_size))
    return text_pages(frame, head, blocks) or [still(head, Picture(0, 0, ()))]
