"""When a computer player declines a person's offer, it names a price that it would take."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from ...bots.bargaining import asking_price
from ...engine import BuyMine, BuyUsed, Event, events
from ..hints import Hint
from ..session import Session, level_to_act
from ..workers import LatestJob


class AskingPrice(QObject):
    def __init__(self, session: Session, seed: int, parent: QObject) -> None:
        """Takes the computer players' seed, so that they really accept the price named."""
        super().__init__(parent)
        self.session, self._seed = session, seed
        self.job = LatestJob(self)
        self.job.answered.connect(self._tell)
        self._seller = 0
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        self.job.cancel()
        record = self.session.record
        if not _is_refusal(self.session.just_played or ()) or level_to_act(record):
            return
        proposal = record.game_before(record.current).state.proposal
        if proposal and isinstance(offer := proposal.move, BuyMine | BuyUsed):
            self._seller = proposal.asked
            if (level := record.controllers_here[proposal.asked]) != "human":
                self.job.ask(partial(asking_price, record.game, offer, level, self._seed))

    def _tell(self, price: int | None) -> None:
        text = self.tr("{player} declines, but would sell for {price}.")
        if price is None:
            text = self.tr("{player} declines, and would not sell for any price that you can pay.")
        text = self.session.words.fill(text, {"player": self._seller, "price": price})
        self.session.noticed.emit(Hint([text]))


def _is_refusal(happened: Sequence[Event]) -> bool:
    return any(isinstance(each, events.ConsentAnswered) and not each.given for each in happened)
