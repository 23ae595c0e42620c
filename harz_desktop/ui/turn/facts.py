"""What a player wants to know of a mine or a company before paying for it."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ...analysis.concession_hexes import mine_rewards
from ...analysis.equipment import fitting_rank, replaced
from ...analysis.summaries import company_summary, mine_summary
from ...engine import Game
from ...engine.assets.finances import mine_profit
from ...engine.equipment import Machine, Switcher
from ...wording.building import reward_text
from ...wording.summaries import company_sentences, mine_sentences
from ...wording.terms import money, piece_name, signed_money
from ..tables.spans import Span, change
from ..theme import THEME
from .rows import ButtonRows, RowButton
from .situation import Situation

translate = QCoreApplication.translate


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
            text = translate("Facts", "{railway} comes a phase early")
            parts.append(text.format(railway=reward.railway))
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


def mine_table(situation: Situation) -> ButtonRows:
    """Returns an empty table with the titles for `mine_figures`."""
    titles = translate("Facts", "Mine"), translate("Facts", "Value"), translate("Facts", "Treasury")
    return ButtonRows(situation, *titles, translate("Facts", "Per round"))


def mine_figures(game: Game, number: int) -> tuple[str, Span, Span]:
    mine, value = game.state.mines[number], game.components.mines[number].face_value
    return money(value), Span(money(mine.cash), THEME.muted), change(mine_profit(game, mine))


def describe_fitting(row: RowButton, number: int, piece: Machine | Switcher, gain: int) -> None:
    """Adds to a mine's row how the piece would earn `gain` there, and what it would scrap."""
    game = row.table.situation.game
    here, once_connected = fitting_rank(game, number, piece)
    if isinstance(piece, Switcher) and gain > here:
        # Rule 6.3: the company moves its switchers before it next earns.
        text = translate("Facts", "{amount} here, the rest by moving switchers")
        row.detail(text.format(amount=signed_money(here) if here else money(0)))
    elif not game.state.mines[number].connected:
        text = translate("Facts", "not connected; if it were, {gain}")
        # A machine's `gain` has the maintenance of the phase that its card starts.
        row.detail(text.format(gain=signed_money(gain + once_connected - here)))
    if old := replaced(game, number, piece):
        row.detail(
            translate("Facts", "scraps its {piece}").format(piece=piece_name(old)), THEME.loss
        )
