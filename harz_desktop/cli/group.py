"""Finds the subcommand, imports only that, and turns what goes wrong into one line."""

import io
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from glob import glob
from importlib import import_module
from pathlib import Path

import click

from .. import __version__
from ..system.libraries import advice, is_missing_library
from .output import FAILURE, Failure, warn

SUBCOMMANDS = (
    "replay",
    "moves",
    "routes",
    "plan",
    "review",
    "convert",
    "print",
    "simulate",
)

_INTERRUPTED = 130


def _load(name: str) -> click.Command:
    command: click.Command = import_module(f".{name}", __package__).command
    return command


class _Harz(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in SUBCOMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        if word in SUBCOMMANDS or word.startswith("-"):
            return super().resolve_command(ctx, args)
        if word.isalpha() and not Path(word).exists():
            hint = "".join(f" Did you mean '{c}'?" for c in get_close_matches(word, SUBCOMMANDS, 1))
            raise Failure(f"There is no command or file '{word}'.{hint}")
        return "", _load("window"), args


@click.group(
    cls=_Harz,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="Harz Desktop %(version)s")
@click.pass_context
def harz(context: click.Context) -> None:
    """Play Harzbahn 1873.

    Alone or with a FILE, this opens the window. FILE is a .harz game or an export of 18xx.games,
    plain or gzipped. The commands need no display.
    """
    if context.invoked_subcommand is None:
        context.invoke(_load("window"))


def _expanded(word: str) -> list[str]:
    """Expands `~`, `*` and `?`, as Windows' shells do not. `game[1].harz` is no pattern."""
    if word.startswith(("~/", "~\\")):
        word = str(Path.home() / word[2:])
    return sorted(glob(word.replace("[", "[[]"), recursive=True)) or [word]  # noqa: PTH207


def run(arguments: Sequence[str] | None = None) -> int:
    """Runs `harz` and returns its exit status, which `Failure` or `Context.exit` may set."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name may have letters that the terminal lacks.
            stream.reconfigure(errors="backslashreplace")
    if arguments is None and sys.platform == "win32":
        arguments = [each for word in sys.argv[1:] for each in _expanded(word)]
    try:
        return int(harz.main(arguments, "harz", standalone_mode=False) or 0)
    except click.Abort:
        return _INTERRUPTED
    except click.ClickException as error:
        warn(error.format_message())
    except ImportError as error:
        if not is_missing_library(error):
            raise
        warn(advice(str(error)))
    return FAILURE
