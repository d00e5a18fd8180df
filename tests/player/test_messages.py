"""The page fills a message in as Python does."""

import pytest

from netforge import MissingMessage
from netforge.kinds import KINDS
from netforge.words import LANGUAGES, SCRIPT, Catalogue, catalogue
from netforge.words.catalogue import shipped
from tests.support import made
from tests.words.test_messages import CASES, OWN


@pytest.fixture(scope="module")
def in_browser(browser):
    page = browser.new_page()
    page.add_script_tag(path=SCRIPT)
    fill = """([language, messages, cases]) => {
      const say = speaker(language, messages);
      return cases.map(([key, args]) => say(key, args));
    }"""
    yield lambda *arguments: page.evaluate(fill, arguments)
    page.close()


def step_messages():
    steps = [s for k in KINDS for s in KINDS[k].solvers.hint_steps(made(k, level="expert")[0])]
    links = [link for step in steps for link in (step, *step.chain)]
    return [(f"steps.{link.key}", link.args) for link in links]


def test_plural_forms_lists_and_phrases(in_browser):
    assert in_browser("pl", OWN, CASES) == [text for _, _, text in CASES]


@pytest.mark.parametrize("language", LANGUAGES)
def test_steps(in_browser, language):
    words, cases = catalogue(language), step_messages()
    messages = words.messages("steps.net", "steps.bridges")
    assert in_browser(language, messages, cases) == [words.fill(*case) for case in cases]


def test_a_missing_sentence_goes_through_english_phrases(in_browser):
    own = {**shipped("de", "steps"), **shipped("en", "common")}
    del own["steps.net.edge"]
    words, cases = Catalogue("de", own), step_messages()
    with pytest.warns(MissingMessage, match=r"has no steps\.net\.edge: "):
        messages = words.messages("steps")
    assert in_browser("de", messages, cases) == [words.fill(*case) for case in cases]
