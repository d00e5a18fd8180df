"""Reading a recipe's [[section]] tables, which order the puzzles of a book or a level pack."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.core.tables import Table, naming, unknown
from netforge.core.versions import DEFAULT_GENERATOR, MODEL
from netforge.engine.windows import HIGHEST_SCORE
from netforge.factory.pools.dispatch import ALONE, Crew
from netforge.factory.series import Run, Series, series_of
from netforge.kinds import KIND_NAMES, KINDS, all_board_options, files_named_in
from netforge.kinds.interface.options import Request, parse_size
from netforge.packs.writing import decoded

MOST_PUZZLES = 20_000  # more than the thickest book holds
MOST_SIZES = 16  # of one range, beyond which some are passed over
CURVES = ("rising", "smooth")
ANY_SCORE = f"1..{HIGHEST_SCORE}"  # until a smooth curve gives each puzzle its own


class Order(NamedTuple):
    """One section of a recipe."""

    place: str  # where it stands, for messages
    series: tuple[Series, ...]  # one for each size, from the smallest, without any salt
    request: Request  # its board options as they were given
    puzzles: int
    curve: str | None  # its recipe's
    breathers: range  # the places of its easier puzzles
    title: str
    files: list[str | PathLike[str]]  # that its board options name
    table: Table  # for the keys that only a book reads

    @property
    def name(self) -> str:
        return f"{self.place} ({self.title})" if self.title else self.place

    def made(
        self, count: int, salt: str = "", exclude: Iterable[str] = (), crew: Crew = ALONE
    ) -> Iterator[Puzzle]:
        """Make an equal share at each size. The largest sizes take any remainder."""
        with naming(self.place):
            for number, series in enumerate(self.series):
                if share := (count + number) // len(self.series):
                    run = Run(series._replace(salt=salt), 0, share, exclude)
                    yield from decoded(run.blocks(crew))


def read_board(table: Table, folder: Path) -> tuple[str, Request]:
    """Read a table's kind and board options. A file that one names is looked for from `folder`."""
    table.require("kind")
    kind = table.line("kind").lower()
    if kind not in KIND_NAMES:
        raise unknown("kind", kind, KINDS)
    kind = KIND_NAMES[kind].name
    request = {name: table.values[name] for name in all_board_options() if name in table.values}
    for option in KINDS[kind].options.OPTIONS:
        value = request.get(option.name)
        if option.may_name_file and isinstance(value, str) and value not in option.choices:
            request[option.name] = str(folder / value) if isfile(folder / value) else value
    return kind, request


def sizes_in(size: object) -> list[object]:
    """List the sizes of a range such as `5..11` or `7x9..13x19`. Any other value stands alone."""
    if not isinstance(size, str) or ".." not in size:
        return [size]
    first, last = map(parse_size, size.split("..", 1))
    growths = [end - start for start, end in zip(first, last, strict=True)]
    if min(growths) < 0:
        raise InputError(f"size {size!r} shrinks: each side must end at least as long as it starts")
    steps = max(1, min(max(growths), MOST_SIZES - 1))

    def side(start: int, growth: int, step: int) -> int:
        return start + (2 * growth * step + steps) // (2 * steps)

    sizes = (map(side, first, growths, (step, step)) for step in range(steps + 1))
    return list(dict.fromkeys("x".join(map(str, sides)) for sides in sizes))


def read_orders(recipe: Table, folder: Path, other_keys: Collection[str]) -> list[Order]:
    """Read the sections, which may have `other_keys` beside a board, count, seed and title."""
    generator = recipe.whole("generator", 1, 999) or DEFAULT_GENERATOR
    model = recipe.whole("model", 1, 999) or MODEL
    sections = recipe.values.get("section", [])
    if not isinstance(sections, list):
        raise InputError("start each section with [[section]], in double brackets")
    curve = recipe.choice("curve", CURVES) if recipe.line("curve") else None
    _breathers(recipe, curve, 0, 0)  # A fault in this key is no section's.
    if sections:
        recipe.require("seed")
    keys = ("kind", "count", "title", "seed", "breather", *other_keys, *all_board_options())
    orders: list[Order] = []
    for number, values in enumerate(sections, 1):
        with naming(place := f"section {number}"):
            for key in values if isinstance(values, Mapping) else ():
                if key in recipe.keys and key not in keys:
                    raise InputError(
                        f"`{key}` is a key of the book: move it above the first section"
                    )
            table = Table(values, keys)
            table.require("kind", "count")
            seed = table.verbatim("seed", or_number=True) or recipe.verbatim("seed", or_number=True)
            kind, request = read_board(table, folder)
            asked = {"score": ANY_SCORE, **request} if curve == "smooth" else request
            series = tuple(
                series_of(kind, {**asked, "size": size}, seed, generator=generator, model=model)
                for size in sizes_in(request.get("size"))
            )
            count = table.whole("count", 1, MOST_PUZZLES) or 0
            if "breather" in table.values:
                breathers = _breathers(table, curve, 0, count)
            else:
                breathers = _breathers(recipe, curve, sum(one.puzzles for one in orders), count)
            title, files = table.line("title"), files_named_in(request)
            orders.append(
                Order(place, series, request, count, curve, breathers, title, files, table)
            )
    if (total := sum(order.puzzles for order in orders)) > MOST_PUZZLES:
        raise InputError(f"a recipe holds at most {MOST_PUZZLES:,} puzzles, not {total:,}")
    return orders


def _breathers(table: Table, curve: str | None, before: int, count: int) -> range:
    """Place a section's breathers, given how many of the table's puzzles come before it."""
    every = table.whole("breather", 2, MOST_PUZZLES)
    if every and curve != "smooth":
        raise InputError('a `breather` needs curve = "smooth", above the first section')
    return range(every - 1 - before % every, count, every) if every else range(0)


def fill_orders(
    orders: Sequence[Order], excluded: set[str], salt: str, crew: Crew
) -> list[list[Puzzle]]:
    """Make each order's puzzles from its seed and board options alone, and pass over repeats."""
    taken = set(excluded)
    filled = []
    with progress_bar(sum(order.puzzles for order in orders), "puzzles") as progress:
        for order in orders:
            puzzles = []
            for puzzle in order.made(order.puzzles, salt, taken, crew):
                puzzles.append(puzzle)
                progress.update(1)
            taken.update(puzzle["id"] for puzzle in puzzles)
            filled.append(puzzles)
    return filled


def shared_series_warnings(orders: Sequence[Order]) -> list[str]:
    return [
        f"{order.place} has the board options of {earlier.place}, so it carries on the same "
        "series: give it a `seed` of its own to make it independent"
        for order in orders
        if order.curve != "smooth"
        and (earlier := next(one for one in orders if one.series == order.series)) is not order
    ]
