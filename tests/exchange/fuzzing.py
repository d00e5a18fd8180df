"""Damage samples of every format, and take what still reads through every later stage.

Run as `python -m tests.exchange.fuzzing ROUNDS SEED`, so that a crash ends only that process.
"""

import json
import random
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from netforge.core.errors import InputError, WorkError
from netforge.judging.solving import solved
from netforge.judging.verifier import Verifier
from netforge.kinds import kind_named
from netforge.packs.writing import as_json, encoded
from netforge.publish import pictures
from tests.exchange.samples import NET_ID, exported, jsonl, read_all, read_one
from tests.support import made

CASES = Path(__file__).parent / "cases"
SCRAPS = [
    *(bytes([byte]) for byte in b'0123456789afvhzGwLmx.-?,;:#/% \t\n\r"[]{}\0\xff'),
    *(text.encode() for text in ("²", "٣", "\ufeff", "İ", "99999", "9" * 30, "null", "[[[[")),
]
VALUES = [
    *(None, True, "", "3", 1.0, 1e300, [], {}, [[]], [None], [[0, 0]], [[0, 0, 0]], {"level": 1}),
    *(-1, 0, 1, 2, 3, 4, 5, 6, 8, 15, 16, 63, 64, 256, 257, 2**31, 2**32 + 1, 2**63, -(2**63)),
    *("net", "web", "hashi", "hex", "square", "torus", "classic", "expert"),
]


def samples():
    """Texts of every format, and the records among them."""
    (net,), (hashi,) = made("net", size=4), made("hashi", size=7)
    (hexagons,) = made("net", size=4, grid="hex", mode="torus", level="easy..hard")
    records = [
        *(net, hashi, hexagons, read_one(NET_ID), {**net, "date": "2026-05-26"}),
        *made("net", size=5, mode="classic"),
        *made("web", size="2x5"),
        {"kind": "web", "rings": 1, "spokes": 3, "clues": [1, 1, 1, 1], "note": "no solution"},
        *(json.loads(exported(puzzle, "hexapipes")) for puzzle in (net, hexagons)),
        {"format": "netforge-pack", "version": 1, "puzzles": [read_one(NET_ID)]},
    ]
    texts = [
        *(NET_ID, "2x2w:1v3h13", exported(net, "tatham"), exported(hashi, "tatham")),
        *(exported(hashi, "puzzlink"), f"https://example.org/net.html#{NET_ID}"),
        *("Title\n5x3\n2.3.1\n.....\n2.4.1\n", "3,,2\n,,\n1,,\n\n? 0 2\n0 0 0\n1 0 0\n"),
        *(path.read_text("utf-8") for path in sorted(CASES.iterdir()) if path.suffix != ".has"),
        *(jsonl(records[:2]), json.dumps(records[-1], indent=1), exported(net, "hexapipes")),
    ]
    pack = b"".join(as_json(encoded([net, net])))
    return [pack, NET_ID.encode("utf-16"), *(text.encode() for text in texts)], records


def damaged_text(chance, text):
    text = bytearray(text)
    for _ in range(chance.choice((1, 1, 2, 4))):
        at = chance.randrange(len(text) + 1)
        end = at + chance.choice((0, 1, 1, 1, 1, 5, len(text)))
        text[at:end] = chance.choice((b"", text[at:end] * 2, *chance.sample(SCRAPS, 6)))
    return bytes(text)


def damaged_value(chance, value):
    if not isinstance(value, dict | list) or not value or chance.random() < 0.05:
        return chance.choice(VALUES)
    copy = value.copy()
    key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if chance.random() < 0.15:
        del copy[key]
    else:
        copy[key] = damaged_value(chance, copy[key])
    return copy


def outcome(path):
    list(Verifier().problems([path]))
    try:
        puzzles = read_all(path)
    except InputError:
        return "refused"
    for puzzle in puzzles:
        result = solved(puzzle, explain=True)
        list(encoded([result]))
        pictures.text(puzzle, solved="solution" in puzzle)
        pictures.svg([result], solved="solution" in result)
        formats = kind_named(puzzle["kind"]).formats
        for write in formats.WRITERS.values() if formats else ():
            with suppress(WorkError):
                write(puzzle)
    return f"{result['kind']} {result['solutions']}"


def fuzz(rounds, seed, path):
    chance, outcomes = random.Random(seed), Counter()
    texts, records = samples()
    for _ in range(rounds):
        if chance.random() < 0.5:
            data = damaged_text(chance, chance.choice(texts))
        else:
            data = json.dumps(damaged_value(chance, chance.choice(records))).encode()
        path.write_bytes(data)
        try:
            outcomes[outcome(path)] += 1
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(fuzz(int(sys.argv[1]), sys.argv[2], Path(folder, "input"))))
