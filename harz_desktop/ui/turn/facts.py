"""What a player wants to know of a mine or a company before paying for it."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ...analysis.concession_hexes import mine_rewards
from ...analysis.equipment import fitting_rank, replaced
from ...analysis.summaries import company_summary, mine_summary
from ...engine import Game
from ...engine.assets.finances import equipment_of
from ...engine.equipment import Machine, Switcher
from ...engine.moves import Operator
from ...wording.gains import reward_text
from ...wording.summaries import company_sentences, mine_sentences
from ...wording.terms import money, piece_name, signed_money
from .rows import Row
from .situation import Situation

translate = QCoreApplication.translate


def equipment_text(situation: Situation, operator: Operator) -> str:
    counts = Counter(piece for piece, _ in equipment_of(situation.game, operator))
    names = [f"{n}\xa0×\xa0" * (n > 1) + piece_name(piece) for piece, n in counts.items()]
    return ", ".join(names) or translate("Facts", "no equipment")


def mine_facts(situation: Situation, number: int) -> list[str]:
    return mine_sentences(situation.words, mine_summary(situation.game, number))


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


def company_facts(situation: Situation, company_id: str) -> list[str]:
    """Returns a company's summary in words, or the homes of a railway not yet founded."""
    if company_id in situation.game.state.companies:
        return company_sentences(situation.words, company_summary(situation.game, company_id))
    railway = situation.game.components.railways[company_id]
    homes = ", ".join(map(situation.words.hex, railway.homes))
    text = translate("Facts", "{name}, at home in {places}.")
    return [text.format(name=railway.name, places=homes)]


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
