"""What IngramSpark asks for, read back by pypdf and Ghostscript."""

import os
import subprocess

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

import netforge
from netforge.drawing.colours import parse_colour
from netforge.drawing.separation import SHIPPED_PROFILE, Separation
from tests.book.reading import margins, net, operands, pages, recipe
from tests.support import ROOT, need_program

INGRAM = {"printer": "ingram", "spine": "0.3in", "logo": str(ROOT / "examples" / "logo.svg")}


def ghostscript(device, path, *options):
    command = [need_program("gs"), "-q", "-dPDFSTOPONERROR", f"-sDEVICE={device}", "-o", "-"]
    return subprocess.run([*command, *options, path], capture_output=True, check=True).stdout


def plates(path):
    """The cover as Ghostscript separates it. CMYK in a file passes through unchanged."""
    pam = ghostscript("pamcmyk32", path, "-r40")
    head, inks = pam.split(b"ENDHDR\n", 1)
    return Image.frombytes("CMYK", [int(n) for n in head.split()[2:5:2]], inks)


def most_ink(image):
    data = image.tobytes()
    return max(map(sum, zip(*(data[ink::4] for ink in range(4)), strict=True))) / 255


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ingram")
    night = Image.linear_gradient("L").resize((64, 96))
    Image.merge("RGB", [night.point(lambda v: v // 4)] * 2 + [night]).save(folder / "night.jpg")
    keys = INGRAM | {"cover": {"image": str(folder / "night.jpg")}}
    netforge.make_book(recipe(net(), **keys), folder / "book.pdf", cover=folder / "cover.pdf")
    return folder


@pytest.mark.parametrize(("name", "bleed"), [("book.pdf", 0), ("cover.pdf", 9)])
def test_each_file_has_the_marks_and_boxes_of_pdf_x_1a(files, name, bleed):
    reader = PdfReader(files / name, strict=True)
    info, root = reader.metadata, reader.trailer["/Root"]
    assert reader.pdf_header == "%PDF-1.3" and reader.trailer["/ID"] and "/Lang" not in root
    assert info["/GTS_PDFXVersion"] == "PDF/X-1:2001" and info["/Trapped"] == "/False"
    assert info["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
    assert info["/Title"] and info["/CreationDate"] and info["/ModDate"]
    (intent,) = root["/OutputIntents"]
    assert intent["/S"] == "/GTS_PDFX" and intent["/OutputConditionIdentifier"] == "CGATS TR 003"
    assert intent["/DestOutputProfile"].get_data() == SHIPPED_PROFILE.read_bytes()
    for page in reader.pages:
        _, _, width, height = page["/MediaBox"]
        assert page["/BleedBox"] == page["/MediaBox"] and "/ArtBox" not in page
        assert page["/TrimBox"] == pytest.approx([bleed, bleed, width - bleed, height - bleed])
        assert page.trimbox.height == 9 * 72 and "/ExtGState" not in page["/Resources"]


def colour_spaces(path):
    """Those that the drawing sets, and those of the images."""
    pdf = path.read_bytes()
    used = operands(pdf).keys() & {"g", "G", "rg", "RG", "k", "K", "cs", "CS"}
    images = [one for page in pages(pdf) for one in page["/Resources"].get("/XObject", {}).values()]
    return used, {image.get_object()["/ColorSpace"] for image in images}


def test_the_interior_takes_black_ink_alone(files):
    assert colour_spaces(files / "book.pdf") == ({"g", "G"}, {"/DeviceGray"})
    coverage = [line.split() for line in ghostscript("inkcov", files / "book.pdf").splitlines()]
    assert {float(ink) for page in coverage for ink in page[:3]} == {0}
    assert float(coverage[0][3]) > 0 and float(coverage[-1][3]) == 0


def test_the_cover_is_cmyk_within_the_ink_limit_and_keeps_its_colours(files):
    assert colour_spaces(files / "cover.pdf") == ({"k", "K"}, {"/DeviceCMYK"})
    inks = plates(files / "cover.pdf")
    assert 2 < most_ink(inks) <= 2.41
    srgb = ImageCms.createProfile("sRGB")
    seen = ImageCms.profileToProfile(inks, str(SHIPPED_PROFILE), srgb, 1, "RGB", flags=0x2000)
    assert seen.getpixel((3, 3)) == pytest.approx((0x10, 0x21, 0x3F), abs=24)
    red, green, blue = seen.getpixel((seen.width - 60, seen.height - 5))  # the photograph's foot
    assert blue > 1.5 * max(red, green)


def test_another_profile_is_embedded_and_held_to_the_ink_limit(tmp_path):
    heavy = "/usr/share/color/icc/ghostscript/default_cmyk.icc"  # It comes with Debian's `gs`.
    if not os.path.exists(heavy):
        pytest.skip("Ghostscript's profiles are elsewhere")
    dark = Image.new("RGB", (1, 1), "#050010")
    srgb = ImageCms.createProfile("sRGB")
    assert most_ink(ImageCms.profileToProfile(dark, srgb, heavy, outputMode="CMYK")) > 2.7
    keys = {"colour_profile": heavy, "cover": {"design": "circuit", "colours": {"ink": "#050010"}}}
    netforge.make_book(recipe(net(), **keys), cover=tmp_path / "cover.pdf")
    (intent,) = PdfReader(tmp_path / "cover.pdf").trailer["/Root"]["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() != SHIPPED_PROFILE.read_bytes()
    assert 2.3 < most_ink(plates(tmp_path / "cover.pdf")) <= 2.41


def test_black_and_grey_take_one_ink():
    press = Separation()
    assert press.inks(parse_colour("black")) == (0, 0, 0, 1) and press.inks(1.0) == (0, 0, 0, 0)


@pytest.mark.parametrize("content", [b"", b"not a profile", "sRGB", None])
def test_a_file_that_is_no_press_s_profile_is_refused(content, tmp_path):
    if content == "sRGB":
        content = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    if content is not None:
        (tmp_path / "p.icc").write_bytes(content)
    with pytest.raises(netforge.InputError, match=r"p\.icc"):
        netforge.make_book(recipe(net(), colour_profile=str(tmp_path / "p.icc")))


@pytest.mark.parametrize("own_pages", [0, 1])
def test_the_last_page_is_blank_and_counted(own_pages):
    keys = {"printer": "ingram", "page": [{"title": "About", "text": "Me"}] * own_pages}
    book = netforge.make_book(recipe(net(), **keys))
    assert book.pages == len(pages(book.pdf)) and book.pages % 2 == 0
    assert book.pages - max(margins(book.pdf)) in (1, 2)


def test_a_table_of_spines_is_looked_up_by_the_page_count(tmp_path):
    count = netforge.make_book(recipe(net(), printer="ingram")).pages
    stale = recipe(net(), printer="ingram", spine={str(count - 2): "0.2in"})
    with pytest.raises(netforge.InputError, match=f"no width for {count} pages"):
        netforge.make_book(stale, cover=tmp_path / "cover.pdf")
    stale["spine"][str(count)] = "0.25in"
    assert netforge.make_book(stale).spine_inches == 0.25


def test_other_printers_get_rgb(tmp_path):
    netforge.make_book(recipe(net(), printer="lulu"), cover=tmp_path / "cover.pdf")
    assert "rg" in colour_spaces(tmp_path / "cover.pdf")[0]
    assert "/OutputIntents" not in PdfReader(tmp_path / "cover.pdf").trailer["/Root"]
