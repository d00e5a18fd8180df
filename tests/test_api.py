"""The API's arguments, given as a caller would think to give them."""

import pytest
from tqdm import tqdm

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


@pytest.mark.parametrize(
    "call",
    [
        lambda: netforge.daily(tz=0),
        lambda: netforge.daily(3.5),
        lambda: netforge.daily(kind=0),
        lambda: netforge.daily(level=3),
        lambda: netforge.daily(size=[]),
        lambda: netforge.generate(None),
        lambda: netforge.generate("net", exclude=None),
        lambda: netforge.generate("net", exclude=[None]),
        lambda: netforge.generate("net", scheduler=8786),
        lambda: netforge.generate("net", sise=9),
        lambda: netforge.verify(None),
        lambda: netforge.verify([7]),
        lambda: netforge.verify(b"pack.json"),
        lambda: netforge.verify("pack\0.json"),
        lambda: netforge.solve(None),
        lambda: netforge.explain(7),
        lambda: list(netforge.read(None)),
        lambda: netforge.write(None, "-"),
        lambda: netforge.write(made("net"), 7),
        lambda: netforge.write(made("net"), "-", format=7),
        lambda: netforge.write_days(made("net"), None),
        lambda: netforge.make_book(None),
        lambda: netforge.make_book({"title": "T"}, 7),
        lambda: netforge.make_book({"title": "T"}, changes=7),
        lambda: netforge.make_book({"title": "T"}, puzzles=7),
        lambda: netforge.write(made("web"), "\ud800.json"),
        lambda: netforge.make_book({"title": "T"}, puzzles=made("web"), exclude=[[]]),
        lambda: netforge.calibrate(made("web"), None),
        lambda: netforge.calibrate(made("web"), "\0"),
        lambda: netforge.calibrate(made("web"), [()]),
        lambda: netforge.calibrate(made("web"), [([], 5)]),
        lambda: netforge.calibrate(made("web"), [], 0),
    ],
)
def test_an_argument_of_the_wrong_type_is_an_input_error(call):
    with pytest.raises(netforge.InputError):
        call()


def test_puzzles_may_come_through_a_wrapper_that_goes_round_once(tmp_path):
    puzzles = made("web", 2)
    netforge.write(tqdm(iter(puzzles), disable=True), tmp_path / "p.json")
    assert list(netforge.read(tmp_path / "p.json")) == puzzles
