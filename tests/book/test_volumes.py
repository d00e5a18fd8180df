"""A series from one recipe, and the badges on its covers."""

import errno
import itertools
import math
import os
import re

import pypdfium2
import pytest
from PIL import Image

import netforge
from netforge.book.cover.badges import count_badge, flash
from netforge.book.cover.designs import DESIGNS
from netforge.book.press import PRINTERS
from netforge.book.recipe import read_recipe
from tests.book.reading import flowing, letters, net, page_texts, recipe, references
from tests.cli.invoking import invoke

# There are only 49 such boards, so volumes that were made apart would share some.
SCARCE = net(10, size=4, level="medium")


def volumes(*sections, **keys):
    first = netforge.make_book(recipe(*sections, **keys))
    return [first, *first.later_volumes]


def ids(book):
    return [puzzle["id"] for puzzle in book.puzzles]


def test_no_puzzle_comes_twice_and_a_later_volume_changes_no_earlier_one():
    three = volumes(SCARCE, volumes=3)
    assert len({one for book in three for one in ids(book)}) == 30
    for count in (1, 2):
        fewer = volumes(SCARCE, volumes=count)
        assert [(ids(b), b.pages) for b in fewer] == [(ids(b), b.pages) for b in three[:count]]
    assert ids(three[0]) == ids(*volumes(SCARCE))
    assert [book.pdf for book in volumes(SCARCE, volumes=3, volume=2)] == [three[1].pdf]


def test_each_volume_of_a_smooth_curve_has_its_own_puzzles():
    one, two = volumes(net(6, size="5..6", level="easy"), volumes=2, curve="smooth")
    assert len({*ids(one), *ids(two)}) == 12
    assert [number for number, _, _ in references(two.pdf)[1]] == [1, 2, 3, 4, 5, 6]


def test_each_volume_has_its_number_and_isbn_and_lists_the_others():
    isbns = ["978-0-306-40615-7", "0-8044-2957-X"]
    books = volumes(net(), volumes=3, isbn=isbns, other_volumes=["Another book"])
    for book in books:
        texts = page_texts(book.pdf)
        assert f"Volume {book.volume}" in texts[0]
        assert re.findall(r"ISBN (\S+)", texts[1]) == isbns[book.volume - 1 : book.volume]
        last = next(text for text in texts if text.startswith("More to solve"))
        assert {*map(int, re.findall(r"Test, Volume (\d)", last))} == {1, 2, 3} - {book.volume}
        assert "Another book" in last
    assert any("no ISBN for volume 3" in warning for warning in books[0].warnings)


def test_the_command_numbers_each_file_unless_one_volume_is_asked_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = 'title = "T"\nseed = "s"\nvolumes = 2\n[[section]]\nkind = "net"\nsize = 5\ncount = 2\n'
    (tmp_path / "r.toml").write_text(text)
    told = invoke("book", "r.toml", "-o", "b.pdf", "--cover", "c.pdf", "--pack", "p.json").stderr
    made = {"b-1.pdf", "b-2.pdf", "c-1.pdf", "c-2.pdf", "p-1.json", "p-2.json"}
    assert {path.name for path in tmp_path.iterdir()} == {"r.toml", *made}
    assert all(f"Made {name}" in told for name in made) and "too thin" in told
    invoke("book", "r.toml", "--volume", 2, "-o", "b.pdf")
    assert (tmp_path / "b.pdf").read_bytes() == (tmp_path / "b-2.pdf").read_bytes()
    assert "from 1 to 2" in invoke("book", "r.toml", "--volume", 3, "-o", "b.pdf", status=2).stderr
    assert "say which" in invoke("book", "p-1.json", "--volumes", 2, "-o", "b.pdf", status=2).stderr
    invoke("book", "p-1.json", "--volume", 7, "-o", "b.pdf")
    assert "Volume 7" in flowing((tmp_path / "b.pdf").read_bytes())


@pytest.mark.parametrize("design", DESIGNS)
def test_covers_differ_as_thumbnails_and_show_the_number_on_front_and_spine(
    design, tmp_path, monkeypatch
):
    monkeypatch.setitem(PRINTERS, "kdp", PRINTERS["kdp"]._replace(spine_text_from=0))
    section = net(3, size=4, level="easy")
    keys = {"volumes": 3, "spine": "0.3in", "cover": {"design": design}, "course": False}
    netforge.make_book(recipe(section, **keys), cover=tmp_path / "c.pdf")
    means = []
    for number in "123":
        page = pypdfium2.PdfDocument(tmp_path / f"c-{number}.pdf")[0]
        fold = page.get_width() / 2
        own = [(size, box) for letter, size, box in letters(page) if letter == number]
        assert any(fold - 6.3 < box[0] < box[2] < fold + 6.3 and size >= 7 for size, box in own)
        assert any(box[0] > fold + 11 and size > 60 for size, box in own)
        front = page.render(scale=0.1, crop=(fold, 0, 0, 0)).to_pil().convert("RGB")
        means.append(front.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)))
    assert min(math.dist(*pair) for pair in itertools.combinations(means, 2)) > 15


def test_a_recipe_may_choose_each_volume_s_colour():
    cover = read_recipe(recipe(cover={"volume_colours": ["teal", "#aa0000"]})).cover
    colours = [cover.of_volume(number).palette.accent.hex for number in (1, 2, 3)]
    assert colours == ["#008080", "#aa0000", "#008080"]


@pytest.mark.parametrize(
    ("keys", "seal", "words"),
    [
        ({}, "200", "Easy to Hard"),
        ({"title": "200 Bridges"}, None, "Easy to Hard"),
        ({"title": "1,200 Bridges for Hardy Souls"}, "200", "Easy to Hard"),
        ({"subtitle": "200 puzzles, easy to hard"}, None, ""),
        ({"title": "Easy on the Eyes"}, "200", "Easy to Hard"),
        ({"large_print": True}, "200", "Large print · Easy to Hard"),
        ({"large_print": True, "title": "Large-Print Hashi"}, "200", "Easy to Hard"),
        ({"lang": "de", "subtitle": "Leichte und schwere Rätsel"}, "200", ""),
    ],
)
def test_a_badge_repeats_no_title_and_names_only_levels_with_a_real_share(keys, seal, words):
    counts = {"easy": 80, "medium": 78, "hard": 40, "expert": 2}
    puzzles = [{"difficulty": {"level": level}} for level in counts for _ in range(counts[level])]
    book = read_recipe(recipe(**keys))
    assert (count_badge(book, 200) or [None])[0] == seal and flash(book, puzzles) == words


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        ("-o", "x.docx"),
        ("--cover", "r.toml"),
        ("--proof", "p.eps"),
        ("--front", "f.tif"),
        ("--pack", "p.csv"),
    ],
)
def test_a_name_of_another_type_is_refused_and_its_file_left(flag, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    netforge.write(netforge.generate("net", size=5, seed="s"), "in.json")
    (tmp_path / name).write_text("mine")
    told = invoke("book", "in.json", "-o", "b.pdf", flag, name, status=2).stderr
    assert f"cannot be named {name}" in told and (tmp_path / name).read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 2


def test_the_files_of_all_volumes_are_replaced_together_or_not_at_all(tmp_path, monkeypatch):
    names = {"path": tmp_path / "b.pdf", "cover": tmp_path / "c.pdf", "pack": tmp_path / "p.json"}
    netforge.make_book(recipe(net(1), volumes=2, course=False), **names)
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    replace = os.replace

    def fail_once_on_the_last_cover(source, target):
        if os.fspath(target).endswith("c-2.pdf"):
            monkeypatch.undo()
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", fail_once_on_the_last_cover)
    with pytest.raises(netforge.NetforgeError, match="No space"):
        netforge.make_book(recipe(net(2), volumes=2, course=False), **names)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before
