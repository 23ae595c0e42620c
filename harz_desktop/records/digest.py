"""A fingerprint of a position, so that a corrected rule never changes a saved game in silence."""

from hashlib import sha256

from ..engine.state import State


def digest(state: State) -> str:
    """Returns a hash of cash, shares, prices and tiles. Saved games hold it: never change it."""
    lines = [f"player {seat} {player.cash}" for seat, player in enumerate(state.players)]
    lines += [f"mine {number} {mine.cash}" for number, mine in sorted(state.mines.items())]
    lines += [
        f"company {name} {company.cash} {company.price} {' '.join(map(str, company.holdings))}"
        for name, company in sorted(state.companies.items())
    ]
    lines += [f"tile {hex} {tile} {turn}" for hex, (tile, turn) in sorted(state.tiles.items())]
    return sha256("\n".join(lines).encode()).hexdigest()[:12]
