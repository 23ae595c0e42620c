"""What a move would bring about, or why it cannot be made, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ..analysis.previews import Preview, preview
from ..analysis.solvency import newly_at_risk
from ..engine import Event, Game, IllegalMove, Move, Refusal, Step, events
from ..wording.briefs import Brief
from ..wording.words import Words

_DESTROYING = events.Insolvent, events.MineClosed, events.ConcessionLapsed
_GRAVE = (
    *_DESTROYING,
    events.PhaseStarted,
    events.LastTurnFixed,
    events.GameEnded,
    events.PresidentChanged,
)


class Hint(NamedTuple):
    """What the user is told about a move. Its texts are plain, not HTML."""

    lines: Sequence[str] = ()
    warnings: Sequence[str] = ()
    rule: str | None = None
    """The rule to link to."""
    destroys: bool = False
    """Whether a mine, a company or a concession is lost, as the warnings say."""
    rows: Sequence[Brief] = ()
    """Events that the bar under the board shows in the place of any text."""


def refusal_hint(words: Words, refusal: Refusal) -> Hint:
    return Hint(warnings=[words.refusal(refusal)], rule=refusal.rule)


def hint_for(game: Game, words: Words, moves: Sequence[Move]) -> Hint:
    try:
        return preview_hint(game, words, preview(game, *moves))
    except IllegalMove as error:
        return refusal_hint(words, error.refusal)


def preview_hint(game: Game, words: Words, result: Preview) -> Hint:
    translate = QCoreApplication.translate
    grave = [event for event in result.events if _is_grave(game, event)]
    lines = words.events(event for event in result.events if event not in grave)
    warnings = words.events(grave)
    lines += _cash_left(game, words, result)
    if result.asks is not None and game.state.step is not Step.CONSENT:
        sentence = translate("Hint", "{player} has to agree.")
        lines.append(words.fill(sentence, {"player": result.asks}))
    if at_risk := newly_at_risk(game, result.after):
        sentence = translate("Hint", "Unable to pay the next maintenance as things stand: {who}.")
        warnings.append(sentence.format(who=", ".join(map(words.operator, at_risk))))
    destroys = any(isinstance(event, _DESTROYING) for event in grave)
    return Hint(lines, warnings, destroys=destroys)


def _is_grave(game: Game, event: Event) -> bool:
    """Tells whether to warn the player of an event. A rival's lost concession is no danger."""
    if isinstance(event, events.ConcessionLapsed):
        return game.decision is not None and event.player == game.decision.player
    return isinstance(event, _GRAVE)


def _cash_left(game: Game, words: Words, result: Preview) -> list[str]:
    decision, after = game.decision, result.settled
    translate = QCoreApplication.translate
    if decision and (operator := decision.operator) is not None and not decision.proposal:
        if (cash := after.cash(operator)) != game.cash(operator):
            sentence = translate("Hint", "{operator} then has {cash}.")
            return [words.fill(sentence, {"operator": operator, "cash": cash})]
    elif decision and (seat := decision.player) is not None:  # noqa: SIM102
        if (cash := after.state.players[seat].cash) != game.state.players[seat].cash:
            sentence = translate("Hint", "{player} then has {cash}.")
            return [words.fill(sentence, {"player": seat, "cash": cash})]
    return []
