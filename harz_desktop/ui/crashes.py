"""An unexpected exception is logged and shown, and the program goes on."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from .. import __version__
from ..records.autosave import data_folder

_LARGEST_LOG = 1_000_000


def log_path() -> Path:
    return data_folder() / "errors.log"


def catch_exceptions(show: Callable[[str], None]) -> None:
    """Logs each uncaught exception from now on, and calls `show` with it in one line."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr:
            traceback.print_exception(error)
        log_fault("".join(traceback.format_exception(error)))
        show(traceback.format_exception_only(error)[0].strip())

    sys.excepthook = hook


def log_fault(report: str) -> None:
    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S} Harz Desktop {__version__}", file=log)
            print(report, file=log)
