"""What is asked and told when a game is closed."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ..session import Session
from ..widgets.messages import ask, tell
from .document import Document

translate = QCoreApplication.translate


def may_leave(window: QWidget, document: Document, save: Callable[[], bool]) -> bool:
    """Asks only where something is at stake: the autosave keeps a game that has no file."""
    if not _settle_removals(window, document.session):
        return False
    document.catch_up()
    if not document.unsaved:
        return True
    own = document.origin.own
    if document.practice:
        detail = translate("Leaving", "Your notes and marks in this lesson are lost otherwise.")
    elif document.autosave_error:
        detail = translate(
            "Leaving", "The autosave has failed, so the latest moves are lost otherwise."
        )
    elif own:
        detail = translate(
            "Leaving", "If you don't, the start screen still offers the game as it is now."
        )
    else:
        return True
    headline = translate("Leaving", "Save the game first?")
    if own and document.origin.file_changed:
        gone = translate("Leaving", "{file} has been changed, moved or deleted in the meantime.")
        headline = f"{gone.format(file=own.name)} {headline}"
    answers = translate("Leaving", "Save"), translate("Leaving", "Don't save")
    not_kept = document.practice or bool(document.autosave_error)
    answer = ask(window, headline, detail, answers, last_destroys=not_kept)
    return save() if answer == 0 else answer is not None


def close(window: QWidget, document: Document) -> None:
    """Tells of an autosave that has failed only since `may_leave`."""
    had_failed = document.autosave_error
    document.close()
    if (error := document.autosave_error) and not had_failed and document.unsaved:
        headline = translate("Leaving", "The last autosave of the closed game has failed.")
        tell(window, headline, error.strerror or str(error))


def _settle_removals(window: QWidget, session: Session) -> bool:
    """Asks about deleted lines and cleared marks, which no file holds. False for Cancel."""
    if session.deleted and session.cleared:
        headline = translate("Leaving", "Restore the deleted lines and the cleared marks first?")
    elif session.deleted:
        headline = translate("Leaving", "Restore the deleted lines first?")
    elif session.cleared:
        headline = translate("Leaving", "Restore the cleared marks first?")
    else:
        return True
    detail = translate("Leaving", "They can be restored only while this game is open.")
    answers = translate("Leaving", "Restore"), translate("Leaving", "Don't restore")
    answer = ask(window, headline, detail, answers, last_destroys=True)
    if answer == 0:
        session.restore_all()
    return answer is not None
