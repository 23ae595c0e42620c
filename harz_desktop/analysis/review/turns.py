"""A line of play as the players' decisions: a bid, a turn at the market or a company's turn."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import BidConcession, BidPremium, Consent, EndGame, Game, Move, Pass, Step
from ...engine.changes import Edit
from ...engine.flow import deciding_player
from ...engine.position import Position
from ...engine.replay import round_key
from ...engine.state import ConcessionAuction, OperatingRound, PremiumAuction, State, StockRound
from ...records.node import START, Node
from ...records.record import Record
from .branch import Stop

_RECENT = 60
"""More moves than a turn has."""


class Turn(NamedTuple):
    seat: int
    nodes: tuple[Node, ...]
    """The turn's moves, with the answers of those who were asked for their consent."""
    game: Game
    """The game just before the turn's first move."""
    outbid: bool = False
    """It is a bid that another has overtaken, and so came to nothing."""
    again: tuple[int, State] | None = None
    """For a pass, the player's next turn in the same round: its first move's id and position."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.nodes)

    @property
    def key(self) -> tuple[int, ...]:
        """Returns what tells this turn from any other, on any line of the record."""
        return (
            self.nodes[0].id,
            self.nodes[-1].id,
            self.outbid,
            self.again[0] if self.again else START,
        )


def moment(position: Position) -> object:
    """Returns what stays the same all through a turn of an operating or stock round, or None."""
    state, now = position.state, position.state.round
    if isinstance(now, OperatingRound):
        return state.turn, now.number, now.actor
    return (state.turn, now.actor) if isinstance(now, StockRound) else None


def is_bidding(position: Position) -> bool:
    """Tells whether the players are bidding for the premium or for one lot."""
    now = position.state.round
    return isinstance(now, PremiumAuction) or (isinstance(now, ConcessionAuction) and bool(now.lot))


def end_of_turn(game: Game) -> Stop:
    """Returns the stop at which the turn that is due in this game is over, and the next begins."""
    turn = moment(game)

    def is_over(position: Position) -> bool:
        now = position.state.round
        under_way = isinstance(now, OperatingRound) or (isinstance(now, StockRound) and now.acted)
        return not position.state.proposal and not (under_way and moment(position) == turn)

    return is_over


def turns_of(record: Record, line: Sequence[Node]) -> list[Turn]:
    """Returns the line's turns in order. An edit splits a turn, and a receiver decides nothing."""
    turns: list[Turn] = []
    under_way: int | None = None
    for node in line:
        game = record.game_before(node.id)
        seat = deciding_player(game)
        # An old game may hold a move at a step that offers no choice today.
        had_no_choice = game.state is not record.outcome(node.parent).state
        if seat is None or had_no_choice or isinstance(node.move, Edit | EndGame):
            under_way = None
            continue
        turn = Turn(seat, (node,), game)
        if under_way is not None and _goes_on(begun := turns[under_way], game):
            turns[under_way] = begun._replace(nodes=(*begun.nodes, node))
        else:
            under_way = None if isinstance(node.move, Consent) else len(turns)
        if isinstance(node.move, BidPremium | BidConcession):
            _outbid(turns, game)
        # Consent that came by itself, or that 18xx.games took for granted, was nobody's decision.
        if under_way == len(turns) or (game.state.step is Step.CONSENT and not node.follows):
            turns.append(turn)
    _note_second_chances(turns)
    return turns


def just_ended(record: Record, earlier: int) -> list[Turn]:
    """Returns the turns that the moves since an earlier one have ended."""
    recent, game = record.path(record.current)[-_RECENT:], record.game
    ids = [node.id for node in recent]
    new = ids[ids.index(earlier) + 1 :] if earlier in ids else ids
    return [
        turn
        for turn in turns_of(record, recent)
        if turn.nodes[-1].id in new
        and (turn.game.state.proposal or turn.nodes[-1].id != ids[-1] or not _goes_on(turn, game))
    ]


def _note_second_chances(turns: list[Turn]) -> None:
    next_turns: dict[object, tuple[int, State]] = {}
    for place, turn in reversed(list(enumerate(turns))):
        state = turn.game.state
        if not (state.proposal or isinstance(state.round, OperatingRound)):
            key = turn.seat, round_key(state.turn, state.round)
            if turn.moves == (Pass(),):
                turns[place] = turn._replace(again=next_turns.get(key))
            next_turns[key] = turn.nodes[0].id, state


def _goes_on(turn: Turn, game: Game) -> bool:
    state = game.state
    if moment(game) is None or moment(game) != moment(turn.game):
        return False
    if isinstance(state.round, StockRound) and not state.proposal:
        # The turn comes round to the same player if nobody else has a choice.
        return state.round.acted or turn.moves[-1] == Consent(False)
    return True


def _outbid(turns: list[Turn], game: Game) -> None:
    if is_bidding(game):
        for place in reversed(range(len(turns))):
            if isinstance(turns[place].moves[0], BidPremium | BidConcession):
                turns[place] = turns[place]._replace(outbid=True)
                return
