"""A recipe may put a worked example's steps into its own words, so those steps never change."""

import json
import tomllib
from pathlib import Path

import pytest

import netforge
from netforge.book.primers import topic_of
from netforge.kinds import KINDS
from tests.book.reading import page_texts

VERSION_1 = Path(__file__).parent / "version1"
# By topic, each step that 1.0 quoted: its index, rule, place and changes.
QUOTED = json.loads((VERSION_1 / "quoted-steps.json").read_text())


@pytest.mark.parametrize("topic", QUOTED)
def test_the_quoted_steps_keep_their_meaning(topic):
    examples = (example for kind in KINDS.values() for example in kind.guide.examples())
    steps = netforge.explain(next(example for example in examples if topic_of(example) == topic))
    for index, *meaning in QUOTED[topic]:
        assert [steps[index][key] for key in ("rule", "place", "changes")] == meaning


def test_a_recipe_with_its_own_steps_prints_them_all():
    recipe = VERSION_1 / "own-steps.toml"
    printed = "".join("".join(page_texts(netforge.make_book(recipe).pdf)).split())
    guides = tomllib.loads(recipe.read_text(encoding="utf-8"))["guide"]
    for topic in ("net-bounded", "web", "hashi"):
        for step in guides[topic]["steps"]:
            assert step.startswith("Own ") and "".join(step.split()) in printed
