"""A page leaves out what it does not need."""

from netforge import player
from netforge.player.document import trimmed
from netforge.publish.built_pages import page_data
from tests.support import made

SCRIPT = """// A comment.
/**
 * Another, with a * in it.
 */
function f() { // after a statement
  const link = "http://example.org/*"; /* and so */

  /* before code */ return `${link} ${`a  b`}`;
}
// extensions
"""


def test_trimming_keeps_strings_line_ends_and_the_place_for_extensions(tmp_path):
    (path := tmp_path / "script.js").write_text(SCRIPT)
    assert trimmed(path).splitlines() == [
        "function f() {",
        'const link = "http://example.org/*";',
        "/* before code */ return `${link} ${`a  b`}`;",
        "}",
        "// extensions",
    ]


def test_a_page_has_the_messages_of_its_own_steps_only(tmp_path):
    (path := tmp_path / "page.html").write_bytes(player.page(made("net", 1, level="easy")))
    data = page_data(path)
    assert {f"steps.{phrase['key']}" for phrase in data["phrases"]} < set(data["messages"])
    assert "steps.net.what_if" not in data["messages"]
    assert not any(key.startswith("steps.bridges") for key in data["messages"])


def test_a_title_that_is_not_text_changes_nothing_else(tmp_path):
    puzzles, paths = made("web", 1), (tmp_path / "odd.html", tmp_path / "plain.html")
    for path, title in zip(paths, ("a\udcff", "a?"), strict=True):
        path.write_bytes(player.page(puzzles, title=title))
    assert page_data(paths[0]) == page_data(paths[1]) != {}
