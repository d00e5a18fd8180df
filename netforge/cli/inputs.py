"""The arguments of every command that reads puzzles."""

from collections.abc import Callable
from typing import Any

import click

from netforge.cli.options import KIND, together
from netforge.kinds import all_input_options
from netforge.kinds.interface.options import Option

INPUT_HELP = (
    "INPUT is a pack, a folder of packs, a file of game IDs or URLs, a saved game, "
    "a hexapipes board, a board typed as text, one game ID or URL, or - for standard input."
)


def take_input_options(options: dict[str, Any]) -> dict[str, Any]:
    """Remove what the user says of the inputs from a command's options, to pass to the API."""
    return {name: options.pop(name) for name in ("kind", *all_input_options())}


def _flag(option: Option) -> Callable[[Any], Any]:
    values = click.Choice(option.choices, case_sensitive=False) if option.choices else option.type
    return click.option(f"--{option.name}", type=values, metavar=option.metavar, help=option.help)


input_options = together(
    *(_flag(option) for _, option in all_input_options().values()),
    click.option(
        "--kind", type=KIND, help="The kind of the input, for a game ID that reads as two."
    ),
)
input_arguments = together(
    click.argument("inputs", metavar="INPUT...", nargs=-1, required=True), input_options
)
