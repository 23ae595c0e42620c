"""A review in words, for the window, the terminal and paper."""

from collections.abc import Sequence
from typing import NamedTuple

from ..analysis.review.differences import Difference
from ..analysis.review.turns import Turn
from ..bots.review.judging import Kind, Mistake
from ..bots.simulation.estimates import Estimate
from ..engine import Consent, Game, Move, Pass, Run
from ..engine.state import OperatingRound
from .review_reasons import describe_difference
from .terms import money, round_title, signed_money, translate
from .words import Words


class Verdict(NamedTuple):
    when: str
    cost: str
    played: str
    better: str
    why: str


def move_number(number: int) -> str:
    return translate("Review", "Move {number}").format(number=number)


def kind_name(kind: Kind) -> str:
    return {
        Kind.AUCTIONS: translate("Review", "Auctions"),
        Kind.SHARES: translate("Review", "Shares"),
        Kind.TRACK: translate("Review", "Track"),
        Kind.RUNS: translate("Review", "Runs"),
        Kind.PAYOUTS: translate("Review", "Payouts"),
        Kind.EQUIPMENT: translate("Review", "Equipment"),
    }[kind]


def nothing_found() -> str:
    return translate("Review", "No decision cost more than the review's own error.")


def caveat() -> str:
    return translate(
        "Review",
        "Chances and losses are the computer's estimates, and so is what it says of later rounds. "
        "A loss counts in final lead over the others' mean. Only missed revenue is exact.",
    )


def phase_name(phase: str) -> str:
    return translate("Review", "Phase {phase}").format(phase=phase)


def playout_result(gain: Estimate) -> str:
    if gain.interval is None:
        return translate("Review", "Both moves are being played to the end…")
    text = translate(
        "Review",
        "Played out {count} times: {gain} of lead for the better move "
        "(95% interval: {low} to {high}).",
    )
    amounts = (signed_money(round(amount)) for amount in (gain.value, *gain.interval))
    text = text.format(count=gain.games, **dict(zip(("gain", "low", "high"), amounts, strict=True)))
    if not gain.excludes_zero:
        return text + " " + translate("Review", "That does not settle it.")
    if gain.value > 0:
        return text + " " + translate("Review", "That confirms the review.")
    return text + " " + translate("Review", "That speaks for the move that was played.")


def when(words: Words, game: Game) -> str:
    state = game.state
    title = round_title(state.turn, state.round)
    if isinstance(state.round, OperatingRound):
        return f"{title} · {words.operator(state.round.actor)}"
    return title


def verdict(words: Words, turn: Turn, mistake: Mistake, reasons: Sequence[Difference]) -> Verdict:
    why = " ".join(describe_difference(words, turn.game, each) for each in reasons)
    played, better = (_moves(words, turn, each) for each in (turn.moves, mistake.better))
    played = translate("Review", "Played: {moves}").format(moves=played)
    better = translate("Review", "Better: {moves}").format(moves=better)
    return Verdict(when(words, turn.game), _cost(mistake), played, better, why or _unseen(mistake))


def _cost(mistake: Mistake) -> str:
    if mistake.exact:
        text = translate("Review", "Exactly {missed} of revenue missed, about {loss} of lead.")
    elif mistake.missed:
        text = translate(
            "Review",
            "Costs an estimated {loss} (error {error}). Exactly {missed} of revenue missed.",
        )
    else:
        text = translate("Review", "Costs an estimated {loss} (error {error}).")
    amounts = {"loss": mistake.loss, "error": mistake.error, "missed": mistake.missed}
    return text.format_map({name: money(amount) for name, amount in amounts.items()})


def _unseen(mistake: Mistake) -> str:
    text = translate(
        "Review",
        "Nothing shows within a round: the computer sees the loss of {loss} further ahead.",
    )
    return text.format(loss=money(mistake.loss))


def _moves(words: Words, turn: Turn, moves: Sequence[Move]) -> str:
    if proposal := turn.game.state.proposal:
        return f"{words.move(moves[0])} ({words.move(proposal.move)})"
    said = [_move(words, move) for move in moves if move not in (Pass(), Consent(True))]
    return "; ".join(said) or words.move(Pass())


def _move(words: Words, move: Move) -> str:
    if isinstance(move, Run) and move.revenue is not None:
        return translate("Review", "Run for {amount}").format(amount=money(move.revenue))
    return translate("Review", "Declined") if move == Consent(False) else words.move(move)
