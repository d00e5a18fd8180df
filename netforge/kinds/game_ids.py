"""The frame that all game IDs of Simon Tatham's collection share: `WxH<options>:<cells>`."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import unquote

from netforge.core.errors import InputError

GAME_ID = re.compile(
    r"(?:[^#]*/(?P<page>[a-z]+)\.html#)?"
    r"(?P<width>[0-9]{1,20})[x×](?P<height>[0-9]{1,20})"
    r"(?P<options>(?:[a-z][a-z0-9.]*)?)(?P<mark>[:#])(?P<cells>.*)",
    re.IGNORECASE | re.ASCII,
)


class GameId(NamedTuple):
    width: int
    height: int
    options: str
    cells: str


def could_be_game_id(code: str, page: str, options: re.Pattern[str]) -> bool:
    """Whether this may be an ID of the game with these options, bare or in its page's URL."""
    match = GAME_ID.fullmatch(unquote(code))
    return bool(
        match and (match["page"] or page).lower() == page and options.fullmatch(match["options"])
    )


def split_game_id(code: str) -> GameId:
    match = GAME_ID.fullmatch(unquote(code))
    if not match:
        raise InputError("a game ID has the form WxH:cells")
    if match["mark"] == "#":
        raise InputError(
            "an ID with `#` is a seed, which only Tatham's own generator can expand: "
            "copy the game ID with `:` instead (Game, then Specific)"
        )
    return GameId(int(match["width"]), int(match["height"]), match["options"], match["cells"])
