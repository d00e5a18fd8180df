"""Calibrating par on simulated players, and the packs that a pace makes."""

import json
import math
import random
from functools import cache
from pathlib import Path

import pytest

import netforge
from netforge.judging.pace.times import read_times
from tests.cli.invoking import files_in, invoke
from tests.support import made, rules_broken

SIZES = {"net": ("5", "7", "9"), "web": ("2x5", "3x6", "4x7")}
# A simulated player's usual time. Neither is the model's formula, nor of the form that is fitted.
USUAL = {
    "net": lambda one: 3 * one["par"]["turns"] ** 1.1 + 0.2 * one["difficulty"]["score"],
    "web": lambda one: 15 + 0.1 * one["par"]["seconds"] ** 1.2,
}


def boards(kind, count, seed):
    return [
        p
        for size in SIZES[kind]
        for p in netforge.generate(kind, size=size, count=count, seed=seed)
    ]


def simulated(puzzles, each, seed=1):
    draws = random.Random(seed)
    return [
        (puzzle["id"], round(USUAL[puzzle["kind"]](puzzle) * draws.lognormvariate(0, 0.4), 1))
        for puzzle in puzzles
        for _ in range(each)
    ]


@cache
def played():
    puzzles = boards("net", 15, "played") + boards("web", 15, "played")
    return puzzles, simulated(puzzles, 30)


@pytest.fixture(scope="module")
def pace_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pace")
    puzzles, solves = played()
    netforge.write(puzzles, folder / "pack.json")
    (folder / "times.csv").write_text("id,seconds\n" + "".join(f"{i},{s}\n" for i, s in solves))
    invoke(
        "calibrate", folder / "pack.json", "--times", folder / "times.csv", "-o", folder / "p.toml"
    )
    return folder / "p.toml"


@pytest.mark.parametrize("kind", SIZES)
def test_a_third_of_simulated_players_beat_par_on_unseen_puzzles_of_each_size(kind, pace_file):
    for size in SIZES[kind]:
        unseen = list(netforge.generate(kind, size=size, count=30, seed="unseen", pace=pace_file))
        pars = {puzzle["id"]: puzzle["par"]["seconds"] for puzzle in unseen}
        plain = netforge.generate(kind, size=size, count=30, seed="unseen")
        beat = [seconds < pars[id] for id, seconds in simulated(plain, 100, seed=2)]
        assert sum(beat) / len(beat) == pytest.approx(1 / 3, abs=0.06)


def test_the_report_is_of_puzzles_that_the_fit_did_not_see():
    for fit in netforge.calibrate(*played()).fits:
        assert (fit.puzzles, fit.solves, fit.idle) == (45, 1350, 0)
        assert fit.beat_held_out == pytest.approx(1 / 3, abs=0.03)
        assert abs(fit.beat_estimate - 1 / 3) > 0.1


def test_a_puzzle_cannot_fit_itself_in_the_report():
    """One puzzle has most of the solves, and all are quick. Only a fit that saw it would know."""
    puzzles = made("web", 10)
    solves = [(one["id"], 2 * one["par"]["seconds"]) for one in puzzles[1:]] * 5
    solves += [(puzzles[0]["id"], puzzles[0]["par"]["seconds"] * n / 100) for n in range(50, 105)]
    (fit,) = netforge.calibrate(puzzles, solves).fits
    assert fit.beat_held_out == 0.55


def test_players_who_leave_the_tab_open_do_not_move_par():
    puzzles, solves = played()
    idlers = [(puzzle["id"], 3600) for puzzle in puzzles] * 3 + [(puzzles[0]["id"], 1e9)]
    plain, idle = (netforge.calibrate(puzzles, solves + more) for more in ([], idlers))
    assert idle.fits[1].idle == 135
    for puzzle in puzzles:
        before, after = (one.pace.applied_to(puzzle)["par"]["seconds"] for one in (plain, idle))
        assert after == pytest.approx(before, rel=0.03, abs=1)


def test_a_spreadsheet_s_hours_for_minutes_are_refused_by_name(tmp_path):
    cases = Path(__file__).with_name("cases")
    with pytest.raises(netforge.InputError, match=r"times longer.* took minutes and seconds"):
        netforge.calibrate(cases / "played.json", cases / "times-as-hours.csv", tmp_path / "p.toml")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("factor", "cause"),
    [(1000, "milliseconds"), (1 / 60, "in minutes"), (1 / 86_400, "of a day"), (0, "are 0")],
)
def test_times_in_another_unit_are_refused_by_name(factor, cause):
    puzzles, solves = played()
    with pytest.raises(netforge.InputError, match=cause):
        netforge.calibrate(puzzles, [(id, seconds * factor) for id, seconds in solves])


def test_too_little_data_is_refused_and_a_thin_kind_keeps_its_par(tmp_path):
    puzzles, solves = played()
    for few in (solves[: 9 * 30], solves[:1350:14], [], [("0" * 16, 5)] * 200):
        with pytest.raises(netforge.InputError, match="too little data"):
            netforge.calibrate(puzzles, few, tmp_path / "pace.toml")
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(netforge.InputError, match="solve 1: nan"):
        netforge.calibrate(puzzles, [("a", math.nan)])
    thin = netforge.calibrate(puzzles, [*solves[:1400], ("typo", 5)])
    assert thin.pace.applied_to(puzzles[-1]) == puzzles[-1]
    assert "their id: 1, such as 'typo'" in thin.warnings[0]
    assert thin.warnings[1].endswith("it needs 100 solves of 10 puzzles, and has 50 of 2")


@pytest.mark.parametrize(
    "change",
    [
        lambda par: par.update(seconds=par["seconds"] + 1),
        lambda par: par.update(estimate=par["estimate"] + 1),
        lambda par: par.update(turns=par["turns"] + 1),
        lambda par: par["pace"].update(start=999_000),
        lambda par: par.update(pace={"luck": 1}),
        lambda par: par.update(pace=None),
        lambda par: par.pop("pace"),
        lambda par: par.pop("estimate"),
        lambda par: par.pop("seconds"),
    ],
)
def test_verify_accepts_a_paced_par_and_catches_a_tampered_one(pace_file, change):
    (puzzle,) = netforge.generate("net", seed="paced", pace=pace_file)
    assert rules_broken(puzzle) == []
    change(puzzle["par"])
    assert rules_broken(puzzle) == ["par"]


@pytest.mark.parametrize(
    "text",
    [
        "id,seconds\nab,83.5\ncd,1234\n",
        '\ufeffSeconds ,Who, ID\r\n83.5,Ann,AB\r\n,,\r\n1234,"Cy, Jr",\'cd\r\n',
        "Times for May\n\nid;seconds\nab;83,5\ncd;1.234,0\n",
        'id,seconds\nab,８３.5 s\nid,seconds\ncd,"1,234.0"\n',
        "id,seconds\nab,83.500\ncd,1234\n",
        "id;seconds\nab;83,500\ncd;1 234\n",
        "id\tseconds\nab\t1:23.5\ncd\t0:20:34\n",
    ],
)
def test_times_are_read_as_people_save_them(tmp_path, text):
    for encoding in ("utf-8", "utf-16"):
        (tmp_path / "t.csv").write_bytes(text.encode(encoding))
        assert list(read_times(tmp_path / "t.csv")) == [("ab", 83.5), ("cd", 1234)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,time\nab,5", "columns `id` and `seconds`"),
        ("id,seconds\nab,5\nab,-5", "line 3: '-5' is not a time"),
        ("id,seconds\nab,inf", "line 2: 'inf' is not a time"),
        ("id,seconds\nab,83,5", "line 2 has more cells"),
        ("id;seconds\nab;1.234", "line 2: 1.234 may or may not have decimals"),
        ("id;seconds\nab;83,5\nab;1.234", "line 3: 1.234 may or may not have decimals"),
        ('id,seconds\nab,83.5\nab,"1,234 s"', "line 3: 1,234 s may or may not have decimals"),
    ],
)
def test_times_that_cannot_be_read_are_named(tmp_path, text, cause):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(netforge.InputError, match=f"t.csv: .*{cause}"):
        list(read_times(tmp_path / "t.csv"))


def test_rows_with_no_time_are_counted_in_a_warning(tmp_path):
    (tmp_path / "t.csv").write_text("name,id,seconds\n#1 fan,ab,5\nBob,ab,\nCy,ab,NaN\n")
    with pytest.warns(UserWarning, match="no time: 2, the first on line 3"):
        assert list(read_times(tmp_path / "t.csv")) == [("ab", 5)]


def test_every_command_that_gives_a_par_takes_a_pace(pace_file, tmp_path):
    def pars(*arguments):
        pack = invoke(*arguments, "--pace", pace_file, "--format", "json").stdout
        puzzles = json.loads(pack)["puzzles"]
        assert rules_broken(puzzles) == []
        return [puzzle["par"] for puzzle in puzzles]

    (plain,) = netforge.generate("net", seed="a")
    paced = next(netforge.generate("net", seed="a", pace=pace_file))["par"]
    assert paced["seconds"] != paced["estimate"] == plain["par"]["seconds"]
    netforge.write([plain], tmp_path / "plain.json")
    netforge.write([plain], tmp_path / "paced.json", pace=pace_file)
    assert pars("generate", "net", "--seed", "a") == [paced]
    assert netforge.solve(plain, pace=pace_file)["par"] == paced
    for command in ("render", "solve"):
        assert (
            pars(command, tmp_path / "plain.json")
            == pars(command, tmp_path / "paced.json")
            == [paced]
        )
    time = f"{paced['seconds'] // 60}:{paced['seconds'] % 60:02}"
    assert (
        time
        in invoke("solve", tmp_path / "plain.json", "--pace", pace_file, "--format", "text").stdout
    )
    assert pars("daily", "2026-05-26") == [
        p["par"] for p in netforge.daily("2026-05-26", pace=pace_file)
    ]
    (recipe := tmp_path / "r.toml").write_text(
        'title = "T"\nseed = "s"\n[[section]]\nkind = "net"\ncount = 1'
    )
    (level,) = pars("pack", recipe)
    assert level["pace"] == paced["pace"]
    recipe.write_text(f'pace = "{pace_file}"\n{recipe.read_text()}')
    assert netforge.make_pack(recipe)[0]["par"] == level


def test_a_published_day_keeps_its_pace_and_its_page_follows_a_new_one(pace_file, tmp_path):
    site = ("daily", "2026-05-26", "--format", "html", "-o", f"{tmp_path}/")
    invoke(*site)
    invoke(*site, "--pace", pace_file, "--force")
    paced = files_in(tmp_path)
    invoke(*site)
    assert files_in(tmp_path) == paced
    assert all("pace" in puzzle["par"] for puzzle in netforge.read(tmp_path))
    assert netforge.verify(tmp_path).problems == []


def test_a_pace_brings_its_model_and_refuses_another(tmp_path):
    netforge.calibrate(*played(), tmp_path / "old.toml", model=1)
    made_paced = invoke("generate", "net", "--pace", tmp_path / "old.toml").stdout
    assert json.loads(made_paced)["puzzles"][0]["difficulty"]["model"] == 1
    with pytest.raises(netforge.InputError, match="calibrate again with --model 2"):
        netforge.generate("net", model=2, pace=tmp_path / "old.toml")
    with pytest.raises(netforge.InputError, match="calibrate again with --model 2"):
        netforge.write(made("net", model=2), tmp_path / "a.json", pace=tmp_path / "old.toml")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("netforge-pace", "other", "it is not a pace"),
        ("version = 1", "version = 2", "upgrade netforge"),
        ("[web]", "[sudoku]", "unknown kind"),
        ("turns = ", "turns = -", "whole numbers from 0"),
    ],
)
def test_a_damaged_pace_is_named(pace_file, tmp_path, old, new, cause):
    (tmp_path / "p.toml").write_text(pace_file.read_text().replace(old, new))
    said = invoke("daily", "--pace", tmp_path / "p.toml", status=2).stderr
    assert "p.toml: " in said
    assert cause in said
