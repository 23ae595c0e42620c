"""The `harz` command. Each subcommand is the `command` of the module that has its name."""

import sys
from collections.abc import Sequence
from typing import NoReturn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    if getattr(sys, "frozen", False):
        # In a stand-alone build a worker process starts here too, and must go no further.
        import multiprocessing

        multiprocessing.freeze_support()

    from .group import run

    sys.exit(run(arguments))
