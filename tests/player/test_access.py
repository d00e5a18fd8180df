"""axe-core finds nothing serious, and the page plays in WebKit as it does in Chromium."""

import os
import subprocess
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

import netforge
from netforge import player
from tests.player.boards import comb
from tests.player.visitor import LOCATE, PHONE, moves_of
from tests.support import made, need_program

MURKY = {"colours": {"paper": "#203040", "accent": "#304060"}, "dark": {"hint": "#202020"}}


def serious_findings(visitor):
    visitor.context.clock.resume()  # axe-core waits on timers
    violations = (
        Axe().run(visitor.page, options={"resultTypes": ["violations"]}).response["violations"]
    )
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(("scheme", "theme"), [("light", None), ("dark", None), ("light", MURKY)])
def test_axe_finds_nothing_serious(arrive, tmp_path, scheme, theme):
    day = [comb(date="2026-05-26"), made("hashi")[0] | {"date": "2026-05-26"}]
    netforge.write_days(day, tmp_path, "html", theme=theme)
    visitor = arrive(color_scheme=scheme, **PHONE)
    visitor.open((tmp_path / "2026-05-26.html").as_uri() + "#puzzle=1&beat=9")
    assert serious_findings(visitor) == []
    visitor.solve(comb())
    assert serious_findings(visitor) == []
    if scheme == "light" and not theme:  # the others differ only in their colours
        visitor.click("#onward")
        visitor.click("#hint")
        assert serious_findings(visitor) == []
        visitor.click("#more")
        assert serious_findings(visitor) == []
        for button in ("#open-settings", "#settings-carry"):
            visitor.click(button)
            assert serious_findings(visitor) == []
        visitor.press("Escape")
        visitor.click("#help")
        assert serious_findings(visitor) == []
        visitor.open((tmp_path / "archive.html").as_uri())
        assert serious_findings(visitor) == []


@pytest.fixture
def webkit(tmp_path):
    from selenium import webdriver

    driver, xvfb = need_program("WebKitWebDriver"), need_program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    screen = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            settings = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(tmp_path)}
            settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no GPU
            service = webdriver.WebKitGTKService(driver, env={**os.environ, **settings})
            with webdriver.WebKitGTK(options=options, service=service) as browser:
                browser.implicitly_wait(20)
                yield browser
        finally:
            display.terminate()


def test_each_kind_plays_to_its_end_in_webkit(webkit, tmp_path, host):
    from selenium.webdriver import ActionChains

    puzzles = [*made("net", size=4), *made("web", size="2x5"), *made("hashi", size=7)]
    (tmp_path / "three.html").write_bytes(player.page(puzzles))
    webkit.get(f"{host}/three.html")
    for number, puzzle in enumerate(puzzles, 1):
        webkit.find_element("css selector", f"#tabs button:nth-child({number})").click()
        webkit.find_element("id", "hint").click()
        assert webkit.find_element("id", "hint-text").text
        actions = ActionChains(webkit, duration=0)
        for target, clicks in moves_of(puzzle):
            x, y = webkit.execute_script(f"return ({LOCATE})(arguments[0])", target)
            actions.w3c_actions.pointer_action.move_to_location(round(x), round(y))
            for _ in range(clicks % 4 if clicks < 0 else clicks):
                actions.w3c_actions.pointer_action.click()
        actions.perform()
        assert webkit.find_element("id", "verdict").text == "Solved with hints"
    webkit.execute_script("carry.click()")
    webkit.find_element("id", "copy-link").click()
    link = webkit.find_element("css selector", "#own-link:not([hidden])").get_property("value")
    webkit.execute_script("localStorage.clear()")
    webkit.get(link)
    assert "3 new results" in webkit.find_element("css selector", "#parcel-note:not([hidden])").text
