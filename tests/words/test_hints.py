"""The two small forms of an explanation: a page's packed steps, and a pack's compact hints."""

import orjson
import pytest

import netforge
from netforge.core.errors import InputError
from netforge.judging.compact_hints import compact_hints
from netforge.kinds import KINDS
from netforge.player.hints import StepPacker
from netforge.words import ENGLISH
from tests.support import made
from tests.words.replay import place_of, replay_of


def unpacked(packed, phrases):
    number, places, changes, grounds, *what_if = packed
    step = phrases[number] | {
        "places": places,
        "changes": [{"at": at, "left": left} for at, left in changes],
        "grounds": [
            {"source": source, "at": at}
            | ({"left": fact[0]} if len(fact) == 1 else {"side": fact[0], "cable": fact[1]})
            for source, at, *fact in grounds
        ],
    }
    if what_if:
        (at, values), chain = what_if
        step["assume"] = {"at": at, "values": values}
        step["chain"] = [unpacked(link, phrases) for link in chain]
    return step


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_has_every_move_and_the_step_behind_each_of_its_grounds(kind):
    for puzzle in made(kind, 4, level="hard"):
        packer, replay = StepPacker(), replay_of(puzzle)
        packed = packer.pack(KINDS[kind].solvers.hint_steps(puzzle))
        packed, phrases = orjson.loads(orjson.dumps([packed, packer.phrases()]))
        steps = [unpacked(step, phrases) for step in packed]
        for number, step in enumerate(steps):
            assert replay.follows(step, step["grounds"])
            for ground in step["grounds"]:
                shown = replay.given
                if (source := ground["source"]) is not None:
                    assert source < number
                    shown = {place_of(c): set(c["left"]) for c in steps[source]["changes"]}
                assert replay.is_edge(ground) or shown[place_of(ground)] <= replay.allowed(ground)
        told = [ENGLISH.fill(f"steps.{s['key']}", s["args"]) for s in steps if "move" in s]
        assert told == [step["reason"] for step in netforge.explain(puzzle) if "move" in step]


@pytest.mark.parametrize("kind", KINDS)
def test_compact_hints_play_a_puzzle_to_its_solution_and_name_its_hardest_rule(kind):
    for puzzle in made(kind, 4, level="hard"):
        hints = compact_hints(puzzle)
        values = {str(at): value for _, moves, _ in hints for at, value in moves}
        if kind == "net":
            assert values == {str(tile): mask for tile, mask in enumerate(puzzle["solution"])}
            assert len(hints) == len(values)
        else:
            laid = {at: count for at, count in values.items() if count}
            assert laid == {str([a, b]): count for a, b, count in puzzle["solution"]}
        assert all(f"steps.short.{key}" in ENGLISH and places for key, _, places in hints)
        what_ifs = {step["key"] for step in netforge.explain(puzzle) if "chain" in step}
        assert what_ifs & {key for key, _, _ in hints}


def test_a_pack_with_hints_stays_small_and_still_verifies(tmp_path):
    puzzles = made("net", 20, size=9, level="easy,medium")
    netforge.write(puzzles, tmp_path / "plain.json")
    netforge.write(puzzles, tmp_path / "hinted.json", hints=True)
    assert [p["hints"] for p in netforge.read(tmp_path / "hinted.json")] == [
        compact_hints(puzzle) for puzzle in puzzles
    ]
    plain, hinted = ((tmp_path / name).stat().st_size for name in ("plain.json", "hinted.json"))
    assert hinted / plain < 5 / 0.76
    assert netforge.verify(tmp_path / "hinted.json").ok


def test_hints_never_give_away_a_withheld_answer(tmp_path):
    puzzles, path = made("web", 4, level="hard"), tmp_path / "pack.json"
    with pytest.raises(InputError, match="--hints gives the answer away"):
        netforge.write(puzzles, path, hints=True, solutions=False)
    netforge.write(puzzles, tmp_path / "hinted.json", hints=True)
    netforge.write(tmp_path / "hinted.json", path, solutions=False)
    netforge.write(path, tmp_path / "again.json", hints=True)
    assert "hints" not in path.read_text() + (tmp_path / "again.json").read_text()
