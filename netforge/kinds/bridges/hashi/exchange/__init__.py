"""Hashi in other programs' formats, and as people type it."""

from netforge.kinds.bridges.hashi.exchange import puzzlink, tatham, typed
from netforge.kinds.interface.exchange import Reader

CODE_READERS = (
    Reader("a Tatham Bridges ID", tatham.resembles, tatham.read),
    Reader("a puzz.link URL", puzzlink.resembles, puzzlink.read),
)
RECORD_READERS = ()
PASSAGE_READERS = (Reader("a Hashi grid", typed.resembles, typed.read),)
WRITERS = {"tatham": tatham.write, "puzzlink": puzzlink.write}
