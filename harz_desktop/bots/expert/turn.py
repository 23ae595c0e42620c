"""The money side of an operating turn, searched as a whole: payout, mine, equipment and growth."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ...analysis.previews import after
from ...analysis.trial_turn import is_legal, price_range, skipping_to, step_ended
from ...engine import (
    BuyDiesel,
    BuyMine,
    BuyTrain,
    BuyUsed,
    CloseMine,
    Consent,
    Diesel,
    Game,
    Grow,
    Move,
    Pass,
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
from ..choices import decision_of, seat_of
from ..easy.consent import answer, asking_price
from ..schedule import schedule
from ..upgrades import best_machines, best_switcher
from .appraiser import Appraiser
from .style import Plan, Style, best_first

_BEAM = 4
_MOST_PURCHASES = 4
_MINES_TRIED = 4


class _Node(NamedTuple):
    moves: tuple[tuple[Step, Move], ...]
    position: Position
    bias: float = 0
    """For its moves themselves, whatever they lead to."""


def plans(game: Game, style: Style) -> list[Plan]:
    return _Search(game, style).plans()


class _Search:
    def __init__(self, game: Game, style: Style) -> None:
        self.game, self.style, self.seat = game, style, seat_of(game)
        self.operator, self.round = game.operator, game.round(OperatingRound)
        self.stakes = np.array(style.stakes(game, self.seat))
        self._appraiser: Appraiser | None = None

    def plans(self) -> list[Plan]:
        steps, root = steps_of(self.game, self.operator), _Node((), self.game)
        nodes = [root]
        if self.round.step is Step.PAYOUT:
            nodes = [self._made(root, Step.PAYOUT, m) for m in decision_of(self.game).choices]
        options = {
            Step.BUY_MINE: self._mines,
            Step.EQUIPMENT: self._equipment,
            Step.GROW: self._growth,
            Step.CLOSE: self._closing,
        }
        for step in steps[steps.index(self.round.step) :]:
            if step in options:
                nodes = self._widened(nodes, step, options[step])
        merits = self._merits(nodes) if len(nodes) > 1 else [0.0]
        return best_first(map(Plan, map(self._moves, nodes), merits))

    def _moves(self, node: _Node) -> list[Move]:
        moves = [move for _, move in node.moves]
        return moves if moves and node.moves[0][0] is self.round.step else [Pass(), *moves]

    def _widened(
        self, nodes: list[_Node], step: Step, options: Callable[[Position], Iterator[Move]]
    ) -> list[_Node]:
        """The nodes, and where the step's moves lead from the best of them."""
        nodes = [node._replace(position=skipping_to(node.position, step)) for node in nodes]
        frontier, seen = nodes, set[frozenset[tuple[Step, Move]]]()
        for _ in range(_MOST_PURCHASES if step is Step.EQUIPMENT else 1):
            new = []
            for node in self._best(frontier):
                if node.position.controller(self.operator) != self.seat:
                    continue
                for move in options(node.position):
                    key = frozenset([*node.moves, (step, move)])
                    again = (step, move) in node.moves
                    if (again or key not in seen) and is_legal(node.position, move):
                        seen.add(key)
                        new.append(self._made(node, step, move))
            nodes, frontier = nodes + new, new
        return list(self._with_a_train(nodes)) if step is Step.EQUIPMENT else nodes

    def _with_a_train(self, nodes: list[_Node]) -> Iterator[_Node]:
        """A railway that ends this step without its first train is insolvent."""
        for node in nodes:
            company = node.position.state.companies.get(str(self.operator))
            if not (company and is_pending(company)):
                yield node
            elif is_legal(node.position, Pass()):
                yield node._replace(position=step_ended(node.position))

    def _made(self, node: _Node, step: Step, move: Move) -> _Node:
        bias = node.bias + self.style.leaning(self.game, move)
        return _Node((*node.moves, (step, move)), after(node.position, move), bias)

    def _best(self, nodes: list[_Node]) -> list[_Node]:
        if len(nodes) <= _BEAM:
            return nodes
        merits = self._merits(nodes)
        return [nodes[n] for n in sorted(range(len(nodes)), key=lambda n: -merits[n])[:_BEAM]]

    def _merits(self, nodes: list[_Node]) -> list[float]:
        self._appraiser = self._appraiser or Appraiser(self.game, self.style)
        merits = (
            self._appraiser.gains([node.position for node in nodes], self.style.timing)
            @ self.stakes
        )
        return [merit + node.bias for merit, node in zip(merits.tolist(), nodes, strict=True)]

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
        for _, moves in sorted(offers, key=lambda offer: offer[0])[-_MINES_TRIED:]:
            yield from moves

    def _equipment(self, position: Position) -> Iterator[Move]:
        operator, cash, card = self.operator, position.cash(self.operator), position.next_card
        later = schedule(position).next_phase()
        if position.mines_of(operator):
            for find, price in ((best_machines, card.machine_price), (best_switcher, 1)):
                if price and price <= cash and (found := find(position, operator, later))[0] > 0:
                    yield found[1]
        elif cash:
            if card.train_price <= cash:
                yield BuyTrain(card.size)
            if position.phase.diesels:
                yield BuyDiesel()
            yield from self._used_trains(position)
        for piece, mine in dict.fromkeys(equipment_of(position, operator)):
            if isinstance(piece, Train | Switcher) and position.phase.maintenance(piece):
                yield Scrap(piece, mine)

    def _used_trains(self, position: Position) -> Iterator[Move]:
        for other in position.state.companies.values():
            own = other.president == self.seat and other.id != self.operator
            if own and isinstance(other, Railway):
                pieces: list[Train | Diesel] = [*dict.fromkeys(other.trains)]
                for piece in pieces + [Diesel()] * other.diesel:
                    yield from _at_either_end(position, BuyUsed(piece, other.id, 1))

    def _growth(self, position: Position) -> Iterator[Move]:
        """New shares earn nobody anything, so only just before a stock round."""
        state = position.state
        if self.round.number == self.round.count and state.turn != state.last_turn:
            yield Grow()

    def _closing(self, position: Position) -> Iterator[Move]:
        if position.phase.machine_maintenance:
            yield CloseMine()


def _at_either_end(position: Position, move: BuyUsed) -> list[BuyUsed]:
    prices = price_range(position, move)
    return [replace(move, price=price) for price in sorted({*prices[:1], *prices[-1:]})]


def consent(game: Game, style: Style) -> list[Plan]:
    """An offer must pass the rule of thumb and the value: either alone can be fooled."""
    offer = decision_of(game).proposal
    assert offer is not None
    appraiser = Appraiser(game, style)
    stakes = np.array(style.stakes(game, seat_of(game)))
    without, deal = (appraiser.gains([game, after(game, offer)]) @ stakes).tolist()
    no, yes = Plan([Consent(False)], without), Plan([Consent(True)], deal)
    return best_first([no, yes]) if answer(game, 0) == Consent(True) else [no, yes]
