"""These are the tables after every migration. A change here needs one in migrations/."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)


class Board(NamedTuple):
    """A board is named by its day and its puzzle's id, since a puzzle may return on another day."""

    day: str
    puzzle: str


class Status(StrEnum):
    """A status says whether an attempt counts, or else why not."""

    PLAYING = "playing"
    RANKED = "ranked"
    SEEN = "seen"
    OTHER_DAY = "other-day"
    HINTED = "hinted"
    TOO_QUICK = "too-quick"
    LATE = "late"
    REMOVED = "removed"


metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("token_hash", LargeBinary, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    sqlite_autoincrement=True,  # so that a deleted player's number is never another's
)

groups = Table(
    "player_groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", Text, nullable=False, unique=True),
    sqlite_autoincrement=True,
)

members = Table(
    "members",
    metadata,
    Column("group_id", Integer, ForeignKey("player_groups.id"), primary_key=True),
    Column("player_id", Integer, ForeignKey("players.id"), primary_key=True),
    Index("members_by_player", "player_id"),
)

# One row for each player and board, which is what makes a first start and a first solve count.
attempts = Table(
    "attempts",
    metadata,
    Column("player_id", Integer, ForeignKey("players.id"), primary_key=True),
    Column("day", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("started_ms", BigInteger, nullable=False),
    Column("seconds", Integer),  # null until it is solved
    Index("attempts_by_time", "day", "puzzle", "status", "seconds", "started_ms"),
)

# How many ranked attempts took each time. A rank is a sum over these, however many have played.
tallies = Table(
    "tallies",
    metadata,
    Column("day", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("seconds", Integer, primary_key=True),
    Column("solves", Integer, nullable=False),
    sqlite_with_rowid=False,
)
