"""Whatever a file is called, its name is shown as harmless text."""

import os
import sys

import pytest

from tests.exchange.samples import AMBIGUOUS_NET_ID
from tests.support import run_cli

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="others refuse such names")

NAME = "a\x1b]0;b\x07\r\x9b" + os.fsdecode(b"\xff") + "日本.txt"
SHOWN = rb"a\x1b]0;b\x07\x0d\x9b\xff"


@pytest.mark.parametrize(
    ("encoding", "arguments", "status"),
    [
        ("latin-1", ["verify", NAME], 1),
        ("ascii", ["verify", NAME], 1),
        ("utf-8", ["solve", NAME, "--format", "text"], 1),
        ("ascii", ["render", NAME, "-o", f"{NAME}/inside.json"], 2),
    ],
)
def test_a_name_is_escaped_wherever_it_is_shown(tmp_path, encoding, arguments, status):
    (tmp_path / NAME).write_text(AMBIGUOUS_NET_ID)
    run = run_cli(*arguments, cwd=tmp_path, encoding=None, env={"PYTHONIOENCODING": encoding})
    shown = run.stdout + run.stderr
    assert run.returncode == status and SHOWN in shown
    assert b"Traceback" not in shown and not set(shown) & set(b"\x1b\x07\r")


def test_a_warning_is_one_plain_line():
    run = run_cli("render", "-", input="2,,3,,1,\n,,,,,\n1,,1,,,\n")
    assert run.stderr.startswith("Warning: standard input, line 1: it is read as 6x3")
    assert run.stderr.count("\n") == 1
