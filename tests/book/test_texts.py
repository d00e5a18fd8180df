"""What a book says: the author's matter, its language, its lessons and its par."""

import re

import pytest

import netforge
from netforge.book.breaks import paginate
from netforge.book.markdown import parse
from netforge.book.page import Format, Frame
from netforge.book.press import PRINTERS, parse_trim
from netforge.book.primers import primers_for
from netforge.book.words import Words
from netforge.drawing.marks import badges
from netforge.drawing.paragraphs import Column, Span, Type, stacked
from netforge.drawing.typeface import bundled
from netforge.engine.levels import LEVELS
from netforge.kinds import KINDS as ALL_KINDS
from netforge.kinds.net.tiles import turned
from netforge.words import catalogue_text
from tests.book.reading import flowing, net, operands, page_texts, pages, recipe
from tests.support import ROOT

KINDS = net(1), {"kind": "web", "count": 1}, {"kind": "hashi", "size": 7, "count": 1}


def test_the_matter_stands_in_order_and_an_address_keeps_its_lines(tmp_path):
    (tmp_path / "me.md").write_text("## Life\n\n- born\n- solved", encoding="utf-8")
    own = [
        {"title": "Me", "file": str(tmp_path / "me.md")},
        {"title": "Thanks", "text": "All.", "place": "front"},
    ]
    matter = {"dedication": "For Ada", "introduction": "Hello.", "other_volumes": ["Two", "Three"]}
    address = "Acme Press\n1 High Street\nLondon"
    logo = str(ROOT / "examples" / "logo.svg")
    pdf = netforge.make_book(recipe(net(), page=own, copyright=address, logo=logo, **matter)).pdf
    texts = [text.splitlines() for text in page_texts(pdf)]
    assert texts[1][1:] == address.split("\n")
    heads = list(dict.fromkeys(lines[0] for lines in texts[2:] if lines))
    assert heads[:4] == ["For Ada", "Contents", "Introduction", "Thanks"]
    assert heads[-3:] == ["Answers", "Me", "More to solve"]
    assert "Me Life born solved" in flowing(pdf) and "solve Two Three" in flowing(pdf)
    (image,) = pages(pdf)[0].images
    assert image.image.mode == "L" and "rg" not in operands(pdf)


@pytest.mark.parametrize(
    ("markdown", "spans"),
    [
        ("a **b** *c*", [("a ",), ("b", True), (" ",), ("c", False, True)]),
        ("<b>a</b> &amp;", [("<b>a</b> &",)]),
        ("[us](https://example.org/ü)", [("us",), (" (https://example.org/ü)",)]),
        ("    indented", [("indented",)]),
        ("w" * 70 + "\nnext", [("w" * 70,), (" ",), ("next",)]),
        ("w" * 70 + "  \nnext", [("w" * 70,), ("\n",), ("next",)]),
    ],
)
def test_markdown_spans(markdown, spans):
    assert parse(markdown)[0].spans == [Span(*span) for span in spans]


def test_markdown_blocks():
    found = [(p.words, *p[1:]) for p in parse("# H\n\n3. a\n4. b\n   - c\n\n> d")]
    assert found == [
        ("H", 1, 0, ""),
        ("a", 0, 1, "3."),
        ("b", 0, 1, "4."),
        ("c", 0, 2, "•"),
        ("d", 0, 1, ""),
    ]


@pytest.mark.parametrize("lang", ["de", "fr", "es"])
def test_a_book_in_another_language_shares_no_sentence_with_the_english(lang, tmp_path):
    def phrases(lang):
        keys = recipe(*KINDS, lang=lang, par=True, other_volumes="X")
        book = netforge.make_book(keys, cover=tmp_path / "c.pdf")
        assert not [warning for warning in book.warnings if "English" in warning]
        text = flowing(book.pdf) + flowing((tmp_path / "c.pdf").read_bytes())
        return set(re.findall(r"(?=\b([A-Za-z][a-z]+ [a-z]+ [a-z]+)\b)", text))

    assert not phrases(lang) & phrases("en")


def test_what_is_left_in_english_is_named_unless_the_recipe_supplies_it(tmp_path):
    lacking = re.sub(r"(?m)^(contents|tips) = .*\n", "", catalogue_text("de"))
    (tmp_path / "own.toml").write_text(lacking, encoding="utf-8")
    book = netforge.make_book(recipe(net(), lang=tmp_path / "own.toml", words={"tips": "Kniffe"}))
    (warning,) = (warning for warning in book.warnings if "English" in warning)
    assert "book.contents" in warning and "Kniffe" in flowing(book.pdf)


@pytest.mark.parametrize(
    ("keys", "pattern", "count"),
    [
        ({}, "Par", 0),
        ({"par": True}, r"Par \d+:\d0", 4),
        ({"words": {"par": "Ziel {time}"}}, r"Ziel \d", 4),
    ],
)
def test_par_is_printed_only_if_asked_for(keys, pattern, count):
    assert len(re.findall(pattern, flowing(netforge.make_book(recipe(net(), **keys)).pdf))) == count


def test_par_is_slower_than_on_a_screen_and_the_same_for_any_deal(tmp_path):
    (tmp_path / "pace.toml").write_text(
        'format = "netforge-pace"\nversion = 1\nmodel = 2\n[net]\nestimate = 2000\nturns = 500\n'
    )

    def par(puzzle, **keys):
        book = netforge.make_book({"title": "T", "par": True, **keys}, puzzles=puzzle)
        minutes, seconds = re.search(r"Par (\d+):(\d\d)", flowing(book.pdf)).groups()
        return 60 * int(minutes) + int(seconds), book.puzzles[0]["par"]["seconds"]

    made = next(netforge.generate("net", size=7, seed="par"))
    bare = {key: made[key] for key in ("kind", "grid", "mode", "width", "height", "server")}
    deals = [bare | {"tiles": [turned(mask, n, 4) for mask in made["solution"]]} for n in (1, 2)]
    (paper, screen), (other_paper, other_screen) = map(par, deals)
    assert screen != other_screen and paper == other_paper > max(screen, other_screen)
    (paced,) = {par(deal, pace=tmp_path / "pace.toml")[0] for deal in deals}
    assert paced > 2 * paper - 20


def test_a_section_rises_by_level_and_then_by_score():
    section = {"kind": "web", "size": "4x6", "level": "hard,expert", "count": 8}
    book = netforge.make_book(recipe(section, seed="volume 1", model=1))
    grades = [
        (LEVELS.index(p["difficulty"]["level"]), p["difficulty"]["score"]) for p in book.puzzles
    ]
    assert grades == sorted(grades) != sorted(grades, key=lambda grade: grade[1])


@pytest.mark.parametrize("trim", ["8.5x8.5", "8.25x6", "4x6"])
def test_no_sentence_stands_alone_on_a_page(trim):
    sections = net(1, size=4), {"kind": "web", "size": "2x5", "count": 1}
    texts = page_texts(netforge.make_book(recipe(*sections, trim=trim)).pdf)
    lessons = [text for text in texts if text.startswith("How to")]
    assert min(len(re.findall(r"\.\s", text)) for text in lessons) >= 2


def test_a_text_of_any_length_leaves_no_thin_page():
    frame = Frame(Format(parse_trim("6x9"), PRINTERS["kdp"], bundled()))
    paragraph = Column(bundled(), frame.width).paragraph("A sentence.", Type(10))
    for count in range(20, 70):
        broken = paginate(frame, paragraph * count, "it")
        assert sum(map(len, broken)) == count
        assert all(frame.height / 4 <= stacked(page).height <= frame.height for page in broken)


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_book_teaches_only_its_own_levels(level):
    book = netforge.make_book(recipe(*(kind | {"level": level} for kind in KINDS), course=False))
    lessons = " ".join(text for text in page_texts(book.pdf) if text.startswith("How to"))
    lessons = " ".join(lessons.split())
    assert lessons.count("In a hard puzzle") == (3 if level == "hard" else 0)
    assert lessons.count("Never seal off") == (0 if level == "easy" else 3)


@pytest.mark.parametrize("level", LEVELS[:2])
def test_every_worked_example_stays_within_the_book_s_level(level):
    examples = [one for kind in ALL_KINDS.values() for one in kind.guide.examples()]
    graded = [one | {"difficulty": {"level": level}} for one in examples]
    for topic, lesson in primers_for(graded, Words(), {}).items():
        assert lesson.example["solutions"] == 1 and len(lesson.steps) >= 3, topic
        assert LEVELS.index(lesson.example["difficulty"]["level"]) <= LEVELS.index(level), topic


def test_the_numbers_of_two_steps_at_one_place_do_not_hide_each_other():
    first, second = badges(dict.fromkeys((1, 2), ((2, 2), (2.1, 2), (2.6, 2))), [])[2:]
    assert (first.words, second.words) == ("1", "2") and abs(first.x - second.x) >= 0.45
