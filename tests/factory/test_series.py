import pickle

import pytest

import netforge
from netforge import InputError, WorkError
from netforge.factory.calendars import BUILT_IN
from netforge.factory.daily import Dailies
from netforge.factory.dates import parse_date
from netforge.factory.series import series_of


def made(kind="net", **options):
    return list(netforge.generate(kind, **{"seed": "s", **options}))


def ids(puzzles):
    return [puzzle["id"] for puzzle in puzzles]


def test_repeats_are_passed_over_and_each_index_can_be_made_again():
    puzzles = made(size=3, level="easy", count=20)
    assert len(set(ids(puzzles))) == 20
    assert puzzles[-1]["origin"]["index"] > 19
    for puzzle in puzzles:
        assert made(size=3, level="easy", start=puzzle["origin"]["index"]) == [puzzle]


@pytest.mark.parametrize("kind", ["net", "web", "hashi"])
def test_a_list_takes_its_levels_in_turn(kind):
    levels = [puzzle["difficulty"]["level"] for puzzle in made(kind, level="hard,easy", count=6)]
    assert levels == ["hard", "easy"] * 3


def test_options_that_resolve_alike_give_the_same_boards():
    assert made(size=9) == made(size="9x9", mode="bounded", grid="square", level="easy..hard")


def test_the_seed_and_the_salt_each_change_the_boards_and_cannot_be_confused():
    variants = [{}, {"seed": "t"}, {"salt": "t"}, {"seed": "st"}, {"seed": "t", "salt": "s"}]
    assert len({made(**variant)[0]["id"] for variant in variants}) == len(variants)


def test_a_picked_seed_is_recorded():
    first, second = made(seed=None), made(seed=None)
    assert first != second
    assert made(seed=first[0]["origin"]["seed"]) == first


@pytest.mark.parametrize("seed", ['</script><b>"&', "a\nb\r\\\x00", "Ω\u2028🧩", "007"])
def test_an_odd_seed_stays_as_it_is(seed):
    assert [puzzle["origin"]["seed"] for puzzle in made(seed=seed, count=2)] == [seed, seed]


def test_leaving_out_solutions_changes_nothing_else():
    [puzzle] = made()
    del puzzle["solution"]
    assert made(solutions=False) == [puzzle]


def test_excluded_ids_are_passed_over():
    earlier = made(count=6)
    assert made(count=3, exclude=ids(earlier[::2])) == earlier[1::2]


def test_the_last_index_is_one_that_javascript_can_hold():
    assert made(start=2**53 - 1)[0]["origin"]["index"] == 2**53 - 1
    with pytest.raises(WorkError, match="the series ends"):
        made(size=3, level="easy", start=2**53 - 40, count=40)


def test_an_impossible_level_in_a_list_is_not_replaced():
    puzzles = netforge.generate("net", seed="s", size=3, level="easy,expert", count=2)
    with pytest.raises(WorkError, match=r"found no expert puzzle.*try"):
        list(puzzles)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 0}, "count"),
        ({"count": 2.0}, "count"),
        ({"start": -1}, "start"),
        ({"start": 2**53 - 1, "count": 2}, "start"),
        ({"seed": 7}, "seed must be text"),
        ({"seed": "\udcff"}, "UTF-8"),
        ({"salt": ""}, "salt is empty"),
        ({"salt": " \n"}, "salt is empty"),
        ({"generator": 2}, "no generator 2"),
        ({"jobs": 0}, "jobs"),
        ({"exclude": ["xyz"]}, "16 hex digits"),
        ({"hidden": 1}, "hidden"),
        ({"level": 3}, "level"),
        ({"scheduler": ""}, "address is empty"),
    ],
)
def test_a_wrong_argument_is_refused_by_the_call_itself(options, cause):
    with pytest.raises(InputError, match=cause):
        netforge.generate("net", **options)


def test_a_job_can_be_sent_and_logged_without_showing_its_salt():
    series = series_of("net", {}, "s", "hush")
    dailies = Dailies(parse_date("2026-05-26"), 1, BUILT_IN, "hush", 1, True, 1)
    for job in (series, dailies):
        assert pickle.loads(pickle.dumps(job)) == job
        assert "hush" not in f"{job} {job!r}"
