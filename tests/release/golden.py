"""Hashes of generator 1's boards, which golden.json pins for ever.

It imports only netforge, so any installation can run it: `python golden.py [CASE...]`.
"""

import hashlib
import json
import sys
from pathlib import Path

import netforge

PINNED = json.loads(Path(__file__).with_suffix(".json").read_text())


def puzzles_of(case, **more):
    """A case is `daily` or a kind, and then keyword arguments: `net size=9 count=3`."""
    what, *pairs = case.split()
    given = dict(pair.split("=") for pair in pairs)
    options = {name: int(text) if text.isdigit() else text for name, text in given.items()}
    if what == "daily":
        return netforge.daily(generator=1, **options, **more)
    return netforge.generate(what, seed="golden", generator=1, **options, **more)


def without_estimates(puzzle):
    par = {name: value for name, value in puzzle["par"].items() if name != "seconds"}
    return {**puzzle, "difficulty": puzzle["difficulty"]["level"], "par": par}


def hash_of(puzzles):
    boards = json.dumps(list(map(without_estimates, puzzles)), sort_keys=True)
    return hashlib.sha256(boards.encode()).hexdigest()[:24]


if __name__ == "__main__":
    hashes = {case: hash_of(puzzles_of(case)) for case in sys.argv[1:] or PINNED}
    print(json.dumps(hashes, indent=2))
