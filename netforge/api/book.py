"""Making books."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from netforge.api.arguments import ids_of, puzzles_in
from netforge.book.building import COVER_FILES, Book, build_books
from netforge.book.primers import texts_as_toml
from netforge.book.recipe import load_recipe, read_recipe
from netforge.core.checks import checked_path, checked_salt
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.packs.sources import Input
from netforge.packs.writing import as_json, encoded
from netforge.publish.curve_plot import curve_plot
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate

__all__ = ["Book", "book_texts", "make_book"]

_ENDINGS = {
    "book": [".pdf"],
    "cover": [".pdf"],
    "proof": [".pdf"],
    "front": [".png"],
    "pack": [".json", ".jsonl"],
    "plot": [".svg", ".png"],
}


def make_book(
    recipe: FilePath | Mapping[str, object],
    path: FilePath | None = None,
    *,
    puzzles: Input | Iterable[Input] | None = None,
    changes: Mapping[str, object] | None = None,
    exclude: Iterable[str | Puzzle] = (),
    pack: FilePath | None = None,
    cover: FilePath | None = None,
    proof: FilePath | None = None,
    front: FilePath | None = None,
    plot: FilePath | None = None,
    salt: str | None = None,
    jobs: int | None = 1,
) -> Book:
    """Make a book as `netforge book` does, and write its PDF to `path` if one is given.

    `recipe` is a TOML file or the same keys as a dict, and `changes` replaces top-level keys of
    it. `puzzles` take the place of its sections. `exclude` lists ids or puzzles to keep out, and
    `pack` is where to save the book's puzzles. `cover` is where to write the cover's PDF, `proof`
    the same with its guide lines, and `front` a PNG of its front. `plot` is where to draw the
    puzzles' scores, as an SVG or a PNG.

    With `volumes` in the recipe, each name gets the volume's number, as in `book-1.pdf`. The
    first volume is returned, with the rest as its `later_volumes`.
    """
    gate = Gate()
    if not isinstance(changes, Mapping | None):
        raise InputError(f"`changes` must be a dict, not {changes!r:.40}")
    if isinstance(recipe, Mapping):
        checked = read_recipe({**recipe, **(changes or {})})
    else:
        checked = load_recipe(Path(checked_path("the recipe", recipe)), changes or {})
        gate.protect(recipe)
    gate.protect(*checked.files)
    given = None if puzzles is None else puzzles_in(puzzles, gate)
    excluded = ids_of(exclude, gate)
    named = {
        "book": path,
        "pack": pack,
        "cover": cover,
        "proof": proof,
        "front": front,
        "plot": plot,
    }
    outputs = {role: _output(role, name, gate) for role, name in named.items() if name is not None}
    numbers = () if checked.volume else range(1, checked.volumes + 1)
    names = [{role: _numbered(outputs[role], n) for role in outputs} for n in numbers] or [outputs]
    gate.admit(*(name for own in names for name in own.values()))
    wanted = [role for role in outputs if role in COVER_FILES]
    built = build_books(checked, given, set(excluded), checked_salt(salt), jobs, wanted)
    books = []
    files: dict[str, bytes] = {}
    for own, (book, contents) in zip(names, built, strict=True):
        contents["book"] = book.pdf
        if "pack" in own:
            blocks = encoded(book.puzzles)
            is_lines = own["pack"].lower().endswith(".jsonl")
            contents["pack"] = b"".join(blocks if is_lines else as_json(blocks))
        if "plot" in own:
            contents["plot"] = curve_plot(book.puzzles, own["plot"])
        files |= {name: contents[role] for role, name in own.items()}
        books.append(book._replace(files=tuple(own.values())))
    gate.write_together(files)
    return books[0]._replace(later_volumes=tuple(books[1:]))


def book_texts() -> str:
    """Returns every text that a recipe can replace, as TOML."""
    return texts_as_toml()


def _output(role: str, given: FilePath, gate: Gate) -> str:
    name, endings = os.fspath(checked_path("the output", given)), _ENDINGS[role]
    gate.refuse_input(name)
    if Path(name).suffix.lower() not in (*endings, ""):
        raise InputError(
            f"a {role} is a {endings[0][1:].upper()} file, so it cannot be named {name}: "
            f"end the name in {' or '.join(endings)}"
        )
    return name


def _numbered(name: str, volume: int) -> str:
    stem, ending = os.path.splitext(name)
    if name == "-" or not os.path.basename(stem):
        raise InputError(f"volumes need a file's name to put their numbers in, not {name}")
    return f"{stem}-{volume}{ending}"
