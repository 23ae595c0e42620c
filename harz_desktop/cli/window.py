"""`harz` and `harz FILE`. Where Qt would abort for want of a display, it says why."""

import os
import sys
from pathlib import Path

import click

from ..system.libraries import advice
from .output import FAILURE, Failure, warn

_NO_DISPLAY = "There is no display for the window: {}. The commands in 'harz --help' need none."


@click.command("window", options_metavar="")
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
@click.pass_context
def command(context: click.Context, file: Path | None) -> None:
    """Open the window, with this game if one is given."""
    # All other faults of a file are for the window, which can offer what is left of the game.
    if file and not file.exists():
        raise Failure(f"{file}: There is no such file.")
    require_display()

    from ..ui.app import run

    context.exit(run(file))


def require_display() -> None:
    """Raises `Failure` if there is no display. Call it before making the `QApplication`."""
    if sys.platform in ("win32", "darwin"):
        return
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Failure(_NO_DISPLAY.format("DISPLAY is not set"))
    _explain_a_failed_start()


def _explain_a_failed_start() -> None:
    """Replaces Qt's abort with one clear line, if it cannot reach the display."""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    from PySide6.QtGui import QGuiApplication

    heard: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        heard.append(message)
        if QGuiApplication.primaryScreen():
            qInstallMessageHandler(None)
            print(message, file=sys.stderr)
        elif kind is QtMsgType.QtFatalMsg:
            warn(_reason(heard))
            os._exit(FAILURE)

    qInstallMessageHandler(listen)


def _reason(heard: list[str]) -> str:
    said = " ".join(heard)
    if "could not connect to display" in said or (
        "wl_display" in said and not os.environ.get("DISPLAY")
    ):
        name = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY", "")
        return _NO_DISPLAY.format(f"none answers at '{name}'" if name else "DISPLAY is not set")
    return advice(heard[0])
