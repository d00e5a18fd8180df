"""Each printer's limits, margins and spine."""

import pytest

import netforge
from netforge.book.press import PRINTERS, parse_trim
from tests.book.reading import margins, net, recipe


@pytest.mark.parametrize(
    ("printer", "trim", "paper", "fewest", "most"),
    [
        ("kdp", "6x9", "white", 24, 828),
        ("kdp", "6x9", "cream", 24, 776),
        ("kdp", "8.25x6", "white", 24, 800),
        ("kdp", "8.25x8.25", "white", 24, 800),
        ("kdp", "8.27x11.69", "white", 24, 780),
        ("kdp", "8.5x8.5", "white", 24, 590),
        ("kdp", "letter", "white", 24, 590),
        ("kdp", "letter", "cream", 24, 550),
        ("kdp", "8.5x8.5", "cream", 24, 550),
        ("kdp", "8.25x6", "cream", 24, 750),
        ("kdp", "8.25x8.25", "cream", 24, 750),
        ("kdp", "a4", "cream", 24, 730),
        ("lulu", "6x9", "cream", 32, 800),
        ("lulu", "8.5x8.5", "white", 32, 800),
        ("lulu", "9x7", "white", 32, 250),
        ("lulu", "11x8.5", "white", 32, 250),
        ("lulu", "11.69x8.27", "white", 32, 250),
    ],
)
def test_a_page_count_that_cannot_be_bound_earns_a_warning(printer, trim, paper, fewest, most):
    counts = (fewest - 2, fewest, most, most + 2)
    warning = PRINTERS[printer].page_count_warning
    assert [n for n in counts if warning(n, parse_trim(trim), paper)] == [fewest - 2, most + 2]


@pytest.mark.parametrize(
    ("printer", "made", "not_made"),
    [
        ("kdp", "4x6 8.25x6 8.5x11.69 a4", "9x12 12x14 11x8.5 9x7 6x12"),
        ("lulu", "6x9 a5 letter 9x7", "8x10 12x14"),
        ("ingram", "5x8 letter 11x8.5", "9x12 11x9"),
    ],
)
def test_a_trim_that_cannot_be_made_earns_a_warning(printer, made, not_made):
    trims = f"{made} {not_made}".split()
    assert [t for t in trims if PRINTERS[printer].trim_warning(parse_trim(t))] == not_made.split()


def test_only_an_unchecked_limit_is_called_so():
    trim = parse_trim("12x14")
    for name, printer in PRINTERS.items():
        for warning in printer.trim_warning(trim), printer.page_count_warning(2, trim, "white"):
            assert ("unchecked" in warning) == (name != "kdp")


def test_an_unchecked_inner_margin_warns_and_does_not_refuse(monkeypatch):
    wide = PRINTERS["lulu"]._replace(inner_margins=((0, 0.5), (800, 1.25)))  # as for a thick book
    monkeypatch.setitem(PRINTERS, "lulu", wide)
    book = netforge.make_book(recipe(net(1, size=17), printer="lulu"))
    assert "inner margin is 0.625 in, but Lulu advises 1.25" in book.warnings[-1]


def test_the_book_passes_the_warning_on():
    assert (
        "KDP cannot make a 9x12 book" in netforge.make_book(recipe(net(), trim="9x12")).warnings[0]
    )


@pytest.mark.parametrize(
    ("count", "inches"), [(24, 0.375), (150, 0.375), (151, 0.5), (301, 0.625), (701, 0.875)]
)
def test_the_inner_margin_follows_the_page_count(count, inches):
    assert PRINTERS["kdp"].least_inner_margin(count) == inches * 72


@pytest.mark.parametrize("printer", ["lulu", "ingram"])
@pytest.mark.parametrize("large_print", [False, True])
def test_half_an_inch_is_clear_all_round_page_numbers_included(printer, large_print):
    book = netforge.make_book(recipe(net(2), printer=printer, large_print=large_print, title="Åjy"))
    assert min(min(free) for free in margins(book.pdf).values()) >= 0.5
