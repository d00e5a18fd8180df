"""Players are known only by a token."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from hashlib import sha256

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from netforge.server.errors import unknown_token
from netforge.server.storage.schema import players

TOKEN_BYTES = 24

_BY_HASHES = select(players.c.token_hash, players.c.id).where(
    players.c.token_hash.in_(bindparam("hashes", expanding=True))
)
_KEEPING = _BY_HASHES.with_for_update(read=True, key_share=True)


def hash_of(token: str) -> bytes:
    """A token is 192 random bits, so no slow or salted hash is needed to keep it from guesses."""
    return sha256(token.encode()).digest()


def add(connection: Connection, name: str) -> dict[str, object]:
    token = secrets.token_urlsafe(TOKEN_BYTES)
    connection.execute(insert(players).values(token_hash=hash_of(token), name=name))
    # SQLite has no RETURNING before 3.35, which is newer than some supported systems have.
    return {"token": token, "player": identify(connection, token), "name": name}


def known(
    connection: Connection, tokens: Iterable[str], *, keeping: bool = False
) -> dict[str, int]:
    """Map tokens to their players. `keeping` holds off their removal till the commit."""
    hashes = {hash_of(token): token for token in tokens}
    rows = (
        connection.execute(_KEEPING if keeping else _BY_HASHES, {"hashes": list(hashes)})
        if hashes
        else ()
    )
    return {hashes[token_hash]: player for token_hash, player in rows}


def identify(connection: Connection, token: str) -> int:
    if player := known(connection, [token]).get(token):
        return player
    raise unknown_token()


def lock(connection: Connection, player: int) -> None:
    """Make a player's changes come one at a time. SQLite has only one writer anyway."""
    locking = select(players.c.id).where(players.c.id == player).with_for_update()
    if connection.scalar(locking) is None:
        raise unknown_token()


def name_of(connection: Connection, player: int) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player))
    return name


def named(connection: Connection, name: str) -> list[int]:
    finding = select(players.c.id).where(players.c.name == name).order_by(players.c.id)
    return list(connection.scalars(finding))


def rename(connection: Connection, player: int, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player).values(name=name))


def remove(connection: Connection, player: int) -> None:
    connection.execute(delete(players).where(players.c.id == player))
