"""The frame that all game IDs of Simon Tatham's collection share: `WxH<options>:<cells>`.

`W` alone is the size of a square. A saved game is a list of `KEY:length:value` records.
"""

from __future__ import annotations

import re
from reprlib import repr as brief
from typing import NamedTuple
from urllib.parse import unquote

from netforge.core.errors import InputError
from netforge.kinds.interface.formats import LineError, Passage

GAME_ID = re.compile(
    r"(?:[^#]*/(?P<page>[a-z]+)\.html#)?"
    r"(?P<width>[0-9]{1,20})(?:[x×](?P<height>[0-9]{1,20}))?"
    r"(?P<options>(?:[a-z][a-z0-9.]*)?)(?P<mark>[:#])(?P<cells>.*)",
    re.IGNORECASE | re.ASCII,
)
# `10:30pm` and `2:Hard` have the form of a square's ID too.
SQUARE_CELLS = re.compile(r"(?i)(?![0-9]{2}(?:[ap]m|utc)$)(?=.*[0-9])[0-9a-z]{4,}")
RECORD = re.compile(r"\s*([A-Z]{1,8}) *:([0-9]{1,9}):(.*)")
GAMES = ("Net", "Bridges")


class GameId(NamedTuple):
    width: int
    height: int
    options: str
    cells: str


def could_be_game_id(code: str, page: str, options: re.Pattern[str]) -> bool:
    """Say whether this may be an ID of the game with these options, bare or in a URL."""
    match = GAME_ID.fullmatch(unquote(code))
    if not match:
        return False
    if not (match["height"] or match["page"] or SQUARE_CELLS.fullmatch(match["cells"])):
        return False
    return (match["page"] or page).lower() == page and bool(options.fullmatch(match["options"]))


def split_game_id(code: str) -> GameId:
    match = GAME_ID.fullmatch(unquote(code))
    if not match:
        raise InputError("a game ID has the form WxH:cells")
    if match["mark"] == "#":
        raise InputError(
            "an ID with `#` is a seed, which only Tatham's own generator can expand: "
            "copy the game ID with `:` instead (Game, then Specific)"
        )
    width, height = int(match["width"]), int(match["height"] or match["width"])
    return GameId(width, height, match["options"], match["cells"])


def could_be_save(lines: Passage, game: str) -> bool:
    """A game that no kind reads passes too, so that `saved_id` can refuse it by name."""
    if not lines[0][1].lstrip().startswith("SAVEFILE:"):
        return False
    records = (RECORD.fullmatch(text) for _, text in lines)
    named = next((record[3].strip() for record in records if record and record[1] == "GAME"), "")
    return named == game or named not in GAMES


def saved_id(lines: Passage) -> str:
    """Return the ID of the board as it was dealt. The player's moves are passed over."""
    values = {}
    for line, text in lines:
        if record := RECORD.fullmatch(text):
            values[record[1]] = record[3].strip()
        elif text.strip():
            raise LineError(line, "each line of a saved game must be KEY:length:value")
    for key in ("GAME", "CPARAMS", "DESC"):
        if key not in values:
            raise InputError(f"this saved game has no {key} line")
    if values["GAME"] not in GAMES:
        game = brief(values["GAME"])
        raise InputError(f"it is a saved game of {game}: netforge reads {' and '.join(GAMES)}")
    return f"{values['CPARAMS']}:{values['DESC']}"
