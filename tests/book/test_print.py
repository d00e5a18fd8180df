"""The print rules and the page references, read back from the PDF."""

import re
from functools import cache

import pypdfium2
import pytest

import netforge
from netforge.book.press import isbn_warning
from tests.book.reading import (
    flowing,
    fonts_are_embedded,
    margins,
    net,
    operands,
    page_texts,
    pages,
    recipe,
    references,
)
from tests.support import ROOT

MM = 72 / 25.4
TRIMS = {"5x8": (360, 576), "6x9": (432, 648), "8.5x11": (612, 792), "a4": (595.28, 841.89)}
EVERY_VARIANT = recipe(
    net(14),
    net(3, mode="torus"),
    net(3, mode="classic", size=7, level="easy"),
    net(2, grid="hex"),
    net(2, grid="hex", mode="torus"),
    {"kind": "web", "count": 3},
    {"kind": "hashi", "count": 5},
    title="Győző's Γρίφοι και Головоломки",
    author="Ågot Ørn",
    isbn="978-0-306-40615-7",
    introduction="Before you begin.",
)


@cache
def mixed(trim):
    return netforge.make_book(EVERY_VARIANT | {"trim": trim})


@pytest.mark.parametrize("trim", TRIMS)
def test_pages_are_of_the_trim_size_even_in_number_and_clear_of_the_margins(trim):
    book = mixed(trim)
    assert len(pages(book.pdf)) == book.pages and book.pages % 2 == 0
    for page in pages(book.pdf):
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx(TRIMS[trim], abs=0.01)
    for number, (left, top, right, bottom) in margins(book.pdf).items():
        inner, outer = (left, right) if number % 2 else (right, left)
        assert inner >= 0.6 and outer >= 0.47 and min(top, bottom) >= 0.4, number


@pytest.mark.parametrize("trim", ["5x8", "8.5x11"])
def test_lines_and_type_are_large_enough_and_all_ink_is_grey(trim):
    found = operands(mixed(trim).pdf)
    assert min(width for (width,) in found["w"]) >= 0.75
    assert min(size for _, size in found["Tf"]) >= 7
    assert all(matrix == [1, 0, 0, 1, 0, 0] for matrix in found["cm"])
    assert not found.keys() & {"rg", "RG", "k", "K", "sc", "SC", "scn", "SCN", "gs", "Do"}


def test_fonts_are_embedded_and_there_are_no_bookmarks_or_annotations():
    pdf = mixed("6x9").pdf
    assert fonts_are_embedded(pdf) and not any("/Annots" in page for page in pages(pdf))
    assert b"/Outlines" not in pdf


def test_the_front_pages_print_three_alphabets_and_the_isbn():
    title, notice, *_ = page_texts(mixed("6x9").pdf)
    assert " ".join(title.split()).startswith(EVERY_VARIANT["title"])
    assert "© Ågot Ørn" in notice and "ISBN 978-0-306-40615-7" in notice


@pytest.mark.parametrize("trim", ["6x9", "8.5x11"])
def test_each_puzzle_and_its_answer_occur_once_and_give_each_other_s_page(trim):
    book = mixed(trim)
    puzzles, key = references(book.pdf)
    assert [number for number, _, _ in puzzles] == list(range(1, len(book.puzzles) + 1))
    assert [(number, back, page) for number, page, back in key] == puzzles


def test_the_contents_point_at_the_first_page_of_each_part_and_lesson():
    texts = page_texts(mixed("6x9").pdf)
    contents = "\n".join(text for text in texts if text.startswith("Contents"))
    entries = re.findall(r"^(.+?) (\d+)\r?$", contents, re.MULTILINE)
    entries = [entry for entry in entries if entry[0] != EVERY_VARIANT["title"]]  # the foot
    parts = [
        (title, int(page)) for title, page in entries if texts[int(page) - 1].startswith(title)
    ]
    assert len(parts) == 1 + 2 * 7 + 1 < len(entries)
    assert not any(texts[page - 2].startswith(title) for title, page in parts)
    for title, page in entries:
        assert title in texts[int(page) - 1].splitlines()
        assert page in texts[int(page) - 1].splitlines()[-1].split()


def test_in_the_contents_a_section_does_not_stand_under_how_to_solve():
    page = pypdfium2.PdfDocument(mixed("6x9").pdf)[2].get_textpage()
    lefts = [
        page.get_charbox(page.search(title).get_next()[0])[0]
        for title in ("How to solve Net", "Net 5×5", "Neighbours")
    ]
    assert lefts[0] == pytest.approx(lefts[1], abs=1) and lefts[2] > lefts[1] + 8
    assert "bounded" not in flowing(mixed("6x9").pdf)


def test_each_variant_is_taught_once_and_par_is_never_in_turns():
    book = netforge.make_book(recipe(net(), net(mode="torus"), net(size=6), par=True))
    text = "\n".join(page_texts(book.pdf))
    assert [
        len(re.findall(f"^{part}\r?$", text, re.M)) for part in ("Rules", "Tips", "Worked example")
    ] == [2] * 3
    assert len(re.findall(r"Par \d+:\d\d", text)) == 12
    assert not re.search(r"\d turns", text)


def test_a_thick_book_has_a_wider_inner_margin():
    book = netforge.make_book(recipe(net(500, size=4, per_page=1, level="easy")))
    assert 500 < book.pages <= 700
    free = margins(book.pdf, [7, 8, book.pages - 2, book.pages - 1])
    assert all(sides[0 if number % 2 else 2] >= 0.85 for number, sides in free.items())
    assert book.spine_inches == pytest.approx(book.pages * 0.002252)


def test_a_mistyped_isbn_earns_a_warning():
    codes = ("978-0-306-40615-7", "0-8044-2957-X", "978-0-306-40615-8", "12345")
    assert [bool(isbn_warning(code)) for code in codes] == [False, False, True, True]


@pytest.mark.parametrize(
    ("size", "trim", "to_a_page"), [(5, "6x9", 9), (9, "6x9", 2), (9, "8.5x11", 6), (25, "a4", 1)]
)
def test_a_page_takes_as_many_as_leave_cells_of_seven_millimetres(size, trim, to_a_page):
    book = netforge.make_book(recipe(net(to_a_page + 1, size=size, level="easy"), trim=trim))
    on_pages = [page for _, page, _ in references(book.pdf)[0]]
    assert on_pages.count(on_pages[0]) == to_a_page
    # The first line that a board draws is one side of a cell.
    operations = pages(book.pdf)[on_pages[0] - 1].get_contents().operations
    starts = [i for i, (shade, name) in enumerate(operations) if name == b"G" and shade[0] > 0]
    start, end = [xy for xy, name in operations[starts[0] :] if name in (b"m", b"l")][:2]
    assert abs(start[0] - end[0]) + abs(start[1] - end[1]) >= 7 * MM


@pytest.mark.parametrize(
    ("section", "remedy"),
    [
        (net(size=25), 'trim = "8.5x11"'),
        (net(size=9, per_page=4), 'per_page = 2 or trim = "7x10"'),
        (net(size=40), "a smaller size"),
    ],
)
def test_what_cannot_fit_is_refused_with_a_remedy(section, remedy):
    with pytest.raises(netforge.InputError, match=f"section 1: .* 6x9 .*{remedy}"):
        netforge.make_book(recipe(section))


def test_long_texts_wrap_and_run_on_inside_the_margins():
    long = {"title": "A long title " * 9, "introduction": ["word " * 700, "x" * 300]}
    pdf = netforge.make_book(recipe(net(title="A long heading " * 5), **long)).pdf
    assert "".join(page_texts(pdf)).count("word") == 700
    assert all(min(free) >= 0.4 for free in margins(pdf).values())


def test_the_example_recipe_makes_120_mixed_puzzles_without_a_warning():
    book = netforge.make_book(ROOT / "examples" / "book.toml")
    assert len({puzzle["id"] for puzzle in book.puzzles}) == 120
    assert {puzzle["kind"] for puzzle in book.puzzles} == {"net", "web", "hashi"}
    assert book.warnings == []
