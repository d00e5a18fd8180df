"""The models of the estimates: how the rounds of a solve become a score and a par in seconds.

A released model never changes, so `verify` can check any pack against the model that it states.
"""

from typing import NamedTuple

from netforge.core.errors import InputError


class Model(NamedTuple):
    """docs/levels.md has the formulas, and where the weights come from."""

    # The effort of one round.
    rounds: tuple[int, int, int, int]  # by the level of its rules
    spotting: int  # times that weight, divided by the places that the round narrows
    chain: int  # times the squared length of its shortest what-if
    # The score is the effort, and this much for each place.
    place: tuple[int, int, int, int]  # by the puzzle's level
    # Par, in milliseconds.
    start_ms: int
    place_ms: int
    move_ms: int
    effort_ms: int


MODELS = {
    1: Model((2, 10, 40, 100), 4, 0, (1, 2, 3, 4), 2000, 500, 400, 250),
    2: Model((2, 20, 40, 40), 2, 40, (2, 4, 6, 8), 0, 1350, 1300, 135),
}


def checked_model(model: object) -> int:
    if type(model) is not int or model not in MODELS:
        known = ", ".join(map(str, MODELS))
        raise InputError(f"there is no model {model!r:.40}: this netforge has {known}")
    return model
