"""Closing a mine and growing a company: buttons, so that nobody is asked each turn."""

from ...analysis.previews import outcome
from ...engine import CloseMine, Grow
from ...engine.assets.finances import equipment_of
from ...engine.assets.mines import room_left
from ...engine.position import markers_left
from ...wording.terms import money, percent, piece_name
from ..widgets.layouts import row
from ..widgets.move_button import MoveButton
from .parts import Stack, remark
from .situation import Situation


class Closing(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        game = situation.game
        title = self.tr("Close {mine}").format(mine=situation.words.operator(game.operator))
        button = situation.button(CloseMine(), title).mark_destroying()
        button.hexes = situation.hexes(game.operator)
        text = self.tr(
            "You get its {cash}, and lose the mine, worth {price}, with its {equipment}."
        )
        value = game.components.mines[int(game.operator)].face_value
        facts = {"cash": game.cash(game.operator), "price": value}
        equipment = ", ".join([piece_name(piece) for piece, _ in equipment_of(game, game.operator)])
        self.add(row(button, None))
        _explain(self, situation, button, situation.words.fill(text, facts, equipment=equipment))


class Growing(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        game, after = situation.game, outcome(situation.game, Grow())
        assert after
        old, new = (each.state.companies[str(game.operator)] for each in (game, after))
        title = self.tr("Grow to {count} shares").format(count=new.share_count)
        text = self.tr(
            "The treasury gets {count} new shares, worth {amount} at {price} each. "
            "Your part of a payout falls from {old}% to {new}%."
        ).format(
            count=new.treasury_shares,
            amount=money(new.treasury_shares * new.price),
            price=money(new.price),
            old=percent(old.holdings[situation.seat] / old.share_count),
            new=percent(new.holdings[situation.seat] / new.share_count),
        )
        if game.mines_of(new.id):
            more = self.tr("Room for mines: {old}, then {new}.")
            counts = room_left(game, new.id), room_left(after, new.id)
        else:
            more = self.tr("Markers left: {old}, then {new}.")
            counts = markers_left(game, new.id), markers_left(after, new.id)
        more = more.format(old=counts[0], new=counts[1])
        self.add(button := situation.button(Grow(), title))
        _explain(self, situation, button, f"{text} {more}")


def _explain(step: Stack, situation: Situation, button: MoveButton, text: str) -> None:
    """Puts the text under the button of the open step, and into the hint of a later one."""
    if situation.passes:
        button.notes = [text]
    else:
        step.add(remark(text))
