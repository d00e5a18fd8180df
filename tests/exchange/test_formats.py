"""Each outside format, in and out."""

import json

import pytest

import netforge
from netforge.core.errors import InputError, WorkError
from netforge.judging.solving import completed, solved
from tests.exchange.samples import (
    HASHI_ID,
    HASHI_ISLANDS,
    HASHI_URL,
    NET_ID,
    exported,
    read_one,
    saved,
)
from tests.support import made, made_with_depth

TATHAM_PAGES = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js"


def test_a_net_id_gives_our_masks_a_wall_and_a_central_server():
    puzzle = read_one(NET_ID)
    assert puzzle["tiles"] == [3, 11, 9, 2, 8, 4]
    assert (puzzle["mode"], puzzle["walls"], puzzle["server"]) == ("bounded", [[3, 1]], 4)
    assert not puzzle.keys() & {"origin", "solution", "par", "difficulty"}


def test_a_net_id_solves_to_the_known_answer():
    puzzle = completed(read_one(NET_ID))
    assert exported({**puzzle, "tiles": puzzle["solution"]}, "tatham") == "3x2:9dc2v22"


def test_an_empty_centre_moves_the_server_to_the_nearest_tile():
    puzzle = read_one("3x3:353505131")
    assert puzzle["tiles"][4] == 0
    assert puzzle["server"] in (1, 3, 5, 7)
    assert solved(puzzle)["solutions"] == 0
    assert solved(read_one("3x3:353505311"))["solutions"] == 1


@pytest.mark.parametrize(
    "code",
    [
        "3X2:3761V48",
        "3x2b0.5a:3761v48",
        f"{TATHAM_PAGES}/net.html#3x2:3761v48",
        f"{TATHAM_PAGES}/net.html#3x2%3A3761v48",
        " 3x2:3761v48\n",
    ],
)
def test_spellings_of_one_net_id(code):
    assert read_one(code) == read_one(NET_ID)


@pytest.mark.parametrize(
    "code",
    [
        HASHI_ID,
        "3x3:3a2c1b",
        "3x3i30e10m2d1:3a2c1b",
        f"{TATHAM_PAGES}/bridges.html#{HASHI_ID}",
        HASHI_URL,
        "http://pzv.jp/p.html?hashikake/3/3/3g2i1",
        "puzz.link/p?hashi_edit/3/3/3G2I1H/",
        "hashi/3/3/3g2i1h",
    ],
)
def test_spellings_of_one_hashi(code):
    puzzle = read_one(code)
    assert (puzzle["kind"], puzzle["islands"], puzzle["max_bridges"]) == ("hashi", HASHI_ISLANDS, 2)


def test_large_numbers_and_question_marks():
    assert read_one("3x3m4:8aAc4a6")["islands"][1] == [2, 0, 10]
    assert read_one("hashi/3/3/.g2i1h")["islands"][0] == [0, 0, None]


def test_an_id_of_two_games_needs_its_kind():
    both = "3x3:1a2aaa3a4"
    with pytest.raises(InputError, match=r"both.*--kind net.*--kind hashi"):
        read_one(both)
    for kind, page in (("net", "net"), ("hashi", "bridges")):
        assert read_one(both, kind=kind)["kind"] == kind
        assert read_one(f"{TATHAM_PAGES}/{page}.html#{both}")["kind"] == kind


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("5x5#12345", "seed"),
        (f"{TATHAM_PAGES}/net.html#5x5%2312345", "seed"),
        ("3x3m2L:3a2c1b", "`L` forbids loops"),
        ("3x3m5:3a2c1b", "1 to 4"),
        ("3x3m2:3a2c1", "needs 9 cells, but it has 7"),
        ("3x3m2:32d1b", "touch"),
        ("3x2w:3761v4", "needs 6 tiles, but it has 5"),
        ("3x2w:3761z48", "character 5"),
        ("https://puzz.link/p?nurikabe/3/3/3g2i1h", "nurikabe"),
        ("https://puzz.link/p?hashi/3/3/3g2i1z", "needs 9 cells"),
        (f"{TATHAM_PAGES}/netslide.html#3x2:3761v48", "never fetches"),
        ("absent.json", "no such file"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(InputError, match=cause):
        read_one(code)


def test_what_the_input_states_is_not_overruled():
    with pytest.raises(InputError, match="--mode says torus"):
        read_one(NET_ID, mode="torus")
    with pytest.raises(InputError, match="--kind says net"):
        read_one(HASHI_ID, kind="net")
    assert read_one(NET_ID, mode="classic")["mode"] == "classic"


def test_hexapipes_bits_and_defaults(tmp_path):
    board = {"width": 3, "height": 2, "tiles": [1, 2, 4, 8, 16, 32], "comment": "six ends"}
    path = saved(tmp_path, json.dumps(board, indent=2))
    puzzle = read_one(path)
    assert (puzzle["grid"], puzzle["mode"]) == ("hex", "bounded")
    assert puzzle["tiles"] == [2, 1, 32, 16, 8, 4]
    assert read_one(path, mode="torus")["mode"] == "torus"
    assert read_one({**board, "wrap": True})["mode"] == "torus"
    with pytest.raises(InputError, match=r"penrose.*octagonal"):
        read_one({**board, "grid": "penrose"})


def test_our_own_puzzle_without_its_kind_is_not_taken_for_hexapipes():
    (puzzle,) = made("net", size=5)
    del puzzle["kind"]
    with pytest.raises(InputError, match="`kind`"):
        read_one(puzzle)


@pytest.mark.parametrize(
    ("format", "kind", "options"),
    [
        ("tatham", "net", {"size": "7x5"}),
        ("tatham", "net", {"size": "5x7", "mode": "torus"}),
        ("hexapipes", "net", {"size": "7x5"}),
        ("hexapipes", "net", {"size": "5x6", "grid": "hex", "mode": "torus"}),
        ("tatham", "hashi", {"size": "30x9"}),
        ("puzzlink", "hashi", {"size": "30x9"}),
    ],
)
def test_an_export_reads_back_as_the_same_puzzle(tmp_path, format, kind, options):
    for puzzle in made_with_depth(kind, 5, **options):
        back = completed(read_one(saved(tmp_path, exported(puzzle, format))))
        assert back == {key: value for key, value in puzzle.items() if key != "origin"}


def test_known_exports():
    assert exported(read_one(HASHI_URL), "tatham") == HASHI_ID
    assert exported(read_one(HASHI_ID), "puzzlink") == HASHI_URL


def test_a_wall_is_written_from_the_tile_on_its_left_or_above():
    puzzle = {**read_one(NET_ID), "walls": [[4, 3], [3, 1], [5, 0], [0, 0]]}
    assert exported(puzzle, "tatham") == "3x2:376h1v48"
    assert exported({**puzzle, "mode": "torus"}, "tatham") == "3x2w:376h1vh48"


@pytest.mark.parametrize(
    ("code", "changes", "format", "cause"),
    [
        (NET_ID, {"mode": "classic"}, "tatham", "classic"),
        (NET_ID, {"mode": "classic"}, "hexapipes", "classic"),
        (NET_ID, {"locked": [0]}, "tatham", "locked"),
        (NET_ID, {"grid": "hex"}, "tatham", "hex"),
        (NET_ID, {}, "hexapipes", "walls"),
        ("3x1:154", {}, "hexapipes", "a side of 1"),
        ("hashi/3/3/.g2i1h", {}, "tatham", r"marked \?"),
        ("hashi/3/3/11m", {}, "tatham", "touch"),
        (HASHI_ID, {"max_bridges": 3}, "puzzlink", "allows 3"),
    ],
)
def test_a_writer_refuses_what_its_target_cannot_hold(code, changes, format, cause):
    with pytest.raises(WorkError, match=cause):
        exported({**read_one(code), **changes}, format)


def test_a_json_file_for_hexapipes_holds_one_board(tmp_path):
    first, second = made("net", 2, size=5)
    path = tmp_path / "board.json"
    netforge.write([first], path, "hexapipes")
    with pytest.raises(WorkError, match=r"one board from a \.json file, and these are 2"):
        netforge.write([first, second], path, "hexapipes")
    assert read_one(json.loads(path.read_text()))["id"] == first["id"]
    netforge.write([first, second], tmp_path / "boards.jsonl", "hexapipes")
    assert len((tmp_path / "boards.jsonl").read_text().splitlines()) == 2
