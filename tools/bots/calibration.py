"""The fits to final results: what mines are worth at the start, and how worths tell the winner."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from harz_desktop.bots.expert.network import Array, Network
from harz_desktop.bots.expert.opening import mine_figures
from harz_desktop.bots.expert.style import Style
from harz_desktop.bots.expert.value import ROUNDS, leads_of, signs
from harz_desktop.engine import Game, Move, Step
from harz_desktop.engine.assets.finances import win_shares

from .games import Played, new_game

_EVERY = 37
_PULL = 2e9


def looks(game: Game, moves: Sequence[Move], every: int = _EVERY) -> Iterator[Game]:
    """Some of the positions, while the moves are played on the game."""
    for number, move in enumerate(moves):
        if (len(moves) - number) % every == 1 + len(moves) % (every - 1):
            yield game
        game.play(move)


def calibrated(network: Network, games: Iterable[tuple[Game, Sequence[Move]]]) -> Network:
    style = Style(learned=network)
    amounts, leads = list[Array](), list[Array]()
    tables: dict[int, list[tuple[Array, list[float]]]] = {}
    for game, moves in games:
        seen = [signs(position, style) for position in looks(game, moves)]
        scores = list(game.scores.values())
        for amount, shares in seen:
            amounts.append(amount)
            leads.append(leads_of(np.array(scores)))
            tables.setdefault(len(scores), []).append((shares, win_shares(scores)))
    rows, targets = np.concatenate(amounts), np.concatenate(leads)
    # The two signs are much alike, so the weights are drawn towards the learned worth alone.
    prior = np.repeat([1.0, 0.0], len(ROUNDS))
    pull = _PULL * np.eye(len(prior))
    lead = prior + np.linalg.solve(rows.T @ rows + pull, rows.T @ (targets - rows @ prior))
    chance = _chance_weights(
        [tuple(map(np.array, zip(*each, strict=True))) for each in tables.values()]
    )
    return Network(network.arrays | {"lead": lead.astype(np.float64), "chance": chance})


def _chance_weights(tables: Sequence[tuple[Array, ...]]) -> Array:
    """Logistic regression of the winner among the seats. There is a table for each player count."""

    def loss(weights: Array) -> tuple[float, Array]:
        total, slope = 1e-4 * weights @ weights, 2e-4 * weights
        for shares, wins in tables:
            logs = log_softmax(shares @ weights, axis=1)
            total -= (wins * logs).sum()
            slope += np.einsum("gs,gsw->w", np.exp(logs) - wins, shares)
        return float(total), slope

    fitted: Array = minimize(loss, np.zeros(tables[0][0].shape[-1]), jac=True).x
    return fitted


def with_opening(network: Network, games: Iterable[Played]) -> Network:
    """Regresses the final worths on the mines that each seat bought, and on what it paid."""
    rows = []
    for played in games:
        game = new_game(len(played.scores))
        figures = {number: mine_figures(game, number) for number in game.state.mines}
        for move in played.moves:
            if game.state.step not in (Step.PREMIUM_BID, Step.DUTCH_BUY):
                break
            game.play(move)
        owned = [
            [m.player == seat for m in game.state.mines.values()] for seat in range(len(game.names))
        ]
        cash = [player.cash for player in game.state.players]
        table = np.column_stack([np.array(owned) @ [*figures.values()], cash, played.scores])
        # Or a weak level's poor result would be laid to the prices that it pays.
        equals = table[played.learned] if any(played.learned) else table
        rows.append(equals - equals.mean(axis=0))
    *causes, scores = np.concatenate(rows).T
    *weights, mark = np.linalg.lstsq(np.transpose(causes), scores)[0]
    opening = {"mine_price": np.array(weights) / mark, "first_mark": np.array([mark])}
    return Network(network.arrays | opening)
