"""What holds for every kind, and what keeps the layers above from knowing any one."""

import ast
from statistics import median

import pytest

import netforge
from netforge.core.levels import LEVELS
from netforge.kinds import KINDS
from tests.support import ROOT, made

LAYERS = ["core", "drawing", "kinds", "packs", "factory", "player", "publish", "book", "api", "cli"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_median_score_rises_with_the_level(kind):
    medians = [
        median(puzzle["difficulty"]["score"] for puzzle in made(kind, 21, level=level))
        for level in LEVELS
    ]
    assert medians == sorted(set(medians))


@pytest.mark.parametrize("kind", KINDS)
def test_each_worked_example_needs_no_what_if(kind):
    for example in KINDS[kind].guide.examples():
        assert netforge.solve(example)["difficulty"]["level"] in LEVELS[:2]


def test_imports_point_only_down_and_never_into_one_kind():
    wrong = []
    for rank, layer in enumerate(LAYERS):
        for path in (ROOT / "netforge" / layer).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                names = (node.module or "").split(".") if isinstance(node, ast.ImportFrom) else []
                if names[:1] == ["netforge"]:
                    into_a_kind = names[1] == "kinds" and names[2:3] not in ([], ["interface"])
                    if names[1] not in LAYERS[: rank + 1] or (into_a_kind and layer != "kinds"):
                        wrong.append((path.name, node.module))
    assert wrong == []
