"""Every text that users give us is decoded in the same way."""

import pytest

import netforge
from netforge.core.tables import load_toml
from netforge.core.text import read_text
from tests.book.reading import flowing

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_toml_markdown_and_masks_are_read_in_any_form_of_unicode(tmp_path, encoding):
    def saved(name, text):
        (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
        return tmp_path / name

    saved("mask.txt", ".####.\n######\n######\n")
    saved("page.md", "Große Rätsel\n")
    recipe = saved(
        "book.toml",
        'title = "Été"\nseed = "é"\n[[page]]\ntitle = "A"\nfile = "page.md"\n'
        '[[section]]\nkind = "net"\ncount = 1\nlevel = "easy"\nshape = "mask.txt"\n',
    )
    (puzzle,) = netforge.make_book(recipe, tmp_path / "book.pdf").puzzles
    assert puzzle["origin"]["seed"] == "é"
    assert puzzle["origin"]["options"]["shape"] == ".####./######/######"
    assert "Große Rätsel" in flowing((tmp_path / "book.pdf").read_bytes())


def test_a_windows_code_page_is_read_with_a_warning(tmp_path):
    (tmp_path / "a.toml").write_bytes('title = "Été à l’école – 5 €"'.encode("cp1252"))
    with pytest.warns(netforge.InputWarning, match="a.toml is read as Windows-1252"):
        assert load_toml(tmp_path / "a.toml") == {"title": "Été à l’école – 5 €"}


def test_a_file_that_is_not_text_is_named(tmp_path):
    (tmp_path / "a.docx").write_bytes(b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)))
    with pytest.raises(netforge.InputError, match=r"a\.docx: it is not text"):
        read_text(tmp_path / "a.docx")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_letters_may_first_appear_at_any_depth_of_a_file(tmp_path, encoding):
    for padding in (*range(3990, 4000), *range(4086, 4096), 20_000):
        text = f"# {'-' * padding}\nRätsel\n2·3\n···\n··1\n"
        (tmp_path / "grid.txt").write_bytes(text.encode(encoding))
        assert [one["id"] for one in netforge.read(tmp_path / "grid.txt")] == ["0578ace596473bba"]
