"""The guided first turn: a few words on each decision, as it comes."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QPushButton

from ...engine import Game, Step
from ...records import Record
from ..session import Session, level_to_act
from ..widgets.keys import native
from ..widgets.layouts import row
from ..widgets.notice import Notice

translate = QCoreApplication.translate


def guided_game() -> Record:
    names = translate("Coach", "Newcomer"), "Ada", "Ben"
    record = Record(names)
    record.controllers = "human", "easy", "easy"
    return record


class Coach(Notice):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.lessons = QPushButton(self.tr("Go on with the lessons…"))
        self.box.addLayout(row(self.lessons, None))
        session.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.lessons.setVisible(_is_through(self.session.game))
        # The words stay while the others move, so that there is time to read them.
        if not level_to_act(self.session.record):
            self.text.setText(_advice(self.session.game))


def _is_through(game: Game) -> bool:
    return game.state.turn > 1 or game.finished


def _advice(game: Game) -> str:
    if _is_through(game):
        return translate(
            "Coach",
            "That was a whole turn. From now on, each is a concession auction, a stock round and "
            "operating rounds. Join two mines into a company to buy better machines, and renew "
            "equipment before its maintenance rises. The richest player wins. Play on: F1 shows "
            "the rule for any decision.",
        )
    match game.state.step:
        case Step.PREMIUM_BID:
            return translate(
                "Coach",
                "Welcome! You play one turn against two computer players. First you bid for the "
                "first pick of the mines: the winning bid is added to every price at first. "
                "Passing is fine. Point at any button to read at the bottom what it does.",
            )
        case Step.DUTCH_BUY:
            return translate(
                "Coach",
                "Buy mines: they are your income for now, and connected ones can earn more. Point "
                "at one to see it on the board. Whenever all pass, the premium falls. A concession "
                "lets you found a railway, so keep money for its shares.",
            )
        case Step.STOCK:
            return translate(
                "Coach",
                "In the stock round you buy one share at a time, or found a railway if you have "
                "its concession. MHE, the state railway, pays a steady dividend. {undo} takes any "
                "move back, and Hint below shows what the computer would do.",
            ).format(undo=native("Ctrl+Z"))
        case Step.TRACK:
            return translate(
                "Coach",
                "Click a lit hex, point at a tile to see it in place, and click to lay it. A mine "
                "builds towards the black and white state railway to become connected. A railway "
                "must first build its concession route, which takes one button.",
            )
        case Step.STATION:
            return translate(
                "Coach",
                "A railway earns a stop's full value only where it has a marker. But keep enough "
                "money for a train.",
            )
        case Step.EQUIPMENT:
            return translate(
                "Coach",
                "A card from the bank is a train for a railway or machines for mines. Larger "
                "cards start new phases, in which small equipment costs maintenance. A railway "
                "needs a train to fulfil its concession.",
            )
    return translate(
        "Coach",
        "Mines operate first, then the companies by share price. A mine's profit is split between "
        "you and its treasury. The dialog shows each step of the turn; End turn passes the rest.",
    )
