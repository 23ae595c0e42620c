"""A review in words, for the window, the terminal and paper."""

from collections.abc import Sequence
from typing import NamedTuple

from ..analysis.review.differences import DifferenceKind, difference, last_payouts
from ..analysis.review.turns import Turn
from ..bots.review.judging import Gap, Mistake
from ..bots.review.review import Lapse, Review, SwingCause, TurningPoint, total_loss
from ..engine import Consent, Event, Game, Move, Pass, Run, events
from ..engine.state import OperatingRound, PremiumAuction
from ..records.record import Record
from .terms import money, percent, round_title, signed_money, translate
from .words import Words

_MOST_SENTENCES = 5


class Explanation(NamedTuple):
    """The texts that explain one mistake or turning point."""

    title: str
    cost: str
    why: str
    captions: tuple[str, str]
    """One for each of the two pictures."""


def move_number(number: int) -> str:
    return translate("Review", "Move {number}").format(number=number)


def kind_name(kind: DifferenceKind) -> str:
    return {
        DifferenceKind.AUCTIONS: translate("Review", "Auctions"),
        DifferenceKind.SHARES: translate("Review", "Shares"),
        DifferenceKind.TRACK: translate("Review", "Track"),
        DifferenceKind.RUNS: translate("Review", "Runs"),
        DifferenceKind.PAYOUTS: translate("Review", "Payouts"),
        DifferenceKind.EQUIPMENT: translate("Review", "Equipment"),
    }[kind]


def nothing_found() -> str:
    return translate("Review", "Playouts bear out no mistake.")


def caveat() -> str:
    return translate(
        "Review",
        "Chances and losses are the computer's estimates. A loss counts in final lead over the "
        "others' mean. Missed revenue and the figures in a reason are exact.",
    )


def phase_name(phase: str) -> str:
    return translate("Review", "Phase {phase}").format(phase=phase)


def turning_points_title() -> str:
    return translate("Review", "Turning points")


def cause_name(cause: SwingCause) -> str:
    return {
        SwingCause.AUCTION: translate("Review", "Auction"),
        SwingCause.EDIT: translate("Review", "Edit"),
        SwingCause.MISTAKE: translate("Review", "Mistake"),
        SwingCause.STOCK_ROUND_AHEAD: translate("Review", "Stock round ahead"),
        SwingCause.GOOD_MOVE: translate("Review", "Good move"),
        SwingCause.HELPS_A_RIVAL: translate("Review", "Helps a rival"),
        SwingCause.SETBACK: translate("Review", "Setback"),
    }[cause]


def short_turn(game: Game) -> str:
    """Returns "7" for turn 7, or "7.2" in its second operating round."""
    turn, now = game.state.turn, game.state.round
    return f"{turn}.{now.number}" if isinstance(now, OperatingRound) else str(turn)


def when(words: Words, game: Game) -> str:
    state = game.state
    title = round_title(state.turn, state.round)
    if isinstance(state.round, OperatingRound):
        return f"{title} · {words.operator(state.round.actor)}"
    return title


def with_error(marks: int, error: int) -> str:
    """Returns a text such as "−120 ± 80 M", which never breaks across lines."""
    text = f"{signed_money(marks).removesuffix(' M')} ± {money(error)}"
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def explain_mistake(words: Words, record: Record, turn: Turn, mistake: Mistake) -> Explanation:
    played, better = reasons(words, record, turn.nodes[0].parent, turn.moves, mistake.better)
    if played and better:
        why = translate("Review", "As played: {played}\nWith the better move: {better}")
    elif played:
        why = translate("Review", "The better move does without this: {played}")
    else:
        why = translate("Review", "This is missed: {better}")
    captions = (
        translate("Review", "Played: {moves}").format(moves=_moves(words, turn, turn.moves)),
        translate("Review", "Better: {moves}").format(moves=_moves(words, turn, mistake.better)),
    )
    why = why.format(played=played, better=better)
    return Explanation(_title(words, record, turn), _cost(mistake), why, captions)


def explain_turning_point(words: Words, review: Review, point: TurningPoint) -> Explanation:
    turn = review.turns[point.place]
    before, after = (percent(review.chances[at][point.seat]) for at in (point.place, point.end))
    swing = translate("Review", "The chance of {player} goes from {before}% to {after}%.")
    swing = swing.format(player=words.player(point.seat), before=before, after=after)
    captions = translate("Review", "Before"), translate("Review", "After")
    title, why = _title(words, review.record, turn), _sentences(words, point.events)
    account = Explanation(title, "", why, captions)
    if point.lapse:
        account = explain_mistake(words, review.record, turn, point.lapse.mistake)
    elif point.cause is SwingCause.STOCK_ROUND_AHEAD:
        text = translate("Review", "What counts now is who can form companies and buy shares.")
        account, title = account._replace(why=f"{text} {why}"), when(words, turn.game)
    elif point.cause in (SwingCause.AUCTION, SwingCause.EDIT):
        # It is nobody's turn in particular.
        is_start = isinstance(turn.game.state.round, PremiumAuction)
        title = translate("Review", "Start auction") if is_start else when(words, turn.game)
    title, cost = f"{cause_name(point.cause)} · {title}", f"{swing} {account.cost}".strip()
    return account._replace(title=title, cost=cost)


def reasons(
    words: Words, record: Record, node: int, first: Sequence[Move], second: Sequence[Move]
) -> tuple[str, str]:
    """Words the events that set two turns apart. Both start after the move `node`."""
    found = difference(record.game_at(node), first, second)
    payouts = last_payouts(record, node, found)

    def told(happened: list[Event], others: list[Event]) -> str:
        # Two runs for the same amount differ in their routes, but read alike.
        alike = {words.event(each) for each in others if isinstance(each, events.RoutesRun)}
        text = _sentences(words, [each for each in happened if words.event(each) not in alike])
        for payout in payouts:
            if payout.operator in [getattr(each, "company", None) for each in happened]:
                paid = translate("Review", "{operator} last paid out {paid}.")
                if not payout.paid:
                    paid = translate("Review", "{operator} last paid out nothing.")
                text += " " + words.fill(paid, {"operator": payout.operator, "paid": payout.paid})
        return text

    one, other = told(found.first, found.second), told(found.second, found.first)
    if one == other and any(isinstance(each, events.TileLaid) for each in found.second):
        other = translate("Review", "The tile is turned another way.")
    elif one == other:
        other = translate("Review", "The same is done in another way.")
    return one, other


def repeats(record: Record, lapses: Sequence[Lapse]) -> str:
    numbers = sorted(record.number_of(lapse.turn.nodes[0].id) for lapse in lapses)
    text = translate("Review", "The same mistake again costs {loss} more ({moves}).")
    return text.format(loss=money(total_loss(lapses)), moves=", ".join(map(move_number, numbers)))


def second_try(gain: Gap | None) -> str:
    """Says how a new move compares with that of the game. `gain` is None for the same move."""
    if gain is None:
        return translate("Review", "That is the same move as in the game.")
    if not gain.is_clear:
        text = translate("Review", "That is as good as the move in the game: {gap}.")
    elif gain.marks > 0:
        text = translate("Review", "That is better than the move in the game: {gap}.")
    else:
        text = translate("Review", "That is worse than the move in the game: {gap}.")
    return text.format(gap=with_error(gain.marks, gain.error))


def _title(words: Words, record: Record, turn: Turn) -> str:
    number = move_number(record.number_of(turn.nodes[0].id))
    return f"{words.player(turn.seat)} · {when(words, turn.game)} · {number}"


def _cost(mistake: Mistake) -> str:
    marks, error, playouts = mistake.gap
    if mistake.missed:
        text = translate("Review", "Exactly {missed} of revenue missed. Final lead: {gap}.")
    elif mistake.loss:
        text = translate("Review", "Final lead: {gap}, by {count} playouts of each move.")
    else:
        text = translate("Review", "No mistake after all: {gap}, by {count} playouts of each move.")
    gap = with_error(-(mistake.loss or marks), error)
    return text.format(missed=money(mistake.missed), gap=gap, count=playouts)


def _sentences(words: Words, happened: Sequence[Event]) -> str:
    sentences = words.events(happened)
    return " ".join(sentences[:_MOST_SENTENCES] + ["…"] * (len(sentences) > _MOST_SENTENCES))


def _moves(words: Words, turn: Turn, moves: Sequence[Move]) -> str:
    if proposal := turn.game.state.proposal:
        return f"{words.move(moves[0])} ({words.move(proposal.move)})"
    said = [_move(words, move) for move in moves if move not in (Pass(), Consent(True))]
    return "; ".join(said) or words.move(Pass())


def _move(words: Words, move: Move) -> str:
    if isinstance(move, Run) and move.revenue is not None:
        return translate("Review", "Run for {amount}").format(amount=money(move.revenue))
    return translate("Review", "Declined") if move == Consent(False) else words.move(move)
