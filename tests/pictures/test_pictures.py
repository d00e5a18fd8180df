"""SVG, PNG and terminal text, read back as a viewer would."""

import io
import itertools
import math
from xml.etree import ElementTree

import pytest
from PIL import Image

import netforge
from netforge.drawing.shapes import Circles, Lines, Text, between, flattened
from netforge.kinds import kind_named
from netforge.kinds.net.tiles import turned
from netforge.publish import pictures
from tests.book.reading import flowing, margins
from tests.support import made

SVG = "{http://www.w3.org/2000/svg}"
REQUESTS = {
    "bounded": ("net", {"size": "6x4"}),
    "torus": ("net", {"size": 5, "mode": "torus"}),
    "classic": ("net", {"size": 7, "mode": "classic", "level": "easy"}),
    "hex": ("net", {"size": "4x5", "grid": "hex"}),
    "hex torus": ("net", {"size": "5x4", "grid": "hex", "mode": "torus"}),
    "web": ("web", {"level": "medium"}),
    "hashi": ("hashi", {"size": "9x7"}),
}
WALLED = "3x2:3761v48"
FOUR_BRIDGES = {
    "kind": "hashi",
    "width": 4,
    "height": 3,
    "max_bridges": 4,
    "islands": [[0, 0, 7], [3, 0, 4], [0, 2, None]],
    "solution": [[0, 1, 4], [0, 2, 3]],
}


def sample(name, seed="pictures"):
    kind, options = REQUESTS[name]
    return next(netforge.generate(kind, seed=seed, **options))


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def shapes(puzzle, style="screen", solved=False):
    showing = kind_named(puzzle["kind"]).picture
    return list(flattened(showing.picture(puzzle, style, solved=solved)))


def without(puzzle, *keys):
    return {key: value for key, value in puzzle.items() if key not in keys}


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.parametrize("style", ["screen", "pencil"])
def test_a_puzzle_is_drawn_without_its_answer(name, style):
    puzzle = sample(name)
    blank = pictures.svg([puzzle], style=style)
    assert blank == pictures.svg([without(puzzle, "solution")], style=style)
    assert shapes(puzzle, style) != shapes(puzzle, style, solved=True)
    assert pictures.text(puzzle) == pictures.text(without(puzzle, "solution"))


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.parametrize("style", ["screen", "pencil", "key"])
def test_ink_stays_inside_the_picture(name, style):
    puzzle = sample(name)
    picture = kind_named(puzzle["kind"]).picture.picture(puzzle, style, solved=True)
    for shape in flattened(picture):
        if isinstance(shape, Lines):
            points, reach = [point for run in shape.runs for point in run], shape.width / 2
        elif isinstance(shape, Circles):
            points, reach = shape.centres, shape.radius + shape.edge / 2
        else:
            continue
        assert all(reach <= x <= picture.width - reach for x, _ in points)
        assert all(reach <= y <= picture.height - reach for _, y in points)


@pytest.mark.parametrize("name", ["bounded", "torus", "classic", "hex"])
def test_the_pencil_board_is_the_same_however_its_free_tiles_are_turned(name):
    puzzle = sample(name)
    sides = 6 if puzzle["grid"] == "hex" else 4
    spun = [
        mask if tile in puzzle["locked"] else turned(mask, tile % sides, sides)
        for tile, mask in enumerate(puzzle["tiles"])
    ]
    for tiles in (spun, puzzle["solution"]):
        assert shapes({**puzzle, "tiles": tiles}, "pencil") == shapes(puzzle, "pencil")
        assert shapes({**puzzle, "tiles": tiles}, "screen") != shapes(puzzle, "screen")


@pytest.mark.parametrize(("grid", "sides", "pieces"), [("square", 4, 5), ("hex", 6, 13)])
def test_every_piece_has_a_mark_of_its_own(grid, sides, pieces):
    cell = {"kind": "net", "grid": grid, "mode": "classic", "width": 1, "height": 1, "server": 0}
    marks = {repr(shapes({**cell, "tiles": [mask]}, "pencil")) for mask in range(1, 1 << sides)}
    assert len(marks) == pieces


@pytest.mark.parametrize(
    "change",
    [
        {"server": 0},
        {"locked": [0]},
        {"mode": "torus"},
        {"walls": [[0, 1]]},
        {"tiles": [0, 1, 1, 1, 1, 1, 1, 1, 1]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_feature_of_a_net_shows_in_every_output(change):
    plain = {"kind": "net", "grid": "square", "mode": "bounded", "width": 3, "height": 3}
    plain |= {"server": 4, "locked": [], "tiles": [1] * 9}
    board = kind_named("net").picture.text
    assert board(plain | change, solved=False) != board(plain, solved=False)
    for style in ("screen", "pencil"):
        assert shapes(plain | change, style) != shapes(plain, style)


def test_each_seam_of_a_hex_torus_is_numbered_at_both_ends():
    numbers = [shape.words for shape in shapes(sample("hex torus")) if isinstance(shape, Text)]
    seams = 2 * 5 + 2 * 4 - 1
    assert sorted(map(int, numbers)) == sorted([*range(1, seams + 1)] * 2)


def test_the_caption_gives_mode_level_and_par_but_no_turns_on_paper():
    puzzle = {**sample("torus"), "par": {"seconds": 3725, "turns": 31}, "date": "2026-05-26"}
    level = puzzle["difficulty"]["level"]
    assert texts(pictures.svg([puzzle])) == [
        "Net 5×5 torus",
        f"{level} · par 1:02:05, 31 turns",
        "2026-05-26",
    ]
    assert f"{level} · par 1:02:05" in texts(pictures.svg([puzzle], style="pencil"))


def test_a_web_shows_its_clues_and_question_marks():
    puzzle = sample("web")
    clues = ["?" if clue is None else str(clue) for clue in puzzle["clues"]]
    assert "?" in clues
    assert texts(pictures.svg([puzzle]))[3:] == clues
    drawn = pictures.text(puzzle, solved=True)
    assert all(drawn.count(f"({clue})") == clues.count(clue) for clue in clues)


def test_up_to_four_bridges_are_drawn_one_by_one():
    bridges = [s for s in shapes(FOUR_BRIDGES, solved=True) if isinstance(s, Lines)][-1]
    assert len({tuple(run) for run in bridges.runs}) == 7
    assert pictures.text(FOUR_BRIDGES, solved=True).splitlines() == [
        "Hashi 4×3 up to 4 bridges · solution",
        "╭─────────────────╮",
        "│ (7)≣≣≣≣≣≣≣≣≣(4) │",
        "│  │║             │",
        "│  │║  ·   ·   ·  │",
        "│  │║             │",
        "│ (?)  ·   ·   ·  │",
        "╰─────────────────╯",
    ]


def test_net_in_a_terminal_shows_loose_ends_and_walls():
    (puzzle,) = netforge.read(WALLED)
    assert pictures.text(puzzle).splitlines() == [
        "Net 3×2",
        "╭───────────────╮",
        "│   ╷   ╷   ╷   │",
        "│   └───┴───┘   │",
        "│               │",
        "│   ○─#─■   ○   │",
        "│           ╵   │",
        "╰───────────────╯",
        "■ server  ○ computer  # wall",
    ]


def test_a_title_and_a_seed_stay_text():
    hostile = '</script><b>"&'
    svg = pictures.svg([sample("bounded", hostile)], title=hostile + "\x00")
    assert texts(svg)[0].strip() == hostile
    assert any(text.startswith(f"seed {hostile} ") for text in texts(svg))


def test_the_boards_of_a_sheet_are_numbered_in_order():
    headings = [text for text in texts(pictures.svg([*map(sample, REQUESTS)])) if ". " in text]
    assert [heading.split()[0] for heading in headings] == [f"{n}." for n in range(1, 8)]


def test_png_has_the_chosen_resolution():
    small, large = (
        Image.open(io.BytesIO(pictures.png([sample("hashi")], dpi=dpi))) for dpi in (96, 288)
    )
    assert large.size == (3 * small.width, 3 * small.height)
    assert round(large.info["dpi"][0]) == 288


def test_png_prints_greek_and_cyrillic_in_the_bundled_font():
    def ink(title):
        image = Image.open(io.BytesIO(pictures.png([sample("bounded")], title=title, dpi=96)))
        return image.convert("L").crop((0, 0, 120, 64)).tobytes()

    assert len({ink(title) for title in ("Ω", "Ж", "ő", "Ψ")}) == 4


def test_a_seed_that_the_font_lacks_does_not_stop_a_png():
    puzzle = sample("bounded", "橋")
    assert pictures.png([puzzle]) == pictures.png([without(puzzle, "origin")])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"title": "橋"}, "U\\+6A4B"),
        ({"dpi": 0}, "from 10 to 2400"),
        ({"dpi": 2400}, "at most [0-9]+ dpi"),
        ({"style": "crayon"}, "screen, pencil"),
    ],
)
def test_a_png_that_cannot_be_made_says_why(options, message, tmp_path):
    with pytest.raises(netforge.InputError, match=message):
        netforge.write([sample("hashi")] * 4, tmp_path / "sheet.png", **options)
    assert list(tmp_path.iterdir()) == []


def test_an_answer_cannot_be_drawn_without_one():
    with pytest.raises(netforge.WorkError, match="no solution"):
        pictures.svg(list(netforge.read(WALLED)), solved=True)


def test_the_rules_mention_only_what_the_puzzle_has():
    def rules(puzzle):
        return " ".join(kind_named(puzzle["kind"]).guide.rules(puzzle))

    assert "wall" in rules(next(netforge.read(WALLED)))
    assert not any(word in rules(sample("bounded")) for word in ("wall", "wraps", "locked"))
    assert "wraps" in rules(sample("torus"))
    assert "Loops are allowed" in rules(sample("classic"))
    assert "four bridges" in rules(FOUR_BRIDGES) and "?" in rules(FOUR_BRIDGES)
    assert "two bridges" in rules(sample("hashi")) and "?" not in rules(sample("hashi"))


@pytest.mark.parametrize(("size", "count"), [(5, 2), (5, 4), (7, 4), (9, 4), (7, 6)])
def test_a_printed_sheet_states_the_rules_and_fills_its_page(size, count):
    pdf = pictures.pdf(made("net", count, size=size), style="pencil")
    ((left, top, right, bottom),) = margins(pdf).values()
    assert min(left, top, right) > 0.5 and 1.2 < bottom < 1.8  # US Letter ends 0.7 sooner.
    assert flowing(pdf).count("Each mark is a piece of cable") == 1
    assert "Each mark" not in flowing(pictures.pdf(made("net", count), style="pencil", solved=True))


def test_a_pdf_takes_the_pencil_style_unless_it_is_told_otherwise(tmp_path):
    def written(**options):
        netforge.write(made("net", 2), tmp_path / "sheet.pdf", **options)
        return (tmp_path / "sheet.pdf").read_bytes()

    assert written() == written(style="pencil") != written(style="screen")


@pytest.mark.parametrize("kind", ["hashi", "web"])
def test_in_a_worked_example_each_number_is_nearest_to_its_own_mark(kind):
    room = kind_named(kind)
    for example in room.guide.examples() + room.guide.easy_examples():
        steps = netforge.explain(example)
        for start in range(0, 6, 3):
            marked = dict(enumerate(steps[start : start + 3], 1))
            shapes = list(flattened(room.picture.working(example, steps[: start + 3], marked)))
            (discs,) = [s.centres for s in shapes if getattr(s, "radius", 0) == 0.23]
            assert all(math.dist(*pair) > 0.5 for pair in itertools.combinations(discs, 2))
            strokes = [s.runs for s in shapes if isinstance(s, Lines) and s[1:] == (0.04, 0, ())]
            crosses = [between(*run) for runs in strokes for run in runs]
            for disc, step in zip(discs, marked.values(), strict=True):
                if step["changes"][0]["left"] == [0]:
                    assert min(math.dist(disc, cross) for cross in crosses) < 0.46
