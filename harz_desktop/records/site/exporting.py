"""Writes a line of play as a file of 18xx.games, with exactly the passes that the site expects."""

import json
import time
import zlib

from ...engine import flow
from ...engine.game import Game
from ...engine.moves import Consent, EndGame, LayTile, Move, Pass
from ...engine.state import GameOver, OperatingRound, State, Step, StockRound
from ...engine.table import Table
from ..node import START, Node
from ..record import Record
from .actions import SECOND_EDITION, TITLE
from .limits import ExportObstacle, NotExportable, check_house_rules, obstacle_to
from .questions import fills_empty_mine, site_asks
from .writing import Fields, Writer, by_operator, by_player, player_id

_END_REASONS = {"last_turn": "phase_five", "top_price": "stock_market", "early": "manually_ended"}


def write_export(record: Record) -> bytes:
    """Returns `export_game` as JSON in ASCII, so that no reader mistakes its encoding."""
    return json.dumps(export_game(record), separators=(",", ":")).encode() + b"\n"


def export_game(record: Record) -> Fields:
    """Returns the game up to the current move as decoded JSON. Raises `NotExportable`."""
    check_house_rules(record.house_rules)
    exporter = _Exporter(record)
    actions, now = exporter.run(), int(time.time())
    game_id = zlib.crc32(repr((record.names, actions)).encode()) // 2
    for number, action in enumerate(actions, start=1):
        action["id"] = number
        for each in (action, *action.get("auto_actions", ())):
            each["created_at"] = now
    game = record.game
    options = [SECOND_EDITION] if record.house_rules.second_edition_map else []
    return {
        "id": game_id,
        "title": TITLE,
        "description": "",
        "user": {"id": 0, "name": "You"},
        "players": [{"id": player_id(seat), "name": name} for seat, name in enumerate(game.names)],
        "min_players": len(game.names),
        "max_players": len(game.names),
        "settings": {"seed": 0, "optional_rules": options},
        "turn": game.state.turn,
        "round": _round_name(exporter.last_running),
        **_status(game),
        "loaded": True,
        "created_at": now,
        "updated_at": now,
        "actions": actions,
    }


def _round_name(state: State) -> str:
    if isinstance(state.round, OperatingRound):
        return "Operating Round"
    return "Stock Round" if isinstance(state.round, StockRound) else "Auction Round"


def _status(game: Game) -> Fields:
    current = game.state.round
    if isinstance(current, GameOver):
        scores = {str(player_id(seat)): score for seat, score in enumerate(game.scores.values())}
        reason = _END_REASONS[current.ending]
        return {"status": "finished", "acting": [], "result": scores, "game_end_reason": reason}
    seat = game.controller(current.actor) if isinstance(current, OperatingRound) else current.actor
    return {"status": "active", "acting": [] if seat is None else [player_id(seat)], "result": {}}


class _Exporter:
    """Plays the line again one step at a time, since the site also asks at steps that we skip."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.table = Table(record.game_at(START))
        self.writer = Writer(self.table)
        self.actions: list[Fields] = []
        self.last_running = self.table.state
        self.unseen_switcher = False
        self.node_id = START

    def run(self) -> list[Fields]:
        nodes = self.record.path(self.record.current)
        try:
            for node, following in zip(nodes, [*nodes[1:], None], strict=False):
                self._take(node, following.move if following else None)
            self._skip_to(self.record.game.state)
        except NotExportable as error:
            error.node = self.node_id
            raise
        return self.actions

    def _take(self, node: Node, following: Move | None) -> None:
        move = node.move
        if not isinstance(move, Consent) and not self.writer.knows(move):
            self.node_id = node.id
            raise NotExportable(ExportObstacle.UNKNOWN_MOVE)
        self._skip_to(self.record.game_before(node.id).state)
        self.node_id = node.id
        # The site knows no consent: a proposal is written as a move, or not at all.
        proposes = self.record.outcome(node.id).unsettled.proposal is not None
        if isinstance(move, EndGame):
            (action,) = self.writer.actions(move)
            if node.by is not None and node.by in range(len(self.record.names)):
                action |= by_player(node.by)
            self.actions.append(action)
        elif not isinstance(move, Consent) and (not proposes or following == Consent(True)):
            self._write(move)
        self._apply(move)

    def _skip_to(self, state: State) -> None:
        while self.table.state != state:
            self._write(Pass())
            self._apply(Pass())

    def _write(self, move: Move) -> None:
        table = self.table
        asked = site_asks(table, self.unseen_switcher)
        self.unseen_switcher = fills_empty_mine(table, move)
        if asked or not isinstance(move, Pass):
            if obstacle := obstacle_to(table, move, asked):
                raise NotExportable(obstacle)
            self.actions += self.writer.actions(move)

    def _apply(self, move: Move) -> None:
        table = self.table
        before = self.last_running = table.state
        flow.apply(table, move)
        self.writer.follow(table.events)
        table.events.clear()
        turn = before.round
        if isinstance(turn, OperatingRound) and turn.step is Step.TRACK:
            built = turn.tiles_laid or isinstance(move, LayTile)
            if built and table.state.step not in (Step.TRACK, Step.GAME_OVER):
                minors = [str(mine.id) for mine in table.state.mines.values() if mine.connected]
                connection = {"type": "destination_connection", **by_operator(turn.actor)}
                self.actions[-1]["auto_actions"] = [connection | {"minors": minors}]
