"""The rule book agrees with the components, and has each section that a refusal names."""

import re
from pathlib import Path

from harz_desktop import engine
from harz_desktop.engine.equipment import Machine, Switcher, Train
from harz_desktop.system.data_files import RESOURCES
from tests.engine.setups import COMPONENTS

TEXT = (RESOURCES / "rules.md").read_text(encoding="utf-8")
ROWS = {
    cells[0]: cells[1:]
    for line in TEXT.splitlines()
    if line.startswith("|") and (cells := [cell.strip() for cell in line.split("|")[1:-1]])
}


def amounts(row):
    return [int(cell or 0) for cell in ROWS[row]]


def test_every_cited_rule_has_a_section():
    sections = set(re.findall(r"^(?:## |\*\*)(\d+(?:\.\d+)?)", TEXT, re.MULTILINE))
    source = "".join(p.read_text("utf-8") for p in Path(engine.__file__).parent.rglob("*.py"))
    cited = set(re.findall(r'(?:rule = |Reason\.\w+, |reason, )"([\d.]+)"', source))
    assert len(cited) > 20 and cited <= sections


def test_the_table_of_railways():
    for charter in COMPONENTS.railways.values():
        homes, markers, routes, tiles, terrain = ROWS[charter.id]
        needed = charter.concession_tiles
        assert set(homes.split(", ")) == set(charter.homes)
        assert markers == ", ".join(map(str, charter.markers.values()))
        assert routes == (" and ".join(map(", ".join, charter.routes)) or "none")
        assert tiles == (", ".join(f"{tile.hex}: {tile.tile}" for tile in needed) or "none")
        assert int(terrain) == sum(COMPONENTS.hexes[tile.hex].cost for tile in needed)


def test_the_tables_of_prices_and_maintenance():
    economy = COMPONENTS.economy
    assert amounts("a train") == [card.train_price for card in economy.cards]
    assert amounts("a machine card") == [card.machine_price or 0 for card in economy.cards]
    assert amounts("a switcher") == [0, *economy.switcher_prices.values()]
    for piece in (kind(size) for kind in (Train, Machine, Switcher) for size in range(1, 6)):
        row = f"{type(piece).__name__.lower()} of size {piece.size}"
        early, middle, late = amounts(row) if row in ROWS else (0, 0, 0)
        costs = [phase.maintenance(piece) for phase in economy.phases]
        assert costs == [0, 0, early, middle, middle, middle, late]
