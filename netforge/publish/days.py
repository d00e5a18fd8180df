"""A folder of dailies: a pack a day and an index, written so that nothing published is spoilt."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import pairwise

import orjson

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.factory.pools.dispatch import Crew
from netforge.judging.days import days_off_in
from netforge.packs.names import INDEX_NAME, PACK_NAME
from netforge.packs.writing import as_json, decoded, encoded
from netforge.publish.folders import Folder
from netforge.publish.gate import holds
from netforge.publish.marks import is_marked
from netforge.publish.output import COLUMN_ENDINGS, Output
from netforge.publish.site import Site, site_in

REVISABLE_KEYS = ("solution", "difficulty", "par", "cells", "hints")  # it stays the same puzzle


def write_days_folder(
    blocks: Iterable[bytes],
    output: Output,
    crew: Crew,
    force: bool,
    days_off: Collection[str],
    before: bytes,
) -> None:
    """`blocks` has one of JSONL for each day. Nothing is written if any would be refused."""
    folder = Folder(output)
    if is_marked(folder.path / PACK_NAME):
        raise InputError(f"{folder.path} holds a {PACK_NAME}, so dailies need another folder")
    if folder.path.is_dir():
        output.gate.check_writable(folder.path / INDEX_NAME)
    packs = {next(decoded([block]))["date"]: [block] for block in blocks if block}
    earlier = folder.days()
    for day in packs.keys() - set(earlier):
        output.gate.check(folder.path / f"{day}.json")
    saved = {
        day: folder.saved(day)
        for day in earlier  # comparing bytes is much quicker than reading a pack
        if day in packs and not holds(folder.path / f"{day}.json", b"".join(as_json(packs[day])))
    }
    changed = [day for day in saved if _boards(saved[day]) != _boards(decoded(packs[day]))]
    if not (force and output.chosen_model):
        for day in saved.keys() - set(changed):
            packs[day] = [b"".join(encoded(map(_as_estimated, decoded(packs[day]), saved[day])))]
    if not force:
        _refuse_changes(changed, folder)
        _refuse_forgotten_salt(packs, folder, earlier)
    days = sorted({*earlier, *packs})
    site = site_in(folder, days, packs)
    index = _index(days, sorted({*days_off_in(folder.path), *days_off} - set(days)), site)
    output.gate.check(folder.path / INDEX_NAME, index)
    # A column shows the answer to the day before, so it is spoilt when that day is replaced.
    spoilt = [day for last, day in pairwise(days) if last in changed and folder.columns(day)]
    outdated = [folder.path / name for day in spoilt for name in folder.columns(day)]
    output.gate.vouch_for(outdated)
    columns = _columns(folder, packs, spoilt, before) if output.format in COLUMN_ENDINGS else {}
    folder.write(packs, columns, crew)
    for path in outdated:
        if path.name not in columns:
            output.gate.remove(path)
    output.gate.write(folder.path / INDEX_NAME, index)
    if site:
        site.write(crew)
    else:
        folder.withdraw_hints(f"{day}.html" for day in packs)


def _columns(
    folder: Folder, packs: dict[str, list[bytes]], spoilt: list[str], before: bytes
) -> dict[str, bytes]:
    """The answer in each is to what the folder holds for the day before, if it holds that day."""
    from netforge.publish.columns import column_files

    known = {day: list(decoded(blocks)) for day, blocks in packs.items()}
    published = {*folder.days(), *packs}
    if ahead := list(decoded([before])):
        known[ahead[0]["date"]] = folder.saved(ahead[0]["date"]) or ahead
    days = sorted({*published, *known})
    pairs = (
        (known.get(day) or folder.saved(day), known.get(last) or folder.saved(last))
        for last, day in pairwise(["", *days])
        if day in packs or day in spoilt
    )
    return column_files((pair for pair in pairs if pair[0]), folder.output)


def _index(days: list[str], days_off: list[str], site: Site | None) -> bytes:
    index: dict[str, object] = {"format": "netforge-index", "version": 1, "days": days}
    more = {"days_off": days_off, "site": site and site.settings}
    index |= {key: value for key, value in more.items() if value}
    return orjson.dumps(index, option=orjson.OPT_APPEND_NEWLINE)


def _boards(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return [{key: one[key] for key in one if key not in REVISABLE_KEYS} for one in puzzles]


def _as_estimated(puzzle: Puzzle, saved: Puzzle) -> Puzzle:
    """A published day keeps its model, and its pace unless given one: players raced that par."""

    def model(one: Puzzle) -> object:
        return one.get("difficulty", {}).get("model")

    loses_pace = "pace" in saved.get("par", {}) and "pace" not in puzzle.get("par", {})
    if (
        "par" not in saved
        or model(saved) is None
        or (model(saved) == model(puzzle) and not loses_pace)
    ):
        return puzzle
    return puzzle | {"difficulty": saved["difficulty"], "par": saved["par"]}


def _refuse_changes(changed: list[str], folder: Folder) -> None:
    if changed:
        others = f" (and {len(changed) - 1} later)" if len(changed) > 1 else ""
        raise WorkError(
            f"{folder.path / changed[0]}.json{others} holds other puzzles, or is damaged. Nothing "
            "was written: use the options and the salt that made it, or --force to replace it"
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
