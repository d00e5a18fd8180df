"""Hashi in other programs' formats, and as people type it."""

from collections.abc import Iterator

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.formats import passages, puzzlink, tatham
from netforge.kinds.bridges.terms import MOST_BRIDGES
from netforge.kinds.interface.formats import Reader, stated_as
from netforge.kinds.interface.options import Option

INPUT_OPTIONS = (
    Option(
        "bridges",
        int,
        "The most bridges a pair, for imported Hashi whose format does not give it.",
        stated_as("max_bridges"),
        metavar="N",
        limits=(1, MOST_BRIDGES),
    ),
)
CODE_READERS = (
    Reader("a Tatham Bridges ID", tatham.resembles, tatham.read),
    Reader("a puzz.link URL", puzzlink.resembles, puzzlink.read),
)
RECORD_READERS = ()
PASSAGE_READERS = (Reader("a Hashi grid or island list", passages.resembles, passages.read),)
SAVE_READERS = (
    Reader("a saved game of Tatham's Bridges", tatham.resembles_save, tatham.read_save),
    Reader("a puzz.link file", puzzlink.resembles_file, puzzlink.read_file),
)
WRITERS = {"tatham": tatham.write, "puzzlink": puzzlink.write}

claims_line = passages.claims_line


def other_readings(puzzle: Puzzle) -> Iterator[tuple[Puzzle, str]]:
    for most in range(puzzle["max_bridges"] + 1, MOST_BRIDGES + 1):
        how = f"--bridges {most}, or m{most} in a game ID"
        yield {"max_bridges": most}, f"with {most} bridges a pair ({how})"
