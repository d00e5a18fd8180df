"""Every step follows from the puzzle and its own grounds, and says no more than it needs."""

import random

import pytest

import netforge
from netforge.engine.levels import LEVELS
from netforge.judging.explanation import explanation
from netforge.kinds.net.grids.tilings import TILINGS
from netforge.kinds.net.solvers.wording import WAYS, Tile
from netforge.words import ENGLISH, LANGUAGES
from tests.bridges.graphs import hashi, random_puzzle, web
from tests.net.boards import board, random_board
from tests.support import made
from tests.words.replay import place_of, replay_of

BOARDS = [
    ("net", {"size": 6}),
    ("net", {"size": 5, "mode": "torus"}),
    ("net", {"size": 7, "mode": "classic"}),
    ("net", {"size": 4, "mode": "torus", "grid": "hex"}),
    ("web", {}),
    ("hashi", {"size": 10}),
]
STRAIGHTS = [4, 3, 2, 3, 4, 6, 14, 10, 13, 6, 12, 7, 10, 5, 1, 4, 7, 8, 14, 12, 4, 7, 5, 9, 8]


def solution_of(puzzle, solution):
    """The value at each place. A line that is not listed has 0."""
    if puzzle["kind"] == "net":
        return dict(enumerate(solution))
    return {(a, b): count for a, b, count in solution}


def check_the_way_through(puzzle):
    steps, solution = netforge.explain(puzzle), solution_of(puzzle, puzzle["solution"])
    left = replay_of(puzzle).run(steps)
    assert left == {place: {solution.get(place, 0)} for place in left}
    assert max((step["level"] for step in steps), key=LEVELS.index) == puzzle["difficulty"]["level"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("kind", "options"), BOARDS)
def test_every_step_follows_from_its_grounds_and_the_last_leaves_the_solution(kind, options, level):
    for puzzle in made(kind, 3, level=level, **options):
        check_the_way_through(puzzle)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *(("net", {"grid": grid, "size": 6}) for grid in TILINGS),
        *(("net", {"grid": grid, "size": 5, "mode": "torus"}) for grid in TILINGS),
        ("net", {"shape": "heart", "size": 9, "walls": 20}),
        ("hashi", {"size": 9, "bridges": 4, "hidden": 2}),
        ("hashi", {"size": 9, "bridges": 1}),
    ],
)
def test_steps_follow_on_every_grid_and_with_every_option(kind, options):
    check_the_way_through(made(kind, level="medium..hard", **options)[0])


@pytest.mark.parametrize("draw", [lambda dice: random_board(dice, 3, [*TILINGS]), random_puzzle])
def test_steps_follow_on_any_board_and_contradict_only_those_with_no_solution(draw):
    chance, endings = random.Random(4), set()
    for _ in range(400):
        puzzle = draw(chance)
        left, result = replay_of(puzzle).run(netforge.explain(puzzle)), netforge.solve(puzzle)
        for solution in result.get("examples") or filter(None, [result.get("solution")]):
            values = solution_of(puzzle, solution)
            assert all(values.get(place, 0) in left[place] for place in left)
        endings.add((result["solutions"], left is not None))
    assert endings >= {(0, False), (1, True), (2, True)}


@pytest.mark.parametrize(("kind", "options"), [BOARDS[0], *BOARDS[3:]])
def test_no_ground_can_be_left_out(kind, options):
    """Net's loops and groups are passed over: they give even the cables that shapes imply."""
    for puzzle in made(kind, 3, level="hard", **options):
        replay = replay_of(puzzle)
        for step in netforge.explain(puzzle):
            for link in step.get("chain", [step]):
                if link["key"] not in ("net.loop", "net.island"):
                    for ground in (grounds := link["grounds"]):
                        assert not replay.follows(link, [g for g in grounds if g is not ground])


@pytest.mark.parametrize(("kind", "options"), BOARDS)
def test_no_link_of_a_chain_can_be_left_out(kind, options):
    for puzzle in made(kind, 3, level="expert", **options):
        replay = replay_of(puzzle)
        state = replay.seen([])
        for step in netforge.explain(puzzle):
            if chain := step.get("chain"):
                trial = state | {place_of(step["assume"]): set(step["assume"]["values"])}
                assert replay.chain_holds(chain, trial)
                for index in range(len(chain) - 1):
                    assert not replay.chain_holds(chain[:index] + chain[index + 1 :], trial), step
            state |= {place_of(change): set(change["left"]) for change in step["changes"]}


def test_a_step_that_rests_on_an_at_most_says_so_and_names_the_step_that_found_it():
    (puzzle,) = netforge.generate("hashi", size=10, level="expert", seed="qa", start=2, count=1)
    steps = netforge.explain(puzzle)
    step = next(
        step
        for step in steps
        if step["reason"].startswith("This 4 needs every")
        and any(ground["left"] == [0, 1] for ground in step["grounds"])
    )
    ground = next(ground for ground in step["grounds"] if ground["left"] == [0, 1])
    assert ground["at"] in [change["at"] for change in steps[ground["step"]]["changes"]]


@pytest.mark.parametrize(
    ("puzzle", "pattern", "opening"),
    [
        (
            hashi("2.3.1..", ".......", "1...4.1", ".......", "3.2.4..", ".......", "3.2.2.."),
            "dead ends",
            "Dead ends (1-3-2): if this 3 had no bridge downward",
        ),
        (
            hashi("3.3...1", ".......", "6.7.2.2", ".......", "..5.2..", "2......", "..2...1"),
            "dead ends",
            "Dead ends (1-2-1): ",
        ),
        (web(2, 5, [1, 1, 2, 3, 2, 2, 2, 2, None, 4, 3]), "dead ends", "Dead ends (1-2-1): "),
        (
            hashi("......1", "3.3....", "....2.3", "..2....", "....3.3", ".......", "2.3.2.1"),
            "cutting off a region",
            "Cutting off a region: if this 3 had 2 bridges to the right, the group of",
        ),
        (
            web(2, 5, [2, 3, 4, 2, 2, 1, None, 4, 2, 3, 2]),
            "cutting off a region",
            "Cutting off a region: ",
        ),
        (
            board(5, 5, STRAIGHTS, server=12),
            "run of straights",
            "A run of straights between two computers: if this straight pointed up and down",
        ),
    ],
)
def test_a_pattern_is_told_by_name_in_one_sentence(puzzle, pattern, opening):
    step = next(step for step in netforge.explain(puzzle) if "chain" in step)
    assert step["pattern"] == pattern and step["rule"].endswith("what-if")
    assert step["reason"].startswith(opening) and step["reason"].count(".") == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_reads_as_whole_sentences_in_each_language(language):
    for kind, options in BOARDS:
        for step in netforge.explain(made(kind, 3, level="expert", **options)[0], lang=language):
            for text in (link["reason"] for link in [step, *step.get("chain", ())]):
                assert text[0].isupper() and text[-1] == "."
                assert not any(junk in text for junk in ("{", "_", "  ", " .", " ,"))


@pytest.mark.parametrize(
    ("puzzle", "language", "place", "reason"),
    [
        (
            board(3, 2, [6, 7, 3, 2, 2, 2], server=1),
            "en",
            "row 1, column 1",
            "This bend cannot point up or left, where its cable would meet nothing. "
            "So it points right and down.",
        ),
        (
            hashi("3.2", "...", "1.."),
            "en",
            "row 1, column 1",
            "The lines of this 3 can take only 4 bridges in all, just 1 more than it needs. "
            "So it has at least 1 bridge each to the right and downward.",
        ),
        (
            hashi("3.2", "...", "1.."),
            "de",
            "Zeile 1, Spalte 1",
            "Auf die Linien dieser 3 passen insgesamt nur 4 Brücken, 1 mehr als nötig. "
            "Also hat sie jeweils mindestens eine Brücke nach rechts und nach unten.",
        ),
    ],
)
def test_a_first_step_word_for_word(puzzle, language, place, reason):
    first = netforge.explain(puzzle, lang=language)[0]
    assert (first["place"], first["reason"]) == (place, reason)


@pytest.mark.parametrize(
    ("puzzle", "language", "reason"),
    [
        (hashi("1.3", "...", "..2"), "en", "This 1 has just one line that it can use."),
        (hashi("1.3", "...", "..2"), "en", "So it takes no more bridges to the right."),
        (hashi("1.3", "...", "..2"), "fr", "Donc il a au moins 1 pont vers la droite."),
        (hashi("1.3", "...", "..2"), "es", "Así que lleva al menos 1 puente hacia la derecha."),
        (board(3, 2, [2, 7, 1, 2, 7, 1], server=1), "en", "So it points right or down."),
    ],
)
def test_a_step_says_what_is_new_and_no_more(puzzle, language, reason):
    assert any(reason in step["reason"] for step in netforge.explain(puzzle, lang=language))


def test_three_positions_of_one_tile_are_told_apart():
    tile = Tile(WAYS, sum(1 << mask for mask in (3, 6, 12)), 0, False)
    assert ENGLISH.fill("steps.net.positions", tile.positions(tile.given)) == (
        "(up and up-right) or (up-right and right) or (right and down-right)"
    )


def test_a_torus_on_which_tiles_meet_themselves_is_explained():
    puzzle = board(1, 2, [1, 5], "torus", "hex", locked=[0, 0])
    assert replay_of(puzzle).run(netforge.explain(puzzle)) is None


def test_changing_a_step_changes_no_other_explanation():
    puzzle = made("net", 3, level="easy", size=6)[0]
    steps, expected = netforge.explain(puzzle), repr(netforge.explain(puzzle))
    steps[0]["changes"][0]["left"].clear()
    steps[0]["args"].clear()
    assert repr(netforge.explain(puzzle)) == expected


def test_a_step_that_rests_on_what_its_tile_lost_earlier_has_that_as_its_premise():
    (puzzle,) = netforge.generate("net", size=9, deep=True, level="hard", seed="q", count=1)
    solved = netforge.solve(puzzle) | {"steps": netforge.explain(puzzle)}
    for step in solved["steps"]:
        for link in step.get("chain", [step]):
            assert ("premise" in link) == any("left" in ground for ground in link["grounds"])
    assert (
        "It is known that this bend does not point up and right. The tile on the left cannot "
        "point at this bend. So this bend points right and down."
    ) in " ".join(" ".join(explanation(solved, ENGLISH)).split())
