"""Seeded house rules that the engine accepts, many of them at the ends of their ranges."""

from contextlib import suppress

from harz_desktop.engine import BadHouseRule, HouseRules
from harz_desktop.engine.house_rules.catalogue import FigureKind, catalogue
from harz_desktop.engine.house_rules.rules import FLAGS, NUMBERS, changes, rules_of


def with_change(rules, key, value):
    """The nearest right value stands in for a refused one, if there is one."""
    try:
        return rules_of(changes(rules) | {key: value})
    except BadHouseRule as error:
        with suppress(BadHouseRule, KeyError):
            return rules_of(changes(rules) | {error.key: error.facts["nearest"]})
    return rules


def random_rules(rng):
    rules = HouseRules(**{name: rng.random() < 0.5 for name in FLAGS})
    for name in NUMBERS:
        if rng.random() < 0.5:
            rules = with_change(rules, name, rng.randrange(400))
    for kind in rng.sample(list(FigureKind), rng.randint(1, 10)):
        figures = [figure for figure in catalogue().values() if figure.kind is kind]
        for figure in rng.sample(figures, min(len(figures), rng.choice([1, 4, 12]))):
            near = rng.randint(0, 2 * (figure.printed or 20))
            rules = with_change(rules, figure.key, rng.choice([kind.least, kind.most, near, near]))
    return rules
