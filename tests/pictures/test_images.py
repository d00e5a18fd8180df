"""Logos and cover images: nothing leaks from them, nothing vanishes, and none can crash a run."""

import base64
import io
import random
import re
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageCms, PngImagePlugin

import netforge
from netforge.drawing import artwork
from netforge.drawing.bitmaps import load_bitmap
from netforge.drawing.theme import load_theme
from tests.support import made

CASES = Path(__file__).with_name("cases")
SECRET = "Secret Street"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'viewBox="0 0 200 50">{}</svg>'
)
SQUARE = '<rect id="r" width="50" height="50"/>'


def svg_file(folder, inside):
    (folder / "a.svg").write_text(SVG.format(inside), encoding="utf-8")
    return folder / "a.svg"


def published_logo(logo, path):
    netforge.write(made("net"), path, theme={"logo": str(logo)})
    text = path.read_text(encoding="utf-8")
    return base64.b64decode(re.search(r"data:image/(?:png|jpeg);base64,([\w+/=]+)", text)[1])


def cover_images(folder, **recipe):
    sections = [{"kind": "net", "count": 1}]
    book = {"title": "T", "seed": "s", "section": sections, **recipe}
    netforge.make_book(book, folder / "book.pdf", cover=folder / "cover.pdf")
    return list(pypdf.PdfReader(folder / "cover.pdf").pages[0].images)


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_no_metadata_is_published(tmp_path, name):
    (exif := Image.Exif())[0x013B] = SECRET
    (text := PngImagePlugin.PngInfo()).add_text("Author", SECRET)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    secret = SECRET.encode()
    Image.new("RGB", (90, 60), "teal").save(
        tmp_path / name, exif=exif, pnginfo=text, comment=secret, xmp=secret, icc_profile=profile
    )
    with open(tmp_path / name, "ab") as file:
        file.write(secret)
    found = [published_logo(tmp_path / name, tmp_path / page) for page in ("p.html", "p.svg")]
    found += [image.data for image in cover_images(tmp_path, cover={"image": str(tmp_path / name)})]
    assert len(found) == 3
    for data in found:
        image = Image.open(io.BytesIO(data))
        assert secret not in data
        assert not image.info.keys() & {"exif", "icc_profile", "xmp", "comment", "Author"}
        assert image.convert("RGB").getpixel((9, 9)) == pytest.approx((0, 128, 128), abs=4)


def test_a_camera_s_position_stays_out_of_the_page(tmp_path):
    assert Image.open(CASES / "logo-with-place.jpg").getexif().get_ifd(0x8825)
    logo = published_logo(CASES / "logo-with-place.jpg", tmp_path / "p.html")
    assert not Image.open(io.BytesIO(logo)).getexif()


def test_a_huge_logo_is_scaled_to_its_place(tmp_path):
    noise = Image.frombytes("RGB", (1400, 1400), random.Random(1).randbytes(3 * 1400 * 1400))
    noise.save(tmp_path / "a.png", compress_level=0)
    logo = published_logo(tmp_path / "a.png", tmp_path / "p.html")
    assert Image.open(io.BytesIO(logo)).size == (120, 120)
    assert len(logo) < 50_000
    assert load_theme({"logo": str(tmp_path / "a.png")}).logo.height == 360


def test_an_svg_s_text_is_drawn_in_the_same_font_whichever_it_names(tmp_path):
    drawn = load_bitmap(CASES / "logo-text.svg")
    left, _, right, _ = drawn.pixels().getbbox()
    assert right - left > drawn.width / 2
    for family in ("", "font-family='DejaVu Sans'", "font-family='monospace'"):
        text = f'<text x="5" y="40" font-size="40" {family}>ACME</text>'
        assert load_bitmap(svg_file(tmp_path, text)).data == drawn.data


def test_an_svg_keeps_what_is_embedded_in_it(tmp_path):
    mark = base64.b64encode((CASES / "mark.png").read_bytes()).decode()
    inside = f'<image xlink:href="data:image/png;base64,{mark}" width="50" height="50"/>'
    inside += f'<defs>{SQUARE}</defs><a href="https://example.org"><use href="#r" x="150"/></a>'
    assert load_bitmap(svg_file(tmp_path, inside)).pixels().getbbox() == (0, 0, 1200, 300)


def test_an_svg_inside_an_svg_reads_no_file_either(tmp_path):
    inner = SVG.format(f'<image href="{CASES / "mark.png"}" width="50" height="50"/>')
    link = f"data:image/svg+xml;base64,{base64.b64encode(inner.encode()).decode()}"
    with pytest.raises(netforge.InputError, match="draws nothing"):
        load_bitmap(svg_file(tmp_path, f'<image href="{link}" width="200" height="50"/>'))


CHAIN = "".join(
    f'<mask id="m{n}"><use href="#r" mask="url(#m{n + 1})"/></mask>' for n in range(9999)
)


@pytest.mark.parametrize(
    ("inside", "message"),
    [
        (f'<image href="{CASES / "mark.png"}"/>', "embed that picture"),
        ('<filter id="f"><feImage xlink:href="mark.png"/></filter>', "embed that picture"),
        ('<use href="other.svg#part"/>', "embed that picture"),
        ("<text>数独</text>", "no font has '数'"),
        (f"{SQUARE}<foreignObject><p>ACME</p></foreignObject>", "into outlines"),
        ("<g>", "not a valid SVG: mismatched tag: line 1"),
        ("", "draws nothing"),
        pytest.param(f'{CHAIN}<g mask="url(#m0)">{SQUARE}</g>', "too complex", id="crash"),
    ],
)
def test_an_svg_that_cannot_be_drawn_whole_is_refused(tmp_path, inside, message):
    with pytest.raises(netforge.InputError, match=rf"a\.svg: .*{message}"):
        load_bitmap(svg_file(tmp_path, inside))


@pytest.mark.parametrize(
    ("name", "message"),
    [("logo-linked.svg", "links to 'mark.png': embed"), ("logo-nested.svg", "limit of 100")],
)
def test_a_linked_or_nested_logo_is_refused(name, message):
    with pytest.raises(netforge.InputError, match=message):
        load_theme({"logo": str(CASES / name)})


def test_an_svg_that_takes_too_long_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(artwork, "MOST_SECONDS", 0.001)
    with pytest.raises(netforge.InputError, match="to draw: save it as a PNG"):
        load_bitmap(svg_file(tmp_path, SQUARE))


def test_an_svg_on_a_cover_is_drawn_at_300_dpi(tmp_path):
    (tmp_path / "a.svg").write_text(SVG.format(SQUARE).replace("200 50", "60 90"))
    cover = {"image": str(tmp_path / "a.svg"), "lettering": False}
    (image,) = cover_images(tmp_path, trim="6x9", cover=cover)
    assert image.image.width >= 300 * 6.125
    assert image.image.height >= 300 * 9.25
