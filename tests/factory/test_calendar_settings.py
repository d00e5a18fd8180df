"""A calendar's top-level keys say where its days go, so that a site or a column is one file."""

import pytest

import netforge
from netforge.factory.dates import today
from netforge.publish.built_pages import page_data
from tests.cli.invoking import invoke

ROW = '\n[[puzzle]]\nkind = "net"\nsize = 4\n'


def calendar(folder, keys):
    (folder / "week.toml").write_text(keys + ROW)
    return folder / "week.toml"


def test_one_file_makes_a_site_beside_itself_and_flags_win(tmp_path):
    (tmp_path / "t.toml").write_text('[colours]\naccent = "#aa0000"')
    keys = (
        'output = "site/"\nformat = "html"\ntitle = "Mine"\ntheme = "t.toml"\nmodel = 1\ndays = 2'
    )
    week = calendar(tmp_path, keys)
    invoke("daily", "2026-05-26", "--calendar", week)
    invoke("daily", "2026-05-28", "--days", 1, "--calendar", week, "--title", "Other")
    pages = sorted((tmp_path / "site").glob("2026*.html"))
    assert [page_data(page)["title"] for page in pages] == ["Mine", "Mine", "Other"]
    assert list(netforge.read(tmp_path / "site")) == list(
        netforge.daily("2026-05-26", days=3, calendar=week)
    )


def test_a_named_file_is_not_bound_by_the_calendars_site(tmp_path):
    week = calendar(tmp_path, 'output = "site/"\nformat = "html"\nserver = "https://example.org"')
    invoke("daily", "--calendar", week, "-o", tmp_path / "today.json")
    assert len(list(netforge.read(tmp_path / "today.json"))) == 1


def test_from_runs_to_today(tmp_path):
    first = today().fromordinal(today().toordinal() - 2)
    invoke("daily", "--calendar", calendar(tmp_path, f'from = {first}\noutput = "d/"'))
    assert len(list(netforge.read(tmp_path / "d"))) == 3


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('titel = "x"', "did you mean `title`"),
        ('solutions = "no"', "true or false"),
        ('format = "doc"', "format 'doc'"),
        ('days = ["mon"]', "days must be a whole number"),
        ("theme = 3", "a theme is"),
        ("output = 3", "`output` must be text"),
    ],
)
def test_a_wrong_key_is_named(keys, cause, tmp_path):
    assert cause in invoke("daily", "--calendar", calendar(tmp_path, keys), status=2).stderr
