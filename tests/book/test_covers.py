"""Covers, measured from their PDFs as a printer's checks would."""

import io

import pypdfium2
import pytest
from PIL import Image

import netforge
from netforge.book.cover import lettering
from netforge.book.cover.designs import DESIGNS
from netforge.drawing import shapes
from tests.book.reading import (
    flowing,
    fonts_are_embedded,
    letters,
    net,
    operands,
    pages,
    recipe,
    smallest_type,
)
from tests.cli.invoking import invoke
from tests.support import ROOT

BLEED = 9
TEXTS = {"title": "Über Bridges & Webs", "subtitle": "Logic, gently", "author": "Jo Quigley"}
SECTIONS = net(2), {"kind": "hashi", "size": 7, "count": 2}
# Points: text inside the trim, clear beside the spine's text, and the barcode's width and height.
RULES = {"kdp": (18, 4.5, 144, 86.4), "lulu": (36, 9, 144, 86.4), "ingram": (18, 4.5, 126, 72)}


def covered(folder, *sections, **keys):
    book = netforge.make_book(recipe(*sections or SECTIONS, **TEXTS | keys), cover=folder / "c.pdf")
    return book, (folder / "c.pdf").read_bytes()


def rendered(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=1).to_pil().convert("RGB")


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 24)}


@pytest.mark.parametrize(
    ("design", "trim", "printer", "paper"),
    [
        (design, *press)
        for design in DESIGNS
        for press in [
            ("5x8", "lulu", "white"),
            ("8.5x11", "ingram", "white"),
            ("8.25x6", "kdp", "cream"),
        ]
    ]
    + [("cards", "6x9", "kdp", "white"), ("playful", "4x6", "kdp", "white")],
)
def test_size_safe_zones_type_fonts_bleed_and_barcode(design, trim, printer, paper, tmp_path):
    given = {"spine": "0.3in"} if printer == "ingram" else {}
    keys = {"trim": trim, "printer": printer, "paper": paper, "cover": {"design": design}}
    book, pdf = covered(tmp_path, **keys, **given)
    per_page = {"white": 0.002252, "cream": 0.0025}[paper]
    spine = (
        72 * {"kdp": book.pages * per_page, "lulu": book.pages / 444 + 0.06, "ingram": 0.3}[printer]
    )
    width, height = (72 * float(side) for side in trim.split("x"))
    (page,) = pages(pdf)
    size = (2 * width + spine + 2 * BLEED, height + 2 * BLEED)
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(size, abs=0.01)
    assert book.spine_inches * 72 == pytest.approx(spine)

    safe, _, *barcode = RULES[printer]
    for letter, points, (left, bottom, right, top) in letters(pypdfium2.PdfDocument(pdf)[0]):
        start = BLEED if left < size[0] / 2 else BLEED + width + spine
        assert start + safe <= left and right <= start + width - safe, letter
        assert BLEED + safe <= bottom and top <= BLEED + height - safe and points >= 7, letter
    found = operands(pdf)
    assert fonts_are_embedded(pdf) and "gs" not in found and min(found["w"])[0] >= 0.75

    image, inset = rendered(pdf), 36 if printer != "kdp" else 18
    right, bottom = BLEED + width - inset, BLEED + height - inset
    box = (right - barcode[0] + 2, bottom - barcode[1] + 2, right - 2, bottom - 2)
    assert colours(image.crop(box)) == {(255, 255, 255)}
    corners = [(x, y) for x in (1, image.width - 3) for y in (1, image.height - 2)]
    assert (255, 255, 255) not in map(image.getpixel, corners)


def test_the_front_has_the_title_and_the_back_the_blurb_and_a_puzzle_of_the_book(tmp_path):
    section = {"kind": "hashi", "size": 7, "count": 3}
    book, pdf = covered(tmp_path, section, cover={"blurb": "A **bold** claim."})
    text = flowing(pdf)
    assert all(
        words in text for words in ("ÜBER", "Logic, gently", "A bold claim.", "Try puzzle 1")
    )
    assert "JOQUIGLEY" in text.replace(" ", "")
    clues = "".join(str(clue) for _, _, clue in book.puzzles[0]["islands"])
    assert clues in text.replace(" ", "")


def test_the_artwork_comes_from_the_puzzles(tmp_path):
    fronts = [rendered(covered(tmp_path, seed=seed)[1]).crop((500, 0, 880, 660)) for seed in "aab"]
    assert fronts[0] == fronts[1] != fronts[2]


@pytest.mark.parametrize(
    ("printer", "count", "spine", "has_text"),
    [
        ("kdp", 76, None, False),
        ("kdp", 96, None, True),
        ("ingram", 44, 0.5, True),
        ("ingram", 4, 0.5, False),
        ("lulu", 76, 0.4, True),
    ],
)
def test_the_spine_has_text_when_it_fits(printer, count, spine, has_text, tmp_path):
    section = net(count, size=4, level="easy", per_page=1)
    book, pdf = covered(tmp_path, section, printer=printer, spine=spine, title="Åjq")
    start, clear = BLEED + 432, RULES[printer][1]
    end = start + book.spine_inches * 72
    found = [one for one in letters(pypdfium2.PdfDocument(pdf)[0]) if start < one[2][0] < end]
    assert "".join(letter for letter, _, _ in found) == ("ÅJQJOQUIGLEY" if has_text else "")
    for _, points, (left, _, right, _) in found:
        assert points >= 7 and start + clear - 0.05 <= left and right <= end - clear + 0.05


def test_colours_come_from_the_theme_and_then_from_the_recipe(tmp_path):
    theme = {"theme": str(ROOT / "examples" / "theme.toml")}
    assert rendered(covered(tmp_path, **theme)[1]).getpixel((4, 4)) == (0xB5, 0x32, 0x1F)
    own = {"cover": {"colours": {"accent": "teal"}}}
    assert rendered(covered(tmp_path, **theme, **own)[1]).getpixel((4, 4)) == (0, 128, 128)


def test_an_image_fills_the_front_without_transparency_and_a_coarse_one_earns_a_warning(tmp_path):
    Image.new("RGBA", (60, 90), (0, 200, 0, 255)).save(tmp_path / "art.png")
    book, pdf = covered(tmp_path, cover={"image": str(tmp_path / "art.png"), "lettering": False})
    image = rendered(pdf)
    front = image.crop((image.width - 438, 0, image.width - 2, image.height))
    assert colours(front) == {(0, 200, 0)} and b"/SMask" not in pdf
    assert any("art.png prints at 10 dpi" in warning for warning in book.warnings)


def test_the_command_writes_the_cover_its_proof_and_its_front(tmp_path):
    (tmp_path / "r.toml").write_text(
        'title = "T"\nseed = "s"\ntrim = "4x6"\n[cover]\ndesign = "mosaic"\n'
        '[[section]]\nkind = "net"\nsize = 4\ncount = 2\n'
    )
    paths = {"-o": "b.pdf", "--cover": "c.pdf", "--proof": "p.pdf", "--front": "f.png"}
    invoke(
        "book",
        tmp_path / "r.toml",
        *(x for flag, name in paths.items() for x in (flag, tmp_path / name)),
    )
    front = Image.open(io.BytesIO((tmp_path / "f.png").read_bytes()))
    assert front.size == (1200, 1800) and round(front.info["dpi"][0]) == 300
    cover, proof = (operands((tmp_path / name).read_bytes())["RG"] for name in ("c.pdf", "p.pdf"))
    assert proof[: len(cover)] == cover and len(proof) == len(cover) + 3  # trim, spine and safe


@pytest.mark.parametrize("name", ["logo.png", "art.png", "theme.toml", "words.toml", "page.md"])
def test_no_file_that_the_recipe_names_is_written_over(name, tmp_path):
    for image in ("logo.png", "art.png"):
        Image.new("RGB", (9, 9)).save(tmp_path / image)
    (tmp_path / "theme.toml").write_text('logo = "logo.png"')
    (tmp_path / "words.toml").write_text('language = "it"')
    (tmp_path / "page.md").write_text("Hello.")
    (tmp_path / "r.toml").write_text(
        'title = "T"\nseed = "s"\ntheme = "theme.toml"\nlang = "words.toml"\n[cover]\n'
        'image = "art.png"\n[[page]]\ntitle = "P"\nfile = "page.md"\n'
        '[[section]]\nkind = "web"\ncount = 1\n'
    )
    with pytest.raises(netforge.InputError, match="also an input"):
        netforge.make_book(tmp_path / "r.toml", front=tmp_path / name)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"printer": "ingram"}, "needs `spine`"),
        ({"spine": 12}, 'write it as "12mm"'),
        ({"cover": {"design": "mosiac"}}, r"\[cover\]: .*did you mean `mosaic`"),
        ({"cover": {"colours": {"ink": "#12"}}}, "`ink`: '#12' is not an opaque colour"),
        ({"cover": {"image": __file__}}, "not a PNG, JPEG or SVG"),
        ({"cover": {"lettering": False}}, "needs an `image`"),
        ({"cover": {"blurb": "word " * 900}}, "`blurb` does not fit"),
        ({"cover": {"title": "x" * 90}}, "title is too long"),
    ],
)
def test_a_cover_that_cannot_be_made_says_why_and_nothing_is_written(keys, message, tmp_path):
    with pytest.raises(netforge.InputError, match=message):
        netforge.make_book(recipe(net(), **keys), tmp_path / "b.pdf", cover=tmp_path / "c.pdf")
    assert list(tmp_path.iterdir()) == []


def test_a_large_print_cover_has_large_type_and_still_a_puzzle_to_try(tmp_path):
    book, pdf = covered(tmp_path, {"kind": "hashi", "size": 9, "count": 1}, large_print=True)
    assert smallest_type(pdf) >= 16 and "Try puzzle 1" in flowing(pdf)
    assert not [warning for warning in book.warnings if "sample" in warning]


def test_the_badge_grows_to_hold_large_print(monkeypatch, tmp_path):
    sizes, tilted = [], lettering.tilted

    def watched(picture, *rest):
        sizes.append(shapes.smallest_type(picture))
        return tilted(picture, *rest)

    monkeypatch.setattr(lettering, "tilted", watched)
    covered(tmp_path, net(1), large_print=True)
    assert sizes == [pytest.approx(16)]
