"""The build that `make test-bounds` tests really does check its bounds."""

import os
import sys

import pytest

from netforge.engine.groups import Groups


@pytest.mark.skipif(not os.environ.get("NETFORGE_CHECK_BOUNDS"), reason="for `make test-bounds`")
def test_compiled_code_reports_a_write_past_its_buffer(monkeypatch):
    reports = []
    monkeypatch.setattr(sys, "unraisablehook", reports.append)
    Groups(2, 1).reset(3)
    assert [report.exc_type for report in reports] == [IndexError]
