"""What a pack offers to a game: geometry, hints as objects, and the hints' texts."""

import json
from math import dist

import pytest

import netforge
from netforge.words import LANGUAGES
from tests.cli.invoking import invoke
from tests.support import made


def mixed():
    nets = made("net", 2, size=5) + made("net", size=5, mode="torus") + made("net", grid="cube")
    return nets + made("web", 2, level="hard") + made("hashi", level="hard")


def written(path, puzzles, **options):
    netforge.write(puzzles, path, **options)
    return json.loads(path.read_text())


def test_shared_geometry_holds_once_what_geometry_gives_each_puzzle(tmp_path):
    own = written(tmp_path / "own.json", mixed(), geometry=True)["puzzles"]
    pack = written(tmp_path / "shared.json", mixed(), shared_geometry=True)
    assert len(pack["geometries"]) == 4
    joined = [
        one | pack["geometries"].get(one.pop("geometry", None), {}) for one in pack["puzzles"]
    ]
    assert [{key: one[key] for key in one.keys() - {"geometry"}} for one in joined] == own


def test_a_pack_with_shared_geometry_is_read_and_copied_whole(tmp_path):
    pack, copy = tmp_path / "pack.json", tmp_path / "copy.json"
    invoke("generate", "net", "--count", 3, "--shared-geometry", "-o", pack)
    invoke("verify", pack)
    invoke("render", pack, "-o", copy)
    assert b'"geometries"' in pack.read_bytes() and copy.read_bytes() == pack.read_bytes()
    refused = invoke("generate", "net", "--shared-geometry", "--format", "jsonl", status=2)
    assert "use --geometry" in refused.stderr


@pytest.mark.parametrize("size", ["1x3", "3x6", "2x24"])
def test_a_webs_lines_carry_its_solution_between_knots_that_are_well_apart(size, tmp_path):
    (web,) = written(tmp_path / "web.json", made("web", size=size), geometry=True)["puzzles"]
    knots, lines = web["knots"], web["lines"]
    assert len(knots) == len(web["clues"]) and len(lines) == 2 * web["rings"] * web["spokes"]
    assert all([a, b] in lines for a, b, _ in web["solution"])
    assert 58 < min(dist(knots[a], knots[b]) for a, b in lines) < 62
    assert knots[1][0] == knots[0][0] == web["anchors"][0][0] and knots[1][1] < knots[0][1]
    assert knots[2][0] > knots[0][0] and min(map(min, web["anchors"])) == 0


def test_hint_objects_say_what_hints_do_and_each_has_a_text(tmp_path):
    puzzles = written(tmp_path / "pack.json", mixed(), hints=True, hint_objects=True)["puzzles"]

    def as_list(move):
        return (
            [move["tile"], move["mask"]]
            if "tile" in move
            else [[move["a"], move["b"]], move["count"]]
        )

    for puzzle in puzzles:
        objects = puzzle["hint_objects"]
        spelt = [[one["key"], list(map(as_list, one["moves"])), one["places"]] for one in objects]
        assert spelt == puzzle["hints"] != []
    keys = {hint["key"] for puzzle in puzzles for hint in puzzle["hint_objects"]}
    texts = [json.loads(invoke("catalogue", lang, "--hints").stdout) for lang in LANGUAGES]
    assert all(len({one[key] for one in texts}) == len(LANGUAGES) for key in keys)
    assert texts[0] == netforge.hint_texts()


def test_hint_objects_go_with_the_answers(tmp_path):
    written(tmp_path / "pack.json", mixed(), hint_objects=True)
    assert "hint" not in invoke("render", tmp_path / "pack.json", "--no-solutions").stdout
    refused = invoke("daily", "--hint-objects", "--no-solutions", status=2)
    assert "--hint-objects gives the answer away" in refused.stderr
    day = ("daily", "2026-05-26", "-o", f"{tmp_path}/days/")
    invoke(*day)
    invoke(*day, "--hint-objects", "--shared-geometry", "--geometry")
    assert "hint_objects" in (tmp_path / "days/2026-05-26.json").read_text()
    invoke(*day, "--no-solutions")
    invoke("verify", tmp_path / "days")
    assert "hint" not in (tmp_path / "days/2026-05-26.json").read_text()
