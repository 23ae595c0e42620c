"""The position that a part of a dialog offers moves for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtWidgets import QApplication, QWidget

from ...analysis.choices import candidates
from ...analysis.places import operator_hexes
from ...engine import Game, Move, Pass
from ...engine.moves import Operator
from ...wording.words import Words
from ..hints import Hint, hint_for
from ..session import Session
from ..widgets.move_button import MoveButton

_Move = TypeVar("_Move")


@dataclass(frozen=True)
class Situation:
    session: Session
    game: Game
    """The present position, or that of a later step of the turn."""
    unfolded: set[str]
    """The names of the open folds, which stay open while the same turn lasts."""
    on_unfold: Callable[[QWidget], None]
    """Is called with the content of a fold that the player has just opened or closed."""
    page: QWidget
    """The dialog's parent. It gets that at once, since a change of parent restyles all widgets."""
    roomy: bool
    """Whether the window is tall enough for the larger cards and rows."""
    wide: bool = False
    """Whether the dialog has the centre of the window."""
    passes: tuple[Pass, ...] = ()
    """The passes that lead from the present position to `game`."""

    @property
    def words(self) -> Words:
        return self.session.words

    @property
    def seat(self) -> int:
        decision = self.game.decision
        assert decision and decision.player is not None
        return decision.player

    def candidates(self, kind: type[_Move]) -> list[_Move]:
        return [move for move in candidates(self.game) if isinstance(move, kind)]

    def prices(self, move: Move) -> range:
        assert self.game.decision
        return self.game.decision.prices(move)

    def hint(self, move: Move) -> Hint:
        """Returns what the move itself does, without the passes before it."""
        return hint_for(self.game, self.words, [move])

    def offer(self, button: MoveButton, move: Move) -> MoveButton:
        return button.offer(*self.passes, move, at=self.game)

    def button(self, move: Move, text: str = "", role: str = "") -> MoveButton:
        return self.offer(MoveButton(self.session, text or self.words.move(move), role), move)

    def hexes(self, *operators: Operator) -> list[str]:
        """Returns the hexes of their mines or markers, and a new railway's concession route."""
        game, hexes = self.game, list[str]()
        for operator in operators:
            hexes += operator_hexes(game, operator)
            company = game.state.companies.get(str(operator))
            railway = game.components.railways.get(str(operator))
            if railway and not (company and company.operated):
                hexes += [*railway.homes, *(hex for route in railway.routes for hex in route)]
        return list(dict.fromkeys(hexes))

    def mine_name(self, mine: int) -> str:
        return f"{mine} {self.game.components.mines[mine].name}"


def text_lines(lines: float) -> int:
    """Returns the height of so many lines of text, in pixels."""
    return round(lines * 1.25 * QApplication.font().pixelSize())
