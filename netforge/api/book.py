"""Making books."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from netforge.api.arguments import each_input, ids_of
from netforge.book.making import Book, build_book
from netforge.book.recipe import load_recipe, read_recipe
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.factory.checks import checked_salt
from netforge.packs.atomic import FilePath, check_writable, write_file
from netforge.packs.reading import read_puzzles
from netforge.packs.sources import Input
from netforge.packs.writing import save_pack
from netforge.publish.output import EXTENSIONS

__all__ = ["Book", "make_book"]


def make_book(
    recipe: FilePath | Mapping[str, object],
    path: FilePath | None = None,
    *,
    puzzles: Input | Iterable[Input] | None = None,
    changes: Mapping[str, object] | None = None,
    exclude: Iterable[str | Puzzle] = (),
    pack: FilePath | None = None,
    salt: str | None = None,
    jobs: int | None = 1,
) -> Book:
    """Make a book as `netforge book` does, and write its PDF to `path` if one is given.

    `recipe` is a TOML file or the same keys as a dict, and `changes` replaces top-level keys of
    it. `puzzles` take the place of its sections. `exclude` lists ids or puzzles to keep out, and
    `pack` is where to save the book's puzzles.
    """
    if isinstance(recipe, Mapping):
        checked = read_recipe({**recipe, **(changes or {})})
    else:
        checked = load_recipe(Path(recipe), changes or {})
    outputs = [output for output in (path, pack) if output is not None]
    files = outputs if isinstance(recipe, Mapping) else [recipe, *outputs]
    if len(set(map(os.path.realpath, files))) < len(files):
        raise InputError("the recipe, the book and its pack must each have a file of their own")
    if path is not None and (Path(path).suffix.lower() or ".pdf") in EXTENSIONS:
        raise InputError(f"a book is a PDF, so it cannot be named {path}: end the name in .pdf")
    for output in outputs:
        check_writable(output)
    given = None if puzzles is None else read_puzzles(each_input(puzzles))
    book = build_book(checked, given, set(ids_of(exclude)), checked_salt(salt), jobs)
    if pack is not None:
        save_pack(book.puzzles, pack)
    if path is not None:
        write_file(path, book.pdf)
    return book
