"""The `--language` option. Only printouts, logs and reviews are translated."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ..wording.language import Language

language_option = click.option(
    "--language",
    type=click.Choice(["en", "de"], case_sensitive=False),
    help="Of a printout, a log or a review. Without it, the language of your system.",
)


@contextmanager
def worded_in(language: "Language | None") -> Iterator[None]:
    from PySide6.QtCore import QCoreApplication

    from ..wording.language import system_language, use_language

    own = None if QCoreApplication.instance() else QCoreApplication(["harz"])
    use_language(language or system_language())
    try:
        yield
    finally:
        use_language("en")
        if own:
            own.shutdown()
