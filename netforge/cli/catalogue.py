"""`netforge catalogue`."""

import click

from netforge.words import LANGUAGES, catalogue_text
from netforge.words.hint_texts import hint_texts_json


@click.command("catalogue", short_help="Print a language's messages, or a game's hint texts.")
@click.argument("language", type=click.Choice(LANGUAGES, case_sensitive=False), default="en")
@click.option("--hints", is_flag=True, help="Print only the texts of a pack's hints, as JSON.")
def command(language: str, hints: bool) -> None:
    """Print every message that a solver or a reader sees, as a file that --lang takes.

    \b
      netforge catalogue > dutch.toml
      netforge daily --lang dutch.toml -o today.html
      netforge catalogue de --hints > hints.de.json
    """
    click.echo((hint_texts_json if hints else catalogue_text)(language).encode(), nl=False)
