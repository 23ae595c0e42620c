"""`harz print`"""

from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..printing.options import (
    COPIES,
    DPI,
    HEX_MILLIMETRES,
    PAPERS,
    PrintOptions,
    PrintoutKind,
    local_paper,
)
from .game_file import before_option
from .language import language_option
from .output import say
from .page_files import check_suffix, write_pages
from .print_subject import SubjectOptions

if TYPE_CHECKING:
    from ..printing.page import Page
    from ..wording.language import Language


def _kinds(
    context: click.Context, option: click.Parameter, words: tuple[str, ...]
) -> list[PrintoutKind]:
    choice = click.Choice([kind.value for kind in PrintoutKind], case_sensitive=False)
    names = [name.strip() for word in words for name in word.split(",")]
    return list(
        dict.fromkeys(PrintoutKind(choice.convert(name, option, context)) for name in names)
    )


@click.command("print")
@click.argument("file", required=False, type=click.Path(readable=False))
@click.option(
    "-o",
    "--output",
    "out",
    required=True,
    metavar="OUT",
    type=click.Path(readable=False, path_type=Path),
    help="A .pdf, .svg or .png file. Several pages of SVG or PNG go to OUT-1, OUT-2 and so on.",
)
@click.option("--replace", is_flag=True, help="Replace such numbered files if they exist.")
@click.option(
    "--rules",
    type=click.Path(readable=False),
    metavar="F",
    help="A TOML file of house rules, to print that variant with no game.",
)
@before_option
@click.option(
    "--what",
    "kinds",
    multiple=True,
    default=[PrintoutKind.BOARD.value],
    callback=_kinds,
    metavar="KIND[,KIND...]",
    help=f"One or more of {', '.join(PrintoutKind)}.  [default: board]",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="Without it, the paper of your locale.",
)
@click.option(
    "--style",
    type=click.Choice(["colour", "ink-saving"], case_sensitive=False),
    default="colour",
    show_default=True,
    help="The ink-saving style is black and white.",
)
@click.option(
    "--routes", is_flag=True, help="Draw the routes last run on the board and the poster."
)
@click.option("--run", metavar="RAILWAY", help="Draw the last run of this railway instead.")
@click.option(
    "--since", type=int, metavar="N", help="Outline what has changed since just before move N."
)
@click.option(
    "--hexes", metavar="D9:F15", help="Only the part of the board between two opposite corners."
)
@click.option("--title", default="", metavar="TEXT", help="A caption, in place of the players.")
@click.option("--no-marks", is_flag=True, help="Leave out the move's arrows, rings and labels.")
@click.option(
    "--tile-numbers", is_flag=True, help="Write each laid tile's number and rotation on the board."
)
@click.option(
    "--hex-size",
    type=click.FloatRange(*HEX_MILLIMETRES),
    default=PrintOptions.hex_millimetres,
    show_default=True,
    metavar="MM",
    help="Across the flats, for the poster and the tiles. With a poster, tiles are 1 mm less.",
)
@click.option(
    "--copies",
    type=click.IntRange(*COPIES),
    default=PrintOptions.copies,
    show_default=True,
    metavar="N",
    help="Of each tile whose supply is unlimited.",
)
@click.option(
    "--dpi",
    type=click.IntRange(*DPI),
    default=PrintOptions.dpi,
    show_default=True,
    metavar="N",
    help="The resolution of a PNG.",
)
@language_option
def command(
    file: str | None,
    out: Path,
    replace: bool,
    rules: str | None,
    before: int | None,
    kinds: list[PrintoutKind],
    paper: str | None,
    style: str,
    routes: bool,
    run: str | None,
    since: int | None,
    hexes: str | None,
    title: str,
    no_marks: bool,
    tile_numbers: bool,
    hex_size: float,
    copies: int,
    dpi: int,
    language: "Language | None",
) -> None:
    """Write a position as PDF, SVG or PNG.

    Without FILE, the board is empty. The names of the files go to standard output.
    """
    check_suffix(out)
    if isnan(hex_size):
        raise click.BadParameter("It must be a number.", param_hint="'--hex-size'")
    subject_options = SubjectOptions(before, routes, run, since, hexes, title, no_marks, rules)
    subject_options.check(file, kinds)
    subject = subject_options.subject(file, kinds)
    options = PrintOptions(
        tuple(kinds),
        PAPERS[paper or local_paper()],
        style == "ink-saving",
        routes or run is not None,
        hex_size,
        copies,
        dpi,
        trim=out.suffix.lower() != ".pdf",
        tile_numbers=tile_numbers,
    )

    def titled_pages() -> "tuple[str, list[Page]]":
        from ..printing.captions import title_of
        from ..printing.pages import pages_of

        return title_of(subject), pages_of(subject, options)

    for path in write_pages(titled_pages, out, language, [file, rules], replace, dpi):
        say(str(path))
