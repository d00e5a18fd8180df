"""The front of a book: title, copyright, contents and introduction."""

from collections.abc import Sequence
from typing import NamedTuple

from netforge.book.lessons import Lesson
from netforge.book.page import Frame, Page, legible_scale, still
from netforge.book.press import MM
from netforge.book.prose import Block, Type, body_type, paragraph, stacked, text_pages, wrap
from netforge.book.recipe import Recipe
from netforge.book.words import filled
from netforge.core.errors import InputError
from netforge.drawing.shapes import DARK, GREY, Lines, Picture, Placed, Shape, Text
from netforge.kinds import kind_named


class Entry(NamedTuple):
    """A line of the contents."""

    title: str
    page: int
    major: bool


def title_page(frame: Frame, recipe: Recipe, lessons: Sequence[Lesson]) -> Page:
    for size in range(round(frame.width / 10), 13, -1):
        large, small = Type(size, True, "centre"), Type(max(11, size * 0.42), False, "centre", DARK)
        rule = Lines([[(frame.width * 0.42, 0), (frame.width * 0.58, 0)]], 2)
        titles = stacked(
            [
                *_balanced(frame, recipe.title, large, 0),
                Block(Picture(frame.width, 0, [rule]), size * 0.4),
                *_balanced(frame, recipe.subtitle, small, size * 0.5),
            ]
        )
        author = stacked(_balanced(frame, recipe.author, Type(small.size, True, "centre"), 0))
        whole_words = all(frame.measure(w, size, True) <= frame.width for w in recipe.title.split())
        fits = titles.height <= 0.42 * frame.height and author.height <= 0.15 * frame.height
        if fits and whole_words:
            break
    if not fits:
        raise InputError(f"the title, subtitle or author is too long for a {frame.trim.name} page")
    ornament = _ornament(frame, lessons)
    shapes = [
        Placed(titles, 0, max(0, 0.23 * frame.height - titles.height / 2)),
        Placed(
            ornament, (frame.width - ornament.width) / 2, 0.62 * frame.height - ornament.height / 2
        ),
        Placed(author, 0, 0.85 * frame.height),
    ]
    return still(None, Picture(frame.width, frame.height, shapes))


def _balanced(frame: Frame, text: str, style: Type, space: float) -> list[Block]:
    """Centred lines of about one length."""
    lines = wrap(frame, text, style, frame.width)
    for percent in range(98, 30, -2):
        narrower = wrap(frame, text, style, frame.width * percent / 100)
        if len(narrower) > len(lines) or " ".join(narrower) != text:
            break
        lines = narrower
    return [
        block._replace(picture=block.picture._replace(height=style.size * 1.2))
        for number, line in enumerate(lines)
        for block in paragraph(frame, line, style, space=0 if number else space)
    ]


def _ornament(frame: Frame, lessons: Sequence[Lesson]) -> Picture:
    """A solved example of each kind in the book, side by side, as many as fit."""
    examples = {lesson.example["kind"]: lesson.example for lesson in reversed(lessons)}
    side = frame.width * (0.36 if len(examples) == 1 else 0.26)
    shapes, left, gap = [], 0.0, frame.width * 0.06
    for kind, example in reversed(examples.items()):
        board = kind_named(kind).showing.picture(example, "key", solved=True)
        scale = max(side / max(board.width, board.height), legible_scale(board, 3 * MM))
        if left + board.width * scale <= frame.width:
            shapes.append(Placed(board, left, (side - board.height * scale) / 2, scale))
            left += board.width * scale + gap
    return Picture(left - gap, side, shapes)


def copyright_page(frame: Frame, recipe: Recipe) -> Page:
    small = Type(8.5)
    notice = recipe.copyright
    if notice is None:
        notice = [filled(recipe.words, "copyright", (recipe.author or recipe.title).rstrip("."))]
    if recipe.isbn:
        notice = [*notice, filled(recipe.words, "isbn", recipe.isbn)]
    column = stacked(
        [
            *paragraph(frame, recipe.title, small._replace(bold=True)),
            *paragraph(frame, recipe.subtitle, small, space=0),
            *(block for text in notice for block in paragraph(frame, text, small, space=8)),
        ]
    )
    if column.height > frame.height:
        raise InputError(f"`copyright` does not fit a {frame.trim.name} page: shorten it")
    placed = Placed(column, 0, frame.height - column.height)
    return still(None, Picture(frame.width, frame.height, [placed]))


def contents_pages(frame: Frame, recipe: Recipe, entries: Sequence[Entry]) -> list[Page]:
    note = Type(body_type(frame).size - 1, shade=DARK)
    blocks = [_contents_line(frame, entry) for entry in entries]
    blocks += paragraph(frame, recipe.words["about"], note, space=30)
    return text_pages(frame, recipe.words["contents"], blocks)


def _contents_line(frame: Frame, entry: Entry) -> Block:
    size = body_type(frame).size + 0.5
    style, indent, width = Type(size, entry.major), 0 if entry.major else 14, frame.width - 40
    title = stacked(paragraph(frame, entry.title, style, width=width, indent=indent))
    baseline = title.height - 0.38 * size
    last = wrap(frame, entry.title, style, width - indent)[-1]
    end = indent + frame.measure(last, size, entry.major) + 6
    shapes: list[Shape | Placed] = [
        Placed(title, 0, 0),
        Lines([[(frame.width - 24, baseline), (end, baseline)]], 0.9, GREY, (0.01, 4)),
        Text(frame.width, baseline, str(entry.page), size, entry.major, "right"),
    ]
    picture = Picture(frame.width, title.height, shapes)
    return Block(picture, size * (1.1 if entry.major else 0.35))


def introduction_pages(frame: Frame, recipe: Recipe) -> list[Page]:
    style = body_type(frame)
    blocks = [block for text in recipe.introduction for block in paragraph(frame, text, style)]
    return text_pages(frame, recipe.words["introduction"], blocks) if blocks else []
