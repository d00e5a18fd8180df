from array import array

import orjson
import pytest

from netforge.core.encoder import Encoder
from netforge.core.errors import InputError
from netforge.core.siphash import SipHash
from netforge.core.splitmix import SplitMix
from netforge.engine.groups import Groups
from netforge.engine.levels import parse_levels, spell_levels


def test_splitmix_gives_its_reference_values():
    random = SplitMix(1234567)
    assert [random.word() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_below_reaches_every_number_under_its_limit_and_no_other():
    random = SplitMix(1)
    assert {random.below(7) for _ in range(300)} == set(range(7))


@pytest.mark.parametrize(
    ("length", "expected"),
    [(0, 0x726FDB47DD0E0E31), (8, 0x93F5F5799A932462), (15, 0xA129CA6149BE45E5)],
)
def test_siphash_gives_its_reference_values(length, expected):
    assert SipHash(bytes(range(16))).of_bytes(bytes(range(length)), length) == expected


def test_a_number_hashes_as_its_eight_bytes():
    hasher = SipHash(bytes(range(16)))
    assert hasher.of_number(0x0706050403020100) == 0x93F5F5799A932462


@pytest.mark.parametrize("numbers", [[], [0], [9, 10, 99, 0], list(range(100)) * 50])
def test_the_encoder_writes_what_orjson_writes(numbers):
    out = Encoder()
    out.put(b"[")
    out.put_small_numbers(array("i", numbers), len(numbers))
    out.put(b",")
    out.put_number(2**53)
    out.put(b',"')
    out.put_hex(0xABC)
    out.put(b'"]')
    assert out.take() == orjson.dumps([numbers, 2**53, "0000000000000abc"])


def test_undoing_links_restores_groups_and_free_ends():
    groups = Groups(3, 3)
    groups.reset(3)
    groups.free[0] = groups.free[1] = groups.free[2] = 2
    groups.link(0, 1, 1)
    whole = groups.link(groups.root(1), 2, 1)
    groups.link(whole, whole, 1)
    assert (groups.size[whole], groups.free[whole]) == (3, 0)
    groups.undo(1)
    assert groups.root(0) == groups.root(1) != groups.root(2)
    assert (groups.free[groups.root(0)], groups.free[2]) == (2, 2)


def test_levels_are_a_name_a_range_or_a_list():
    assert parse_levels("easy..hard,expert") == ((0, 2), (3, 3))
    assert spell_levels(" Hard..hard, easy") == "hard,easy"


@pytest.mark.parametrize("text", ["", "tough", "easy..", "hard..easy", "easy,", "easy..hard..hard"])
def test_a_wrong_level_is_refused_by_name(text):
    with pytest.raises(InputError, match="level"):
        parse_levels(text)
