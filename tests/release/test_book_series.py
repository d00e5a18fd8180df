"""A recipe of release 1.2 keeps the puzzles of each volume, its practice puzzles included."""

from pathlib import Path

import netforge
from tests.release.golden import hash_of


def test_a_series_with_a_course_keeps_its_puzzles():
    first = netforge.make_book(Path(__file__).with_name("version1.2") / "book.toml")
    hashes = [hash_of(book.puzzles) for book in (first, *first.later_volumes)]
    assert hashes == ["6c0b493526843410eeb29577", "6c358a13a6e11628257ff776"]
