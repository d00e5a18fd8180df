from array import array
from itertools import accumulate

import pytest

from netforge.engine.chunks import Chunk
from netforge.factory.selection import Selection

LIMIT = 10
FAILED = None


def select(ids, count, *, size, turns=1, excluded=()):
    """Feed ids in chunks of this size. Each line is its index, and a board costs one attempt."""
    selection = Selection(0, count, [LIMIT] * turns, frozenset(excluded))
    text = b""
    for start in range(0, len(ids), size):
        part = ids[start : start + size]
        lines = [b"" if id is FAILED else b"%d\n" % at for at, id in enumerate(part, start)]
        ends = array("Q", accumulate(map(len, lines)))
        attempts = array("i", [LIMIT if id is FAILED else 1 for id in part])
        numbers = array("Q", [id or 0 for id in part])
        text += selection.take(Chunk(start, b"".join(lines), ends, numbers, attempts))
    return [int(line) for line in text.split()], selection


@pytest.fixture(params=[1, 2, 3, 1000])
def size(request):
    return request.param


def test_it_passes_over_repeats_and_failures_and_stops_at_the_count(size):
    taken, selection = select([5, 5, FAILED, 6, 7, 6, 8, 9], 4, size=size)
    assert (taken, selection.next_free) == ([0, 3, 4, 6], 7)


def test_a_level_that_misses_its_turn_is_waited_for(size):
    taken, _ = select([1, FAILED, 2, 3, 1, 4, 5, 6, 7, 8], 4, size=size, turns=3)
    assert taken == [0, 7, 8, 9]


@pytest.mark.parametrize(("miss", "borne"), [(FAILED, 3), (1, 4 * LIMIT - 1)])
def test_it_gives_up_at_four_times_the_attempt_limit_in_a_row(size, miss, borne):
    dry = [miss] * borne
    taken, selection = select([1, *dry, 2, *dry, 3], 3, size=size)
    assert (len(taken), selection.stuck) == (3, False)
    taken, selection = select([1, *dry, miss, 2], 2, size=size)
    assert (taken, selection.stuck) == ([0], True)


def test_any_number_of_excluded_boards_is_no_dry_spell_until_they_repeat(size):
    excluded = range(1, 100)
    assert select([*excluded, 100], 1, size=size, excluded=excluded)[0] == [99]
    assert select([*excluded, *excluded, 100], 1, size=size, excluded=excluded)[1].stuck
