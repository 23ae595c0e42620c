"""Opening, continuing and saving games, with the questions and messages that go with them."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from ...engine import HouseRules
from ...records import BadRecord, Record
from ...records.atomic import is_one_of
from ...records.autosave import Autosave, Recoverable, recoverable
from ...records.content import Origin, checksum_of
from ...records.files import has_comments, open_game, read_game
from ...records.opened import Opened
from ...records.problems import Cause, Problem
from ...system.data_files import RESOURCES
from ...wording.problems import describe_problem
from .. import settings
from ..help.coach import guided_game
from ..hints import Hint
from ..lessons.attempt import Attempt
from ..lessons.chooser import LessonChooser
from ..lessons.lesson import Lesson
from ..save_dialog import choose_target
from ..widgets.messages import ask, tell
from .document import Document
from .leaving import close, may_leave

SUFFIX = ".harz"
_EXAMPLE = RESOURCES / "example.harz"


class Files(QObject):
    replaced = Signal(object)
    """Another game, or none, has become `document`. Sends the old one, which is closed."""
    warned = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.document: Document | None = None
        self._window = window

    def start(self, record: Record) -> None:
        """Opens a game that has no file yet."""
        if self.may_leave():
            edited = bool(record.nodes) or record.house_rules != HouseRules()
            self._replace(Document(record, Origin(), edited=edited))

    def start_guided(self) -> None:
        if self.may_leave():
            document = Document(guided_game(), Origin())
            document.guided = True
            self._replace(document)

    def choose_lesson(self) -> None:
        dialog = LessonChooser(self._window)
        if dialog.exec():
            self.start_lesson(dialog.lesson)
        dialog.deleteLater()

    def start_lesson(self, lesson: Lesson) -> None:
        if self.may_leave():
            document = Document(Attempt(lesson), Origin(), practice=True)
            document.lesson_chosen.connect(self.start_lesson)
            self._replace(document)

    def open_example(self) -> None:
        if self.may_leave():
            self._replace(document := Document(open_game(_EXAMPLE).record, _original(_EXAMPLE)))
            text = self.tr(
                "Step through the game with Left and Right, or click the timeline above the board. "
                "Make a move anywhere to try a line of your own."
            )
            document.session.noticed.emit(Hint([text]))

    def choose_and_open(self) -> None:
        kinds = self.tr("Games (*.harz *.json *.gz);;All files (*)")
        name, _ = QFileDialog.getOpenFileName(
            self._window, self.tr("Open a game"), str(self._folder()), kinds
        )
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        if not self.may_leave():
            return
        # The checksum comes first: a file that changes in between must count as changed.
        original = _original(path)
        try:
            opened = open_game(path)
        except BadRecord as error:
            headline = self.tr("{file} cannot be opened.").format(file=path.name)
            self._offer_part(error, headline, original)
            return
        settings.note_recent(path)
        # A warning about the file as a whole means that not all of it could be read.
        if opened.imported or any(problem.move is None for problem in opened.warnings):
            self._show(opened, Document(opened.record, original))
            return
        if (
            self.document
            and is_one_of(path, [self.document.origin.own])
            and not self.document.unsaved
        ):
            # Only a slot that no window holds is listed, and so used again.
            self._replace(None)
        slots = [found for found in recoverable() if is_one_of(path, [found.origin.own])]
        if not self._continue_instead(path, slots):
            slot = _reuse(slots)
            document = Document(opened.record, Origin(path, None, original.checksum), slot=slot)
            if slot:
                document.autosave()
            self._show(opened, document)

    def paste(self) -> None:
        if not self.may_leave():
            return
        try:
            opened = read_game(QApplication.clipboard().text().encode(errors="replace"))
        except BadRecord as error:
            self._offer_part(
                error, self.tr("The text in the clipboard cannot be opened."), Origin()
            )
            return
        self._show(opened, Document(opened.record, Origin(), edited=True))

    def resume(self, found: Recoverable) -> None:
        try:
            slot, found = Autosave.take_over(found.path)
            opened = slot.read()
        except BadRecord as error:
            headline = self.tr("This game cannot be continued.")
            self._offer_part(error, headline, _original(found.path))
            return
        edited = found.edited or not found.origin.file
        self._show(opened, Document(opened.record, found.origin, edited=edited, slot=slot))

    def save(self) -> bool:
        assert self.document
        if (path := self.document.origin.own) is None:
            return self.save_as()
        if not self.document.file_has_more:
            return self.save_to(path)
        headline = self.tr("{file} has been changed in the meantime.").format(file=path.name)
        detail = self.tr("It may hold moves that this game lacks.")
        answers = self.tr("Save under another name"), self.tr("Replace it")
        if (answer := ask(self._window, headline, detail, answers, last_destroys=True)) is None:
            return False
        return self.save_as() if answer == 0 else self.save_to(path)

    def save_as(self) -> bool:
        kind = self.tr("Harz Desktop games (*.harz *.gz)")
        path = choose_target(self._window, self.tr("Save the game"), kind, self._suggestion())
        return path is not None and self.save_to(path)

    def close(self) -> bool:
        if leaves := self.may_leave():
            self._replace(None)
        return leaves

    def may_leave(self) -> bool:
        return not self.document or may_leave(self._window, self.document, self.save)

    def let_go(self) -> Document | None:
        """Closes the game, after `may_leave`, and returns it."""
        old, self.document = self.document, None
        if old:
            close(self._window, old)
        return old

    def _continue_instead(self, path: Path, slots: Sequence[Recoverable]) -> bool:
        """Offers an autosave of this file that has gone on from it."""
        for found in slots:
            if not found.saved and not found.file_has_more:
                headline = self.tr("{file} was played on without saving.").format(file=path.name)
                detail = self.tr("The autosave is at move {count}.").format(count=found.moves)
                answers = self.tr("Continue from the autosave"), self.tr("Open the file")
                if (answer := ask(self._window, headline, detail, answers)) == 0:
                    self.resume(found)
                return answer != 1
        return False

    def _offer_part(self, error: BadRecord, headline: str, origin: Origin) -> None:
        part = error.partial
        cause = describe_problem(error.problem, part)
        if part is None:
            tell(self._window, headline, cause)
            return
        offer = self.tr("You can open the game up to there. The original stays as it is.")
        answers = [self.tr("Open the game up to there")]
        if ask(self._window, headline, f"{cause}\n\n{offer}", answers) is not None:
            self._replace(Document(part, origin, edited=not origin.file))

    def _show(self, opened: Opened, document: Document) -> None:
        self._replace(document)
        self._warn(opened.warnings, opened.record)

    def _warn(self, problems: Sequence[Problem], record: Record) -> None:
        """Shows a file's warnings, but only the first broken rule, since the log has them all."""
        texts = [describe_problem(p, record) for p in problems if p.cause is not Cause.WAIVED]
        logged = [describe_problem(p, record) for p in problems if p.cause is Cause.WAIVED]
        if len(logged) > 1:
            text = self.tr("{first} This is the first of {count} warnings; the log has the rest.")
            logged = [text.format(first=logged[0], count=len(logged))]
        self.warned.emit(" ".join(texts + logged))

    def _replace(self, document: Document | None) -> None:
        old = self.let_go()
        self.document = document
        self.replaced.emit(old)

    def save_to(self, path: Path) -> bool:
        assert self.document
        headline = self.tr("The game cannot be saved as {file}.").format(file=path.name)
        if is_one_of(path, [self.document.origin.original]):
            detail = self.tr("That is the original, which stays as it is. Choose another name.")
            tell(self._window, headline, detail)
            return False
        if has_comments(path) and (answer := self._ask_about_comments(path)) != 1:
            return answer == 0 and self.save_as()
        record = self.document.session.record
        old = record.number_of(record.line_end)
        try:
            self.document.save_to(path)
        except OSError as error:
            detail = self.tr("{cause}. The game and any old file are as they were.")
            tell(self._window, headline, detail.format(cause=error.strerror or error))
            return False
        settings.note_recent(path)
        if (new := record.number_of(record.line_end)) != old:
            text = self.tr("The moves are now numbered as in {file}: move {old} has become {new}.")
            self.warned.emit(text.format(file=path.name, old=old, new=new))
            self.document.session.refresh()
        return True

    def _ask_about_comments(self, path: Path) -> int | None:
        """Returns 0 for another name, 1 for replacing the file, and None for Cancel."""
        headline = self.tr("{file} holds comments that saving does not keep.")
        detail = self.tr("Notes on moves are kept, but not text between the data.")
        answers = self.tr("Save under another name"), self.tr("Replace it")
        return ask(
            self._window, headline.format(file=path.name), detail, answers, last_destroys=True
        )

    def _suggestion(self) -> Path:
        """Returns the game's own file, unless saving there would lose something."""
        assert self.document
        own = self.document.origin.own
        if own and not (self.document.file_has_more or has_comments(own)):
            return own
        return self.unused_path(SUFFIX)

    def unused_path(self, suffix: str) -> Path:
        """Returns a name for a new file of the open game."""
        assert self.document
        source = self.document.origin.file
        stem = source.name.split(".")[0] if source else f"1873-{date.today()}"
        endings = chain([""], (f"-{number}" for number in count(2)))
        paths = (self._folder() / f"{stem}{ending}{suffix}" for ending in endings)
        return next(path for path in paths if not os.path.lexists(path))

    @staticmethod
    def _folder() -> Path:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folders = [path.parent for path in settings.recent_files()]
        folders.append(Path(QStandardPaths.writableLocation(documents)))
        return next(filter(os.path.isdir, folders), Path.home())


def _original(path: Path) -> Origin:
    return Origin(None, path, checksum_of(path))


def _reuse(slots: Sequence[Recoverable]) -> Autosave | None:
    """Takes over an autosave whose whole game is in the file, so that no stale copy stays."""
    for listed in filter(lambda each: each.saved, slots):
        with suppress(BadRecord):
            slot, found = Autosave.take_over(listed.path)
            if found == listed:
                return slot
            slot.close()
    return None
