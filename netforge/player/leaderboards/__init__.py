"""A day's page gains these scripts and styles when its site has a server."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from netforge.player.document import script_json, trimmed
from netforge.words import Catalogue

SCRIPTS = (
    *("client.js", "session.js", "outbox.js", "ranking.js", "timing.js", "boards.js"),
    *("groups.js", "account.js", "cover.js", "wiring.js"),
)
EXTENSIONS = b"\n// extensions\n"  # the line of play.js at which scripts can join it
OPENING = b"{ // leaderboards\n"
HEAD_END = b"</head>"


def with_leaderboards(page: bytes, address: str, words: Catalogue) -> bytes:
    """Add the leaderboards to a page. The server's `address` may be relative to it."""
    settings = script_json({"address": address, "messages": words.messages("server")})
    scripts = "\n".join([f"const SERVER = {settings};\n", *map(_read, SCRIPTS)])
    page = page.replace(EXTENSIONS, b"%b%b%b}\n" % (EXTENSIONS, OPENING, scripts.encode()), 1)
    return added_to_head(page, f"<style>\n{_read('style.css')}</style>")


def as_served(page: bytes, pars: Mapping[str, Mapping[str, int]], has_cookie: bool) -> bytes:
    """Tell a page what it needs from its server, since it asks nothing for a mere visitor.

    `pars` are those that players have set, by puzzle id.
    """
    data = script_json({"pars": pars, "hasCookie": has_cookie})
    return added_to_head(page, f'<script type="application/json" id="served">{data}</script>')


def added_to_head(page: bytes, html: str) -> bytes:
    return page.replace(HEAD_END, b"%b\n%b" % (html.encode(), HEAD_END), 1)


def _read(name: str) -> str:
    return trimmed(Path(__file__).with_name(name))
