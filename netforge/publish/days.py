"""A folder of dailies: a pack a day and an index, written so that nothing published is spoilt."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable
from itertools import pairwise

import orjson

from netforge.core.errors import InputError, InputWarning, WorkError
from netforge.core.puzzle import GEOMETRY_KEYS, TELLING_KEYS, Puzzle, without
from netforge.factory.pools.dispatch import Crew
from netforge.judging.days import days_off_in
from netforge.packs.names import INDEX_NAME, PACK_NAME
from netforge.packs.writing import as_json, decoded, encoded
from netforge.publish.folders import Folder
from netforge.publish.gate import holds
from netforge.publish.marks import is_marked
from netforge.publish.options import Options
from netforge.publish.site import SiteJob, site_in

ESTIMATES = ("difficulty", "par")
REVISABLE_KEYS = (*TELLING_KEYS, *ESTIMATES, *GEOMETRY_KEYS)  # It is the same puzzle without them.

Days = dict[str, list[Puzzle]]


def write_days_folder(
    blocks: Iterable[bytes],
    folder: Folder,
    crew: Crew,
    force: bool,
    days_off: Collection[str],
    before: bytes,
    **notes: object,
) -> None:
    """Write a pack for each block, or else nothing. The record keeps `notes` with each."""
    record, options = folder.record, folder.output.options
    if is_marked(folder.path / PACK_NAME):
        raise InputError(f"{folder.path} holds a {PACK_NAME}, so dailies need another folder")
    packs = {next(decoded([block]))["date"]: [block] for block in blocks if block}
    earlier = folder.days()
    days = sorted({*earlier, *packs})
    following = dict(pairwise(days))
    for day in {*packs, *(following[day] for day in packs if day in following)}:
        folder.adopt(day)
    saved = {
        day: folder.saved(day)
        for day in earlier  # Comparing bytes is much quicker than reading a pack.
        if day in packs and not holds(folder.path / f"{day}.json", b"".join(as_json(packs[day])))
    }
    made = {day: list(decoded(packs[day])) for day in saved}
    changed = [day for day in saved if _boards(saved[day]) != _boards(made[day])]
    if not force:
        _refuse_changes(changed, folder)
        _refuse_forgotten_salt(packs, folder, earlier)
    if not (force and options.sets_estimates):
        _keep_estimates(made, {day: saved[day] for day in saved if day not in changed}, options)
    for day in saved:
        if "solutions" not in options.given and saved[day] and not _has_answers(saved[day]):
            made[day] = [without(puzzle, TELLING_KEYS) for puzzle in made[day]]
        packs[day] = [b"".join(encoded(made[day]))]
    site = site_in(folder, days, packs)
    index = _index(days, sorted({*days_off_in(folder.path), *days_off} - set(days)), site)
    _check_index(folder, index)
    # A column shows the answer to the day before, so it is spoilt with that day.
    withheld = [day for day in saved if _has_answers(saved[day]) and not _has_answers(made[day])]
    spoilt = {following[day] for day in (*changed, *withheld) if day in following}
    spoilt = {day for day in spoilt if folder.columns(day)}
    folder.provably_own(name for day in withheld for name in folder.columns(following.get(day, "")))
    is_column = folder.output.format.layout == "column"
    columns = _columns(folder, packs, spoilt, before) if is_column else {}
    outdated = [name for day in spoilt for name in folder.columns(day)]
    outdated += [] if site else [f"{day}.html" for day in changed]
    folder.write(packs, columns, crew, outdated, **notes)
    record.write(INDEX_NAME, [index])
    if site:
        site.write(folder, crew)


def _columns(
    folder: Folder, packs: dict[str, list[bytes]], spoilt: Collection[str], before: bytes
) -> dict[str, bytes]:
    """Draw the columns by name. Each has the answer to what the folder holds for the day before."""
    from netforge.publish.columns import column_files

    known = {day: list(decoded(blocks)) for day, blocks in packs.items()}
    if ahead := list(decoded([before])):
        known[ahead[0]["date"]] = folder.saved(ahead[0]["date"]) or ahead
    pairs = (
        (known.get(day) or folder.saved(day), known.get(last) or folder.saved(last))
        for last, day in pairwise(["", *sorted({*folder.days(), *known})])
        if day in packs or day in spoilt
    )
    ending = folder.output.format.in_folder
    drawn = column_files((pair for pair in pairs if pair[0]), folder.output.options, ending[-3:])
    return {day + ending: data for day, data in drawn.items()}


def _index(days: list[str], days_off: list[str], site: SiteJob | None) -> bytes:
    index: dict[str, object] = {"format": "netforge-index", "version": 1, "days": days}
    more = {"days_off": days_off, "site": site and site.settings}
    index |= {key: value for key, value in more.items() if value}
    return orjson.dumps(index, option=orjson.OPT_APPEND_NEWLINE)


def _check_index(folder: Folder, index: bytes) -> None:
    if INDEX_NAME not in folder.record.entries and (folder.path / INDEX_NAME).is_file():
        from netforge.publish.adoption import is_index

        if is_index((folder.path / INDEX_NAME).read_bytes()):
            folder.record.adopt(INDEX_NAME)
    folder.record.check(INDEX_NAME, index)


def _boards(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return [without(puzzle, REVISABLE_KEYS) for puzzle in puzzles]


def _has_answers(puzzles: Iterable[Puzzle]) -> bool:
    return any("solution" in puzzle for puzzle in puzzles)


def _keep_estimates(made: Days, published: Days, options: Options) -> None:
    """A published day keeps its score and par, since players have raced that par."""
    kept = []
    for day, olds in published.items():
        news = made[day]
        made[day] = [
            new | {key: old[key] for key in ESTIMATES if key in old}
            for new, old in zip(news, olds, strict=True)
        ]
        kept += [day] * (made[day] != news)
    if kept and options.sets_estimates:
        others = f" (and {len(kept) - 1} later)" if len(kept) > 1 else ""
        message = f"{kept[0]}{others} is published, so it keeps its par: add --force to change it"
        warnings.warn(message, InputWarning, stacklevel=2)


def _refuse_changes(changed: list[str], folder: Folder) -> None:
    if changed:
        folder.record.check(f"{changed[0]}.json")  # `--force` would be no help with an edited one.
        others = f" (and {len(changed) - 1} later)" if len(changed) > 1 else ""
        raise WorkError(
            f"{folder.path / changed[0]}.json{others} holds other puzzles. Nothing was written: "
            "use the options and the salt that made it, or --force to replace it"
        )


def _refuse_forgotten_salt(packs: dict[str, list[bytes]], folder: Folder, days: list[str]) -> None:
    first_new = min(packs.keys() - set(days), default=None)
    if first_new is None or not days or _is_salted(decoded(packs[first_new])):
        return
    before = max((day for day in days if day < first_new), default=days[0])
    if _is_salted(folder.saved(before)):
        raise WorkError(
            f"{folder.path / before}.json was made with a salt, and {first_new} has none, so "
            "anyone could work it out. Nothing was written: give the salt, or --force to add it"
        )


def _is_salted(puzzles: Iterable[Puzzle]) -> bool:
    return any(puzzle.get("origin", {}).get("salted") for puzzle in puzzles)
