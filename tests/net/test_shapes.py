"""Shapes and walls."""

import pytest
from PIL import Image, ImageDraw

import netforge
from netforge.drawing.shapes import BLACK, Lines, flattened
from netforge.kinds import KINDS
from netforge.kinds.net.grids.tilings import TILINGS
from netforge.kinds.shapes.figures import FIGURES
from tests.cli.invoking import invoke
from tests.net.boards import joints
from tests.support import made, rules_broken

HOOK = ["####..", "####..", "##..##", "######", "######"]


def mask_of(puzzle):
    cells, width = "".join(".#"[bool(mask)] for mask in puzzle["tiles"]), puzzle["width"]
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def first(**options):
    return next(iter(netforge.generate("net", seed="shapes", **options)))


@pytest.mark.parametrize("grid", TILINGS)
def test_every_figure_has_both_levels_on_every_grid(grid):
    for shape in FIGURES:
        puzzles = made("net", 2, grid=grid, shape=shape, level="easy,medium")
        assert [puzzle["difficulty"]["level"] for puzzle in puzzles] == ["easy", "medium"]
        assert rules_broken(puzzles) == []


def test_a_heart_has_two_lobes_and_a_point_and_only_its_outline_is_drawn():
    puzzle = first(shape="Heart", size=7)
    assert mask_of(puzzle) == [
        ".##.##.",
        "###.###",
        *2 * ["#######"],
        ".#####.",
        "..###..",
        "...#...",
    ]
    assert puzzle["origin"]["options"]["shape"] == "heart"
    shapes = flattened(KINDS["net"].picture.picture(puzzle, "pencil", solved=False))
    (outline,) = [shape for shape in shapes if isinstance(shape, Lines) and shape.shade == BLACK]
    assert len(outline.runs) == 4 * sum(map(bool, puzzle["tiles"])) - len(joints(puzzle))
    assert "╭" not in KINDS["net"].picture.text(puzzle, solved=False)


@pytest.mark.parametrize("mode", ["bounded", "torus", "classic"])
def test_a_text_mask_gives_the_size_and_origin_makes_it_again_without_the_file(tmp_path, mode):
    path = tmp_path / "hook.txt"
    path.write_text("\r\n".join(HOOK) + " \r\n\r\n", encoding="utf-8-sig")
    puzzle = first(shape=path, mode=mode)
    path.unlink()
    assert mask_of(puzzle) == HOOK and rules_broken([puzzle]) == []
    assert first(**puzzle["origin"]["options"]) == puzzle


@pytest.mark.parametrize(
    ("mode", "ground", "ink"),
    [
        ("L", 255, 0),
        ("RGB", "white", "gold"),
        ("RGBA", (0, 0, 0, 0), "white"),
        ("I;16", 65535, 9000),
    ],
)
def test_a_silhouette_is_cropped_and_keeps_its_proportions(tmp_path, mode, ground, ink):
    image = Image.new(mode, (200, 200), ground)
    for y, row in enumerate(HOOK):
        for x in (x for x, cell in enumerate(row) if cell == "#"):
            box = (30 + 20 * x, 50 + 20 * y, 49 + 20 * x, 69 + 20 * y)
            ImageDraw.Draw(image).rectangle(box, ink)
    image.save(tmp_path / "hook.png")
    puzzle = first(shape=str(tmp_path / "hook.png"), size="6x7")
    assert mask_of(puzzle) == ["......", *HOOK, "......"]
    assert puzzle["origin"]["options"]["shape"] == "/".join(mask_of(puzzle))
    assert first(shape=tmp_path / "hook.png")["width"] == 15


def test_a_figure_on_a_card_is_the_shape_however_the_card_is_cut_out(tmp_path):
    def mask(card, radius, ground="white", ink="black"):
        draw = ImageDraw.Draw(image := Image.new("RGBA", (400, 400)))
        draw.rounded_rectangle(card, radius, ground)
        draw.polygon([(200, 60), (350, 340), (50, 340)], ink)
        image.save(tmp_path / "a.png")
        return mask_of(first(shape=tmp_path / "a.png", level="easy"))

    triangle = mask((0, 0, 399, 399), 0)
    assert triangle[3].count("#") < 6 < triangle[-1].count("#")
    assert mask((0, 0, 399, 399), 12) == mask((20, 20, 380, 380), 70, ink="gold") == triangle
    # A figure of two colours on a clear ground is no card.
    assert mask((0, 0, 399, 399), 199) == mask((0, 0, 399, 399), 199, "black") != triangle


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"###.\n###.\n...#\n", {}, "2 parts at 4x3: the one at row 3, column 4"),
        (b"###.\n###.\n...#\n", {"grid": "cube"}, "the one at row 3, column 4"),
        (b"###\n#x#\n###\n", {}, "line 2, column 2: .* not 'x'"),
        (b"###\n##\n###\n", {}, "line 2: it has 2 cells, and the first row has 3"),
        (b"...\n...\n...\n", {}, "no filled cell"),
        (b"##.\n...\n...\n", {}, "fewer than 3 tiles"),
        (b"###\n###\n", {}, "mask gives the size, and size 3x2 is past"),
        (b"###\n###\n###\n", {"size": 9}, "mask is 3x3.* leave out size 9x9"),
        (b".#.\n###\n.#.\n", {}, "row 2, column 2 would need a cable on every side"),
        (b"\xff\xd8\xff", {}, "neither a PNG nor a text mask"),
        (b"\x89PNG\r\n\x1a\nbroken", {}, "mask: it is damaged"),
    ],
)
def test_a_bad_mask_is_refused_with_its_place(tmp_path, content, options, message):
    (tmp_path / "mask").write_bytes(content)
    with pytest.raises(netforge.InputError, match=message):
        first(shape=tmp_path / "mask", **options)


def test_a_misspelt_figure_a_folder_and_a_blank_picture_are_refused(tmp_path):
    Image.new("L", (9, 9), 255).save(tmp_path / "blank.png")
    wrong = {"haert": "did you mean heart", tmp_path: "cannot read", 7: "a name or a file"}
    for shape, message in (wrong | {tmp_path / "blank.png": "is blank"}).items():
        with pytest.raises(netforge.InputError, match=message):
            first(shape=shape)


def test_cells_that_touch_only_as_hexagons_are_one_part_there():
    assert mask_of(first(shape="###./###./...#", grid="hex")) == ["###.", "###.", "...#"]


def test_the_ban_on_crosses_strands_no_dead_end():
    """A cross at any of the hundred tiles beside a tooth would cut that tooth off."""
    teeth, solid = "#." * 50 + "#", "#" * 101
    puzzles = made("net", 20, shape="/".join([teeth, solid, solid, solid, teeth]), level="easy")
    assert [puzzle["origin"]["index"] for puzzle in puzzles] == list(range(20))
    assert rules_broken(puzzles) == []


@pytest.mark.parametrize(
    "options",
    [
        *({"grid": grid} for grid in TILINGS),
        {"mode": "torus"},
        {"mode": "classic", "size": 9},
        {"shape": "ring", "size": 20},
        {"deep": True, "level": "medium", "size": 9},
    ],
)
def test_walls_stand_on_their_share_of_the_unused_borders_and_levels_hold(options):
    options = {"level": "easy,medium,hard", "walls": 20} | options
    puzzles = made("net", 3, **options)
    assert {p["difficulty"]["level"] for p in puzzles} == set(options["level"].split(","))
    assert rules_broken(puzzles) == []
    for puzzle in puzzles:
        faces = joints(puzzle | {"walls": []})
        unused = {(tile, side) for tile, side in faces if not puzzle["solution"][tile] >> side & 1}
        walls = {frozenset([tuple(wall), faces[tuple(wall)]]) for wall in puzzle["walls"]}
        assert set().union(*walls) <= unused
        assert len(puzzle["walls"]) == len(walls) == round(len(unused) / 2 * 0.2)


def test_a_walled_board_does_not_depend_on_the_one_before():
    options = {"seed": "walls", "walls": 30, "level": "medium", "grid": "etrat"}
    *_, last = netforge.generate("net", count=5, **options)
    assert list(netforge.generate("net", start=last["origin"]["index"], **options)) == [last]


def test_no_walls_is_the_series_without_the_option():
    assert first(walls=0) == first()


def test_verify_holds_a_board_to_the_shape_and_walls_of_its_origin():
    puzzle = first(shape="ring", walls=50, grid="snubsquare")

    def with_options(**changes):
        options = {k: v for k, v in (puzzle["origin"]["options"] | changes).items() if v}
        return [puzzle | {"origin": puzzle["origin"] | {"options": options}}]

    for change in ({"shape": "star"}, {"shape": "#/##"}, {"shape": "#"}, {"walls": 40}):
        assert rules_broken(with_options(**change)) == ["origin"]
    for change in ({"shape": None}, {"walls": None}):
        assert rules_broken(with_options(**change)) == ["mode"]
    no_size = puzzle["origin"] | {"options": puzzle["origin"]["options"] | {"size": None}}
    assert rules_broken([puzzle | {"origin": no_size}]) == ["origin"]


def test_the_summary_does_not_spell_out_a_mask():
    assert "shape from a mask" in invoke("generate", "net", "--shape", "/".join(HOOK)).stderr
    assert "shape heart" in invoke("generate", "net", "--shape", "heart").stderr
