"""Puzzles for the tests of reading, checking and solving."""

import orjson

from netforge.kinds import kind_named
from netforge.packs.reading import read_puzzles

NET_ID = "3x2:3761v48"
AMBIGUOUS_NET_ID = "2x2w:1313"
HASHI_ID = "3x3m2:3a2c1b"
HASHI_URL = "https://puzz.link/p?hashi/3/3/3g2i1h"
HASHI_ROWS = ["3.2", "...", "1.."]
HASHI_ISLANDS = [[0, 0, 3], [2, 0, 2], [0, 2, 1]]


def read_all(*inputs, **claims):
    return list(read_puzzles(inputs, **claims))


def read_one(given, **claims):
    (puzzle,) = read_all(given, **claims)
    return puzzle


def exported(puzzle, format):
    return kind_named(puzzle["kind"]).formats.WRITERS[format](puzzle)


def jsonl(puzzles):
    return "".join(orjson.dumps(puzzle).decode() + "\n" for puzzle in puzzles)


def saved(folder, content, name="input.txt"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return str(path)
