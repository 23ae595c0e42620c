"""The trials of the review on one game. Each gives plain data, which `review_measure` keeps."""

from collections.abc import Iterator
from random import Random
from time import process_time
from typing import Any

from msgspec.structs import replace

from harz_desktop.analysis.review.branch import Branch
from harz_desktop.analysis.review.turns import Turn, moment, turns_of
from harz_desktop.bots import choose
from harz_desktop.bots.choices import all_choices, decision_of
from harz_desktop.bots.expert.value import outlook
from harz_desktop.bots.review.alternatives import as_played
from harz_desktop.bots.review.judging import judge
from harz_desktop.bots.review.playing import played_out
from harz_desktop.bots.schedule import rounds_left
from harz_desktop.engine import Game, Move, Pass, Run, Step
from harz_desktop.engine.assets.finances import win_shares
from harz_desktop.engine.replay import cue_of
from harz_desktop.records import Record
from harz_desktop.records.node import Node

from .games import rotated

Trial = dict[str, Any]
_LEVELS = ("expert", "strong", "medium", "expert", "strong", "easy")
_EVERY = 12
_FIRST_PAIRS = 2
BLUNDER = 1000


def mixed_game(seed: int) -> Record:
    """Of four levels, drawn by the seed."""
    levels = rotated(Random(seed).sample(_LEVELS, 4), seed)
    record = Record([f"Seat {seat + 1}" for seat in range(4)])
    record.controllers = levels
    while decision := (game := record.game).decision:
        record.play(choose(game, levels[decision.player or 0], seed))
    return record


def _turns(record: Record) -> list[Turn]:
    return turns_of(record, record.path(record.current))


def chances(record: Record) -> Trial:
    """Some of the positions, each with the part of the game's decisions that came before it."""
    turns = _turns(record)
    looks = [
        {
            "part": place / len(turns),
            "rounds": rounds_left(turn.game),
            "chances": outlook(turn.game).chances,
            "worths": list(turn.game.scores.values()),
        }
        for place, turn in list(enumerate(turns))[len(turns) % _EVERY :: _EVERY]
    ]
    return {"wins": win_shares(list(record.game.scores.values())), "looks": looks}


def losses(record: Record, seat: int) -> Trial:
    """Of each of the seat's decisions, by its place among all."""
    start, turns = process_time(), _turns(record)
    judged = [(place, judge(turn)) for place, turn in enumerate(turns) if turn.seat == seat]
    rows = [(place, each.loss, each.exact) for place, each in judged if each]
    return {"seconds": process_time() - start, "decisions": len(judged), "mistakes": rows}


def _playouts(played: Game, better: Game, seat: int, seeds: range) -> list[int]:
    return [round(played_out(played, better, seat, seed + 1)) for seed in seeds]


def doubt(record: Record, seed: int, pairs: int) -> Trial:
    """Plays out one of the estimated mistakes."""
    turns = _turns(record)
    for turn in Random(seed).sample(turns, len(turns)):
        if (mistake := judge(turn)) and not mistake.exact:
            gains = _playouts(*mistake.ends, turn.seat, range(pairs))
            return {"loss": mistake.loss, "error": mistake.error, "gains": gains}
    return {}


def blunder(record: Record, seed: int, pairs: int) -> Trial:
    """What a wild turn in place of a decision costs, by playouts alone.

    They stop early where it seems to cost little.
    """
    place, turn, wild = _planted(record, seed)
    ends = as_played(wild).branch.game, as_played(turn).branch.game
    costs = _playouts(*ends, turn.seat, range(_FIRST_PAIRS))
    if sum(costs) < BLUNDER * len(costs):
        return {}
    # Fresh seeds, since the first ones have just been picked for being high.
    costs = _playouts(*ends, turn.seat, range(_FIRST_PAIRS, _FIRST_PAIRS + pairs))
    return {"place": place, "seat": turn.seat, "costs": costs}


def verdict(record: Record, seed: int) -> Trial:
    """What the review says of that wild turn."""
    mistake = judge(wild := _planted(record, seed)[2])
    return {"loss": mistake.loss if mistake else 0, "moves": repr(wild.moves)}


def _planted(record: Record, seed: int) -> tuple[int, Turn, Turn]:
    rng, turns = Random(seed), _turns(record)
    while True:
        turn = turns[place := rng.randrange(len(turns))]
        wild = _wild_turn(turn, rng)
        if any(move != Pass() and move not in turn.moves for move in wild.moves):
            return place, turn, wild


def _wild_turn(turn: Turn, rng: Random) -> Turn:
    branch, nodes = Branch(turn.game), list[Node]()
    while branch.waits(lambda position: moment(position) != moment(turn.game)):
        move = rng.choice(list(_wild_moves(game := branch.game)))
        nodes.append(Node(0, 0, *cue_of(game), move))
        branch.play(move)
        if moment(turn.game) is None:
            break
    return Turn(turn.seat, tuple(nodes), turn.game)


def _wild_moves(game: Game) -> Iterator[Move]:
    """Any move at its highest price, and no routes where that is allowed."""
    decision = decision_of(game)
    if decision.step is Step.RUN and not game.check(Run(())):
        yield Run(())
    for move in all_choices(game):
        yield replace(move, price=prices[-1]) if (prices := decision.prices(move)) else move
    if decision.may_pass:
        yield Pass()
