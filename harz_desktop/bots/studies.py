"""What a script may ask of the computer players: the chances, and a batch of games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property, partial

from ..engine import Game, HouseRules, Move
from ..engine.game import DEFAULT_RULES
from ..records import Record
from ..records.files import read_game
from ..records.seats import LEVELS
from .levels import choose

OwnBot = Callable[[Game, int], Move]


def chances(game: Game) -> tuple[float, ...]:
    """Returns each seat's chance to win, as the computer players judge it."""
    from .judgement import after_the_bidding, evaluate  # They need numpy, which is slow to import.

    return evaluate(after_the_bidding(game)).chances


@dataclass(frozen=True)
class SimulatedGame:
    seed: int
    seats: tuple[str, ...]
    """Each seat's level, or the name of its function."""
    scores: tuple[int, ...]
    error: str | None
    _file: bytes | None = field(repr=False)

    @cached_property
    def record(self) -> Record | None:
        """Returns the game as far as it got, or None if it hung or lost its process."""
        return read_game(self._file).record if self._file else None


def simulate(
    seats: Sequence[str | OwnBot],
    games: int = 100,
    *,
    seed: int = 1,
    house_rules: HouseRules = DEFAULT_RULES,
    rotate: bool = False,
    deal: bool = False,
    processes: int | None = None,
) -> Iterator[SimulatedGame]:
    """Plays the games in other processes, and yields them in the order of their seeds."""
    from .simulation.batch import Batch  # The window starts sooner without it.
    from .simulation.plan import BatchPlan

    if isinstance(seats, str) or not all(callable(seat) or seat in LEVELS for seat in seats):
        raise ValueError(f"Each seat needs a function or one of the levels {', '.join(LEVELS)}.")
    if games < 1 or (processes is not None and processes < 1):
        raise ValueError("A batch needs at least one game and one process.")
    own = {seat: _name(seat, seats.index(seat)) for seat in seats if callable(seat)}
    levels = tuple(own[seat] if callable(seat) else seat for seat in seats)
    start = Game([f"Player {number + 1}" for number in range(len(seats))], house_rules)
    plan = BatchPlan(
        levels, range(seed, seed + games), (start,), (), rotate, keep_games=True, deal=deal
    )
    bot = partial(_move, {name: function for function, name in own.items()})

    def played() -> Iterator[SimulatedGame]:
        with closing(Batch(plan, processes, bot=bot).results()) as results:
            for each in results:
                error = str(each.fault) if each.fault else None
                yield SimulatedGame(each.job.seed, each.levels, each.scores, error, each.file)

    return played()


def _name(function: OwnBot, seat: int) -> str:
    """Names a user's bot. The seat is added, since two functions or a level may share a name."""
    return f"{getattr(function, '__name__', 'bot')}@{seat}"


def _move(own: Mapping[str, OwnBot], game: Game, player: str, seed: int) -> Move:
    return own[player](game.detached(), seed) if player in own else choose(game, player, seed)
