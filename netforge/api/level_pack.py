"""Making level packs."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from netforge.api.arguments import given_over, ids_of, output_keys, taking_output_options
from netforge.book.recipe import BOOK_KEYS, SECTION_KEYS
from netforge.core.checks import checked_path, checked_salt
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.tables import Table, load_toml, naming
from netforge.factory.level_packs import level_pack
from netforge.factory.orders import read_orders, shared_series_warnings
from netforge.factory.pools.dispatch import crew_of
from netforge.packs.writing import decoded, encoded
from netforge.publish.curve_plot import checked_plot_name, curve_plot
from netforge.publish.delivery import deliver
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate
from netforge.publish.options import OUTPUT_OPTIONS
from netforge.publish.output import writing_to
from netforge.publish.rendering import ready


@taking_output_options
def make_pack(
    recipe: FilePath | Mapping[str, object],
    path: FilePath | None = None,
    format: str | None = None,
    *,
    exclude: Iterable[str | Puzzle] = (),
    plot: FilePath | None = None,
    salt: str | None = None,
    jobs: int | None = 1,
    **options: Any,
) -> list[Puzzle]:
    """Make a level pack as `netforge pack` does, and write it to `path` if one is given.

    `recipe` is a book's, as a TOML file or a dict, and needs no `title`. Its keys may also be
    output options, which hold for those that are not given. `plot` is where to draw the scores, as
    an SVG or a PNG.
    """
    crew, gate = crew_of(jobs, None), Gate()
    if isinstance(recipe, Mapping):
        file, values = None, dict(recipe)
    else:
        values = load_toml(file := Path(checked_path("the recipe", recipe)))
        gate.protect(file)
    folder, in_recipe = file.parent if file else Path(), partial(_naming_file, file)
    keys = (*BOOK_KEYS, *OUTPUT_OPTIONS)
    with in_recipe():
        options = given_over(options, output_keys(Table(values, keys), folder))
    excluded = ids_of(exclude, gate)
    with writing_to(os.devnull if path is None else path, format, gate, options) as output:
        with in_recipe():
            table = Table(values | {"model": output.options.model}, keys)
            orders = read_orders(table, folder, SECTION_KEYS)
            if not orders:
                raise InputError("the recipe has no [[section]]")
        gate.protect(*(named for order in orders for named in order.files))
        if plot is not None:
            gate.admit(plot := checked_plot_name(plot))
        for warning in shared_series_warnings(orders):
            warnings.warn(warning, stacklevel=2)
        puzzles = level_pack(orders, set(excluded), checked_salt(salt), crew)
        puzzles = list(decoded(output.options.finished(encoded(ready(puzzles, output)))))
        if path is not None:
            deliver(encoded(puzzles), output, crew)
        if plot is not None:
            gate.write(plot, curve_plot(puzzles, plot))
    return puzzles


def _naming_file(file: Path | None) -> AbstractContextManager[None]:
    return naming(str(file)) if file else nullcontext()
