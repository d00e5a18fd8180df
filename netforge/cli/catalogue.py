"""`netforge catalogue`."""

import json

import click

from netforge.api.games import hint_texts
from netforge.words import LANGUAGES, catalogue_text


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
    if hints:
        click.echo(json.dumps(hint_texts(language), indent=2, ensure_ascii=False).encode())
    else:
        click.echo(catalogue_text(language).encode(), nl=False)
