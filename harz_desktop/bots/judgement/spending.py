"""The money side of an operating turn, searched as a whole: payout, mine, equipment and growth."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...analysis.previews import after
from ...analysis.review.branch import Branch
from ...analysis.review.turns import moment
from ...analysis.trial_turn import is_legal, price_range, skipping_to, step_ended
from ...engine import (
    BuyDiesel,
    BuyMine,
    BuyTrain,
    BuyUsed,
    CloseMine,
    Diesel,
    Game,
    Grow,
    Move,
    Pass,
    PayOut,
    Scrap,
    Step,
    Switcher,
    Train,
)
from ...engine.assets.finances import equipment_of
from ...engine.assets.mines import room_left
from ...engine.assets.shares import is_pending
from ...engine.position import Position
from ...engine.state import OperatingRound, Railway
from ...engine.turn_order import steps_of
from ..choices import Moves, decision_of, seat_of
from ..easy.consent import asking_price
from ..schedule import rounds_left, schedule
from ..upgrades import best_machines, best_switcher

STEPS = (Step.PAYOUT, Step.BUY_MINE, Step.EQUIPMENT, Step.GROW, Step.CLOSE)
_BEAM = 3
_MOST_PURCHASES = 4
_MINES_TRIED = 3

Judge = Callable[[Sequence[Position]], list[float]]
"""Returns the merit of each position."""


class _Node(NamedTuple):
    moves: Moves
    """The moves made so far, without the passes between the steps."""
    position: Position


def search(game: Game, judge: Judge, wide: bool) -> dict[Moves, float]:
    """Returns the turns that a beam search has met, with no passes in them, and their merits."""
    return _Search(game, judge, wide).turns()


def with_passes(game: Game, moves: Moves) -> Moves:
    """Returns the moves as they are played: to the turn's end, or to an offer to another player."""
    branch, left, turn = Branch(game), list(moves), moment(game)
    while branch.waits(lambda each: moment(each) != turn or each.state.proposal is not None):
        branch.play(left.pop(0) if left and is_legal(branch.game, left[0]) else Pass())
    return tuple(branch.moves)


def is_last_payout(game: Game) -> bool:
    """Tells whether money that is kept now is lost, which small errors of the value could hide."""
    return game.state.step is Step.PAYOUT and game.turn == game.last_turn and not rounds_left(game)


class _Search:
    def __init__(self, game: Game, judge: Judge, wide: bool) -> None:
        self.game, self.judge, self.wide = game, judge, wide
        self.seat, self.operator = seat_of(game), game.operator
        self.round = game.round(OperatingRound)
        self._merits: dict[Moves, float] = {}

    def turns(self) -> dict[Moves, float]:
        """Returns the turns with their merits, the best first. A lone turn may be left at 0."""
        game, steps = self.game, steps_of(self.game, self.operator)
        nodes = [_Node((), game)]
        if self.round.step is Step.PAYOUT:
            nodes = [_Node((move,), after(game, move)) for move in self._payouts()]
        options = {
            Step.BUY_MINE: self._mines,
            Step.EQUIPMENT: self._equipment,
            Step.GROW: self._growth,
            Step.CLOSE: self._closing,
        }
        for step in steps[steps.index(self.round.step) :]:
            if step in options:
                nodes = self._widened(nodes, step, options[step])
        return {node.moves: self._merits.get(node.moves, 0) for node in self._best_first(nodes)}

    def _widened(
        self, nodes: list[_Node], step: Step, options: Callable[[Position], Iterator[Move]]
    ) -> list[_Node]:
        """Returns the nodes, and those that the step's moves lead to from the best of them."""
        nodes = [_Node(moves, skipping_to(position, step)) for moves, position in nodes]
        frontier, beam, seen = nodes, _BEAM * (1 + self.wide), set[object]()
        for _ in range(_MOST_PURCHASES if step is Step.EQUIPMENT else 1):
            new = []
            for moves, position in self._best_first(frontier)[:beam]:
                # A first train settles the presidency, and a new president plays the rest.
                if position.controller(self.operator) != self.seat:
                    continue
                for move in options(position):
                    gist = self._gist(position, moves, move)
                    if gist not in seen and is_legal(position, move):
                        seen.add(gist)
                        new.append(_Node((*moves, move), after(position, move)))
            nodes, frontier = nodes + new, new
        return list(self._with_a_train(nodes)) if step is Step.EQUIPMENT else nodes

    def _gist(self, position: Position, moves: Moves, move: Move) -> object:
        """Returns what two tries have in common if the second is not worth making.

        The order of purchases does not matter. A quick search also tries the rare moves only once
        for each set of pieces, since their gain hardly depends on the payout.
        """
        if not self.wide and isinstance(move, BuyUsed | Scrap):
            kind = replace(move, price=move.price > 1) if isinstance(move, BuyUsed) else move
            return kind, *equipment_of(position, self.operator)
        return frozenset([*moves, move]), moves.count(move)

    def _with_a_train(self, nodes: list[_Node]) -> Iterator[_Node]:
        """Yields the nodes, with a railway insolvent if it is still without its first train."""
        for node in nodes:
            company = node.position.state.companies.get(str(self.operator))
            if not (company and is_pending(company)):
                yield node
            elif is_legal(node.position, Pass()):
                self._merits.pop(node.moves, None)
                yield _Node(node.moves, step_ended(node.position))

    def _best_first(self, nodes: list[_Node]) -> list[_Node]:
        if len(nodes) < 2:
            return nodes
        if new := [node for node in nodes if node.moves not in self._merits]:
            merits = self.judge([node.position for node in new])
            self._merits.update(zip([node.moves for node in new], merits, strict=True))
        return sorted(nodes, key=lambda node: -self._merits[node.moves])

    def _payouts(self) -> Sequence[Move]:
        choices = decision_of(self.game).choices
        is_plain = is_last_payout(self.game) and not self.wide and PayOut("all") in choices
        return [PayOut("all")] if is_plain else choices

    def _mines(self, position: Position) -> Iterator[Move]:
        if room_left(position, str(self.operator)) <= 0:
            return
        cards, offers = position.components.mines, []
        for mine in position.state.mines.values():
            if mine.company or not (prices := price_range(position, BuyMine(mine.id, 0))):
                continue
            if mine.player == self.seat:
                spare = position.cash(self.operator) + mine.cash
                wanted = {prices[0], prices[-1], spare - (position.next_card.machine_price or 0)}
            elif mine.player is None:
                wanted = {prices[0]}
            else:
                wanted = set() if self.round.declined else {asking_price(position, mine.id)}
            moves = [BuyMine(mine.id, price) for price in sorted(wanted) if price in prices]
            if moves and is_legal(position, moves[0]):
                rank = mine.player == self.seat, mine.connected, cards[mine.id].face_value
                offers.append((rank, moves))
        offers.sort(key=lambda offer: offer[0], reverse=True)
        for _, moves in offers[: _MINES_TRIED * (1 + self.wide)]:
            yield from moves

    def _equipment(self, position: Position) -> Iterator[Move]:
        operator, cash, card = self.operator, position.cash(self.operator), position.next_card
        if position.mines_of(operator):
            later = schedule(position).next_phase()
            switcher_price = position.components.economy.switcher_prices.get(
                position.phase.switcher or 0
            )
            for find, price in (best_machines, card.machine_price), (best_switcher, switcher_price):
                if price is not None and price <= cash:
                    gain, move = find(position, operator, later)
                    yield from [move] * (gain > 0)
        else:
            if card.train_price <= cash:
                yield BuyTrain(card.size)
            if position.phase.diesels:
                yield BuyDiesel()
            yield from self._sisters_trains(position)
        for piece, mine in dict.fromkeys(equipment_of(position, operator)):
            if isinstance(piece, Train | Switcher) and position.phase.maintenance(piece):
                yield Scrap(piece, mine)

    def _sisters_trains(self, position: Position) -> Iterator[Move]:
        """Yields the purchases from the president's other railways, at the least and the most."""
        for other in position.state.companies.values():
            is_sister = other.president == self.seat and other.id != self.operator
            if is_sister and isinstance(other, Railway):
                pieces: list[Train | Diesel] = [*dict.fromkeys(other.trains)]
                for piece in pieces + [Diesel()] * other.diesel:
                    prices = price_range(position, move := BuyUsed(piece, other.id, 1))
                    for price in sorted({*prices[:1], *prices[-1:]}):
                        yield replace(move, price=price)

    def _growth(self, position: Position) -> Iterator[Move]:
        """Yields growth only just before a stock round, since unsold shares earn nothing."""
        state = position.state
        if self.round.number == self.round.count and state.turn != state.last_turn:
            yield Grow()

    def _closing(self, position: Position) -> Iterator[Move]:
        if position.phase.machine_maintenance:
            yield CloseMine()
