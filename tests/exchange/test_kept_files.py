"""The files that people keep in public repositories, and others of each one's sort."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest

import netforge
from netforge.core.errors import InputError, InputWarning
from tests.cli.invoking import invoke
from tests.exchange.samples import exported, read_all, read_one, saved
from tests.support import ROOT, made

CASES = Path(__file__).parent / "cases"
HASHI, NET = "20b5600c5fb27f4c", "8d07232658d010f7"
ROWS = ["3.4..1", "......", "..2..1", "......", "1....."]
LIST = "0,0,3\n2,0,4\n5,0,1\n2,2,2\n5,2,1\n0,4,1\n"
PZPR = (CASES / "board.pzprv3").read_text()
SAVE = (CASES / "bridges.sav").read_text()

pytestmark = pytest.mark.filterwarnings("error")


def grid(water, gap=""):
    return "".join(gap.join(row.replace(".", water)) + "\n" for row in ROWS)


def stripped(text):
    return "".join(line.rstrip() + "\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "name",
    [
        *("reference-hashi.txt", "island-list.xy", "alias-url.txt", "star-water.txt"),
        *("space-water.plain", "board.pzprv3", "bridges.sav", "reference-net.txt", "pipes-box.txt"),
    ],
)
def test_a_kept_file_is_its_puzzle(name):
    result = netforge.solve(CASES / name)
    is_net = name in ("reference-net.txt", "pipes-box.txt")
    assert (result["id"], result["solutions"]) == (NET if is_net else HASHI, 1)


@pytest.mark.parametrize(
    "text",
    [
        *(grid(water, gap) for water in "*~xX•" for gap in ("", " ", ",")),
        f"Title\n*****\n\nMore\n{grid('.')}~~~~\n",
        f"Saved at 10:30pm, level 2:Hard\nBad...\n{grid('.')}",
        *(f"{size}\n{grid('.', ' ')}" for size in ("5\n6", "6\n\n5", "5 6 6\n")),
        grid(" "),
        "3.0,,4.0,,,1.0\n,,,,,\n,,2.0,,,1.0\n,,,,,\n1.0,,,,,\n",
        grid("．").replace("3", "３"),
        grid(".").replace("4", "\x1b[1;31m4\x1b[0m"),
        f"\n{grid(' ')}\n",
        *(f"{size}\n{stripped(grid(' '))}" for size in ("6x5", "5 6", "# 6:5 (plain)")),
        *(f"{top}{LIST}" for top in ("", "x,y,number\n", "6x5\n", "6 5 6\n", "6 5\nx y n\n")),
        LIST.replace(",", " "),
        "".join(f"({line}),\n" for line in reversed(LIST.split())),
        "row;col;value\n0;0;3\n0;2;4\n0;5;1\n2;2;2\n2;5;1\n4;0;1\n",
        "clue,y,x\n3,0,0\n4,0,2\n1,0,5\n2,2,2\n1,2,5\n1,4,0\n",
        "x,y,number,note\n" + LIST.replace("\n", ".0,checked\n"),
        ",x,y,value\n" + "".join(f"{at},{line}\n" for at, line in enumerate(LIST.split())),
        "6x5\n1,1,3\n3,1,4\n6,1,1\n3,3,2\n6,3,1\n1,5,1\n",
        "https://puzz.link/p?type=editor&hashi/6/5/3g4h1n2h1l1k",
        "http://pzv.jp/p.html?m+hashikake/6/5/3g4h1n2h1l1k",
        "https://puzz.link/p?" + quote(PZPR.replace("\n", "/")),
        PZPR.replace("pzprv3", "pzprv3.1") + 'info:{\n "metadata": {}\n}\n',
        f"My game\n{SAVE}MOVE    :10:L0,0,2,0,1\n".replace("\n", "\r\n"),
    ],
)
def test_other_ways_to_keep_the_same_hashi(tmp_path, text):
    assert read_one(saved(tmp_path, text)) == read_one(CASES / "reference-hashi.txt")


@pytest.mark.parametrize(
    "text",
    [
        "3:c51546c56",
        "┓━╺\n━╸┛\n┓━┛\n",
        "Pipes\n─────\nToday\n3x3\n  ╮ ─ ╶\n  ─ ╴ ╯\n  ╮ ─ ╯\n",
        "┐,─,╶\n─,╴,┘\n┐,─,┘\n",
        "SAVEFILE:41:Simon\nGAME    :3:Net\nCPARAMS :3:3x3\nDESC    :9:c51546c56\n",
    ],
)
def test_other_ways_to_keep_the_same_net(tmp_path, text):
    assert read_one(saved(tmp_path, text)) == read_one(CASES / "reference-net.txt")


def test_a_space_in_a_drawn_net_is_an_empty_cell(tmp_path):
    assert read_one(saved(tmp_path, "┌─┐\n│ │\n╵ ╵\n")) == read_one("3x3:95ca0a202", kind="net")
    assert read_one(saved(tmp_path, "╶┐\n.╵\n"), mode="torus") == read_one("2x2w:1c02")


@pytest.mark.parametrize(
    ("heading", "same"), [("a list of islands", "3x3m2:3a2c1b"), ("characters", "3x3:c51546c56")]
)
def test_the_examples_in_the_docs_are_read(tmp_path, heading, same):
    page = (ROOT / "docs" / "importing.md").read_text(encoding="utf-8")
    example = re.search(rf"{heading}\n\n```\n(.*?)```", page, re.DOTALL)[1]
    assert read_one(saved(tmp_path, example)) == read_one(same)


def test_the_square_shorthand_takes_options():
    assert read_one("3m2:3a2c1b") == read_one("3x3m2:3a2c1b")
    assert read_one("3w:c51546c56")["mode"] == "torus"


@pytest.mark.parametrize("text", [SAVE, PZPR, f"# 6:5 (xy)\n{LIST}", grid(" ") + "\n"])
def test_files_joined_end_to_end(tmp_path, text):
    assert [puzzle["id"] for puzzle in read_all(saved(tmp_path, text * 2))] == [HASHI] * 2


def test_generated_boards_read_back_as_lists_and_with_spaces(tmp_path):
    for size in ("3x7", "5", "9x5", "14"):
        for puzzle in made("hashi", 3, size=size):
            numbers = {(x, y): str(number) for x, y, number in puzzle["islands"]}
            columns, rows = range(puzzle["width"]), range(puzzle["height"])
            spaced = "".join(
                "".join(numbers.get((x, y), " ") for x in columns) + "\n" for y in rows
            )
            listed = "".join(f"{x},{y},{number}\n" for (x, y), number in numbers.items())
            for text in (listed, f"{len(columns)}x{len(rows)}\n{spaced}"):
                assert read_one(saved(tmp_path, text))["id"] == puzzle["id"], text


def test_a_list_of_one_island_has_no_size_line(tmp_path):
    assert read_one(saved(tmp_path, "3x3\nx,y,n\n1,1,0\n"))["islands"] == [[1, 1, 0]]
    with pytest.warns(InputWarning):
        assert read_one(saved(tmp_path, "x,y,n\n2,2,0\n"))["islands"] == [[2, 2, 0]]


def test_a_count_or_a_side_of_three_digits(tmp_path):
    result = netforge.solve(CASES / "hundred-islands.has")
    assert [count for _, _, count in result["solution"]] == [2] * 180
    wide = read_one(saved(tmp_path, "3\n120\n" + f"1{'.' * 118}1\n" * 3))
    assert (wide["width"], wide["height"]) == (120, 3)


def test_three_numbers_a_line_may_still_be_a_grid(tmp_path):
    for size in ("", "3x3\n"):
        puzzle = read_one(saved(tmp_path, f"{size}1,0,2\n0,0,2\n0,1,2\n"))
        assert puzzle["islands"] == [[0, 0, 1], [2, 0, 2], [2, 1, 2], [1, 2, 1], [2, 2, 2]]


def test_more_bridges_are_suggested_and_taken():
    path = CASES / "three-bridges.txt"
    suggestion = "no solution, but it has one with 3 bridges a pair (--bridges 3"
    assert suggestion in invoke("solve", path, "--format", "text", status=1).stdout
    assert suggestion in invoke("verify", path, status=1).stdout
    (puzzle,) = json.loads(invoke("solve", path, "--bridges", 3).stdout)["puzzles"]
    assert puzzle["solution"] == [[0, 1, 3], [1, 2, 2]]
    with pytest.raises(InputError, match="max_bridges is 2, but --bridges says 3"):
        read_one("3x3m2:3a2c1b", bridges=3)
    with pytest.raises(InputError, match="from 1 to 4"):
        read_one(path, bridges=5)
    assert "other_reading" not in netforge.solve("3x3m2:3a2c2b")


def test_wrapping_and_loops_are_suggested():
    (torus,) = made("net", size=5, mode="torus")
    unwrapped = exported(torus, "tatham").replace("w", "")
    assert "one if its edges wrap (--mode torus" in netforge.solve(unwrapped)["other_reading"]
    assert "one if loops are allowed" in netforge.solve("2x2:3333", kind="net")["other_reading"]


@pytest.mark.parametrize("letter", "cC")
@pytest.mark.parametrize("gap", ["", " ", ","])
def test_a_letter_is_an_island_above_nine(tmp_path, letter, gap):
    rows = (".3.", f"3{letter}3", ".3.")
    path = saved(tmp_path, "\n".join(gap.join(row) for row in rows))
    result = netforge.solve(path, bridges=3)
    assert (result["islands"][2], result["solutions"]) == ([1, 1, 12], 1)
    with pytest.raises(InputError, match=r"line 2: column 2 .* of 12 only with --bridges 3 or 4"):
        read_one(path)


def test_a_row_of_letters_is_no_title(tmp_path):
    puzzle = read_one(saved(tmp_path, "abc.\n....\n1..1\n"), bridges=4)
    assert [number for _, _, number in puzzle["islands"]] == [10, 11, 12, 1, 1]


def test_an_empty_edge_is_warned_of_until_a_size_line_settles_it(tmp_path):
    path = CASES / "grid-trailing-comma.csv"
    with pytest.warns(InputWarning, match=r"csv, line 1: .* 6x3, .* right edge is empty: .* 5x3"):
        assert read_one(path)["width"] == 6
    report = netforge.verify(path)
    assert [p.rule for p in report.problems if p.is_warning] == ["reading"]
    for width in (5, 6):
        assert read_one(saved(tmp_path, f"{width}x3\n{path.read_text()}"))["width"] == width


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((CASES / "pipes-task.txt").read_text(), "put `3x3:` in front"),
        ("c51546c56c51\n", "12 Net tiles with no size"),
        ((CASES / "islands.json").read_text(), "it reads are a hexapipes board, a Tatham Net ID"),
        ("0,0,1\n1,1,1\n2,2,1\n", "both as a list of islands and as a grid"),
        (f"x,y,n\n{LIST}2,0,1\n", "line 8: there is already an island at 2,0"),
        (f"x,y,n\n{LIST}2,0,1,1\n", "line 8: in a list of islands"),
        ("x,y,n\n" + LIST.replace("5,0,1", "5,0,NaN"), "line 4: in a list of islands"),
        (f"# 4:4 (xy)\n{LIST}", "line 1: the size is given as 4x4"),
        (stripped(grid(" ")), "line 1: its water seems to be spaces"),
        (f"4x5\n{grid(' ')}", "line 1: the size is given as 4x5"),
        ("4 6 6 4\n6 8 8\n4 6 6 4\n", "line 2: this row has 3 cells"),
        ("3*2\n...\n1..\n", r"line 1: column 2 holds '\*'"),
        ("┐─╶\n─╴\n┐─┘\n", "line 2: this row has 2 cells"),
        ("┐─╶\n─╴╳\n┐─┘\n", "line 2: column 3 holds '╳'"),
        ("https://puzz.link/p?hashi/v:/6/5/3g4h1n2h1l1k", "variant rules"),
        (PZPR.replace("hashikake", "nurikabe"), "'nurikabe' puzzle"),
        (PZPR.replace(". . 2", ". 2"), "line 7: row 3 must have 6 cells"),
        (PZPR + "3x3m2:3a2c1b\n", "line 19: this is no part"),
        (SAVE.replace("Bridges", "Loopy"), "saved game of 'Loopy'"),
        (SAVE.replace("m2", "m2L"), "forbids loops"),
        (SAVE.replace("DESC", "SEED"), "no DESC line"),
        (SAVE + "3x3m2:3a2c1b\n", "line 9: each line of a saved game"),
    ],
)
def test_what_is_ambiguous_or_foreign_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_all(saved(tmp_path, text))
