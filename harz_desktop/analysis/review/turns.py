"""A line of play as the players' decisions: a bid, a turn at the market or a company's turn."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, islice
from typing import NamedTuple

from ...engine import BidConcession, BidPremium, Consent, EndGame, Game, Move, Step
from ...engine.changes import Edit
from ...engine.flow import deciding_player
from ...engine.position import Position
from ...engine.replay import RoundKey, round_key
from ...engine.state import ConcessionAuction, OperatingRound, PremiumAuction, State, StockRound
from ...records.node import START, Node
from ...records.record import Record

_RECENT = 60
"""More moves than a turn has."""


class Turn(NamedTuple):
    seat: int
    nodes: tuple[Node, ...]
    """With the answers of those who were asked for their consent."""
    game: Game
    """As its first move found it."""
    outbid: bool = False
    """It is a bid that another has overtaken, and so came to nothing."""
    in_round: tuple[tuple[int, State], ...] = ()
    """All the player's turns in the same auction or stock round: first move and position.

    Those turns share this one tuple, so that a long round takes memory in line with its length.
    """

    @property
    def later(self) -> Iterator[State]:
        """Yields the position at each of the player's further turns in this round."""
        from_this = dropwhile(lambda each: each[0] != self.nodes[0].id, self.in_round)
        return (state for _, state in islice(from_this, 1, None))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.nodes)

    @property
    def key(self) -> tuple[int, ...]:
        """Equal only where all is the same that a review looks at, on any line of the record."""
        # The last of the player's turns in the round names all the moves that led to it.
        last_in_round = self.in_round[-1][0] if self.in_round else START
        return self.nodes[0].id, self.nodes[-1].id, self.outbid, last_in_round


def moment(position: Position) -> object:
    """The same all through one turn of an operating or stock round. None in other rounds."""
    state, now = position.state, position.state.round
    if isinstance(now, OperatingRound):
        return state.turn, now.number, now.actor
    return (state.turn, now.actor) if isinstance(now, StockRound) else None


def turns_of(record: Record, line: Sequence[Node]) -> list[Turn]:
    """In the order of their first moves. An edit splits a turn, and a receiver decides nothing."""
    turns: list[Turn] = []
    under_way: int | None = None
    for node in line:
        game = record.game_before(node.id)
        seat = deciding_player(game)
        if seat is None or isinstance(node.move, Edit | EndGame):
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
    return [turn for _, same in groupby(turns, _round_of) for turn in _with_round(list(same))]


def just_ended(record: Record, earlier: int) -> list[Turn]:
    """The turns that the moves since an earlier one have ended."""
    recent, game = record.path(record.current)[-_RECENT:], record.game
    ids = [node.id for node in recent]
    new = ids[ids.index(earlier) + 1 :] if earlier in ids else ids
    return [
        turn
        for turn in turns_of(record, recent)
        if turn.nodes[-1].id in new
        and (turn.game.state.proposal or turn.nodes[-1].id != ids[-1] or not _goes_on(turn, game))
    ]


def _round_of(turn: Turn) -> RoundKey:
    return round_key(turn.game.state.turn, turn.game.state.round)


def _with_round(turns: list[Turn]) -> list[Turn]:
    if isinstance(turns[0].game.state.round, OperatingRound | PremiumAuction):
        return turns
    by_seat = {
        seat: tuple((turn.nodes[0].id, turn.game.state) for turn in turns if turn.seat == seat)
        for seat in {turn.seat for turn in turns}
    }
    return [turn._replace(in_round=by_seat[turn.seat]) for turn in turns]


def _goes_on(turn: Turn, game: Game) -> bool:
    state = game.state
    if moment(game) is None or moment(game) != moment(turn.game):
        return False
    if isinstance(state.round, StockRound) and not state.proposal:
        # The turn comes round to the same player if nobody else has a choice.
        return state.round.acted or turn.moves[-1] == Consent(False)
    return True


def _outbid(turns: list[Turn], game: Game) -> None:
    now = game.state.round
    if isinstance(now, PremiumAuction) or (isinstance(now, ConcessionAuction) and now.lot):
        for place in reversed(range(len(turns))):
            if isinstance(turns[place].moves[0], BidPremium | BidConcession):
                turns[place] = turns[place]._replace(outbid=True)
                return
