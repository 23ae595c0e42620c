"""The `harz` command. Each subcommand is the `command` of the module that has its name."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    # Our work is spread over processes, and numpy's idle threads would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if getattr(sys, "frozen", False):
        # In a stand-alone build a worker process starts here too, and must go no further.
        import multiprocessing

        multiprocessing.freeze_support()

    from .group import run

    sys.exit(run(arguments))
