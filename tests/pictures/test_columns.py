"""A newspaper's column, measured as a printer would."""

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

import netforge
from tests.book.reading import flowing, fonts_are_embedded, margins, operands, pages, smallest_type
from tests.cli.invoking import invoke
from tests.support import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:a column holds one puzzle")

MM = 72 / 25.4
THEME = ROOT / "examples" / "theme.toml"
HASHI = ("--kind", "hashi", "--size", 7)


def column(path, day, *options, status=0):
    told = invoke("daily", day, "--format", "column", "-o", path, *options, status=status).stderr
    return told if status else path.read_bytes() if not str(path).endswith("/") else None


def clues(day, **options):
    (puzzle,) = netforge.daily(day, kind="hashi", **{"size": 7} | options)
    return "".join(str(clue) for _, _, clue in puzzle["islands"])


def answer_in(pdf):
    return re.split("answer|Answer for .*? May", flowing(pdf))[1].replace(" ", "")


@pytest.mark.parametrize(
    "options",
    [
        (),
        ("--kind", "web", "--theme", THEME),
        (*HASHI, "--lang", "de", "--title", "Das tägliche Brückenrätsel"),
        ("--kind", "net", "--size", 5, "--grid", "hex", "--mode", "torus"),
        ("--kind", "net", "--size", 9, "--mode", "classic"),
    ],
)
def test_at_the_least_width_that_is_named_the_block_keeps_a_newspaper_s_rules(options, tmp_path):
    told = column(tmp_path / "c.pdf", "2026-05-26", "--width", "20mm", *options, status=2)
    least = int(re.search(r"use --width (\d+)mm", told)[1])
    column(tmp_path / "c.pdf", "2026-05-26", "--width", f"{least - 1}mm", *options, status=2)
    assert list(tmp_path.iterdir()) == []
    pdf = column(tmp_path / "c.pdf", "2026-05-26", "--width", f"{least}mm", *options)
    (page,), found = pages(pdf), operands(pdf)
    assert page.mediabox.width == pytest.approx(least * MM, abs=0.01)
    assert smallest_type(pdf) >= 6 and min(found["w"])[0] >= 0.5 and fonts_are_embedded(pdf)
    assert {shade for (shade,) in found["g"] + found["G"]} == {0, 1}
    assert not found.keys() & {"rg", "RG", "gs"} and max(margins(pdf)[1]) < 0.15
    assert all({s for _, s in one.image.getcolors()} == {0, 255} for one in page.images)
    assert len(page.images) == (THEME in options)


def test_each_day_has_its_puzzle_its_rules_and_the_answer_to_the_day_before(tmp_path):
    column(f"{tmp_path}/", "2026-05-26", "--days", 2, *HASHI)
    assert len(list(tmp_path.glob("*.pdf"))) == 2
    for day in (26, 27):
        pdf = (tmp_path / f"2026-05-{day}-column.pdf").read_bytes()
        today = flowing(pdf).split("Join all the islands")[0]
        assert f"{day} May 2026" in today and clues(f"2026-05-{day}") in today.replace(" ", "")
        assert answer_in(pdf) == clues(f"2026-05-{day - 1}")


def test_the_answer_is_to_the_puzzle_that_the_folder_published(tmp_path):
    folder, second = f"{tmp_path}/", tmp_path / "2026-05-27-column.pdf"
    invoke("daily", "2026-05-26", "--kind", "hashi", "--size", 8, "--no-solutions", "-o", folder)
    column(folder, "2026-05-27", *HASHI, "--solutions")
    assert answer_in(second.read_bytes()) == clues("2026-05-26", size=8)
    column(folder, "2026-05-26", *HASHI, "--force")
    assert answer_in(second.read_bytes()) == clues("2026-05-26")
    invoke("daily", "2026-05-26", "--kind", "web", "--format", "json", "--force", "-o", folder)
    assert list(tmp_path.glob("*.pdf")) == []


def test_after_days_off_the_answer_is_dated(tmp_path):
    (tmp_path / "c.toml").write_text('[[puzzle]]\nkind = "hashi"\nsize = 7\ndays = ["sat"]\n')
    pdf = column(tmp_path / "c.pdf", "2026-05-30", "--calendar", tmp_path / "c.toml")
    assert "Answer for 23 May" in flowing(pdf)


def test_language_caption_and_answer_are_the_editor_s_choice(tmp_path):
    french = flowing(column(tmp_path / "c.pdf", "2026-05-26", "--lang", "fr"))
    assert "26 mai 2026" in french and "Solution d’hier" in french
    assert "1er juin 2026" in flowing(column(tmp_path / "c.pdf", "2026-06-01", "--lang", "fr"))
    assert "11 juin 2026" in flowing(column(tmp_path / "c.pdf", "2026-06-11", "--lang", "fr"))
    bare = flowing(column(tmp_path / "c.pdf", "2026-05-26", "--no-caption", "--no-solutions"))
    assert bare.startswith("Each mark") and "answer" not in bare


@pytest.mark.parametrize(
    "options", [("--kind", "web"), (*HASHI, "--lang", "de", "--width", "40mm")]
)
def test_the_height_holds_through_a_week_and_the_answer_s_strip_is_used(options, tmp_path):
    pdf = column(tmp_path / "c.pdf", "2026-05-26", "--days", 7, *options)
    assert len({round(page.mediabox.height, 2) for page in pages(pdf)}) == 1
    for left, _, right, _ in margins(pdf, rows=(0.84, 0.9)).values():
        assert (left + right) * 72 < 0.3 * pages(pdf)[0].mediabox.width


def test_a_height_is_met_exactly_or_refused_with_one_that_would_do(tmp_path):
    week = ("2026-05-26", "--days", 7, "--kind", "web")
    told = column(tmp_path / "c.pdf", *week, "--height", "40mm", status=2)
    least = int(re.search(r"use --height (\d+)mm", told)[1])
    column(tmp_path / "c.pdf", *week, "--height", f"{least - 1}mm", status=2)
    for height in (least, 140):
        pdf = column(tmp_path / "c.pdf", *week, "--height", f"{height}mm")
        assert {round(page.mediabox.height / MM, 2) for page in pages(pdf)} == {height}
        assert smallest_type(pdf) >= 6 and min(operands(pdf)["w"])[0] >= 0.5


def test_svg_and_png_have_the_true_width_and_the_theme_s_colours(tmp_path):
    options = ("2026-05-26", "--width", "2in", "--theme", THEME)
    svg = column(tmp_path / "c.svg", *options)
    assert ElementTree.fromstring(svg).get("width") == "144pt" and b"#b5321f" in svg
    image = Image.open(io.BytesIO(column(tmp_path / "c.png", *options)))
    assert image.width == 1200 and image.getpixel((0, 0)) == (0xFB, 0xF6, 0xEC)
    left, top, right, bottom = ImageChops.difference(
        image, Image.new("RGB", image.size, image.getpixel((0, 0)))
    ).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) > 2.3 * 600 / 25.4


def test_of_a_day_with_several_the_editor_is_told_which_and_can_choose(tmp_path):
    with pytest.warns(UserWarning, match="the middle one, Net 7×7: choose with") as told:
        usual = column(tmp_path / "c.pdf", "2026-05-26")
        assert column(tmp_path / "c.pdf", "2026-05-26", "--kind", "net", "--size", 7) == usual
    assert len(told) == 1


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_rules_explain_the_numbers_round_a_torus_if_it_has_them(grid, tmp_path):
    options = ("--kind", "net", "--size", 5, "--mode", "torus", "--grid", grid)
    pdf = column(tmp_path / "c.pdf", "2026-05-26", *options)
    assert ("same number" in flowing(pdf)) == (grid == "hex")


def test_a_file_of_somebody_else_s_is_not_taken_for_a_column(tmp_path):
    (mine := tmp_path / "2026-05-26-column.pdf").write_bytes(b"mine")
    assert "not made by netforge" in column(f"{tmp_path}/", "2026-05-26", status=1)
    assert mine.read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("daily", "--format", "column", "--width", "60"), "such as 60mm"),
        (("daily", "--format", "column", "--width", "9000mm"), "at most 600mm"),
        (("daily", "--format", "column-png", "--days", 2), "one day's column"),
        (("daily", "--width", "60mm"), "for --format column"),
        (("generate", "net", "--format", "column"), "for dailies"),
    ],
)
def test_a_wrong_request_is_told_its_fault(arguments, message, tmp_path):
    assert message in invoke(*arguments, "-o", tmp_path / "c.png", status=2).stderr
    assert list(tmp_path.iterdir()) == []
