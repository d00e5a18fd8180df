"""Puzzles to order: `score`, `lookahead`, `needs` and a range of densities."""

import re
from collections import Counter

import pytest

import netforge
from netforge.engine.windows import Window, bands_of, parse_windows
from netforge.factory.reach import joined, reach_of
from netforge.kinds import kind_named
from netforge.kinds.net.loading import load
from netforge.kinds.net.solvers.logic import Solver
from tests.cli.invoking import invoke
from tests.support import made, rules_broken

NET, HASHI = {"size": 9}, {"size": "9x13"}


def scores(puzzles):
    return [puzzle["difficulty"]["score"] for puzzle in puzzles]


def levels(puzzles):
    return [puzzle["difficulty"]["level"] for puzzle in puzzles]


@pytest.mark.parametrize(
    ("given", "spelt"),
    [
        (600, "582..618"),
        ("150", "145..155"),
        (" 500 .. 700 ", "500..700"),
        ("100, 5..5", "97..103,5..5"),
        ([100, "5..9"], "97..103,5..9"),
    ],
)
def test_a_score_alone_is_three_percent_either_way_rounded_outward(given, spelt):
    assert kind_named("net").resolve({"score": given})["score"] == spelt


@pytest.mark.parametrize(
    ("kind", "options", "score", "level"),
    [
        ("net", NET, 280, "easy"),
        ("net", NET, 600, "medium"),
        ("net", NET, 1200, "hard"),
        ("net", NET | {"level": "hard"}, 760, "hard"),
        ("net", NET | {"deep": True}, 1500, "hard"),
        ("net", {"size": 7, "grid": "hex", "mode": "torus"}, 400, "medium"),
        ("net", {"size": 7, "mode": "classic"}, 140, "easy"),
        ("net", {"shape": "heart", "walls": 5}, 500, "easy"),
        ("web", {}, 140, "easy"),
        ("web", {"hidden": 2}, 300, "medium"),
        ("web", {"lookahead": 2}, 600, "hard"),
        ("hashi", HASHI, 220, "easy"),
        ("hashi", HASHI | {"needs": "island"}, 450, "medium"),
        ("hashi", HASHI | {"level": "expert"}, 1350, "expert"),
    ],
)
def test_a_score_is_met_at_the_lowest_level_that_is_allowed(kind, options, score, level):
    puzzles = made(kind, 3, score=score, **options)
    ((least, most),) = parse_windows(str(score))
    assert all(least <= found <= most for found in scores(map(netforge.solve, puzzles)))
    assert set(levels(puzzles)) == {level} and rules_broken(puzzles) == []


def test_each_puzzle_of_a_list_states_its_own_window_and_can_be_made_again_from_it():
    puzzles = made("net", 4, size=9, score="250,450..470", level="easy,medium")
    stated = [puzzle["origin"]["options"] for puzzle in puzzles]
    assert [one["score"] for one in stated] == ["242..258", "450..470"] * 2
    assert levels(puzzles) == ["easy", "medium"] * 2 and rules_broken(puzzles) == []
    for puzzle, options in zip(puzzles, stated, strict=True):
        start = puzzle["origin"]["index"]
        assert made("net", start=start, **options) == [puzzle]


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("web", {"score": "200..700"}),
        ("hashi", HASHI | {"score": 700, "density": "30..40"}),
        ("net", NET | {"score": 1600, "deep": True}),
    ],
)
def test_a_board_is_the_same_whatever_was_made_before_it(kind, options):
    last = made(kind, 5, **options)[-1]
    assert made(kind, start=last["origin"]["index"], **options) == [last]


def test_a_wide_window_is_filled_from_end_to_end():
    found = scores(made("net", 40, size=9, score="200..700"))
    assert {score // 100 for score in found} >= {2, 3, 4, 5, 6} and max(found) <= 700
    assert bands_of(Window(100, 125)) == [Window(100, 107), Window(108, 116), Window(117, 125)]


def test_the_score_is_by_the_model_that_was_asked_for_and_outlasts_a_new_grading():
    (puzzle,) = made("net", size=9, score=400, model=1)
    assert puzzle["origin"]["options"]["model"] == 1 and 388 <= scores([puzzle])[0] <= 412
    regraded = netforge.solve(puzzle, model=2)
    assert not 388 <= scores([regraded])[0] <= 412 and rules_broken(regraded) == []
    regraded["origin"]["options"]["model"] = 2
    assert rules_broken(regraded) == ["origin"]


def test_a_range_of_densities_gives_each_puzzle_its_own():
    puzzles = made("hashi", 60, layout="dense", density="30..40", **HASHI)
    islands = {len(puzzle["islands"]) for puzzle in puzzles}
    assert min(islands) == 35 and max(islands) == 47 and len(islands) > 8
    assert rules_broken(puzzles) == []


def test_a_climb_keeps_the_high_numbers_and_the_mix_of_pieces():
    hashi = made("hashi", 60, score=480, **HASHI)
    with_hub = sum(max(number for *_, number in puzzle["islands"]) >= 7 for puzzle in hashi)
    assert 8 <= with_hub <= 28

    def mix(puzzles):
        ends = Counter(mask.bit_count() for puzzle in puzzles for mask in puzzle["solution"])
        return [ends[count] / ends.total() for count in (1, 2, 3)]

    ordinary = mix(made("net", 200, size=9, level="medium"))
    assert mix(made("net", 60, size=9, score=650)) == pytest.approx(ordinary, abs=0.03)


@pytest.mark.parametrize("kind", ["net", "web", "hashi"])
def test_a_lookahead_cuts_off_the_longer_what_ifs(kind):
    def lookaheads(**options):
        return {netforge.solve(puzzle)["lookahead"] for puzzle in made(kind, 15, **options)}

    assert lookaheads(level="medium") == {0}
    assert lookaheads(level="hard") - {1} == {2, 3}
    assert max(lookaheads(lookahead=2)) == 2 and lookaheads(lookahead=4) == {4}


@pytest.mark.parametrize(("lookahead", "count"), [(2, 2), (4, 12)])
def test_the_deep_climb_keeps_to_the_lookahead(lookahead, count):
    puzzles = made("net", count, size=9, deep=True, lookahead=lookahead)
    assert {netforge.solve(puzzle)["lookahead"] for puzzle in puzzles} == {lookahead}


def test_the_least_lookahead_is_the_first_that_finishes_from_a_fresh_start():
    met = set()
    for puzzle in made("net", 20, size=7, mode="torus", level="hard,expert"):
        solver, least = Solver(load(puzzle)), netforge.solve(puzzle)["lookahead"]
        for rounds in least - 1, least:
            solver.start()
            assert solver.advance_within(rounds) == (rounds == least)
        met.add(least)
    assert min(met) == 2 and max(met) > 4


@pytest.mark.parametrize(
    ("kind", "rule"),
    [
        *(("net", "loop"), ("net", "island"), ("web", "island"), ("web", "lifeline")),
        *(("hashi", "island"), ("hashi", "lifeline")),
    ],
)
def test_a_needed_rule_is_needed_and_used(kind, rule):
    puzzles = made(kind, 3, needs=rule)
    assert levels(puzzles) == ["medium"] * 3 and rules_broken(puzzles) == []
    for puzzle in puzzles:
        assert rule in netforge.solve(puzzle)["needs"] and puzzle["difficulty"]["rules"][rule]


def test_verify_tells_the_puzzles_that_meet_an_order_from_those_that_only_claim_to():
    for level, claim, key, is_true in [
        ("medium", {"needs": "loop"}, "needs", lambda needs: "loop" in needs),
        ("hard", {"lookahead": 2}, "lookahead", lambda least: least <= 2),
        ("easy", {"score": "1..125", "model": 2}, "difficulty", lambda one: one["score"] <= 125),
    ]:
        truths = set()
        for puzzle in made("net", 80, level=level):
            truths.add(truth := is_true(netforge.solve(puzzle)[key]))
            puzzle["origin"]["options"] |= claim
            assert rules_broken(puzzle) == ([] if truth else ["origin"])
        assert truths == {True, False}


@pytest.mark.parametrize(
    "lie",
    [
        *({"score": "1..9999"}, {"score": "any", "model": 2}, {"score": 600, "model": 2}),
        *({"needs": "island"}, {"lookahead": "2"}, {"lookahead": -1}),
        *({"density": "26..30"}, {"density": "30..20"}, {"density": "1..999999999"}),
    ],
)
def test_verify_finds_an_order_that_is_false_or_makes_no_sense(lie):
    (puzzle,) = made("hashi", level="easy")
    puzzle["origin"]["options"] |= lie
    assert rules_broken(puzzle) == ["origin"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("net --score 700..500", "write 500..700"),
        ("net --score 6e2", "is not a whole number such as 600"),
        ("net --score 1,200", "write a number without commas"),
        ("net --score 0", "past the limit of 1 to"),
        ("net --lookahead 1", "from 2 to 99"),
        ("net --lookahead 3 --level expert", "a lookahead of 4 or more"),
        ("net --needs lifeline", "loop"),
        ("net --needs loop --mode classic", "classic mode allows loops"),
        ("web --needs island --level hard", "makes medium puzzles"),
        ("hashi --score 300 --layout sparse", "`score` needs the dense layout"),
        ("hashi --density 30..20", "write 20..30"),
        ("hashi --density 25..35", "the dense layout goes up to 40"),
        ("hashi --density 2..20", "5 to 30"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused_with_its_cause(asked, cause):
    assert cause in invoke("generate", *asked.split(), status=2).stderr


@pytest.mark.parametrize("score", [60, 700])
def test_a_score_out_of_reach_is_refused_with_the_range_and_a_size_that_does(score):
    asked = ("generate", "net", "--level", "easy", "--score", score, "-j1", "--size")
    net = kind_named("net")
    (reach,) = reach_of(net, net.resolve({"size": 7, "level": "easy"}), 2).values()
    told = invoke(*asked, 7, status=1).stderr
    (size,) = re.findall(rf"about {reach.least} to {reach.most}\. Size (\w+) would do", told)
    assert not reach.least <= score <= reach.most
    invoke(*asked, size)
    for end in reach:
        assert rules_broken(made("net", size=7, level="easy", score=end)) == []


def test_ranges_are_joined_only_where_no_score_falls_between_them():
    spans = [Window(200, 400), Window(76, 152), Window(410, 900), Window(500, 600)]
    assert joined(spans) == [Window(76, 152), Window(200, 900)]
