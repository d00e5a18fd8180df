"""A section's pages: its opening, and its lessons and their practice among its puzzles."""

from collections.abc import Sequence

from netforge.book.breaks import Part, page_of, paginated
from netforge.book.course_pages import key_to_diagrams, lesson_blocks, opening
from netforge.book.page import Frame, Page
from netforge.book.puzzle_pages import practice_rows, puzzle_pages
from netforge.book.recipe import Recipe
from netforge.book.sections import Numbered, Section, runs_of_one_size
from netforge.drawing.paragraphs import LOOSE, Column, Type, tied


def section_pages(
    frame: Frame, recipe: Recipe, section: Section, earlier: Sequence[Section]
) -> list[Page]:
    first, course = 1 + sum(len(one.puzzles) for one in earlier), recipe.course
    pages: list[Page] = []
    flow: list[Part] = []  # It waits for the next of the section's own puzzles.
    said: set[str] = set()
    if course.openings:
        flow += map(Part, opening(frame, recipe.words, section, first, earlier, course.marks))
    numbered = list(enumerate(section.puzzles, first))
    starts = sorted({0, *section.lessons})
    for start, end in zip(starts, [*starts[1:], len(numbered)], strict=True):
        for lesson in section.lessons.get(start, ()):
            keys = ["lesson_key", *["lesson_key_supposed"] * ("assume" in lesson.step)]
            unsaid = " ".join(recipe.words(key) for key in keys if key not in said)
            said.update(keys)
            heading, *rest = lesson_blocks(frame, recipe.words, lesson)
            flow += map(Part, key_to_diagrams(frame, unsaid))
            flow += [Part(heading, entry=lesson.title), *map(Part, rest)]
        stretch = numbered[start:end]
        practice = [pair for pair in stretch if pair[1]["id"] in section.practice]
        if practice:
            flow[-1] = flow[-1]._replace(block=flow[-1].block._replace(tie=LOOSE))
            flow += _practice(frame, recipe, practice)
        for run in runs_of_one_size(stretch[len(practice) :]):
            *full, last = paginated(frame, flow, repr(section.title)) or [[]]
            pages += [page_of(section.title, parts) for parts in full]
            pages += puzzle_pages(frame, recipe, section, run, last)
            flow = []
    return pages


def _practice(frame: Frame, recipe: Recipe, numbered: Numbered) -> list[Part]:
    style = Type(frame.body_size, bold=True)
    line = Column(frame.typeface, frame.width).paragraph(recipe.words("practice"), style, space=10)
    return [*map(Part, tied(line)), *practice_rows(frame, recipe, numbered)]
