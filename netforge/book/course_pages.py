"""The course as blocks of a page: a section's opening, and each lesson with its diagram."""

from collections.abc import Sequence

from netforge.book.difficulty import mark_of, mark_text
from netforge.book.figures import Figures, numbered_step
from netforge.book.lessons import Lesson
from netforge.book.page import Frame
from netforge.book.primers import sentence_of
from netforge.book.sections import Section, level_key, level_number
from netforge.book.words import Words
from netforge.core.puzzle import Puzzle
from netforge.drawing.paragraphs import TIGHT, Block, Column, Span, Type, tied
from netforge.drawing.shapes import GREY, Lines, Picture, Polygons, Shape, box
from netforge.kinds import kind_named

_MOST_BARS = 60
_WHAT_IF_CELL = 26  # points, which give its many marks room


def opening(
    frame: Frame,
    words: Words,
    section: Section,
    first: int,
    earlier: Sequence[Section],
    has_marks: bool,
) -> list[Block]:
    """States the section's levels and what is new in it, over a chart of its climb."""
    column, style = Column(frame.typeface, frame.width), Type(frame.body_size)
    own = section.own_puzzles
    ends = (min(own, key=level_number), max(own, key=level_number))
    lowest, highest = (words.level(level_key(puzzle)) for puzzle in ends)
    levels = words("cover_levels", lowest=lowest, highest=highest) if lowest != highest else lowest
    last = first + len(section.puzzles) - 1
    facts = [words("opening_puzzles", first=first, last=last)] * (last > first)
    if news := _news(words, section, earlier):
        line = [Span(words("opening_new") + " ", bold=True), Span(", ".join(news) + ".")]
    else:
        line = [Span(words("opening_nothing_new"))]
    blocks = [
        *column.paragraph(levels, Type(1.7 * style.size, bold=True, leading=1.2)),
        *column.paragraph(" · ".join(facts), style._replace(shade=frame.quiet), space=2),
        *column.paragraph(line, style),
    ]
    return tied(blocks[:-1]) + blocks[-1:] + (_climb(frame, words, own) if has_marks else [])


def _news(words: Words, section: Section, earlier: Sequence[Section]) -> list[str]:
    """Lists the boards and the levels that no earlier section of the kind had, and the lessons."""
    own = section.own_puzzles
    alike = [p for one in earlier for p in one.own_puzzles if p["kind"] == own[0]["kind"]]
    seen = {words.heading(puzzle) for puzzle in alike}
    boards = [name for name in dict.fromkeys(map(words.heading, own)) if name not in seen]
    if len(boards) > 2:
        boards = [words("cover_levels", lowest=boards[0], highest=boards[-1])]
    if lessons := [lesson.title for due in section.lessons.values() for lesson in due]:
        return boards + lessons
    met = {*map(level_key, alike)}
    levels = dict.fromkeys(level for level in map(level_key, own) if alike and level not in met)
    return boards + [words("opening_level", level=words.level(level)) for level in levels]


def _climb(frame: Frame, words: Words, puzzles: Sequence[Puzzle]) -> list[Block]:
    """Draws a bar for each puzzle's mark, or for an even sample of a long section's."""
    marks = [mark for mark in map(mark_of, puzzles) if mark]
    if len(marks) < 3:
        return []
    count, size = min(len(marks), _MOST_BARS), frame.size(8)
    shown = [marks[place * (len(marks) - 1) // (count - 1)] for place in range(count)]
    low, high, tall = min(marks), max(marks), 26 + size
    pitch = frame.width / count
    heights = (tall * (mark - low + 0.5) / max(2, high - low + 0.5) for mark in shown)
    bars = [box((n + 0.15) * pitch, tall - up, 0.7 * pitch, up) for n, up in enumerate(heights)]
    top = min(corners[0][1] for corners in bars)
    caption = words("opening_marks", lowest=mark_text(low, words), highest=mark_text(high, words))
    shapes: list[Shape] = [
        Polygons([[(x, y - top) for x, y in corners] for corners in bars], GREY),
        Lines([[(0.5, tall - top), (frame.width - 0.5, tall - top)]], 0.75),
    ]
    below = Column(frame.typeface, frame.width).paragraph(
        caption, Type(size, shade=frame.quiet), space=2
    )
    return [Block(Picture(frame.width, tall - top, shapes), size, TIGHT), *below]


def key_to_diagrams(frame: Frame, text: str) -> list[Block]:
    column, style = Column(frame.typeface, frame.width), Type(frame.smaller(1), shade=frame.quiet)
    return tied(column.paragraph(text, style, space=1.6 * style.size))


def lesson_blocks(frame: Frame, words: Words, lesson: Lesson) -> list[Block]:
    """Sets the idea in general, and then the diagram beside the solver's own sentences."""
    whole, style, step = Column(frame.typeface, frame.width), Type(frame.body_size), lesson.step
    diagram = kind_named(lesson.puzzle["kind"]).picture.diagram(lesson.puzzle, lesson.before, step)
    chain = step.get("chain", ())
    figures = Figures(frame, diagram, 0.44, _WHAT_IF_CELL if chain else 0)
    sentences = numbered_step(frame, figures.column, 1, sentence_of(step))
    if chain:
        why = figures.column.paragraph(words("lesson_why"), Type(frame.smaller(1), bold=True))
        sentences += tied(why)
    for number, link in enumerate(chain, 2):
        sentences += numbered_step(frame, figures.column, number, sentence_of(link))
    heading = whole.paragraph(lesson.title, Type(style.size + 2, bold=True), space=1.5 * style.size)
    idea = whole.paragraph(lesson.idea, style, space=0.3 * style.size)
    return tied(heading + idea) + figures.with_text(diagram, sentences)
