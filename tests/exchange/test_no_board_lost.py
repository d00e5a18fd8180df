"""Each board in a file is read, or else its line is named in a warning or an error."""

from pathlib import Path

import pytest

from netforge import InputError, InputWarning, solve
from tests.exchange.samples import NET_ID, read_all, read_one, saved

CASES = Path(__file__).with_name("cases")
HASHI = "0578ace596473bba"
GRID = "2.3\n...\n..1\n"
PZPR = (CASES / "board.pzprv3").read_text()

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("name", ["matrix.json", "bracket-rows.txt", "numbered-title.txt"])
def test_a_hashi_as_programs_and_people_keep_it(name):
    assert read_one(CASES / f"hashi-{name}")["id"] == HASHI


@pytest.mark.parametrize(
    "text",
    [
        "[\n  [2, null, 3],\n  [null, null, null],\n  [null, null, 1]\n]\n",
        '["2.3", "...", "..1"]',
        '[["2", "", "3"], ["", "", ""], ["", "", "1"]]',
        '[["x", "y", "number"], [0, 0, 2], [2, 0, 3], [2, 2, 1]]',
        "[[2 0 3]\n [0 0 0]\n [0 0 1]]\n",
        "2E+00,0,3\n0,0,0\n0,0,1\n",
        "".join(" ".join(f"{int(n):.18e}" for n in row) + "\n" for row in ("203", "000", "001")),
        "(2, 0, 3)\n(0, 0, 0)\n(0, 0, 1)\n",
        "['2', '.', '3']\n['.', '.', '.']\n['.', '.', '1']\n",
        *(f"{title}\n{GRID}" for title in ("Nr. 12", "№ 3", "N°4", "no1", "1)", "P2")),
        f"┌─────┐\n│ May │\n└─────┘\n╔═════╗\n║     ║\n║ One ║\n╚═════╝\nA grid\n{GRID}",
    ],
)
def test_other_ways_to_keep_it(tmp_path, text):
    assert read_one(saved(tmp_path, text))["id"] == HASHI


@pytest.mark.parametrize("layout", ["[{0},\n{0}]", "{0}\n{0}\n", "Boards\n{0}\n{0}"])
def test_several_matrices(tmp_path, layout):
    text = layout.format("[[2,0,3],[0,0,0],[0,0,1]]")
    assert [puzzle["id"] for puzzle in read_all(saved(tmp_path, text))] == [HASHI, HASHI]


def test_a_bad_matrix_is_told_its_row(tmp_path):
    with pytest.raises(InputError, match="line 1: row 2: this row has 3 cells"):
        read_all(saved(tmp_path, "[[2,0,3,0],[0,0,0],[0,0,1,0]]"))


def test_a_net_needs_no_computer(tmp_path):
    ring = solve(read_one(CASES / "net-no-computers.txt", mode="classic"))
    assert ring["solutions"] == 1
    assert ring["solution"] == read_one(saved(tmp_path, "┌┬┐\n└┴┘\n"))["tiles"]
    assert read_all(CASES / "net-second-board-dropped.txt", mode="classic")[1]["id"] == ring["id"]
    assert read_one(saved(tmp_path, "┌──┐\n│  │\n└──┘\n"), mode="classic")["width"] == 4


def test_a_grid_with_hardly_any_water_may_be_a_net(tmp_path):
    tables = CASES / "net-type-tables.txt"
    with pytest.warns(InputWarning, match="hardly any water, so it may not be a Hashi") as told:
        assert len(read_all(tables)) == len(told) == 2
    assert len(read_all(tables, kind="bridges")) == 2
    with pytest.raises(InputError, match="line 1: Net is not read from tables of digits"):
        read_all(tables, kind="pipes")
    with pytest.raises(InputError, match="no island can be 14, and this grid has hardly any water"):
        read_all(saved(tmp_path, "[[2,14,12,4],[6,11,9,5],[3,10,8,1]]"))


@pytest.mark.parametrize(
    "board",
    [
        "Monday: 2.3/.../..1",
        "Monday 2 0 3 0 0 0 0 0 1",
        "Monday 2..3.",
        "First ╶┐",
        "LTL\nITI\nLTL",
        "Next\n●○●\n○●○\n●○●",
    ],
)
def test_what_may_be_a_board_is_not_passed_over_in_silence(tmp_path, board):
    with pytest.warns(InputWarning, match=r"line [2-4]: .*passed over"):
        assert len(read_all(saved(tmp_path, f"{NET_ID}\n{board}\n"))) == 1
    with pytest.warns(InputWarning), pytest.raises(InputError, match="holds no puzzles"):
        read_all(saved(tmp_path, board))


@pytest.mark.parametrize("notes", ["", 'info:{\n "metadata": {"comment": "{"}\n}\nhistory:[]\n'])
@pytest.mark.parametrize("board", [NET_ID, "2 0 3\n0 0 0\n0 0 1"])
def test_a_board_after_a_saved_game_is_not_taken_for_part_of_it(tmp_path, notes, board):
    assert read_one(saved(tmp_path, PZPR + notes))
    with pytest.raises(InputError, match=r"no part of the puzz\.link file"):
        read_all(saved(tmp_path, f"{PZPR}{notes}{board}\n"))
