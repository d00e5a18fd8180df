"""Files as people save them give the same puzzles as clean ones, or a message with the line."""

import codecs
import json

import pytest

from netforge.core.errors import InputError
from netforge.packs.reading import read_puzzles
from netforge.packs.writing import as_json
from tests.exchange.samples import (
    HASHI_ID,
    HASHI_ISLANDS,
    HASHI_ROWS,
    HASHI_URL,
    NET_ID,
    jsonl,
    read_all,
    read_one,
    saved,
)
from tests.support import made

SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "blank lines around": lambda text: f"\n \n{text}\n\t\n",
    "one blank line inside": lambda text: text.replace("\n", "\n\n", 1),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "indented": lambda text: "  " + text.replace("\n", "\n  "),
    "title": lambda text: f"Puzzles for 2026-05-26, 7x7\n=======\n{text}",
    "underlined title": lambda text: f"[Easy]\n------\n{text}",
    "title in Latin-1": lambda text: f"Rätsel 1\n{text}".encode("latin-1"),
    "comment": lambda text: f"# {NET_ID}\n{text}",
}


def pack_of(puzzles):
    return {"format": "netforge-pack", "version": 1, "puzzles": puzzles}


def streamed(puzzles):
    return b"".join(as_json([jsonl(puzzles).encode()])).decode()


CLEAN = {
    "pack": lambda: streamed(made("net", 3, size=5)),
    "indented pack": lambda: json.dumps(pack_of(made("net", 3, size=5)), indent=1) + "\n",
    "JSONL": lambda: jsonl(made("net", 3, size=5)),
    "IDs": lambda: f"{NET_ID}\n{HASHI_ID}\n{HASHI_URL}\n",
    "grid": lambda: "2.3.1\n.....\n2.4.1\n.....\n",
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("sample", CLEAN)
def test_a_saved_file_reads_like_the_clean_one(tmp_path, sample, saving):
    text = CLEAN[sample]()
    clean = read_all(saved(tmp_path, text))
    assert len(clean) == (1 if sample == "grid" else 3)
    assert read_all(saved(tmp_path, SAVINGS[saving](text))) == clean


@pytest.mark.parametrize("size", ["", "3\n", "3x3\n", "3 3\n\n", "3,3\n"])
@pytest.mark.parametrize("separator", ["", " ", ",", ", ", ";", "\t"])
@pytest.mark.parametrize("water", ".-0")
def test_every_way_to_type_a_grid(tmp_path, water, separator, size):
    rows = [separator.join(row.replace(".", water)) for row in HASHI_ROWS]
    assert read_one(saved(tmp_path, size + "\n".join(rows)))["islands"] == HASHI_ISLANDS


@pytest.mark.parametrize(
    "text",
    [
        "3,,2\n,,\n1,,\n",
        "Title,,\n3,3,\n3,,2\n,,\n1,,\n",
        '"3",".","2"\n".",".","."\n"1",".","."\n',
        ";3;0;2;;\n;0;0;0;;\n;1;0;0;;\n;;;;;\n",
        "3.2\n…\n1..\n",
    ],
)
def test_grids_from_spreadsheets_and_word_processors(tmp_path, text):
    assert read_one(saved(tmp_path, text)) == read_one(HASHI_ID)


@pytest.mark.parametrize("size", ["5 3", "3 5", "3 5 2"])
def test_a_size_line_may_give_either_side_first(tmp_path, size):
    puzzle = read_one(saved(tmp_path, f"{size}\n1 0 0 0 1\n0 0 0 0 0\n0 0 0 0 0\n"))
    assert (puzzle["width"], puzzle["height"]) == (5, 3)


@pytest.mark.parametrize("between", ["\n", "Second puzzle\n", "3x3\n"])
def test_several_grids_in_a_file(tmp_path, between):
    grid = "\n".join(HASHI_ROWS) + "\n"
    assert read_all(saved(tmp_path, grid + between + grid)) == [read_one(HASHI_ID)] * 2


def test_ids_among_labels(tmp_path):
    text = f'id,level\n"{NET_ID}",easy\n2. <{HASHI_URL}>\nFrom https://example.org/puzzles\n'
    assert read_all(saved(tmp_path, text)) == read_all(NET_ID, HASHI_URL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Title\n{NET_ID}\n3x2w:3761\n", "line 3: 3x2 needs 6 tiles"),
        (f"{NET_ID}\nPuzzle two 5x5 38168d85a4335b71beaa45dc1\n", "line 2: .* is not a game ID"),
        (f"{NET_ID}\nLoopy 7x7t0:a2b\n", "line 2: .* is not a game ID"),
        (f"{NET_ID}\nhttps://example.org/1\n", "line 2: .* is not a game ID"),
        ("3.2\n....\n1..\n", "line 2: this row has 4 cells, but others have 3"),
        ("3.2\n.x.\n1..\n", "line 2: column 2 holds 'x'"),
        ("4x4\n3.2\n...\n1..\n", "line 1: the size is given as 4x4, but the grid below is 3x3"),
        ("1..1\n....\n....\n\n2..2\n....\n....\n", "line 5: the blank line above may"),
        ('{"format": "netforge-pack",\n"version": 1,\n"puzzles": [}\n', "line 3: broken JSON"),
        ('{"format": "netforge-pack", "version": 3, "puzzles": []}', "version 3"),
        ('{"version": 3, "kind": "maze"}', "version 3"),
        ('{"format": "netforge-pack", "version": 1, "puzzles": []}', "no puzzles"),
        ("Only a title\n", "no puzzles"),
        ("", "no puzzles"),
        (b"\x1f\x8b\x08\x00", "not text"),
    ],
)
def test_what_is_broken_or_ambiguous_names_file_line_and_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"input\.txt\b.*{message}"):
        read_all(saved(tmp_path, text))


@pytest.mark.parametrize(
    "layout",
    [
        lambda puzzles: json.dumps(pack_of(puzzles)),
        lambda puzzles: json.dumps(pack_of(puzzles), sort_keys=True, indent=2),
        lambda puzzles: json.dumps(puzzles, indent=2),
        lambda puzzles: "\n".join(json.dumps(puzzle, indent=2) for puzzle in puzzles),
        lambda puzzles: streamed(puzzles[:1]) + streamed(puzzles[1:]),
        lambda puzzles: streamed(puzzles).replace("]}\n", '], "note": 1}\n'),
        lambda puzzles: streamed(puzzles).replace("},\n", "}\n,"),
    ],
)
def test_any_layout_of_json_gives_the_same_puzzles_with_their_unknown_keys(tmp_path, layout):
    puzzles = [{**puzzle, "note": {"by": "me"}} for puzzle in made("net", 3, size=5)]
    assert read_all(saved(tmp_path, layout(puzzles))) == puzzles


def test_a_pack_is_streamed_and_still_held_to_json(tmp_path):
    puzzles = made("net", 3, size=5)
    whole = streamed(puzzles)
    for broken in (whole[:-3], whole[:-40], whole[:-4] + ",\n]}", whole.replace("},\n", "}\n")):
        reading = read_puzzles([saved(tmp_path, broken)])
        assert next(reading) == puzzles[0]
        with pytest.raises(InputError, match=r"line [345]: broken JSON"):
            list(reading)


def test_a_folder_means_the_packs_that_netforge_wrote_there(tmp_path):
    first, second, third = made("net", 3, size=5)
    saved(tmp_path, jsonl([third]), "other.jsonl")
    saved(tmp_path, "{}", "index.json")
    assert read_all(tmp_path) == [third]
    saved(tmp_path, streamed([second]), "2026-05-27.json")
    saved(tmp_path, streamed([first]), "2026-05-26.json")
    saved(tmp_path, jsonl([first]), "pack.lines.jsonl")
    assert read_all(tmp_path) == [first, second]


@pytest.mark.parametrize("name", ["IDs", "grid"])
def test_a_markdown_fence_is_passed_over(name, tmp_path):
    (tmp_path / "clean").write_text(CLEAN[name]())
    (tmp_path / "fenced").write_text(f"```text\n{CLEAN[name]()}```\n")
    assert list(read_puzzles([tmp_path / "fenced"])) == list(read_puzzles([tmp_path / "clean"]))


def test_an_error_about_a_whole_file_names_no_puzzle(tmp_path):
    (tmp_path / "empty.txt").touch()
    with pytest.raises(InputError, match=r"empty\.txt: it holds no puzzles$"):
        list(read_puzzles([tmp_path / "empty.txt"]))
