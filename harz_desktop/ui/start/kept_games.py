"""The games that the autosave has kept, to continue."""

from os.path import lexists

from PySide6.QtCore import QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from ...records.autosave import Recoverable, discard, look_at, recoverable
from ..widgets.buttons import push_button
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
        self.resume = push_button(self.tr("Continue"), self._resume)
        self.discard = push_button(self.tr("Discard…"), self._discard)
        set_role(self.discard, True, "destroys")
        text = self.tr("Every move is saved as you play. Your games will wait for you here.")
        self._empty = label(text, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(self.list, self._empty, row(self.resume, self.discard, None)))
        self.list.itemActivated.connect(self._resume)
        self._show(recoverable())

    def refresh(self) -> None:
        """Lists the games anew if other windows or programs have changed their files."""
        if (games := recoverable()) != self.games:
            self._show(games)

    def _show(self, games: list[Recoverable]) -> None:
        chosen = self.games[self.list.currentRow()].path if self.games else None
        self.games = games
        self.list.clear()
        for game in self.games:
            self.list.addItem(self._describe(game))
        self.list.setCurrentRow(next((n for n, g in enumerate(games) if g.path == chosen), 0))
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
        if file := game.origin.file:
            facts.append(self._file_state(game).format(file=file.name))
        title = ", ".join(game.names) or self.tr("A damaged autosave")
        return f"{title}\n{' · '.join(facts)}"

    def _file_state(self, game: Recoverable) -> str:
        if not game.saved:
            return self.tr("not saved in {file}")
        return self.tr("{file} has gone on since") if game.file_has_more else "{file}"

    def _resume(self) -> None:
        self.resumed.emit(self.games[self.list.currentRow()])

    def _discard(self) -> None:
        path = self.games[self.list.currentRow()].path
        # What the question said may have become untrue while it was open.
        while (game := look_at(path)) and self._may_discard(game) and not discard(game):
            pass
        self.refresh()

    def _may_discard(self, game: Recoverable) -> bool:
        file = game.origin.file
        if not (file and lexists(file)):
            detail = self.tr("Its moves are not saved anywhere else.")
        elif game.saved:
            detail = self.tr("All of it is saved in {file}.").format(file=file.name)
        else:
            detail = self.tr("What is not saved in {file} will be lost.").format(file=file.name)
        headline, answers = self.tr("Discard this game?"), [self.tr("Discard")]
        return ask(self, headline, detail, answers, last_destroys=True) is not None
