"""What a player wants to know of a mine or a company before paying for it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ...analysis.concession_hexes import mine_rewards
from ...analysis.equipment import fitting_rank, replaced
from ...drawing.routes import train_sign
from ...engine import Game
from ...engine.assets.finances import equipment_of
from ...engine.equipment import Diesel, Machine, Piece, Switcher, Train
from ...engine.moves import Operator
from ...engine.state import Company, Railway, StateRailway
from ...wording.gains import reward_text
from ...wording.terms import money, piece_name, shares, signed_money
from ..panels.card import Sign, Span, muted
from ..panels.mine_table import table_sentence
from .rows import Row
from .situation import Situation

translate = QCoreApplication.translate


def equipment_text(situation: Situation, operator: Operator) -> str:
    counts = Counter(piece for piece, _ in equipment_of(situation.game, operator))
    names = [f"{n}\xa0×\xa0" * (n > 1) + piece_name(piece) for piece, n in counts.items()]
    return ", ".join(names) or translate("Facts", "no equipment")


def outfit(game: Game, company: Company) -> list[str]:
    """Its equipment in few words, kind by kind."""
    pieces, texts = _pieces(game, company), []
    for kind, text in (
        (Train, translate("Facts", "trains {sizes}")),
        (Machine, translate("Facts", "machines {sizes}")),
        (Switcher, translate("Facts", "switchers {sizes}")),
    ):
        alike = [piece for piece in pieces if isinstance(piece, kind)]
        if len(alike) > 1:
            texts.append(text.format(sizes="/".join(sorted(str(each.size) for each in alike))))
        elif alike:
            texts.append(piece_name(alike[0]))
    if Diesel() in pieces:
        texts.append(translate("Facts", "diesel"))
    return [f"{text}, " for text in texts[:-1]] + texts[-1:] or [translate("Facts", "no train")]


def outfit_signs(game: Game, company: Company) -> Iterator[Span]:
    """The same in the signs of the board."""
    pieces = _pieces(game, company)
    trains = [train_sign([each.size], 0) for each in pieces if isinstance(each, Train)]
    if trains := trains + [train_sign((), None)] * (Diesel() in pieces):
        yield muted(" + ".join(trains))
    elif isinstance(company, Railway):
        yield muted(translate("Facts", "no train"))
    for kind, sign in ((Machine, Sign.MACHINE), (Switcher, Sign.SWITCHER)):
        if sizes := sorted(str(each.size) for each in pieces if isinstance(each, kind)):
            yield muted("/".join(sizes) + " ")._replace(sign=sign)


def _pieces(game: Game, company: Company) -> list[Piece]:
    pieces = [piece for piece, _ in equipment_of(game, company.id)]
    return [*pieces, company.train] if isinstance(company, StateRailway) else pieces


def holders_text(situation: Situation, company: Company) -> str:
    holders = [(situation.words.player(seat), n) for seat, n in enumerate(company.holdings)]
    holders.sort(key=lambda holder: -holder[1])
    holders.append((translate("Facts", "pool"), company.pool_shares))
    holders.append((translate("Facts", "treasury"), company.treasury_shares))
    listed = ", ".join(f"{name}\xa0({count})" for name, count in holders if count)
    text = translate("Facts", "Holders of its {count} shares: {holders}.")
    return text.format(count=company.share_count, holders=listed)


def ownership(situation: Situation, company: Company) -> list[str]:
    sentences = [holders_text(situation, company)]
    if company.president is not None:
        text = translate("Facts", "{player} presides.")
        sentences.append(situation.words.fill(text, {"player": company.president}))
    return sentences


def mine_facts(situation: Situation, number: int) -> list[str]:
    earnings = table_sentence(situation.game.components.mines[number])
    if situation.game.state.mines[number].connected:
        return [earnings, translate("Facts", "It is connected.")]
    return [earnings, translate("Facts", "It is not connected yet.")]


class Right(NamedTuple):
    brief: str
    sentence: str


def mine_rights(game: Game, number: int) -> list[Right]:
    """Returns what a mine of the start auction brings its buyer besides its earnings."""
    rights = []
    for charter in game.components.mining_companies.values():
        if charter.first_turn_mine == number:
            brief = translate("Facts", "may form {company} in turn 1, which earns {bonus} more")
            sentence = translate(
                "Facts",
                "Only its owner may form {company} in turn 1, which earns {bonus} more than its "
                "mines.",
            )
            facts = {"company": charter.id, "bonus": money(charter.bonus)}
            rights.append(Right(brief.format_map(facts), sentence.format_map(facts)))
    for reward in mine_rewards(game, number):
        parts = []
        if reward.refund:
            text = translate("Facts", "{amount} refunded")
            parts.append(text.format(amount=money(reward.refund)))
        if reward.early_phase:
            text = translate("Facts", "{railway} in phase {phase}")
            parts.append(text.format(railway=reward.railway, phase=reward.early_phase))
        text = translate("Facts", "tile on {hex}: {effects}")
        brief = text.format(hex=reward.hex, effects=", ".join(parts))
        rights.append(Right(brief, reward_text(reward)))
    return rights


def mine_holdings(situation: Situation, number: int) -> str:
    game, name = situation.game, situation.mine_name(number)
    if (owner := game.controller(number)) is not None:
        name += f" ({situation.words.player(owner)})"
    text = translate("Facts", "{name}: face value {price}, treasury {cash}, {equipment}.")
    facts = {"price": game.components.mines[number].face_value, "cash": game.cash(number)}
    return situation.words.fill(text, facts, name=name, equipment=equipment_text(situation, number))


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
