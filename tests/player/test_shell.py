"""What all kinds share: saving, packs, a first visit, the publisher's look, and the hooks."""

import html
import re

import pytest

import netforge
from netforge import MissingMessage, player
from netforge.drawing.typeface import REGULAR
from netforge.kinds import kind_named
from netforge.words import catalogue
from tests.player.boards import comb, finish_comb, imported
from tests.player.visitor import PHONE
from tests.support import ROOT, made


def practices_for(puzzle):
    boards = kind_named(puzzle["kind"]).player.practices(puzzle).values()
    return [imported(**board) for board in boards]


def test_each_puzzle_keeps_its_progress_over_a_reload(play):
    (bridges,) = made("hashi")
    visitor = play(comb(), bridges)
    visitor.click_at(visitor.tile(0))
    visitor.click_at(visitor.tile(1), "middle")
    visitor.wait(7)
    visitor.click("#tabs button:nth-child(2)")
    visitor.solve(bridges, bridges["solution"][:3])
    strands = visitor.strands()
    visitor.page.reload()
    assert visitor.strands() == strands != {}
    visitor.click("#tabs button:nth-child(1)")
    assert (visitor.angle(0), visitor.indices(".net-cells .locked")) == ("90deg", [1])
    assert (visitor.text("#time"), visitor.text("#turns")) == ("0:07", "1")


def test_it_plays_where_the_browser_will_not_save(play):
    refuse = "Storage.prototype.setItem = () => { throw new Error('full'); }"
    visitor = play(comb(), script=refuse)
    visitor.solve(comb())
    assert visitor.sees("#result") and visitor.sees("#unsaved")


def test_a_pack_reopens_where_the_player_was_and_its_list_gives_back_the_arrows(play):
    visitor = play(comb(), *made("net", 6, size=4))
    visitor.solve(comb())
    visitor.page.focus("#list")
    visitor.page.select_option("#list", index=4)
    visitor.press("ArrowDown")
    assert visitor.indices(".net-marks .cursor") == [14]
    address = visitor.page.url.split("#")[0]
    visitor.open("about:blank")
    visitor.open(address)
    assert visitor.text("#progress").split("\n") == ["5 of 7", "1 solved"]
    visitor.click("#previous")
    assert visitor.page.url.endswith("#puzzle=4")


def test_a_list_shut_unchanged_gives_back_the_arrows_and_one_reached_by_keys_keeps_them(play):
    visitor = play(comb(), *made("net", 6, size=4))
    visitor.click("#list")
    visitor.press("Enter", "ArrowDown")
    assert (visitor.text("#position"), visitor.indices(".net-marks .cursor")) == ("1 of 7", [7])
    visitor.page.focus("#list")
    visitor.press("ArrowDown", "ArrowDown")
    assert visitor.text("#position") == "3 of 7"


def test_a_newcomer_opens_on_the_first_puzzle_and_practises_each_kind_on_meeting_it(play):
    hidden = [*made("web", hidden=1), *made("hashi", size=7, hidden=1)]
    puzzles = [comb(), *hidden]
    visitor = play(*puzzles, **PHONE)
    assert visitor.text("#name") == "Net 3×3"
    for number, puzzle in enumerate(puzzles, 1):
        visitor.click(f"#tabs button:nth-child({number})")
        name, practices = visitor.text("#name"), practices_for(puzzle)
        assert len(practices) == (2 if puzzle in hidden else 1)
        visitor.click("#accept")
        for practice in practices:
            assert visitor.text("#name") == f"Practice: {name.split()[0]}"
            visitor.solve(practice)
            visitor.click("#onward")
        assert visitor.text("#name") == name and not visitor.sees("#offer")
    visitor.page.reload()
    assert not visitor.sees("#offer") and visitor.texts("#tabs .solved") == []


def test_without_solutions_the_page_holds_neither_answer_nor_steps():
    for solutions in (True, False):
        text = player.page(made("net"), solutions=solutions).decode()
        assert ('"solution":' in text, '"steps":' in text) == (solutions, solutions)


def test_a_title_stays_text_and_the_seed_is_not_for_readers(play):
    hostile = '</script><b>"&<!--$title${page.title}'
    visitor = play(*netforge.generate("net", seed="unspoken"), title=hostile)
    assert visitor.page.title() == visitor.text("#title") == hostile
    assert "unspoken" not in visitor.page.content()


def test_the_rules_and_the_switch_between_light_and_dark(play):
    visitor = play(*made("hashi"), color_scheme="dark")
    visitor.click("#help")
    assert "Join the islands" in visitor.text("#rules") and visitor.texts("#tips li")
    visitor.click("#close-guide")
    dark = visitor.style("body", "color")
    visitor.click("#theme")
    visitor.page.reload()
    assert visitor.style("body", "color") != dark


@pytest.mark.parametrize(
    ("lang", "day", "streak"),
    [
        ("de", "Dienstag, 26. Mai 2026", "Serie: 1 Tag"),
        ("fr", "mardi 26 mai 2026", "Série\xa0: 1 jour"),
        ("es", "martes, 26 de mayo de 2026", "Racha: 1 día"),
    ],
)
def test_the_page_its_hints_and_its_dates_are_in_the_language_asked_for(play, lang, day, streak):
    puzzle = comb(date="2026-05-26")
    visitor = play(puzzle, *made("web"), *made("hashi"), lang=lang)
    assert visitor.page.get_attribute("html", "lang") == lang and visitor.text("#subtitle") == day
    visitor.press("h")
    steps = kind_named("net").solvers.explain(puzzle, catalogue(lang))
    assert visitor.text("#hint-text") in [step["reason"] for step in steps]
    visitor.solve(puzzle)
    assert visitor.text("#streak") == streak
    for _ in range(2):
        visitor.click("#following")
        visitor.press("h", "?", "Escape", "Escape")  # a missing message would be a script error


def test_a_catalogue_file_stays_text_and_what_it_lacks_is_a_warning(play, tmp_path):
    (tmp_path / "own.toml").write_text('language = "it"\npage.tools.undo = "<b>$body"')
    with pytest.warns(MissingMessage) as warnings:
        visitor = play(comb(), lang=tmp_path / "own.toml")
    assert any("page.tools.hint" in str(warning.message) for warning in warnings)
    assert (visitor.text("#undo"), visitor.text("#hint")) == ("<b>$body", "Hint")


def test_a_theme_gives_its_colours_font_and_logo(play, tmp_path):
    from PIL import Image

    Image.new("RGB", (60, 30), "navy").save(tmp_path / "logo.png")
    colours = {"paper": "#fbf6ec", "accent": "#8b1a10"}
    theme = {"font": str(REGULAR), "logo": str(tmp_path / "logo.png"), "colours": colours}
    visitor = play(comb(), theme=theme)
    assert visitor.style("body", "backgroundColor") == "rgb(251, 246, 236)"
    assert visitor.style("#accept", "backgroundColor") == "rgb(139, 26, 16)"
    loaded = "document.fonts.load('16px Theme').then(faces => faces.map(face => face.status))"
    assert visitor.page.evaluate(loaded) == ["loaded"]
    assert visitor.style("body", "fontFamily").startswith("Theme")
    assert visitor.page.evaluate("logo.naturalWidth") == 60
    assert (tmp_path / "puzzles.html").stat().st_size < REGULAR.stat().st_size


def test_in_the_documented_iframe_it_plays_and_never_scrolls_its_host(arrive, tmp_path, host):
    manual = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    snippet = re.search(r"(?s)<iframe.*?</iframe>", manual)[0]
    netforge.write_days([comb(date="2026-05-26")], tmp_path / "puzzles", "html")
    filler = '<p style="height: 200px"></p>'
    (tmp_path / "host.html").write_text(f"{filler}{snippet}{filler * 9}")
    visitor = arrive(color_scheme="dark")
    visitor.open(f"{host}/host.html")
    inner = visitor.page.frame_locator("iframe")
    inner.locator(".net-cells").wait_for()  # drawn by the script, which has therefore run
    inner.locator("#hint").dispatch_event("click")
    assert inner.locator("#advice").is_visible() and visitor.page.evaluate("scrollY") == 0
    facts = "root => [root.scrollHeight <= innerHeight, getComputedStyle(root).colorScheme]"
    assert inner.locator("html").evaluate(facts) == [True, "light"]


def test_it_plays_when_pasted_into_an_iframe_as_site_builders_do(arrive, tmp_path):
    source = html.escape(player.page([comb()]).decode())
    (tmp_path / "host.html").write_bytes(f'<iframe srcdoc="{source}"></iframe>'.encode())
    visitor = arrive()
    visitor.open((tmp_path / "host.html").as_uri())
    frame = visitor.page.frames[1]
    frame.press("#frame", "e")
    assert frame.inner_text("#turns") == "1"


LISTENERS = b"""
window.heard = [];
hooks.on("show", () => new Promise((resolve) => (window.uncover = resolve)));
hooks.on("open", ({ puzzle }) => hooks.replacePar(puzzle, 600));
hooks.on("solve", ({ puzzle, ...details }) => heard.push({ id: puzzle.id, ...details }));
"""


def test_scripts_that_join_the_page_hear_of_a_game_and_may_hold_it_back(arrive, tmp_path):
    puzzle = comb(id="the-comb")
    text = player.page([puzzle]).replace(b"\n// extensions\n", LISTENERS)
    (tmp_path / "joined.html").write_bytes(text)
    visitor = arrive()
    visitor.open((tmp_path / "joined.html").as_uri())
    visitor.press("e", "h")
    assert not visitor.sees("#board") and visitor.text("#turns") == "0"
    visitor.page.evaluate("uncover()")
    visitor.click_at(visitor.tile(0))
    visitor.wait(500)
    finish_comb(visitor)
    assert (visitor.text("#par-time"), visitor.text("#verdict")) == ("par 10:00", "★ Gold")
    solve = {"id": puzzle["id"], "solution": puzzle["solution"], "seconds": 500}
    flags = {"hinted": False, "repeat": False}
    assert visitor.page.evaluate("heard") == [solve | flags]
