"""Making books."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from netforge.api.arguments import ids_of, puzzles_in
from netforge.book.building import COVER_FILES, Book, build_book
from netforge.book.recipe import load_recipe, read_recipe
from netforge.core.checks import checked_path, checked_salt
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.packs.sources import Input
from netforge.packs.writing import as_json, encoded
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate
from netforge.publish.output import EXTENSIONS

__all__ = ["Book", "make_book"]

_KNOWN_EXTENSIONS = (*EXTENSIONS, ".pdf", ".jpg", ".jpeg")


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
    salt: str | None = None,
    jobs: int | None = 1,
) -> Book:
    """Make a book as `netforge book` does, and write its PDF to `path` if one is given.

    `recipe` is a TOML file or the same keys as a dict, and `changes` replaces top-level keys of
    it. `puzzles` take the place of its sections. `exclude` lists ids or puzzles to keep out, and
    `pack` is where to save the book's puzzles. `cover` is where to write the cover's PDF, `proof`
    the same with its guide lines, and `front` a PNG of its front.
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
    named = {"book": path, "pack": pack, "cover": cover, "proof": proof, "front": front}
    outputs = {
        name: checked_path("the output", output)
        for name, output in named.items()
        if output is not None
    }
    for name, output in outputs.items():
        if name != "pack":
            _check_extension(name, output)
    gate.admit(*outputs.values())
    wanted = [name for name in outputs if name in COVER_FILES]
    book, cover_files = build_book(checked, given, set(excluded), checked_salt(salt), jobs, wanted)
    for output in outputs.values():
        gate.check(output)  # some inputs are known only once they have been read
    if pack is not None:
        blocks = encoded(book.puzzles)
        is_lines = os.fspath(pack).lower().endswith(".jsonl")
        gate.write(pack, b"".join(blocks if is_lines else as_json(blocks)))
    if path is not None:
        gate.write(path, book.pdf)
    for name, data in cover_files.items():
        gate.write(outputs[name], data)
    return book


def _check_extension(name: str, path: FilePath) -> None:
    wanted = ".png" if name == "front" else ".pdf"
    if (found := Path(path).suffix.lower()) not in (wanted, "") and found in _KNOWN_EXTENSIONS:
        raise InputError(
            f"a {name} is a {wanted[1:].upper()}, so it cannot be named {path}: "
            f"end the name in {wanted}"
        )
