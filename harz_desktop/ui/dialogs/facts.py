"""What a player wants to know of a mine or a company before paying for it."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from ...engine.advice import fitting_rank
from ...engine.equipment import BASIC_MACHINE, Machine, Switcher
from ...engine.finances import equipment_of
from ...engine.moves import Operator
from ...wording.terms import piece_name, shares, signed_money
from .desk import Desk

translate = QCoreApplication.translate


def equipment_text(desk: Desk, operator: Operator) -> str:
    counts = Counter(piece for piece, _ in equipment_of(desk.game, operator))
    names = [f"{n}\xa0×\xa0" * (n > 1) + piece_name(piece) for piece, n in counts.items()]
    return ", ".join(names) or translate("Facts", "no equipment")


def mine_facts(desk: Desk, number: int) -> list[str]:
    card, mine = desk.game.components.mines[number], desk.game.state.mines[number]
    earnings = translate("Facts", "Machines earn {machines}; switchers add {switchers}.").format(
        machines="/".join(map(str, card.machine_earnings.values())),
        switchers="/".join(map(str, card.switcher_earnings.values())),
    )
    if mine.connected:
        return [earnings, translate("Facts", "It is connected.")]
    return [earnings, translate("Facts", "It is not connected yet.")]


def mine_holdings(desk: Desk, number: int) -> str:
    text = translate("Facts", "Face value {price}, treasury {cash}, {equipment}.")
    facts = {"price": desk.game.components.mines[number].face_value, "cash": desk.game.cash(number)}
    return desk.words.fill(text, facts, equipment=equipment_text(desk, number))


def company_facts(desk: Desk, company_id: str) -> list[str]:
    components = desk.game.components
    name = components.charters[company_id].name
    if company := desk.game.state.companies.get(company_id):
        text = translate("Facts", "{name}: {shares} at {price}, {cash} in the treasury.")
        facts = {"price": company.price, "cash": company.cash}
        sentence = desk.words.fill(text, facts, name=name, shares=shares(company.share_count))
        if company_id == components.state_railway.id:
            return [sentence]
        owns = translate("Facts", "Equipment: {equipment}.")
        return [sentence, owns.format(equipment=equipment_text(desk, company_id))]
    homes = ", ".join(map(desk.words.hex, components.railways[company_id].homes))
    return [translate("Facts", "{name}, at home in {places}.").format(name=name, places=homes)]


def fitting_facts(desk: Desk, number: int, piece: Machine | Switcher) -> list[str]:
    """What else there is to know of putting the piece into the mine."""
    mine, facts = desk.game.state.mines[number], []
    if not mine.connected:
        text = translate("Facts", "Once the mine is connected: {gain} per turn.")
        facts.append(text.format(gain=signed_money(fitting_rank(desk.game, number, piece)[1])))
    old = mine.machine if isinstance(piece, Machine) else mine.switcher
    if old and old != BASIC_MACHINE:
        facts.append(translate("Facts", "Its {piece} is scrapped.").format(piece=piece_name(old)))
    return facts
