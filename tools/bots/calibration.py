"""The fits to final results: the weights of the lead, money and the chances."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from harz_desktop.bots.judgement.appraisal import appraise
from harz_desktop.bots.judgement.value import Figure, figures, leads_of
from harz_desktop.bots.judgement.weights import STAGES, Array, Weights, stage_mix
from harz_desktop.engine.assets.finances import win_shares
from harz_desktop.engine.position import Position

from .experience import Experience
from .games import new_game

_TRACE = 0.92
"""How much of a position's target comes from what happened after the next position (lambda)."""
_PULL = 1e8
"""How hard a fit is drawn towards its prior: the misses' variance over that of a weight."""
_PULL_TO_NEXT_STAGE = 3 * _PULL
_PRIOR = np.zeros(Figure.COUNT)
"""Where the games tell little, things count as the network says, and hopes count less."""
_PRIOR[: Figure.CASH + 1] = 1
_PRIOR[[Figure.UNFLOATED_SHARES, Figure.EXPECTED_TRADES, Figure.RAILWAYS_LED]] = 0.6, -0.2, 0.4
_PRIOR[[Figure.TRADES_AFTER_A_PASS, Figure.CONCESSIONS_IN_HAND]] = -0.3, 0.4


class _Course(NamedTuple):
    """One game's positions. All figures are those of a seat less the mean of the others'."""

    figures: Array
    """The figures, indexed by position, seat and `Figure`."""
    stages: Array
    """For each position, the weight of each row in a table by `STAGES`."""
    money: Array
    """For each position, what the network expects a mark in hand to bring by the end."""
    doubts: Array
    stock_rounds: list[int]
    """For each position, the stock rounds that really followed; -1 outside operating rounds."""
    scores: Sequence[int]

    def leads(self, table: Array) -> Array:
        leads: Array = np.einsum("psf,pf->ps", self.figures, self.stages @ table)
        return leads

    def targets(self, table: Array) -> Array:
        """Returns the final leads, blended with the estimates on the way, which have less luck."""
        estimates, later = self.leads(table), np.array(leads_of(self.scores))
        targets = np.empty_like(estimates)
        for place in reversed(range(len(estimates))):
            targets[place] = later
            later = _TRACE * later + (1 - _TRACE) * estimates[place]
        return targets


def against_others(rows: Array) -> Array:
    """Returns each seat's figures less the mean of the others'. Seats are the last axis but one."""
    seats = rows.shape[-2]
    leads: Array = (rows - rows.mean(axis=-2, keepdims=True)) * seats / (seats - 1)
    return leads


def _course(game: Experience, weights: Weights) -> _Course:
    start = new_game(len(game.scores))
    positions = [Position(start.components, game.states[0])]
    for state in game.states[1:]:
        positions.append(Position(start.components, state, positions[-1].track))
    appraisals = appraise(positions, weights)
    return _Course(
        figures=against_others(np.array([figures(each) for each in appraisals])),
        stages=np.array([stage_mix(each.clock.rounds_left) for each in appraisals]),
        money=np.array([each.money for each in appraisals]),
        doubts=np.array(
            [weights.doubt(each.clock.rounds_left, len(game.scores)) for each in appraisals]
        ),
        stock_rounds=[
            -1 if each.is_trading else game.last_turn - each.position.state.turn
            for each in appraisals
        ],
        scores=game.scores,
    )


def ridge(rows: Array, targets: Array, prior: Array, pull: float) -> Array:
    """Returns the least-squares weights, drawn towards the prior."""
    square = rows.T @ rows + pull * np.eye(len(prior))
    fitted: Array = prior + np.linalg.solve(square, rows.T @ (targets - rows @ prior))
    return fitted


def calibrated(weights: Weights, games: Sequence[Experience]) -> Weights:
    """Returns the weights with all but the network and the start auction fitted anew."""
    courses = [_course(game, weights) for game in games]
    table = _lead_table(courses, weights.arrays["lead"])
    targets = [course.targets(table) for course in courses]
    doubt = _doubt(courses, table, weights)
    fitted = {
        "lead": table,
        "money": _money(courses, targets, weights.arrays["money"]),
        "doubt": doubt[:-1],
        "doubt_by_players": doubt[-1:],
    }
    return Weights(weights.arrays | fitted)


def _lead_table(courses: list[_Course], table: Array) -> Array:
    by_stage = [np.einsum("pk,psf->pskf", each.stages, each.figures) for each in courses]
    rows = np.concatenate([each.reshape(-1, table.size) for each in by_stage])
    # A position counts the more, the less luck lies ahead of it.
    parts = np.concatenate([(1200 / each.doubts).repeat(len(each.scores)) for each in courses])
    rows *= parts[:, None]
    # These rows draw each weight towards that of the next stage.
    evenness = np.kron(np.diff(np.eye(len(STAGES)), axis=0), np.eye(Figure.COUNT))
    rows = np.concatenate([rows, evenness * np.sqrt(_PULL_TO_NEXT_STAGE)])
    for _ in range(4):
        targets = np.concatenate([course.targets(table).ravel() for course in courses])
        targets = np.concatenate([targets * parts, np.zeros(len(evenness))])
        table = ridge(rows, targets, np.tile(_PRIOR, len(STAGES)), 4 * _PULL)
        table = table.reshape(len(STAGES), -1)
    return table


def _money(courses: list[_Course], targets: list[Array], old: Array) -> Array:
    """Returns what a mark in hand does to the lead, when the things that a seat owns are equal."""
    rows = np.concatenate([course.figures.reshape(-1, Figure.COUNT) for course in courses])
    leads = np.concatenate([each.ravel() for each in targets])
    rates = np.concatenate([course.money.repeat(len(course.scores)) for course in courses])
    left = np.concatenate([np.repeat(each.stock_rounds, len(each.scores)) for each in courses])
    cash, things = rows[:, Figure.CASH] / rates, rows[:, : Figure.CASH].sum(axis=1)
    money = old.copy()
    for count in range(1, len(money)):
        here = left.clip(max=len(money) - 1) == count
        both = np.stack([cash[here], things[here]], axis=1)
        money[count] = ridge(both, leads[here], np.array([old[count], 1]), _PULL / 3)[0]
    return np.maximum.accumulate(money)


def _doubt(courses: list[_Course], table: Array, weights: Weights) -> Array:
    """Returns the logistic fit of who wins: an entry for each stage, and one for the players."""
    tables = []
    for count in {len(course.scores) for course in courses}:
        alike = [course for course in courses if len(course.scores) == count]
        stages = np.concatenate([course.stages for course in alike])
        tables.append(
            (
                np.column_stack([stages, np.full(len(stages), np.log(count / 4))]),
                np.concatenate([course.leads(table) for course in alike]),
                np.concatenate([[win_shares(each.scores)] * len(each.stages) for each in alike]),
            )
        )
    old = np.concatenate([weights.arrays["doubt"], weights.arrays["doubt_by_players"]])

    def loss(doubt: Array) -> tuple[float, Array]:
        total, slope = np.square(doubt - old).sum(), 2 * (doubt - old)
        for causes, leads, wins in tables:
            logits = leads / np.exp(causes @ doubt)[:, None]
            logs = log_softmax(logits, axis=1)
            total -= (wins * logs).sum()
            slope += ((wins - np.exp(logs)) * logits).sum(axis=1) @ causes
        return float(total), slope

    fitted: Array = minimize(loss, old, jac=True).x
    return fitted
