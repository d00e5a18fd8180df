"""A run never spoils what is already published, nor leaves answers that no longer fit."""

import pytest

from netforge.publish.formats import FORMATS
from tests.cli.invoking import files_in, invoke

PACK = ("generate", "net", "--size", 5, "--count", 3, "--seed")
MONDAY, TUESDAY = ("daily", "2026-05-25"), ("daily", "2026-05-26")
HTML = ("--format", "html")


def test_a_new_day_leaves_earlier_pages_alone_and_gives_them_no_hints(tmp_path):
    invoke(*MONDAY, *HTML, "--no-solutions", "--title", "Mine", "-o", tmp_path)
    before = files_in(tmp_path)["2026-05-25.html"]
    invoke(*TUESDAY, *HTML, "--solutions", "-o", tmp_path)
    assert files_in(tmp_path)["2026-05-25.html"] == before
    (tmp_path / "2026-05-25.html").unlink()
    invoke(*TUESDAY, *HTML, "-o", tmp_path)
    assert b'"steps":' not in (tmp_path / "2026-05-25.html").read_bytes()
    assert b'"steps":' in (tmp_path / "2026-05-26.html").read_bytes()


def test_a_replaced_day_gets_a_new_page(tmp_path):
    invoke(*MONDAY, *HTML, "-o", tmp_path)
    invoke(*MONDAY, "--force", "-o", tmp_path, salt="sesame")
    invoke(*MONDAY, *HTML, "-o", f"{tmp_path}/fresh/", salt="sesame")
    page = "2026-05-25.html"
    assert (tmp_path / page).read_bytes() == (tmp_path / "fresh" / page).read_bytes()


def test_a_public_day_joins_a_private_series_only_with_force(tmp_path):
    invoke(*MONDAY, "-o", tmp_path, salt="sesame")
    before = files_in(tmp_path)
    assert "made with a salt" in invoke(*TUESDAY, "-o", tmp_path, status=1).stderr
    assert files_in(tmp_path) == before
    invoke(*TUESDAY, "--force", "-o", tmp_path)
    invoke("daily", "2026-05-27", "-o", tmp_path)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *((MONDAY, name) for name in ("index.html", "archive.html", "index.json")),
        ((*PACK, "a"), "index.html"),
    ],
)
def test_someone_elses_file_is_not_overwritten(command, name, tmp_path):
    (tmp_path / name).write_text('{"mine": 1}')
    before = files_in(tmp_path)
    told = invoke(*command, *HTML, "-o", tmp_path, status=1).stderr
    assert f"{name} was not made by netforge" in told
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("format", [name for name, one in FORMATS.items() if one.most])
def test_too_many_for_one_file_are_refused_before_they_are_all_made(format, tmp_path):
    endless = ("generate", "net", "--count", 10**12, "-j1", "-o", tmp_path / f"all.{format}")
    assert "holds at most" in invoke(*endless, status=2).stderr
    assert files_in(tmp_path) == {}


def test_a_book_does_not_take_another_formats_name(tmp_path):
    told = invoke("book", "3x3m2:3a2c1b", "-o", tmp_path / "book.svg", status=2).stderr
    assert "end the name in .pdf" in told and files_in(tmp_path) == {}


@pytest.mark.parametrize("given", ["", "pack.json"], ids=["its folder", "the file"])
def test_a_book_does_not_overwrite_a_pack_that_it_reads(given, tmp_path):
    invoke(*PACK, "a", "-o", tmp_path)
    before = files_in(tmp_path)
    outputs = ("--pack", tmp_path / "pack.json", "-o", tmp_path / "book.pdf")
    assert "cannot also be written" in invoke("book", tmp_path / given, *outputs, status=2).stderr
    assert files_in(tmp_path) == before
