"""What the editor's pages have in common: their base class, and the preview of an edit."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QWidget

from ...analysis.previews import preview_edit
from ...engine import Game, IllegalMove
from ...engine.changes import Change, Edit
from ...engine.events import PositionEdited, RoundStarted
from ...engine.replay import cue_of
from ...wording.edits import describe_change
from ...wording.terms import round_title
from ..hints import Hint, refusal_hint
from ..session import Session

translate = QCoreApplication.translate


class EditorPage(QWidget):
    """Shows the game's values after `load`. `changes` returns those that the user has altered."""

    edited = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def players(self) -> dict[int, str]:
        return dict(enumerate(self.game.names))

    def load(self) -> None:
        raise NotImplementedError

    def changes(self) -> list[Change]:
        raise NotImplementedError


def edit_hint(session: Session, edit: Edit) -> Hint:
    words = session.words
    try:
        result = preview_edit(session.game, edit)
    except IllegalMove as error:
        return refusal_hint(words, error.refusal)
    lines = [
        describe_change(words, event.change, implied=True)
        if isinstance(event, PositionEdited)
        else words.event(event)
        for event in result.events
        if not isinstance(event, RoundStarted)
    ]
    state, decision, warnings = result.settled.state, result.settled.decision, []
    if decision is None:
        warnings.append(translate("Editor", "Nobody would have a choice, and the game would end."))
    elif result.play:
        text = translate("Editor", "With nothing to decide, play goes on by itself to {round}.")
        warnings.append(text.format(round=round_title(state.turn, state.round)))
    if decision and (result.play or cue_of(result.settled) != cue_of(session.game)):
        lines.append(translate("Editor", "Next: {task}.").format(task=words.decision(decision)))
    return Hint(list(filter(None, lines)), warnings)
