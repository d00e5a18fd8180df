"""Writing a run to a JSONL file in such a way that an interrupted one can be carried on.

The draft is its own record: nothing is kept beside it. Making its first and last puzzles again
shows whether it had the same options, and that covers the salt without ever storing it.
"""

from __future__ import annotations

import os
from contextlib import closing, suppress
from typing import BinaryIO

import orjson

from netforge.core.errors import InputError
from netforge.factory.pools.dispatch import Crew
from netforge.factory.series import INDEX_LIMIT, Exhausted, Run
from netforge.publish.drafts import BLOCK, Draft, draft_path
from netforge.publish.gate import naming_failures
from netforge.publish.output import Output

UNREADABLE = (ValueError, KeyError, TypeError)  # from a line that is not a generated puzzle


def recorded_choices(path: str) -> tuple[str | None, int | None]:
    """Return the seed and the model of the run that `--resume` would carry on, if there is one."""
    with suppress(OSError, *UNREADABLE), open(_earlier_work(path), "rb") as file:
        first = orjson.loads(file.readline())
        return str(first["origin"]["seed"]), first["difficulty"]["model"]
    return None, None


def write_resumable(run: Run, output: Output, resume: bool, crew: Crew) -> None:
    path, gate = str(output.path), output.gate
    with naming_failures(path):
        earlier = _earlier_work(path)
        draft = gate.resumable_draft(path)
        try:
            kept = _restore(run, output, earlier, draft) if resume else 0
        except BaseException:
            draft.set_aside()
            raise
    try:
        with naming_failures(path), closing(run.blocks(crew, bar=True)) as blocks:
            draft.cut_to(kept)
            for block in output.options.finished(blocks):
                draft.file.write(block)
                draft.file.flush()  # a slow puzzle must not be lost in the buffer
            gate.finish(draft, path)
    except BaseException as error:
        if isinstance(error, Exhausted) and not kept:
            draft.discard()
        elif draft.set_aside() and not isinstance(error, Exhausted):
            error.add_note(f"The puzzles so far are in {draft.path}. Add --resume to carry on.")
        raise


def _earlier_work(path: str) -> str:
    """Return the draft, or else the file itself, which may be a shorter run or a copy cut short."""
    draft = draft_path(path)
    return draft if os.path.isfile(draft) and os.path.getsize(draft) else path


def _restore(run: Run, output: Output, earlier: str, draft: Draft) -> int:
    """Count the earlier puzzles as taken, and return how many bytes of the draft they fill."""
    if earlier == draft.path:
        return _replay(run, output, draft.file, earlier)  # opening it again would give up the lock
    if not os.path.exists(earlier):
        return 0
    with open(earlier, "rb") as file:
        kept = _replay(run, output, file, earlier)
        file.seek(0)
        draft.file.writelines(iter(lambda: file.read(BLOCK), b""))
    return kept


def _replay(run: Run, output: Output, file: BinaryIO, name: str) -> int:
    selection = run.selection
    kept = index = 0
    last = b""
    for number, line in enumerate(file, 1):
        whole = line.endswith(b"\n")
        if number == 1:
            _check_remade(run, output, run.start, line, name)
        if not whole:
            break
        if selection.taken == selection.count:
            raise InputError(f"cannot resume {name}: it has more than {selection.count:,} puzzles")
        try:
            puzzle = orjson.loads(line)
            index = puzzle["origin"]["index"]
            if type(index) is not int or not selection.next_free <= index < INDEX_LIMIT:
                raise ValueError
            selection.restore(int.from_bytes(bytes.fromhex(puzzle["id"]), "big"), index)
        except (*UNREADABLE, OverflowError):
            raise InputError(f"cannot resume {name}: line {number} is damaged") from None
        kept += len(line)
        last = line
    if selection.taken > 1:
        _check_remade(run, output, index, last, name)
    return kept


def _check_remade(run: Run, output: Output, start: int, line: bytes, name: str) -> None:
    """The line, which may be cut short, must be what this run makes from `start`."""
    again = Run(run.series, start, 1, run.excluded, run.makers)
    remade = b"".join(output.options.finished(again.blocks()))
    # Without a seed to go by, a first line cut short was nobody's puzzle yet.
    cut_short = not line.endswith(b"\n") and line[:20] == remade[: min(20, len(line))]
    if line != remade and not cut_short:
        raise InputError(
            f"cannot resume {name}: {_difference(line, remade)}. "
            "Use the same options, or leave out --resume to start again"
        )


def _difference(line: bytes, remade: bytes) -> str:
    ours = orjson.loads(remade)
    try:
        theirs = orjson.loads(line)
        origin = theirs["origin"]
        stated = {"kind": theirs["kind"], **origin["options"], **origin}
        model = theirs["difficulty"]["model"]
    except UNREADABLE:
        return "it is not a JSONL pack that `generate` wrote"
    wanted = {"kind": ours["kind"], **ours["origin"]["options"], **ours["origin"]}
    for name in ("kind", *ours["origin"]["options"], *origin["options"], "generator", "seed"):
        if stated.get(name) != wanted.get(name):
            return f"it has {name} {stated.get(name)!r}, not {wanted.get(name)!r}"
    if stated.get("salted") != wanted["salted"]:
        return f"it was made {'without' if wanted['salted'] else 'with'} a salt"
    if model != ours["difficulty"]["model"]:
        return f"it has model {model!r}, not {ours['difficulty']['model']}"
    if ("solution" in theirs) != ("solution" in ours):
        return f"it was made {'without' if 'solution' in theirs else 'with'} --no-solutions"
    if stated.get("index") != wanted["index"]:
        return f"it starts at index {stated.get('index')}, not {wanted['index']}"
    if wanted["salted"] and theirs.get("id") != ours["id"]:
        return "it was made with another salt"
    return "it has been changed, or was written with other output options"
