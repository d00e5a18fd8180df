"""The course: each diagram against the solver's own step, and each lesson before its puzzles."""

import math
import re
from functools import cache, reduce
from operator import and_

import pytest

import netforge
from netforge.book.lessons import WHAT_IFS, lesson_on, syllabus, technique_of, techniques_used
from netforge.book.primers import topic_of
from netforge.book.words import Words
from netforge.drawing.shapes import Circles, Lines, Text, between, flattened
from netforge.kinds import KINDS
from netforge.words import LANGUAGES, catalogue
from tests.book.reading import flowing, margins, net, page_texts, recipe, references, smallest_type
from tests.support import made

LESSONS = [(kind, name) for kind in KINDS for name in syllabus(made(kind))]
SIDES = {(0, -1): 1, (1, 0): 2, (0, 1): 4, (-1, 0): 8}
HASHI = {"kind": "hashi", "size": 7, "layout": "dense"}


@cache
def lesson(kind, technique, lang="en", **options):
    like = made(kind, **options)
    return lesson_on(technique, syllabus(like)[technique], like[0], Words(catalogue(lang)), ())


@pytest.mark.parametrize("kind", KINDS)
def test_every_rule_and_named_technique_has_a_lesson(kind):
    (puzzle,) = made(kind)
    rules = {*puzzle["difficulty"]["rules"]} - ({"crossing"} if kind == "web" else set())
    assert {*syllabus([puzzle])} == rules | {*KINDS[kind].solvers.techniques(), *WHAT_IFS}


class Reading:
    """A diagram read back from its shapes: the marks at each place, by their ink."""

    def __init__(self, one):
        self.puzzle, picture = one.puzzle, KINDS[one.puzzle["kind"]].picture
        self.shapes = list(flattened(picture.diagram(one.puzzle, one.before, one.step)))
        thick = [s for s in self.shapes if isinstance(s, Lines) and 0.08 < s.width < 0.15]
        self.strokes = {
            "known": [run for s in thick if 0.3 < s.shade < 0.6 for run in s.runs],
            "proved": [run for s in thick if not s.shade and not s.dashes for run in s.runs],
            "supposed": [run for s in thick if s.dashes for run in s.runs],
        }
        thin = [s for s in self.shapes if isinstance(s, Lines) and s.width in (0.04, 0.07)]
        self.crosses = {
            "known": [between(*run) for s in thin if s.shade for run in s.runs[::2]],
            "new": [between(*run) for s in thin if not s.shade for run in s.runs[::2]],
        }
        self.badges = [s for s in self.shapes if isinstance(s, Text) and s.shade == 1]
        self.centres = self._centres()

    def _centres(self):
        if self.puzzle["kind"] != "net":
            rims = [s for s in self.shapes if isinstance(s, Circles) and s.edge == 0.05]
            return rims[0].centres
        numbers = [s for s in self.shapes if isinstance(s, Text) and s.shade == 0.3]
        xs = [number.x for number in numbers[: self.puzzle["width"]]]
        return [(x, y) for y in xs for x in xs]

    def bridges(self, ink, line):
        ends = [self.centres[node] for node in line]
        runs = self.strokes[ink]
        return sum(max(map(math.dist, (run[0], run[-1]), ends)) < 0.3 for run in runs)

    def is_crossed(self, ink, line):
        a, b = (self.centres[node] for node in line)
        detours = (math.dist(a, x) + math.dist(x, b) - math.dist(a, b) for x in self.crosses[ink])
        return min(detours, default=1) < (0.06 if self.puzzle["kind"] == "web" else 0.001)

    def crossed_sides(self, ink):
        return {(round(x, 2), round(y, 2)) for x, y in self.crosses[ink]}

    def cables(self, ink, tile):
        x, y = self.centres[tile]
        ends = [run[1] for run in self.strokes[ink] if math.dist(run[0], (x, y)) < 0.01]
        return sum(SIDES[round(2 * (a - x)), round(2 * (b - y))] for a, b in ends)


def bare_sides(read, left):
    """The middles of the inner borders that no remaining position crosses."""
    middles = set()
    for tile, masks in left.items():
        x, y = read.centres[tile]
        for (across, down), bit in SIDES.items():
            is_inner = any(math.dist((x + across, y + down), c) < 0.01 for c in read.centres)
            if is_inner and not any(mask & bit for mask in masks):
                middles.add((round(x + across / 2, 2), round(y + down / 2, 2)))
    return middles


def left_after(steps):
    changes = (change for step in steps for change in step["changes"] if change["left"])
    return {(tuple(c["at"]) if isinstance(c["at"], list) else c["at"]): c["left"] for c in changes}


@pytest.mark.parametrize(("kind", "technique"), LESSONS)
def test_a_diagram_shows_the_solver_s_own_step_on_the_position_before_it(kind, technique):
    one = lesson(kind, technique)
    steps, step = netforge.explain(one.puzzle), one.step
    assert steps[: len(one.before) + 1] == [*one.before, step] and technique_of(step) == technique
    assert netforge.solve(one.puzzle)["solutions"] == 1

    read, before, ink, news = Reading(one), left_after(one.before), "proved", [step]
    if assumed := step.get("assume"):
        ink, news = (
            "supposed",
            [{"changes": [assumed | {"left": assumed["values"]}]}, *step["chain"]],
        )
    assert not read.strokes["proved" if assumed else "supposed"]
    after = before | left_after(news)
    assert read.strokes[ink] or read.crosses["new"]
    for place, left in after.items():
        if kind == "net":
            had = reduce(and_, before.get(place, [0]))
            assert read.cables("known", place) == had
            # A what-if's last tile also shows the cables with which it would break a rule.
            more = read.cables(ink, place) ^ reduce(and_, left) & ~had
            assert not more or (assumed and place == step["chain"][-1]["places"][0])
        else:
            had, was_out = min(before.get(place, [0])), before.get(place) == [0]
            assert (read.bridges("known", place), read.bridges(ink, place)) == (
                had,
                min(left) - had,
            )
            assert read.is_crossed("known", place) == was_out
            assert read.is_crossed("new", place) == (left == [0] and not was_out)
    if kind == "net":
        assert read.crossed_sides("known") == bare_sides(read, before)
        if not assumed:
            assert read.crossed_sides("new") == bare_sides(read, after) - bare_sides(read, before)
    for badge, part in zip(read.badges, [step, *step.get("chain", ())], strict=True):
        distances = [math.dist((badge.x, badge.y - 0.36 * badge.size), c) for c in read.centres]
        assert distances.index(min(distances)) == part["places"][0]


def test_another_variant_is_taught_on_its_own_boards_or_says_that_it_is_not():
    assert lesson("net", "loop", grid="hex").puzzle["grid"] == "hex"
    assert lesson("hashi", "full", bridges=1).puzzle["max_bridges"] == 1
    assert "an ordinary board" in lesson("net", "long what-if", grid="hex").idea
    assert "loop" not in " ".join(syllabus(made("net", mode="classic")))
    assert "edge" not in syllabus(made("net", mode="torus"))
    for name in syllabus(made("net", mode="classic")):
        assert "loop" not in lesson("net", name).step["reason"], name
        assert all(link["rule"] != "loop" for link in lesson("net", name).step.get("chain", ()))


def test_a_board_that_only_an_import_can_have_is_still_taught():
    (odd,) = [one for one in KINDS["net"].guide.examples() if topic_of(one) == "net-hex-classic"]
    other = odd | {"locked": [0], "tiles": netforge.solve(odd)["solution"][:1] + odd["tiles"][1:]}
    book = netforge.make_book(recipe(course={"practice": 1}), puzzles=[other])
    assert "Each diagram" in flowing(book.pdf) and len(book.puzzles) == 1
    assert any("0 of its 1 practice" in warning for warning in book.warnings)


def reading_order(book):
    """Each line of the pages between the contents and the key."""
    texts = page_texts(book.pdf)
    pages = [text for text in texts[3:] if not text.startswith(("Contents", "Answers"))]
    return [line for text in pages for line in text.splitlines()[1:]]


@pytest.mark.parametrize(
    ("section", "practice"),
    [
        (HASHI | {"level": "easy,medium,hard", "count": 45}, 1),
        (net(8, size=6, level="easy,medium,hard,expert"), 0),
        ({"kind": "web", "level": "hard", "count": 3}, 1),
    ],
)
def test_no_puzzle_comes_before_its_lessons_and_practice_needs_its_own(section, practice):
    book, kind = netforge.make_book(recipe(section, course={"practice": practice})), section["kind"]
    titles = {lesson(kind, name).title: name for name in syllabus(made(kind))}
    taught, seen, is_practice, practised = [], [], False, 0
    for line in reading_order(book):
        taught += [titles[line]] if line in titles else []
        is_practice |= line == "Now try it"
        for number in re.findall(r"Puzzle (\d+)", line):
            seen.append(int(number))
            puzzle = book.puzzles[seen[-1] - 1]
            assert techniques_used(puzzle) <= {*taught}
            if is_practice:
                assert taught[-1] in techniques_used(puzzle)
                if puzzle["difficulty"]["level"] == "medium":
                    assert taught[-1] in netforge.solve(puzzle)["needs"]
                is_practice, practised = False, practised + 1
    assert seen == list(range(1, len(book.puzzles) + 1)) and len(taught) == len({*taught})
    assert practised == len(book.puzzles) - section["count"] >= 3 * practice
    puzzles, key = references(book.pdf)
    assert [(number, back, page) for number, page, back in key] == puzzles
    plain = netforge.make_book(recipe(section, course=False)).puzzles
    assert [puzzle for puzzle in book.puzzles if puzzle in plain] == plain


def test_practice_never_comes_twice_in_a_series():
    first = netforge.make_book(recipe(net(3, size=4), volumes=3, course={"practice": 4}))
    ids = [puzzle["id"] for book in (first, *first.later_volumes) for puzzle in book.puzzles]
    assert len({*ids}) == len(ids) >= 21


def test_openings_say_what_is_new_and_marks_follow_the_score():
    sections = (net(9, level="easy"), net(9, level="medium"), net(3, level="medium", seed="more"))
    book = netforge.make_book(recipe(*sections))
    text = flowing(book.pdf)
    assert "Easy Puzzles 1 to 9 New in this section: Net 5×5, The edge, Neighbours" in text
    assert "Medium Puzzles 10 to 18 New in this section: No loops, No sealed groups." in text
    assert "Puzzles 19 to 21 This section needs nothing new." in text
    marks = re.findall(r"Puzzle \d+ (?:\w+ )?(\d\.\d)", text)
    scores = [puzzle["difficulty"]["score"] for puzzle in book.puzzles]
    assert [float(mark) for mark in marks] == [round(math.log2(s / 12.5), 1) for s in scores]
    assert len({*marks}) > 4


@pytest.mark.parametrize("part", ["lessons", "openings", "marks"])
def test_each_part_can_be_left_out(part):
    signs = {"lessons": "Each diagram", "openings": "New in this", "marks": "is its difficulty"}
    text = flowing(netforge.make_book(recipe(net(), course={part: False})).pdf)
    assert [name for name in signs if signs[name] not in text] == [part]
    bare = flowing(netforge.make_book(recipe(net(), course=False)).pdf)
    assert not any(sign in bare for sign in signs.values())


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_the_course_speaks_each_language(lang):
    for kind, name in LESSONS:
        own, english = lesson(kind, name, lang), lesson(kind, name)
        assert own.idea != english.idea and own.step["reason"] != english.step["reason"]


@pytest.mark.parametrize("keys", [{"trim": "4x6"}, {"trim": "6x9", "large_print": True}])
def test_every_lesson_fits_a_small_page_and_large_print(keys, monkeypatch):
    monkeypatch.setattr("netforge.book.course._MOST_EXPLAINED", 0)
    sections = [net(1), HASHI, {"kind": "web", "size": "2x6"}]
    sections = [section | {"count": 1, "level": "expert"} for section in sections]
    book = netforge.make_book(recipe(*sections, lang="de", **keys))
    assert smallest_type(book.pdf) >= (16 if "large_print" in keys else 7)
    assert all(min(free) >= 0.4 for free in margins(book.pdf).values())
