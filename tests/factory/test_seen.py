import random

from netforge.core.seen import SeenIds


def test_it_agrees_with_a_dict_as_it_grows():
    draws = random.Random(1)
    awkward = [0, 1, 2**63, 2**64 - 1, *(n << 48 for n in range(500)), *range(500)]
    pool = awkward + [draws.getrandbits(64) for _ in range(5000)]
    seen, first = SeenIds(), {}
    for position in range(20000):
        id = draws.choice(pool)
        assert seen.add(id, position) == first.get(id, -1)
        first.setdefault(id, position)
    assert seen.count == len(first)


def test_it_keeps_id_zero_and_the_largest_index():
    seen = SeenIds(10**15)
    assert [seen.add(0, 0), seen.add(0, 1)] == [-1, 0]
    assert [seen.add(7, 2**53 - 1), seen.add(7, 0)] == [-1, 2**53 - 1]
