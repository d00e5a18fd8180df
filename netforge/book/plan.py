"""The order of a book's pages, and their numbers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from netforge.book.answer_pages import answer_pages
from netforge.book.front_pages import (
    Entry,
    contents_pages,
    copyright_page,
    dedication_pages,
    prose_pages,
    title_page,
)
from netforge.book.page import BLANK, Folios, Frame, Page
from netforge.book.primer_pages import primer_pages
from netforge.book.primers import Primer, primers_for, topic_of
from netforge.book.recipe import Recipe
from netforge.book.section_pages import section_pages
from netforge.book.sections import Section
from netforge.drawing.shapes import Picture
from netforge.engine.levels import EASY, EXPERT


class BookPlan(NamedTuple):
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


def plan_book(recipe: Recipe, sections: Sequence[Section]) -> BookPlan:
    """A thicker book needs a wider inner margin, which may make it thicker still."""
    puzzles = [puzzle for section in sections for puzzle in section.own_puzzles]
    primers = primers_for(
        puzzles, recipe.words, recipe.rewordings, EASY if recipe.course.lessons else EXPERT
    )
    frame = Frame(recipe.format)
    while True:
        pages = _pages(frame, recipe, sections, primers)
        thicker = Frame(recipe.format, len(pages))
        if thicker.inner <= frame.inner:
            return BookPlan(recipe.matter.title, frame, pages)
        frame = thicker


def _pages(
    frame: Frame, recipe: Recipe, sections: Sequence[Section], primers: dict[str, Primer]
) -> list[Page]:
    matter, words = recipe.matter, recipe.words
    body: list[Page] = []
    entries: list[Entry] = []

    def add(pages: list[Page]) -> None:
        if pages:
            entries.append(Entry(pages[0].head or "", len(body), major=True))
            for number, page in enumerate(pages, len(body)):
                entries.extend(Entry(title, number, major=False) for title in page.lessons)
            body.extend(pages)

    def add_own_pages(place: str) -> None:
        for page in matter.pages:
            if page.place == place:
                add(prose_pages(frame, page.title, page.prose))

    if matter.introduction:
        add(prose_pages(frame, words("introduction"), matter.introduction))
    add_own_pages("front")
    untaught = dict(primers)
    for number, section in enumerate(sections):
        if primer := untaught.pop(topic_of(section.puzzles[0]), None):
            add(primer_pages(frame, words, primer))
        add(section_pages(frame, recipe, section, sections[:number]))
    add(answer_pages(frame, recipe, sections))
    add_own_pages("back")
    if matter.other_volumes:
        add(prose_pages(frame, words("other_volumes"), matter.other_volumes))
    elif recipe.volume:
        body.append(
            BLANK
        )  # The list will stand here, so a second volume leaves the spine as it is.

    front = [title_page(frame, recipe, list(primers.values())), copyright_page(frame, recipe)]
    front += dedication_pages(frame, recipe)
    start = len(front) + len(contents_pages(frame, recipe, entries)) + 1
    numbered = [entry._replace(page=start + entry.page) for entry in entries]
    pages = [*front, *contents_pages(frame, recipe, numbered), *body]
    pages += [BLANK] * frame.format.printer.wants_blank_last_page
    return pages + [BLANK] * (len(pages) % 2)
