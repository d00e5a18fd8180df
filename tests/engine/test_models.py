"""The models of the estimates. tests/release pins their figures."""

import pytest

import netforge
from netforge.core.versions import MODEL
from netforge.engine.models import MODELS
from netforge.kinds import KINDS
from tests.support import made, rules_broken

ALL_LEVELS = "easy,medium,hard,expert"


def test_the_newest_model_is_the_default():
    assert made("net")[0]["difficulty"]["model"] == MODEL == max(MODELS)


@pytest.mark.parametrize("kind", KINDS)
def test_a_model_changes_only_the_estimates_and_verify_checks_each(kind):
    old, new = (made(kind, 4, level=ALL_LEVELS, model=model) for model in (1, 2))
    assert rules_broken(old) == rules_broken(new) == []
    for one, other in zip(old, new, strict=True):
        assert one | {"difficulty": 0, "par": 0} == other | {"difficulty": 0, "par": 0}
        assert one["par"]["seconds"] < other["par"]["seconds"]
        one["difficulty"]["model"], other["difficulty"]["model"] = 2, 1
    assert rules_broken(old) == rules_broken(new) == ["score"] * 4


def test_model_2_takes_a_mental_step_for_each_line_and_a_click_for_each_thread():
    for web in made("web", 4, level=ALL_LEVELS, size="3x6"):
        level = ALL_LEVELS.split(",").index(web["difficulty"]["level"])
        effort = web["difficulty"]["score"] - 36 * 2 * (1 + level)
        seconds = 1.35 * (36 + effort / 10) + (1.1 + 0.2) * len(web["solution"])
        assert web["par"]["seconds"] == pytest.approx(seconds - 0.5, abs=0.501)


def test_a_long_what_if_costs_at_least_four_rounds_squared():
    for puzzle in made("net", 5, level="expert"):
        assert puzzle["difficulty"]["score"] > 49 * 8 + 40 * 4**2


@pytest.mark.parametrize(
    ("model", "score", "seconds"), [(0, -5, -1), (0, 5, 1), (99, -5, 1), (99, 5, -1)]
)
def test_verify_refuses_estimates_that_no_model_could_give(model, score, seconds):
    (puzzle,) = made("net")
    puzzle["difficulty"] |= {"model": model, "score": score}
    puzzle["par"]["seconds"] = seconds
    assert rules_broken(puzzle) == ["shape"]


@pytest.mark.parametrize("model", [0, 3, True, "2"])
def test_an_unknown_model_is_refused(model):
    with pytest.raises(netforge.InputError, match="this netforge has 1, 2"):
        netforge.generate("net", model=model)
