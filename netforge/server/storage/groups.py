"""Anyone with its invitation can join a group, and it lasts while it has a member."""

from __future__ import annotations

import secrets
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from netforge.server.errors import Refusal
from netforge.server.settings import GROUPS_A_PLAYER, MEMBERS_A_GROUP
from netforge.server.storage import players
from netforge.server.storage.schema import groups, members

Group = dict[str, Any]

INVITE_BYTES = 16
KEYS = ("group", "name", "invite", "members")


def create(connection: Connection, player: int, name: str) -> Group:
    # A chat program may leave a final - or _ out of a link, so there are none.
    invite = secrets.token_hex(INVITE_BYTES)
    connection.execute(insert(groups).values(name=name, invite=invite))
    return join(connection, player, invite)


def invited_to(connection: Connection, invite: str) -> Group:
    group = connection.execute(select(groups).filter_by(invite=invite)).first()
    if group is None:
        raise _unknown_invitation()
    return {"name": group.name, "members": _size(connection, group.id)}


def join(connection: Connection, player: int, invite: str) -> Group:
    players.lock(connection, player)
    group = _lock(connection, groups.c.invite == invite)
    if group is None:
        raise _unknown_invitation()
    joined = _ids_of(connection, player)
    if group not in joined:
        if len(joined) >= GROUPS_A_PLAYER:
            raise Refusal(409, "groups", f"a player can be in at most {GROUPS_A_PLAYER} groups")
        if _size(connection, group) >= MEMBERS_A_GROUP:
            raise Refusal(409, "full", f"a group can have at most {MEMBERS_A_GROUP} members")
        connection.execute(insert(members).values(group_id=group, player_id=player))
    return next(one for one in listed(connection, player) if one["group"] == group)


def leave(connection: Connection, player: int, group: int) -> None:
    check_member(connection, player, group)
    _lock(connection, groups.c.id == group)
    connection.execute(delete(members).filter_by(group_id=group, player_id=player))
    if not _size(connection, group):
        connection.execute(delete(groups).where(groups.c.id == group))


def leave_all(connection: Connection, player: int) -> None:
    for group in _ids_of(connection, player):
        leave(connection, player, group)


def check_member(connection: Connection, player: int, group: int) -> None:
    """Refuse all but a group's members, just as if the group did not exist."""
    if group not in _ids_of(connection, player):
        raise Refusal(404, "group", "you are not a member of such a group")


def listed(connection: Connection, player: int) -> list[Group]:
    fellows = members.alias()
    size = select(func.count()).where(fellows.c.group_id == groups.c.id).scalar_subquery()
    listing = (
        select(groups.c.id, groups.c.name, groups.c.invite, size)
        .join_from(groups, members)
        .where(members.c.player_id == player)
        .order_by(groups.c.id)
    )
    return [dict(zip(KEYS, row, strict=True)) for row in connection.execute(listing)]


def _unknown_invitation() -> Refusal:
    return Refusal(404, "invite", "no group has that invitation")


def _lock(connection: Connection, which: ColumnElement[bool]) -> int | None:
    """Lock a group, so that two cannot take its last place, or one join as the last leaves."""
    group: int | None = connection.scalar(select(groups.c.id).where(which).with_for_update())
    return group


def _ids_of(connection: Connection, player: int) -> list[int]:
    ids = select(members.c.group_id).filter_by(player_id=player).order_by(members.c.group_id)
    return list(connection.scalars(ids))


def _size(connection: Connection, group: int) -> int:
    return connection.scalar(select(func.count()).where(members.c.group_id == group)) or 0
