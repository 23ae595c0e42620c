"""The commands that export and print. Each imports what it needs, which keeps the start quick."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ...analysis.board_part import BoardPart
from ...records.atomic import is_one_of, write_atomically
from ..hints import Hint
from ..save_dialog import choose_target
from ..session import Session
from ..widgets.messages import tell
from .frame import Frame

translate = QCoreApplication.translate


def print_game(window: Frame) -> None:
    from .. import printouts

    printouts.print_game(_session(window), window, None, **_parts(window))


def export_pages(window: Frame, suffix: str) -> None:
    from .. import printouts

    printouts.export_game(_session(window), window, suffix, None, **_parts(window))


def copy_board(window: Frame) -> None:
    from .. import printouts

    printouts.copy_board(session := _session(window), _parts(window).get("part"))
    if session:
        session.noticed.emit(Hint([translate("Exports", "The picture is on the clipboard.")]))


def export_for_site(window: Frame) -> None:
    from ...records.site.exporting import write_export
    from ...records.site.limits import NotExportable
    from ...wording.site_limits import describe_obstacle

    record = window.session.record
    try:
        content = write_export(record)
    except NotExportable as error:
        detail = describe_obstacle(error, record)
        if error.node:
            advice = translate(
                "Exports", "Go back before that move to export the game up to there."
            )
            detail += f"\n\n{advice}"
        tell(window, translate("Exports", "18xx.games cannot replay this game."), detail)
        return
    _save_as(window, content, ".json", translate("Exports", "Games for 18xx.games (*.json)"))


def export_log_as_text(window: Frame) -> None:
    from ...wording.log_export import log_as_text

    content = log_as_text(window.session.record)
    _save_as(window, content, ".txt", translate("Exports", "Text (*.txt)"))


def export_log_as_csv(window: Frame) -> None:
    from ...wording.log_export import log_as_csv

    content = log_as_csv(window.session.record)
    _save_as(window, content, ".csv", translate("Exports", "Tables for spreadsheets (*.csv)"))


def _session(window: Frame) -> Session | None:
    return window.session if window.has_game() else None


def _parts(window: Frame) -> dict[str, BoardPart | None]:
    """Returns the part of the board that has been framed, and the one in view."""
    if not window.has_game():
        return {}
    framing = window.game_screen.framing
    return {"part": framing.part, "in_view": framing.in_view()}


def _save_as(window: Frame, content: bytes, suffix: str, kind: str) -> None:
    record = window.session.record
    number, count = record.number_of(record.current), record.number_of(record.line_end)
    title = translate("Exports", "Export")
    path = choose_target(window, title, kind, window.files.unused_path(suffix))
    if path and _write(window, path, content):
        text = translate("Exports", "{file} is written.")
        if record.can_redo:
            text = translate("Exports", "{file} is written, up to move {number} of {count}.")
        window.notices.say("file", text.format(file=path.name, number=number, count=count))


def _write(window: Frame, path: Path, content: bytes) -> bool:
    document = window.files.document
    assert document
    headline = translate("Exports", "{file} cannot be written.").format(file=path.name)
    if is_one_of(path, (document.origin.own, document.origin.original)):
        detail = translate(
            "Exports", "That is the original, which stays as it is. Choose another name."
        )
        tell(window, headline, detail)
        return False
    try:
        write_atomically(path, content)
    except OSError as error:
        detail = translate("Exports", "{cause}. Any old file is as it was.")
        tell(window, headline, detail.format(cause=error.strerror or error))
        return False
    return True
