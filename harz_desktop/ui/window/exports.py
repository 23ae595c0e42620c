"""The commands that write the game for 18xx.games, and its log as text or CSV."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ...records.atomic import is_one_of, write_atomically
from ..save_dialog import choose_target
from ..widgets.messages import tell
from .frame import Frame

translate = QCoreApplication.translate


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
    _offer(window, content, ".json", translate("Exports", "Games for 18xx.games (*.json)"))


def export_log_as_text(window: Frame) -> None:
    from ...wording.log_export import log_as_text

    content = log_as_text(window.session.record)
    _offer(window, content, ".txt", translate("Exports", "Text (*.txt)"))


def export_log_as_csv(window: Frame) -> None:
    from ...wording.log_export import log_as_csv

    content = log_as_csv(window.session.record)
    _offer(window, content, ".csv", translate("Exports", "Tables for spreadsheets (*.csv)"))


def _offer(window: Frame, content: bytes, suffix: str, kind: str) -> None:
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
