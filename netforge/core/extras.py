"""What to tell a user who lacks one of the optional sets of libraries."""

import sys
from pathlib import Path

DISTRIBUTION = "netforge-puzzles"  # On PyPI, `netforge` is somebody else's package.


def install_command(extra: str) -> str:
    """Return the command that adds an extra to this very copy of netforge.

    The project is on no index. But pip takes a distribution that it has already installed, whether
    from a folder, a wheel or a git URL, and fetches only the extra's libraries.
    """
    checkout = Path(__file__).resolve().parents[2]
    is_checkout = (checkout / "pyproject.toml").is_file()
    target = f'--editable "{checkout}[{extra}]"' if is_checkout else f'"{DISTRIBUTION}[{extra}]"'
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install {target}"
