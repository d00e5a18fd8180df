"""The files that `netforge init` writes. Each product's templates are in a folder of its name."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from importlib.resources import files
from typing import NamedTuple

from netforge.packs.schema import typescript
from netforge.words.hint_texts import hint_texts_json

RECIPE = "netforge.toml"


class Starter(NamedTuple):
    command: str  # makes the product, from inside the folder
    result: str  # tells the user what that command makes
    templates: Mapping[str, str] = {}  # beside the recipe, by the path that each is written to
    generated: Mapping[str, Callable[[], str]] = {}


STARTERS = {
    "site": Starter(
        f"netforge daily --calendar {RECIPE}",
        "The site will be site/index.html. The top of puzzles.yml says how to publish it daily.",
        {".github/workflows/puzzles.yml": "workflow.yml", "site/.gitignore": "gitignore.txt"},
    ),
    "book": Starter(
        f"netforge book {RECIPE} -o book.pdf --cover cover.pdf",
        "The printer will need book.pdf and cover.pdf.",
    ),
    "game": Starter(
        f"netforge pack {RECIPE} --shared-geometry --hint-objects --plot curve.svg -o levels.json",
        "Once levels.json is made, run `python -m http.server` and play at http://localhost:8000.",
        {name: name for name in ("index.html", "game.js", "tsconfig.json")},
        {"netforge.d.ts": typescript, "hints.json": hint_texts_json},
    ),
    "column": Starter(
        f"netforge daily --calendar {RECIPE}",
        "There will be a PDF in columns/ for today and for each of the next six days.",
    ),
}


def starter_files(product: str) -> dict[str, str]:
    """Give each file's text by its path. The seed is new, so that no two users get one book."""
    starter = STARTERS[product]
    blanks = {"@SEED@": os.urandom(8).hex(), "@TODAY@": str(datetime.now(UTC).date())}
    texts = {}
    for path, name in {RECIPE: RECIPE, **starter.templates}.items():
        texts[path] = (files(__name__) / product / name).read_text(encoding="utf-8")
        for blank, value in blanks.items():
            texts[path] = texts[path].replace(blank, value)
    return texts | {path: make() for path, make in starter.generated.items()}
