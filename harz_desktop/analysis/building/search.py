"""The provably best building turns: those that no other beats in both cost and revenue."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from ...engine.network.search import Effort
from ...engine.position import Position
from .options import Option, Options
from .plans import BuildingPlan, Piece, build
from .turns import track_outcomes


class BuildingSearch:
    """Searches the turns of the railway or mine that is at its track or station step.

    To judge by other trains, pass a position in which the railway has them. The search ends early
    after `budget` steps of work, or once `cancelled` returns True, which is asked every few
    milliseconds. It then gives its best so far, and `proven` is false.
    """

    def __init__(
        self,
        position: Position,
        budget: int | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        self._start = position
        self._effort = Effort(budget, (lambda _: not cancelled()) if cancelled else None)
        self._options = Options(position, self._effort)
        self._listed: list[list[Option]] = []
        self._unlisted = groupby(track_outcomes(position), key=lambda each: len(each.orders[0]))

    @property
    def proven(self) -> bool:
        """Tells whether the answers so far come from a search that has left nothing out."""
        return not self._effort.cut_short

    def best_turns(
        self, improved: Callable[[list[BuildingPlan]], None] | None = None
    ) -> list[BuildingPlan]:
        """Returns the best turns, the cheapest first, each with as few tiles as will do.

        `improved` gets the best so far: of the turns with no tile, then with one, then with two.
        """
        best: list[BuildingPlan] = []
        for options in self._by_tile_count():
            earlier = best
            for cost, as_dear in groupby(
                sorted(options, key=_rank), key=lambda option: option.cost
            ):
                to_beat = max([turn.revenue for turn in best if turn.cost <= cost], default=-1)
                if turn := self._best_of(as_dear, to_beat):
                    best = [old for old in best if old.cost < cost or old.revenue > turn.revenue]
                    best = sorted([*best, turn], key=lambda each: each.cost)
            if improved and best is not earlier:
                improved(best)
        return best

    def best_by_first_piece(self) -> dict[Piece, BuildingPlan]:
        """Returns, for each piece that may come first, the turn that earns most with it.

        A turn counts only if it would earn less without that piece. Otherwise every idle tile
        would get the credit for a good marker elsewhere.
        """
        options = [option for group in self._by_tile_count() for option in group]
        by_pieces = {
            option.pieces(order): option for option in options for order in option.outcome.orders
        }
        revenue, found = self._options.revenue, dict[Piece, tuple[int, tuple[Piece, ...]]]()
        now = (revenue(by_pieces[()]) or 0) if () in by_pieces else -1
        for pieces, option in sorted(by_pieces.items(), key=lambda each: _rank(each[1])):
            if not pieces or self._effort.gives_up():
                continue
            rest = pieces[1:]
            without = [by_pieces[each] for each in (rest, rest[:1], rest[1:]) if each in by_pieces]
            if any(_has_same_graphs(option, each) for each in without):
                continue
            earns = revenue(option, found.get(pieces[0], (now,))[0])
            if earns is not None and all(revenue(each, earns - 1) is None for each in without):
                found[pieces[0]] = earns, pieces
        return {
            first: self._turn(by_pieces[pieces], earns, pieces)
            for first, (earns, pieces) in found.items()
        }

    def cheapest_connections(self) -> dict[int, BuildingPlan]:
        """Returns, for each open mine that these steps can connect, the cheapest turn to do so."""
        mines, found = self._start.state.mines, dict[int, Option]()
        for options in self._by_tile_count():
            for option in options:
                later = option.outcome.position.state.mines
                for number, mine in later.items() if later is not mines else ():
                    is_new = mine.connected and not (mine.closed or mines[number].connected)
                    if is_new and (number not in found or option.cost < found[number].cost):
                        found[number] = option
        revenue = self._options.revenue
        return {mine: self._turn(option, revenue(option) or 0) for mine, option in found.items()}

    def _by_tile_count(self) -> Iterator[list[Option]]:
        """Yields the legal turns with the fewest tiles, then those with one more, and so on."""
        yield from self._listed
        for _, outcomes in self._unlisted:
            options: list[Option] = []
            for outcome in outcomes:
                if (options or self._listed) and self._effort.gives_up():
                    break
                options += self._options.after(outcome)
            self._listed.append(options)
            yield options
            if not self.proven:
                return

    def _best_of(self, options: Iterable[Option], to_beat: int) -> BuildingPlan | None:
        best = None
        for option in options:
            if option.ceiling <= to_beat:
                continue
            # Even a search that is cut short names one turn.
            if to_beat >= 0 and self._effort.gives_up():
                break
            if (revenue := self._options.revenue(option, to_beat)) is not None:
                best, to_beat = option, revenue
        return best and self._turn(best, to_beat)

    def _turn(self, option: Option, revenue: int, pieces: tuple[Piece, ...] = ()) -> BuildingPlan:
        moves, _ = build(self._start, pieces or option.pieces())
        return BuildingPlan(option.cost, revenue, (moves,))


def _has_same_graphs(option: Option, other: Option) -> bool:
    """Tells without a search that two turns of a railway earn the same. A mine has no graphs."""
    is_railway = option.view is not None
    return is_railway and option.trains == other.trains and option.diesel == other.diesel


def _rank(option: Option) -> tuple[int, int, int]:
    """Puts the cheap turns first, then those with few pieces, then the promising ones."""
    return option.cost, len(option.outcome.orders[0]) + bool(option.marker), -option.ceiling
