"""What goes into a book, and what a wrong recipe is told."""

import tomllib

import pytest

import netforge
from tests.book.reading import net, page_texts, recipe, references
from tests.cli.invoking import invoke
from tests.exchange.samples import AMBIGUOUS_NET_ID, HASHI_ID
from tests.support import made, save_pack

RECIPE = 'title = "Tést"\nseed = "s"\n[[section]]\nkind = "net"\nsize = 4\ncount = 60\n'


def ids(puzzles):
    return {puzzle["id"] for puzzle in puzzles}


def test_the_command_gives_the_same_bytes_each_time_and_reports_pages_and_spine(tmp_path):
    for name, encoding in (("a", "utf-8"), ("b", "utf-16")):
        (tmp_path / "r.toml").write_text(RECIPE, encoding=encoding)
        told = invoke("book", tmp_path / "r.toml", "-o", tmp_path / f"{name}.pdf").stderr
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert pdf == (tmp_path / "b.pdf").read_bytes()
    pages = len(page_texts(pdf))
    assert f"60 puzzles on {pages} pages" in told and f"{pages * 0.002252:.3f} in" in told
    assert f"Warning: the book has {pages} pages, but KDP binds 24 to 828" in told


def test_a_second_volume_leaves_out_the_first(tmp_path):
    (tmp_path / "r.toml").write_text(RECIPE, encoding="utf-8")
    book = ("book", tmp_path / "r.toml", "-o", tmp_path / "book.pdf")
    invoke(*book, "--pack", tmp_path / "1.json")
    invoke(*book, "--pack", tmp_path / "2.jsonl", "--exclude", tmp_path / "1.json")
    assert len(ids(netforge.read(tmp_path / "1.json", tmp_path / "2.jsonl"))) == 120
    invoke("verify", tmp_path / "1.json", tmp_path / "2.jsonl")


def test_adding_a_section_leaves_the_others_alone_and_each_rises_by_score():
    before = netforge.make_book(recipe(net(9))).puzzles
    after = netforge.make_book(recipe({"kind": "hashi", "count": 2}, net(2, size=6), net(9)))
    assert after.puzzles[4:] == before
    scores = [puzzle["difficulty"]["score"] for puzzle in before]
    assert scores == sorted(scores) and scores[0] < scores[-1]


def test_sections_that_could_meet_repeat_no_puzzle():
    book = netforge.make_book(recipe(net(12, size=3), net(12, size=3, level="easy")))
    assert len(ids(book.puzzles)) == 24


def test_a_book_from_packs_and_imports_drops_repeats(tmp_path):
    save_pack(made("web", 2) + made("net", 3), tmp_path / "pack.json")
    inputs = (tmp_path / "pack.json", HASHI_ID, tmp_path / "pack.json")
    told = invoke("book", *inputs, "--title", "Mine", "-o", tmp_path / "book.pdf").stderr
    assert "repeated or excluded: 5" in told
    assert len(references((tmp_path / "book.pdf").read_bytes())[0]) == 6


def test_a_puzzle_with_two_solutions_never_reaches_print(tmp_path):
    told = invoke("book", AMBIGUOUS_NET_ID, "-o", tmp_path / "book.pdf", status=1).stderr
    assert "more than one solution" in told and list(tmp_path.iterdir()) == []


def test_a_recipe_can_replace_every_english_word():
    def translated(value):
        if isinstance(value, dict):
            return {key: translated(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(translated, value))
        return " ".join(word if "{" in word else "слово" for word in value.split()[:4]) + "".join(
            f" {word}" for word in value.split()[4:] if "{" in word
        )

    texts = translated(tomllib.loads(invoke("book", "--texts").stdout))
    sections = net(mode="torus"), {"kind": "web", "count": 1}, {"kind": "hashi", "count": 1}
    book = netforge.make_book(recipe(*sections, title="Книга", introduction="Да.", **texts))
    assert not [c for c in "".join(page_texts(book.pdf)) if c.isascii() and c.isalpha()]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (recipe(net(), subtitel="x"), "`subtitel`: did you mean `subtitle`"),
        (recipe(net(), net(levle="easy")), "section 2: .*did you mean `level`"),
        (recipe(net(trim="a4")), "move it above the first section"),
        (recipe({"kind": "hasi", "count": 1}), "did you mean `hashi`"),
        (recipe({"kind": "net"}), "`count` is missing"),
        (recipe(net(), title="日本"), r"no '日' \(U\+65E5"),
        (recipe(net(), trim="huge"), "trim 'huge'"),
        (recipe(net(), generator=2), "no generator 2"),
        (recipe(net(), font="absent.ttf"), "cannot read the font"),
        (recipe(net(), words={"puzzle": "Rätsel"}), r"must hold \{number\}"),
        (recipe(), r"no \[\[section\]\]"),
    ],
)
def test_a_wrong_recipe_is_told_its_fault(wrong, message):
    with pytest.raises(netforge.InputError, match=message):
        netforge.make_book(wrong)
