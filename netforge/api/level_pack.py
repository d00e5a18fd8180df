"""Making level packs."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Unpack

from netforge.api.arguments import ids_of, taking_output_options
from netforge.book.recipe import BOOK_KEYS, SECTION_KEYS
from netforge.core.checks import checked_path, checked_salt
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.tables import Table, load_toml, naming, unknown
from netforge.factory.level_packs import CURVES, level_pack
from netforge.factory.orders import read_orders, shared_series_warnings
from netforge.factory.pools.dispatch import crew_of
from netforge.packs.writing import decoded, encoded
from netforge.publish.delivery import deliver_finished
from netforge.publish.drafts import FilePath
from netforge.publish.finishing import finished
from netforge.publish.gate import Gate
from netforge.publish.output import OutputOptions, output_to, pace_and_model
from netforge.publish.rendering import ready


@taking_output_options
def make_pack(
    recipe: FilePath | Mapping[str, object],
    path: FilePath | None = None,
    format: str | None = None,
    *,
    exclude: Iterable[str | Puzzle] = (),
    salt: str | None = None,
    jobs: int | None = 1,
    **options: Unpack[OutputOptions],
) -> list[Puzzle]:
    """Make a level pack as `netforge pack` does, and write it to `path` if one is given.

    `recipe` is a book's, as a TOML file or a dict, and needs no `title`.
    """
    crew, gate = crew_of(jobs, None), Gate()
    if isinstance(recipe, Mapping):
        file, values = None, dict(recipe)
    else:
        values = load_toml(file := Path(checked_path("the recipe", recipe)))
        gate.protect(file)
    pace: Any = options.get("pace") or values.get("pace")
    if file and isinstance(pace, str) and not options.get("pace"):
        pace = file.parent / pace
    options["pace"], model = pace_and_model(pace, options.get("model"), gate)
    if model is not None:
        values["model"] = model
    with naming(str(file)) if file else nullcontext():
        table = Table(values, BOOK_KEYS)
        orders = read_orders(table, file.parent if file else Path(), SECTION_KEYS)
        if not orders:
            raise InputError("the recipe has no [[section]]")
        if (curve := table.line("curve").lower()) not in ("", *CURVES):
            raise unknown("curve", curve, CURVES)
        options["title"] = options.get("title") or table.line("title") or None
    gate.protect(*(named for order in orders for named in order.files))
    excluded = ids_of(exclude, gate)
    output = output_to(os.devnull if path is None else path, format, gate, **options)
    for warning in shared_series_warnings(orders):
        warnings.warn(warning, stacklevel=2)
    puzzles = level_pack(orders, bool(curve), set(excluded), checked_salt(salt), crew)
    puzzles = list(decoded(finished(encoded(ready(puzzles, output)), output)))
    if path is not None:
        deliver_finished(encoded(puzzles), output, crew)
    return puzzles
