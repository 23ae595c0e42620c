"""A factorial trial of `expert`'s style: each seat draws every figure a step up or a step down."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

import numpy as np

from harz_desktop import engine
from harz_desktop.bots.expert.style import BEST, Style
from harz_desktop.bots.expert.value import leads_of

from .games import Played

_FIGURES = {
    "rivalry": 0.2,
    "thrift": 0.08,
    "swap_margin": 0.1,
    "mine_bid": 0.15,
    "first_place": 0.1,
    "mine_hunger": 8,
    "saving": 10,
    "concession_bid": 0.15,
    "timing": 0.25,
    "foresight": 0.15,
    "spite": 0.6,
}
_LEANINGS = {
    "BidConcession": 120,
    "FoundRailway": 120,
    "FormMiningCompany": 150,
    "BuyShare": 80,
    "SellShares": 80,
    "BuyMine": 150,
    "CloseMine": 150,
    "BuyMachines": 100,
    "BuySwitcher": 50,
    "BuyTrain": 100,
    "BuyDiesel": 100,
    "BuyUsed": 100,
    "Grow": 150,
}
_STEPS = _FIGURES | _LEANINGS


def _present(name: str) -> float:
    leanings = {kind.__name__: marks for kind, marks in BEST.leanings}
    return getattr(BEST, name) if name in _FIGURES else leanings.get(name, 0)


def drawn(rng: Random) -> dict[str, float]:
    return {name: _present(name) + rng.choice([-step, step]) for name, step in _STEPS.items()}


def style_of(figures: Mapping[str, float]) -> Style:
    leanings = tuple((getattr(engine, name), figures[name]) for name in _LEANINGS)
    return BEST._replace(leanings=leanings, **{name: figures[name] for name in _FIGURES})  # type: ignore[arg-type]


def effects(games: Iterable[Played]) -> Iterator[str]:
    """What a step up in each figure does to the lead, with its 95% interval."""
    rows, leads = [], []
    for played in games:
        steps = [
            [(figures[n] - _present(n)) / step if figures else 0 for n, step in _STEPS.items()]
            for figures in played.styles
        ]
        # As a lead is against the others' mean, so are the steps.
        rows.append(leads_of(np.column_stack([steps, played.learned])))
        leads.append(leads_of(np.array(played.scores)))
    table, targets = np.concatenate(rows), np.concatenate(leads)
    inverse = np.linalg.pinv(table.T @ table)
    slopes = inverse @ table.T @ targets
    # The leads of one game add up to nothing, so each game has one case less than seats.
    variance = ((targets - table @ slopes) ** 2).sum() / (len(targets) - len(rows))
    margins = 1.96 * np.sqrt(variance * inverse.diagonal())
    for (name, step), slope, margin in zip(_STEPS.items(), slopes, margins, strict=False):
        yield f"{name} {_present(name):g} + {step:g}: {slope:+.0f} ± {margin:.0f} M"
