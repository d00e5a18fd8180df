"""The API's arguments, given as a caller would think to give them."""

import pytest

import netforge
from tests.support import made


def test_verifying_a_used_up_iterator_is_no_pass():
    puzzles = netforge.generate("net", count=2)
    assert netforge.verify(puzzles).ok
    assert not netforge.verify(puzzles).ok


def test_a_path_stands_for_its_puzzles(tmp_path):
    pack = tmp_path / "pack.json"
    netforge.write(made("web", 2), pack)
    netforge.write(str(pack), tmp_path / "copy.json")
    assert (tmp_path / "copy.json").read_bytes() == pack.read_bytes()
    with pytest.raises(netforge.InputError, match="also an input"):
        netforge.write(pack, pack, solutions=False)
    assert len(netforge.make_book({"title": "T"}, puzzles=str(pack)).puzzles) == 2


def test_puzzles_can_be_excluded_like_their_ids():
    first, second = made("web", 2)
    assert list(netforge.generate("web", seed="samples", exclude=[first])) == [second]
    book = netforge.make_book({"title": "T"}, puzzles=[first, second], exclude=[first])
    assert book.puzzles == [second]
    with pytest.raises(netforge.InputError, match=r"read\(path\)"):
        netforge.generate("web", exclude="volume1.json")
