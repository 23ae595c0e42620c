"""Reads an export of 18xx.games into a record, checking every move."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from ...engine import flow
from ...engine.game import Game
from ...engine.house_rules.rules import HouseRules
from ...engine.moves import BidConcession, Consent, EndGame, FormMiningCompany, Move, Pass, Run
from ...engine.network.railway_map import operating_map
from ...engine.network.revenue import revenue
from ...engine.refusals import IllegalMove
from ...engine.replay import cue_of, enforce, out_of_turn
from ...engine.state import OperatingRound, State
from ...engine.table import Table
from ..node import Node, Numbering
from ..opened import Opened, new_record
from ..problems import BadRecord, Cause, Problem, bad_record
from ..record import Record, waivers
from ..spelling import identifier
from .actions import SECOND_EDITION, Action, Export, effective, is_move, read_actions, read_export
from .ids import Ids
from .questions import fills_empty_mine, is_unopposed, site_asks
from .translation import short_purchase, translate


def import_game(data: dict[str, Any]) -> Opened:
    """Replays an export's decoded JSON. Raises `BadRecord`, with the game so far if any."""
    export = read_export(data)
    importer = _Importer(export)
    actions, fault = read_actions(export.actions)
    try:
        opened = importer.run(effective(actions))
    finally:
        # The part of a faulty export that is offered has its numbers too.
        last_action = max((action.id for action in actions), default=0)
        importer.record.numbering = Numbering(tuple(importer.numbers), last_action)
    if fault:
        raise BadRecord(fault, opened.record)
    return opened


def _new_record(export: Export) -> Record:
    options = export.settings.optional_rules
    for option in options:
        if option != SECOND_EDITION:
            raise bad_record(Cause.UNKNOWN_OPTION, name=option)
    names = [player.name for player in export.players]
    return new_record(names, HouseRules(second_edition_map=bool(options)))


class _HalfPurchase(NamedTuple):
    """The first of the two shares that restart a company, which the site may buy one by one."""

    number: int
    company: str
    shares: tuple[str, ...]


class _Importer:
    """Replays an export. Its table stands at the site's next question, even one that we skip."""

    def __init__(self, export: Export) -> None:
        self.record = _new_record(export)
        self.start = self.record.game
        self.table = Table(self.start)
        self.player_ids = [
            str(identifier(p.name) if p.id is None else p.id) for p in export.players
        ]
        self.ids = Ids()
        self.warnings: list[Problem] = []
        self.states: dict[int, State] = {}
        self.numbers: list[int] = []
        """The id of the action behind each node."""
        self.number = 0
        self.forming: list[Action] = []
        """The `par` of a mining company, and its `merge` actions so far."""
        self.unopposed: tuple[int, BidConcession] | None = None
        """An opening bid that nobody can beat, which the site does not let win."""
        self.half_purchase: _HalfPurchase | None = None

    def run(self, actions: list[Action]) -> Opened:
        try:
            for action in actions:
                self.number = action.id
                self.states[action.id] = self.table.state
                for each in (action, *action.auto_actions):
                    if is_move(each):
                        self._take(each)
            self._let_unopposed_bid_win()
        except IllegalMove as error:
            problem = Problem(Cause.ILLEGAL_MOVE, self.number, error.refusal)
            raise BadRecord(problem, self.record) from error
        except BadRecord as error:
            raise BadRecord(replace(error.problem, move=self.number), self.record) from error
        if self.half_purchase:
            self._warn(
                Cause.PURCHASE_UNFINISHED, self.half_purchase.number, self.half_purchase.company
            )
        flow.settle(self.table)
        game = self.start.at(self.table.state, near=self.table)
        return Opened(self.record, game, self.warnings, self._before, imported=True)

    def _before(self, number: int) -> Game | None:
        return self.start.at(self.states[number]) if number in self.states else None

    def _warn(self, cause: Cause, number: int, company: str) -> None:
        self.warnings.append(Problem(cause, number, facts={"company": company}))

    def _take(self, action: Action) -> None:
        if self.half_purchase:
            action = self._whole_purchase(self.half_purchase, action)
        if self.unopposed and self._continues_unopposed_bid(action):
            return
        if action.type == "end_game":
            self._end_game(action)
        elif self.forming:
            self._merge(action)
        elif not self._is_actor(action):
            raise IllegalMove(out_of_turn(self.table))
        elif action.type == "pass":
            self._pass()
            self._go_to_question()
        elif action.type == "par" and action.corporation in self.table.components.mining_companies:
            self.forming = [action]
        elif company := short_purchase(self.table, action):
            self.half_purchase = _HalfPurchase(self.number, company, action.shares)
        else:
            move = translate(self.table, self.ids, action)
            if isinstance(move, BidConcession) and self._is_unopposed(move):
                self.unopposed = self.number, move
            else:
                self._play(move)

    def _whole_purchase(self, half_purchase: _HalfPurchase, action: Action) -> Action:
        self.half_purchase = None
        if (
            not self._is_actor(action)
            or short_purchase(self.table, action) != half_purchase.company
        ):
            self.number = half_purchase.number
            raise bad_record(Cause.HALF_A_PURCHASE, company=half_purchase.company)
        return replace(action, shares=half_purchase.shares + action.shares)

    def _end_game(self, action: Action) -> None:
        self._play(EndGame())
        if action.entity_type == "player" and action.entity in self.player_ids:
            nodes, last = self.record.nodes, self.record.current
            nodes[last] = replace(nodes[last], by=self.player_ids.index(action.entity))

    def _is_actor(self, action: Action) -> bool:
        current = self.table.state.round
        if isinstance(current, OperatingRound):
            return action.entity_type != "player" and action.entity == str(current.actor)
        return current.actor is not None and action.entity == self.player_ids[current.actor]

    def _merge(self, action: Action) -> None:
        company = self.forming[0].corporation
        if action.type != "merge" or action.entity != company:
            raise bad_record(Cause.MALFORMED, detail=f"{company} needs two `merge` actions")
        self.forming.append(action)
        if len(self.forming) == 3:
            (_, first, second), self.forming = self.forming, []
            self._play(FormMiningCompany(company, first.minor, second.minor))

    def _is_unopposed(self, bid: BidConcession) -> bool:
        enforce(self.table, bid)
        return is_unopposed(self.table, bid)

    def _continues_unopposed_bid(self, action: Action) -> bool:
        """Takes the raise or withdrawal of a bid that nobody can beat, and tells if it is one."""
        assert self.unopposed
        number, bid = self.unopposed
        own = self._is_actor(action)
        if own and action.type == "bid" and action.company == bid.company and action.price:
            raised = BidConcession(bid.company, action.price)
            enforce(self.table, raised)
            self.unopposed = number, raised
            return True
        if action.type == "end_game" or (own and action.type == "pass"):
            self.unopposed = None
            self._warn(Cause.BID_WITHDRAWN, number, bid.company)
            return action.type == "pass"
        self._let_unopposed_bid_win()
        if action.id == self.number:
            self.states[action.id] = self.table.state
        return False

    def _let_unopposed_bid_win(self) -> None:
        if self.unopposed:
            (number, bid), self.unopposed = self.unopposed, None
            now, self.number = self.number, number
            self._play(bid)
            self.number = now

    def _play(self, move: Move) -> None:
        unseen_switcher = fills_empty_mine(self.table, move)
        self._record(move)
        if self.table.state.proposal:
            self._record(Consent(True), follows=True)
        self._go_to_question(unseen_switcher)

    def _pass(self, follows: bool = False) -> None:
        if flow.waits(self.table):
            self._record(Pass(), follows)
        else:
            flow.skip(self.table)

    def _go_to_question(self, unseen_switcher: bool = False) -> None:
        table = self.table
        while not site_asks(table, unseen_switcher):
            self._pass(follows=True)
            unseen_switcher = False
        if table.events:
            self.ids.follow(table.events)
            table.events.clear()

    def _record(self, move: Move, follows: bool = False) -> None:
        table, record = self.table, self.record
        if waived := enforce(table, move):
            self.warnings += waivers(self.number, waived)
        if isinstance(move, Run) and move.revenue is None:
            move = Run(move.routes, revenue(operating_map(table), move.routes))
        node = Node(record.next_id, record.current, *cue_of(table), move, follows)
        flow.apply(table, move)
        record.attach(node)
        record.place(node.id, node.id)
        self.numbers.append(self.number)
