"""A format is one row, and an output option one line, from which all else follows."""

import subprocess
import sys

from tests.support import ROOT

SCRIPT = """
import inspect
from netforge.publish import formats, options

formats.FORMATS["toy"] = formats.Format(
    "toy", (".toy",), "list", ".toy", lambda blocks, _: [b"%d" % b"".join(blocks).count(b"starred")]
)
options.Options.star = star = options.flag("Star.", adds=lambda _, one: one | {"starred": True})
star.__set_name__(options.Options, "star")

import netforge
from tests.cli.invoking import invoke

assert "--star " in invoke("render", "--help").stdout
assert invoke("generate", "net", "-n", 2, "--star", "--format", "toy").stdout == "2"
assert "star" in inspect.signature(netforge.write).parameters
netforge.write(netforge.generate("web", count=3), "api.toy", star=True)
with open("week.toml", "w") as file:
    file.write('star = true\\nformat = "toy"\\noutput = "d/"\\n[[puzzle]]\\nkind = "web"')
invoke("daily", "2026-05-26", "--calendar", "week.toml")
invoke("daily", "2026-05-27", "-o", "d/")
"""


def test_a_new_format_and_option_reach_the_commands_the_api_calendars_and_the_record(tmp_path):
    script = f"import sys; sys.path.append({str(ROOT)!r})\n{SCRIPT}"
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert (tmp_path / "api.toy").read_text() == "3"
    assert (tmp_path / "d/2026-05-27.toy").read_text() == "1"
