"""The arguments of every command that reads puzzles."""

import click

from netforge.cli.options import KIND, together

INPUT_HELP = (
    "INPUT is a pack, a folder of packs, a file of game IDs or URLs, a hexapipes board, "
    "a Hashi grid as text, one game ID or URL, or - for standard input."
)

# They arrive as the parameters `inputs`, `mode` and `kind`.
input_arguments = together(
    click.argument("inputs", metavar="INPUT...", nargs=-1, required=True),
    click.option(
        "--mode",
        type=click.Choice(["bounded", "torus", "classic"], case_sensitive=False),
        help="The mode of imported Net boards whose format does not give it.",
    ),
    click.option(
        "--kind", type=KIND, help="The kind of the input, for a game ID that reads as two."
    ),
)
