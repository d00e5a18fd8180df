"""A stored database and a stored pace keep working. The files in leaderboards/ never change."""

import json
import shutil
from pathlib import Path

import psycopg
import pytest

import netforge
from tests.server.serving import Clock, Player, Server, rows

STORED = Path(__file__).with_name("leaderboards")
SITE = Path(__file__).with_name("version1") / "site"


@pytest.mark.parametrize("system", ["sqlite", "postgresql"])
def test_a_database_of_schema_1_keeps_its_players_groups_times_and_clocks(
    system, request, tmp_path
):
    if system == "sqlite":
        db = shutil.copy(STORED / "schema1.sqlite", tmp_path)
    else:
        db = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(db) as connection:
            connection.execute((STORED / "schema1.sql").read_text(encoding="utf-8"))
    secrets = json.loads((STORED / "tokens.json").read_text())[system]  # of simulated players
    puzzle = next(netforge.read(SITE / "2026-05-26.json"))
    with Server(SITE, db, Clock(tmp_path / "clock")) as server:
        ada, halfway = (Player(server, secrets[name]) for name in ("Ada", "Halfway"))
        both = [(1, "Zoë <b>", 40), (2, "Ada", 50)]
        assert rows(server.board(puzzle)) == rows(ada.group_board(1, puzzle)) == both
        server.clock.set("2026-05-26T12:03Z")
        solved = halfway.solve(puzzle)
        assert (solved["rank"], solved["seconds"]) == (3, 60)
        joined = server.join().call("POST", "groups/join", {"invite": secrets["invite"]})
        assert (joined["name"], joined["members"]) == ("Family", 3)


def test_a_pace_of_version_1_gives_the_same_pars_and_its_pack_verifies():
    paced = list(netforge.read(STORED / "paced.json"))
    assert list(netforge.daily("2026-05-26", pace=STORED / "pace.toml")) == paced
    assert all(puzzle["par"]["seconds"] != puzzle["par"]["estimate"] for puzzle in paced)
    assert netforge.verify(STORED / "paced.json").problems == []
