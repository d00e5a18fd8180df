"""Filling messages in, and reading a user's catalogue."""

import datetime
import pickle

import pytest

import netforge
from netforge import MissingMessage
from netforge.core.errors import InputError
from netforge.words import Catalogue, catalogue, catalogue_text

OWN = {
    "common.list.comma": ", ",
    "common.list.and": "{first} i {last}",
    "common.list.or": "{first} lub {last}",
    "t.moves": {
        "0": "nic",
        "one": "{count} ruch",
        "few": "{count} ruchy",
        "other": "{count} ruchów",
    },
    "t.ways": "{Ways:way|or}.",
    "t.way": {"up": "góra", "other": "bok"},
    "t.where": {"by": "cells", "one": "pole {cells:cell}", "other": "pola {cells:cell}"},
    "t.cell": "{x}/{y}",
}
CASES = [
    ("t.moves", {"count": 0}, "nic"),
    ("t.moves", {"count": 1}, "1 ruch"),
    ("t.moves", {"count": 22}, "22 ruchy"),
    ("t.moves", {"count": 12}, "12 ruchów"),
    ("t.ways", {"ways": ["up", "left", ["up", "left"]]}, "Góra, bok lub góra i bok."),
    ("t.where", {"cells": [{"x": 1, "y": "{x}"}]}, "pole 1/{x}"),
]


@pytest.mark.parametrize(("key", "arguments", "text"), CASES)
def test_a_message_is_filled_in(key, arguments, text):
    assert pickle.loads(pickle.dumps(Catalogue("pl", OWN)))(key, **arguments) == text


def test_dates_follow_the_language():
    day = datetime.date(2026, 12, 25)
    assert catalogue().date(day) == "25 December 2026"
    assert catalogue("de").date(day, "full") == "Freitag, 25. Dezember 2026"


def test_a_missing_message_is_english_and_a_warning_that_names_it(tmp_path):
    (tmp_path / "it.toml").write_text('language = "it"\ncommon.level.easy = "facile"')
    words = catalogue(tmp_path / "it.toml")
    assert words("common.level.easy") == "facile"
    with pytest.warns(MissingMessage, match=r"it\.toml has no common\.level\.hard") as caught:
        assert [words("common.level.hard"), words("common.level.hard")] == ["hard", "hard"]
    assert len(caught) == 1


def test_a_missing_sentence_is_all_english_and_a_missing_form_is_named(tmp_path):
    lines = catalogue_text("de").replace("no_thread = ", "# ").splitlines()
    kept = [line for line in lines if not line.startswith("few_to_spare")]
    (tmp_path / "own.toml").write_text("\n".join(kept), encoding="utf-8")
    with pytest.warns(MissingMessage) as caught:
        first, second, _ = netforge.explain("3x3m2:3a2c1b", lang=tmp_path / "own.toml")
    assert first["reason"] == netforge.explain("3x3m2:3a2c1b")[0]["reason"]
    assert second["reason"].startswith("Diese 2 ")
    named = [str(warning.message).split(" has no ")[1].split(":")[0] for warning in caught]
    assert named == ["steps.bridges.amount.no_thread", "steps.bridges.few_to_spare"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('common.list.or = "{first} o {lats}"', r"`common.list.or`.*must be \{first\}, \{last\}"),
        ('common.list.or = "{first} o {last"', "`common.list.or`: braces"),
        ('common.list.or = "{first:x} o {last}"', "`common.list.or`.*`common.x`"),
        ('common.list.or = "{first:list.or} {last}"', "goes through itself"),
        ('common.list.or.one = "x"', "`common.list.or` needs the form `other`"),
        ("common.level.easy = 3", "`common.level.easy`: expected text"),
        ('common.level.eazy = "x"', "did you mean `common.level.easy`"),
        ('language = "Italian"', "`language` must be a code"),
    ],
)
def test_a_bad_catalogue_is_refused_with_the_key(text, error, tmp_path):
    (tmp_path / "own.toml").write_text(text)
    with pytest.raises(InputError, match=rf"own\.toml: .*{error}"):
        catalogue(tmp_path / "own.toml")


def test_an_unknown_language_lists_the_shipped_ones():
    with pytest.raises(InputError, match="en, de, fr, es, nor a catalogue file"):
        catalogue("it")
