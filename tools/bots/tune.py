"""Tunes the weights of `strong` by self-play, and prints them for strong/weights.py.

`forecasts` fits the weights that describe the game to what really became of each share.
`judgement` moves the weights that describe a way of playing towards those that win.
"""

from collections.abc import Sequence
from math import exp, log
from random import Random
from statistics import fmean
from typing import NamedTuple

import click

from harz_desktop.bots.schedule import Schedule
from harz_desktop.bots.strong.forecast import Books, forecast
from harz_desktop.bots.strong.horizon import Horizon
from harz_desktop.bots.strong.valuation import Valuer
from harz_desktop.bots.strong.weights import TUNED, Weights
from harz_desktop.engine.components import Components
from harz_desktop.engine.events import Insolvent, ProfitPaid, RoundStarted

from .games import Bot, level, moves, new_game, played, rotated, strong_with

FORECAST_WEIGHTS = (
    "uptake",
    "building_pace",
    "prospects",
    "open_country",
    "marker_gain",
    "poor_building",
    "survey_scale",
    "colour_rise",
    "reach_power",
    "connecting_pace",
    "early_connecting",
    "expansion",
)
JUDGEMENT_WEIGHTS = (
    "rivalry",
    "interest",
    "late_money",
    "thrift",
    "mine_resale",
    "mine_bid",
    "concession_bid",
    "track_foresight",
)


class Sample(NamedTuple):
    """A company as a round began, and the dividends and final price that a share then brought."""

    company: str
    components: Components
    schedule: Schedule
    books: Books
    outcome: float


def samples_of(bots: Sequence[Bot], seed: int) -> list[Sample]:
    game, samples = new_game(len(bots)), list[Sample]()
    live: dict[str, list[int]] = {}

    def credit(company: str, amount: float) -> None:
        for place in live.get(company, ()):
            samples[place] = samples[place]._replace(outcome=samples[place].outcome + amount)

    for move in moves(game, bots, seed):
        before, events = game.state, game.play(move)
        for event in events:
            if isinstance(event, ProfitPaid) and isinstance(name := event.operator, str):
                credit(name, event.paid / before.companies[name].share_count)
            elif isinstance(event, Insolvent):
                live.pop(event.company, None)
        if not game.finished and any(isinstance(event, RoundStarted) for event in events):
            valuer = Valuer(game, TUNED)
            for company in game.state.companies.values():
                if not company.receivership and (books := valuer.books(game, company)):
                    live.setdefault(company.id, []).append(len(samples))
                    schedule = valuer.horizon.schedule
                    samples.append(Sample(company.id, game.components, schedule, books, 0))
    for company in game.state.companies.values():
        credit(company.id, company.price)
    return samples


def errors(samples: Sequence[Sample], weights: Weights) -> list[float]:
    """The logarithm of forecast over outcome, both raised a little so that 0 is no outlier."""
    plain = weights._replace(interest=0, late_money=1)
    horizons = {s.schedule: Horizon(s.components, s.schedule, plain) for s in samples}
    return [
        log(
            (forecast(horizons[sample.schedule], sample.books).share + 300) / (sample.outcome + 300)
        )
        for sample in samples
    ]


def scaled(weights: Weights, factors: dict[str, float]) -> Weights:
    return weights._replace(**{name: getattr(weights, name) * by for name, by in factors.items()})


def fit(samples: Sequence[Sample], weights: Weights, passes: int) -> Weights:
    """Coordinate descent on the mean absolute error."""

    def loss(trial: Weights) -> float:
        return fmean(map(abs, errors(samples, trial)))

    best = loss(weights)
    click.echo(f"{len(samples)} forecasts, mean error {best:.3f}")
    for number in range(passes):
        step = 1.5 ** (1 / (number + 1))
        for name in FORECAST_WEIGHTS:
            for factor in (step, 1 / step):
                if (error := loss(trial := scaled(weights, {name: factor}))) < best - 1e-4:
                    best, weights = error, trial
                    break
        click.echo(f"pass {number + 1}: mean error {best:.3f}")
    return weights


def show(weights: Weights) -> None:
    figures = "".join(f"    {name}={value:.3g},\n" for name, value in weights._asdict().items())
    click.echo(f"TUNED = Weights(\n{figures})")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--games", default=24, show_default=True)
@click.option("--seed", default=0, show_default=True, help="The first game's.")
@click.option("--passes", default=4, show_default=True)
def forecasts(games: int, seed: int, passes: int) -> None:
    """Every other game seats two `easy`, so that the fit suits more than one style."""
    tuned, easy = strong_with(TUNED), level("easy")
    samples = [
        sample
        for each in range(seed, seed + games)
        for sample in samples_of(rotated([tuned, easy if each % 2 else tuned] * 2, each // 2), each)
    ]
    show(fit(Random(seed).sample(samples, min(len(samples), 1500)), TUNED, passes))


@main.command()
@click.option("--games", default=120, show_default=True)
@click.option("--seed", default=1000, show_default=True, help="The first game's.")
@click.option("--rate", default=0.35, show_default=True, help="How far one game moves a weight.")
def judgement(games: int, seed: int, rate: float) -> None:
    """SPSA: two seats play with the weights nudged one way, and two the other way."""
    weights, rng = TUNED, Random(seed)
    for each in range(seed, seed + games):
        nudge = {name: rng.choice((-0.3, 0.3)) for name in JUDGEMENT_WEIGHTS}
        up, down = (
            strong_with(scaled(weights, {name: exp(sign * by) for name, by in nudge.items()}))
            for sign in (1, -1)
        )
        scores = list(played(rotated([up, down] * 2, each), each).scores.values())
        signs = rotated([1, -1] * 2, each)
        lead = (
            2 * sum(sign * score for sign, score in zip(signs, scores, strict=True)) / sum(scores)
        )
        weights = scaled(weights, {name: exp(rate * lead * by) for name, by in nudge.items()})
        click.echo(f"seed {each}: lead {lead:+.2f}, mean worth {fmean(scores):.0f}")
    show(weights)


if __name__ == "__main__":
    main()
