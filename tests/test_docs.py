"""Every link to or from the docs leads somewhere, and the guides' commands are the starters'."""

import re

import pytest

import netforge
from tests.support import ROOT

DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS]
SOURCE_ENDINGS = {".py", ".js", ".toml", ".yml", ".json", ".html"}


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """Return the anchors that GitHub gives a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(path, anchor):
    return path.exists() and (not anchor or anchor in anchors(path))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_has_no_broken_link(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    broken = [
        (name, anchor)
        for name, anchor in links
        if not leads_somewhere(page.parent / name if name else page, anchor)
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in readme] == []


def test_each_page_that_the_source_names_exists():
    mentions = {
        mention
        for folder in ("netforge", "examples", "benchmarks")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in SOURCE_ENDINGS
        for mention in re.findall(r"(docs/[\w-]+\.md)#?([\w-]*)", path.read_text(encoding="utf-8"))
    }
    assert mentions
    assert [name for name, anchor in mentions if not leads_somewhere(ROOT / name, anchor)] == []


@pytest.mark.parametrize("product", ["site", "book", "game", "column"])
def test_the_readme_and_the_guide_give_the_command_that_init_prints(product, tmp_path):
    command = netforge.init(product, tmp_path)
    for page in (ROOT / "README.md", ROOT / "docs" / f"{product}.md"):
        assert command in page.read_text(encoding="utf-8")
