"""The order of a book's pages, and their numbers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from netforge.book.answer_pages import answer_pages
from netforge.book.front_pages import (
    Entry,
    contents_pages,
    copyright_page,
    introduction_pages,
    title_page,
)
from netforge.book.lesson_pages import lesson_pages
from netforge.book.lessons import Lesson, lessons_for, topic_of
from netforge.book.page import Folios, Frame, Page, still
from netforge.book.puzzle_pages import puzzle_pages
from netforge.book.recipe import Recipe
from netforge.book.sections import Section
from netforge.drawing.shapes import Picture


class Plan(NamedTuple):
    title: str
    frame: Frame
    pages: list[Page]

    def drawn(self) -> Iterator[Picture]:
        numbered = list(enumerate(self.pages, 1))
        folios = Folios(
            {puzzle: number for number, page in numbered for puzzle in page.puzzles},
            {puzzle: number for number, page in numbered for puzzle in page.answers},
        )
        for number, page in numbered:
            yield self.frame.draw(page, number, folios, self.title)


def plan_book(recipe: Recipe, sections: Sequence[Section]) -> Plan:
    """A thicker book needs a wider inner margin, which may make it thicker still."""
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    lessons = lessons_for(puzzles, recipe.words, recipe.rewordings)
    frame = Frame(recipe.trim, recipe.typeface)
    while True:
        pages = _pages(frame, recipe, sections, lessons)
        thicker = Frame(recipe.trim, recipe.typeface, len(pages))
        if thicker.inner <= frame.inner:
            return Plan(recipe.title, frame, pages)
        frame = thicker


def _pages(
    frame: Frame, recipe: Recipe, sections: Sequence[Section], lessons: dict[str, Lesson]
) -> list[Page]:
    body: list[Page] = []
    entries: list[Entry] = []

    def add(pages: list[Page], major: bool) -> None:
        if pages:
            entries.append(Entry(pages[0].head or "", len(body), major))
            body.extend(pages)

    add(introduction_pages(frame, recipe), major=True)
    untaught, first = dict(lessons), 1
    for section in sections:
        if lesson := untaught.pop(topic_of(section.puzzles[0]), None):
            add(lesson_pages(frame, recipe.words, lesson), major=True)
        add(puzzle_pages(frame, recipe.words, section, first), major=False)
        first += len(section.puzzles)
    add(answer_pages(frame, recipe.words, sections), major=True)

    front = [title_page(frame, recipe, list(lessons.values())), copyright_page(frame, recipe)]
    start = len(front) + len(contents_pages(frame, recipe, entries)) + 1
    numbered = [entry._replace(page=start + entry.page) for entry in entries]
    pages = [*front, *contents_pages(frame, recipe, numbered), *body]
    return pages + [still(None, Picture(0, 0, ()))] * (len(pages) % 2)
