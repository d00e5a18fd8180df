"""`netforge book`."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

import click

from netforge.cli import options as shared
from netforge.cli.inputs import INPUT_HELP, input_arguments, take_input_options
from netforge.core.errors import InputError

if TYPE_CHECKING:
    from netforge.api.book import Book

_UNTITLED = {"title": "Puzzles"}


def _print_texts(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from netforge.api.book import book_texts

        click.echo(book_texts().encode(), nl=False)
        context.exit()


@click.command("book", short_help="Make a puzzle book, as a PDF for a printer.", epilog=INPUT_HELP)
@input_arguments
@click.option("-o", "--output", metavar="BOOK.pdf", required=True, help="The book's interior.")
@click.option("--cover", metavar="COVER.pdf", help="Also make the cover: back, spine and front.")
@click.option("--proof", metavar="PROOF.pdf", help="The cover with its trim, spine and safe lines.")
@click.option("--front", metavar="FRONT.png", help="The front of the cover, for a shop.")
@click.option("--pack", metavar="FILE", help="Also save the book's puzzles, as JSON or JSONL.")
@click.option("--plot", metavar="FILE", help="Also draw the curve of scores, as SVG or PNG.")
@shared.exclude_option
@click.option(
    "--title", metavar="TEXT", help="This and those down to --model replace the recipe's keys."
)
@click.option("--subtitle", metavar="TEXT")
@click.option("--author", metavar="TEXT")
@click.option("--isbn", metavar="ISBN")
@click.option("--volumes", type=int, metavar="N", help="Make a series: BOOK-1.pdf and so on.")
@click.option("--volume", type=int, metavar="N", help="Make only this one, under the names given.")
@click.option("--trim", metavar="SIZE", help="6x9 (the default), 8.5x11 or other inches, a4, a5.")
@click.option("--paper", metavar="PAPER", help="white (the default) or cream, for the spine.")
@click.option("--printer", metavar="NAME", help="kdp (the default), lulu or ingram.")
@click.option("--spine", metavar="WIDTH", help="As in 0.42in or 11mm. Ingram's cover needs it.")
@click.option("--large-print", is_flag=True, default=None, help="No text under 16 pt.")
@click.option("--lang", metavar="CODE|FILE", help="en (the default), de, fr, es, or a catalogue.")
@click.option("--theme", metavar="FILE.toml", help="A font, a logo, and the cover's colours.")
@click.option("--font", metavar="FILE.ttf", help="By default, the bundled Lato.")
@click.option("--per-page", type=int, metavar="N", help="By default, as many as fit.")
@click.option("--pace", metavar="FILE.toml", help="Print par, at a pace from `calibrate`.")
@click.option("--model", type=int, metavar="N", help="Of the scores that order the puzzles.")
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
    output: str,
    cover: str | None,
    proof: str | None,
    front: str | None,
    pack: str | None,
    plot: str | None,
    exclude: tuple[str, ...],
    salt: str | None,
    jobs: int | None,
    **keys: str | int | None,
) -> None:
    """Make a book from a RECIPE.toml, or from the puzzles in each INPUT.

    A recipe without sections can stand beside the inputs, to give the book its texts.

    \b
      netforge book examples/book.toml -o book.pdf --cover cover.pdf
      netforge book pack.json --title "Weekend Puzzles" --trim 8.5x11 -o book.pdf
    """
    from netforge.api.book import make_book
    from netforge.api.judging import read

    said = take_input_options(keys)
    recipes = [given for given in inputs if given.lower().endswith(".toml")]
    packs = [given for given in inputs if given not in recipes]
    if len(recipes) > 1:
        raise InputError(f"a book has one recipe, not {len(recipes)}")
    changes = {key: value for key, value in keys.items() if value is not None}
    # A recipe finds its files beside itself, but those of a flag are in the working folder.
    for key in changes.keys() & {"font", "theme", "lang", "pace"}:
        name = str(changes[key])
        if key != "lang" or (len(name) > 2 and os.path.isfile(name)):  # Two letters are a code.
            changes[key] = os.path.abspath(name)
    if "font" in changes:
        changes["bold_font"] = ""
    first = make_book(
        recipes[0] if recipes else _UNTITLED,
        output,
        puzzles=read(packs, **said) if packs else None,
        changes=changes,
        exclude=read(exclude),
        pack=pack,
        cover=cover,
        proof=proof,
        front=front,
        plot=plot,
        salt=salt,
        jobs=jobs,
    )
    for book in (first, *first.later_volumes):
        _report(book)


def _report(book: Book) -> None:
    from netforge.publish.curve_plot import curve_summary

    is_ordered = all("score" in one.get("origin", {}).get("options", ()) for one in book.puzzles)
    count, spine, (interior, *others) = len(book.puzzles), book.spine_inches, book.files
    puzzles = f"{count:,} puzzle{'s' * (count > 1)}"
    lines = [
        f"Made {interior}: {puzzles} on {book.pages} pages at {book.trim}.",
        f"The spine is {spine:.3f} in ({spine * 25.4:.1f} mm) wide on {book.paper} paper."
        if spine
        else "For a cover, set `spine` to the width in the printer's template for these pages.",
        *([curve_summary(book.puzzles)] if is_ordered else []),
        *(f"Made {name}." for name in others),
        *(f"Warning: {warning}" for warning in book.warnings),
    ]
    click.echo("\n".join(lines), err=True)
