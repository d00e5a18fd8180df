"""Generated Hashi boards, typed in each way that the docs allow, are read back the same."""

import re

import pytest

from netforge import InputError
from tests.exchange.samples import read_one, saved
from tests.support import ROOT, made

LAYOUTS = [("", "."), ("", "0"), (" ", "-"), *((gap, sea) for gap in ",;\t" for sea in ("", "."))]
SIZE_LINES = ["", "{w}x{h}\n", "{w} x {h}\n", "{h} {w}\n", "{w}\t{h}\n"]


def typed(width, height, islands, gap, sea):
    numbers = {(x, y): str(number) for x, y, number in islands}
    rows = ([numbers.get((x, y), sea) for x in range(width)] for y in range(height))
    return "".join(gap.join(row) + "\n" for row in rows)


@pytest.mark.parametrize("size_line", SIZE_LINES)
@pytest.mark.parametrize(("gap", "sea"), LAYOUTS)
def test_a_typed_board_is_the_same_puzzle(gap, sea, size_line, tmp_path):
    for size in ("3x7", "5", "7", "9x5", "12x9"):
        for puzzle in made("hashi", 3, size=size):
            width, height = puzzle["width"], puzzle["height"]
            text = size_line.format(w=width, h=height)
            text += typed(width, height, puzzle["islands"], gap, sea)
            assert read_one(saved(tmp_path, text))["id"] == puzzle["id"], text


def test_tabs_round_a_lone_column_of_islands_are_cells(tmp_path):
    puzzle = read_one(saved(tmp_path, "\t1\t\n\t\t\n\t1\t\n"))
    assert (puzzle["width"], puzzle["islands"]) == (3, [[1, 0, 1], [1, 2, 1]])


def test_the_grid_in_the_docs_is_read(tmp_path):
    page = (ROOT / "docs" / "importing.md").read_text(encoding="utf-8")
    example = re.search(r"as a text grid\n\n```\n(.*?)```", page, re.DOTALL)[1]
    puzzle = read_one(saved(tmp_path, example))
    assert (puzzle["width"], puzzle["height"], len(puzzle["islands"])) == (5, 3, 5)


@pytest.mark.parametrize("word", ["NaN", "two", "#REF!", "#DIV/0!", "#N/A"])
def test_a_row_with_a_word_in_it_is_an_error_and_not_a_title(word, tmp_path):
    text = f"Sunday,,,,\n{word},,3,,1\n,,,,\n2,,4,,1\n,,,,\n1,,1,,\n"
    with pytest.raises(InputError, match="line 2: column 1 holds"):
        read_one(saved(tmp_path, text))


@pytest.mark.parametrize("top", ["0,1,2,3", "1,2,3,4", ",0,1,2"])
def test_column_numbers_are_islands_only_if_a_size_line_says_so(top, tmp_path):
    text = f"{top}\n0,3,0,2\n0,0,0,0\n0,1,0,0\n"
    with pytest.raises(InputError, match="line 1: this row counts up as column numbers do"):
        read_one(saved(tmp_path, text))
    assert read_one(saved(tmp_path, f"4x4\n{text}"))["height"] == 4


@pytest.mark.parametrize("row", ["2..2 top row", "2.2. # top", ".... // empty", "2 . . 2 (top)"])
def test_a_row_with_a_remark_is_not_lost_as_a_title(row, tmp_path):
    rest = "....\n2..2\n....\n"
    with pytest.raises(InputError, match="line 1"):
        read_one(saved(tmp_path, f"{row}\n{rest}"))
    assert read_one(saved(tmp_path, f"1.2.3 Easy\n... Sunday ...\n2..2\n{rest}"))["height"] == 4
