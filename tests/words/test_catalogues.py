"""The shipped catalogues are whole, and hold nothing that is not used."""

import re

import pytest

from netforge.words import LANGUAGES, catalogue, catalogue_text
from netforge.words.catalogue import parts, shipped
from netforge.words.messages import check_translation, missing_forms, phrases_of
from tests.support import ROOT


@pytest.mark.parametrize("part", parts())
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_english_message_is_there_with_the_same_arguments(language, part):
    english, own = shipped("en", part), shipped(language, part)
    assert [key for key in english if key not in own] == []
    check_translation(own, english)
    assert missing_forms(own, english) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_printed_catalogue_reads_back_the_same(language, tmp_path):
    (tmp_path / "own.toml").write_text(catalogue_text(language), encoding="utf-8")
    own = catalogue(tmp_path / "own.toml")
    assert own.language == language
    assert own.messages(*parts()) == catalogue(language).messages(*parts())


@pytest.mark.parametrize("part", parts())
def test_every_message_is_used(part):
    """Code names a key, with or without its part, or builds it: f"common.level.{level}"."""
    paths = [p for p in (ROOT / "netforge").rglob("*") if p.suffix in (".py", ".js", ".html")]
    source = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    named = set(re.findall(r"[\w.-]+", source))
    templates = re.findall(r"""["`](\w+\.(?:[\w.]|\$?\{[^{}]*\})+)["`]""", source)
    built = [re.sub(r"\$?\{[^{}]*\}", ".+", text) for text in templates if "{" in text]
    english = shipped("en", part)
    named = named.union(*(phrases_of(key, message) for key, message in english.items()))
    unused = [
        key
        for key in english
        if not any(
            name in named or any(re.fullmatch(pattern, name) for pattern in built)
            for name in (key, key.partition(".")[2])
        )
    ]
    assert unused == []
