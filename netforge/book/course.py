"""A book's course: which techniques it teaches, before which puzzle, and with what practice."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from netforge.book.lessons import Lesson, lesson_on, syllabus, techniques_relied_on, techniques_used
from netforge.book.recipe import Recipe
from netforge.book.sections import Section, level_number
from netforge.core.errors import NetforgeError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import MODEL
from netforge.engine.levels import EASY, LEVELS, MEDIUM
from netforge.factory.series import Run, series_of
from netforge.kinds import kind_named
from netforge.packs.writing import decoded

# Explaining a puzzle costs more than printing it. So where more than this many could use a
# technique, it is taught without looking, and no puzzle comes before its lesson.
_MOST_EXPLAINED = 12
_TRIES_FOR_PRACTICE = 100  # boards for each one that is wanted


class Teacher:
    """Goes through one book's sections in order, and remembers what it has taught."""

    def __init__(self, recipe: Recipe, sections: Sequence[Section], taken: set[str], salt: str):
        """Practice puzzles keep clear of the ids in `taken`, and are added to them."""
        self.recipe, self.taken, self.salt = recipe, taken, salt
        self.puzzles = [puzzle for section in sections for puzzle in section.puzzles]
        self.warnings: list[str] = []
        self._taught: dict[str, set[str]] = {puzzle["kind"]: set() for puzzle in self.puzzles}
        self._used: dict[str, set[str]] = {}

    def with_lessons(self, section: Section) -> Section:
        """A level's lessons stand together, before the first puzzle of that level or above."""
        puzzles: list[Puzzle] = []
        lessons: dict[int, list[Lesson]] = {}
        practice_ids: set[str] = set()
        reached = -1
        for puzzle in section.puzzles:
            if level_number(puzzle) > reached:
                reached = level_number(puzzle)
                for lesson, practice in self._due_before(puzzle, section):
                    lessons.setdefault(len(puzzles), []).append(lesson)
                    puzzles += practice
                    practice_ids.update(one["id"] for one in practice)
            puzzles.append(puzzle)
        return section._replace(puzzles=puzzles, lessons=lessons, practice=practice_ids)

    def _due_before(
        self, puzzle: Puzzle, section: Section
    ) -> Iterator[tuple[Lesson, list[Puzzle]]]:
        taught = self._taught[puzzle["kind"]]
        due = {
            technique: level
            for technique, level in syllabus(section.puzzles).items()
            if level <= level_number(puzzle)
            and technique not in taught
            and self._is_used(puzzle["kind"], technique, level)
        }
        easy = [technique for technique, level in due.items() if level == EASY]
        for technique, level in due.items():
            taught.add(technique)
            lesson = lesson_on(technique, level, puzzle, self.recipe.words, self.taken)
            # No puzzle falls to one easy rule alone, so those share their practice.
            wanted = easy if level == EASY else [technique]
            is_last = technique == wanted[-1]
            yield lesson, self._practice(lesson, wanted, level, puzzle) if is_last else []

    def _is_used(self, kind: str, technique: str, level: int) -> bool:
        able = [p for p in self.puzzles if p["kind"] == kind and level_number(p) >= level]
        try:
            return len(able) > _MOST_EXPLAINED or any(technique in self._uses(one) for one in able)
        except WorkError:  # A puzzle that is too hard to explain may need anything.
            return True

    def _uses(self, puzzle: Puzzle) -> set[str]:
        if puzzle["id"] not in self._used:
            self._used[puzzle["id"]] = techniques_used(puzzle)
        return self._used[puzzle["id"]]

    def _practice(
        self, lesson: Lesson, wanted: Collection[str], level: int, like: Puzzle
    ) -> list[Puzzle]:
        """Makes small puzzles that use what is wanted, and nothing that is still to be taught."""
        count, taught = self.recipe.course.practice, self._taught[like["kind"]]
        if not count:
            return []
        request = {**kind_named(like["kind"]).guide.small_board(like), "level": LEVELS[level]}
        if level == MEDIUM:
            request["needs"] = lesson.technique
        seed = f"{self.recipe.course.seed} practice {lesson.technique}"
        found: list[Puzzle] = []
        with suppress(NetforgeError):  # A small board may have few puzzles of a level, or none.
            series = series_of(
                like["kind"], request, seed, model=like["difficulty"].get("model", MODEL)
            )
            run = Run(series._replace(salt=self.salt), 0, count * _TRIES_FOR_PRACTICE, self.taken)
            boards = decoded(run.blocks())
            fitting = (
                one
                for one in boards
                if {*wanted} <= techniques_relied_on(one) and techniques_used(one) <= taught
            )
            found.extend(islice(fitting, count))
        self.taken.update(puzzle["id"] for puzzle in found)
        if len(found) < count:
            self.warnings.append(
                f"the lesson {lesson.title!r} has {len(found)} of its {count} practice puzzles, "
                "as few small boards need it"
            )
        return found
