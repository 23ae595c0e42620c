"""What the bank sells next, and when the next phase comes."""

from PySide6.QtCore import QCoreApplication

from ...analysis.bank_offers import Offer, state_railway_takes_card
from ...engine import Game
from ...wording.terms import money, piece_name
from ..tables.model import Row, heading
from ..tables.spans import change, prose
from ..tables.table import FittedTable
from .situation import Situation

translate = QCoreApplication.translate


def offers_sheet(situation: Situation, offers: list[Offer]) -> FittedTable:
    names = translate("BankOutlook", "Price"), translate("BankOutlook", "Per turn")
    rows = [heading(translate("BankOutlook", "The bank sells next"), *names)]
    rows += [Row((piece_name(piece), money(price), change(gain))) for piece, price, gain in offers]
    if text := cards_text(situation.game):
        rows.append(Row((prose(text),), ruled=True))
    return FittedTable(situation.session, rows)


def cards_text(game: Game) -> str:
    economy, sentences = game.components.economy, []
    card, left = economy.card(game.state.cards_gone)
    if economy.phase_index[card.phase] > game.state.phase:
        text = translate("BankOutlook", "The next card starts phase {phase}.")
        sentences.append(text.format(phase=card.phase))
    elif left:
        text = translate("BankOutlook", "Cards left before phase {phase}: {count}.")
        following = economy.card(game.state.cards_gone + left)[0]
        sentences.append(text.format(phase=following.phase, count=left))
    if left and state_railway_takes_card(game):
        text = translate("BankOutlook", "{company} takes one at the end of this round.")
        sentences.append(text.format(company=game.state_railway.id))
    return " ".join(sentences)
