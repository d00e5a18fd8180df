"""A kind's `picture` and `guide`: how a puzzle looks, and what a player is told.

Every function takes a valid puzzle, which needs a `solution` only to be shown solved.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from netforge.core.puzzle import Puzzle, Step
    from netforge.drawing.shapes import Picture
    from netforge.words import Catalogue

# `screen` shows the board as a player does, `pencil` leaves room to draw, and `key` is an answer
# that stays legible when it is small.
Style = Literal["screen", "pencil", "key"]


class Pictures(Protocol):
    """A picture's unit is the least room that a pencil needs: a square board's cell.

    Puzzles of one size and variant give pictures of one size.
    """

    def picture(self, puzzle: Puzzle, style: Style, *, solved: bool) -> Picture: ...

    def working(self, puzzle: Puzzle, steps: Sequence[Step], marked: Mapping[int, Step]) -> Picture:
        """Draw the pencil board after these steps, with a number on each marked one's place."""

    def diagram(self, puzzle: Puzzle, before: Sequence[Step], step: Step) -> Picture:
        """Draws a step on the position before it, with a number on it and on each of its links.

        What is known is grey, what the step proves is black, and what it supposes is dashed.
        """

    def shows(self, puzzle: Puzzle, before: Sequence[Step], step: Step) -> bool:
        """Tells whether all that the step rests on can be read off its diagram."""

    def legend(self, puzzle: Puzzle) -> dict[str, Picture]:
        """Draw the pencil board's signs, each under its key in the catalogue's `common.word`."""

    def text(self, puzzle: Puzzle, *, solved: bool, words: Catalogue = ...) -> str:
        """Draw the board in characters, for a terminal."""


class Guide(Protocol):
    def rules(self, puzzle: Puzzle, words: Catalogue = ...) -> list[str]:
        """State the rules in paragraphs that are true on a screen as on paper."""

    def tips(self, puzzle: Puzzle, words: Catalogue = ..., level: str = ...) -> list[str]:
        """List the tips that help with puzzles up to this level, or by default all."""

    def on_paper(self, puzzle: Puzzle, words: Catalogue = ...) -> list[str]:
        """State what a reader with a pencil needs beside the rules."""

    def examples(self) -> list[Puzzle]:
        """List a small puzzle of each variant. Recipes translate its steps, so never change it."""

    def easy_examples(self) -> list[Puzzle]:
        """List an easy example for each variant whose usual one is harder."""

    def techniques(self, puzzles: Sequence[Puzzle]) -> dict[str, int]:
        """Gives the level of each rule and named technique that puzzles like these allow."""

    def lesson_board(self, technique: str) -> Puzzle:
        """Returns a small puzzle of the usual variant, in which the technique is plain to see."""

    def suits_lesson_boards(self, puzzle: Puzzle) -> bool:
        """Tells whether the puzzle looks enough like the lesson boards to be taught on them."""

    def small_board(self, like: Puzzle) -> dict[str, object]:
        """Returns the board options for practice in a puzzle's variant, at most at its size."""
