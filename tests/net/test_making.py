from collections import Counter

import pytest

import netforge
from tests.support import made, rules_broken


@pytest.mark.parametrize(
    ("size", "mode", "grid", "levels"),
    [
        *((5, mode, "square", "easy,medium,hard") for mode in ("bounded", "torus")),
        *(
            (size, mode, "square", "easy,medium,hard,expert")
            for size in (7, "12x8", 25)
            for mode in ("bounded", "torus")
        ),
        (9, "classic", "square", "easy,medium,hard"),
        *(("7x6", mode, "hex", "easy,medium,hard") for mode in ("bounded", "torus")),
        *((256, mode, "square", "easy,medium") for mode in ("bounded", "torus", "classic")),
        ("3x256", "bounded", "square", "easy,medium"),
    ],
)
def test_each_level_is_delivered_and_passes_verify(size, mode, grid, levels):
    wanted = levels.split(",")
    puzzles = made("net", len(wanted), size=size, mode=mode, grid=grid, level=levels)
    assert [puzzle["difficulty"]["level"] for puzzle in puzzles] == wanted
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize("mode", ["bounded", "classic"])
def test_no_deal_is_solved_or_has_over_half_of_its_turnable_tiles_in_place(mode):
    for puzzle in made("net", 2000, size="3x5" if mode == "classic" else 4, mode=mode):
        pairs = list(zip(puzzle["tiles"], puzzle["solution"], strict=True))
        free = [pair for t, pair in enumerate(pairs) if t not in puzzle["locked"] and pair[0] != 15]
        assert 2 * sum(dealt == solved for dealt, solved in free) <= len(free) > 0
        assert all(pairs[tile][0] == pairs[tile][1] for tile in puzzle["locked"])


def test_classic_has_its_share_of_locks_and_loops_and_a_wandering_server():
    puzzles = made("net", 300, size=9, mode="classic")
    assert sum(len(p["locked"]) for p in puzzles) / 300 / 81 == pytest.approx(0.18, abs=0.01)
    extras = sum(sum(map(int.bit_count, p["solution"])) // 2 - 80 for p in puzzles)
    assert extras / 300 / (144 - 80) == pytest.approx(0.08, abs=0.01)
    assert len({p["server"] for p in puzzles}) > 70
    assert any(15 in p["solution"] for p in puzzles)


def test_straights_are_rarer_than_bends_and_there_is_no_cross():
    masks = Counter(mask for p in made("net", 20, size=25) for mask in p["solution"])
    straights, bends = masks[5] + masks[10], sum(masks[mask] for mask in (3, 6, 9, 12))
    assert 0 < straights < 0.6 * bends and not masks[15]


def test_no_two_boards_of_a_pack_differ_only_by_deal_or_symmetry():
    def views(puzzle):
        shapes = [3 + (m in (5, 10)) if m.bit_count() == 2 else -m.bit_count() for m in puzzle]
        rows = [shapes[start : start + 4] for start in range(0, 16, 4)]
        for _ in range(4):
            rows = list(zip(*rows[::-1], strict=True))
            yield from (rows, rows[::-1])

    puzzles = made("net", 3000, size=4)
    assert puzzles[-1]["origin"]["index"] > 3300  # so repeats did come up
    assert len({tuple(min(views(puzzle["tiles"]))) for puzzle in puzzles}) == 3000


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": "expert"}, "found no expert puzzle .* try a larger size"),
        ({"count": 100}, "found 24 of 100 puzzles .* ask for fewer"),
    ],
)
def test_a_search_on_a_tiny_board_ends(options, message):
    with pytest.raises(netforge.WorkError, match=message):
        list(netforge.generate("net", size=3, seed="tiny", **options))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 2}, "limit of 3 to 256"),
        ({"size": "9x257"}, "limit of 3 to 256"),
        ({"size": "9x"}, "not a number"),
        ({"mode": "sphere"}, "not one of bounded, torus, classic"),
        ({"mode": "classic", "grid": "hex"}, "square grid"),
        ({"hidden": 1}, "no `hidden` option"),
    ],
)
def test_wrong_options_are_refused_by_name(options, message):
    with pytest.raises(netforge.InputError, match=message):
        netforge.generate("net", **options)
