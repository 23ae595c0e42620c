"""What a player wants to know of a mine or a company before paying for it."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from ...analysis.equipment import fitting_rank, replaced
from ...engine.assets.finances import equipment_of
from ...engine.equipment import Machine, Switcher
from ...engine.moves import Operator
from ...wording.terms import piece_name, shares, signed_money
from .rows import Row
from .situation import Situation

translate = QCoreApplication.translate


def equipment_text(situation: Situation, operator: Operator) -> str:
    counts = Counter(piece for piece, _ in equipment_of(situation.game, operator))
    names = [f"{n}\xa0×\xa0" * (n > 1) + piece_name(piece) for piece, n in counts.items()]
    return ", ".join(names) or translate("Facts", "no equipment")


def mine_facts(situation: Situation, number: int) -> list[str]:
    card, mine = situation.game.components.mines[number], situation.game.state.mines[number]
    earnings = translate("Facts", "Machines earn {machines}; switchers add {switchers}.").format(
        machines="/".join(map(str, card.machine_earnings.values())),
        switchers="/".join(map(str, card.switcher_earnings.values())),
    )
    if mine.connected:
        return [earnings, translate("Facts", "It is connected.")]
    return [earnings, translate("Facts", "It is not connected yet.")]


def mine_holdings(situation: Situation, number: int) -> str:
    text = translate("Facts", "Face value {price}, treasury {cash}, {equipment}.")
    facts = {
        "price": situation.game.components.mines[number].face_value,
        "cash": situation.game.cash(number),
    }
    return situation.words.fill(text, facts, equipment=equipment_text(situation, number))


def company_facts(situation: Situation, company_id: str) -> list[str]:
    components = situation.game.components
    name = components.charters[company_id].name
    if company := situation.game.state.companies.get(company_id):
        text = translate("Facts", "{name}: {shares} at {price}, {cash} in the treasury.")
        facts = {"price": company.price, "cash": company.cash}
        sentence = situation.words.fill(text, facts, name=name, shares=shares(company.share_count))
        if company_id == components.state_railway.id:
            return [sentence]
        owns = translate("Facts", "Equipment: {equipment}.")
        return [sentence, owns.format(equipment=equipment_text(situation, company_id))]
    homes = ", ".join(map(situation.words.hex, components.railways[company_id].homes))
    return [translate("Facts", "{name}, at home in {places}.").format(name=name, places=homes)]


def tell_fitting(row: Row, number: int, piece: Machine | Switcher) -> None:
    """What else there is to know of putting the piece into the row's mine."""
    situation = row.table.situation
    if not situation.game.state.mines[number].connected:
        gain = signed_money(fitting_rank(situation.game, number, piece)[1])
        row.detail(translate("Facts", "not connected; if it were, {gain}").format(gain=gain))
    if old := replaced(situation.game, number, piece):
        row.detail(translate("Facts", "scraps its {piece}").format(piece=piece_name(old)), "loss")


def tell_switcher(row: Row, number: int, piece: Switcher, gain: int) -> None:
    if gain > fitting_rank(row.table.situation.game, number, piece)[0]:
        row.detail(translate("Facts", "after moving switchers next turn"))
    tell_fitting(row, number, piece)
