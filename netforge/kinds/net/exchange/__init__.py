"""Net in other programs' formats."""

from netforge.kinds.interface.exchange import Reader
from netforge.kinds.net.exchange import hexapipes, tatham

CODE_READERS = (Reader("a Tatham Net ID", tatham.resembles, tatham.read),)
RECORD_READERS = (Reader("a hexapipes board", hexapipes.resembles, hexapipes.read),)
PASSAGE_READERS = ()
WRITERS = {"tatham": tatham.write, "hexapipes": hexapipes.write}
