"""Checking a series' lines of JSON without parsing them, for `verify`.

A lookalike differs from a puzzle known to be sound only in its BLANKS. Only its index and tiles are
read. All else is worked out from them, by the same search and logic solver, and the whole line is
written afresh. It is sound if those are its very bytes. Any other line gets the general check,
which takes three times as long.
"""

from __future__ import annotations

from typing import Any

import orjson

from netforge.core.encoder import Encoder
from netforge.core.errors import Fault, WorkError
from netforge.engine.models import MODELS
from netforge.kinds.net.loading import load
from netforge.kinds.net.solvers.inspector import NetInspector

KEYS = "version kind id origin grid mode width height server tiles locked difficulty par solution"
BLANKS = ("id", "tiles", "difficulty", "par", "solution")  # and the `index` in `origin`
BLANK = "\0"
ID_DIGITS, MOST_INDEX_DIGITS = 16, 18
UNSURE = -1


def lookalikes_of(puzzle: dict[str, Any]) -> NetLookalikes | None:
    """Make a quick checker for a sound puzzle's series, if it has just a plain series' keys."""
    keys = KEYS.split()
    if list(puzzle) not in (keys, keys[:-1]) or puzzle["difficulty"]["model"] not in MODELS:
        return None
    blanks = {key: BLANK for key in BLANKS if key in puzzle}
    form = puzzle | blanks | {"origin": puzzle["origin"] | {"index": BLANK}}
    texts = orjson.dumps(form).split(orjson.dumps(BLANK))
    if len(texts) != len(blanks) + 2:  # its seed, say, looks like a blank
        return None
    lookalikes = NetLookalikes(puzzle, texts)
    # If it does not know even this puzzle, as with a paced par, it would only waste time.
    return None if lookalikes.level_of(orjson.dumps(puzzle)) == UNSURE else lookalikes


class NetLookalikes:
    def __init__(self, puzzle: dict[str, Any], texts: list[bytes]) -> None:
        """`texts` are the parts of a line that stand round the blanks."""
        self.puzzle = puzzle
        self.board = load(puzzle, False)
        self.inspector = NetInspector(self.board)
        self.grade = self.inspector.solver.grade
        self.grade.use_model(puzzle["difficulty"]["model"])
        self.grade.writes_depth = "depth" in puzzle["difficulty"]
        self.has_solution = "solution" in puzzle
        self.before_id, self.before_index = texts[0] + b'"', b'"' + texts[1]
        self.before_tiles, self.before_difficulty = texts[2], texts[3]
        self.out = Encoder()
        self.id = self.index = 0

    def level_of(self, line: bytes) -> int:
        if not self._read(line):
            return UNSURE
        inspector = self.inspector
        try:
            if inspector.counter.count() != 1 or not inspector._grade():
                return UNSURE
            inspector.check_promises(self.puzzle)
        except (Fault, WorkError):
            return UNSURE
        self.id = inspector.id_number()
        self._write()
        return self.grade.level if self._is_written(line) else UNSURE

    def _read(self, line: bytes) -> bool:
        """Take the index and the tiles. It may be lax about their spelling, which is compared."""
        board, text, end = self.board, line, len(line)
        at = len(self.before_id) + ID_DIGITS + len(self.before_index)
        index, last = 0, min(at + MOST_INDEX_DIGITS, end)
        while at < last and 48 <= text[at] <= 57:
            index = 10 * index + text[at] - 48
            at += 1
        self.index = index
        if not line.startswith(self.before_tiles, at):
            return False
        at += len(self.before_tiles) + 1
        for tile in range(board.count):
            if at + 3 > end:
                return False
            # One digit or two is a toss-up, so that is settled without a branch.
            has_two = text[at + 1] - 48 & 255 < 10
            mask = text[at] - 48
            mask += has_two * (9 * mask + text[at + 1] - 48)
            at += 1 + has_two
            if 48 <= text[at] <= 57:
                mask = 10 * mask + text[at] - 48
                at += 1
            at += 1
            if not 0 <= mask <= board.cross[tile] or (mask != 0) != board.is_filled[tile]:
                return False
            board.tiles[tile] = mask
        return line.startswith(self.before_difficulty, at)

    def _write(self) -> None:
        out, board, moves = self.out, self.board, self.inspector.moves()
        out.length = 0
        out.put(self.before_id)
        out.put_hex(self.id)
        out.put(self.before_index)
        out.put_number(self.index)
        out.put(self.before_tiles)
        out.put_small_numbers(board.tiles, board.count)
        out.put(self.before_difficulty)
        self.grade.write(out)
        out.put(b',"par":{"seconds":')
        out.put_number(self.grade.seconds(moves))
        out.put(b',"turns":')
        out.put_number(moves)
        if self.has_solution:
            out.put(b'},"solution":')
            out.put_small_numbers(self.inspector.counter.first, board.count)
            out.put(b"}")
        else:
            out.put(b"}}")

    def _is_written(self, line: bytes) -> bool:
        """Say if the line is what `out` holds, followed by at most a line's end."""
        length, text, written = self.out.length, line, self.out.storage
        if len(line) < length:
            return False
        differences = 0
        for at in range(length):
            differences |= text[at] ^ written[at]
        for at in range(length, len(line)):
            differences |= text[at] != 10 and text[at] != 13
        return not differences
