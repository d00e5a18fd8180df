"""A game's levels, and the curve that their scores follow."""

import json
import random
from itertools import combinations, pairwise, product

import pytest

import netforge
from netforge.factory.curves import Chapter, NoCurve, rising
from tests.cli.invoking import invoke


def recipe(*sections, **keys):
    return {"seed": "s", "section": [{"kind": "net", **section} for section in sections], **keys}


def is_gentle(scores):
    return all(last <= score and 100 * score <= 115 * last for last, score in pairwise(scores))


def test_a_curve_is_found_exactly_when_brute_force_finds_one():
    chance, found = random.Random(1), 0
    for _ in range(400):
        chapters = [
            Chapter(sorted(chance.choices(range(low, low + 45), k=6)), chance.randint(1, 3))
            for low in (40, 55, 70)
        ]
        ways = product(*(combinations(chapter.scores, chapter.wanted) for chapter in chapters))
        try:
            chosen = list(zip(chapters, rising(chapters), strict=True))
        except NoCurve:
            assert not any(is_gentle(sum(way, ())) for way in ways)
        else:
            found += 1
            assert is_gentle([chapter.scores[at] for chapter, places in chosen for at in places])
            assert all(len(set(places)) == len(places) == one.wanted for one, places in chosen)
    assert 50 < found < 390


def test_scores_rise_gently_across_chapters_sizes_and_kinds():
    levels = "easy,medium,hard"
    sections = (
        {"size": 5, "count": 20, "level": "easy,medium", "title": "First"},
        {"size": 7, "count": 30, "level": levels},
        {"kind": "hashi", "size": 13, "count": 10, "level": levels},
    )
    puzzles = netforge.make_pack(recipe(*sections, curve="rising"))
    assert is_gentle([puzzle["difficulty"]["score"] for puzzle in puzzles])
    assert [puzzle["chapter"]["number"] for puzzle in puzzles] == [1] * 20 + [2] * 30 + [3] * 10
    assert puzzles[0]["chapter"]["title"] == "First" and netforge.verify(puzzles).ok


@pytest.mark.parametrize(("sizes", "advice"), [((5, 25), "between them"), ((25, 5), "their order")])
def test_chapters_that_cannot_be_joined_are_named(sizes, advice):
    sections = [{"size": size, "count": 2, "level": "easy", "title": f"S{size}"} for size in sizes]
    message = rf"section 1 \(S{sizes[0]}\) and section 2 \(S{sizes[1]}\) cannot be joined.*{advice}"
    with pytest.raises(netforge.WorkError, match=message):
        netforge.make_pack(recipe(*sections, curve="rising"))


def test_without_a_curve_it_holds_the_books_puzzles():
    given = recipe({"size": 5, "count": 4, "level": "medium,easy", "per_page": 2}, title="T")
    puzzles = netforge.make_pack(given)
    assert [one["difficulty"]["level"] for one in puzzles] == ["easy"] * 2 + ["medium"] * 2
    assert {one["id"] for one in puzzles} == {
        one["id"] for one in netforge.make_book(given).puzzles
    }


@pytest.mark.parametrize("curve", ["", 'curve = "rising"'])
def test_the_command_keeps_excluded_puzzles_out_and_its_recipe_safe(curve, tmp_path):
    file, first = tmp_path / "levels.toml", tmp_path / "first.json"
    file.write_text(f'seed = "s"\n{curve}\n[[section]]\nkind = "net"\ncount = 5\n')
    invoke("pack", file, "-o", first)
    second = json.loads(invoke("pack", file, "--exclude", first, "--model", 1).stdout)["puzzles"]
    assert len({one["id"] for one in [*netforge.read(first), *second]}) == 10
    assert second[0]["difficulty"]["model"] == 1
    assert "also an input" in invoke("pack", file, "--format", "json", "-o", file, status=2).stderr


def test_generate_excludes_a_pack_also_when_it_resumes(tmp_path):
    run, old = ("generate", "net", "--seed", "s"), tmp_path / "old.json"
    invoke(*run, "--count", 2, "-o", old)
    for count in (2, 4):
        flags = ("--exclude", old, "--geometry", "--resume", "--count", count)
        invoke(*run, *flags, "-o", tmp_path / "new.jsonl")
    new = list(netforge.read(tmp_path / "new.jsonl"))
    assert [puzzle["origin"]["index"] for puzzle in new] == [2, 3, 4, 5]
    assert all(len(puzzle["cells"]) == 49 for puzzle in new)
