"""The web with which a player's first visit starts."""

from netforge.core.puzzle import Puzzle
from netforge.core.versions import PACK_VERSION
from netforge.kinds.bridges.web import judging


def practice_web() -> Puzzle:
    web = {"version": PACK_VERSION, "kind": "web", "rings": 1, "spokes": 5}
    web["clues"] = [2, 2, 2, 4, 3, 2]
    found = judging.solve(web)
    answers = {"difficulty": found.difficulty, "par": found.par, "solution": found.solution}
    return web | {"id": judging.identify(web)} | answers
