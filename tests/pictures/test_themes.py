"""Themes, and sheets: as PDF, without captions, and without Lato."""

import io
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

import netforge
from netforge.drawing.bitmaps import load_bitmap
from netforge.drawing.theme import load_theme
from netforge.drawing.typeface import HEAVY, bundled
from netforge.publish import pictures
from tests.book.reading import flowing, fonts_are_embedded, margins, pages
from tests.cli.invoking import invoke
from tests.support import ROOT, made

THEME = ROOT / "examples" / "theme.toml"


def pixels(data):
    return Image.open(io.BytesIO(bytes(data))).convert("RGB")


def test_a_picture_takes_the_theme_s_colours_logo_and_font():
    puzzles = made("hashi", 1)
    image = pixels(pictures.png(puzzles, theme=load_theme(THEME)))
    found = {f"#{bytes(colour).hex()}" for _, colour in image.getcolors(1 << 24)}
    assert {"#fbf6ec", "#1d2440", "#b5321f", "#f4b63f"} <= found  # the last is in the logo only
    assert not found & {"#000000", "#ffffff"}
    assert pictures.png(puzzles, theme=load_theme({"font": str(HEAVY)})) != pictures.png(puzzles)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[colours]\nacent = "red"', "did you mean `accent`"),
        ('[dark]\nink = "red;}</style>"', r"\[dark\]: `ink`: .* not an opaque colour"),
        ('[colors]\nink = "#222"\npaper = "#333"', "cannot be read on `paper`"),
        ('font = "theme.toml"', "not a TrueType"),
        ('logo = "theme.toml"', "not a PNG, JPEG or SVG"),
        ('logo = "absent.png"', "cannot read the image"),
        ('bold_font = "a.ttf"', "needs a `font`"),
    ],
)
def test_a_wrong_theme_is_told_its_fault(text, message, tmp_path):
    (tmp_path / "theme.toml").write_text(text)
    with pytest.raises(netforge.InputError, match=f"theme.toml: .*{message}"):
        load_theme(tmp_path / "theme.toml")


def test_a_photograph_is_turned_the_right_way_up(tmp_path):
    (exif := Image.Exif())[0x0112] = 6
    Image.new("CMYK", (30, 20)).save(tmp_path / "a.jpg", exif=exif)
    upright = load_bitmap(tmp_path / "a.jpg").pixels()
    assert (upright.size, upright.mode) == ((20, 30), "RGB")


def test_an_svg_looks_the_same_with_no_font_installed():
    svg = pictures.svg(made("hashi", 1), title="Ω day").decode()
    lato = [str(bundled().font(bold).path) for bold in (False, True)]
    bare, with_lato = (
        pixels(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=files))
        for files in ([], lato)
    )
    assert bare == with_lato and bare.crop((24, 24, 100, 56)).getextrema()[0] == (0, 255)


def test_display_type_is_kerned():
    font = bundled().font(bold=True)
    assert font.width("AVA", 100, tracking=0) < font.width("AVA", 100) - 5


def test_any_picture_can_go_without_its_caption(tmp_path):
    for name in ("a.svg", "a.pdf", "a.txt", "a.png", "b.png"):
        bare = ["--no-caption"] if name.startswith("a") else []
        invoke("generate", "net", "--seed", "s", "-o", tmp_path / name, *bare)
    assert not list(ElementTree.parse(tmp_path / "a.svg").iter("{http://www.w3.org/2000/svg}text"))
    assert flowing((tmp_path / "a.pdf").read_bytes()) == ""
    assert "Net" not in (tmp_path / "a.txt").read_text(encoding="utf-8")
    bare, captioned = (Image.open(tmp_path / name) for name in ("a.png", "b.png"))
    assert bare.width == bare.height < captioned.height


def test_a_sheet_shrinks_a_little_to_fit_another_row(tmp_path):
    netforge.write(netforge.generate("hashi", size="9x13", count=4, seed="a"), tmp_path / "s.pdf")
    assert len(pages((tmp_path / "s.pdf").read_bytes())) == 1


def test_a_sheet_as_pdf_runs_on_over_a4_pages_that_print_on_letter_too(tmp_path):
    netforge.write(netforge.generate("net", size=9, count=9), tmp_path / "s.pdf", title="Nine")
    for name in ("s.pdf", "s.solutions.pdf"):
        pdf = (tmp_path / name).read_bytes()
        assert [round(page.mediabox.height) for page in pages(pdf)] == [842] * 3
        assert all(f"{n}. Net 9×9" in flowing(pdf) for n in range(1, 10)) and fonts_are_embedded(
            pdf
        )
        assert all(min(free) >= 0.5 and free[3] >= 1.19 for free in margins(pdf).values())
