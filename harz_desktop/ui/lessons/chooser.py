"""The list of the lessons, with those that are solved."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QWidget

from ..widgets.buttons import dialog_buttons
from ..widgets.layouts import column
from ..widgets.text import label, set_role
from .lesson import SOLVED, Lesson, lessons


class LessonChooser(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Lessons"))
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.list.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        set_role(self.list, "roomy")
        # Or the rows are measured without their padding.
        self.list.ensurePolished()
        ids = SOLVED.get()
        solved = [lesson.id in ids for lesson in lessons()]
        for place, lesson in enumerate(lessons()):
            text = self.tr("{lesson} · solved") if solved[place] else "{lesson}"
            self.list.addItem(text.format(lesson=f"{place + 1}. {lesson.title}"))
        self.list.setCurrentRow(0 if all(solved) else solved.index(False))
        about = self.tr(
            "Each is a position with a task of a few moves. "
            "A game in progress will wait on the start screen."
        )
        buttons = dialog_buttons(self, QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(self.tr("Start the lesson"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.list.itemActivated.connect(self.accept)
        self.setLayout(column(label(about, wrap=True), self.list, buttons, spacing=12, margin=16))
        self.setMinimumWidth(420)

    @property
    def lesson(self) -> Lesson:
        return lessons()[self.list.currentRow()]
