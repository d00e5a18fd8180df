"""Large print, and the keys for the size of type and the answers on a page."""

from collections import Counter

import pytest

import netforge
from netforge.book import figures
from netforge.kinds.net.grids.tilings import TILINGS
from tests.book.reading import margins, net, recipe, references, smallest_type

SECTIONS = (
    net(2),
    net(1, size=4, grid="hex", mode="torus"),
    {"kind": "web", "size": "2x6", "count": 1},
    {"kind": "hashi", "size": 7, "count": 3, "bridges": 4, "title": "Islands, " * 7},
)
MATTER = {"subtitle": "Sub", "author": "A", "isbn": "0-8044-2957-X", "dedication": "To *you*"}


@pytest.mark.parametrize(
    ("trim", "sections"), [("8.5x11", SECTIONS), ("6x9", SECTIONS[::2] + SECTIONS[3:])]
)
def test_no_text_is_under_sixteen_points_and_each_board_fills_its_page(trim, sections):
    keys = {"trim": trim, "large_print": True, "par": True, "introduction": "# A\n\n1. b"}
    book = netforge.make_book(recipe(*sections, **keys, **MATTER))
    assert smallest_type(book.pdf) >= 16
    assert all(min(free) >= 0.4 for free in margins(book.pdf).values())
    on_pages = [page for _, page, _ in references(book.pdf)[0]]
    assert len(set(on_pages)) == len(book.puzzles)
    # Between the head and the foot, only the board can reach from margin to margin.
    for left, _, right, _ in margins(book.pdf, on_pages, rows=(0.25, 0.75)).values():
        assert left + right < 1.5


@pytest.mark.parametrize(("size", "to_a_page"), [("9x13", 6), ("13x17", 4)])
def test_answers_fill_their_pages(size, to_a_page):
    section = {"kind": "hashi", "size": size, "level": "easy", "count": 12}
    book = netforge.make_book(recipe(section, trim="8.5x11", large_print=True))
    assert max(Counter(page for _, page, _ in references(book.pdf)[1]).values()) == to_a_page


def test_every_grid_can_be_had_as_a_torus():
    sections = [
        net(1, grid=grid, mode="torus", level="easy", size=6 if grid == "octagonal" else 7)
        for grid in TILINGS
    ]
    book = netforge.make_book(recipe(*sections, trim="8.5x11", large_print=True))
    assert len(book.puzzles) == 9 and smallest_type(book.pdf) >= 16


def test_a_step_s_number_stays_inside_its_disc_on_a_board_with_no_other_numbers(monkeypatch):
    shown, sized = [], figures.sized

    def watched(*arguments):
        shown.append(sized(*arguments))
        return shown[-1]

    monkeypatch.setattr(figures, "sized", watched)
    netforge.make_book(recipe(net(1, grid="cube"), large_print=True, course=False))
    disc = [shape for shape in shown[-1].shapes if hasattr(shape, "radius")][-1]
    assert shown[-1].shapes[-1].size == 16 < 2.2 * disc.radius


def test_type_size_scales_the_smallest_type_too():
    sizes = [smallest_type(netforge.make_book(recipe(net(), type_size=n)).pdf) for n in (10, 14)]
    assert sizes == pytest.approx([7.5, 9.8], abs=0.51)


@pytest.mark.parametrize("number", [1, 5])
def test_answers_per_page(number):
    book = netforge.make_book(recipe(net(10), answers_per_page=number))
    assert set(Counter(page for _, page, _ in references(book.pdf)[1]).values()) == {number}


@pytest.mark.parametrize(
    ("section", "keys", "message"),
    [
        ({"kind": "hashi", "size": 15, "count": 1}, {}, 'numbers of 16 pt: use trim = "7x10"'),
        (net(), {"answers_per_page": 30}, r"use answers_per_page = \d+"),
        (net(), {"type_size": 12}, "from 16 to 28 in large print"),
    ],
)
def test_what_would_be_too_small_is_refused_with_a_remedy(section, keys, message):
    with pytest.raises(netforge.InputError, match=message):
        netforge.make_book(recipe(section, large_print=True, **keys))
