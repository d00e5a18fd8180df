"""`netforge init`."""

import click


@click.command("init", short_help="Start a site, a book, a game or a newspaper column.")
@click.argument(
    "product", type=click.Choice(("site", "book", "game", "column"), case_sensitive=False)
)
@click.argument("folder")
def command(product: str, folder: str) -> None:
    """Write a recipe to FOLDER/netforge.toml, and print the command that makes the product.

    No file is ever overwritten.

    \b
      netforge init site my-site
      netforge init book my-book
    """
    from netforge.api.starting import init
    from netforge.starters import RECIPE, STARTERS

    next_command, starter = init(product, folder), STARTERS[product]
    names = ", ".join([RECIPE, *starter.templates, *starter.generated])
    click.echo(f"Wrote {names} in {folder}.")
    click.echo(starter.result)
    click.echo(f"Change {RECIPE} as you like, and then run this from inside {folder}:\n")
    click.echo(next_command)
