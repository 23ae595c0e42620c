"""The games that the autosave has kept, to continue."""

from PySide6.QtCore import QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton, QWidget

from ...records.autosave import Recoverable, discard, recoverable
from ..widgets.layouts import column, row
from ..widgets.messages import ask
from ..widgets.text import label, set_role


class KeptGames(QWidget):
    resumed = Signal(object)
    """Sends a `Recoverable`."""

    def __init__(self) -> None:
        super().__init__()
        self.games: list[Recoverable] = []
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Games to continue"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_role(self.list, "roomy")
        self.resume = QPushButton(self.tr("Continue"))
        self.discard = QPushButton(self.tr("Discard…"))
        set_role(self.resume, "primary")
        text = self.tr("Every move is saved as you play. Your games will wait for you here.")
        self._empty = label(text, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(self.list, self._empty, row(self.resume, self.discard, None)))
        self.list.itemActivated.connect(self._resume)
        self.resume.clicked.connect(self._resume)
        self.discard.clicked.connect(self._discard)
        self._fill()

    def _fill(self) -> None:
        self.games = recoverable()
        self.list.clear()
        for game in self.games:
            self.list.addItem(QListWidgetItem(self._describe(game)))
        self.list.setCurrentRow(0)
        for widget in (self.list, self.resume, self.discard):
            widget.setHidden(not self.games)
        self._empty.setHidden(bool(self.games))

    def _describe(self, game: Recoverable) -> str:
        time = QDateTime.fromSecsSinceEpoch(int(game.time.timestamp()))
        facts = [QLocale().toString(time, QLocale.FormatType.ShortFormat)]
        if game.finished:
            facts.append(self.tr("finished"))
        elif game.names:
            facts.append(self.tr("move {number}").format(number=game.moves))
        if game.origin:
            changed = self.tr("{file}, changed since saving").format(file=game.origin.name)
            facts.append(changed if game.unsaved else game.origin.name)
        title = ", ".join(game.names) or self.tr("A damaged autosave")
        return f"{title}\n{' · '.join(facts)}"

    def _resume(self) -> None:
        self.resumed.emit(self.games[self.list.currentRow()])

    def _discard(self) -> None:
        game = self.games[self.list.currentRow()]
        detail = self.tr("Its moves are not saved anywhere else.")
        if game.origin:
            detail = self.tr("{file} stays as it was last saved.").format(file=game.origin.name)
        if ask(self, self.tr("Discard this game?"), detail, [self.tr("Discard")]) is not None:
            discard(game)
            self._fill()
