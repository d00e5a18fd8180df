"""Which of the three ways to type a Hashi a passage is in: a grid, a grid of spaces, or a list."""

from __future__ import annotations

import re

from netforge.core.errors import Fault, InputError
from netforge.kinds.bridges.hashi.formats import island_lists, spaced, typed
from netforge.kinds.bridges.hashi.graph import graph_of
from netforge.kinds.bridges.solvers.search import BridgesCounter
from netforge.kinds.interface.formats import Passage, Placed, Said
from netforge.kinds.text_grids import SIZE_COMMENT, size_in

ONE_WORD = re.compile(r"\s*\w{4,}\s*")


def claims_line(text: str, said: Said) -> bool:
    is_size = bool(SIZE_COMMENT.fullmatch(text))
    return is_size or island_lists.claims_line(text) or typed.is_row(text, said)


def resembles(passage: Passage) -> bool:
    texts = [text for _, text in passage if text.strip()]
    if len(texts) == 1 and ONE_WORD.fullmatch(texts[0]) and not size_in(texts[0]):
        return False
    return typed.resembles(passage) or island_lists.resembles(passage)


def read(passage: Passage, said: Said) -> Placed:
    if island_lists.is_announced(passage):
        return island_lists.read(passage, said)
    if island_lists.resembles(passage):
        return _list_or_narrow_grid(passage, said)
    return spaced.read(passage, said) if spaced.resembles(passage) else typed.read(passage, said)


def _list_or_narrow_grid(passage: Passage, said: Said) -> Placed:
    """Lines of three numbers are whichever of the two can be solved, if just one can."""
    try:
        as_grid = typed.read(passage, said)
    except InputError:
        return island_lists.read(passage, said)
    if size_in(next(text for _, text in passage if text.strip())):
        return as_grid
    try:
        as_list = island_lists.read(passage, said)
    except InputError:
        return as_grid
    solvable = [placed for placed in (as_grid, as_list) if _is_solvable(placed)]
    if len(solvable) != 1:
        raise InputError(
            "these lines read both as a list of islands and as a grid 3 wide: "
            "put the heading x,y,number above a list, or a size such as 3x7 above a grid"
        )
    return solvable[0]


def _is_solvable(placed: Placed) -> bool:
    boards = [board for _, board in placed if isinstance(board, dict)]
    try:
        return all(BridgesCounter(graph_of(board)).count() != 0 for board in boards)
    except Fault:  # such as a number that no island could have
        return False
