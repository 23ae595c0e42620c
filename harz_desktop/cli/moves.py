"""`harz moves`"""

from typing import Any

import click
import msgspec

from ..engine.decisions import Decision
from ..engine.game import Game
from ..engine.moves import LayTile, Move, Pass, PlaceMarker, Run
from ..engine.state import OperatingRound, Step
from .game_file import BEFORE_HELP, GameFile, file_argument
from .output import json_option, say, say_json

befores_option = click.option(
    "--before",
    "numbers",
    type=int,
    metavar="N",
    multiple=True,
    help=f"{BEFORE_HELP} May be repeated. Without it, the position where the file stands.",
)


@click.command("moves")
@file_argument
@befores_option
@json_option
def command(file: str, numbers: tuple[int, ...], as_json: bool) -> None:
    """List the choices that are open in a position."""
    game_file = GameFile(file)
    games = [(before, game_file.game(before)) for before in numbers or [None]]
    game_file.warn(max(numbers, default=None))
    for before, game in games:
        if as_json:
            say_json(before=before, **_fields(game))
        else:
            _say_choices(before, game)


def _choices(game: Game) -> tuple[Move, ...]:
    return game.decision.choices if game.decision else ()


def _actor(game: Game) -> str | None:
    """Returns who is to act: a player's name, a mine's number or a company."""
    state = game.state
    if state.actor is None:
        return None
    if isinstance(state.round, OperatingRound) and not state.proposal:
        return str(state.actor)
    return game.names[int(state.actor)]


def _fields(game: Game) -> dict[str, Any]:
    decision, choices = game.decision, _choices(game)
    seat = decision.player if decision else None
    stops = [(move.hex, f"s{move.stop}") for move in choices if isinstance(move, PlaceMarker)]
    return {
        "actor": _actor(game),
        "player": None if seat is None else game.names[seat],
        "step": game.state.step,
        "tiles": [(m.hex, m.tile, m.rotation) for m in choices if isinstance(m, LayTile)],
        "stations": list(dict.fromkeys(stops)),
        "may_pass": bool(decision and decision.may_pass),
        "choices": [_choice(decision, move) for move in choices] if decision else [],
    }


def _choice(decision: Decision, move: Move) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(move)
    if prices := decision.prices(move):
        fields |= {"max_price": prices[-1], "price_step": prices.step}
    return fields


def _say_choices(before: int | None, game: Game) -> None:
    from ..wording.words import Words, money

    words, decision = Words(game.names, game.components), game.decision
    heading = words.decision(decision) if decision else words.step(Step.GAME_OVER)
    say(heading if before is None else f"Before move {before}. {heading}")
    if not decision:
        return
    for move in decision.choices + (Pass(),) * decision.may_pass:
        line = words.move(move)
        if isinstance(move, LayTile):
            line += f", rotation {move.rotation}"
        elif isinstance(move, PlaceMarker):
            line += f", stop s{move.stop}"
        elif isinstance(move, Run):
            line += f", for up to {money(move.revenue or 0)}"
        elif not isinstance(move, Pass) and len(prices := decision.prices(move)) > 1:
            line += f", or up to {money(prices[-1])}"
        say(f"  {line}")
