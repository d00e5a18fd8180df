"""The owner's commands, and what the database holds."""

import csv
import io
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import netforge
from benchmarks.postgres import PROGRAMS
from netforge.server.storage import schema
from netforge.server.storage.database import VERSION_TABLE, Database
from tests.cli.invoking import invoke
from tests.server.serving import Clock, Server, publish, rows
from tests.support import environment, need_program


def owner(server, command, *arguments, **options):
    return invoke("leaderboard", command, "--db", server.db, *arguments, **options)


def test_the_owner_removes_a_time_for_good_and_then_a_player(server, day):
    puzzle = day[0]
    cheat, honest = server.race(puzzle, [20, 40])
    cheat.play(day[1], 20)
    which = ("--player", cheat.number, "--date", puzzle["date"], "--id", puzzle["id"])
    owner(server, "remove-time", *which)
    assert "has no ranked time" in owner(server, "remove-time", *which, status=2).stderr
    assert cheat.play(puzzle, 25)["status"] == "removed"
    board = server.board(puzzle, honest.token)
    assert (rows(board), board["you"]["rank"], board["solves"]) == ([(1, "Runner 1", 40)], 1, 1)
    shown = owner(server, "show", "--date", puzzle["date"]).stdout
    assert ["20", str(cheat.number), "removed", "Runner", "0"] in map(str.split, shown.split("\n"))

    twin = server.join("Mallory")
    cheat.call("PATCH", "players/me", {"name": "Mallory"})
    refused = owner(server, "remove-player", "--name", "Mallory", status=2).stderr
    assert f"give a number, of {cheat.number}, {twin.number}" in refused
    owner(server, "remove-player", "--player", twin.number)
    owner(server, "remove-player", "--name", "Mallory")
    assert cheat.start(day[2]).refusal == (401, "token")
    assert (server.board(day[1])["solves"], server.board(puzzle)["solves"]) == (0, 1)
    assert "no player number" in owner(server, "remove-player", "--player", 10**30, status=2).stderr


def test_an_export_keeps_names_as_text(server, day, tmp_path):
    names = ['<b>"&', "=1+1", "+1", "-1", "@A1", "a;=1", "a,b", "Zoë"]
    for number, name in enumerate(names):
        server.join(name).play(day[0], 30 + number)
    server.join().play(day[0], 30, hinted=True)
    owner(server, "export", "--date", day[0]["date"], "-o", tmp_path / "times.csv")
    text = (tmp_path / "times.csv").read_text("utf-8-sig")
    assert owner(server, "export", "--date", day[0]["date"]).stdout == f"\ufeff{text}"
    table = list(csv.DictReader(io.StringIO(text)))
    assert [row["name"] for row in table] == [names[0], *(f"'{n}" for n in names[1:5]), *names[5:]]
    assert (table[1]["id"], table[1]["seconds"]) == (day[0]["id"], "31")
    assert '"a;=1"' in text


def test_a_token_is_stored_only_as_a_hash(server):
    token = server.join("Findable").token
    with closing(Database(str(server.db), create=False)) as database:
        held = database.read(
            lambda on: [list(on.execute(t.select())) for t in schema.metadata.sorted_tables]
        )
    assert "Findable" in str([list(map(tuple, table)) for table in held])
    assert token not in str([list(map(tuple, table)) for table in held])


def test_the_migrations_make_the_schema_that_the_code_uses(server):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, schema.metadata)

    with closing(Database(str(server.db), create=False)) as database:
        assert database.read(differences) == []


def test_a_backup_made_as_the_docs_say_is_whole(server, day, new_database, tmp_path):
    player, restored = server.join(), new_database()
    player.play(day[0], 30)
    player.start(day[1])
    if "://" in str(server.db):
        assert "pg_dump" in owner(server, "back-up", "-o", tmp_path / "copy", status=2).stderr
        dump, restore = (need_program(name, PROGRAMS) for name in ("pg_dump", "pg_restore"))
        subprocess.run([dump, "--format=custom", f"--file={tmp_path}/dump", server.db], check=True)
        subprocess.run([restore, f"--dbname={restored}", tmp_path / "dump"], check=True)
    else:
        owner(server, "back-up", "-o", restored)
    with netforge.leaderboard(db=restored) as copy:
        assert [time.seconds for time in copy.times(day[0]["date"])] == [30]
    with Server(server.site, restored, server.clock) as other:
        assert player._replace(server=other).play(day[1], 40)["seconds"] == 40
        assert other.join().number == player.number + 1


def test_a_server_that_is_stopped_leaves_one_whole_file_that_nothing_overwrites(tmp_path):
    site, db, copy = tmp_path / "site", tmp_path / "site.sqlite", tmp_path / "copy"
    puzzle = publish(site, "2026-05-26")[0]
    with Server(site, None, Clock(tmp_path / "clock")) as server:
        invoke("leaderboard", "back-up", site, "-o", copy)
        server.join().play(puzzle, 30)
        for command in (("leaderboard", "back-up"), ("leaderboard", "export"), ("calibrate", "x")):
            for name in (db, f"{db}-wal", site / "2026-05-26.json", site / "index.html"):
                for source in (db, copy):
                    invoke(*command, "--db", source, "-o", name, status=2)
        assert server.board(puzzle)["solves"] == 1
        server.process.terminate()
        server.process.join()
    with netforge.leaderboard(db=shutil.copy(db, tmp_path / "moved")) as moved:
        assert [time.seconds for time in moved.times()] == [30]
    (tmp_path / "crashed-wal").touch()
    said = invoke("leaderboard", "back-up", site, "-o", tmp_path / "crashed", status=2).stderr
    assert "crashed-wal exists" in said


def test_calibrate_takes_the_ranked_times_from_the_database(server, day, tmp_path):
    first = day[0]["date"]
    puzzles = list(netforge.daily(first, days=5, kind="net"))
    netforge.write_days(puzzles, server.site, "html", force=True)
    players = [server.join() for _ in range(7)]
    for puzzle in puzzles:
        server.clock.set(f"{puzzle['date']}T01:00Z")
        for pace, player in enumerate(players, 1):
            player.play(puzzle, pace * puzzle["par"]["seconds"])
    netforge.write(puzzles, tmp_path / "played.json")
    owner(server, "export", "-o", tmp_path / "times.csv")
    served = invoke("calibrate", tmp_path / "played.json", "--db", server.db).stdout
    assert served.split("\n")[1].split()[:3] == ["net", "15", "105"]
    exported = invoke("calibrate", tmp_path / "played.json", "--times", tmp_path / "times.csv")
    assert exported.stdout == served


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (("--db", "mysql://host/name"), 2, "SQLite file, or a URL that begins postgresql://"),
        (("--db", "postgresql://a:secret@127.0.0.1:x/b"), 2, "not like postgresql://"),
        (("--db", "site/index.json"), 1, "index.json: file is not a database"),
        (("--db", "no/folder"), 1, "unable to open"),
        (("--db", "later"), 2, "written by a later netforge"),
        (("--db", ""), 2, "empty"),
        (("--fastest", "nan"), 2, "from 0 to 1"),
        (("--origin", "*"), 2, "not a web address"),
        (("--proxy", "*"), 2, "not an IP address"),
    ],
)
def test_a_server_that_cannot_start_says_why(tmp_path, monkeypatch, options, status, cause):
    monkeypatch.chdir(tmp_path)
    publish("site", "2026-05-26")
    with closing(sqlite3.connect("later", isolation_level=None)) as later:
        later.execute(f"CREATE TABLE {VERSION_TABLE} AS SELECT '999' AS version_num")
    said = invoke("serve", "site", "--port", 0, *options, status=status).stderr
    assert cause in said
    assert "secret" not in said
    assert netforge.verify("site").ok


def test_mistaken_places_are_named_and_no_password_is(server, postgres, tmp_path):
    assert "is not a daily site" in invoke("serve", tmp_path, status=2).stderr
    taken = invoke("serve", server.site, "--port", server.port, status=1).stderr
    assert f"port {server.port}: Address already in use" in taken
    assert "there is no database" in invoke("leaderboard", "show", tmp_path, status=2).stderr
    missing = f"postgresql://netforge:secret@127.0.0.1:{postgres.port}/missing"
    said = invoke("leaderboard", "show", "--db", missing, status=1).stderr
    assert 'database "missing" does not exist' in said
    assert "secret" not in said


def test_without_the_extra_its_commands_say_what_to_install_and_the_rest_work(tmp_path):
    script = """
import sys
sys.modules.update(dict.fromkeys(["fastapi", "uvicorn", "sqlalchemy", "alembic", "pydantic"]))
from tests.cli.invoking import invoke
invoke("daily", "--format", "html", "-o", "site/")
assert "netforge.server" not in sys.modules
from netforge import *
assert "serve" in invoke("--help").stdout
for command in (["serve"], ["leaderboard", "show"], ["calibrate"]):
    assert "-m pip install" in invoke(*command, "site", status=2).stderr
open("times.csv", "w").write("id,seconds")
assert "too little data" in invoke("calibrate", "site", "--times", "times.csv", status=2).stderr
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment(), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
