"""`netforge book`."""

from __future__ import annotations

import os

import click

from netforge.cli import options as shared
from netforge.cli.inputs import INPUT_HELP, input_arguments
from netforge.core.errors import InputError

_UNTITLED = {"title": "Puzzles"}


def _print_texts(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from netforge.book.lessons import texts_as_toml

        click.echo(texts_as_toml().encode(), nl=False)
        context.exit()


@click.command("book", short_help="Make a puzzle book, as a PDF for a printer.", epilog=INPUT_HELP)
@input_arguments
@click.option("-o", "--output", metavar="BOOK.pdf", required=True, help="The book's interior.")
@click.option("--pack", metavar="FILE", help="Also save the book's puzzles, as JSON or JSONL.")
@click.option(
    "--exclude", metavar="PACK", multiple=True, help="Keep these puzzles out. Repeatable."
)
@click.option("--title", metavar="TEXT", help="This and the next seven replace the recipe's keys.")
@click.option("--subtitle", metavar="TEXT")
@click.option("--author", metavar="TEXT")
@click.option("--isbn", metavar="ISBN")
@click.option("--trim", metavar="SIZE", help="6x9 (the default), 8.5x11 or other inches, a4, a5.")
@click.option("--paper", metavar="PAPER", help="white (the default) or cream, for the spine.")
@click.option("--font", metavar="FILE.ttf", help="By default, the bundled Lato.")
@click.option("--per-page", type=int, metavar="N", help="By default, as many as fit.")
@shared.salt_option
@shared.jobs_option
@click.option(
    "--texts",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_texts,
    help="Print every text that a recipe can replace, as TOML, and exit.",
)
def command(
    inputs: tuple[str, ...],
    mode: str | None,
    kind: str | None,
    output: str,
    pack: str | None,
    exclude: tuple[str, ...],
    salt: str | None,
    jobs: int | None,
    **keys: str | int | None,
) -> None:
    """Make a book from a RECIPE.toml, or from the puzzles in each INPUT.

    A recipe without sections can stand beside the inputs, to give the book its texts.

    \b
      netforge book examples/book.toml -o book.pdf
      netforge book pack.json --title "Weekend Puzzles" --trim 8.5x11 -o book.pdf
    """
    from netforge.api.book import make_book
    from netforge.packs.reading import read_puzzles
    from netforge.publish.rendering import is_input

    recipes = [given for given in inputs if given.lower().endswith(".toml")]
    packs = [given for given in inputs if given not in recipes]
    if len(recipes) > 1:
        raise InputError(f"a book has one recipe, not {len(recipes)}")
    for written in filter(None, (output, pack)):
        if is_input(written, [*packs, *exclude]):
            raise InputError(f"{written} is read for this book, so it cannot also be written")
    changes = {key: value for key, value in keys.items() if value is not None}
    if "font" in changes:
        changes |= {"font": os.path.abspath(str(changes["font"])), "bold_font": ""}
    book = make_book(
        recipes[0] if recipes else _UNTITLED,
        output,
        puzzles=read_puzzles(packs, mode=mode, kind=kind) if packs else None,
        changes=changes,
        exclude=read_puzzles(exclude),
        pack=pack,
        salt=salt,
        jobs=jobs,
    )
    count = len(book.puzzles)
    click.echo(
        f"Made {output}: {count:,} puzzle{'s' * (count > 1)} "
        f"on {book.pages} pages at {book.trim}.\n"
        f"The spine is {book.spine_inches:.3f} in ({book.spine_inches * 25.4:.1f} mm) wide "
        f"on {book.paper} paper.",
        err=True,
    )
    for warning in book.warnings:
        click.echo(f"Warning: {warning}", err=True)
