"""The example in docs/best-run.md is what the search does."""

import re
from pathlib import Path

from harz_desktop.engine.network.railway_map import operating_map
from harz_desktop.engine.network.search import best_run
from harz_desktop.engine.network.search.branching import Search
from harz_desktop.engine.network.search.fleet import members
from harz_desktop.engine.network.search.part import RunPart
from tests.support.games import opened

PAGE = (Path(__file__).parents[3] / "docs" / "best-run.md").read_text(encoding="utf-8")
LINES = {("B19", "D15"): "H", ("D15", "F15"): "T", ("D15", "D9"): "E"}


def test_the_prizes_and_the_runs_that_it_meets(monkeypatch):
    game = opened("sim_17").before(265)
    view, met, visit = operating_map(game), [], Search._visit
    part = RunPart(view, (), diesel=False)
    fleet = part.fleet
    assert (view.trains, len(fleet.routes)) == ((1, 2), 9)

    rows = re.findall(r"^\| (\w+) \| (\d+) \| (\d+) \|$", PAGE, re.MULTILINE)
    assert {name: (int(first), int(more)) for name, first, more in rows} == {
        game.components.hexes[stop.hex].name: (view.stop_value(stop) + mine, mine)
        for stop in fleet.at
        for mine in [view.mine_multiplier(stop)]
    }

    def name(pair):
        hexes = fleet.route(pair).hexes
        return f"{view.trains[fleet.train(pair)]}{LINES[hexes[0], hexes[-1]]}"

    def watch(search, chosen, *rest):
        if chosen:
            met.append((set(map(name, members(chosen))), part.earnings.total(chosen)))
        visit(search, chosen, *rest)

    monkeypatch.setattr(Search, "_visit", watch)
    best = best_run(view)
    rows = re.findall(r"^\| ((?:[12][HTE] )+)\| (\d+) \|", PAGE, re.MULTILINE)
    assert [(set(pairs.split()), int(amount)) for pairs, amount in rows] == met
    assert best.run.revenue == sum(part.earnings.prizes.values()) == 470
